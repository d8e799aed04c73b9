import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

class Solution {
  public int solution(int m, int n, String[] board) {
    StringBuilder[] columns = toColumns(m, n, board);
    List<int[]> corners = findCorners(columns);
    while (!corners.isEmpty()) {
      List<TreeSet<Integer>> doomed = spread(corners, n);
      removeAll(columns, doomed);
      corners = findCorners(columns);
    }
    return m * n - remaining(columns);
  }

  // Each column is read from the floor up, so deleting a letter lets the rest fall.
  private StringBuilder[] toColumns(int m, int n, String[] board) {
    StringBuilder[] columns = new StringBuilder[n];
    for (int x = 0; x < n; x++) {
      columns[x] = new StringBuilder();
      for (int row = m - 1; row >= 0; row--) {
        columns[x].append(board[row].charAt(x));
      }
    }
    return columns;
  }

  private List<int[]> findCorners(StringBuilder[] columns) {
    List<int[]> corners = new ArrayList<>();
    for (int x = 0; x + 1 < columns.length; x++) {
      int shared = Math.min(columns[x].length(), columns[x + 1].length());
      for (int y = 0; y + 1 < shared; y++) {
        String left = columns[x].substring(y, y + 2);
        String right = columns[x + 1].substring(y, y + 2);
        if (left.equals(right) && left.charAt(0) == left.charAt(1)) {
          corners.add(new int[] {x, y});
        }
      }
    }
    return corners;
  }

  private List<TreeSet<Integer>> spread(List<int[]> corners, int n) {
    List<TreeSet<Integer>> doomed = new ArrayList<>();
    for (int x = 0; x < n; x++) {
      doomed.add(new TreeSet<>());
    }
    for (int[] corner : corners) {
      for (int dx = 0; dx < 2; dx++) {
        doomed.get(corner[0] + dx).add(corner[1]);
        doomed.get(corner[0] + dx).add(corner[1] + 1);
      }
    }
    return doomed;
  }

  private void removeAll(StringBuilder[] columns, List<TreeSet<Integer>> doomed) {
    for (int x = 0; x < columns.length; x++) {
      for (int y : doomed.get(x).descendingSet()) {
        columns[x].delete(y, y + 1);
      }
    }
  }

  private int remaining(StringBuilder[] columns) {
    int tiles = 0;
    for (StringBuilder column : columns) {
      tiles += column.length();
    }
    return tiles;
  }
}
