package blockfall.internal.mend;

import blockfall.internal.run.CannotRun;
import blockfall.internal.search.Attempt;
import java.time.Duration;
import java.util.Optional;

/** Where other texts of a learner's code are built and run: in processes, or in a notebook. */
public interface Workshop<I> {
  /** A text that has been built. */
  interface Version<I> {
    /** Runs one input. The number chooses among the edits of a {@link Switchboard}. */
    Attempt run(int edit, I input, Duration limit);
  }

  /**
   * Builds a text, as quickly as can be.
   *
   * @throws CannotRun with the compiler's words, if it does not compile
   */
  Version<I> build(String text);

  /** Does the whole check on a text, and returns the first input on which it fails. */
  Optional<I> check(String text);
}
