package blockfall.experiment;

import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.internal.engine.states.BothBoards;
import blockfall.internal.engine.states.Chain;
import blockfall.internal.engine.states.OneBoardGame;
import blockfall.internal.engine.states.Planner;
import blockfall.internal.engine.states.StateTable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Exact expectations for Monominodomino, with no sampling. Every figure but the two counts of
 * states is for both boards together.
 *
 * <pre>{@code
 * ExactGames exact = RandomGames.seeded(1).withBlocks(100).exact(); // the seed plays no part
 * exact.expectedScore(); // what run(n)'s mean score approaches
 * exact.scorePerBlock(); // its slope in the long run
 * }</pre>
 */
public final class ExactGames {
  private final List<OneBoardGame> sides;
  private final List<Chain> chains = new ArrayList<>();
  private final int blocks;

  ExactGames(BothBoards tables, int blocks) {
    OneBoardGame green = tables.game();
    OneBoardGame blue = green.blue();
    // Means add across the boards. When both see the same mix, one of them counts twice.
    this.sides = green.equals(blue) ? List.of(green) : List.of(green, blue);
    this.blocks = blocks;
    for (int i = 0; i < sides.size(); i++) {
      chains.add(new Chain(i == 0 ? tables.green() : tables.blue(), sides.get(i).chances()));
    }
  }

  /** Counts the positions that green can reach between turns, from the strategy's moves. */
  public int states() {
    return chains.get(0).table().states();
  }

  /** Returns the expected score at the end of a game. */
  public double expectedScore() {
    return both(chains, chain -> chain.after(blocks).score());
  }

  /** Returns the expected number of tiles at the end of a game. */
  public double expectedTiles() {
    return both(chains, chain -> chain.after(blocks).tiles());
  }

  /** Returns the points per block in a game without end. */
  public double scorePerBlock() {
    return both(chains, chain -> chain.longRun().score());
  }

  /** Returns the lines per block that the light zones drop in a game without end. */
  public double droppedLinesPerBlock() {
    return both(chains, chain -> chain.longRun().droppedLines());
  }

  /** Returns the mean number of tiles on the boards in a game without end. */
  public double longRunTiles() {
    return both(chains, chain -> chain.longRun().tiles());
  }

  /** Returns the highest expected score of any player who knows how many blocks are left. */
  public double bestExpectedScore() {
    return both(sides, side -> new Planner(side.empty(), side.mix()).bestScore(blocks));
  }

  /** Counts the positions of green from which the light zone can be avoided for ever. */
  public int safeStates() {
    return new Planner(sides.get(0).empty(), sides.get(0).mix()).safeStates();
  }

  private static <T> double both(List<T> boards, ToDoubleFunction<T> measure) {
    return boards.stream().mapToDouble(measure).sum() * 2 / boards.size();
  }

  static IllegalArgumentException refusal(OneBoardGame side) {
    return side.isRandom()
        ? StateTable.tooManyStates(side.empty())
        : Require.refusal(
            "This strategy cannot be solved exactly: it uses its random argument, or reaches"
                + " more than %,d positions. Estimate with run() or summary().",
            StateTable.MOST_STATES);
  }

  @Override
  public String toString() {
    return Words.format(
        "After %s: expected score %.6f, expected tiles %.6f",
        Words.count(blocks, "block"), expectedScore(), expectedTiles());
  }
}
