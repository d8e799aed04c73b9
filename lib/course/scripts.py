"""A notebook's code as a list of snippets, and the part of it that something needs."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path

from nbformat import NotebookNode

import notebooks
import snippets
from snippets import Snippet

_ENDINGS = ("", ".jsh", ".jshell", ".java", ".ijava", ".ipynb")


def read(notebook: NotebookNode, folders: list[Path]) -> list[Snippet]:
    """Each `%load` gives way to its file, from the first folder that has it. Setup is left out."""
    return [
        snippet
        for number, cell in enumerate(notebook.cells, 1)
        if cell.cell_type == "code"
        for snippet in _expanded(cell.source, number, tuple(notebooks.tags(cell)), folders, [])
    ]


def _expanded(
    source: str, cell: int, tags: tuple[str, ...], folders: list[Path], above: list[Path]
) -> list[Snippet]:
    found = []
    for snippet in snippets.split(source, cell, tags):
        if snippet.kind != "magic" or snippet.text.split()[0] != "%load":
            found.append(snippet)
            continue
        for quoted, bare in re.findall(r'"([^"]+)"|(\S+)', snippet.text)[1:]:
            name = quoted or bare
            if Path(name).name in ("setup", "setup.jsh"):
                continue
            choices = (folder / (name + ending) for folder in folders for ending in _ENDINGS)
            file = next((path.resolve() for path in choices if path.is_file()), None)
            if not file:
                found.append(Snippet(f"%load {name}", cell, tags))
            elif file not in above:
                for text in _texts(file):
                    found += _expanded(text, cell, tags, folders, [*above, file])
    return found


def _texts(file: Path) -> list[str]:
    if file.suffix == ".ipynb":
        return [cell.source for cell in notebooks.read(file).cells if cell.cell_type == "code"]
    return [file.read_text(encoding="utf-8-sig", errors="replace")]


def latest(code: Iterable[Snippet]) -> list[Snippet]:
    """Leaves out the declarations that later ones replace."""
    kept = []
    seen: set[str] = set()
    for snippet in reversed(list(code)):
        if not snippet.keys or not snippet.keys <= seen:
            kept.append(snippet)
        seen |= snippet.keys
    return kept[::-1]


def reach(names: Iterable[str], code: Collection[Snippet]) -> set[str]:
    """The names, and all that their declarations use in turn."""
    found = set(names)
    while more := {name for s in code if s.names & found for name in s.uses} - found:
        found |= more
    return found


def needed(names: Iterable[str], code: list[Snippet]) -> list[Snippet]:
    """The declarations behind the names, and the statements that may change their variables."""
    variables = {name for s in code if s.kind == "variable" for name in s.names}
    statements = {s: reach(s.uses, code) for s in code if s.kind == "statement"}
    found = reach(names, code)
    while True:
        touching = {s: uses for s, uses in statements.items() if uses & found & variables}
        grown = found.union(*touching.values())
        if grown == found:
            return [s for s in code if s.names & found or s in touching]
        found = grown


def declared(code: Iterable[Snippet]) -> set[str]:
    return {name for snippet in code for name in snippet.names}
