// 20061: a Board class with a boolean[6][4] field, upside down (row 0 is the wall); blue is a second, transposed Board.
import java.util.Scanner;

public class BoardObjects {
    static class Board {
        private final boolean[][] cell = new boolean[6][4];
        int points = 0;

        int height(int col) {
            for (int level = 5; level >= 0; level--) {
                if (cell[level][col]) {
                    return level + 1;
                }
            }
            return 0;
        }

        void put(int col, int wide, int tall) {
            int base = 0;
            for (int k = 0; k < wide; k++) {
                base = Math.max(base, height(col + k));
            }
            for (int a = 0; a < tall; a++) {
                for (int b = 0; b < wide; b++) {
                    cell[base + a][col + b] = true;
                }
            }
        }

        int filled(int level) {
            int n = 0;
            for (boolean b : cell[level]) {
                if (b) n++;
            }
            return n;
        }

        void erase(int level) {
            for (int i = level; i < 5; i++) {
                cell[i] = cell[i + 1].clone();
            }
            cell[5] = new boolean[4];
        }

        void clearFull() {
            for (int level = 3; level >= 0; level--) {
                if (filled(level) == 4) {
                    erase(level);
                    points++;
                }
            }
        }

        void overflow() {
            int over = 0;
            if (filled(4) > 0) over++;
            if (filled(5) > 0) over++;
            for (int i = 0; i < over; i++) {
                erase(0);
            }
        }

        void play(int col, int wide, int tall) {
            put(col, wide, tall);
            clearFull();
            overflow();
        }

        int tiles() {
            int sum = 0;
            for (int level = 0; level < 4; level++) {
                sum += filled(level);
            }
            return sum;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Board green = new Board();
        Board blue = new Board();
        int n = sc.nextInt();
        while (n-- > 0) {
            int t = sc.nextInt();
            int x = sc.nextInt();
            int y = sc.nextInt();
            int w = t == 2 ? 2 : 1;
            int h = t == 3 ? 2 : 1;
            green.play(y, w, h);
            blue.play(x, h, w);
        }
        System.out.println(green.points + blue.points);
        System.out.println(green.tiles() + blue.tiles());
    }
}
