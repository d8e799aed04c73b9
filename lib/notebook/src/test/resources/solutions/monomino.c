/* A right solution to 20061, with a line as a bit mask. Tests plant faults in it. */
#include <stdio.h>

int lines[2][6], score;

void play(int *line, int mask, int tall) {
  int top = 6, kept = 0;
  while (top > 0 && !(line[top - 1] & mask)) top--;
  for (int i = 0; i < tall; i++) line[top + i] |= mask;
  for (int i = 0; i < 6; i++) {
    if (line[i] == 15) score++;
    else line[kept++] = line[i];
  }
  while (kept < 6) line[kept++] = 0;
  while (line[4]) {
    for (int i = 0; i < 5; i++) line[i] = line[i + 1];
    line[5] = 0;
  }
}

int main(void) {
  int n, t, x, y, tiles = 0;
  scanf("%d", &n);
  while (n--) {
    scanf("%d %d %d", &t, &x, &y);
    play(lines[0], (t == 2 ? 3 : 1) << y, t == 3 ? 2 : 1);
    play(lines[1], (t == 3 ? 3 : 1) << x, t == 2 ? 2 : 1);
  }
  for (int i = 0; i < 6; i++) tiles += __builtin_popcount(lines[0][i] << 4 | lines[1][i]);
  printf("%d\n%d\n", score, tiles);
}
