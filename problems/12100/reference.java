import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

/** 2048 (12100): try every sequence of five moves, and print the largest tile that comes up. */
public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[][] board = new int[n][n];
        for (int row = 0; row < n; row++) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            for (int column = 0; column < n; column++) {
                board[row][column] = Integer.parseInt(words.nextToken());
            }
        }
        System.out.println(best(board, 5));
    }

    /**
     * Returns the largest tile that so many moves can make. No move makes a tile smaller, so there
     * is no need to stop early. Turning the board brings each wall to the left in turn.
     */
    static int best(int[][] board, int moves) {
        if (moves == 0) return largest(board);
        int best = 0;
        for (int wall = 0; wall < 4; wall++) {
            best = Math.max(best, best(slidLeft(board), moves - 1));
            board = turned(board);
        }
        return best;
    }

    /** Returns a new board, so that the caller can still try its other moves on the old one. */
    static int[][] slidLeft(int[][] board) {
        int n = board.length;
        int[][] slid = new int[n][n];
        for (int row = 0; row < n; row++) {
            int write = 0;
            int waiting = 0; // the tile placed last, if it may still merge
            for (int read = 0; read < n; read++) {
                int tile = board[row][read];
                if (tile == 0) continue;
                if (tile == waiting) {
                    slid[row][write - 1] = 2 * tile;
                    waiting = 0; // a tile merges once in a move
                } else {
                    slid[row][write++] = tile;
                    waiting = tile;
                }
            }
        }
        return slid;
    }

    /** Returns a new board, turned a quarter anticlockwise. */
    static int[][] turned(int[][] board) {
        int n = board.length;
        int[][] turned = new int[n][n];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                turned[n - 1 - column][row] = board[row][column];
            }
        }
        return turned;
    }

    static int largest(int[][] board) {
        int largest = 0;
        for (int[] row : board) {
            for (int tile : row) largest = Math.max(largest, tile);
        }
        return largest;
    }
}
