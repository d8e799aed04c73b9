package blockfall.internal.exercise;

import blockfall.internal.Require;
import blockfall.internal.draw.LabelledArray;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Makes boards that shrink well. Every cell of the largest board is drawn, and each row and column
 * has a draw of its own that keeps it, so one can go while the others stay as they are.
 */
public record RandomArrays(int rows, int columns, boolean exact, List<Integer> values) {
  private static final int CHANCES = 200;

  /** Checks the size and the values. */
  public static RandomArrays of(int rows, int columns, boolean exact, int... values) {
    Require.between("a number of rows", rows, 1, 50);
    Require.between("a number of columns", columns, 1, 50);
    Require.between("a number of values to fill it with", values.length, 1, Integer.MAX_VALUE);
    return new RandomArrays(rows, columns, exact, Arrays.stream(values).boxed().toList());
  }

  /** Returns an index into the last array among the arguments so far. */
  public static int index(RandomGenerator random, boolean row) {
    List<Object> arrays = Draws.earlier(random).stream().filter(LabelledArray::isSequence).toList();
    Require.that(
        !arrays.isEmpty(), "Given.row() and Given.column() need a board or an array before them.");
    Object array = arrays.get(arrays.size() - 1);
    boolean outer = row || !LabelledArray.hasRows(array);
    return random.nextInt(
        LabelledArray.items(outer ? array : LabelledArray.items(array).get(0)).size());
  }

  /**
   * Makes a board of numbers. Some boards are mostly of one value, so that runs and squares come
   * up.
   */
  public int[][] numbers(RandomGenerator random) {
    int[] keptRows = kept(random, rows);
    int[] keptColumns = kept(random, columns);
    int favorite = random.nextInt(values.size());
    int choices = values.size() * (1 + random.nextInt(3) * random.nextInt(3));
    int[][] all = new int[rows][columns];
    for (int[] row : all) {
      for (int column = 0; column < columns; column++) {
        int choice = random.nextInt(choices);
        row[column] = values.get(choice < values.size() ? choice : favorite);
      }
    }
    return Arrays.stream(keptRows)
        .mapToObj(row -> Arrays.stream(keptColumns).map(column -> all[row][column]).toArray())
        .toArray(int[][]::new);
  }

  /** Makes a board of letters. */
  public char[][] letters(RandomGenerator random) {
    return Arrays.stream(numbers(random))
        .map(row -> new String(row, 0, row.length).toCharArray())
        .toArray(char[][]::new);
  }

  private int[] kept(RandomGenerator random, int most) {
    int ease = exact ? CHANCES : random.nextInt(CHANCES * 5 / 4);
    int[] kept =
        IntStream.range(0, most)
            .filter(i -> exact || random.nextInt(CHANCES) >= Math.max(1, CHANCES - ease))
            .toArray();
    return kept.length == 0 ? new int[] {0} : kept;
  }
}
