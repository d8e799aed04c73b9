class Solution {
    public int solution(int m, int n, String[] board) {
        char[][] map = new char[m][];
        for (int i = 0; i < m; i++)
            map[i] = board[i].toCharArray();
        int answer = 0;
        while (true) {
            boolean[][] hit = new boolean[m][n];
            for (int i = 0; i < m - 1; i++) {
                for (int j = 0; j < n - 1; j++) {
                    char c = map[i][j];
                    if (c == '-')
                        continue;
                    if (map[i][j + 1] == c && map[i + 1][j] == c && map[i + 1][j + 1] == c) {
                        hit[i][j] = true;
                        hit[i][j + 1] = true;
                        hit[i + 1][j] = true;
                        hit[i + 1][j + 1] = true;
                    }
                }
            }
            int removed = 0;
            for (int i = 0; i < m; i++) {
                for (int j = 0; j < n; j++) {
                    if (hit[i][j]) {
                        map[i][j] = '-';
                        removed++;
                    }
                }
            }
            if (removed == 0)
                break;
            answer += removed;
            for (int col = 0; col < n; col++) {
                for (int row = m - 1; row > 0; row--) {
                    if (map[row][col] != '-')
                        continue;
                    for (int k = row - 1; k >= 0; k--) {
                        if (map[k][col] != '-') {
                            map[row][col] = map[k][col];
                            map[k][col] = '-';
                            break;
                        }
                    }
                }
            }
        }
        return answer;
    }
}
