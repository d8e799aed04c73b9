// 17679: one ArrayList per column, bottom tile first; removed tiles leave the list, so there is no empty mark
import java.util.*;

class Solution {
    private List<List<Character>> cols;

    public int solution(int m, int n, String[] board) {
        init(m, n, board);
        int answer = 0;
        while (true) {
            List<TreeSet<Integer>> targets = search(n);
            int removed = pop(targets);
            if (removed == 0) break;
            answer += removed;
        }
        return answer;
    }

    private void init(int m, int n, String[] board) {
        cols = new ArrayList<>();
        for (int x = 0; x < n; x++) {
            List<Character> col = new ArrayList<>();
            for (int y = m - 1; y >= 0; y--) {
                col.add(board[y].charAt(x));
            }
            cols.add(col);
        }
    }

    private boolean same(List<Character> left, List<Character> right, int h) {
        char c = left.get(h);
        return c == left.get(h + 1) && c == right.get(h) && c == right.get(h + 1);
    }

    private List<TreeSet<Integer>> search(int n) {
        List<TreeSet<Integer>> targets = new ArrayList<>();
        for (int i = 0; i < n; i++) targets.add(new TreeSet<>());
        for (int x = 0; x + 1 < n; x++) {
            List<Character> left = cols.get(x);
            List<Character> right = cols.get(x + 1);
            int height = Math.min(left.size(), right.size());
            for (int h = 0; h + 1 < height; h++) {
                if (!same(left, right, h)) continue;
                for (int k = x; k <= x + 1; k++) {
                    targets.get(k).add(h);
                    targets.get(k).add(h + 1);
                }
            }
        }
        return targets;
    }

    private int pop(List<TreeSet<Integer>> targets) {
        int count = 0;
        for (int x = 0; x < cols.size(); x++) {
            for (int h : targets.get(x).descendingSet()) {
                cols.get(x).remove(h);
                count++;
            }
        }
        return count;
    }
}
