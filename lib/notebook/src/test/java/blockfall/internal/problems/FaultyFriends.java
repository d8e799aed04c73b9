package blockfall.internal.problems;

import blockfall.grid.Grid;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A learner's solution on plain arrays, with the mistake that is described, or none. It shares no
 * code with the checker.
 */
record FaultyFriends(String fault, char empty) {
  FaultyFriends(String fault) {
    this(fault, fault.contains("real letter") ? 'Q' : ' ');
  }

  String answer(Grid grid) {
    char[][] b = grid.toChars();
    int m = grid.rows();
    int n = fault.contains("swapped") ? m : grid.columns();
    Set<Integer> ever = new HashSet<>();
    int total = 0;
    List<Integer> hits;
    do {
      hits = new ArrayList<>();
      for (int r = 0; r < m; r++) {
        for (int c = 0; c < n; c++) {
          List<Integer> found = fault.contains("Any four") ? group(b, r, c) : square(b, r, c, n);
          hits.addAll(found);
          if (fault.contains("during the scan")) {
            erase(b, found);
          }
        }
      }
      erase(
          b,
          hits.stream().filter(cell -> cell >= 100 || !fault.contains("never emptied")).toList());
      ever.addAll(hits);
      total += fault.contains("twice") ? hits.size() : new HashSet<>(hits).size();
      for (int pass = 0; pass < (fault.contains("all the way") ? 1 : m); pass++) {
        for (int r = m - 2; r >= (fault.contains("skips the top") ? 1 : 0); r--) {
          for (int c = 0; c < n; c++) {
            if (b[r + 1][c] == empty) {
              b[r + 1][c] = b[r][c];
              b[r][c] = empty;
            }
          }
        }
      }
    } while (!hits.isEmpty() && !fault.contains("first round"));
    return Integer.toString(fault.contains("counted once") ? ever.size() : total);
  }

  private List<Integer> square(char[][] b, int r, int c, int n) {
    char t = b[r][c];
    int cell = 100 * r + c;
    return r + 1 < b.length
            && c + 1 < n
            && t != empty
            && t == b[r][c + 1]
            && t == b[r + 1][c]
            && t == b[r + 1][c + 1]
        ? List.of(cell, cell + 1, cell + 100, cell + 101)
        : List.of();
  }

  private List<Integer> group(char[][] b, int r, int c) {
    List<Integer> group = new ArrayList<>(List.of(100 * r + c));
    for (int i = 0; i < group.size() && group.size() < 4; i++) {
      for (int step : new int[] {-1, 1, -100, 100}) {
        int next = group.get(i) + step;
        if (next >= 0
            && next / 100 < b.length
            && next % 100 < b[0].length
            && b[next / 100][next % 100] == b[r][c]
            && !group.contains(next)) {
          group.add(next);
        }
      }
    }
    return b[r][c] != empty && group.size() >= 4 ? group : List.of();
  }

  private void erase(char[][] b, List<Integer> cells) {
    cells.forEach(cell -> b[cell / 100][cell % 100] = empty);
  }
}
