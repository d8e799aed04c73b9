package blockfall.internal.lessons;

import blockfall.experiment.RandomGames;
import blockfall.experiment.Strategy;
import blockfall.internal.Words;
import blockfall.internal.kernel.OwnWork;
import blockfall.internal.problems.MethodCheck;
import blockfall.internal.report.Inspection;
import blockfall.internal.report.Part;
import blockfall.internal.report.Report;
import blockfall.internal.report.RunReport;
import blockfall.internal.run.Ending;
import blockfall.internal.run.MethodRunner;
import blockfall.internal.run.Run;
import blockfall.internal.search.Attempt;
import blockfall.internal.search.Outcome;
import blockfall.internal.statistics.Mean;
import blockfall.internal.task.Context;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Table;

/** The one exercise with no single right answer: a strategy is judged by its score. */
public final class StrategyRace {
  private static final int GAMES = 200;

  private StrategyRace() {}

  /** Races a strategy against the greedy one. */
  public static Report of(Strategy strategy, Context context) {
    return OwnWork.judge(
        Map.of(Strategy.PERFECT.getClass(), "column"),
        false,
        work -> {
          Strategy watched =
              (board, type, random) -> work.learner(() -> strategy.column(board, type, random));
          return MethodCheck.staleCode().orElseGet(() -> race(watched, context));
        });
  }

  private static Report race(Strategy strategy, Context context) {
    RandomGames games = RandomGames.seeded(1).withBlocks(200).withThreads(1);
    Run run =
        MethodRunner.call(
            context,
            () -> games.withStrategy(strategy).run(GAMES),
            table -> "",
            Duration.ofSeconds(15));
    if (run.ending() instanceof Ending.Returned returned
        && returned.value() instanceof Table table) {
      return compare(
          table.intColumn("score"),
          games.withStrategy(Strategy.GREEDY).run(GAMES).intColumn("score"));
    }
    Outcome outcome = Attempt.of(run, value -> false).outcome();
    return run.ending() instanceof Ending.ReachedTodo todo
        ? Report.notAttempted(todo)
        : failed(
            outcome,
            RunReport.name(outcome) + " in your strategy",
            RunReport.of(run, Inspection.NONE.withSources(MethodCheck.sources())));
  }

  private static Report compare(IntColumn yours, IntColumn greedy) {
    Mean lead = new Mean();
    IntStream.range(0, GAMES)
        .forEach(game -> lead.add((double) yours.getInt(game) - greedy.getInt(game)));
    List<Part> scores =
        List.of(
            new Part.Text(
                Words.format(
                    "In %d games of 200 blocks, yours averaged %.1f and greedy %.1f, on"
                        + " the same types. The difference is %+.1f, give or take %.1f.",
                    GAMES, yours.mean(), greedy.mean(), lead.value(), lead.margin())));
    return lead.value() > lead.margin()
        ? new Report(Outcome.PASSED, "Your strategy beats greedy", scores)
        : failed(Outcome.WRONG_ANSWER, "Your strategy does not clearly beat greedy", scores);
  }

  private static Report failed(Outcome outcome, String headline, List<Part> evidence) {
    List<Part> parts = new ArrayList<>(evidence);
    parts.add(
        new Part.Text(
            "Hint:",
            "Try each legal column with board.turn(new Block(type, 0, column)), and judge the board"
                + " that it leaves. Greedy never asks whether it has covered a hole."));
    return new Report(outcome, headline, parts);
  }
}
