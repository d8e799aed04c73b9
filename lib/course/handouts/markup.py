"""Gives a teacher's own cells and folds the tags and classes that handouts go by.

This is the only place that reads a notebook's wording. docs/handouts.md lists the markup.
"""

import re
from collections.abc import Iterator

from nbformat import NotebookNode

from common import notebooks
from handouts import folds

_SUMMARIES = {
    "hint": r"\W*((another|a|one more|first|second|third|last|show|show the) )?(hints?\b|힌트)",
    "solution": r"((click|here|to|for|show|see|reveal|view|the|a|an|my|our|another|alternative|one"
    r"|possible|first|second|worked|model|sample|full|java|python|exercise|\d+)\b|\W)*"
    r"(solutions?\b|(다른 )?풀이|해답|모범 ?답안)",
    "answer": r"\W*answers?\W*$",
}


def upgrade(notebook: NotebookNode) -> None:
    """Adds the markup that is missing. What is already marked stays as it is."""
    before: list[str] = []
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            at_exercise = "solution" in notebooks.tags(cell) or {"exercise", "check"} & {*before}
            cell.source = with_classes(cell.source, at_exercise=bool(at_exercise))
        elif cell.cell_type == "code":
            if tag := _missing_tag(cell, "exercise" in before):
                cell.metadata["tags"] = [*notebooks.tags(cell), tag]
            for data, kind in marked_up_outputs(cell):
                data[kind] = with_classes(data[kind], markdown=kind == "text/markdown")
        before = notebooks.tags(cell)


def marked_up_outputs(cell: NotebookNode) -> Iterator[tuple[NotebookNode, str]]:
    for output in cell.get("outputs", []):
        for kind in ("text/html", "text/markdown"):
            if kind in output.get("data", {}):
                yield output.data, kind


def with_classes(text: str, markdown: bool = True, at_exercise: bool = False) -> str:
    """Names folds by their summaries. The "Answer" to an exercise is its solution."""
    found = folds.find(text, markdown)
    solved = any((fold.kind or kind_of(fold.summary)) == "solution" for fold in found)
    for fold in reversed(found):
        if not fold.kind and (kind := kind_of(fold.summary)):
            kind = "solution" if kind == "answer" and at_exercise and not solved else kind
            fold.tag["class"] = " ".join([*fold.tag.get_attribute_list("class"), kind])
            opening = str(fold.tag).removesuffix("</details>")
            text = text[: fold.start] + opening + text[fold.inside :]
    return text


def kind_of(summary: str) -> str | None:
    return next((k for k, words in _SUMMARIES.items() if re.match(words, summary.lower())), None)


def _missing_tag(cell: NotebookNode, after_exercise: bool) -> str | None:
    if notebooks.is_tagged(cell, "exercise", "check", "solution", "live", "program"):
        return None
    shown = "".join(o.get("data", {}).get("text/plain", "") for o in cell.outputs)
    if notebooks.LOADS_SETUP.fullmatch(cell.source):
        return "live"
    if after_exercise and re.match(r"\s*(Exercises\.|Check\.of\()", cell.source):
        return "check"
    return "check" if shown.startswith("This exercise is not attempted yet") else None
