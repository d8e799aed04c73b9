package blockfall.internal.exercise;

import blockfall.internal.problems.MethodCheck;
import blockfall.internal.report.ExerciseReport;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Report;
import blockfall.internal.run.Ending;
import blockfall.internal.run.MethodRunner;
import blockfall.internal.run.Run;
import blockfall.internal.task.Context;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Carries the failure of a generator or of the trusted method out of the search. */
final class AtFault extends RuntimeException {
  private static final long serialVersionUID = 1;

  final transient Report report;

  private AtFault(Report report) {
    this.report = report;
  }

  /** Returns the value of the exercise's own code, which may crash or hang like anyone's. */
  static @Nullable Object unless(Context context, String part, Callable<@Nullable Object> code) {
    Run run = MethodRunner.call(context, code, value -> "", Comparison.LIMIT);
    if (run.ending() instanceof Ending.Returned returned) {
      return returned.value();
    }
    throw new AtFault(
        ExerciseReport.atFault(part, run, Inspection.NONE.withSources(MethodCheck.sources())));
  }
}
