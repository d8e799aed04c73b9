// 17679: a field with one ArrayList per column, bottom tile first, no empty mark; marks in a HashSet of numbers.
import java.util.*;

class Solution {
    List<List<Character>> columns;
    Set<Integer> doomed = new HashSet<>();

    public int solution(int m, int n, String[] board) {
        build(m, n, board);
        int removed = 0;
        search();
        while (!doomed.isEmpty()) {
            removed += doomed.size();
            takeOut();
            search();
        }
        return removed;
    }

    void build(int m, int n, String[] board) {
        columns = new ArrayList<>();
        for (int x = 0; x < n; x++) {
            List<Character> column = new ArrayList<>();
            for (int row = m - 1; row >= 0; row--) {
                column.add(board[row].charAt(x));
            }
            columns.add(column);
        }
    }

    int key(int x, int y) {
        return x * 100 + y;
    }

    void search() {
        doomed.clear();
        for (int x = 0; x + 1 < columns.size(); x++) {
            List<Character> left = columns.get(x);
            List<Character> right = columns.get(x + 1);
            int limit = Math.min(left.size(), right.size());
            for (int y = 0; y + 1 < limit; y++) {
                char c = left.get(y);
                if (left.get(y + 1) == c && right.get(y) == c && right.get(y + 1) == c) {
                    remember(x, y);
                }
            }
        }
    }

    void remember(int x, int y) {
        doomed.add(key(x, y));
        doomed.add(key(x + 1, y));
        doomed.add(key(x, y + 1));
        doomed.add(key(x + 1, y + 1));
    }

    void takeOut() {
        for (int x = 0; x < columns.size(); x++) {
            List<Character> column = columns.get(x);
            for (int y = column.size() - 1; y >= 0; y--) {
                if (doomed.contains(key(x, y))) {
                    column.remove(y);
                }
            }
        }
    }
}
