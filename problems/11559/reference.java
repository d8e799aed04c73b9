import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;

/** Puyo Puyo (11559): pop every group of four or more, let the tiles fall, and count the rounds. */
public class Main {
    static final int ROWS = 12;
    static final int COLUMNS = 6;
    static final char EMPTY = '.';
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static boolean showSteps;

    public static void main(String[] args) throws IOException {
        showSteps = args.length > 0;
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        char[][] board = new char[ROWS][];
        for (int row = 0; row < ROWS; row++) {
            String line = in.readLine();
            if (line == null || !line.matches("[.RGBPY]{6}")) refuse(line);
            board[row] = line.toCharArray();
        }
        String more = in.readLine();
        if (more != null && !more.isBlank()) refuse(more);

        show(0, "The start", board);
        int rounds = 0;
        for (int groups = pop(board); groups > 0; groups = pop(board)) {
            rounds++;
            show(rounds, groups == 1 ? "One group pops" : groups + " groups pop together", board);
            fall(board);
            show(rounds, "The tiles fall", board);
        }
        System.out.println(rounds);
    }

    /** Removes every group of four or more, and returns how many groups that was. */
    static int pop(char[][] board) {
        boolean[][] seen = new boolean[ROWS][COLUMNS];
        int popped = 0;
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                if (board[row][column] == EMPTY || seen[row][column]) continue;
                List<int[]> group = groupAt(board, row, column, seen);
                if (group.size() >= 4) {
                    for (int[] cell : group) board[cell[0]][cell[1]] = EMPTY;
                    popped++;
                }
            }
        }
        return popped;
    }

    /** A flood fill. The list is also the queue: cells from `next` on have yet to be visited. */
    static List<int[]> groupAt(char[][] board, int row, int column, boolean[][] seen) {
        List<int[]> group = new ArrayList<>();
        group.add(new int[] {row, column});
        seen[row][column] = true;
        for (int next = 0; next < group.size(); next++) {
            int[] cell = group.get(next);
            for (int d = 0; d < 4; d++) {
                int r = cell[0] + DR[d];
                int c = cell[1] + DC[d];
                if (r < 0 || r >= ROWS || c < 0 || c >= COLUMNS) continue;
                if (seen[r][c] || board[r][c] != board[row][column]) continue;
                seen[r][c] = true;
                group.add(new int[] {r, c});
            }
        }
        return group;
    }

    /** Closes the gaps in each column. `write` is the lowest cell that is not settled yet. */
    static void fall(char[][] board) {
        for (int column = 0; column < COLUMNS; column++) {
            int write = ROWS - 1;
            for (int read = ROWS - 1; read >= 0; read--) {
                char tile = board[read][column];
                if (tile == EMPTY) continue;
                board[read][column] = EMPTY;
                board[write][column] = tile;
                write--;
            }
        }
    }

    /** For the checker's pictures: with the argument --steps, each board goes to standard error. */
    static void show(int turn, String caption, char[][] board) {
        if (!showSteps) return;
        System.err.println("STEP " + turn + " " + caption);
        for (char[] row : board) System.err.println(row);
    }

    static void refuse(String line) {
        System.err.println(line == null ? "The input ends too soon." : "This line does not belong here: " + line);
        System.exit(1);
    }
}
