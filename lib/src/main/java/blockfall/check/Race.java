package blockfall.check;

import static java.util.Objects.requireNonNull;

import blockfall.check.Verdict.Status;
import blockfall.experiment.RandomGames;
import blockfall.experiment.Strategy;
import blockfall.internal.Mean;
import blockfall.internal.Words;
import blockfall.internal.report.Part;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Table;

/** The one exercise with no single right answer: a strategy is judged by its score. */
final class Race {
  private static final int GAMES = 200;

  private Race() {}

  static Verdict againstGreedy(Strategy strategy) {
    RandomGames games = RandomGames.seeded(1).withBlocks(200).withThreads(1);
    Attempt attempt =
        Call.run(
            () -> games.withStrategy(strategy).run(GAMES),
            Duration.ofSeconds(15),
            (table, printed) -> {
              IntColumn yours = ((Table) requireNonNull(table)).intColumn("score");
              IntColumn greedy = games.withStrategy(Strategy.GREEDY).run(GAMES).intColumn("score");
              Mean lead = new Mean();
              IntStream.range(0, GAMES)
                  .forEach(game -> lead.add((double) yours.getInt(game) - greedy.getInt(game)));
              return new Attempt(
                  lead.value() > lead.margin() ? Status.PASSED : Status.WRONG_ANSWER,
                  "",
                  List.of(
                      new Part.Text(
                          "",
                          Words.format(
                              "In %d games of 200 blocks, yours averaged %.1f and greedy %.1f, on"
                                  + " the same types. The difference is %+.1f, give or take %.1f.",
                              GAMES, yours.mean(), greedy.mean(), lead.value(), lead.margin()))));
            });
    if (attempt.status() == Status.NOT_ATTEMPTED) {
      return Verdict.notAttempted();
    }
    if (attempt.passed()) {
      return new Verdict(Status.PASSED, "Your strategy beats greedy", attempt.parts());
    }
    List<Part> parts = new ArrayList<>(attempt.parts());
    parts.add(
        new Part.Text(
            "Hint:",
            "Try each legal column with board.turn(new Block(type, 0, column)), and judge the board"
                + " that it leaves. Greedy never asks whether it has covered a hole."));
    return new Verdict(
        attempt.status(),
        attempt.status() == Status.WRONG_ANSWER
            ? "Your strategy does not clearly beat greedy"
            : Explanation.name(attempt.status()) + " in your strategy",
        parts);
  }
}
