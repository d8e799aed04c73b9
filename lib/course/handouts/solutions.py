"""Cuts the solutions out of a marked-up notebook, and refuses one that may keep some."""

from urllib.parse import unquote

from nbformat import NotebookNode

import notebooks
from common.console import Refusal
from handouts import folds, markup, prose


def cut(notebook: NotebookNode, name: str, notes: list[str]) -> None:
    """Empties a cell that is all solution, so that messages still count cells as Jupyter does."""
    for number, cell in enumerate(notebook.cells, 1):
        place = f"{name}, cell {number}"
        tags = notebooks.tags(cell)
        before = cell.source
        if cell.cell_type == "markdown":
            if "solution" in tags and not any(f.kind == "solution" for f in folds.find(before)):
                cell.source = _only_hints(before, place, notes)
            cell.source = cut_text(cell.source, place)
        elif "solution" in tags:
            cell.source = ""
            cell.get("outputs", []).clear()
        else:
            _refuse_shown(cell, place)
        if cell.source != before:
            _drop_unused_attachments(cell)
        if cell.source != before and not cell.source.strip():
            cell.metadata["tags"] = ["solution"]
        elif "solution" in tags and cell.source.strip():
            cell.metadata["tags"] = list(
                dict.fromkeys("hint" if t == "solution" else t for t in tags)
            )


def drop_emptied(notebook: NotebookNode) -> None:
    notebook.cells = [cell for cell in notebook.cells if "solution" not in notebooks.tags(cell)]


def cut_text(text: str, place: str) -> str:
    if "<details" not in text.lower():
        return text
    found = folds.find(text)
    for fold in reversed(folds.outermost([f for f in found if f.kind == "solution"])):
        if not fold.closed:
            raise Refusal(
                f'{place}: the fold "{fold.summary}" has no </details>, so there is no telling'
                " where the solution ends. Close it in the same cell."
            )
        head, tail = text[: fold.start], text[fold.end :]
        text = head + tail if tail.strip() else head.rstrip()
    # The renderer has the last word on what is a fold and what is code.
    shown = markup.with_classes(str(prose.render(text)), markdown=False)
    for fold in folds.find(shown, markdown=False):
        if fold.kind == "solution":
            raise Refusal(
                f'{place}: cannot cut out the fold "{fold.summary}". Put a blank line before its'
                " <details>, and close any backticks above it."
            )
        if not fold.kind:
            raise Refusal(
                f'{place}: there is no telling whether the fold "{fold.summary}" is a solution.'
                ' Open it with <details class="solution">, or "hint" or "answer" if it is none.'
            )
    return text


def _only_hints(text: str, place: str, notes: list[str]) -> str:
    """In a cell that is tagged as a solution and has no fold for it, the open text is it."""
    hints = folds.outermost([fold for fold in folds.find(text) if fold.kind == "hint"])
    kept = "\n\n".join(text[fold.start : fold.end] for fold in hints)
    if kept.split() != text.split():
        notes.append(
            f"{place}: it is tagged as a solution and has no Solution fold, so all of it but"
            " its hints is left out."
        )
    return kept


def _refuse_shown(cell: NotebookNode, place: str) -> None:
    """Code that shows a solution would show it again."""
    for data, kind in markup.marked_up_outputs(cell):
        if any(fold.kind == "solution" for fold in folds.find(data[kind], kind == "text/markdown")):
            raise Refusal(f"{place}: its output shows a solution. Tag the cell solution.")


def _drop_unused_attachments(cell: NotebookNode) -> None:
    for name in list(cell.get("attachments", {})):
        if f"attachment:{unquote(name)}" not in unquote(cell.source):
            del cell.attachments[name]
