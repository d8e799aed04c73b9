package blockfall.internal.problems.friends;

import static blockfall.internal.problems.friends.StepwiseFriends.patches;
import static java.util.Objects.requireNonNull;

import blockfall.friends.MatchRule;
import blockfall.grid.Cell;
import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.grid.Move;
import blockfall.internal.problems.Mistake;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Trials;
import blockfall.internal.task.Seeded;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** The mistakes that learners really make in Friends 4 Block. */
final class FriendsMistakes {
  /** Turns the right game into one with a mistake. */
  private interface Reading extends Consumer<StepwiseFriends> {}

  private static final String MATCH = "05-match";
  private static final String GRAVITY = "06-gravity";

  private static final Mistake<Grid> SIDES_SWAPPED =
      new Mistake<>(
          MATCH,
          "m and n are swapped somewhere: m counts the rows, and n the columns.",
          List.of(FriendsMistakes::rowsForColumns));

  static final List<Mistake<Grid>> ALL =
      List.of(
          of(
              MATCH,
              "Tiles are erased during the scan, so an overlapping square is missed.",
              game -> game.match = board -> erasing(board, Cell::row),
              game -> game.match = board -> erasing(board, Cell::column),
              game -> game.match = board -> erasing(board, cell -> -cell.row())),
          of(
              MATCH,
              "A tile in two overlapping squares is counted twice.",
              game -> game.count = (board, matched) -> 4 * patches(board, 2, 2).size()),
          of(
              GRAVITY,
              "Tiles do not fall all the way: gravity moves them one cell, or makes one pass.",
              game -> game.fall = board -> onePass(board, true),
              game -> game.fall = board -> onePass(board, false)),
          of(
              GRAVITY,
              "Gravity skips the top row.",
              game -> game.fall = FriendsMistakes::fallingFromRowOne,
              game -> game.fall = FriendsMistakes::pullingFromRowOne),
          of(
              GRAVITY,
              "A matched tile in the top row is never emptied: there is no tile above it to take"
                  + " its place.",
              game -> game.empties = cell -> cell.row() > 0),
          of(
              GRAVITY,
              "Only the first round counts: the rounds do not repeat, or nothing falls between"
                  + " them.",
              game -> game.fall = board -> board),
          of(
              GRAVITY,
              "A position is counted once across all rounds, though several tiles vanish there.",
              game -> {
                Set<Cell> counted = new HashSet<>();
                game.count = (board, cells) -> (int) cells.stream().filter(counted::add).count();
              }),
          of(
              MATCH,
              "Any four connected tiles match, and not only a square.",
              game -> game.match = MatchRule.groups(4)),
          of(MATCH, "A real letter doubles as the mark for an empty cell.", lettersAsEmpty()),
          SIDES_SWAPPED);

  private FriendsMistakes() {}

  /**
   * Any loop can have m for n, so that mistake is also known by its shape: right on every square
   * board, and wrong on most tall boards or on most wide ones, whatever their size.
   */
  static Optional<Mistake<Grid>> byShape(Trials<Grid> trials, Grid failing) {
    RandomGenerator random = new Seeded(trials.seed, Long.MIN_VALUE);
    boolean tall = failing.rows() > failing.columns();
    List<Grid> squares = new ArrayList<>();
    List<Grid> oblongs = new ArrayList<>();
    for (int side = 2; side <= FriendsJudge.LARGEST; side++) {
      squares.add(BusyBoards.board(random, side, side));
      if (side % 2 == 0 && side > 5) {
        oblongs.add(BusyBoards.board(random, tall ? side : side / 2, tall ? side / 2 : side));
      }
    }
    // The failing board, padded to a square, must pass too. Otherwise its shape is not the cause.
    int side = Math.max(failing.rows(), failing.columns());
    for (int i = 0; i < 4; i++) {
      Grid square = BusyBoards.board(random, side, side);
      int top = i % 2 * (side - failing.rows());
      squares.add(0, square.with(failing, top, i % 2 * (side - failing.columns())));
    }
    trials.seen.keySet().stream().filter(one -> one.rows() == one.columns()).forEach(squares::add);
    Predicate<Grid> fails = board -> !requireNonNull(trials.seen.get(board)).passed();
    boolean fits =
        failing.rows() != failing.columns()
            && trials.confirm(squares, board -> false, (board, attempt) -> attempt.passed())
            && trials.confirm(oblongs, b -> false, (b, run) -> run.outcome() != Outcome.TIME_OUT)
            && oblongs.stream().filter(fails).count() > oblongs.size() * 2L / 3;
    return fits ? Optional.of(SIDES_SWAPPED) : Optional.empty();
  }

  private static Mistake<Grid> of(String lesson, String description, Reading... readings) {
    Stream<Function<Grid, String>> programs = Stream.of(readings).map(one -> in -> play(one, in));
    return new Mistake<>(lesson, description, programs.toList());
  }

  private static String play(Reading reading, Grid board) {
    StepwiseFriends game = new StepwiseFriends();
    reading.accept(game);
    return game.play(board);
  }

  private static Reading[] lettersAsEmpty() {
    List<Reading> readings = new ArrayList<>();
    for (char letter : "XABCDEFGHIJKLMNOPQRSTUVWYZ".toCharArray()) {
      readings.add(game -> game.read = board -> blanked(board, letter));
    }
    // These are kept to the letters that people choose, since other faults can look like them. The
    // second answers with the number of empty marks at the end, the real tiles among them.
    for (char letter : "XO".toCharArray()) {
      readings.add(game -> game.match = board -> MatchRule.SQUARES.match(blanked(board, letter)));
      readings.add(
          game ->
              game.read =
                  board -> {
                    game.removed = board.tiles() - blanked(board, letter).tiles();
                    return blanked(board, letter);
                  });
    }
    return readings.toArray(Reading[]::new);
  }

  private static Grid blanked(Grid board, char letter) {
    return Grid.parse(board.toString().replace(letter, Grid.EMPTY));
  }

  private static Set<Cell> erasing(Grid board, ToIntFunction<Cell> scanOrder) {
    Set<Cell> erased = new HashSet<>();
    List<List<Cell>> squares = patches(board, 2, 2);
    squares.sort(Comparator.comparingInt(square -> scanOrder.applyAsInt(square.get(0))));
    for (List<Cell> square : squares) {
      if (square.stream().noneMatch(erased::contains)) {
        erased.addAll(square);
      }
    }
    return erased;
  }

  /** Swaps each tile with an empty cell just below it, in a single pass. */
  private static Grid onePass(Grid board, boolean fromBottom) {
    char[][] rows = board.toChars();
    for (int i = 0; i + 1 < rows.length; i++) {
      int row = fromBottom ? rows.length - 2 - i : i;
      for (int column = 0; column < board.columns(); column++) {
        if (rows[row + 1][column] == Grid.EMPTY) {
          rows[row + 1][column] = rows[row][column];
          rows[row][column] = Grid.EMPTY;
        }
      }
    }
    return Grid.of(rows);
  }

  private static Grid fallingFromRowOne(Grid board) {
    List<Move> moves = Gravity.TILES.moves(board);
    return board.moved(moves.stream().filter(move -> move.from().row() > 0).toList());
  }

  /** Walks down each column and pulls the pile into each gap, but the pull stops short of row 0. */
  private static Grid pullingFromRowOne(Grid board) {
    char[][] columns = board.transposed().toChars();
    for (char[] column : columns) {
      for (int row = 0; row + 1 < column.length; row++) {
        if (column[row] != Grid.EMPTY && column[row + 1] == Grid.EMPTY) {
          int top = Math.min(row, 1);
          System.arraycopy(column, top, column, top + 1, row + 1 - top);
          column[top] = Grid.EMPTY;
        }
      }
    }
    return Grid.of(columns).transposed();
  }

  /** Takes m for the width: that misses a wide board's last columns, and runs off a tall board. */
  private static String rowsForColumns(Grid board) {
    int m = board.rows();
    return m > board.columns()
        ? Mistake.ANYTHING
        : new StepwiseFriends().play(board.part(0, 0, m, m));
  }
}
