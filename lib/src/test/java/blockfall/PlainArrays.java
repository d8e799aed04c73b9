package blockfall;

import java.util.Arrays;

/**
 * Both puzzles as the lessons solve them: a second opinion for tests, and the benchmarks' baseline.
 */
public final class PlainArrays {
  private PlainArrays() {}

  public static int[] monomino(int[][] blocks) {
    int[][] green = new int[6][4];
    int[][] blue = new int[6][4];
    int score = 0;
    for (int[] block : blocks) {
      score +=
          turn(green, block[0], block[2]) + turn(blue, block[0] == 1 ? 1 : 5 - block[0], block[1]);
    }
    int tiles = 0;
    for (int row = 0; row < 6; row++) {
      tiles += tilesIn(green[row]) + tilesIn(blue[row]);
    }
    return new int[] {score, tiles};
  }

  public static int turn(int[][] board, int type, int column) {
    int right = type == 2 ? column + 1 : column;
    int row = 1;
    while (row < 5 && board[row + 1][column] + board[row + 1][right] == 0) {
      row++;
    }
    board[row][right] = 1;
    board[type == 3 ? row - 1 : row][column] = 1;
    int points = 0;
    for (int r = 0; r < 6; r++) {
      if (tilesIn(board[r]) == 4) {
        removeRow(board, r);
        points++;
      }
    }
    while (tilesIn(board[1]) > 0) {
      removeRow(board, 5);
    }
    return points;
  }

  public static int friends(int m, int n, String[] rows) {
    return friends(Arrays.stream(rows).map(String::toCharArray).toArray(char[][]::new), m, n);
  }

  public static int friends(char[][] board, int m, int n) {
    int total = 0;
    for (int before = -1; before < total; ) {
      before = total;
      boolean[][] marks = new boolean[m][n];
      for (int r = 0; r + 1 < m; r++) {
        for (int c = 0; c + 1 < n; c++) {
          char tile = board[r][c];
          if (tile != '.'
              && tile == board[r][c + 1]
              && tile == board[r + 1][c]
              && tile == board[r + 1][c + 1]) {
            marks[r][c] = marks[r][c + 1] = marks[r + 1][c] = marks[r + 1][c + 1] = true;
          }
        }
      }
      for (int c = 0; c < n; c++) {
        int write = m - 1;
        for (int read = m - 1; read >= 0; read--) {
          char tile = board[read][c];
          board[read][c] = '.';
          if (marks[read][c]) {
            total++;
          } else {
            board[write--][c] = tile;
          }
        }
      }
    }
    return total;
  }

  private static int tilesIn(int[] row) {
    return row[0] + row[1] + row[2] + row[3];
  }

  private static void removeRow(int[][] board, int gone) {
    for (int row = gone; row > 0; row--) {
      board[row] = board[row - 1].clone();
    }
    board[0] = new int[4];
  }
}
