// Calls solution(m, n, board) in submission.cpp, and writes its value to the file argv[1].
#include <cstdio>
#include <string>
#include <vector>

#define main submission_main
#include "submission.cpp"
#undef main
#undef int

int main(int, char** runner_arguments) {
  int runner_m = 0, runner_n = 0;
  char runner_row[1024];
  std::vector<std::string> runner_board;
  if (std::scanf("%d %d", &runner_m, &runner_n) != 2) return 2;
  while (std::scanf("%1023s", runner_row) == 1) runner_board.push_back(runner_row);
  long long runner_answer = solution(runner_m, runner_n, runner_board);
  std::FILE* runner_file = std::fopen(runner_arguments[1], "w");
  return runner_file == nullptr || std::fprintf(runner_file, "%lld", runner_answer) < 0 || std::fclose(runner_file);
}
