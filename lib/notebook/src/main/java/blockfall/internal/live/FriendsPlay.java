package blockfall.internal.live;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import blockfall.friends.Friends;
import blockfall.grid.Cell;
import blockfall.grid.Grid;
import blockfall.grid.Trace;
import blockfall.internal.draw.ArrayScenes;
import blockfall.internal.draw.Look;
import blockfall.internal.draw.Scene;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Friends 4 Block by mouse: change tiles to make matches, and play a round at a time. */
public final class FriendsPlay extends GamePlay<Friends, char[][]> {
  private static final int MOST_DEALS = 100;

  private final @Nullable ToIntFunction<char[][]> own;
  private final String letters;

  /** Starts from a position. The learner's code, if any, plays a round and returns its tiles. */
  public FriendsPlay(Friends start, @Nullable ToIntFunction<char[][]> own) {
    super(start, Friends::removed, own != null);
    this.own = own;
    IntStream present = start.grid().toString().chars().filter(Character::isLetter);
    String used = present.distinct().sorted().mapToObj(Character::toString).collect(joining());
    letters =
        used.length() < 2 ? used + (used.equals("A") ? "B" : used.isEmpty() ? "AB" : "A") : used;
  }

  @Override
  void controls(View view) {
    boolean over = now().isOver();
    view.help(
            (over ? "Nothing matches. Click" : "Play a round, or click")
                + " a tile to change its letter.")
        .on(Action.CLICK, this::change)
        .button("Play a round", "r", !isStopped() && (own != null || !over), this::playRound)
        .button("New board", "n", true, this::deal);
    // The judge's board is full, so it is the last one before any round.
    for (Friends game : Stream.concat(Stream.of(start), moves.stream().map(Move::after)).toList()) {
      Grid grid = game.grid();
      if (grid.tiles() == grid.rows() * grid.columns()) {
        view.text(
            "The last full board, as input", grid.rows() + " " + grid.columns() + "\n" + grid);
      }
    }
  }

  private void playRound() {
    Trace<Friends> rest = now().trace();
    int round = now().rounds() + 1;
    play(
        new Move<>(
            "Round " + round, now().playRound(), board -> requireNonNull(own).applyAsInt(board)),
        now().isOver() ? rest : rest.turns(round, round));
  }

  private void change(Cell cell) {
    Grid grid = now().grid();
    if (grid.contains(cell.row(), cell.column()) && !grid.isEmpty(cell.row(), cell.column())) {
      int letter = letters.indexOf(grid.at(cell.row(), cell.column()));
      char next = letters.charAt((letter + 1) % letters.length());
      Friends after = now().withGrid(grid.with(cell, next));
      ToIntFunction<char[][]> onTheArray =
          board -> {
            board[cell.row()][cell.column()] = next;
            return 0;
          };
      play(new Move<>("This change", after, onTheArray), new Trace<>(after, List.of()));
    }
  }

  /** Deals the first three letters, until something matches. */
  private void deal() {
    keep(0);
    char[][] board = start.grid().toChars();
    for (int deals = 0; deals == 0 || (start.isOver() && deals < MOST_DEALS); deals++) {
      for (char[] row : board) {
        for (int column = 0; column < row.length; column++) {
          row[column] = letters.charAt(random.nextInt(Math.min(3, letters.length())));
        }
      }
      start = start.withGrid(Grid.of(board));
    }
  }

  @Override
  char[][] arrays(Friends game) {
    return game.grid().toChars();
  }

  @Override
  char[][] marks(char[][] board) {
    return board;
  }

  @Override
  Scene scene(char[][] marks, int score) {
    return ArrayScenes.ofArray(marks, Look.COURSE)
        .withScore(new Scene.Score("Removed", score, Scene.Place.FOOTER, ""));
  }
}
