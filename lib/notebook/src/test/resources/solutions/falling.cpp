// A right solution to 19235, with a number for each block. Tests plant faults in it.
#include <cstdio>

int boards[2][7][4], score;

// Moves one block down by a row, if every cell under it is free or its own.
bool sink(int b[7][4], int id) {
  for (int r = 0; r < 6; r++)
    for (int c = 0; c < 4; c++)
      if (b[r][c] == id && (r == 5 || (b[r + 1][c] && b[r + 1][c] != id))) return false;
  for (int r = 4; r >= 0; r--)
    for (int c = 0; c < 4; c++)
      if (b[r][c] == id) b[r + 1][c] = id, b[r][c] = 0;
  return true;
}

void play(int b[7][4], int type, int column, int id) {
  b[0][column] = b[type == 3][column + (type == 2)] = id;
  while (sink(b, id)) {}
  for (bool again = true; again;) {
    again = false;
    for (int r = 5; r >= 0; r--)
      if (b[r][0] && b[r][1] && b[r][2] && b[r][3]) {
        b[r][0] = b[r][1] = b[r][2] = b[r][3] = 0;
        score++;
        again = true;
      }
    for (int r = 4; again && r >= 0; r--)
      for (int c = 0; c < 4; c++)
        for (int piece = b[r][c]; piece && sink(b, piece);) {}
  }
  while (b[1][0] || b[1][1] || b[1][2] || b[1][3])
    for (int r = 5; r >= 0; r--)
      for (int c = 0; c < 4; c++) b[r][c] = r ? b[r - 1][c] : 0;
}

int main() {
  int n, t, x, y, tiles = 0;
  if (std::scanf("%d", &n) != 1) return 1;
  for (int id = 1; id <= n && std::scanf("%d %d %d", &t, &x, &y) == 3; id++) {
    play(boards[0], t, y, id);
    play(boards[1], t == 1 ? 1 : 5 - t, x, id);
  }
  for (auto& board : boards)
    for (auto& row : board)
      for (int cell : row) tiles += cell != 0;
  std::printf("%d\n%d\n", score, tiles);
}
