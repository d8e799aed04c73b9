package blockfall.check;

import blockfall.internal.Require;
import blockfall.internal.exercise.RandomArrays;
import java.util.random.RandomGenerator;

/**
 * Makes one argument for an {@link Exercise}. Any lambda from a random source will do. A failing
 * case is shrunk by lowering what was drawn, so it is always one that this could have made.
 */
@FunctionalInterface
public interface Given<T> {
  /** Makes an argument, from this source alone. */
  T from(RandomGenerator random);

  /** A whole number from least to most, both included. */
  static Given<Integer> number(int least, int most) {
    Require.between("a largest number", most, least, Integer.MAX_VALUE);
    return random -> (int) random.nextLong(least, most + 1L);
  }

  /** An array of 1 to so many of these values. The first value is the plainest. */
  static Given<int[]> array(int mostLength, int... values) {
    Given<int[][]> row = boardUpTo(1, mostLength, values);
    return random -> row.from(random)[0];
  }

  /** A board of exactly this size, filled with these values. The first value is the plainest. */
  static Given<int[][]> board(int rows, int columns, int... values) {
    return RandomArrays.of(rows, columns, true, values)::numbers;
  }

  /** A board of exactly this size, filled with these letters. */
  static Given<char[][]> board(int rows, int columns, String letters) {
    return RandomArrays.of(rows, columns, true, letters.chars().toArray())::letters;
  }

  /** A board of any size from 1 × 1 up to this, filled with these values. */
  static Given<int[][]> boardUpTo(int rows, int columns, int... values) {
    return RandomArrays.of(rows, columns, false, values)::numbers;
  }

  /** A board of any size from 1 × 1 up to this, filled with these letters. */
  static Given<char[][]> boardUpTo(int rows, int columns, String letters) {
    return RandomArrays.of(rows, columns, false, letters.chars().toArray())::letters;
  }

  /** The number of a row of the board that comes before it among the arguments. */
  static Given<Integer> row() {
    return random -> RandomArrays.index(random, true);
  }

  /** The number of a column of that board, or a place in that array. */
  static Given<Integer> column() {
    return random -> RandomArrays.index(random, false);
  }
}
