class Solution {
    char[][] map;

    public int solution(int m, int n, String[] board) {
        map = new char[m][];
        for (int i = 0; i < m; i++) map[i] = board[i].toCharArray();
        int answer = 0;
        while (true) {
            boolean[][] hit = new boolean[m][n];
            for (int i = 1; i < m; i++) {
                for (int j = 1; j < n; j++) {
                    char c = map[i][j];
                    if (c == ' ') continue;
                    if (c == map[i - 1][j] && c == map[i][j - 1] && c == map[i - 1][j - 1]) {
                        hit[i][j] = hit[i - 1][j] = hit[i][j - 1] = hit[i - 1][j - 1] = true;
                    }
                }
            }
            int gone = 0;
            for (int j = 0; j < n; j++) {
                int to = m - 1;
                for (int i = m - 1; i >= 0; i--) {
                    if (hit[i][j]) gone++;
                    else map[to--][j] = map[i][j];
                }
                while (to >= 0) map[to--][j] = ' ';
            }
            if (gone == 0) return answer;
            answer += gone;
        }
    }
}
