// 20061: two char[7][6] boards padded with '#' walls on the sides and floor, ' ' empty and 'o' a tile; blue is turned clockwise.
import java.io.*;
import java.util.Arrays;

public class WalledChars {
    static final char WALL = '#', AIR = ' ', TILE = 'o';
    static final int[] DR = {0, 0, 0, 1};
    static final int[] DC = {0, 0, 1, 0};

    static char[] blankRow() {
        char[] row = new char[6];
        Arrays.fill(row, AIR);
        row[0] = WALL;
        row[5] = WALL;
        return row;
    }

    static char[][] newWell() {
        char[][] well = new char[7][];
        for (int i = 0; i < 7; i++) {
            well[i] = blankRow();
        }
        Arrays.fill(well[6], WALL);
        return well;
    }

    static boolean fits(char[][] well, int type, int r, int c) {
        return well[r][c] == AIR && well[r + DR[type]][c + DC[type]] == AIR;
    }

    static void dropBlock(char[][] well, int type, int c) {
        int r = 0;
        while (fits(well, type, r + 1, c)) {
            r++;
        }
        well[r][c] = TILE;
        well[r + DR[type]][c + DC[type]] = TILE;
    }

    static int tilesIn(char[] row) {
        int cnt = 0;
        for (int c = 1; c <= 4; c++) {
            if (row[c] == TILE) cnt++;
        }
        return cnt;
    }

    static int wipeLines(char[][] well) {
        int lines = 0;
        for (int r = 2; r <= 5; r++) {
            if (tilesIn(well[r]) == 4) {
                well[r] = blankRow();
                lines++;
            }
        }
        return lines;
    }

    static void pack(char[][] well) {
        int write = 5;
        for (int read = 5; read >= 0; read--) {
            if (tilesIn(well[read]) > 0) {
                char[] keep = well[read];
                well[read] = blankRow();
                well[write--] = keep;
            }
        }
    }

    static void paleZone(char[][] well) {
        int k = 0;
        for (int r = 0; r < 2; r++) {
            if (tilesIn(well[r]) != 0) k++;
        }
        for (int r = 5; r >= 2; r--) {
            well[r] = well[r - k];
        }
        well[0] = blankRow();
        well[1] = blankRow();
    }

    static int next(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        char[][][] wells = {newWell(), newWell()};
        int n = next(in);
        int score = 0;
        for (int q = 0; q < n; q++) {
            int t = next(in);
            int x = next(in);
            int y = next(in);
            dropBlock(wells[0], t, y + 1);
            if (t == 1) {
                dropBlock(wells[1], 1, 4 - x);
            } else if (t == 2) {
                dropBlock(wells[1], 3, 4 - x);
            } else {
                dropBlock(wells[1], 2, 3 - x);
            }
            for (char[][] well : wells) {
                score += wipeLines(well);
                pack(well);
                paleZone(well);
            }
        }
        int left = 0;
        for (char[][] well : wells) {
            for (int r = 2; r < 6; r++) {
                left += tilesIn(well[r]);
            }
        }
        System.out.println(score + "\n" + left);
    }
}
