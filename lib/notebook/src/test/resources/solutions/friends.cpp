// A right solution to 17679 as Programmers takes it, with a global total and a main for trying it.
#include <string>
#include <vector>
using namespace std;

int total;

int solution(int m, int n, vector<string> board) {
  vector<string> left = board;
  for (int r = 1; r < m; r++)
    for (int c = 1; c < n; c++) {
      char t = board[r][c];
      if (t != ' ' && t == board[r - 1][c] && t == board[r][c - 1] && t == board[r - 1][c - 1])
        left[r][c] = left[r - 1][c] = left[r][c - 1] = left[r - 1][c - 1] = '*';
    }
  if (left == board) return total;
  for (int c = 0; c < n; c++)
    for (int r = 0; r < m; r++)
      if (left[r][c] == '*') {
        total++;
        for (int above = r; above > 0; above--) left[above][c] = left[above - 1][c];
        left[0][c] = ' ';
      }
  return solution(m, n, left);
}

int main() { return solution(2, 2, {"AA", "AA"}) != 4; }
