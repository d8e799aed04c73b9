package blockfall.friends;

import static java.util.Objects.requireNonNull;

import blockfall.grid.Cell;
import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.grid.Move;
import blockfall.grid.Trace;
import blockfall.internal.Require;
import blockfall.internal.Words;
import java.util.Comparator;
import java.util.HashSet;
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
 * game.delete().gravity(); // one round, as playRound() plays it
 * game.play().removed();   // 14
 * }</pre>
 *
 * <p>A round costs time in proportion to the area of the board.
 */
public final class Friends {
  private static final Pattern TALLY =
      Pattern.compile("(?m)^\\h*removed (\\d{1,9}), rounds (\\d{1,9})\\h*$");

  private final Grid grid;
  private final MatchRule rule;
  private final Gravity gravity;
  private final int removed;
  private final int rounds;
  private volatile @Nullable Set<Cell> matched; // worked out once, when it is first needed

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
          throw Require.refusal(
              "Row %d, column %d holds %s. Expected a letter from A to Z, or a dot for an empty"
                  + " cell.",
              row, column, Words.quote(String.valueOf(mark)));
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

  /** Returns this game with other tiles. */
  public Friends withGrid(Grid tiles) {
    return new Friends(of(tiles).grid, rule, gravity, removed, rounds);
  }

  /** Returns the tiles that match, in reading order. Nothing is removed yet. */
  public Set<Cell> match() {
    Set<Cell> inOrder =
        new TreeSet<>(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column));
    inOrder.addAll(matched());
    return inOrder;
  }

  /** Removes all the tiles that match at once. Nothing falls yet. */
  public Friends delete() {
    int total = removed + matched().size();
    return isOver() ? this : new Friends(grid.without(matched()), rule, gravity, total, rounds + 1);
  }

  /** Lets the tiles fall. */
  public Friends gravity() {
    return new Friends(gravity.apply(grid), rule, gravity, removed, rounds);
  }

  /** Plays one round: match, delete and gravity. */
  public Friends playRound() {
    Require.notInterrupted();
    return isOver() ? this : delete().gravity();
  }

  /** Tells whether nothing matches, which ends the game. */
  public boolean isOver() {
    return matched().isEmpty();
  }

  /** Plays rounds until nothing matches. */
  public Friends play() {
    Friends game = this;
    while (!game.isOver()) {
      game = game.playRound();
    }
    return game;
  }

  /** Plays rounds until nothing matches, and keeps every step. The score counts tiles removed. */
  public Trace<Friends> trace() {
    return Narrator.trace(this);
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

  List<Move> falls() {
    return gravity.moves(grid);
  }

  private Set<Cell> matched() {
    Set<Cell> cells = matched;
    if (cells == null) {
      Set<Cell> found = rule.match(grid);
      requireNonNull(found, "The match rule returned null, and not a set of cells.");
      cells = new HashSet<>(found);
      cells.removeIf(cell -> grid.isEmpty(cell.row(), cell.column()));
      matched = cells;
    }
    return cells;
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
