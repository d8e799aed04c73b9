// 17679: a char[m][n] passed as a parameter and changed in place, '.' for empty, marks in a boolean array.
class Solution {
    public int solution(int m, int n, String[] board) {
        char[][] grid = new char[m][];
        for (int i = 0; i < m; i++) {
            grid[i] = board[i].toCharArray();
        }
        int answer = 0;
        while (true) {
            boolean[][] hit = new boolean[m][n];
            if (!mark(grid, hit, m, n)) {
                break;
            }
            answer += pop(grid, hit, m, n);
            fall(grid, m, n);
        }
        return answer;
    }

    private boolean isSquare(char[][] grid, int r, int c) {
        char ch = grid[r][c];
        if (ch == '.') {
            return false;
        }
        return ch == grid[r][c + 1] && ch == grid[r + 1][c] && ch == grid[r + 1][c + 1];
    }

    private boolean mark(char[][] grid, boolean[][] hit, int m, int n) {
        boolean found = false;
        for (int r = 0; r < m - 1; r++) {
            for (int c = 0; c < n - 1; c++) {
                if (isSquare(grid, r, c)) {
                    hit[r][c] = true;
                    hit[r][c + 1] = true;
                    hit[r + 1][c] = true;
                    hit[r + 1][c + 1] = true;
                    found = true;
                }
            }
        }
        return found;
    }

    private int pop(char[][] grid, boolean[][] hit, int m, int n) {
        int count = 0;
        for (int r = 0; r < m; r++) {
            for (int c = 0; c < n; c++) {
                if (hit[r][c]) {
                    grid[r][c] = '.';
                    count++;
                }
            }
        }
        return count;
    }

    private void fall(char[][] grid, int m, int n) {
        for (int c = 0; c < n; c++) {
            for (int r = m - 1; r > 0; r--) {
                if (grid[r][c] != '.') {
                    continue;
                }
                for (int k = r - 1; k >= 0; k--) {
                    if (grid[k][c] != '.') {
                        grid[r][c] = grid[k][c];
                        grid[k][c] = '.';
                        break;
                    }
                }
            }
        }
    }
}
