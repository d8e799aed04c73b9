import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;

/** Shark Middle School (21609): remove the best group, fall, turn, fall, until none is left. */
public class Main {
    static final int RAINBOW = 0;
    static final int BLACK = -1;
    static final int EMPTY = -2;
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static boolean showSteps;

    static class Group {
        final List<int[]> cells = new ArrayList<>();
        int rainbows;
        int anchorRow;
        int anchorColumn;

        int size() {
            return cells.size();
        }

        boolean beats(Group other) {
            if (size() != other.size()) return size() > other.size();
            if (rainbows != other.rainbows) return rainbows > other.rainbows;
            if (anchorRow != other.anchorRow) return anchorRow > other.anchorRow;
            return anchorColumn > other.anchorColumn;
        }
    }

    public static void main(String[] args) throws IOException {
        showSteps = args.length > 0;
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = numbers(in, 2, "[1-9]|1[0-9]|20")[0]; // M is not needed
        int[][] board = new int[n][];
        for (int row = 0; row < n; row++) board[row] = numbers(in, n, "-1|[0-5]");
        String more = in.readLine();
        if (more != null && !more.isBlank()) refuse(more);

        if (showSteps) System.err.println("EMPTY -2\nRAINBOW 0");
        show(0, "The start", board);
        int score = 0;
        int turns = 0;
        while (true) {
            Group group = bestGroup(board);
            if (group == null) break;
            turns++;
            for (int[] cell : group.cells) board[cell[0]][cell[1]] = EMPTY;
            score += group.size() * group.size();
            show(turns, "A group of " + group.size() + " goes, and the score is " + score, board);
            fall(board);
            show(turns, "The tiles fall", board);
            board = turned(board);
            show(turns, "The board turns anticlockwise", board);
            fall(board);
            show(turns, "The tiles fall again", board);
        }
        System.out.println(score);
    }

    /** Returns the group to remove, or null. In reading order, each group is met at its anchor. */
    static Group bestGroup(int[][] board) {
        int n = board.length;
        boolean[][] seen = new boolean[n][n];
        Group best = null;
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                boolean coloured = board[row][column] > 0;
                if (!coloured || seen[row][column]) continue;
                Group group = groupAt(board, row, column, seen);
                if (group.size() >= 2 && (best == null || group.beats(best))) best = group;
            }
        }
        return best;
    }

    /** A flood fill. The list is also the queue: cells from `next` on have yet to be visited. */
    static Group groupAt(int[][] board, int row, int column, boolean[][] seen) {
        int n = board.length;
        int colour = board[row][column];
        Group group = new Group();
        group.anchorRow = row;
        group.anchorColumn = column;
        group.cells.add(new int[] {row, column});
        seen[row][column] = true;
        for (int next = 0; next < group.size(); next++) {
            int[] cell = group.cells.get(next);
            for (int d = 0; d < 4; d++) {
                int r = cell[0] + DR[d];
                int c = cell[1] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) continue;
                if (board[r][c] != colour && board[r][c] != RAINBOW) continue;
                seen[r][c] = true;
                group.cells.add(new int[] {r, c});
            }
        }
        for (int[] cell : group.cells) {
            if (board[cell[0]][cell[1]] == RAINBOW) {
                group.rainbows++;
                seen[cell[0]][cell[1]] = false; // another colour may use it too
            }
        }
        return group;
    }

    /** `write` is the lowest cell that a falling tile can reach. A black tile is a new floor. */
    static void fall(int[][] board) {
        int n = board.length;
        for (int column = 0; column < n; column++) {
            int write = n - 1;
            for (int read = n - 1; read >= 0; read--) {
                int tile = board[read][column];
                if (tile == BLACK) {
                    write = read - 1;
                } else if (tile != EMPTY) {
                    board[read][column] = EMPTY;
                    board[write--][column] = tile;
                }
            }
        }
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
