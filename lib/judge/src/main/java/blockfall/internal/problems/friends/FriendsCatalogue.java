package blockfall.internal.problems.friends;

import static java.util.Objects.requireNonNull;

import blockfall.friends.MatchRule;
import blockfall.grid.Cell;
import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.internal.search.Catalogue;
import blockfall.internal.search.Mistake;
import blockfall.internal.search.Outcome;
import blockfall.internal.search.Trials;
import blockfall.internal.search.Variant;
import blockfall.internal.task.Seeded;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;

/** The known mistakes in Friends 4 Block. */
public final class FriendsCatalogue implements Catalogue<Grid> {
  @Override
  public List<Variant<Grid>> variants() {
    List<Variant<Grid>> all = new ArrayList<>();
    BiConsumer<Mistake, Supplier<StepwiseFriends>> add =
        (mistake, game) -> all.add(new Variant<>(mistake, board -> game.get().play(board)));
    add.accept(
        FriendsMistake.ERASES_IN_SCAN,
        () -> matching(board -> erasing(board, Comparator.comparingInt(Cell::row))));
    add.accept(
        FriendsMistake.ERASES_IN_SCAN,
        () -> matching(board -> erasing(board, Comparator.comparingInt(Cell::column))));
    add.accept(
        FriendsMistake.ERASES_IN_SCAN,
        () -> matching(board -> erasing(board, Comparator.comparingInt(cell -> -cell.row()))));
    add.accept(
        FriendsMistake.COUNTS_TWICE,
        () ->
            new StepwiseFriends() {
              @Override
              int count(Grid board, Set<Cell> matched) {
                return 4 * StepwiseFriends.corners(board).size();
              }
            });
    add.accept(FriendsMistake.FALLS_SHORT, () -> falling(board -> onePass(board, true)));
    add.accept(FriendsMistake.FALLS_SHORT, () -> falling(board -> onePass(board, false)));
    add.accept(
        FriendsMistake.TOP_ROW_STAYS,
        () ->
            falling(
                board ->
                    board.moved(
                        Gravity.TILES.moves(board).stream()
                            .filter(move -> move.from().row() > 0)
                            .toList())));
    add.accept(FriendsMistake.TOP_ROW_STAYS, () -> falling(FriendsCatalogue::pullingFromRowOne));
    add.accept(
        FriendsMistake.TOP_MATCH_STAYS,
        () ->
            new StepwiseFriends() {
              @Override
              Grid clear(Grid board, Set<Cell> matched) {
                return fall(
                    board.without(matched.stream().filter(cell -> cell.row() > 0).toList()));
              }
            });
    add.accept(
        FriendsMistake.ONE_ROUND,
        () ->
            new StepwiseFriends() {
              private int rounds;

              @Override
              Set<Cell> match(Grid board) {
                return rounds++ == 0 ? super.match(board) : Set.of();
              }
            });
    add.accept(
        FriendsMistake.COUNTS_PLACES,
        () ->
            new StepwiseFriends() {
              private final Set<Cell> counted = new HashSet<>();

              @Override
              int count(Grid board, Set<Cell> matched) {
                int before = counted.size();
                counted.addAll(matched);
                return counted.size() - before;
              }
            });
    add.accept(FriendsMistake.ANY_FOUR, () -> matching(MatchRule.groups(4)));
    for (char letter : "XABCDEFGHIJKLMNOPQRSTUVWYZ".toCharArray()) {
      all.add(
          new Variant<>(
              FriendsMistake.LETTER_AS_EMPTY,
              board -> new StepwiseFriends().play(blanked(board, letter))));
    }
    // Two more readings, kept to the letters that people choose, since other faults can look like
    // them.
    for (char letter : "XO".toCharArray()) {
      add.accept(
          FriendsMistake.LETTER_AS_EMPTY,
          () -> matching(board -> MatchRule.SQUARES.match(blanked(board, letter))));
      all.add(
          new Variant<>(FriendsMistake.LETTER_AS_EMPTY, board -> countingBlanks(board, letter)));
    }
    all.add(new Variant<>(FriendsMistake.SIDES_SWAPPED, FriendsCatalogue::rowsForColumns));
    return all;
  }

  @Override
  public Grid near(Grid board, RandomGenerator random) {
    int rows = Math.min(FriendsJudge.LARGEST, board.rows() + random.nextInt(3));
    int columns = Math.min(FriendsJudge.LARGEST, board.columns() + random.nextInt(3));
    return BusyBoards.board(random, rows, columns)
        .with(board, 0, random.nextInt(columns - board.columns() + 1));
  }

  /**
   * Any loop can have m for n, so that mistake is known by its shape: right on every square board,
   * and wrong on most tall boards or on most wide ones, whatever their size.
   */
  @Override
  public Optional<Mistake> otherMistake(Trials<Grid> trials, Grid failing) {
    RandomGenerator random = new Seeded(trials.seed, Long.MIN_VALUE);
    boolean tall = failing.rows() > failing.columns();
    List<Grid> squares = new ArrayList<>();
    List<Grid> oblongs = new ArrayList<>();
    for (int side = 2; side <= FriendsJudge.LARGEST; side++) {
      squares.add(BusyBoards.board(random, side, side));
      if (side % 2 == 0 && side > 5) {
        oblongs.add(
            tall
                ? BusyBoards.board(random, side, side / 2)
                : BusyBoards.board(random, side / 2, side));
      }
    }
    // The failing board, padded to a square, must pass too. Otherwise its shape is not the cause.
    int side = Math.max(failing.rows(), failing.columns());
    for (int i = 0; i < 4; i++) {
      squares.add(
          0,
          BusyBoards.board(random, side, side)
              .with(failing, i % 2 * (side - failing.rows()), i % 2 * (side - failing.columns())));
    }
    squares.addAll(
        trials.seen().keySet().stream().filter(board -> board.rows() == board.columns()).toList());
    boolean fits =
        failing.rows() != failing.columns()
            && trials.confirm(squares, board -> false, (board, attempt) -> attempt.passed())
            && trials.confirm(
                oblongs, board -> false, (board, attempt) -> attempt.outcome() != Outcome.TIME_OUT)
            && oblongs.stream()
                    .filter(board -> !requireNonNull(trials.seen().get(board)).passed())
                    .count()
                > oblongs.size() * 2L / 3;
    return fits ? Optional.of(FriendsMistake.SIDES_SWAPPED) : Optional.empty();
  }

  private static StepwiseFriends matching(MatchRule rule) {
    return new StepwiseFriends() {
      @Override
      Set<Cell> match(Grid board) {
        return rule.match(board);
      }
    };
  }

  private static StepwiseFriends falling(UnaryOperator<Grid> gravity) {
    return new StepwiseFriends() {
      @Override
      Grid fall(Grid board) {
        return gravity.apply(board);
      }
    };
  }

  private static Set<Cell> erasing(Grid board, Comparator<Cell> scanOrder) {
    Set<Cell> erased = new HashSet<>();
    for (Cell corner : StepwiseFriends.corners(board).stream().sorted(scanOrder).toList()) {
      if (StepwiseFriends.square(corner).noneMatch(erased::contains)) {
        StepwiseFriends.square(corner).forEach(erased::add);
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

  private static Grid blanked(Grid board, char letter) {
    return Grid.parse(board.toString().replace(letter, Grid.EMPTY));
  }

  /**
   * Answers with the number of empty marks at the end, the real tiles of that letter among them.
   */
  private static String countingBlanks(Grid board, char letter) {
    Grid blanked = blanked(board, letter);
    return Integer.toString(
        Integer.parseInt(new StepwiseFriends().play(blanked)) + board.tiles() - blanked.tiles());
  }

  /** Takes m for the width: that misses a wide board's last columns, and runs off a tall board. */
  private static String rowsForColumns(Grid board) {
    return board.rows() > board.columns()
        ? Variant.ANYTHING
        : matching(
                grid ->
                    MatchRule.SQUARES.match(
                        grid.without(
                            grid.cells().stream()
                                .filter(cell -> cell.column() >= grid.rows())
                                .toList())))
            .play(board);
  }
}
