package blockfall.internal.problems.monomino;

import static blockfall.internal.problems.monomino.StepwiseMonomino.emptied;
import static blockfall.internal.problems.monomino.StepwiseMonomino.fits;
import static blockfall.internal.problems.monomino.StepwiseMonomino.fullRows;
import static blockfall.internal.problems.monomino.StepwiseMonomino.remove;
import static blockfall.internal.problems.monomino.StepwiseMonomino.slide;
import static com.google.common.collect.Lists.reverse;

import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.internal.problems.Mistake;
import blockfall.monomino.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The mistakes that learners really make in Monominodomino, under one gravity. */
final class MonominoMistakes {
  /** Turns the right game into one with a mistake. */
  private interface Reading extends Consumer<StepwiseMonomino> {}

  final List<Mistake<List<Block>>> all = new ArrayList<>();
  private final Gravity gravity;

  MonominoMistakes(Gravity gravity) {
    this.gravity = gravity;
    inMoving();
    if (gravity == Gravity.LINES) {
      inDeleting();
    }
    inTheLightZone();
    inFalling();
  }

  private void inMoving() {
    UnaryOperator<Block> swapped =
        block -> new Block(block.type(), /* row= */ block.column(), /* column= */ block.row());
    UnaryOperator<Block> retyped = block -> swapped.apply(block).transposed();
    add(
        "01-move",
        "Row and column are swapped: x is the row and steers blue, and y is the column and steers"
            + " green.",
        game -> {
          game.forGreen = swapped;
          game.forBlue = retyped;
        });
    add(
        "04-whole-game",
        "The block is not turned for blue: there x is the column, and types 2 and 3 change places.",
        game -> game.forBlue = swapped,
        game -> game.forBlue = retyped,
        game -> game.forBlue = block -> block);
    add("01-move", "The halves of a domino slide separately.", game -> game.move = this::halves);
    add(
        "01-move",
        "The landing place is sought from the wall, so a block tunnels into a hole.",
        game -> game.move = this::tunnel);
  }

  private void inDeleting() {
    add(
        "02-delete",
        "Of two full lines, only one goes.",
        game -> game.delete = board -> checking(game, board, 5, 4, 3, 2, 1, 0),
        game -> game.delete = board -> game.clear(board, first(reverse(fullRows(board)))),
        game -> game.delete = board -> game.clear(board, first(fullRows(board))));
    add(
        "02-delete",
        "Two full lines are listed first, and then deleted by numbers that the first shift has made"
            + " stale.",
        game -> game.delete = board -> game.clear(board, reverse(fullRows(board))),
        game -> game.delete = b -> game.clear(emptied(b, fullRows(b)), reverse(fullRows(b))));
    add(
        "02-delete",
        "Only the line at the wall is checked for being full.",
        game -> game.delete = board -> checking(game, board, 5, 5),
        game -> game.delete = board -> checking(game, board, 5));
  }

  private void inTheLightZone() {
    String lesson = "03-light-zone";
    add(
        lesson,
        "The light zone is handled before full lines are deleted.",
        game -> game.lightFirst = true);
    if (gravity == Gravity.LINES) {
      add(
          lesson,
          "After a delete, the light lines do not shift with the rest.",
          game -> game.delete = board -> shiftingFrom(2, game, board),
          game -> game.delete = board -> shiftingFrom(1, game, board));
    }
    add(
        lesson,
        "With two light lines in use, the wrong two lines are dropped.",
        dropping(5, 4),
        dropping(4, 4),
        dropping(0, 1),
        game -> game.dropTwo = board -> remove(emptied(board, List.of(4, 5)), List.of(5, 4)));
    add(lesson, "With two light lines in use, only one line is dropped.", dropping(5));
    add(
        lesson,
        "The outer light line is never emptied, so the loop that waits for it never ends.",
        game ->
            game.dropTwo =
                board -> {
                  game.hangs = true;
                  return board;
                });
  }

  private void inFalling() {
    String lesson = "06-gravity";
    Reading once = game -> game.delete = board -> game.clear(board, fullRows(board));
    Reading pieces = game -> game.gravity = Gravity.PIECES;
    Reading tiles = game -> game.gravity = Gravity.TILES;
    if (gravity == Gravity.LINES) {
      String text = "Tiles or pieces fall into holes after a delete. In 20061 whole lines shift.";
      add(lesson, text, pieces, tiles, pieces.andThen(once)::accept, tiles.andThen(once)::accept);
      return;
    }
    add(
        lesson,
        "Whole lines shift after a delete, as in 20061. In 19235 each piece falls.",
        game -> game.gravity = Gravity.LINES);
    add(lesson, "Dominoes break apart when they fall.", tiles);
    add(
        lesson,
        "There is no chain reaction: a line that falling pieces fill is not deleted in that turn.",
        once);
    add(
        lesson,
        "Full lines are cleared one at a time, with a fall in between, and not together.",
        game -> game.delete = board -> game.repeating(board, full -> first(reverse(full))));
  }

  private void add(String lesson, String description, Reading... readings) {
    List<Function<List<Block>, String>> programs = new ArrayList<>();
    for (Reading reading : readings) {
      programs.add(
          blocks -> {
            StepwiseMonomino game = new StepwiseMonomino(gravity);
            reading.accept(game);
            return game.play(blocks);
          });
    }
    all.add(new Mistake<>(lesson, description, programs));
  }

  /** Halves that happen to land side by side are still a domino. */
  private Grid halves(Grid board, Block block) {
    Grid whole = slide(board, block.shape(), block.column());
    Grid tile = Grid.parse("#");
    Grid apart =
        block.type() == 2
            ? slide(slide(board, tile, block.column()), tile, block.column() + 1)
            : whole;
    return apart.unjoined().equals(whole.unjoined()) ? whole : apart;
  }

  private Grid tunnel(Grid board, Block block) {
    int top = 5;
    while (!fits(board, block.shape(), top, block.column())) {
      top--;
    }
    return board.with(block.shape(), top, block.column());
  }

  /** Looks at some rows in turn, and so misses one that shifts into a row that it has passed. */
  private static Grid checking(StepwiseMonomino game, Grid start, int... rows) {
    Grid board = start;
    for (int row : rows) {
      board = board.tilesInRow(row) == 4 ? game.clear(board, List.of(row)) : board;
    }
    return board;
  }

  /** Copies rows down only from the given one. Row 2 is then emptied, and row 1 left as it was. */
  private static Grid shiftingFrom(int top, StepwiseMonomino game, Grid board) {
    char[][] rows = board.unjoined().toChars();
    for (int full : fullRows(board)) {
      game.score++;
      System.arraycopy(rows, top, rows, top + 1, Math.max(0, full - top));
      rows[top] = top == 2 ? "....".toCharArray() : rows[top];
    }
    return Grid.of(rows);
  }

  /** With two light lines in use, removes these rows one after the other. Right is 5 and 5. */
  private static Reading dropping(Integer... rows) {
    return game -> game.dropTwo = board -> remove(board, List.of(rows));
  }

  private static List<Integer> first(List<Integer> rows) {
    return rows.stream().limit(1).toList();
  }
}
