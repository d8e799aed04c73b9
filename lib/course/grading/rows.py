"""Turns what each student handed in into a row of the table."""

import os
import re
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path

from nbformat import NotebookNode

import notebooks
from common import console, names
from common.console import Refusal
from grading import originals, processes
from grading.gradebook import VERDICT, Row, Sheet
from grading.marking import Marker
from grading.originals import Original
from grading.programs import Checker, Several
from grading.students import File, Student
from handouts import sources
from homework.desk import Desk

_MOST_KERNELS = 4
_MOST_BYTES_BESIDE = 10 << 20

type Found = list[tuple[File, Original, NotebookNode]]


def of_programs(students: list[Student], problem: str, checker: Checker) -> list[Row]:
    def rows(student: Student) -> list[Row]:
        code = student.with_ending(sources.PROGRAMS) or student.with_ending({".typed"})
        if not code:
            return [_empty(student, "source file")]
        shown = "; ".join(file.shown for file in code)
        try:
            sheet = Sheet(shown, problem, {VERDICT: checker.mark(student)})
        except Several:
            return [row for part in student.apart() for row in rows(part)]
        except OSError as e:
            sheet = Sheet(shown, problem, fault=console.reason(e))
        return [Row(student.name, [sheet], student.notes)]

    return _all([partial(rows, student) for student in students], 1)  # a check uses every core


def of_notebooks(
    students: list[Student], choices: list[Original], scratch: Path, confinement: list[str]
) -> list[Row]:
    work = [part for student in students for part in _sorted_out(student, choices)]
    with ExitStack() as stack:
        desk = cache(lambda folder: stack.enter_context(Desk(folder)))
        markers = {}
        for original in dict.fromkeys(o for _, found, _ in work for _, o, _ in found):
            console.warn(f"trying the checks of {original.name}")
            markers[original] = Marker(original, desk(original.path.parent), scratch, confinement)

        def rows(student: Student, found: Found, faults: list[Sheet]) -> list[Row]:
            best: dict[Original, Sheet] = {}
            notes = list(student.notes)
            for file, original, notebook in found:
                if not markers[original].exercises:
                    why = f"it is a copy of {original.name}, which has no exercise with a check"
                    faults += [Sheet(file.shown, fault=why)] * (len(found) == 1)
                    continue
                sheet = _sheet(markers[original], student, file, notebook)
                both = sorted([best.get(original, sheet), sheet], key=Sheet.merit)
                if both[0] is not both[1]:
                    notes.append(f"{both[1].file} counts, and {both[0].file} is no better")
                best[original] = both[1]
            if best:
                notes += [f"{sheet.file} is left out: {sheet.fault}" for sheet in faults]
            sheets = list(best.values()) or faults
            return [Row(student.name, sheets, notes) if sheets else _empty(student, "notebook")]

        workers = min(_MOST_KERNELS, os.process_cpu_count() or 1)
        return _all([partial(rows, *part) for part in work], workers)


def _sorted_out(
    student: Student, choices: list[Original]
) -> list[tuple[Student, Found, list[Sheet]]]:
    """Two copies of a notebook in a plain folder are two students', unless Jupyter made one."""
    found, faults = [], []
    for file in student.with_ending({".ipynb"}):
        try:
            notebook = notebooks.read(file.path)
            found.append((file, originals.of(notebook, choices), notebook))
        except (Refusal, OSError, RecursionError) as e:
            faults.append(Sheet(file.shown, fault=console.reason(e).replace(str(file.path), "it")))
    copies = {(re.sub(r"-Copy\d+", "", str(file.name)), original) for file, original, _ in found}
    if not student.is_one and len(copies) > len({original for _, original in copies}):
        return [each for part in student.apart() for each in _sorted_out(part, choices)]
    return [(student, found, faults)]


def _sheet(marker: Marker, student: Student, file: File, notebook: NotebookNode) -> Sheet:
    beside = {
        str(other.name.relative_to(file.name.parent)): other.path
        for other in student.files
        if other.name.is_relative_to(file.name.parent) and other.name.suffix != ".ipynb"
        if other.name.suffix != ".unread" and other.path.stat().st_size < _MOST_BYTES_BESIDE
    }
    try:
        return Sheet(file.shown, marker.assignment.name, marker.marks(notebook, beside))
    except processes.Stopped:
        raise
    except Exception as e:  # noqa: BLE001 - whatever a file brings about, it costs one row
        return Sheet(file.shown, marker.assignment.name, fault=console.reason(e) or repr(e))


def _empty(student: Student, kind: str) -> Row:
    shown = "; ".join(file.shown for file in student.files[:5])
    return Row(student.name, [Sheet(shown, fault=f"there is no {kind}")], student.notes)


def _all(jobs: list[Callable[[], list[Row]]], workers: int) -> list[Row]:
    finished: list[list[Row]] = []

    def done(rows: list[Row]) -> None:
        finished.append(rows)
        console.warn(*(f"[{len(finished)}/{len(jobs)}] {r.student}: {r.brief()}" for r in rows))

    processes.in_parallel(jobs, workers, done)
    rows = [row for some in finished for row in some]
    return sorted(rows, key=lambda row: (names.order(f"{row.student}.x"), row.sheets[0].file))
