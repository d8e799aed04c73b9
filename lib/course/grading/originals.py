"""Finds the teacher's notebook that a submission is a copy of, by the lines that the two share."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from nbformat import NotebookNode

import notebooks
from common import console
from common.console import Refusal
from handouts import sources


@dataclass(frozen=True, eq=False)
class Original:
    name: str
    path: Path
    notebook: NotebookNode

    @cached_property
    def lines(self) -> set[str]:
        return _lines(self.notebook.cells)

    @cached_property
    def headings(self) -> set[str]:
        """The first lines of its stubs, which an answer keeps."""
        stubs = [c for c in self.notebook.cells if c.cell_type == "code" and "todo(" in c.source]
        return {line for line in _lines(stubs) if line.endswith(")") and "todo(" not in line}

    def is_like(self, submission: NotebookNode) -> bool:
        lines = _lines(submission.cells)
        return len(lines & self.lines) > 0.4 * len(self.lines) or bool(lines & self.headings)


def named(name: str) -> Original:
    """The notebook at a path, or with that name in notebooks/."""
    choices = [Path(name), notebooks.FOLDER / name, notebooks.FOLDER / f"{name}.ipynb"]
    path = next((path for path in choices if path.is_file()), None)
    if not path:
        raise Refusal(
            f"--notebook {name}: there is no such file, here or in {notebooks.FOLDER}."
            " Expected your own copy of the notebook, such as 01-move."
        )
    return Original(path.stem, path.resolve(), notebooks.read(path))


def everything(homework: Path) -> list[Original]:
    """The notebooks of the course and of the teacher. Homework kept among them does not count."""
    found = []
    inside = notebooks.FOLDER.resolve() in homework.resolve().parents
    for name in filter(sources.is_notebook, sources.walk(notebooks.ROOT, "notebooks", [])):
        path = notebooks.ROOT / name
        if inside and path.resolve().is_relative_to(homework.resolve()):
            continue
        try:
            short = name.removeprefix("notebooks/").rpartition(".")[0]
            found.append(Original(short, path, notebooks.read(path)))
        except (Refusal, OSError) as e:
            console.warn(f"copies of {name} cannot be graded: {console.reason(e)}")
    return found


def of(submission: NotebookNode, choices: list[Original]) -> Original:
    """Refuses a submission that is like none of them, or as like one as another."""
    lines = _lines(submission.cells)
    scores = {
        choice: len(lines & choice.lines) / len(lines | choice.lines)
        for choice in choices
        if choice.is_like(submission)
    }
    if not scores:
        wanted = choices[0].name if len(choices) == 1 else "any notebook in notebooks/"
        raise Refusal(f"it is not a copy of {wanted}. Name the right one with --notebook")
    best, *equals = [choice for choice in scores if scores[choice] == max(scores.values())]
    for other in equals:
        if _code(other) != _code(best):
            raise Refusal(f"it is as like {best.name} as {other.name}. Name one with --notebook")
    return best


def _code(original: Original) -> list[str]:
    return [cell.source for cell in original.notebook.cells if cell.cell_type == "code"]


def _lines(cells: list[NotebookNode]) -> set[str]:
    lines = ("".join(line.split()) for cell in cells for line in re.split(r"[\n{]", cell.source))
    return {line for line in lines if len(line) > 10}
