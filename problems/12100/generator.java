import java.util.Random;

/**
 * Prints one input of 2048 (12100), given a seed and a size from 1 to 100.
 *
 * <p>On a random board many sequences of moves reach the best tile, so a program with one faulty
 * direction still finds it. Most boards here are therefore the hardest of several: the one on which
 * the fewest sequences succeed. Large boards are few, since each takes a second in Python.
 */
public class Generator {
    static Random random;
    static int bestTile;
    static int waysToBest;

    public static void main(String[] args) {
        // Random gives the same numbers on every JDK. The factor spreads out seeds that are close.
        random = new Random(Long.parseLong(args[0]) * 0x9E3779B97F4A7C15L >>> 16);
        int[][] board = board(Integer.parseInt(args[1]));
        StringBuilder text = new StringBuilder().append(board.length).append('\n');
        for (int[] row : board) {
            for (int column = 0; column < row.length; column++) {
                text.append(row[column]).append(column + 1 < row.length ? ' ' : '\n');
            }
        }
        System.out.print(text);
    }

    static int[][] board(int size) {
        if (size == 100) return scattered(20, 100, 1, 10); // the most work
        if (size == 99) return scattered(20, 90, 10, 10); // the largest answer, 32,768
        if (size >= 97) return spread(hardest(4), 20);
        if (size >= 94) return spread(hardest(4), 11 + random.nextInt(9));
        if (size >= 85) return any(7 + random.nextInt(4));
        if (size == 1) return any(1 + random.nextInt(2));
        if (size <= 3) return any(2 + random.nextInt(2));
        int n = size < 20 ? 3 : size < 60 ? 4 : 5;
        return random.nextInt(5) == 0 ? any(n + size / 60) : hardest(n);
    }

    /** The values are close together, so that tiles merge, and the merged ones merge again. */
    static int[][] any(int n) {
        int range = 1 + random.nextInt(4);
        int lowest = random.nextBoolean() ? 1 : 1 + random.nextInt(10 - range);
        int percent = Math.min(100, 40 + random.nextInt(80));
        return scattered(n, percent, n == 1 ? lowest + range - 1 : lowest, lowest + range);
    }

    /** Fills about so many cells in 100, and at least one, with powers of two. */
    static int[][] scattered(int n, int percent, int lowestPower, int highestPower) {
        int[][] board = new int[n][n];
        int sure = random.nextInt(n * n);
        for (int cell = 0; cell < n * n; cell++) {
            if (cell != sure && random.nextInt(100) >= percent) continue;
            int power = lowestPower + random.nextInt(highestPower - lowestPower + 1);
            board[cell / n][cell % n] = 1 << power;
        }
        return board;
    }

    static int[][] hardest(int n) {
        int[][] hardest = null;
        int fewest = Integer.MAX_VALUE;
        for (int tries = 0; tries < 12 && fewest > 2; tries++) {
            int[][] board = any(n);
            int[] cells = new int[n * n];
            for (int cell = 0; cell < n * n; cell++) cells[cell] = board[cell / n][cell % n];
            bestTile = 0;
            search(cells, n, 5);
            if (waysToBest < fewest) {
                fewest = waysToBest;
                hardest = board;
            }
        }
        return hardest;
    }

    /** Puts empty lines between a board's rows and columns. Its edges stay at the edges. */
    static int[][] spread(int[][] small, int n) {
        int[][] board = new int[n][n];
        int last = small.length - 1;
        for (int row = 0; row <= last; row++) {
            for (int column = 0; column <= last; column++) {
                board[row * (n - 1) / last][column * (n - 1) / last] = small[row][column];
            }
        }
        return board;
    }

    /** Finds bestTile and waysToBest, for a board given as its cells in reading order. */
    static void search(int[] cells, int n, int moves) {
        if (moves > 0) {
            search(slid(cells, n, 0, n, 1), n, moves - 1);
            search(slid(cells, n, n - 1, n, -1), n, moves - 1);
            search(slid(cells, n, 0, 1, n), n, moves - 1);
            search(slid(cells, n, n * n - n, 1, -n), n, moves - 1);
            return;
        }
        int largest = 0;
        for (int tile : cells) largest = Math.max(largest, tile);
        if (largest > bestTile) {
            bestTile = largest;
            waysToBest = 0;
        }
        if (largest == bestTile) waysToBest++;
    }

    /** Slides toward the wall that starts at `corner`. The steps go along it and away from it. */
    static int[] slid(int[] cells, int n, int corner, int along, int away) {
        int[] slid = new int[cells.length];
        for (int line = 0; line < n; line++) {
            int start = corner + line * along;
            int write = start;
            for (int i = 0; i < n; i++) {
                int tile = cells[start + i * away];
                if (tile == 0) continue;
                if (slid[write] != 0 && slid[write] != tile) write += away;
                slid[write] += tile;
                if (slid[write] != tile) write += away;
            }
        }
        return slid;
    }
}
