// 20061: one static 10x10 int map; green is rows 4-9, blue is columns 4-9, each with code of its own.
import java.io.*;
import java.util.*;

public class TenByTen {
    static int[][] map = new int[10][10];
    static int score;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        for (int i = 0; i < n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int t = Integer.parseInt(st.nextToken());
            int x = Integer.parseInt(st.nextToken());
            int y = Integer.parseInt(st.nextToken());
            int x2 = t == 3 ? x + 1 : x;
            int y2 = t == 2 ? y + 1 : y;
            moveDown(x, y, x2, y2);
            moveRight(x, y, x2, y2);
            scoreGreen();
            scoreBlue();
            lightGreen();
            lightBlue();
        }
        System.out.println(score);
        System.out.println(countTiles());
    }

    static void moveDown(int x1, int y1, int x2, int y2) {
        while (x2 < 9 && map[x1 + 1][y1] == 0 && map[x2 + 1][y2] == 0) {
            x1++;
            x2++;
        }
        map[x1][y1] = 1;
        map[x2][y2] = 1;
    }

    static void moveRight(int x1, int y1, int x2, int y2) {
        while (y2 < 9 && map[x1][y1 + 1] == 0 && map[x2][y2 + 1] == 0) {
            y1++;
            y2++;
        }
        map[x1][y1] = 1;
        map[x2][y2] = 1;
    }

    static void scoreGreen() {
        for (int r = 9; r >= 6; r--) {
            int sum = 0;
            for (int c = 0; c < 4; c++) {
                sum += map[r][c];
            }
            if (sum == 4) {
                score++;
                pullRows(r);
                r++;
            }
        }
    }

    static void scoreBlue() {
        for (int c = 9; c >= 6; c--) {
            int sum = 0;
            for (int r = 0; r < 4; r++) {
                sum += map[r][c];
            }
            if (sum == 4) {
                score++;
                pullColumns(c);
                c++;
            }
        }
    }

    static void pullRows(int from) {
        for (int r = from; r >= 4; r--) {
            for (int c = 0; c < 4; c++) {
                map[r][c] = map[r - 1][c];
            }
        }
    }

    static void pullColumns(int from) {
        for (int c = from; c >= 4; c--) {
            for (int r = 0; r < 4; r++) {
                map[r][c] = map[r][c - 1];
            }
        }
    }

    static void lightGreen() {
        while (map[5][0] + map[5][1] + map[5][2] + map[5][3] > 0) {
            pullRows(9);
        }
    }

    static void lightBlue() {
        while (map[0][5] + map[1][5] + map[2][5] + map[3][5] > 0) {
            pullColumns(9);
        }
    }

    static int countTiles() {
        int total = 0;
        for (int i = 6; i < 10; i++) {
            for (int j = 0; j < 4; j++) {
                total += map[i][j] + map[j][i];
            }
        }
        return total;
    }
}
