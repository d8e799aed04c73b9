package blockfall.internal.checking;

import blockfall.internal.mend.Mend;
import blockfall.internal.record.SourceMap;
import blockfall.internal.record.Window;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Report;
import blockfall.internal.run.Recorded;
import blockfall.internal.run.Run;
import blockfall.internal.run.Source;
import blockfall.internal.search.Trials;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the judge may ask of the notebook that it runs in. A terminal or a test has no host. */
public interface Host {
  /** Holds the host of this JVM, once one has joined. */
  AtomicReference<@Nullable Host> JOINED = new AtomicReference<>();

  /** Returns the host, if there is one. */
  static Optional<Host> current() {
    return Optional.ofNullable(JOINED.get());
  }

  /** Returns the way from stack frames to typed lines. */
  SourceMap sources();

  /** Records the cells' code for as long as a piece of work runs. */
  Recorded record(Window window, Supplier<Run> work);

  /** Looks for a mend of the cells' code that a recording has seen. */
  <I> Optional<Mend> mend(MethodCheck<I> check, Trials<I> trials, I failing, Inspection inside);

  /** Tells whether a check is run for a mark, which needs no shrinking and no explanation. */
  boolean isGrading();

  /** Says why a check would not be about the code on the page, if it would not. */
  Optional<Report> staleCode();

  /**
   * Returns the classes that the running cell hands to a check as one file, if they keep static
   * fields and need no method of the notebook.
   */
  Optional<Source> classesWithStaticFields();
}
