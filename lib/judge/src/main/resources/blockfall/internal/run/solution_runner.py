"""Calls solution(m, n, board) in the file argv[1], and writes its value to the file argv[2]."""

import os
import sys
import types


def write(path: str, text: str) -> None:
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)


def main() -> None:
    path, value_path = sys.argv[1:3]
    m, n, *board = os.read(0, 1 << 20).decode().split()
    os.lseek(0, 0, os.SEEK_SET)  # a test driver at the top level may read the input too
    names = vars(sys.modules.setdefault("submission", types.ModuleType("submission")))
    names["__file__"] = path
    try:
        write(value_path, "(loading)")
        with open(path, encoding="utf-8") as source:
            exec(compile(source.read(), path, "exec"), names)  # noqa: S102 - that is the job
        write(value_path, "")
        solution = names.get("solution")
        if not callable(solution):
            sys.exit("There is no function solution(m, n, board) at the top level.")
        answer = solution(int(m), int(n), board)
    except Exception as error:  # noqa: BLE001 - shown as Python would, less this file's own line
        import traceback

        below = error.__traceback__.tb_next if error.__traceback__ else None
        traceback.print_exception(type(error), error, below)
        sys.exit(1)
    whole = isinstance(answer, float) and answer.is_integer()
    text = repr(answer) if isinstance(answer, str) else str(int(answer) if whole else answer)
    write(value_path, text)


main()
