"""Finds the teacher's notebook that a submission is a copy of, by the lines that the two share."""

import re
from functools import cache
from pathlib import Path

from nbformat import NotebookNode

from common import console, notebooks
from common.console import Refusal
from handouts import sources
from homework.exercises import Assignment


def choices(name: str | None, homework: Path) -> list[Assignment]:
    """The notebook that is named, or else all in notebooks/, but for homework that is kept there."""
    if name:
        for path in (Path(name), notebooks.FOLDER / name, notebooks.FOLDER / f"{name}.ipynb"):
            if path.is_file():
                return [Assignment(path.stem, path.resolve(), notebooks.read(path))]
        raise Refusal(f"--notebook {name}: there is no such file, here or in {notebooks.FOLDER}.")
    found = []
    inside = notebooks.FOLDER.resolve() in homework.resolve().parents
    for path in sources.every_notebook([]):
        name = path.relative_to(notebooks.FOLDER).with_suffix("").as_posix()
        try:
            if not (inside and path.resolve().is_relative_to(homework.resolve())):
                found.append(Assignment(name, path, notebooks.read(path)))
        except (Refusal, OSError) as e:
            console.warn(f"copies of {name} cannot be graded: {console.reason(e)}")
    return found


def of(submission: NotebookNode, choices: list[Assignment]) -> Assignment:
    """Refuses a submission that is like none of them, or as like one as another."""
    lines, scores = _lines(submission.cells), {}
    for choice in choices:
        own, headings = _marks(choice)
        if len(lines & own) > 0.4 * len(own) or lines & headings:
            scores[choice] = len(lines & own) / len(lines | own)
    if not scores:
        wanted = choices[0].name if len(choices) == 1 else "any notebook in notebooks/"
        raise Refusal(f"it is not a copy of {wanted}. Name the right one with --notebook")
    best, *equals = [choice for choice in scores if scores[choice] == max(scores.values())]
    for other in equals:
        if [s.text for s in other.code] != [s.text for s in best.code]:
            raise Refusal(f"it is as like {best.name} as {other.name}. Name one with --notebook")
    return best


@cache
def _marks(original: Assignment) -> tuple[set[str], set[str]]:
    """All its lines, and the first lines of its stubs, which an answer keeps."""
    stubs = [cell for cell in notebooks.code(original.notebook).values() if "todo(" in cell.source]
    headings = {line for line in _lines(stubs) if line.endswith(")") and "todo(" not in line}
    return _lines(original.notebook.cells), headings


def _lines(cells: list[NotebookNode]) -> set[str]:
    lines = ("".join(line.split()) for cell in cells for line in re.split(r"[\n{]", cell.source))
    return {line for line in lines if len(line) > 10}
