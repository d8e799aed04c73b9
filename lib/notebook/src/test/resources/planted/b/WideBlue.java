// 20061: static int green[6][4] and blue[4][6] as in the picture, holding block numbers (0 empty), with separate code for each.
import java.util.Scanner;

public class WideBlue {
    static int[][] green = new int[6][4];
    static int[][] blue = new int[4][6];
    static int point = 0;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        for (int id = 1; id <= n; id++) {
            int t = in.nextInt();
            int x = in.nextInt();
            int y = in.nextInt();
            putGreen(id, t, y);
            checkGreen();
            specialGreen();
            putBlue(id, t, x);
            checkBlue();
            specialBlue();
        }
        printAnswer();
    }

    static void putGreen(int id, int t, int y) {
        int stop = 5;
        for (int i = 2; i < 6; i++) {
            if (green[i][y] != 0 || (t == 2 && green[i][y + 1] != 0)) {
                stop = i - 1;
                break;
            }
        }
        green[stop][y] = id;
        if (t == 2) green[stop][y + 1] = id;
        if (t == 3) green[stop - 1][y] = id;
    }

    static void putBlue(int id, int t, int x) {
        int stop = 5;
        for (int j = 2; j < 6; j++) {
            if (blue[x][j] != 0 || (t == 3 && blue[x + 1][j] != 0)) {
                stop = j - 1;
                break;
            }
        }
        blue[x][stop] = id;
        if (t == 2) blue[x][stop - 1] = id;
        if (t == 3) blue[x + 1][stop] = id;
    }

    static void checkGreen() {
        for (int i = 2; i < 6; i++) {
            boolean full = true;
            for (int j = 0; j < 4; j++) {
                if (green[i][j] == 0) full = false;
            }
            if (full) {
                point++;
                deleteRow(i);
            }
        }
    }

    static void checkBlue() {
        for (int j = 2; j < 6; j++) {
            int cnt = 0;
            for (int i = 0; i < 4; i++) {
                if (blue[i][j] > 0) cnt++;
            }
            if (cnt == 4) {
                point++;
                deleteCol(j);
            }
        }
    }

    static void deleteRow(int row) {
        for (int j = 0; j < 4; j++) {
            for (int i = row; i > 0; i--) {
                green[i][j] = green[i - 1][j];
            }
            green[0][j] = 0;
        }
    }

    static void deleteCol(int col) {
        for (int i = 0; i < 4; i++) {
            for (int j = col; j > 0; j--) {
                blue[i][j] = blue[i][j - 1];
            }
            blue[i][0] = 0;
        }
    }

    static void specialGreen() {
        int rows = 0;
        for (int i = 0; i < 2; i++) {
            for (int j = 0; j < 4; j++) {
                if (green[i][j] != 0) {
                    rows++;
                    break;
                }
            }
        }
        while (rows-- > 0) {
            deleteRow(5);
        }
    }

    static void specialBlue() {
        int cols = 0;
        for (int j = 0; j < 2; j++) {
            for (int i = 0; i < 4; i++) {
                if (blue[i][j] != 0) {
                    cols++;
                    break;
                }
            }
        }
        while (cols-- > 0) {
            deleteCol(5);
        }
    }

    static void printAnswer() {
        int remain = 0;
        for (int a = 0; a < 6; a++) {
            for (int b = 0; b < 4; b++) {
                if (green[a][b] != 0) remain++;
                if (blue[b][a] != 0) remain++;
            }
        }
        System.out.println(point);
        System.out.println(remain);
    }
}
