package blockfall.check;

import static blockfall.check.Exercise.ofLesson;

import blockfall.experiment.Strategy;
import blockfall.friends.MatchRule;
import blockfall.grid.Grid;
import blockfall.internal.run.NotAttempted;
import blockfall.monomino.Block;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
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

  private static final Given<Integer> TYPE = Given.number(1, 3);
  private static final Given<int[][]> AT_REST = random -> Positions.atRest(random).toInts();
  private static final Given<int[][]> LANDED = random -> Positions.landed(random).toInts();
  private static final Given<char[][]> LETTERS = Positions::letters;

  private Exercises() {}

  /** Stands where the learner's code will go, and makes its check say "not attempted yet". */
  @SuppressWarnings({"TypeParameterUnusedInFormals", "DoNotCallSuggester"}) // it fits any type
  public static <T> T todo() {
    throw new NotAttempted();
  }

  /** Lesson 1: the red board with the block t, x, y on it. */
  public static Verdict redBoard(Function3<Integer, Integer, Integer, int[][]> method) {
    String hint =
        "x is the row, so it is the first index: red[x][y]. Type 2 reaches to the right, and type 3"
            + " reaches down. Every tile is a 1.";
    return ofLesson("redBoard({0}, {1}, {2})", hint)
        .returns(
            TYPE,
            Positions::row,
            Positions::column,
            (t, x, y) -> Grid.empty(4, 4).with(new Block(t, x, y).shape(), x, y).toInts(),
            method);
  }

  /** Lesson 1: where one tile stops on blue. */
  public static Verdict landingColumn(ToIntBiFunction<int[][], Integer> method) {
    String hint =
        "Start at column 0 and step right while the next cell exists and is empty. A search from"
            + " the wall finds holes that a tile cannot reach.";
    return ofLesson("landingColumn(blue, {1})", hint)
        .returns(blue(AT_REST), Given.row(), Answers::landingColumn, method::applyAsInt);
  }

  /** Lesson 1: any block sliding into blue. */
  public static Verdict moveOnBlue(Action3<int[][], Integer, Integer> method) {
    String hint =
        "Work out the column before you write any tile. An upright domino takes the smaller of its"
            + " two landing columns. A flat one also fills the column to the left of its landing"
            + " column.";
    return ofLesson("moveOnBlue(blue, {1}, {2})", hint)
        .changes(blue(AT_REST), TYPE, Positions::row, Answers::moveOnBlue, method);
  }

  /** Lesson 2: how many rows of green are full. */
  public static Verdict countFullRows(ToIntFunction<int[][]> method) {
    String hint =
        "Any row can be full, and not only the one at the wall. Two can be full together, so do not"
            + " stop at the first.";
    return ofLesson("countFullRows(green)", hint)
        .returns(LANDED, green -> Answers.board(green).fullLines().size(), method::applyAsInt);
  }

  /** Lesson 2: taking one column out of blue. */
  public static Verdict removeColumn(ObjIntConsumer<int[][]> method) {
    String hint =
        "In each row, start at the removed column and walk left, copying each cell from its left"
            + " neighbour. Go all the way, and then empty column 0.";
    return ofLesson("removeColumn(blue, {1})", hint)
        .changes(
            blue(LANDED), random -> 5 - random.nextInt(4), Answers::removeColumn, method::accept);
  }

  /** Lesson 2: deleting every full column of blue, for a point each. */
  public static Verdict deleteFullColumns(ToIntFunction<int[][]> method) {
    String hint =
        "After a delete, another column sits at the same index, and it may be full too. Every"
            + " column to the left of the deleted one shifts, the light columns included, and holes"
            + " stay.";
    return ofLesson("deleteFullColumns(blue)", hint)
        .returns(blue(LANDED), Answers::deleteFullLines, method::applyAsInt);
  }

  /** Lesson 3: how many of blue's light columns hold a tile. */
  public static Verdict lightColumns(ToIntFunction<int[][]> method) {
    String hint =
        "Count columns and not tiles: two tiles in one column are one line. Look at columns 0 and"
            + " 1, in all four rows.";
    return ofLesson("lightColumns(blue)", hint)
        .returns(blue(LANDED), blue -> Answers.board(blue).lightLines(), method::applyAsInt);
  }

  /** Lesson 3: pushing green down by k rows in one pass. */
  public static Verdict pushDown(ObjIntConsumer<int[][]> method) {
    String hint =
        "Fill the rows from the wall upward, each from the row k above it. The top k rows have"
            + " nothing above them, and must become empty.";
    return ofLesson("pushDown(green, {1})", hint)
        .changes(
            LANDED,
            Given.number(0, 2),
            (green, k) -> Answers.write(Answers.grid(green).shifted(k), green),
            method::accept);
  }

  /** Lesson 3: everything that follows a move. */
  public static Verdict finishTurn(ToIntFunction<int[][]> method) {
    String hint =
        "Delete first, and only then count the light rows: the shift may have emptied one. To drop"
            + " two rows, remove row 5 twice. Dropped rows score nothing.";
    return ofLesson("finishTurn(green)", hint)
        .returns(LANDED, Answers::finishTurn, method::applyAsInt);
  }

  /** Lesson 4: exchanging rows and columns. */
  public static Verdict transpose(UnaryOperator<int[][]> method) {
    String hint =
        "The result has board[0].length rows and board.length columns, and result[column][row] is"
            + " board[row][column].";
    return ofLesson("transpose(board)", hint)
        .returns(
            random -> (random.nextBoolean() ? blue(LANDED) : LANDED).from(random),
            board -> Answers.grid(board).transposed().toInts(),
            method);
  }

  /** Lesson 4: the type and column with which a block enters upright blue. */
  public static Verdict forBlue(Function3<Integer, Integer, Integer, int[]> method) {
    String hint =
        "Two things change: the column is x, and types 2 and 3 change places. Type 1 stays.";
    return ofLesson("forBlue({0}, {1}, {2})", hint)
        .returns(
            TYPE,
            Positions::row,
            Positions::column,
            (t, x, y) -> new int[] {new Block(t, x, y).transposed().type(), x},
            method);
  }

  /** Lesson 5: how many 2×2 squares a board has. */
  public static Verdict countSquares(ToIntFunction<char[][]> method) {
    String hint =
        "A top left corner can be in any row but the last, and in any column but the last. Compare"
            + " all four cells, and remember that four dots are no square.";
    return ofLesson("countSquares(board)", hint)
        .returns(LETTERS, Answers::countSquares, method::applyAsInt);
  }

  /** Lesson 5: whether one tile belongs to a square. It is asked of every cell. */
  public static Verdict inSquare(Function3<char[][], Integer, Integer, Boolean> method) {
    String hint =
        "A tile can be any of a square's four corners, so try the top left corners in rows row - 1"
            + " and row, and columns column - 1 and column. Some of those are off the board.";
    return ofLesson("inSquare(board, row, column), asked of every cell", hint)
        .returns(
            LETTERS,
            board -> Answers.matched(board, MatchRule.SQUARES),
            board -> Answers.flags(board, cell -> method.apply(board, cell.row(), cell.column())));
  }

  /** Lesson 5: removing every three in a line. */
  public static Verdict removeThrees(ToIntFunction<char[][]> method) {
    String hint =
        "Mark the whole board first, across and down, and erase afterwards. Four in a line are two"
            + " threes that overlap. Count the marked cells, and remember that three dots are no"
            + " line.";
    return ofLesson("removeThrees(board)", hint)
        .returns(LETTERS, Answers::removeThrees, method::applyAsInt);
  }

  /** Lesson 6: how far one tile falls. It is asked of every tile. */
  public static Verdict fallDistance(Function3<char[][], Integer, Integer, Integer> method) {
    String hint =
        "The tiles below fall too. So count every empty cell below this one, down to the last row,"
            + " and not only those right under it.";
    return ofLesson("fallDistance(board, row, column), asked of every tile", hint)
        .returns(
            LETTERS,
            board -> Answers.digits(board, tile -> Answers.fallDistance(board, tile)),
            board -> Answers.digits(board, tile -> method.apply(board, tile.row(), tile.column())));
  }

  /** Lesson 6: gravity for single tiles. */
  public static Verdict settle(Consumer<char[][]> method) {
    String hint =
        "There are board[0].length columns. Take each from the bottom up, as far as row 0. A tile"
            + " may have to fall through several gaps, and the cell that it leaves must become a"
            + " dot.";
    return ofLesson("settle(board)", hint).changes(LETTERS, Answers::settle, method);
  }

  /** Notebook 7: the share of a table's games with at least some score. */
  public static Verdict shareAtLeast(ToDoubleBiFunction<Table, Integer> method) {
    String hint =
        "\"At least\" includes the score itself. Dividing one int by another throws the fraction"
            + " away, so make one a double first.";
    return ofLesson("shareAtLeast(games, {1}) with the scores {0}", hint)
        .withEmpty("")
        .returns(
            Given.array(5, 0, 1, 2, 3, 4),
            Given.number(0, 5),
            (scores, least) ->
                Arrays.stream(scores).map(score -> score >= least ? 1 : 0).average().orElseThrow(),
            (scores, least) -> method.applyAsDouble(games("score", scores), least));
  }

  /** Notebook 7: how many games give a margin of error. */
  public static Verdict gamesNeeded(ToIntBiFunction<Double, Double> method) {
    String hint =
        "Solve margin = 1.96 * sd / sqrt(games) for games, and round up: one game too few misses"
            + " the margin.";
    return ofLesson("gamesNeeded({0}, {1})", hint)
        .returns(
            random -> 1.0 + random.nextInt(24),
            random -> (128 + 125 * random.nextInt(24)) / 1000.0, // never a whole number of games
            (sd, margin) -> (int) Math.ceil(Math.pow(1.96 * sd / margin, 2)),
            method::applyAsInt);
  }

  /** Notebook 8: the expected number of squares on a random board. */
  public static Verdict expectedSquares(Function3<Integer, Integer, Integer, Double> method) {
    String hint =
        "A corner has one row and one column fewer to choose from than a tile. The first tile of a"
            + " square may be anything; three more must agree with it.";
    Given<Integer> some = Given.number(2, 26);
    return ofLesson("expectedSquares({0}, {1}, {2})", hint)
        .returns(some, some, some, (m, n, k) -> (m - 1) * (n - 1) / Math.pow(k, 3), method);
  }

  /** Notebook 8: the number of the game with the most rounds. */
  public static Verdict longestCascade(ToIntFunction<Table> method) {
    String hint =
        "Return the value in the column \"game\", which need not be the row's position. Among"
            + " equals, take the first.";
    return ofLesson("longestCascade(boards) where games 10, 11, ... have the rounds {0}", hint)
        .withEmpty("")
        .returns(
            Given.array(5, 0, 1, 2, 3, 4),
            rounds -> 10 + Ints.indexOf(rounds, Ints.max(rounds)),
            rounds -> method.applyAsInt(games("rounds", rounds)));
  }

  /** Notebook 9: a 16-bit number back to a board. */
  public static Verdict decode(IntFunction<int[][]> method) {
    String hint =
        "The cell at row, column is bit 4 * (5 - row) + column. Shift the number right by that"
            + " much, and keep the last bit with & 1.";
    return ofLesson("decode({0})", hint)
        .returns(random -> Answers.code(Positions.atRest(random)), Answers::decode, method::apply);
  }

  /** Notebook 9: the chances of the states one fair move later. */
  public static Verdict spread(BiFunction<double[], int[][], double[]> method) {
    String hint =
        "Fill a new array. Each move carries an equal part of its state's chance, and several can"
            + " arrive in one state, so add and do not overwrite.";
    return ofLesson("spread({0}, {1})", hint)
        .withEmpty("")
        .returns(
            Positions::chances,
            Given.board(3, 2, 0, 1, 2),
            Answers::spread,
            (chances, next) -> method.apply(chances.clone(), next));
  }

  /** Notebook 10: how many empty cells have a tile somewhere above them. */
  public static Verdict holes(ToIntFunction<int[][]> method) {
    String hint =
        "Walk down each column. Once you have passed a tile, every empty cell is a hole, however"
            + " far below it.";
    return ofLesson("holes(green)", hint).returns(AT_REST, Answers::holes, method::applyAsInt);
  }

  /** Notebook 10: a strategy that scores more than the greedy one. */
  public static Verdict beatGreedy(Strategy strategy) {
    return new Verdict(StrategyRace.of(strategy));
  }

  /** Notebook 11: the most that any player can score per block, on both boards. */
  public static Verdict ceiling(ToDoubleBiFunction<Integer, Double> method) {
    String hint =
        "A block brings one tile, and one more if it is a domino, to each of two boards. A point"
            + " uses up a line of tiles.";
    return ofLesson("ceiling({0}, {1})", hint)
        .returns(
            Given.number(2, 12),
            random -> random.nextInt(5) / 4.0,
            (width, dominoes) -> 2 * (1 + dominoes) / width,
            method::applyAsDouble);
  }

  /** Notebook 11: the match rule of Puyo Puyo. */
  public static Verdict puyoPuyo(MatchRule rule) {
    String hint =
        "A group is joined by sides and not by corners, and has four tiles or more. Every such"
            + " group goes in the same round. Empty cells form no group.";
    return ofLesson("your rule on this board", hint)
        .returns(
            Positions::settledLetters,
            board -> Answers.matched(board, MatchRule.groups(4)),
            board -> Answers.matched(board, rule));
  }

  private static Given<int[][]> blue(Given<int[][]> green) {
    return random -> Answers.grid(green.from(random)).transposed().toInts();
  }

  private static Table games(String measure, int[] values) {
    return Table.create(
        "games",
        IntColumn.indexColumn("game", values.length, 10),
        IntColumn.create(measure, values));
  }
}
