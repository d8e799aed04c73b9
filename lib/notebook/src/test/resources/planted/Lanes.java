import java.io.*;
import java.util.*;

public class Main {
    static int[][][] wells = new int[2][6][4];
    static int points = 0;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        while (n-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int t = Integer.parseInt(st.nextToken());
            int x = Integer.parseInt(st.nextToken());
            int y = Integer.parseInt(st.nextToken());
            int w = t == 2 ? 2 : 1, h = t == 3 ? 2 : 1;
            drop(wells[0], y, w, h);
            drop(wells[1], x, h, w);
        }
        int left = 0;
        for (int[][] well : wells)
            for (int[] row : well) left += filled(row);
        System.out.println(points + "\n" + left);
    }

    static void drop(int[][] well, int lane, int wide, int tall) {
        int floor = 6;
        for (int c = lane; c < lane + wide; c++) {
            for (int r = 0; r < floor; r++) {
                if (well[r][c] != 0) floor = r;
            }
        }
        for (int r = floor - tall; r < floor; r++)
            for (int c = lane; c < lane + wide; c++) well[r][c] = 1;
        int row = 5;
        while (row >= 2) {
            if (filled(well[row]) == 4) {
                points++;
                collapse(well, row);
            } else {
                row--;
            }
        }
        int over = 0;
        for (int r = 0; r < 2; r++) if (filled(well[r]) > 0) over++;
        for (int k = 0; k < over; k++) collapse(well, 5);
    }

    static void collapse(int[][] well, int row) {
        for (int r = row; r >= 1; r--) System.arraycopy(well[r - 1], 0, well[r], 0, 4);
        Arrays.fill(well[0], 0);
    }

    static int filled(int[] row) {
        int sum = 0;
        for (int v : row) sum += v;
        return sum;
    }
}
