import java.util.*;

public class Main {
    static char[][] field = new char[12][];
    static boolean[][] visited;
    static int[] dy = {0, 0, 1, -1}, dx = {1, -1, 0, 0};

    static void dfs(int y, int x, List<int[]> group) {
        visited[y][x] = true;
        group.add(new int[] {y, x});
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || ny >= 12 || nx < 0 || nx >= 6) continue;
            if (!visited[ny][nx] && field[ny][nx] == field[y][x]) dfs(ny, nx, group);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 12; i++) field[i] = sc.next().toCharArray();
        int chain = 0;
        while (true) {
            visited = new boolean[12][6];
            boolean popped = false;
            for (int y = 0; y < 12; y++) {
                for (int x = 0; x < 6; x++) {
                    if (field[y][x] == '.' || visited[y][x]) continue;
                    List<int[]> group = new ArrayList<>();
                    dfs(y, x, group);
                    if (group.size() >= 4) {
                        popped = true;
                        for (int[] p : group) field[p[0]][p[1]] = '.';
                    }
                }
            }
            if (!popped) break;
            chain++;
            for (int x = 0; x < 6; x++) {
                Deque<Character> rest = new ArrayDeque<>();
                for (int y = 11; y >= 0; y--) if (field[y][x] != '.') rest.add(field[y][x]);
                for (int y = 11; y >= 0; y--) field[y][x] = rest.isEmpty() ? '.' : rest.poll();
            }
        }
        System.out.println(chain);
    }
}
