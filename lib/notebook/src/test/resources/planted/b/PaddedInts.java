// 17679: a static int[m+2][n+2] with a border of 0, letters as 1-26 and 0 empty; a marked tile is negated, and columns refill from a queue.
import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    static int H, W;
    static int[][] map;
    static int[] dy = {0, 0, 1, 1};
    static int[] dx = {0, 1, 0, 1};

    static void init(String[] board) {
        map = new int[H + 2][W + 2];
        for (int y = 1; y <= H; y++) {
            for (int x = 1; x <= W; x++) {
                map[y][x] = board[y - 1].charAt(x - 1) - 'A' + 1;
            }
        }
    }

    static void check(int y, int x) {
        int kind = Math.abs(map[y][x]);
        for (int d = 1; d < 4; d++) {
            if (Math.abs(map[y + dy[d]][x + dx[d]]) != kind) {
                return;
            }
        }
        for (int d = 0; d < 4; d++) {
            map[y + dy[d]][x + dx[d]] = -kind;
        }
    }

    static void scan() {
        for (int y = 1; y <= H; y++) {
            for (int x = 1; x <= W; x++) {
                if (map[y][x] != 0) {
                    check(y, x);
                }
            }
        }
    }

    static int boom() {
        int cnt = 0;
        for (int y = 1; y <= H; y++) {
            for (int x = 1; x <= W; x++) {
                if (map[y][x] < 0) {
                    map[y][x] = 0;
                    cnt++;
                }
            }
        }
        return cnt;
    }

    static void down(int x) {
        Queue<Integer> q = new ArrayDeque<>();
        for (int y = H; y >= 1; y--) {
            if (map[y][x] > 0) {
                q.add(map[y][x]);
            }
            map[y][x] = 0;
        }
        int floor = H;
        while (!q.isEmpty()) {
            map[floor--][x] = q.poll();
        }
    }

    public int solution(int m, int n, String[] board) {
        H = m;
        W = n;
        init(board);
        int total = 0;
        int now;
        do {
            scan();
            now = boom();
            total += now;
            for (int col = 1; col <= W; col++) {
                down(col);
            }
        } while (now > 0);
        return total;
    }
}
