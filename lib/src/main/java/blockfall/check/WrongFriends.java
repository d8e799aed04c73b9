package blockfall.check;

import blockfall.friends.MatchRule;
import blockfall.grid.Cell;
import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Friends 4 Block in steps as small as a learner's, so that a known mistake is one overridden
 * method. With nothing overridden it plays by the rules, and a test holds it to them.
 */
class WrongFriends {
  static List<Variant<Grid>> variants() {
    List<Variant<Grid>> all = new ArrayList<>();
    BiConsumer<Mistake, Supplier<WrongFriends>> add =
        (mistake, game) -> all.add(new Variant<>(mistake, board -> game.get().play(board)));
    add.accept(
        Mistake.ERASES_IN_SCAN,
        () -> matching(board -> erasing(board, Comparator.comparingInt(Cell::row))));
    add.accept(
        Mistake.ERASES_IN_SCAN,
        () -> matching(board -> erasing(board, Comparator.comparingInt(Cell::column))));
    add.accept(
        Mistake.ERASES_IN_SCAN,
        () -> matching(board -> erasing(board, Comparator.comparingInt(cell -> -cell.row()))));
    add.accept(
        Mistake.COUNTS_TWICE,
        () ->
            new WrongFriends() {
              @Override
              int count(Grid board, Set<Cell> matched) {
                return 4 * corners(board).size();
              }
            });
    add.accept(Mistake.FALLS_SHORT, () -> falling(board -> onePass(board, true)));
    add.accept(Mistake.FALLS_SHORT, () -> falling(board -> onePass(board, false)));
    add.accept(
        Mistake.TOP_ROW_STAYS,
        () ->
            falling(
                board ->
                    board.moved(
                        Gravity.TILES.moves(board).stream()
                            .filter(move -> move.from().row() > 0)
                            .toList())));
    add.accept(
        Mistake.ONE_ROUND,
        () ->
            new WrongFriends() {
              private int rounds;

              @Override
              Set<Cell> match(Grid board) {
                return rounds++ == 0 ? super.match(board) : Set.of();
              }
            });
    add.accept(
        Mistake.COUNTS_PLACES,
        () ->
            new WrongFriends() {
              private final Set<Cell> counted = new HashSet<>();

              @Override
              int count(Grid board, Set<Cell> matched) {
                int before = counted.size();
                counted.addAll(matched);
                return counted.size() - before;
              }
            });
    add.accept(Mistake.ANY_FOUR, () -> matching(MatchRule.groups(4)));
    for (char letter : "XABCDEFGHIJKLMNOPQRSTUVWYZ".toCharArray()) {
      all.add(
          new Variant<>(
              Mistake.LETTER_AS_EMPTY, board -> new WrongFriends().play(blanked(board, letter))));
    }
    // Two more readings, kept to the letters that people choose, since other faults can look like
    // them.
    for (char letter : "XO".toCharArray()) {
      add.accept(
          Mistake.LETTER_AS_EMPTY,
          () -> matching(board -> MatchRule.SQUARES.match(blanked(board, letter))));
      all.add(new Variant<>(Mistake.LETTER_AS_EMPTY, board -> countingBlanks(board, letter)));
    }
    all.add(new Variant<>(Mistake.SIDES_SWAPPED, WrongFriends::rowsForColumns));
    return all;
  }

  final Variant.Run play(Grid start) {
    List<Variant.Moment> moments = new ArrayList<>();
    Grid board = start;
    int removed = 0;
    for (Set<Cell> matched = match(board); !matched.isEmpty(); matched = match(board)) {
      removed += count(board, matched);
      board = fall(board.without(matched));
      moments.add(new Variant.Moment(List.of(board), removed));
    }
    return new Variant.Run(Integer.toString(removed), moments);
  }

  Set<Cell> match(Grid board) {
    return MatchRule.SQUARES.match(board);
  }

  int count(Grid board, Set<Cell> matched) {
    return matched.size();
  }

  Grid fall(Grid board) {
    return Gravity.TILES.apply(board);
  }

  /** Returns the top left cell of every square, in reading order. */
  static List<Cell> corners(Grid board) {
    return board.cells().stream()
        .filter(cell -> board.contains(cell.row() + 1, cell.column() + 1))
        .filter(
            cell ->
                square(cell)
                    .allMatch(
                        other ->
                            board.at(other.row(), other.column())
                                == board.at(cell.row(), cell.column())))
        .toList();
  }

  private static Stream<Cell> square(Cell corner) {
    return IntStream.range(0, 4)
        .mapToObj(i -> new Cell(corner.row() + i / 2, corner.column() + i % 2));
  }

  private static WrongFriends matching(MatchRule rule) {
    return new WrongFriends() {
      @Override
      Set<Cell> match(Grid board) {
        return rule.match(board);
      }
    };
  }

  private static WrongFriends falling(UnaryOperator<Grid> gravity) {
    return new WrongFriends() {
      @Override
      Grid fall(Grid board) {
        return gravity.apply(board);
      }
    };
  }

  private static Set<Cell> erasing(Grid board, Comparator<Cell> scanOrder) {
    Set<Cell> erased = new HashSet<>();
    for (Cell corner : corners(board).stream().sorted(scanOrder).toList()) {
      if (square(corner).noneMatch(erased::contains)) {
        square(corner).forEach(erased::add);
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

  private static Grid blanked(Grid board, char letter) {
    return Grid.parse(board.toString().replace(letter, Grid.EMPTY));
  }

  /**
   * Answers with the number of empty marks at the end, the real tiles of that letter among them.
   */
  private static Variant.Run countingBlanks(Grid board, char letter) {
    Grid blanked = blanked(board, letter);
    Variant.Run run = new WrongFriends().play(blanked);
    return new Variant.Run(
        Integer.toString(Integer.parseInt(run.answer()) + board.tiles() - blanked.tiles()),
        run.moments());
  }

  /** Takes m for the width: that misses a wide board's last columns, and runs off a tall board. */
  private static Variant.Run rowsForColumns(Grid board) {
    return board.rows() > board.columns()
        ? new Variant.Run(Variant.ANYTHING, List.of())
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
