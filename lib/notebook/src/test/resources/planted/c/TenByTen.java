// 20061: one boolean map[10][10]; red is the top left corner, green is rows 4-9, blue is columns 4-9
import java.util.Scanner;

public class TenByTen {
    static final int GREEN = 0, BLUE = 1;
    static int[] dx = {1, 0};
    static int[] dy = {0, 1};
    static boolean[][] map = new boolean[10][10];
    static int point;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int N = sc.nextInt();
        for (int i = 0; i < N; i++) {
            int t = sc.nextInt();
            int x = sc.nextInt();
            int y = sc.nextInt();
            for (int d = GREEN; d <= BLUE; d++) {
                slide(t, x, y, d);
                bomb(d);
                special(d);
            }
        }
        int remain = 0;
        for (int line = 6; line < 10; line++) {
            remain += count(line, GREEN) + count(line, BLUE);
        }
        System.out.println(point + "\n" + remain);
    }

    static boolean canGo(int x, int y) {
        return x < 10 && y < 10 && !map[x][y];
    }

    static void slide(int t, int x, int y, int d) {
        int x2 = x, y2 = y;
        if (t == 2) y2++;
        else if (t == 3) x2++;
        while (canGo(x + dx[d], y + dy[d]) && canGo(x2 + dx[d], y2 + dy[d])) {
            x += dx[d];
            y += dy[d];
            x2 += dx[d];
            y2 += dy[d];
        }
        map[x][y] = true;
        map[x2][y2] = true;
    }

    static int count(int line, int d) {
        int cnt = 0;
        for (int k = 0; k < 4; k++) {
            if (d == GREEN ? map[line][k] : map[k][line]) cnt++;
        }
        return cnt;
    }

    static void bomb(int d) {
        for (int line = 6; line <= 9; line++) {
            if (count(line, d) == 4) {
                point++;
                pull(line, 1, d);
            }
        }
    }

    static void special(int d) {
        int size = 0;
        if (count(4, d) > 0) size++;
        if (count(5, d) > 0) size++;
        if (size > 0) pull(9, size, d);
    }

    // red is always empty, so copying from it clears the light zone
    static void pull(int from, int size, int d) {
        for (int line = from; line >= 4; line--) {
            for (int k = 0; k < 4; k++) {
                if (d == GREEN) map[line][k] = map[line - size][k];
                else map[k][line] = map[k][line - size];
            }
        }
    }
}
