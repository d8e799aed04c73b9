class Solution {
  // Letters become 1 to 26. Zero is an empty cell and also the border.
  int[][] map;
  int height;
  int width;

  public int solution(int m, int n, String[] board) {
    height = m;
    width = n;
    load(board);
    int answer = 0;
    while (true) {
      boolean[][] hit = findSquares();
      int popped = pop(hit);
      if (popped == 0) {
        break;
      }
      answer += popped;
      for (int c = 1; c <= width; c++) {
        settle(c);
      }
    }
    return answer;
  }

  void load(String[] board) {
    map = new int[height + 2][width + 2];
    for (int i = 0; i < height; i++) {
      for (int j = 0; j < width; j++) {
        map[i + 1][j + 1] = board[i].charAt(j) - 'A' + 1;
      }
    }
  }

  boolean isSquare(int r, int c) {
    int v = map[r][c];
    if (v == 0) {
      return false;
    }
    return map[r][c + 1] == v && map[r + 1][c] == v && map[r + 1][c + 1] == v;
  }

  boolean[][] findSquares() {
    boolean[][] hit = new boolean[height + 2][width + 2];
    for (int r = 1; r < height; r++) {
      for (int c = 1; c < width; c++) {
        if (isSquare(r, c)) {
          hit[r][c] = true;
          hit[r][c + 1] = true;
          hit[r + 1][c] = true;
          hit[r + 1][c + 1] = true;
        }
      }
    }
    return hit;
  }

  int pop(boolean[][] hit) {
    int count = 0;
    for (int r = 1; r <= height; r++) {
      for (int c = 1; c <= width; c++) {
        if (hit[r][c]) {
          map[r][c] = 0;
          count++;
        }
      }
    }
    return count;
  }

  void settle(int c) {
    for (int r = height; r > 1; r--) {
      if (map[r][c] != 0) {
        continue;
      }
      for (int above = r - 1; above >= 1; above--) {
        if (map[above][c] != 0) {
          map[r][c] = map[above][c];
          map[above][c] = 0;
          break;
        }
      }
    }
  }
}
