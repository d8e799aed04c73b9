"""Turns the notebooks that each student handed in into a row of the table."""

import os
from pathlib import Path

from nbformat import NotebookNode

from common import console, notebooks
from common.console import Refusal
from grading import originals, processes
from grading.gradebook import Row, Sheet
from grading.marking import Marker
from grading.students import File, Student
from homework.exercises import Assignment

_MOST_KERNELS = 4
_MOST_BYTES_BESIDE = 10 << 20


def of_notebooks(
    students: list[Student], choices: list[Assignment], scratch: Path, confinement: list[str]
) -> list[Row]:
    markers: dict[Assignment, Marker] = {}
    copies: dict[File, tuple[Marker, NotebookNode]] = {}
    faults: dict[File, str] = {}
    for file in (file for student in students for file in student.with_ending({".ipynb"})):
        try:
            notebook = notebooks.read(file.path)
            original = originals.of(notebook, choices)
        except (Refusal, OSError, RecursionError) as e:
            faults[file] = console.reason(e).replace(str(file.path), "it")
            continue
        if not original.exercises:
            faults[file] = f"it is a copy of {original.name}, which has no exercise with a check"
            continue
        markers[original] = markers.get(original) or Marker(original, scratch, confinement)
        copies[file] = markers[original], notebook

    def row(student: Student) -> Row:
        best: dict[str, Sheet] = {}
        notes = list(student.notes)
        for sheet in (_sheet(student, f, *copies[f]) for f in student.files if f in copies):
            worse, best[sheet.task] = sorted([best.get(sheet.task, sheet), sheet], key=Sheet.merit)
            if worse is not best[sheet.task]:
                notes.append(f"{best[sheet.task].file} counts, and {worse.file} is no better")
        unread = [Sheet(file.shown, fault=faults[file]) for file in student.files if file in faults]
        notes += [f"{sheet.file} is left out: {sheet.fault}" for sheet in unread if best]
        return Row(student.name, [*best.values()] or unread or [student.lacking("notebook")], notes)

    return processes.in_parallel(row, students, min(_MOST_KERNELS, os.process_cpu_count() or 1))


def _sheet(student: Student, file: File, marker: Marker, notebook: NotebookNode) -> Sheet:
    beside = {
        str(other.name.relative_to(file.name.parent)): other.path
        for other in student.files
        if other.name.is_relative_to(file.name.parent) and other.name.suffix != ".ipynb"
        if other.name.suffix != ".unread" and other.path.stat().st_size < _MOST_BYTES_BESIDE
    }
    try:
        return Sheet(file.shown, marker.assignment.name, marker.marks(notebook, beside))
    except Exception as e:  # noqa: BLE001 - whatever a file brings about, it costs one row
        return Sheet(file.shown, marker.assignment.name, fault=console.reason(e) or repr(e))
