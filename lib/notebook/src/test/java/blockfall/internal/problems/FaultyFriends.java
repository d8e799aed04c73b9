package blockfall.internal.problems;

import static blockfall.internal.problems.friends.FriendsMistake.ANY_FOUR;
import static blockfall.internal.problems.friends.FriendsMistake.COUNTS_PLACES;
import static blockfall.internal.problems.friends.FriendsMistake.COUNTS_TWICE;
import static blockfall.internal.problems.friends.FriendsMistake.ERASES_IN_SCAN;
import static blockfall.internal.problems.friends.FriendsMistake.FALLS_SHORT;
import static blockfall.internal.problems.friends.FriendsMistake.LETTER_AS_EMPTY;
import static blockfall.internal.problems.friends.FriendsMistake.ONE_ROUND;
import static blockfall.internal.problems.friends.FriendsMistake.SIDES_SWAPPED;
import static blockfall.internal.problems.friends.FriendsMistake.TOP_ROW_STAYS;

import blockfall.grid.Grid;
import blockfall.internal.problems.friends.FriendsMistake;
import blockfall.internal.search.Mistake;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A learner's solution on plain arrays, with one mistake or none. It shares no code with the
 * variants.
 */
record FaultyFriends(Mistake fault, char empty) {
  FaultyFriends(Mistake fault) {
    this(fault, fault == LETTER_AS_EMPTY ? 'Q' : ' ');
  }

  String answer(Grid grid) {
    char[][] b = grid.toChars();
    int m = grid.rows();
    int n = fault == SIDES_SWAPPED ? m : grid.columns();
    Set<Integer> ever = new HashSet<>();
    int total = 0;
    List<Integer> hits;
    do {
      hits = new ArrayList<>();
      for (int r = 0; r < m; r++) {
        for (int c = 0; c < n; c++) {
          List<Integer> found = fault == ANY_FOUR ? group(b, r, c) : square(b, r, c, n);
          hits.addAll(found);
          if (fault == ERASES_IN_SCAN) {
            erase(b, found);
          }
        }
      }
      erase(
          b,
          hits.stream()
              .filter(cell -> cell >= 100 || fault != FriendsMistake.TOP_MATCH_STAYS)
              .toList());
      ever.addAll(hits);
      total += fault == COUNTS_TWICE ? hits.size() : new HashSet<>(hits).size();
      for (int pass = 0; pass < (fault == FALLS_SHORT ? 1 : m); pass++) {
        for (int r = m - 2; r >= (fault == TOP_ROW_STAYS ? 1 : 0); r--) {
          for (int c = 0; c < n; c++) {
            if (b[r + 1][c] == empty) {
              b[r + 1][c] = b[r][c];
              b[r][c] = empty;
            }
          }
        }
      }
    } while (!hits.isEmpty() && fault != ONE_ROUND);
    return Integer.toString(fault == COUNTS_PLACES ? ever.size() : total);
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
