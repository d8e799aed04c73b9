package blockfall.monomino;

import blockfall.grid.Cell;
import blockfall.grid.Move;
import blockfall.grid.Phase;
import blockfall.grid.Step;
import blockfall.grid.Trace;
import blockfall.internal.Require;
import blockfall.internal.Words;
import blockfall.monomino.Turn.Change;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.IntStream;

/** Retells turns as steps: which cells each phase concerns, and a caption for it. */
final class Narrator<S> {
  private static final int MOST_BLOCKS = 100_000;
  private static final int MOST_CELLS = 20_000_000;

  private final List<Step<S>> steps = new ArrayList<>();
  private final int red; // how far the boards lie from the grid's corner; 0 for a board alone
  private S now;
  private int score;
  private int turn;

  private Narrator(S start, int score, int red) {
    this.now = start;
    this.score = score;
    this.red = red;
  }

  static Trace<Board> trace(Board start, List<Block> blocks) {
    requireRoom(start, blocks);
    Narrator<Board> story = new Narrator<>(start, 0, 0);
    for (Block block : blocks) {
      List<Change> changes = story.now.turn(block).changes();
      story.tellMove(block, List.of(story.now), changes.get(0).after());
      changes.stream().skip(1).forEach(change -> story.tell(change, change.after()));
    }
    return new Trace<>(start, story.steps);
  }

  static Trace<Monomino> trace(Monomino start, List<Block> blocks) {
    requireRoom(start.green(), blocks);
    Narrator<Monomino> story = new Narrator<>(start, start.score(), start.green().width());
    for (Block block : blocks) {
      List<Board> boards = List.of(story.now.green(), story.now.blue());
      story.tellMove(block, boards, story.now.move(block));
      // The boards do not affect each other, but it reads best with both light zones last.
      List<Change> changes =
          boards.stream()
              .flatMap(board -> board.turn(block).changes().stream().skip(1))
              .sorted(Comparator.comparing(change -> change.phase() == Phase.LIGHT_ZONE))
              .toList();
      for (Change change : changes) {
        boolean onBlue = change.after().isBlue();
        Board green = onBlue ? story.now.green() : change.after();
        Board blue = onBlue ? change.after() : story.now.blue();
        story.tell(change, new Monomino(green, blue, story.score + change.points()));
      }
    }
    return new Trace<>(start, story.steps);
  }

  /** A trace keeps the boards of every step, so the larger they are, the fewer blocks it takes. */
  private static void requireRoom(Board board, List<Block> blocks) {
    Require.between(
        "a number of blocks to trace (play(blocks) takes any number)",
        blocks.size(),
        0,
        Math.min(MOST_BLOCKS, MOST_CELLS / (board.width() * board.depth())));
  }

  private void tellMove(Block block, List<Board> boards, S after) {
    Require.notInterrupted();
    List<Move> moves = new ArrayList<>();
    List<String> places = new ArrayList<>();
    for (Board board : boards) {
      Block landed = board.landing(block);
      int last = landed.row() + landed.shape().rows() - 1;
      for (int i = 0; i < landed.cells().size(); i++) {
        Cell to = landed.cells().get(i);
        // A board alone has no red, so its block starts just outside the entrance.
        Cell outside = new Cell(to.row() - last - 1, to.column());
        moves.add(
            new Move(red > 0 ? block.cells().get(i) : place(board, outside), place(board, to)));
      }
      places.add(lines(board, IntStream.rangeClosed(landed.row(), last).boxed().toList()));
    }
    turn++;
    String caption = "Block " + turn + " (" + block + ") stops in " + Words.list(places);
    add(Phase.MOVE, after, moves.stream().map(Move::to).toList(), moves, 0, caption);
  }

  private void tell(Change change, S after) {
    Board board = change.before();
    List<Integer> gone = List.of();
    List<Move> moves = List.of();
    String caption;
    if (change.phase() == Phase.DELETE) {
      gone = board.fullLines();
      caption = lines(board, gone) + (gone.size() == 1 ? " is" : " are") + " full: +" + gone.size();
    } else if (change.phase() == Phase.GRAVITY) {
      moves = board.falls();
      String tiles = Words.count(moves.size(), color(board) + "tile");
      caption =
          tiles + (moves.size() == 1 ? " moves " : " move ") + (board.isBlue() ? "right" : "down");
    } else {
      gone = board.droppedLines();
      moves = board.shifts();
      String used = Words.count(gone.size(), "light " + line(board)) + " in use: ";
      caption = used + lines(board, gone) + (gone.size() == 1 ? " is" : " are") + " dropped";
    }
    List<Cell> cells = board.tilesIn(gone).stream().map(cell -> place(board, cell)).toList();
    moves =
        moves.stream().map(it -> new Move(place(board, it.from()), place(board, it.to()))).toList();
    add(change.phase(), after, cells, moves, change.points(), Words.capitalize(caption));
  }

  private void add(
      Phase phase, S after, List<Cell> cells, List<Move> moves, int points, String caption) {
    score += points;
    steps.add(
        new Step<>(
            turn, phase, now, after, new LinkedHashSet<>(cells), moves, points, score, caption));
    now = after;
  }

  /** Finds a cell of a board's upright grid in the picture. */
  private Cell place(Board board, Cell cell) {
    int line = red + cell.row();
    int across = cell.column();
    return board.isBlue() ? new Cell(across, line) : new Cell(line, across);
  }

  private String lines(Board board, List<Integer> numbers) {
    return color(board) + line(board) + (numbers.size() == 1 ? " " : "s ") + Words.list(numbers);
  }

  private String color(Board board) {
    return red == 0 ? "" : board.isBlue() ? "blue " : "green ";
  }

  private static String line(Board board) {
    return board.isBlue() ? "column" : "row";
  }
}
