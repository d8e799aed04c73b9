package blockfall.internal.exercise;

import blockfall.internal.checking.MethodCheck;
import blockfall.internal.draw.Look;
import blockfall.internal.record.SourceMap;
import blockfall.internal.record.Window;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Part;
import blockfall.internal.report.Report;
import blockfall.internal.report.RunReport;
import blockfall.internal.run.Recorded;
import blockfall.internal.search.Failure;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Trials;
import blockfall.internal.task.Context;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Every exercise, the course's and a teacher's: a learner's method is compared with a trusted one
 * on generated arguments, and the first failure is shrunk and explained.
 *
 * @param call how a call is shown, as {@link ExerciseCase#call} reads it
 * @param hasValue whether the methods return something
 */
public record Comparison(
    String call,
    List<Function<RandomGenerator, Object>> generators,
    Function<List<Object>, @Nullable Object> trusted,
    Function<List<Object>, @Nullable Object> learner,
    boolean hasValue) {
  /** The time for one call. */
  static final Duration LIMIT = Duration.ofSeconds(2);

  private static final int CASES = 400;

  public Report check(String hint, Look look, long seed) {
    Arguments arguments = new Arguments(generators);
    Map<List<Long>, ExerciseCase> known = new HashMap<>();
    Function<List<Long>, ExerciseCase> cases =
        draws -> known.computeIfAbsent(draws, unused -> exerciseCase(arguments.of(draws)));
    MethodCheck<List<Long>> check =
        new MethodCheck<>(cases.andThen(one -> limit -> one.attempt(learner, limit)));
    Context context = Context.current().withThreads(1);
    Trials<List<Long>> trials =
        new Trials<>(context, arguments, seed, CASES, check, draws -> LIMIT);
    Function<Failure<List<Long>>, Report> explain =
        failure -> {
          ExerciseCase failed = cases.apply(failure.input());
          Outcome outcome = failure.attempt().outcome();
          Optional<Recorded> again = check.record(Window.PLAYER, failure, failure.input());
          SourceMap sources = MethodCheck.inspection().sources();
          Inspection inside =
              new Inspection(sources, again.map(Recorded::recording), Optional.empty());
          String headline =
              RunReport.name(outcome) + " for " + ExerciseCase.call(call, failed.given());
          Part how = new ExerciseReport(failed, look).of(failure.attempt().run(), inside);
          Report report = new Report(outcome, headline, how);
          check.mend(trials, failure, inside).ifPresent(report::lead);
          return report
              .add(hint.isBlank() ? Part.NONE : Part.say("Hint:", hint))
              .add(inside.player(look));
        };
    try {
      return check
          .firstFailure(trials, explain)
          .orElse(new Report(Outcome.PASSED, "Right on all " + CASES + " cases", Part.NONE));
    } catch (AtFault fault) {
      return fault.report;
    }
  }

  private ExerciseCase exerciseCase(List<Object> given) {
    String part = "its trusted method, called as " + ExerciseCase.call(call, given) + ",";
    List<Object> after = Values.copy(given);
    Object value = AtFault.unless(part, () -> trusted.apply(after));
    return new ExerciseCase(given, new ExerciseCase.Result(value, after), hasValue);
  }
}
