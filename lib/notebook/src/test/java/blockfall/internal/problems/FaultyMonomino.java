package blockfall.internal.problems;

import blockfall.grid.Gravity;
import blockfall.monomino.Block;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A learner's solution on plain arrays, with the mistake that is described, or none. It shares no
 * code with the checker.
 */
final class FaultyMonomino {
  /** Stands for a loop that would never end. */
  static final class Hang extends RuntimeException {}

  private final boolean pieces;
  private final String fault;
  private int score;

  FaultyMonomino(Gravity gravity, String fault) {
    this.pieces =
        gravity == Gravity.PIECES
            ? !fault.contains("Whole lines shift")
            : fault.contains("fall into holes");
    this.fault = fault;
  }

  String answer(List<Block> blocks) {
    int[][] green = new int[6][4];
    int[][] blue = new int[6][4];
    int id = 0;
    for (Block block : blocks) {
      int t = block.type();
      int x = fault.contains("Row and column") ? block.column() : block.row();
      int y = fault.contains("Row and column") ? block.row() : block.column();
      id += 2;
      turn(green, t, y, id);
      turn(blue, t == 1 || fault.contains("not turned") ? t : 5 - t, x, id);
    }
    return score
        + "\n"
        + Stream.of(green, blue).flatMap(Arrays::stream).mapToInt(this::tiles).sum();
  }

  private void turn(int[][] b, int type, int c, int id) {
    int right = type == 2 ? c + 1 : c;
    int r = Math.min(landing(b, c), landing(b, right));
    if (fault.contains("tunnels")) {
      for (r = 5; b[r][c] + b[r][right] + b[type == 3 ? r - 1 : r][c] > 0; ) {
        r--;
      }
    }
    if (type == 2 && fault.contains("halves") && landing(b, c) != landing(b, right)) {
      b[landing(b, c)][c] = id;
      b[landing(b, right)][right] = id + 1;
    } else {
      b[r][right] = id;
      b[type == 3 ? r - 1 : r][c] = fault.contains("break apart") ? id + 1 : id;
    }
    if (fault.contains("handled before")) {
      lightZone(b);
    }
    if (pieces) {
      cascade(b);
    } else {
      shift(b);
    }
    if (!fault.contains("handled before")) {
      lightZone(b);
    }
  }

  private void shift(int[][] b) {
    if (fault.contains("stale")) {
      for (int r : IntStream.of(5, 4, 3, 2).filter(row -> tiles(b[row]) == 4).toArray()) {
        remove(b, r, 0);
        score++;
      }
      return;
    }
    for (int i = 0; i < 6; i++) {
      int r = fault.contains("Only the line") ? 5 : fault.contains("only one goes") ? 5 - i : i;
      if (tiles(b[r]) == 4) {
        remove(b, r, fault.contains("do not shift") ? 2 : 0);
        score++;
      }
    }
  }

  private void cascade(int[][] b) {
    int before;
    do {
      before = score;
      for (int r = 5; r >= 0 && !(fault.contains("one at a time") && score > before); r--) {
        if (tiles(b[r]) == 4) {
          b[r] = new int[4];
          score++;
        }
      }
      for (int pass = 0; pass < 6 && score > before; pass++) {
        for (int r = 4; r >= 0; r--) {
          for (int c = 0; c < 4; c++) {
            int last = c < 3 && b[r][c] == b[r][c + 1] && b[r][c] > 0 ? c + 1 : c;
            if (b[r + 1][c] + b[r + 1][last] == 0) {
              System.arraycopy(b[r], c, b[r + 1], c, last - c + 1);
              Arrays.fill(b[r], c, last + 1, 0);
            }
            c = last;
          }
        }
      }
    } while (score > before && !fault.contains("no chain"));
  }

  private void lightZone(int[][] b) {
    int count = Integer.signum(tiles(b[0])) + Integer.signum(tiles(b[1]));
    if (count == 2 && fault.contains("outer light")) {
      throw new Hang();
    }
    for (int i = 0; i < (fault.contains("only one line") ? Math.min(count, 1) : count); i++) {
      remove(b, fault.contains("wrong two") ? 5 - i : 5, 0);
    }
  }

  private int tiles(int[] row) {
    return (int) Arrays.stream(row).filter(cell -> cell > 0).count();
  }

  private static void remove(int[][] b, int gone, int top) {
    for (int r = gone; r > top; r--) {
      b[r] = b[r - 1];
    }
    b[top] = new int[4];
  }

  private static int landing(int[][] b, int c) {
    int r = 0;
    while (r < 5 && b[r + 1][c] == 0) {
      r++;
    }
    return r;
  }
}
