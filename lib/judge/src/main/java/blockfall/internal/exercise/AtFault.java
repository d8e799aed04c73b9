package blockfall.internal.exercise;

import blockfall.internal.checking.MethodCheck;
import blockfall.internal.draw.TextLayout;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Part;
import blockfall.internal.report.Report;
import blockfall.internal.report.RunReport;
import blockfall.internal.run.Ending;
import blockfall.internal.run.MethodRunner;
import blockfall.internal.run.Run;
import blockfall.internal.search.Outcome;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Carries the failure of a generator or of the trusted method out of the search. */
final class AtFault extends RuntimeException {
  private static final long serialVersionUID = 1;

  final transient Report report;

  private AtFault(String part, Part how) {
    String headline = "The exercise is at fault, and not your code: " + part + " failed";
    report = new Report(Outcome.NOT_RUN, headline, how);
  }

  /** Returns the value of the exercise's own code, which may crash or hang like anyone's. */
  static @Nullable Object unless(String part, Callable<?> code) {
    Run run = MethodRunner.call(code, value -> "", Comparison.LIMIT);
    if (run.ending() instanceof Ending.Returned returned) {
      return returned.value();
    }
    Inspection inside = MethodCheck.inspection();
    throw new AtFault(
        part,
        run.ending() instanceof Ending.Threw threw
            ? Part.say("It threw " + TextLayout.tail(threw.thrown().toString()) + ".")
                .quoting(inside.lines(List.of(threw.thrown().getStackTrace())))
            : RunReport.of(run, inside));
  }
}
