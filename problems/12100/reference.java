import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** 2048 (12100): try every sequence of five moves, and print the largest tile that comes up. */
public class Main {
    static final String[] WALLS = {"left", "up", "right", "down"};
    static boolean showSteps;

    public static void main(String[] args) throws IOException {
        showSteps = args.length > 0;
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = numbers(in, 1, "[1-9]|1[0-9]|20")[0];
        int[][] board = new int[n][];
        for (int row = 0; row < n; row++) board[row] = numbers(in, n, "0|2|4|8|16|32|64|128|256|512|1024");
        String more = in.readLine();
        if (more != null && !more.isBlank()) refuse(more);

        System.out.println(best(board, 5));
        if (showSteps) showABestLine(board);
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

    /** Shows one of the shortest sequences of moves that make the largest tile. */
    static void showABestLine(int[][] board) {
        System.err.println("EMPTY 0\nEXAMPLE");
        int goal = best(board, 5);
        int moves = 0;
        while (best(board, moves) < goal) moves++;
        show(0, moves == 0 ? "The start. Five moves make no larger tile" : "The start", board);
        for (int move = 1; move <= moves; move++) {
            int wall = 0;
            while (best(slid(board, wall), moves - move) < goal) wall++;
            board = slid(board, wall);
            show(move, "Move " + WALLS[wall] + (move == moves ? ", which makes " + goal : ""), board);
        }
    }

    /** Returns the board after one move, the same way up. */
    static int[][] slid(int[][] board, int wall) {
        for (int i = 0; i < 4; i++) board = turned(i == wall ? slidLeft(board) : board);
        return board;
    }

    /** For the checker's pictures: with the argument --steps, each board goes to standard error. */
    static void show(int turn, String caption, int[][] board) {
        if (!showSteps) return;
        StringBuilder text = new StringBuilder("STEP " + turn + " " + caption + "\n");
        for (int[] row : board) {
            for (int tile : row) text.append(tile).append(' ');
            text.append('\n');
        }
        System.err.print(text);
    }

    /** Reads one line of so many numbers, each of which must match a pattern. */
    static int[] numbers(BufferedReader in, int count, String legal) throws IOException {
        String line = in.readLine();
        String[] words = String.valueOf(line).trim().split("\\s+");
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) {
            if (words.length != count || !words[i].matches(legal)) refuse(line);
            numbers[i] = Integer.parseInt(words[i]);
        }
        return numbers;
    }

    static void refuse(String line) {
        System.err.println(line == null ? "The input ends too soon." : "This line does not belong here: " + line);
        System.exit(1);
    }
}
