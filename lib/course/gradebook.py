"""The table of grades: its rows, its summary, and the CSV file."""

import csv
import os
import re
import secrets
import shutil
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import console
import names
from console import Refusal

PASSED, FAILED, NOT_ATTEMPTED, NOT_GRADED = "passed", "failed", "not attempted", "not graded"
VERDICT = "verdict"  # the one column of a source file
_HEADER = re.compile(
    rb'(\xef\xbb\xbf)?"?file"?[,;]"?(notebook"?[,;]"?passed|problem"?[,;]"?verdict)'
)


@dataclass(frozen=True)
class Mark:
    result: str
    note: str = ""


@dataclass(frozen=True)
class Row:
    file: str
    task: str = ""  # the teacher's notebook, or the problem
    marks: dict[str, Mark] = field(default_factory=dict)
    fault: str = ""  # why there are no marks

    @property
    def passed(self) -> int:
        return sum(mark.result == PASSED for mark in self.marks.values())

    def notes(self, *results: str) -> str:
        """The notes of all its marks, or of those with one of these results."""
        return self.fault or " | ".join(
            mark.note if name == VERDICT and len(self.marks) == 1 else f"{name}: {mark.note}"
            for name, mark in self.marks.items()
            if mark.note and (not results or mark.result in results)
        )

    def brief(self) -> str:
        counts = Counter(mark.result for mark in self.marks.values())
        if len(self.marks) < 2:
            return next(iter(counts), NOT_GRADED)
        return _tally(counts)


def _tally(counts: Counter[str]) -> str:
    results = (PASSED, FAILED, NOT_ATTEMPTED, NOT_GRADED)
    return ", ".join(f"{counts[result]} {result}" for result in results if counts[result])


def _columns(rows: list[Row]) -> dict[tuple[str, str], str]:
    """Each exercise's heading. It names the notebook if there are several."""
    ordered = sorted(
        (row for row in rows if row.marks), key=lambda row: names.order(f"{row.task}.x")
    )
    mixed = len({row.task for row in ordered}) > 1
    return {
        (row.task, name): f"{row.task}: {name}" if mixed else name
        for row in ordered
        for name in row.marks
    }


def of_notebooks(rows: list[Row]) -> list[list[str]]:
    columns = _columns(rows)
    table = [["file", "notebook", "passed", "out of", *columns.values(), "notes"]]
    for row in rows:
        graded = any(mark.result != NOT_GRADED for mark in row.marks.values())
        score = [str(row.passed), str(len(row.marks))] if graded else ["", ""]
        results = [
            NOT_GRADED if row.fault else row.marks[name].result if task == row.task else ""
            for task, name in columns
        ]
        table.append([row.file, row.task, *score, *results, row.notes()])
    return table


def of_programs(rows: list[Row]) -> list[list[str]]:
    return [
        ["file", "problem", VERDICT, "notes"],
        *([row.file, row.task, row.brief(), row.notes()] for row in rows),
    ]


def summary(rows: list[Row]) -> list[str]:
    lines = []
    columns = _columns(rows)
    width = max(map(len, columns.values()), default=0)
    for (task, name), heading in columns.items():
        marks = (row.marks[name] for row in rows if row.task == task and row.marks)
        lines.append(f"  {heading:{width}}  {_tally(Counter(mark.result for mark in marks))}")
    if open_rows := [row for row in rows if row.notes(NOT_GRADED)]:
        lines.append("Not graded, wholly or in part:")
        lines += [f"  {row.file}: {row.notes(NOT_GRADED)}" for row in open_rows]
    return lines


def require_writable(path: Path) -> None:
    """Refuses to replace anything but an earlier table of grades, or to begin in vain."""
    if path.suffix.lower() != ".csv":
        raise Refusal(f"--csv {path} is not the name of a table. Expected one that ends in .csv.")
    with _draft(path) as draft:
        real = Path(os.path.realpath(path))
        if real.exists():
            if not real.is_file():
                raise Refusal(f"--csv {path} is not an ordinary file. Expected a file's name.")
            with real.open("r+b") as file:  # fails on Windows while Excel has it open
                start = file.read(100)
            if real.suffix.lower() != ".csv" or (start and not _HEADER.match(start)):
                raise Refusal(
                    f"--csv {path} exists, and is not an earlier table of grades. Give another name."
                )
        draft.touch()


def write(path: Path, table: list[list[str]]) -> None:
    require_writable(path)  # again, since grading takes minutes
    real = Path(os.path.realpath(path))
    with _draft(path) as draft:
        with draft.open("w", encoding="utf-8-sig", newline="") as file:  # Excel needs the mark
            csv.writer(file).writerows([_text(cell) for cell in row] for row in table)
            file.flush()
            os.fsync(file.fileno())
        if real.exists():
            shutil.copymode(real, draft)
        draft.replace(real)


@contextmanager
def _draft(path: Path) -> Iterator[Path]:
    draft = Path(os.path.realpath(path)).with_name(f".blockfall-draft-{secrets.token_hex(8)}")
    try:
        yield draft
    except OSError as e:
        raise Refusal(f"cannot write --csv {path}: {console.reason(e)}.") from e
    finally:
        if os.path.lexists(draft):
            draft.unlink()


def _text(cell: str) -> str:
    """Joins the letters of a Korean name from a Mac, and keeps Excel from seeing a formula."""
    cell = console.printable(unicodedata.normalize("NFC", cell))
    formula = unicodedata.normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if formula else cell
