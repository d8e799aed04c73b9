import java.util.Arrays;
import java.util.Random;

/**
 * Prints one input of Puyo Puyo (11559), given a seed and a size from 1 to 100.
 *
 * <p>The size sets the number of tiles. Random heaps seldom last more than a few rounds, so half of
 * the boards are chains that are built backward, from the last round to the first.
 */
public class Generator {
    static final int ROWS = 12;
    static final int COLUMNS = 6;
    static final char EMPTY = '.';

    /** 18 rounds of four tiles use all 72 cells, so no chain is longer. The digits are colours. */
    static final String LONGEST_CHAIN =
            "434430340123303133303002112023312324420213331413443332434231334414121244";

    static Random random;
    static char[] colours;

    public static void main(String[] args) {
        // Random gives the same numbers on every JDK. The factor spreads out seeds that are close.
        random = new Random(Long.parseLong(args[0]) * 0x9E3779B97F4A7C15L >>> 16);
        colours = "RGBPY".toCharArray();
        for (int i = colours.length - 1; i > 0; i--) {
            int other = random.nextInt(i + 1);
            char colour = colours[i];
            colours[i] = colours[other];
            colours[other] = colour;
        }
        char[] board = board(Integer.parseInt(args[1]));
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < ROWS; row++) {
            text.append(board, row * COLUMNS, COLUMNS).append('\n');
        }
        System.out.print(text);
    }

    /** A board is its 72 cells in reading order. */
    static char[] board(int size) {
        if (size == 100) return longestChain();
        if (size == 99) return heap(72, COLUMNS, 1);
        if (size == 1 && random.nextInt(4) == 0) return heap(0, COLUMNS, 1);
        int tiles = Math.min(72, 4 + size + random.nextInt(3));
        int narrowest = (tiles + ROWS - 1) / ROWS;
        switch (random.nextInt(6)) {
            case 0: // towers, which reach the top row with few tiles
                return heap(tiles, narrowest, 2 + random.nextInt(2));
            case 1:
            case 2:
                int width = narrowest + random.nextInt(COLUMNS - narrowest + 1);
                return heap(tiles, width, 2 + random.nextInt(size < 10 ? 1 : 4));
            case 3: // a chain among tiles that are left over
                return chain(heap(tiles / 3, COLUMNS, 5), tiles - tiles / 3);
            default:
                return chain(heap(0, COLUMNS, 1), tiles);
        }
    }

    /** Drops random tiles into columns that are side by side, or on both edges of the board. */
    static char[] heap(int tiles, int width, int kinds) {
        char[] board = new char[ROWS * COLUMNS];
        Arrays.fill(board, EMPTY);
        int left = random.nextInt(COLUMNS);
        while (tiles > 0) {
            int column = (left + random.nextInt(width)) % COLUMNS;
            if (board[column] != EMPTY) continue;
            board[column] = colours[random.nextInt(kinds)];
            fall(board);
            tiles--;
        }
        return board;
    }

    /** Pushes in one group after another, each such that popping it gives the board before. */
    static char[] chain(char[] board, int tiles) {
        for (int tries = 0; tries < 3000 && tiles >= 4; tries++) {
            int count = tiles > 4 && random.nextInt(8) == 0 ? 5 : 4;
            char[] earlier = withGroup(board, count);
            if (earlier != null && Arrays.equals(afterRound(earlier), board)) {
                board = earlier;
                tiles -= count;
            }
        }
        return board;
    }

    /** Inserts a random shape, lifting the tiles above it. Returns null if it does not fit. */
    static char[] withGroup(char[] board, int count) {
        boolean[] shape = new boolean[board.length];
        int[] cells = new int[count];
        cells[0] = random.nextInt(board.length);
        shape[cells[0]] = true;
        for (int made = 1; made < count; ) {
            int cell = neighbour(cells[random.nextInt(made)], random.nextInt(4));
            if (cell < 0 || shape[cell]) continue;
            shape[cell] = true;
            cells[made++] = cell;
        }
        char colour = colours[random.nextInt(colours.length)];
        char[] result = board.clone();
        for (int cell = board.length - 1; cell >= 0; cell--) {
            if (!shape[cell]) continue;
            boolean floats = cell + COLUMNS < board.length && result[cell + COLUMNS] == EMPTY;
            if (floats || result[cell % COLUMNS] != EMPTY) return null;
            for (int above = cell % COLUMNS; above < cell; above += COLUMNS) {
                result[above] = result[above + COLUMNS];
            }
            result[cell] = colour;
        }
        return result;
    }

    static char[] longestChain() {
        char[] board = new char[ROWS * COLUMNS];
        boolean mirrored = random.nextBoolean();
        for (int cell = 0; cell < board.length; cell++) {
            int from = mirrored ? cell + COLUMNS - 1 - 2 * (cell % COLUMNS) : cell;
            board[cell] = colours[LONGEST_CHAIN.charAt(from) - '0'];
        }
        return board;
    }

    static char[] afterRound(char[] board) {
        char[] after = board.clone();
        boolean[] seen = new boolean[board.length];
        int[] group = new int[board.length];
        for (int start = 0; start < board.length; start++) {
            if (seen[start] || board[start] == EMPTY) continue;
            seen[start] = true;
            group[0] = start;
            int count = 1;
            for (int next = 0; next < count; next++) {
                for (int direction = 0; direction < 4; direction++) {
                    int cell = neighbour(group[next], direction);
                    if (cell < 0 || seen[cell] || board[cell] != board[start]) continue;
                    seen[cell] = true;
                    group[count++] = cell;
                }
            }
            if (count < 4) continue;
            for (int i = 0; i < count; i++) after[group[i]] = EMPTY;
        }
        fall(after);
        return after;
    }

    static void fall(char[] board) {
        for (int floor = board.length - COLUMNS; floor < board.length; floor++) {
            int write = floor;
            for (int read = floor; read >= 0; read -= COLUMNS) {
                char tile = board[read];
                if (tile == EMPTY) continue;
                board[read] = EMPTY;
                board[write] = tile;
                write -= COLUMNS;
            }
        }
    }

    /** Returns the cell above, below, to the left or to the right, or -1 if there is none. */
    static int neighbour(int cell, int direction) {
        if (direction == 0) return cell >= COLUMNS ? cell - COLUMNS : -1;
        if (direction == 1) return cell < (ROWS - 1) * COLUMNS ? cell + COLUMNS : -1;
        if (direction == 2) return cell % COLUMNS > 0 ? cell - 1 : -1;
        return cell % COLUMNS < COLUMNS - 1 ? cell + 1 : -1;
    }
}
