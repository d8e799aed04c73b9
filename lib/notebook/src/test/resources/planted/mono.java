import java.util.*;
public class Main {
    static int score = 0;
    static void play(int[][] a, int col, int h, int w) {
        int r = 1;
        while (r < 5 && a[r + 1][col] == 0 && a[r + 1][col + w - 1] == 0)
            r++;
        a[r][col] = 1;
        a[r - h + 1][col + w - 1] = 1;
        for (int i = 2; i < 6; i++) {
            if (count(a[i]) == 4) {
                score++;
                pull(a, i);
            }
        }
        while (count(a[1]) > 0)
            pull(a, 5);
    }
    static void pull(int[][] a, int from) {
        for (int k = from; k > 0; k--)
            a[k] = a[k - 1];
        a[0] = new int[4];
    }
    static int count(int[] line) {
        int sum = 0;
        for (int v : line)
            sum += v;
        return sum;
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int[][] green = new int[6][4];
        int[][] blue = new int[6][4];
        int n = sc.nextInt();
        while (n-- > 0) {
            int t = sc.nextInt();
            int x = sc.nextInt();
            int y = sc.nextInt();
            int h = t == 3 ? 2 : 1;
            int w = t == 2 ? 2 : 1;
            play(green, y, h, w);
            play(blue, x, w, h);
        }
        int tiles = 0;
        for (int i = 2; i <= 5; i++)
            tiles += count(green[i]) + count(blue[i]);
        System.out.println(score);
        System.out.println(tiles);
    }
}
