import java.util.Random;

/**
 * Prints one input of Shark Middle School (21609), given a seed and a size from 1 to 100.
 *
 * <p>Most boards are small, with enough rainbows that groups share them and tie. A wrong choice
 * between tied groups changes every later turn, and so the score.
 */
public class Generator {
    static final int RAINBOW = 0;
    static final int BLACK = -1;

    /** A game of 101 turns, found by changing one tile at a time. Random ones are shorter. */
    static final String[] LONG_GAME = {
        "12345123351234512345", "34552345123451234512",
        "5#234512342123451234", "23251234512345123451",
        "45123451234512345123", "12345123451234512345",
        "34512345125431234512", "51234512345123451234",
        "23452234512345123451", "45123451434512345123",
        "12345123451234512345", "34512345123451234512",
        "41#34512345123451234", "23451234112345123451",
        "15422451234512345123", "12345123451234512345",
        "34512345123451234512", "51234512345123451234",
        "23451234512345123451", "45123451234512445123",
    };

    static Random random;
    static int colours;

    public static void main(String[] args) {
        // Random gives the same numbers on every JDK. The factor spreads out seeds that are close.
        random = new Random(Long.parseLong(args[0]) * 0x9E3779B97F4A7C15L >>> 16);
        int[][] board = board(Integer.parseInt(args[1]));
        StringBuilder text = new StringBuilder();
        text.append(board.length).append(' ').append(colours).append('\n');
        for (int[] row : board) {
            for (int column = 0; column < row.length; column++) {
                text.append(row[column]).append(column + 1 < row.length ? ' ' : '\n');
            }
        }
        System.out.print(text);
    }

    static int[][] board(int size) {
        if (size == 100) return longGame(); // the most work
        if (size == 99) return mixed(20, 1, 0, 30); // one group of 400, the largest score
        if (size == 98) return mixed(20, 5, 5, 55); // large groups that share their rainbows
        if (size == 97) return mixed(20, 5, 10, 10);
        if (size == 8) return mixed(3, 2, 30, 70); // no coloured tile
        if (size == 7) return mixed(2, 1, 0, 100);
        if (size == 6) return mixed(2, 1, 100, 0);
        if (size == 1) return mixed(1 + random.nextInt(2), 1 + random.nextInt(2), 10, 20);
        int n = size < 70 ? 3 + size / 12 : 9 + (size - 70) * 11 / 27;
        if (n >= 4 && random.nextInt(8) == 0) return dominoes(n);
        if (n >= 5 && n <= 6 && random.nextInt(3) == 0) return tied(n);
        int kinds = random.nextInt(12) == 0 ? 1 : 2 + random.nextInt(Math.min(4, n - 1));
        return mixed(n, kinds, random.nextInt(4) * 9, random.nextInt(5) * 9);
    }

    /** Makes about so many tiles in 100 black, and so many rainbow. */
    static int[][] mixed(int n, int kinds, int blacks, int rainbows) {
        colours = kinds;
        int[][] board = new int[n][n];
        for (int[] row : board) {
            for (int column = 0; column < n; column++) {
                int roll = random.nextInt(100);
                if (roll < blacks) {
                    row[column] = BLACK;
                } else if (roll < blacks + rainbows) {
                    row[column] = RAINBOW;
                } else {
                    row[column] = 1 + random.nextInt(kinds);
                }
            }
        }
        return board;
    }

    static int[][] longGame() {
        colours = 5;
        int shift = random.nextInt(colours);
        int[][] board = new int[20][20];
        for (int cell = 0; cell < 400; cell++) {
            char tile = LONG_GAME[cell / 20].charAt(cell % 20);
            board[cell / 20][cell % 20] = tile == '#' ? BLACK : 1 + (tile + shift) % colours;
        }
        return board;
    }

    /**
     * Lets colours 1 and 2 cross over a column of rainbows. Their groups tie down to the anchor's
     * column, and the one whose anchor is on the right also reaches furthest to the left.
     */
    static int[][] tied(int n) {
        int[][] board = mixed(n, 3, 15, 0);
        colours = 5;
        for (int[] row : board) {
            for (int column = 0; column < n; column++) {
                if (row[column] > 0) row[column] += 2;
            }
        }
        int top = random.nextInt(n - 1);
        int left = random.nextInt(n - 4);
        System.arraycopy(new int[] {1, RAINBOW, 2}, 0, board[top], left + 1, 3);
        System.arraycopy(new int[] {2, 2, RAINBOW, 1, 1}, 0, board[top + 1], left, 5);
        if (top > 0) board[top - 1][left + 2] = BLACK; // keeps other colours from the rainbows
        if (top + 2 < n) board[top + 2][left + 2] = BLACK;
        return board;
    }

    /** Lays pairs that differ from their neighbours: at the start, every group ties. */
    static int[][] dominoes(int n) {
        colours = 5;
        int[][] board = new int[n][n];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column += 2) {
                int colour = 1 + random.nextInt(colours);
                while ((row > 0 && board[row - 1][column] == colour)
                        || (column > 0 && board[row][column - 1] == colour)) {
                    colour = 1 + random.nextInt(colours);
                }
                board[row][column] = colour;
                if (column + 1 < n) board[row][column + 1] = colour;
            }
        }
        return board;
    }
}
