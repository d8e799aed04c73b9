"""Cuts the solutions out of a marked-up notebook, and tells of any that may be left."""

import re
from urllib.parse import unquote

from nbformat import NotebookNode

import folds
import markup
import notebooks
import prose
from console import Refusal


def cut(notebook: NotebookNode, name: str, notes: list[str]) -> None:
    """Empties a cell that is all solution, so that messages still count cells as Jupyter does."""
    for number, cell in enumerate(notebook.cells, 1):
        place = f"{name}, cell {number}"
        tags = notebooks.tags(cell)
        before = cell.source
        if cell.cell_type == "markdown":
            if "solution" in tags and not any(f.kind == "solution" for f in folds.find(before)):
                cell.source = _only_hints(before, place, notes)
            cell.source = cut_text(cell.source, place, notes)
        elif "solution" in tags:
            cell.source = ""
            cell.get("outputs", []).clear()
        else:
            _cut_outputs(cell, place, notes)
            if "exercise" in tags and _is_filled_in(cell.source):
                notes.append(
                    f"{place}: this exercise no longer calls todo(), so it looks filled in."
                    " It is handed out as it is."
                )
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


def cut_text(text: str, place: str, notes: list[str], markdown: bool = True) -> str:
    if "<details" not in text.lower():
        return text
    found = folds.find(text, markdown)
    for fold in reversed(folds.outermost([f for f in found if f.kind == "solution"])):
        if not fold.closed:
            raise Refusal(
                f'{place}: the fold "{fold.summary}" has no </details>, so there is no telling'
                " where the solution ends. Close it in the same cell."
            )
        head, tail = text[: fold.start], text[fold.end :]
        text = head + tail if tail.strip() else head.rstrip()
    left = folds.find(text, markdown)
    if markdown:  # the renderer has the last word on what is a fold and what is code
        shown = markup.with_classes(str(prose.render(text)), markdown=False)
        left = folds.find(shown, markdown=False)
    for fold in left:
        if fold.kind == "solution":
            raise Refusal(
                f'{place}: cannot cut out the fold "{fold.summary}". Put a blank line before its'
                " <details>, and close any backticks above it."
            )
        if not fold.kind and not fold.is_the_librarys:
            notes.append(
                f'{place}: the fold "{fold.summary}" is kept. If it is a solution, open it with'
                ' <details class="solution">.'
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


def _cut_outputs(cell: NotebookNode, place: str, notes: list[str]) -> None:
    for data, kind in markup.marked_up_outputs(cell):
        kept = cut_text(data[kind], place, notes, markdown=kind == "text/markdown")
        if kept != data[kind]:
            data.clear()  # the other forms of this output say the same
            data[kind] = kept
            notes.append(
                f"{place}: a solution is cut from its output, but the code that shows it is kept."
                " To leave that out too, tag the cell as a solution."
            )


def _is_filled_in(source: str) -> bool:
    code = re.sub(r"/\*.*?\*/|(//|#)[^\n]*", "", source, flags=re.DOTALL)
    return bool(code.strip()) and not re.search(r"\btodo\s*\(", code)


def _drop_unused_attachments(cell: NotebookNode) -> None:
    for name in list(cell.get("attachments", {})):
        if f"attachment:{unquote(name)}" not in unquote(cell.source):
            del cell.attachments[name]
