import java.util.*;
public class Main {
    static char[][] field = new char[12][];
    static int[] dr = {-1, 1, 0, 0};
    static int[] dc = {0, 0, -1, 1};
    static void dfs(int r, int c, boolean[][] seen, List<int[]> group) {
        seen[r][c] = true;
        group.add(new int[] {r, c});
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d];
            int nc = c + dc[d];
            if (nr < 0 || nr >= 12 || nc < 0 || nc >= 6)
                continue;
            if (!seen[nr][nc] && field[nr][nc] == field[r][c])
                dfs(nr, nc, seen, group);
        }
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 12; i++)
            field[i] = in.next().toCharArray();
        int chain = 0;
        while (true) {
            boolean[][] seen = new boolean[12][6];
            boolean popped = false;
            for (int i = 0; i < 12; i++)
                for (int j = 0; j < 6; j++) {
                    if (field[i][j] == '.' || seen[i][j])
                        continue;
                    List<int[]> group = new ArrayList<>();
                    dfs(i, j, seen, group);
                    if (group.size() >= 4) {
                        popped = true;
                        for (int[] p : group)
                            field[p[0]][p[1]] = '.';
                    }
                }
            if (!popped)
                break;
            chain++;
            for (int c = 0; c < 6; c++) {
                Deque<Character> kept = new ArrayDeque<>();
                for (int r = 11; r >= 0; r--) {
                    if (field[r][c] != '.')
                        kept.addLast(field[r][c]);
                    field[r][c] = '.';
                }
                int bottom = 11;
                while (!kept.isEmpty())
                    field[bottom--][c] = kept.pollFirst();
            }
        }
        System.out.println(chain);
    }
}
