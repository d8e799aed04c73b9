import java.util.Scanner;
public class Main {
    static int n;
    static int best;
    static int[][] turn(int[][] src) {
        int[][] dst = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                dst[j][n - 1 - i] = src[i][j];
        return dst;
    }
    static int[][] left(int[][] b) {
        int[][] next = new int[n][n];
        for (int r = 0; r < n; r++) {
            int idx = 0;
            int last = 0;
            for (int c = 0; c < n; c++) {
                if (b[r][c] == 0)
                    continue;
                if (b[r][c] == last) {
                    next[r][idx - 1] = last * 2;
                    last = 0;
                } else {
                    last = b[r][c];
                    next[r][idx] = last;
                    idx++;
                }
            }
        }
        return next;
    }
    static void search(int[][] board, int depth) {
        if (depth == 5) {
            for (int[] row : board)
                for (int v : row)
                    best = Math.max(best, v);
            return;
        }
        for (int d = 0; d < 4; d++) {
            search(left(board), depth + 1);
            board = turn(board);
        }
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        int[][] start = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                start[i][j] = sc.nextInt();
        search(start, 0);
        System.out.println(best);
    }
}
