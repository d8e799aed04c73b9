package blockfall.internal.checking;

import blockfall.internal.problems.Judge;
import blockfall.internal.run.Program;
import blockfall.internal.run.Run;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Trials;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Judges runs of a program the quick way, for as long as that tells the truth. The truth is a new
 * process, which must confirm the first failure of each kind.
 */
final class Runner<I> implements Trials.Subject<I> {
  private final Program program;
  private final Judge<I> judge;
  private final boolean lastLinesOnly;
  private final Set<Outcome> confirmed = ConcurrentHashMap.newKeySet();
  private final Map<I, String> answers;
  private volatile boolean quick;

  /** Makes one that may pass over all that is printed before the answer. */
  Runner(Program program, Judge<I> judge, boolean lastLinesOnly, Map<I, String> answers) {
    this.answers = answers;
    this.program = program;
    this.judge = judge;
    this.lastLinesOnly = lastLinesOnly;
    quick = program.hasAQuickWay();
  }

  /** Returns one for another program, which need not work out the same answers again. */
  Runner<I> with(Program other) {
    return new Runner<>(other, judge, lastLinesOnly, answers);
  }

  /** Runs one of the edits in a program that is only being screened. */
  Attempt screen(int edit, I input, Duration limit) {
    return attempt(input, program.runQuickly(edit, judge.text(input), limit));
  }

  @Override
  public Attempt run(I input, Duration limit) {
    if (!quick) {
      return runExactly(input, limit);
    }
    Attempt first = screen(0, input, limit);
    if (first.passed() || confirmed.contains(first.outcome())) {
      return first;
    }
    Attempt truth = inANewProcess(input, limit);
    if (truth.outcome() == first.outcome()) {
      confirmed.add(truth.outcome());
    } else {
      quick = false;
    }
    return truth;
  }

  @Override
  public Attempt runExactly(I input, Duration limit) {
    Attempt attempt = inANewProcess(input, limit);
    if (attempt.outcome() == Outcome.TIME_OUT && !confirmed.contains(Outcome.TIME_OUT)) {
      attempt = inANewProcess(input, limit);
      if (attempt.outcome() == Outcome.TIME_OUT) {
        confirmed.add(Outcome.TIME_OUT);
      }
    }
    return attempt;
  }

  private Attempt attempt(I input, Run run) {
    String expected = answers.computeIfAbsent(input, judge::answer);
    return Attempt.of(lastLinesOnly ? run.withLastLines(expected.lines().count()) : run, expected);
  }

  private Attempt inANewProcess(I input, Duration limit) {
    return attempt(input, program.run(judge.text(input), limit));
  }
}
