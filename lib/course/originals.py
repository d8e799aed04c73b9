"""Finds the teacher's notebook that a submission is a copy of, by what the two hold."""

from functools import cache
from pathlib import Path

from nbformat import NotebookNode

import console
import notebooks
import scripts
import sources
from assignments import Assignment
from console import Refusal


def named(name: str) -> Assignment:
    """The notebook at a path, or with that name in notebooks/."""
    choices = [Path(name), notebooks.FOLDER / name, notebooks.FOLDER / f"{name}.ipynb"]
    path = next((path for path in choices if path.is_file()), None)
    if not path:
        raise Refusal(
            f"--notebook {name}: there is no such file, here or in {notebooks.FOLDER}."
            " Expected your own copy of the notebook, such as 01-move."
        )
    assignment = Assignment(path.stem, path.resolve(), notebooks.read(path))
    if not assignment.exercises:
        raise Refusal(
            f"--notebook {name} has no exercise. Expected a method that calls todo(), and a check"
            " of it. See docs/grading.md."
        )
    return assignment


def everything(homework: Path) -> list[Assignment]:
    """The notebooks of the course and of the teacher. Homework kept among them does not count."""
    found = []
    inside = notebooks.FOLDER.resolve() in homework.resolve().parents
    for name in filter(sources.is_notebook, sources.walk(notebooks.ROOT, "notebooks", [])):
        path = notebooks.ROOT / name
        if inside and path.resolve().is_relative_to(homework.resolve()):
            continue
        try:
            short = name.removeprefix("notebooks/").rpartition(".")[0]
            assignment = Assignment(short, path, notebooks.read(path))
            found += [assignment] if assignment.code else []
        except (Refusal, OSError) as e:
            console.warn(f"copies of {name} cannot be graded: {console.reason(e)}")
    return found


def _lines(notebook: NotebookNode, *kinds: str) -> set[str]:
    cells = (cell for cell in notebook.cells if cell.cell_type in kinds)
    lines = ("".join(line.split()) for cell in cells for line in cell.source.splitlines())
    return {line for line in lines if len(line) > 10}


@cache
def _content(assignment: Assignment) -> set[str]:
    return _lines(assignment.notebook, "markdown", "code")


def of(submission: NotebookNode, choices: list[Assignment]) -> Assignment:
    """Refuses a submission that is like none of them, or as like one as another."""
    lines, prose = _lines(submission, "markdown", "code"), _lines(submission, "markdown")
    keys = {key for snippet in scripts.read(submission, []) for key in snippet.keys}
    scores = {}
    for choice in choices:
        shared = lines & _content(choice)
        answered = keys & {key for stub in choice.stubs for key in stub.keys}
        foreign = len(prose - shared) > max(5, len(prose) / 2)
        if len(shared) > 0.4 * len(_content(choice)) or (answered and not foreign):
            scores[choice] = (len(shared) + len(answered)) / len(lines | _content(choice) | {""})
    if not scores:
        raise Refusal(
            "it is not a copy of any notebook in notebooks/. If it should be, name that one with"
            " --notebook."
        )
    best, *equals = [choice for choice in scores if scores[choice] == max(scores.values())]
    for other in equals:
        if _checks(other) != _checks(best):
            raise Refusal(
                f"it is as like {best.name} as {other.name}, whose checks differ. Name one with"
                " --notebook."
            )
    return best


def _checks(assignment: Assignment) -> list[tuple[str, ...]]:
    return [s.words for e in assignment.exercises for s in (e.check, *e.support)]


def resembles(submission: NotebookNode, assignment: Assignment) -> bool:
    """Whether it can be meant as a copy at all, when the teacher says that it is one."""
    names = scripts.declared(scripts.read(submission, []))
    shared = _lines(submission, "markdown", "code") & _content(assignment)
    answered = any(names & exercise.answers for exercise in assignment.exercises)
    return answered or len(shared) > 0.4 * len(_content(assignment))
