"""Calls solution(m, n, board) in the file argv[1], and writes its value to the file argv[2]."""

import runpy
import sys


def main() -> None:
    m, n, *board = sys.stdin.read().split()
    solution = runpy.run_path(sys.argv[1], run_name="submission")["solution"]
    answer = solution(int(m), int(n), board)
    with open(sys.argv[2], "w", encoding="utf-8") as file:
        file.write(repr(answer) if isinstance(answer, str) else str(answer))


main()
