"""Cuts the solutions out of a marked-up notebook, and refuses one that may keep some."""

from urllib.parse import unquote

from nbformat import NotebookNode

from common import notebooks
from common.console import Refusal
from handouts import folds, markup, prose


def cut(notebook: NotebookNode, name: str, notes: list[str]) -> None:
    for number, cell in enumerate(notebook.cells, 1):
        place, text = f"{name}, cell {number}", cell.source
        is_solution = notebooks.is_tagged(cell, "solution")
        if cell.cell_type == "markdown":
            if is_solution and not any(fold.kind == "solution" for fold in folds.find(text)):
                text = _only_hints(text, place, notes)
            text = cut_text(text, place)
        elif is_solution:
            text = ""
            cell.get("outputs", []).clear()
        for data, kind in markup.marked_up_outputs(cell):  # its code would show it again
            if any(f.kind == "solution" for f in folds.find(data[kind], kind == "text/markdown")):
                raise Refusal(f"{place}: its output shows a solution. Tag the cell solution.")
        if is_solution or text != cell.source:
            shorten(cell, text)


def shorten(cell: NotebookNode, source: str) -> None:
    """An emptied cell stays for now, as a solution, so that messages count cells as Jupyter does."""
    cell.source = source
    tags = dict.fromkeys("hint" if tag == "solution" else tag for tag in notebooks.tags(cell))
    cell.metadata["tags"] = list(tags) if source.strip() else ["solution"]
    for name in list(cell.get("attachments", {})):
        if f"attachment:{unquote(name)}" not in unquote(source):
            del cell.attachments[name]


def cut_text(text: str, place: str) -> str:
    if "<details" not in text.lower():
        return text
    for fold in reversed(folds.outermost([f for f in folds.find(text) if f.kind == "solution"])):
        if not fold.closed:
            raise Refusal(f'{place}: the fold "{fold.summary}" needs a </details> in its own cell.')
        head, tail = text[: fold.start], text[fold.end :]
        text = head + tail if tail.strip() else head.rstrip()
    # The renderer has the last word on what is a fold and what is code.
    for fold in folds.find(str(prose.render(text)), markdown=False):
        if (kind := fold.kind or markup.kind_of(fold.summary)) == "solution":
            raise Refusal(
                f'{place}: cannot cut out the fold "{fold.summary}". Put a blank line before its'
                " <details>, and close any backticks above it."
            )
        if not kind:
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
        notes.append(f"{place}: it is tagged solution and has no such fold, so only hints stay.")
    return kept
