// 17679: char map[m][n] with row 0 on top and '.' for empty, plus a boolean grid of marks
class Solution {
    int R, C;
    char[][] map;
    boolean[][] check;

    public int solution(int m, int n, String[] board) {
        R = m;
        C = n;
        map = new char[m][];
        check = new boolean[m][n];
        for (int i = 0; i < m; i++) map[i] = board[i].toCharArray();

        int answer = 0;
        while (markAll()) {
            answer += erase();
            for (int j = 0; j < n; j++) down(j);
        }
        return answer;
    }

    boolean isSquare(int r, int c) {
        char ch = map[r][c];
        if (ch == '.') return false;
        return map[r][c + 1] == ch && map[r + 1][c] == ch && map[r + 1][c + 1] == ch;
    }

    boolean markAll() {
        boolean found = false;
        for (int i = 0; i < R - 1; i++) {
            for (int j = 0; j < C - 1; j++) {
                if (isSquare(i, j)) {
                    check[i][j] = check[i][j + 1] = true;
                    check[i + 1][j] = check[i + 1][j + 1] = true;
                    found = true;
                }
            }
        }
        return found;
    }

    int erase() {
        int cnt = 0;
        for (int i = 0; i < R; i++) {
            for (int j = 0; j < C; j++) {
                if (!check[i][j]) continue;
                map[i][j] = '.';
                check[i][j] = false;
                cnt++;
            }
        }
        return cnt;
    }

    void down(int col) {
        for (int i = R - 1; i > 0; i--) {
            if (map[i][col] != '.') continue;
            for (int k = i - 1; k >= 0; k--) {
                if (map[k][col] != '.') {
                    map[i][col] = map[k][col];
                    map[k][col] = '.';
                    break;
                }
            }
        }
    }
}
