"""Calls solution(m, n, board) in the file argv[1], and writes its value to the file argv[2]."""

import os
import sys


def main() -> None:
    path, value_path = sys.argv[1:3]
    m, n, *board = os.read(0, 1 << 20).decode().split()
    os.lseek(0, 0, os.SEEK_SET)  # a test driver at the top level may read the input too
    names: dict[str, object] = {"__name__": "submission", "__file__": path}
    try:
        with open(path, encoding="utf-8") as source:
            exec(compile(source.read(), path, "exec"), names)  # noqa: S102 - that is the job
        solution = names.get("solution")
        if not callable(solution):
            sys.exit("There is no function solution(m, n, board) at the top level.")
        answer = solution(int(m), int(n), board)
    except Exception as error:  # noqa: BLE001 - shown as Python would, less this file's own line
        import traceback

        below = error.__traceback__.tb_next if error.__traceback__ else None
        traceback.print_exception(type(error), error, below)
        sys.exit(1)
    with open(value_path, "w", encoding="utf-8") as file:
        whole = isinstance(answer, float) and answer.is_integer()
        file.write(
            repr(answer) if isinstance(answer, str) else str(int(answer) if whole else answer)
        )


main()
