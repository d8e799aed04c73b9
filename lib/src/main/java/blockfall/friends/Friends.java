package blockfall.friends;

import static java.util.Objects.requireNonNull;

import blockfall.grid.Cell;
import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.grid.Move;
import blockfall.grid.Phase;
import blockfall.grid.Step;
import blockfall.grid.Trace;
import blockfall.internal.Require;
import blockfall.internal.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A game of Friends 4 Block as an immutable value: the board, and what has been removed from it.
 *
 * <pre>{@code
 * Friends game = Friends.parse("""
 *     CCBDE
 *     AAADE
 *     AAABF
 *     CCBBF
 *     """);
 * game.match().size();     // 6
 * game.delete().gravity(); // one round
 * game.play().removed();   // 14
 * }</pre>
 *
 * <p>A round costs time in proportion to the area of the board.
 */
public final class Friends {
  private static final Pattern TALLY =
      Pattern.compile("(?m)^\\h*removed (\\d{1,9}), rounds (\\d{1,9})\\h*$");
  private static final int MOST_CELLS_TO_TRACE = 40_000;

  private final Grid grid;
  private final MatchRule rule;
  private final Gravity gravity;
  private final int removed;
  private final int rounds;

  private Friends(Grid grid, MatchRule rule, Gravity gravity, int removed, int rounds) {
    this.grid = grid;
    this.rule = requireNonNull(rule, "match rule");
    this.gravity = requireNonNull(gravity, "gravity");
    this.removed = removed;
    this.rounds = rounds;
  }

  /** Starts a game on a grid of the letters A to Z, with a dot for an empty cell. */
  public static Friends of(Grid grid) {
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        char mark = grid.at(row, column);
        if (mark != Grid.EMPTY && (mark < 'A' || mark > 'Z')) {
          throw new IllegalArgumentException(
              "Row %d, column %d holds %s. Expected a letter from A to Z, or a dot for an empty cell."
                  .formatted(row, column, Words.quote(String.valueOf(mark))));
        }
      }
    }
    return new Friends(grid, MatchRule.SQUARES, Gravity.TILES, 0, 0);
  }

  /** Reads a game as {@link #toString} prints it: one row of letters to a line. */
  public static Friends parse(String text) {
    Matcher tally = TALLY.matcher(text);
    if (!tally.find()) {
      return of(Grid.parse(text));
    }
    int removed = Integer.parseInt(tally.group(1));
    int rounds = Integer.parseInt(tally.group(2));
    Friends game = of(Grid.parse(tally.replaceFirst("")));
    return new Friends(game.grid, game.rule, game.gravity, removed, rounds);
  }

  /** Returns this game under another match rule. The judge's is {@link MatchRule#SQUARES}. */
  public Friends withMatchRule(MatchRule rule) {
    return new Friends(grid, rule, gravity, removed, rounds);
  }

  /** Returns this game under another gravity. The judge's is {@link Gravity#TILES}. */
  public Friends withGravity(Gravity gravity) {
    return new Friends(grid, rule, gravity, removed, rounds);
  }

  /** Returns the tiles that match, in reading order. Nothing is removed yet. */
  public Set<Cell> match() {
    Set<Cell> matched =
        new TreeSet<>(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column));
    for (Cell cell :
        requireNonNull(rule.match(grid), "The match rule returned null, and not a set of cells.")) {
      if (!grid.isEmpty(cell.row(), cell.column())) {
        matched.add(cell);
      }
    }
    return matched;
  }

  /** Removes all the tiles that match at once. Nothing falls yet. */
  public Friends delete() {
    return without(match());
  }

  /** Lets the tiles fall. */
  public Friends gravity() {
    return new Friends(gravity.apply(grid), rule, gravity, removed, rounds);
  }

  /** Plays rounds until nothing matches. */
  public Friends play() {
    Friends game = this;
    for (Set<Cell> matched = match(); !matched.isEmpty(); matched = game.match()) {
      Require.notInterrupted();
      game = game.without(matched).gravity();
    }
    return game;
  }

  /** Plays rounds until nothing matches, and keeps every step. The score counts tiles removed. */
  public Trace<Friends> trace() {
    Require.between(
        "the cells of a board to trace (play() takes any size)",
        (long) grid.rows() * grid.columns(),
        1,
        MOST_CELLS_TO_TRACE);
    List<Step<Friends>> steps = new ArrayList<>();
    Friends game = this;
    for (Set<Cell> matched = match(); !matched.isEmpty(); matched = game.match()) {
      Require.notInterrupted();
      Friends deleted = game.without(matched);
      Friends fallen = deleted.gravity();
      List<Move> falls = gravity.moves(deleted.grid);
      int round = deleted.rounds;
      int count = matched.size();
      steps.add(
          new Step<>(
              round,
              Phase.MATCH,
              game,
              game,
              matched,
              List.of(),
              0,
              game.removed,
              "Round " + round + ": " + tiles(count, "matches", "match")));
      steps.add(
          new Step<>(
              round,
              Phase.DELETE,
              game,
              deleted,
              matched,
              List.of(),
              count,
              deleted.removed,
              tiles(count, "vanishes", "vanish") + ": +" + count));
      if (!falls.isEmpty()) {
        steps.add(
            new Step<>(
                round,
                Phase.GRAVITY,
                deleted,
                fallen,
                Set.of(),
                falls,
                0,
                deleted.removed,
                tiles(falls.size(), "falls", "fall")));
      }
      game = fallen;
    }
    return new Trace<>(this, steps);
  }

  /** Returns the board. */
  public Grid grid() {
    return grid;
  }

  /** Returns the number of tiles removed so far. After {@link #play} it is the judge's answer. */
  public int removed() {
    return removed;
  }

  /** Returns the number of rounds that have removed something. */
  public int rounds() {
    return rounds;
  }

  /** Counts the tiles that are left. */
  public int tiles() {
    return grid.tiles();
  }

  private Friends without(Set<Cell> matched) {
    return matched.isEmpty()
        ? this
        : new Friends(grid.without(matched), rule, gravity, removed + matched.size(), rounds + 1);
  }

  private static String tiles(int count, String singular, String plural) {
    return Words.count(count, "tile") + " " + (count == 1 ? singular : plural);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Friends game
        && grid.equals(game.grid)
        && rule.equals(game.rule)
        && gravity == game.gravity
        && removed == game.removed
        && rounds == game.rounds;
  }

  @Override
  public int hashCode() {
    return Objects.hash(grid, removed, rounds);
  }

  /** Returns the text that {@link #parse} reads. It does not record the rule or the gravity. */
  @Override
  public String toString() {
    return rounds == 0 ? grid.toString() : grid + "\nremoved " + removed + ", rounds " + rounds;
  }
}
