import java.util.Scanner;

class Main {
  static int[][] green = new int[6][4];
  static int[][] blue = new int[4][6];
  static int score = 0;

  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    int n = sc.nextInt();
    for (int i = 0; i < n; i++) {
      int t = sc.nextInt();
      int x = sc.nextInt();
      int y = sc.nextInt();
      slideDown(t, y);
      slideRight(t, x);
      scoreGreen();
      scoreBlue();
      checkPale();
    }
    System.out.println(score);
    System.out.println(countTiles());
  }

  static void slideDown(int t, int y) {
    int y2 = t == 2 ? y + 1 : y;
    int r = 1;
    while (r < 5 && green[r + 1][y] == 0 && green[r + 1][y2] == 0) {
      r++;
    }
    green[r][y] = 1;
    green[r][y2] = 1;
    if (t == 3) {
      green[r - 1][y] = 1;
    }
  }

  static void slideRight(int t, int x) {
    int x2 = t == 3 ? x + 1 : x;
    int c = 1;
    while (c < 5 && blue[x][c + 1] == 0 && blue[x2][c + 1] == 0) {
      c++;
    }
    blue[x][c] = 1;
    blue[x2][c] = 1;
    if (t == 2) {
      blue[x][c - 1] = 1;
    }
  }

  static void scoreGreen() {
    for (int r = 2; r < 6; r++) {
      if (green[r][0] + green[r][1] + green[r][2] + green[r][3] == 4) {
        score++;
        removeRow(r);
      }
    }
  }

  static void scoreBlue() {
    for (int c = 2; c < 6; c++) {
      if (blue[0][c] + blue[1][c] + blue[2][c] + blue[3][c] == 4) {
        score++;
        removeColumn(c);
      }
    }
  }

  static void removeRow(int row) {
    for (int c = 0; c < 4; c++) {
      for (int r = row; r > 0; r--) {
        green[r][c] = green[r - 1][c];
      }
      green[0][c] = 0;
    }
  }

  static void removeColumn(int col) {
    for (int r = 0; r < 4; r++) {
      for (int c = col; c > 0; c--) {
        blue[r][c] = blue[r][c - 1];
      }
      blue[r][0] = 0;
    }
  }

  static void checkPale() {
    int rows = 0;
    int cols = 0;
    for (int line = 0; line < 2; line++) {
      boolean inGreen = false;
      boolean inBlue = false;
      for (int k = 0; k < 4; k++) {
        if (green[line][k] == 1) {
          inGreen = true;
        }
        if (blue[k][line] == 1) {
          inBlue = true;
        }
      }
      if (inGreen) {
        rows++;
      }
      if (inBlue) {
        cols++;
      }
    }
    for (int i = 0; i < rows; i++) {
      removeRow(5);
    }
    for (int i = 0; i < cols; i++) {
      removeColumn(5);
    }
  }

  static int countTiles() {
    int total = 0;
    for (int i = 2; i < 6; i++) {
      for (int j = 0; j < 4; j++) {
        total += green[i][j] + blue[j][i];
      }
    }
    return total;
  }
}
