"""The table of grades: its rows, its summary, and the CSV file."""

import csv
import io
import itertools
import os
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from common import console, files, names
from common.console import Refusal

PASSED, FAILED, NOT_ATTEMPTED, NOT_GRADED = "passed", "failed", "not attempted", "not graded"
VERDICT = "verdict"  # the one column of a program


@dataclass(frozen=True)
class Mark:
    result: str
    note: str = ""


@dataclass(frozen=True)
class Sheet:
    """The marks for one notebook or program."""

    file: str
    task: str = ""  # the teacher's notebook, or the problem
    marks: dict[str, Mark] = field(default_factory=dict)
    fault: str = ""  # why there are no marks

    def merit(self) -> tuple[int, int]:
        results = [mark.result for mark in self.marks.values()]
        return results.count(PASSED), results.count(FAILED) - bool(self.fault)


@dataclass(frozen=True)
class Row:
    student: str
    sheets: list[Sheet]
    remarks: list[str] = field(default_factory=list)

    @property
    def results(self) -> list[str]:
        return [mark.result for sheet in self.sheets for mark in sheet.marks.values()]

    def result(self, task: str, name: str) -> str:
        sheet = next((sheet for sheet in self.sheets if sheet.task in (task, "")), None)
        return (sheet.marks[name].result if sheet.marks else NOT_GRADED) if sheet else ""

    def notes(self, *results: str) -> str:
        """The notes of all its marks, or of those with one of these results."""
        several = len(self.sheets) > 1
        notes = [f"{s.file}: " * several + s.fault for s in self.sheets if s.fault]
        notes += [
            mark.note if name == VERDICT else f"{name}: {mark.note}"
            for sheet in self.sheets
            for name, mark in sheet.marks.items()
            if mark.note and (not results or mark.result in results)
        ]
        return " | ".join(notes + (self.remarks if notes or not results else []))

    def brief(self) -> str:
        return _tally(self.results) if len(self.results) > 1 else [*self.results, NOT_GRADED][0]


def _tally(results: Iterable[str]) -> str:
    counts = Counter(results)
    order = (PASSED, FAILED, NOT_ATTEMPTED, NOT_GRADED)
    return ", ".join(f"{counts[result]} {result}" for result in order if counts[result])


def _columns(rows: list[Row]) -> dict[tuple[str, str], str]:
    """Each exercise's heading. It names the notebook if there are several."""
    marked = (sheet for row in rows for sheet in row.sheets if sheet.marks)
    sheets = sorted(marked, key=lambda sheet: names.order(f"{sheet.task}.x"))
    mixed = len({sheet.task for sheet in sheets}) > 1
    return {(s.task, name): f"{s.task}: " * mixed + name for s in sheets for name in s.marks}


def table(rows: list[Row], of_programs: bool) -> list[list[str]]:
    columns = _columns(rows)
    scores = ["notebook", "passed", "out of", *columns.values()]
    lines = [["student", "file", *(["problem", VERDICT] if of_programs else scores), "notes"]]
    for row in sorted(rows, key=lambda row: (names.order(f"{row.student}.x"), row.sheets[0].file)):
        shown = "; ".join(sheet.file for sheet in row.sheets)
        tasks = "; ".join(sheet.task for sheet in row.sheets if sheet.task)
        is_graded = {*row.results} - {NOT_GRADED}
        marks = [str(row.results.count(PASSED)), str(len(row.results))] if is_graded else ["", ""]
        marks = [row.brief()] if of_programs else marks + [row.result(*key) for key in columns]
        lines.append([row.student, shown, tasks, *marks, row.notes()])
    return lines


def summary(rows: list[Row]) -> list[str]:
    columns = _columns(rows)
    width = max(map(len, columns.values()), default=0)
    lines = [f"  {columns[k]:{width}}  {_tally(r.result(*k) for r in rows)}" for k in columns]
    open_ = sorted(f"  {r.student}: {r.notes(NOT_GRADED)}" for r in rows if r.notes(NOT_GRADED))
    return [*lines, "Not graded, wholly or in part:", *open_] if open_ else lines


def require_free(path: Path) -> None:
    """Refuses to replace anything, since marks may have been corrected, or to begin in vain."""
    if path.suffix.lower() != ".csv":
        raise Refusal(f"--csv {path} is not the name of a table. Expected one that ends in .csv.")
    if os.path.lexists(path):
        raise Refusal(f"--csv {path} exists, and may hold marks. Move it, or give another name.")
    try:
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as e:
        raise Refusal(f"cannot write --csv {path}: {console.reason(e)}.") from e


def write(path: Path, lines: list[list[str]]) -> Path:
    """Grading takes minutes, so a name that has been taken meanwhile gets a number."""
    csv.writer(text := io.StringIO()).writerows(map(_text, line) for line in lines)
    for number in itertools.count(1):
        free = path if number == 1 else path.with_stem(f"{path.stem}-{number}")
        with suppress(FileExistsError):
            with files.whole(free, replace=False) as draft:
                draft.write_bytes(text.getvalue().encode("utf-8-sig"))  # Excel needs the mark
            break
    return free


def _text(cell: str) -> str:
    """Joins the letters of a Korean name from a Mac, and keeps Excel from seeing a formula."""
    cell = console.printable(unicodedata.normalize("NFC", cell))
    formula = unicodedata.normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if formula else cell
