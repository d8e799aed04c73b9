package blockfall.check;

import blockfall.check.Verdict.Status;
import blockfall.experiment.Strategy;
import blockfall.friends.Friends;
import blockfall.friends.MatchRule;
import blockfall.grid.Cell;
import blockfall.grid.Gravity;
import blockfall.grid.Grid;
import blockfall.internal.Words;
import blockfall.monomino.Block;
import blockfall.monomino.Board;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.Table;

/**
 * The checks for the course's exercises, in the order of the notebooks. Each takes the learner's
 * method as a lambda, and the notebook says what that method should do.
 *
 * <pre>{@code
 * int countFullRows(int[][] green) { return todo(); }
 * Exercises.countFullRows(green -> countFullRows(green));
 * }</pre>
 */
public final class Exercises {
  /** A method of three arguments. */
  @FunctionalInterface
  public interface Function3<A, B, C, R> {
    /** Calls the method. */
    R apply(A first, B second, C third);
  }

  /** A void method of three arguments. */
  @FunctionalInterface
  public interface Action3<A, B, C> {
    /** Calls the method. */
    void accept(A first, B second, C third);
  }

  private Exercises() {}

  /** Stands where the learner's code will go, and makes its check say "not attempted yet". */
  @SuppressWarnings({
    "TypeParameterUnusedInFormals",
    "DoNotCallSuggester"
  }) // it fits any return type
  public static <T> T todo() {
    throw new Call.NotAttempted();
  }

  /** Lesson 1: the red board with the block t, x, y on it. */
  public static Verdict redBoard(Function3<Integer, Integer, Integer, int[][]> method) {
    return lastTurn(
        (before, block) ->
            Question.plain(
                "redBoard(" + block.type() + ", " + block.row() + ", " + block.column() + ")",
                Grid.empty(4, 4).with(block.shape(), block.row(), block.column()).toInts(),
                () -> method.apply(block.type(), block.row(), block.column())),
        "x is the row, so it is the first index: red[x][y]. Type 2 reaches to the right, and type 3"
            + " reaches down.");
  }

  /** Lesson 1: where one tile stops on blue. */
  public static Verdict landingColumn(ToIntBiFunction<int[][], Integer> method) {
    return lastTurn(
        (before, block) -> {
          Board blue = before.transposed();
          Block tile = new Block(1, /* row= */ block.column(), 0);
          return Question.about(
              "landingColumn(blue, " + tile.row() + ")",
              blue.grid().toInts(),
              blue.trace(List.of(tile)).steps().get(0).cells().iterator().next().column(),
              board -> method.applyAsInt(board, tile.row()));
        },
        "Start at column 0 and step right while the next cell exists and is empty. A search from"
            + " the wall finds holes that a tile cannot reach.");
  }

  /** Lesson 1: any block sliding into green. */
  public static Verdict move(Action3<int[][], Integer, Integer> method) {
    return lastTurn(
        (before, block) ->
            Question.changing(
                "move(green, " + block.type() + ", " + block.column() + ")",
                before.grid().toInts(),
                before.move(block).grid().toInts(),
                board -> method.accept(board, block.type(), block.column())),
        "Work out the row before you write any tile. A flat domino takes the smaller of its two"
            + " landing rows. An upright one also fills the row above its landing row.");
  }

  /** Lesson 2: how many rows of green are full. */
  public static Verdict countFullRows(ToIntFunction<int[][]> method) {
    return afterMove(
        moved ->
            Question.about(
                "countFullRows(green)",
                moved.grid().toInts(),
                moved.fullLines().size(),
                method::applyAsInt),
        "Any row can be full, and not only the one at the wall. Two can be full together, so do not"
            + " stop at the first.");
  }

  /** Lesson 2: taking one column out of blue. */
  public static Verdict removeColumn(ObjIntConsumer<int[][]> method) {
    return lastTurn(
        (before, block) -> {
          Grid moved = before.move(block).grid();
          int line = 5 - block.row();
          return Question.changing(
              "removeColumn(blue, " + line + ")",
              moved.transposed().toInts(),
              WrongGame.remove(moved, line).transposed().toInts(),
              board -> method.accept(board, line));
        },
        "In each row, start at the removed column and walk left, copying each cell from its left"
            + " neighbour. Go all the way, and then empty column 0.");
  }

  /** Lesson 2: deleting every full row, for a point each. */
  public static Verdict deleteFullRows(ToIntFunction<int[][]> method) {
    return afterMove(
        moved ->
            new Question<>(
                "deleteFullRows(green)",
                moved.grid().toInts(),
                moved.fullLines().size(),
                moved.delete().gravity().grid().toInts(),
                method::applyAsInt),
        "After a delete, another row sits at the same index, and it may be full too. Every row"
            + " above the deleted one shifts, the light rows included, and holes stay. If you build"
            + " a fresh board, copy it back into the given array.");
  }

  /** Lesson 3: how many of blue's light columns hold a tile. */
  public static Verdict lightColumns(ToIntFunction<int[][]> method) {
    return afterMove(
        moved ->
            Question.about(
                "lightColumns(blue)",
                moved.transposed().grid().toInts(),
                moved.lightLines(),
                method::applyAsInt),
        "Count columns and not tiles: two tiles in one column are one line. Look at columns 0 and"
            + " 1, in all four rows.");
  }

  /** Lesson 3: pushing green down by k rows in one pass. */
  public static Verdict pushDown(ObjIntConsumer<int[][]> method) {
    return afterMove(
        moved ->
            Question.changing(
                "pushDown(green, " + moved.lightLines() + ")",
                moved.grid().toInts(),
                moved.lightZone().grid().toInts(),
                board -> method.accept(board, moved.lightLines())),
        "Fill the rows from the wall upward, each from the row k above it. The top k rows have"
            + " nothing above them, and must become empty.");
  }

  /** Lesson 3: everything that follows a move. */
  public static Verdict finishTurn(ToIntFunction<int[][]> method) {
    return afterMove(
        moved ->
            new Question<>(
                "finishTurn(green)",
                moved.grid().toInts(),
                moved.fullLines().size(),
                moved.delete().gravity().lightZone().grid().toInts(),
                method::applyAsInt),
        "Delete first, and only then count the light rows: the shift may have emptied one. To drop"
            + " two rows, remove row 5 twice. Dropped rows score nothing.");
  }

  /** Lesson 4: exchanging rows and columns. */
  public static Verdict transpose(UnaryOperator<int[][]> method) {
    return lastTurn(
        (before, block) -> {
          Grid moved = before.move(block).grid();
          Grid given = block.row() % 2 == 0 ? moved : moved.transposed();
          return Question.about(
              "transpose(board)", given.toInts(), given.transposed().toInts(), method::apply);
        },
        "The result has board[0].length rows and board.length columns, and result[column][row] is"
            + " board[row][column].");
  }

  /** Lesson 4: the type and column with which a block enters upright blue. */
  public static Verdict forBlue(Function3<Integer, Integer, Integer, int[]> method) {
    return lastTurn(
        (before, block) ->
            Question.plain(
                "forBlue(" + block.type() + ", " + block.row() + ", " + block.column() + ")",
                new int[] {block.transposed().type(), block.transposed().column()},
                () -> method.apply(block.type(), block.row(), block.column())),
        "Two things change: the column is x, and types 2 and 3 change places. Type 1 stays.");
  }

  /** Lesson 5: how many 2×2 squares a board has. */
  public static Verdict countSquares(ToIntFunction<char[][]> method) {
    return inEachState(
        grid ->
            Question.about(
                "countSquares(board)",
                grid.toChars(),
                WrongFriends.corners(grid).size(),
                method::applyAsInt),
        "A top left corner can be in any row but the last, and in any column but the last. Compare"
            + " all four cells, and remember that four dots are no square.");
  }

  /** Lesson 5: whether one tile belongs to a square. It is asked of every cell. */
  public static Verdict inSquare(Function3<char[][], Integer, Integer, Boolean> method) {
    return inEachState(
        grid ->
            Question.about(
                "inSquare(board, row, column), asked of every cell",
                grid.toChars(),
                flags(grid, Friends.of(grid).match()::contains),
                board -> flags(grid, cell -> method.apply(board, cell.row(), cell.column()))),
        "A tile can be any of a square's four corners, so try the top left corners in rows row - 1"
            + " and row, and columns column - 1 and column. Some of those are off the board.");
  }

  /** Lesson 5: one round without gravity. */
  public static Verdict removeMatches(ToIntFunction<char[][]> method) {
    return inEachState(
        grid -> {
          Friends deleted = Friends.of(grid).delete();
          return new Question<>(
              "removeMatches(board)",
              grid.toChars(),
              deleted.removed(),
              deleted.grid().toChars(),
              method::applyAsInt);
        },
        "Mark the whole board first, and erase afterwards, with a dot. Count the marked cells as"
            + " you erase them, and not four for each square.");
  }

  /** Lesson 6: how far one tile falls. It is asked of every tile. */
  public static Verdict fallDistance(Function3<char[][], Integer, Integer, Integer> method) {
    return afterDelete(
        grid -> {
          Map<Cell, Integer> distances = new HashMap<>();
          Gravity.TILES
              .moves(grid)
              .forEach(move -> distances.put(move.from(), move.to().row() - move.from().row()));
          return Question.about(
              "fallDistance(board, row, column), asked of every tile",
              grid.toChars(),
              digits(grid, cell -> distances.getOrDefault(cell, 0)),
              board -> digits(grid, cell -> method.apply(board, cell.row(), cell.column())));
        },
        "The tiles below fall too. So count every empty cell below this one, down to the last row,"
            + " and not only those right under it.");
  }

  /** Lesson 6: gravity for single tiles. */
  public static Verdict settle(Consumer<char[][]> method) {
    return afterDelete(
        grid ->
            Question.changing(
                "settle(board)", grid.toChars(), Gravity.TILES.apply(grid).toChars(), method),
        "There are board[0].length columns. Take each from the bottom up, as far as row 0. A tile"
            + " may have to fall through several gaps, and the cell that it leaves must become a"
            + " dot.");
  }

  /** Notebook 7: the share of a table's games with at least some score. */
  public static Verdict shareAtLeast(ToDoubleBiFunction<Table, Integer> method) {
    return Question.ask(
        Numbers.of(5, 0, 9),
        numbers -> {
          List<Integer> scores = numbers.subList(1, 5);
          int least = numbers.get(0);
          return Question.plain(
              "shareAtLeast(games, " + least + ") with the scores " + scores,
              (double) scores.stream().filter(score -> score >= least).count() / scores.size(),
              () -> method.applyAsDouble(games("score", scores), least));
        },
        "\"At least\" includes the score itself. Dividing one int by another throws the fraction"
            + " away, so make one a double first.");
  }

  /** Notebook 7: how many games give a margin of error. */
  public static Verdict gamesNeeded(ToIntBiFunction<Double, Double> method) {
    return Question.ask(
        Numbers.of(2, 1, 24),
        numbers -> {
          double sd = numbers.get(0);
          double margin = numbers.get(1) / 8.0 + 0.003; // never near a whole number of games
          return Question.plain(
              Words.format("gamesNeeded(%.1f, %.3f)", sd, margin),
              (int) Math.ceil(Math.pow(1.96 * sd / margin, 2)),
              () -> method.applyAsInt(sd, margin));
        },
        "Solve margin = 1.96 * sd / sqrt(games) for games, and round up: one game too few misses"
            + " the margin.");
  }

  /** Notebook 8: the expected number of squares on a random board. */
  public static Verdict expectedSquares(Function3<Integer, Integer, Integer, Double> method) {
    return Question.ask(
        Numbers.of(3, 2, 26),
        n ->
            Question.plain(
                "expectedSquares(" + n.get(0) + ", " + n.get(1) + ", " + n.get(2) + ")",
                (n.get(0) - 1.0) * (n.get(1) - 1.0) / Math.pow(n.get(2), 3),
                () -> method.apply(n.get(0), n.get(1), n.get(2))),
        "A corner has one row and one column fewer to choose from than a tile. The first tile of a"
            + " square may be anything; three more must agree with it.");
  }

  /** Notebook 8: the number of the game with the most rounds. */
  public static Verdict longestCascade(ToIntFunction<Table> method) {
    return Question.ask(
        Numbers.of(4, 0, 5),
        rounds ->
            Question.plain(
                "longestCascade(boards) where games 10 to 13 have the rounds " + rounds,
                10 + rounds.indexOf(Collections.max(rounds)),
                () -> method.applyAsInt(games("rounds", rounds))),
        "Return the value in the column \"game\", which need not be the row's position. Among"
            + " equals, take the first.");
  }

  /** Notebook 9: a 16-bit number back to a board. */
  public static Verdict decode(IntFunction<int[][]> method) {
    return lastTurn(
        (before, block) -> {
          Grid grid = before.turn(block).after().grid();
          int code =
              grid.cells().stream()
                  .mapToInt(cell -> 1 << (4 * (5 - cell.row()) + cell.column()))
                  .sum();
          return Question.plain("decode(" + code + ")", grid.toInts(), () -> method.apply(code));
        },
        "The cell at row, column is bit 4 * (5 - row) + column. Shift the number right by that"
            + " much, and keep the last bit with & 1.");
  }

  /** Notebook 9: the chances of the states one fair move later. */
  public static Verdict spread(BiFunction<double[], int[][], double[]> method) {
    return Question.ask(
        Numbers.of(7, 0, 2),
        n -> {
          double[] chances =
              IntStream.range(0, 3).mapToDouble(state -> state == n.get(6) ? 0.5 : 0.25).toArray();
          int[][] next =
              IntStream.range(0, 3)
                  .mapToObj(state -> new int[] {n.get(2 * state), n.get(2 * state + 1)})
                  .toArray(int[][]::new);
          double[] later = new double[3];
          IntStream.range(0, 6).forEach(entry -> later[n.get(entry)] += chances[entry / 2] / 2);
          return Question.plain(
              "spread(" + Question.text(chances) + ", " + Question.text(next) + ")",
              later,
              () -> method.apply(chances, next));
        },
        "Fill a new array. Each move carries an equal part of its state's chance, and several can"
            + " arrive in one state, so add and do not overwrite.");
  }

  /** Notebook 10: how many empty cells have a tile somewhere above them. */
  public static Verdict holes(ToIntFunction<int[][]> method) {
    return lastTurn(
        (before, block) -> {
          Grid grid = before.turn(block).after().grid();
          Map<Integer, Integer> top = new HashMap<>();
          grid.cells().forEach(cell -> top.putIfAbsent(cell.column(), cell.row()));
          return Question.about(
              "holes(green)",
              grid.toInts(),
              top.values().stream().mapToInt(row -> 6 - row).sum() - grid.tiles(),
              method::applyAsInt);
        },
        "Walk down each column. Once you have passed a tile, every empty cell is a hole, however"
            + " far below it.");
  }

  /** Notebook 10: a strategy that scores more than the greedy one. */
  public static Verdict beatGreedy(Strategy strategy) {
    return Race.againstGreedy(strategy);
  }

  /** Notebook 11: the most that any player can score per block, on both boards. */
  public static Verdict ceiling(ToDoubleBiFunction<Integer, Double> method) {
    return Question.ask(
        new Numbers(List.of(2, 0), List.of(12, 4)),
        n ->
            Question.plain(
                "ceiling(" + n.get(0) + ", " + n.get(1) / 4.0 + ")",
                2 * (1 + n.get(1) / 4.0) / n.get(0),
                () -> method.applyAsDouble(n.get(0), n.get(1) / 4.0)),
        "A block brings one tile, and one more if it is a domino, to each of two boards. A point"
            + " uses up a line of tiles.");
  }

  /** Notebook 11: the match rule of Puyo Puyo, tried first on that problem's official sample. */
  public static Verdict puyoPuyo(MatchRule rule) {
    return Question.ask(
        new PuyoBoards(),
        grid ->
            Question.about(
                "your rule on this board",
                grid.toChars(),
                flags(grid, MatchRule.groups(4).match(grid)::contains),
                board -> {
                  Set<Cell> matched = rule.match(grid);
                  return matched == null ? null : flags(grid, matched::contains);
                }),
        "A group is joined by sides and not by corners, and has four tiles or more. Every such"
            + " group goes in the same round. Empty cells form no group.");
  }

  /** Asks about the last block of a game, and the green board that it meets. */
  private static Verdict lastTurn(BiFunction<Board, Block, Question<?>> question, String hint) {
    return Question.ask(
        new Games(Gravity.LINES, 30),
        blocks ->
            question.apply(
                Board.empty().play(blocks.subList(0, blocks.size() - 1)),
                blocks.get(blocks.size() - 1)),
        hint);
  }

  private static Verdict afterMove(Function<Board, Question<?>> question, String hint) {
    return lastTurn((before, block) -> question.apply(before.move(block)), hint);
  }

  /** Asks about full boards, and then about boards after one round, which have empty cells. */
  private static Verdict inEachState(Function<Grid, Question<?>> question, String hint) {
    Verdict full = Question.ask(new Boards(7), question, hint);
    return full.status() != Status.PASSED
        ? full
        : Question.ask(
            new Boards(7),
            grid -> question.apply(Friends.of(grid).delete().gravity().grid()),
            hint);
  }

  private static Verdict afterDelete(Function<Grid, Question<?>> question, String hint) {
    return Question.ask(
        new Boards(8), grid -> question.apply(Friends.of(grid).delete().grid()), hint);
  }

  private static boolean[][] flags(Grid grid, Predicate<Cell> test) {
    boolean[][] flags = new boolean[grid.rows()][grid.columns()];
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        flags[row][column] = test.test(new Cell(row, column));
      }
    }
    return flags;
  }

  /** Writes a number on each tile, as a digit so that 0 is seen too. */
  private static char[][] digits(Grid grid, ToIntFunction<Cell> number) {
    char[][] digits = grid.toChars();
    for (Cell cell : grid.cells()) {
      int value = number.applyAsInt(cell);
      digits[cell.row()][cell.column()] = 0 <= value && value < 10 ? (char) ('0' + value) : '?';
    }
    return digits;
  }

  private static Table games(String measure, List<Integer> values) {
    return Table.create(
        "games",
        IntColumn.indexColumn("game", values.size(), 10),
        IntColumn.create(measure, values.stream().mapToInt(value -> value)));
  }
}
