// Calls solution(m, n, board, board_len) in submission.c, and writes its value to the file argv[1].
#include <stdio.h>
#include <stdlib.h>

#define main submission_main
#include "submission.c"
#undef main

int main(int runner_count, char** runner_arguments) {
  static char runner_rows[1024][1024];
  static char* runner_board[1024];
  int runner_m = 0, runner_n = 0, runner_row, runner_answer;
  FILE* runner_file;
  if (scanf("%d %d", &runner_m, &runner_n) != 2) return 2;
  for (runner_row = 0; runner_row < runner_m; runner_row++) {
    runner_board[runner_row] = runner_rows[runner_row];
    if (scanf("%1023s", runner_board[runner_row]) != 1) return 2;
  }
  // Some leave out the length, and in C one argument too many does no harm.
  runner_answer = ((int (*)(int, int, char**, size_t))solution)(runner_m, runner_n, runner_board, runner_m);
  runner_file = fopen(runner_arguments[1], "w");
  return runner_file == NULL || fprintf(runner_file, "%d", runner_answer) < 0 || fclose(runner_file);
}
