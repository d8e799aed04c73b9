package blockfall.internal.problems.friends;

import blockfall.grid.Grid;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Deals Friends boards on which something happens. With all 26 letters, hardly anything would. */
final class BusyBoards {
  private static final int PATIENCE = 30;

  private BusyBoards() {}

  static Grid board(RandomGenerator random, int rows, int columns) {
    if (random.nextInt(3) == 0) {
      return cascade(random, rows, columns);
    }
    char[] few = new char[2 + random.nextInt(3)];
    for (int i = 0; i < few.length; i++) {
      few[i] = anyLetter(random);
    }
    return filled(emptyStacks(columns), rows, () -> few[random.nextInt(few.length)]);
  }

  /**
   * Plays a cascade backward. Each new square is pushed in where it breaks the last one apart and
   * forms no other, so the last one cannot vanish until the new one has.
   */
  static Grid cascade(RandomGenerator random, int rows, int columns) {
    List<StringBuilder> stacks = emptyStacks(columns);
    int last = random.nextInt(columns - 1);
    int direction = 1;
    for (int misses = 0; misses < PATIENCE; misses++) {
      // Sweeping from side to side fills the columns evenly, which leaves room for a long chain.
      if (last + direction < 0 || last + direction > columns - 2) {
        direction = -direction;
      }
      int step = misses < PATIENCE / 2 ? direction : random.nextInt(3) - 1;
      int column = Math.max(0, Math.min(columns - 2, last + step));
      StringBuilder left = stacks.get(column);
      StringBuilder right = stacks.get(column + 1);
      if (Math.max(left.length(), right.length()) + 2 <= rows) {
        int height = random.nextInt(Math.min(3, Math.min(left.length(), right.length())) + 1);
        String pair = String.valueOf(anyLetter(random)).repeat(2);
        left.insert(height, pair);
        right.insert(height, pair);
        if (squares(stacks) == 1) {
          last = column;
          misses = 0;
        } else {
          left.delete(height, height + 2);
          right.delete(height, height + 2);
        }
      }
    }
    return filled(stacks, rows, () -> anyLetter(random));
  }

  private static int squares(List<StringBuilder> stacks) {
    int count = 0;
    for (int column = 0; column + 1 < stacks.size(); column++) {
      StringBuilder left = stacks.get(column);
      StringBuilder right = stacks.get(column + 1);
      for (int i = 0; i + 1 < Math.min(left.length(), right.length()); i++) {
        String pair = String.valueOf(left.charAt(i)).repeat(2);
        count +=
            pair.equals(left.substring(i, i + 2)) && pair.equals(right.substring(i, i + 2)) ? 1 : 0;
      }
    }
    return count;
  }

  /** Stands the columns up, the start of each at the bottom, and fills them to the full height. */
  private static Grid filled(List<StringBuilder> stacks, int rows, Supplier<Character> letter) {
    char[][] board = new char[rows][stacks.size()];
    for (int column = 0; column < stacks.size(); column++) {
      StringBuilder stack = stacks.get(column);
      for (int height = 0; height < rows; height++) {
        board[rows - 1 - height][column] =
            height < stack.length() ? stack.charAt(height) : letter.get();
      }
    }
    return Grid.of(board);
  }

  private static List<StringBuilder> emptyStacks(int columns) {
    return Stream.generate(StringBuilder::new).limit(columns).toList();
  }

  private static char anyLetter(RandomGenerator random) {
    return (char) ('A' + random.nextInt(26));
  }
}
