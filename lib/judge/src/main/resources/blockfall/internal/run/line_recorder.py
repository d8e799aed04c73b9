"""Runs a script, and writes what one file's lines do in the form that RecordingFile.java reads.

Arguments: the recording to write, the most steps, the file to follow, the script, its arguments.
"""

from __future__ import annotations

import ast
import atexit
import os
import runpy
import sys
import threading
from collections import deque
from types import FrameType
from typing import Any

MOST_CELLS = 50
MOST_CALLERS = 8
LEAST_SIDE = 6
DEEP = 100
ARRAYS = (list, deque, bytearray)
SIMPLE = (int, float, str, bool, type(None))


def code(cell: object, letters: bool) -> int:
    """A cell as a number. Among letters, whatever Python takes as false is 0."""
    if isinstance(cell, str):
        return min(ord(cell[0]), 0xFFFF) if cell else 0
    if isinstance(cell, int) and abs(cell) < 1 << 62:
        return int(cell) if not letters or not cell else ord(str(int(cell))[0])
    return int(cell is not None)


def is_cell(item: object) -> bool:
    return (
        type(item) is tuple
        and len(item) == 2
        and all(type(index) is int and 0 <= index < MOST_CELLS for index in item)
    )


def text(value: object, depth: int = 0) -> str:
    """A value in brief, without running any of the program's own code."""
    if type(value) in SIMPLE:
        return repr(value)[:70]
    if depth < 2 and isinstance(value, (tuple, set, *ARRAYS)):
        items = [text(item, depth + 1) for item, _ in zip(value, range(12))]  # noqa: B905
        ends = "()" if isinstance(value, tuple) else "{}" if isinstance(value, set) else "[]"
        shown = f"{ends[0]}{', '.join(items)}{ends[1]}"
        return shown if len(shown) <= 70 and len(value) <= 12 else shown[:69] + "…"
    return type(value).__name__


def fields(value: object) -> dict[str, object]:
    slots = {name: getattr(value, name, None) for name in getattr(value, "__slots__", ())}
    return {**slots, **getattr(value, "__dict__", {})}


class Heap:
    """Writes the lists that are new or have changed, and numbers the lines that describe them."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.written = 0
        # By id(): our id for it, the list itself so that its id() is not used again, a copy of it,
        # and the number of its latest line.
        self.known: dict[int, list[Any]] = {}
        self.fresh: dict[int, int] = {}  # those numbers, of the lists that this step has looked at
        # By id(): a set of cells, a copy of it, and the board that shows it.
        self.boards: dict[int, tuple[object, set[Any], list[list[bool]]]] = {}

    def as_array(self, value: Any) -> Any:
        """A set of (row, column) pairs as a board of flags. Anything else stays as it is."""
        if type(value) not in (set, frozenset) or not all(map(is_cell, value)):
            return value
        _, seen, board = self.boards.setdefault(id(value), (value, set(), []))
        if seen != value or not board:
            side = max([LEAST_SIDE, *(max(cell) + 1 for cell in value)])
            board += [[] for _ in range(len(board), side)]
            for r, row in enumerate(board):
                row[:] = [(r, c) in value for c in range(len(board))]
            self.boards[id(value)] = (value, set(value), board)
        return board

    def look(self, array: Any, dimension: int = 1) -> int:
        if id(array) not in self.fresh:
            self.fresh[id(array)] = 0  # a list that holds itself finds no row there
            self.fresh[id(array)] = self.read(array, dimension)
        return self.fresh[id(array)]

    def read(self, array: Any, dimension: int) -> int:
        entry = self.known.setdefault(id(array), [len(self.known) + 1, array, None, 0])
        items = array[:MOST_CELLS] if type(array) is list else list(array)[:MOST_CELLS]
        if entry[2] == (len(array), items, False):
            return int(entry[3])
        rows = dimension < 3 and any(self.is_row(item, dimension) for item in items)
        if rows:
            items = [
                self.look(row, dimension + 1) if isinstance(row, (*ARRAYS, str, tuple)) else 0
                for row in items
            ]
        if entry[2] != (len(array), items, rows):
            letters = any(isinstance(item, str) for item in items)
            flags = items and all(isinstance(item, bool) for item in items)
            kind = "ROWS" if rows else "LETTERS" if letters else "FLAGS" if flags else "NUMBERS"
            fields = ["A", entry[0], kind, len(array), isinstance(array, (str, tuple))]
            self.lines.append("\t".join(map(str, fields + [code(one, letters) for one in items])))
            self.written += 1
            entry[2:] = (len(array), items, rows), self.written
        return int(entry[3])

    @staticmethod
    def is_row(item: object, dimension: int) -> bool:
        wide = isinstance(item, tuple) or (isinstance(item, str) and len(item) > 1)
        return isinstance(item, ARRAYS) or (dimension == 1 and wide)


def indexes(path: str) -> dict[int, list[tuple[str, list[str]]]]:
    """For each line, the lists that it indexes, each with the variable behind each index."""

    def variable(index: ast.expr) -> str:
        if isinstance(index, ast.BinOp) and isinstance(index.op, (ast.Add, ast.Sub)):
            return variable(index.left)
        return index.id if isinstance(index, ast.Name) else ""

    found: dict[int, list[tuple[str, list[str]]]] = {}
    with open(path, encoding="utf-8") as source:
        for node in ast.walk(ast.parse(source.read())):
            if isinstance(node, ast.Subscript):
                base, names = node.value, [variable(node.slice)]
                if isinstance(base, ast.Subscript):
                    names.insert(0, variable(base.slice))
                    base = base.value
                if isinstance(base, ast.Name):
                    found.setdefault(node.lineno, []).append((base.id, names))
    return found


class Recorder:
    """A step is a line that has run, so each is written when the next event comes."""

    def __init__(self, target: str, most: int, path: str) -> None:
        self.target, self.most, self.path = target, most, path
        self.lines: list[str] = []
        self.heap = Heap(self.lines)
        self.indexes = indexes(path)
        self.stack: list[FrameType] = []
        self.pending: tuple[int, str] | None = None  # of the innermost call: its line and event
        self.variables: list[str] = []
        self.steps = 0
        self.thrown: object = None

    def trace(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "call":
            name = frame.f_code.co_name
            if frame.f_code.co_filename != self.path or (name[0] == "<" and name != "<module>"):
                return None
            self.flush()
            self.stack.append(frame)
            self.pending = (max(1, frame.f_lineno), "ENTERS") if name != "<module>" else None
        elif event == "line":
            self.thrown = None
            self.flush()
            self.pending = (frame.f_lineno, "RUNS")
        elif event == "exception" and issubclass(argument[0], Exception):
            if argument[1] is not self.thrown and argument[0] is not StopIteration:
                self.thrown = argument[1]
                self.step(frame.f_lineno, "THROWS", f"{argument[0].__name__}: {argument[1]}")
        elif event == "return":
            if self.thrown is None:
                shown = "" if argument is None else text(argument)
                self.step(frame.f_lineno, "RETURNS", shown, argument)
            self.stack.pop()
            self.pending = (self.stack[-1].f_lineno, "RESUMES") if self.stack else None
        return self.trace

    def flush(self) -> None:
        if self.pending:
            self.step(*self.pending)

    def step(self, line: int, event: str, detail: str = "", result: object = None) -> None:
        self.heap.fresh.clear()
        variables = self.describe(result)
        if event == "RESUMES" and variables == self.variables:
            return
        if variables != self.variables:
            self.variables = variables
            self.lines += ["L", *variables]
        frame = self.stack[-1]
        for name, pointers in self.indexes.get(line, []):
            array = frame.f_locals.get(name, frame.f_globals.get(name))
            for pointer in pointers:  # no cell is named, since the line may not have read one
                if isinstance(array, ARRAYS) and array:
                    self.lines.append(f"T\t{self.heap.look(array)}\t0\t0\tfalse\t{pointer}")
                    array = array[0]
        self.steps += 1
        event = "IS_CUT_OFF" if self.steps >= self.most else event.replace("RESUMES", "RUNS")
        method, depth = frame.f_code.co_name, len(self.stack) - 1
        self.lines.append(f"S\t{line}\t{method}\t{depth}\t{event}\t{' '.join(detail.split())}")
        if self.steps >= self.most:
            self.finish("TOO_LONG")
            os._exit(1)

    def describe(self, result: object) -> list[str]:
        top = self.stack[-1]
        frames = [f for f in self.stack[: -MOST_CALLERS - 2 : -1] if f.f_locals is not f.f_globals]
        scopes = [(f.f_code.co_name, f.f_locals, f is top) for f in frames]
        parts = result if type(result) is tuple else (result,)
        arrays = [part for part in map(self.heap.as_array, parts) if isinstance(part, ARRAYS)]
        boards = {"returned": arrays[-1]} if arrays else {}
        scopes.insert(1, (top.f_code.co_name, boards, False))
        found = []
        for owner, names, near in [*scopes, ("", top.f_globals, True)]:
            for name, held_value in list(names.items()):
                value = self.heap.as_array(held_value)
                used = near and (owner != "" or name in top.f_code.co_names)
                if name.startswith("_") or callable(value) or type(value) is type(sys):
                    continue
                if isinstance(value, ARRAYS):
                    shown = text(value) if used and value and type(value[0]) in SIMPLE else "[…]"
                    found.append(f"V\t{owner}\t{name}\t{self.heap.look(value)}\t{used}\t{shown}")
                    continue
                if used:
                    found.append(f"V\t{owner}\t{name}\t0\ttrue\t{text(value)}")
                own = getattr(type(value), "__module__", "") == top.f_globals.get("__name__")
                held = fields(value) if own else value if type(value) is dict else {}
                for field, array in held.items():
                    if isinstance(array, ARRAYS) and str(field).isidentifier():
                        number = self.heap.look(array)
                        found.append(f"V\t{owner}\t{name}.{field}\t{number}\t{used}\t[…]")
        return found

    def at_exit(self) -> None:
        """Calls are still open only if the tracing has ended early, as a full stack makes it."""
        if not self.stack:
            self.finish("FINISHED" if self.thrown is None else "THREW")
        elif len(self.stack) > DEEP:
            self.finish("TOO_DEEP")

    def finish(self, end: str) -> None:
        sys.settrace(None)
        with open(self.target, "w", encoding="utf-8", errors="replace") as file:
            file.write("\n".join([*self.lines, f"E\t{end}\n"]))


def main() -> None:
    recorder = Recorder(sys.argv[1], int(sys.argv[2]), sys.argv[3])
    sys.argv = sys.argv[4:]
    atexit.register(recorder.at_exit)
    start = threading.Thread.start

    def start_and_wait(thread: threading.Thread) -> None:
        """A recording has one stack. People start a thread only to get a deeper one."""
        start(thread)
        thread.join()

    setattr(threading.Thread, "start", start_and_wait)  # noqa: B010 - mypy forbids the assignment
    threading.settrace(recorder.trace)
    sys.settrace(recorder.trace)
    runpy.run_path(sys.argv[0], run_name="__main__")


main()
