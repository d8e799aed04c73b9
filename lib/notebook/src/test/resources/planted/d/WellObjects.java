import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Main {
  // Level 0 is at the wall; levels 4 and 5 are the light zone.
  static class Well {
    boolean[][] filled = new boolean[6][4];
    int points;

    int heightOf(int lane) {
      for (int level = 5; level >= 0; level--) {
        if (filled[level][lane]) {
          return level + 1;
        }
      }
      return 0;
    }

    void put(int lane, int width, int height) {
      int base = 0;
      for (int w = 0; w < width; w++) {
        base = Math.max(base, heightOf(lane + w));
      }
      for (int h = 0; h < height; h++) {
        for (int w = 0; w < width; w++) {
          filled[base + h][lane + w] = true;
        }
      }
    }

    int tilesOn(int level) {
      int tiles = 0;
      for (boolean cell : filled[level]) {
        if (cell) {
          tiles++;
        }
      }
      return tiles;
    }

    void clearFull() {
      boolean[][] next = new boolean[6][4];
      int kept = 0;
      for (int level = 0; level < 6; level++) {
        if (tilesOn(level) == 4) {
          points++;
        } else {
          next[kept] = filled[level];
          kept++;
        }
      }
      filled = next;
    }

    void sink() {
      int over = 0;
      if (tilesOn(5) > 0) {
        over = 2;
      } else if (tilesOn(4) > 0) {
        over = 1;
      }
      for (int level = 0; level < 4; level++) {
        filled[level] = filled[level + over];
      }
      filled[4] = new boolean[4];
      filled[5] = new boolean[4];
    }

    void play(int lane, int width, int height) {
      put(lane, width, height);
      clearFull();
      sink();
    }
  }

  public static void main(String[] args) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    int n = Integer.parseInt(br.readLine().trim());
    Well green = new Well();
    Well blue = new Well();
    while (n-- > 0) {
      StringTokenizer st = new StringTokenizer(br.readLine());
      int t = Integer.parseInt(st.nextToken());
      int x = Integer.parseInt(st.nextToken());
      int y = Integer.parseInt(st.nextToken());
      int across = t == 2 ? 2 : 1;
      int down = t == 3 ? 2 : 1;
      green.play(y, across, down);
      blue.play(x, down, across);
    }
    int left = 0;
    for (int level = 0; level < 4; level++) {
      left += green.tilesOn(level) + blue.tilesOn(level);
    }
    System.out.println(green.points + blue.points);
    System.out.println(left);
  }
}
