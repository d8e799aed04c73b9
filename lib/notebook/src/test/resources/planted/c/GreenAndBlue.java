// 20061: two int arrays, green[6][4] with the wall at row 5 and blue[4][6] with the wall at column 5
import java.io.*;
import java.util.*;

public class GreenAndBlue {
    static int[][] green = new int[6][4];
    static int[][] blue = new int[4][6];
    static int score = 0;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        while (n-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int t = Integer.parseInt(st.nextToken());
            int x = Integer.parseInt(st.nextToken());
            int y = Integer.parseInt(st.nextToken());
            moveGreen(t, y);
            moveBlue(t, x);
            getScore();
            checkLight();
        }
        System.out.println(score);
        System.out.println(countTiles());
    }

    static void moveGreen(int t, int y) {
        int r = 1;
        while (r < 5) {
            if (green[r + 1][y] == 1) break;
            if (t == 2 && green[r + 1][y + 1] == 1) break;
            r++;
        }
        green[r][y] = 1;
        if (t == 2) green[r][y + 1] = 1;
        if (t == 3) green[r - 1][y] = 1;
    }

    static void moveBlue(int t, int x) {
        int c = 1;
        while (c < 5) {
            if (blue[x][c + 1] == 1) break;
            if (t == 3 && blue[x + 1][c + 1] == 1) break;
            c++;
        }
        blue[x][c] = 1;
        if (t == 2) blue[x][c - 1] = 1;
        if (t == 3) blue[x + 1][c] = 1;
    }

    static void getScore() {
        for (int i = 5; i >= 2; i--) {
            int sum = 0;
            for (int j = 0; j < 4; j++) sum += green[i][j];
            if (sum == 4) {
                score++;
                pushGreen(i);
                i++; // look at this row again
            }
        }
        for (int j = 5; j >= 2; j--) {
            int sum = 0;
            for (int i = 0; i < 4; i++) sum += blue[i][j];
            if (sum == 4) {
                score++;
                pushBlue(j);
                j++;
            }
        }
    }

    static void pushGreen(int row) {
        for (int i = row; i > 0; i--) {
            for (int j = 0; j < 4; j++) {
                green[i][j] = green[i - 1][j];
            }
        }
        Arrays.fill(green[0], 0);
    }

    static void pushBlue(int col) {
        for (int i = 0; i < 4; i++) {
            for (int j = col; j > 0; j--) {
                blue[i][j] = blue[i][j - 1];
            }
            blue[i][0] = 0;
        }
    }

    static void checkLight() {
        int g = 0, b = 0;
        for (int line = 0; line < 2; line++) {
            boolean inGreen = false, inBlue = false;
            for (int k = 0; k < 4; k++) {
                if (green[line][k] == 1) inGreen = true;
                if (blue[k][line] == 1) inBlue = true;
            }
            if (inGreen) g++;
            if (inBlue) b++;
        }
        for (int i = 0; i < g; i++) pushGreen(5);
        for (int i = 0; i < b; i++) pushBlue(5);
    }

    static int countTiles() {
        int cnt = 0;
        for (int i = 2; i < 6; i++) {
            for (int j = 0; j < 4; j++) {
                cnt += green[i][j] + blue[j][i];
            }
        }
        return cnt;
    }
}
