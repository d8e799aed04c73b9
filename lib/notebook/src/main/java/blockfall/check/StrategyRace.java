package blockfall.check;

import blockfall.experiment.RandomGames;
import blockfall.experiment.Strategy;
import blockfall.internal.Words;
import blockfall.internal.checking.MethodCheck;
import blockfall.internal.kernel.OwnWork;
import blockfall.internal.report.Part;
import blockfall.internal.report.Report;
import blockfall.internal.report.RunReport;
import blockfall.internal.run.Ending;
import blockfall.internal.run.MethodRunner;
import blockfall.internal.run.Run;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Outcome;
import blockfall.internal.statistics.Mean;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Table;

/** The one exercise with no single right answer: a strategy is judged by its score. */
final class StrategyRace {
  private static final int GAMES = 200;

  private static final Part HINT =
      Part.say(
          "Hint:",
          "Try each legal column with board.turn(new Block(type, 0, column)), and judge the board"
              + " that it leaves. Greedy never asks whether it has covered a hole.");

  private StrategyRace() {}

  /** Races a strategy against the greedy one. */
  static Report of(Strategy strategy) {
    OwnWork work = new OwnWork(Map.of(Strategy.PERFECT.getClass(), "column"), false);
    Strategy watched =
        (board, type, random) -> work.learner(() -> strategy.column(board, type, random));
    return work.judge(MethodCheck.staleCode().orElseGet(() -> race(watched)));
  }

  private static Report race(Strategy strategy) {
    RandomGames games = RandomGames.seeded(1).withBlocks(200).withThreads(1);
    Callable<Table> yours = () -> games.withStrategy(strategy).run(GAMES);
    Run run = MethodRunner.call(yours, table -> "", Duration.ofSeconds(15));
    if (run.ending() instanceof Ending.Returned end && end.value() instanceof Table table) {
      Table greedy = games.withStrategy(Strategy.GREEDY).run(GAMES);
      return compare(table.intColumn("score"), greedy.intColumn("score"));
    } else if (run.ending() instanceof Ending.ReachedTodo todo) {
      return Report.notAttempted(todo);
    }
    Outcome outcome = Attempt.of(run, value -> false).outcome();
    Part how = RunReport.of(run, MethodCheck.inspection());
    return new Report(outcome, RunReport.name(outcome) + " in your strategy", how).add(HINT);
  }

  private static Report compare(IntColumn yours, IntColumn greedy) {
    Mean lead = new Mean();
    yours.subtract(greedy).forEach(lead::add);
    Part scores =
        Part.say(
            Words.format(
                "In %d games of 200 blocks, yours averaged %.1f and greedy %.1f, on the same types."
                    + " The difference is %+.1f, give or take %.1f.",
                GAMES, yours.mean(), greedy.mean(), lead.value(), lead.margin()));
    return lead.value() > lead.margin()
        ? new Report(Outcome.PASSED, "Your strategy beats greedy", scores)
        : new Report(
            Outcome.WRONG_ANSWER, "Your strategy does not clearly beat greedy", scores.and(HINT));
  }
}
