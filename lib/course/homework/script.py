"""A notebook's code as a list of snippets, and what each of them leads to.

The name of a method ends in a parenthesis, since a variable may have the same one.
"""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from nbformat import NotebookNode

import notebooks
from homework.desk import Desk

_MAGIC = re.compile(
    r"(\A%%(?s:.*)|^[ \t]*%(?:load|jars|classpath|maven|addMaven|pom)\w*\b.*\n?)", re.MULTILINE
)
_ENDINGS = ("", ".jsh", ".jshell", ".java", ".ijava", ".ipynb")
_COMMENT = r"//[^\n]*|/\*.*?(?:\*/|\Z)"
_LITERAL = r'""".*?"""|"(?:\\.|[^"\\\n])*"|' + r"'(?:\\.|[^'\\\n])*'"


@dataclass(frozen=True)
class Call:
    """A call that gives a verdict, in three parts: its last argument hands the answer over."""

    before: str
    yours: str
    after: str
    compares: bool  # whether it brings trusted code of its own
    trusted: str  # the method to which that code only passes the work on, if any
    judged: list[str]  # what the last argument uses
    needs: list[str]  # what the rest uses

    @property
    def text(self) -> str:
        return self.before + self.yours + self.after


@dataclass(eq=False)
class Snippet:
    text: str  # a cell is its snippets' texts, joined
    cell: int
    tags: set[str]
    file: Path | None  # if the cell only loads it
    kind: str = "broken"  # or magic, import, type, method, variable or statement
    names: set[str] = field(default_factory=set)
    uses: set[str] = field(default_factory=set)
    checks: list[Call] = field(default_factory=list)
    loads: list[Path] = field(default_factory=list)
    facts: dict[str, Any] = field(default_factory=dict)  # the rest of what Outline.java says

    @cached_property
    def code(self) -> str:
        """Without the comments above it."""
        return re.sub(rf"(?s)\A(\s|{_COMMENT})*+", "", self.text).rstrip()

    @cached_property
    def essence(self) -> str:
        """What is the same however it is spaced and commented."""
        spare = rf"(?s)({_LITERAL})|{_COMMENT}|\s"
        return re.sub(spare, lambda found: found[1] or "", self.text)

    @property
    def comments(self) -> str:
        return "\n".join(re.findall(rf"(?s){_LITERAL}|({_COMMENT})", self.text))

    @property
    def is_stub(self) -> bool:
        return bool(self.names) and "todo(" in self.uses


def words(text: str) -> set[str]:
    """Whatever a text that is no Java may name."""
    return {word + ending for word in re.findall(r"\w+", text) for ending in ("", "(")}


def spoken(name: str) -> str:
    return name.removesuffix("(")


def paths(text: str) -> list[str]:
    """Whatever may name a file in a cell: a string, code in text, or the address of a link."""
    quoted = re.findall(r"""(?=(["'`])([^"'`\n]{1,200})\1)""", text)
    return [*(path for _, path in quoted), *re.findall(r"\]\(([^)\n]{1,200})\)", text)]


def read(
    notebook: NotebookNode, folder: Path, desk: Desk, within: Path | None = None
) -> list[Snippet]:
    """Each `%load` is followed by the snippets of its file, unless that is the set-up.

    A student's notebook is read outside its confinement, so its files must lie within a folder.
    """
    cells = [
        Snippet(cell.source, number, {*notebooks.tags(cell)}, None)
        for number, cell in enumerate(notebook.cells, 1)
        if cell.cell_type == "code"
    ]
    return parse([part for cell in cells for part in _expanded(cell, folder, within, [])], desk)


def parse(stretches: list[Snippet], desk: Desk) -> list[Snippet]:
    """Cuts stretches of Java into their snippets."""
    parsed = iter(desk.ask("parse", *(s.text for s in stretches if s.kind != "magic")))
    found = []
    for stretch in stretches:
        if stretch.kind == "magic":
            found.append(stretch)
            continue
        for facts in next(parsed):
            snippet = Snippet(facts["text"], stretch.cell, stretch.tags, stretch.file, facts=facts)
            snippet.kind = facts.get("kind", "broken")
            snippet.names = {*facts.get("names", [])}
            snippet.uses = {*facts.get("uses", [])} if "kind" in facts else words(snippet.text)
            snippet.checks = [Call(**call) for call in facts.get("checks", [])]
            found.append(snippet)
    return found


def _expanded(
    whole: Snippet, folder: Path, within: Path | None, above: list[Path]
) -> list[Snippet]:
    found = []
    for place, text in enumerate(_MAGIC.split(whole.text)):
        part = Snippet(text, whole.cell, whole.tags, whole.file, "magic" if place % 2 else "")
        found.append(part)
        loaded = place % 2 and text.split()[0] == "%load"
        for quoted, bare in re.findall(r'"([^"]+)"|(\S+)', text)[1:] if loaded else []:
            choices = (folder / ((quoted or bare) + ending) for ending in _ENDINGS)
            file = next((path.resolve() for path in choices if os.path.isfile(path)), None)
            if within and file and not file.is_relative_to(within.resolve()):
                continue
            if file and file.name != "setup.jsh" and file not in above:
                part.loads.append(file)
                for source in _sources(file):
                    inner = Snippet(source, whole.cell, whole.tags, file)
                    found += _expanded(inner, folder, within, [*above, file])
    return found


def _sources(file: Path) -> list[str]:
    if file.suffix == ".ipynb":
        return [cell.source for cell in notebooks.read(file).cells if cell.cell_type == "code"]
    return [file.read_text(encoding="utf-8-sig", errors="replace")]


def latest(code: Sequence[Snippet]) -> list[Snippet]:
    """Leaves out the declarations that later ones replace."""
    last = {(name, s.facts.get("takes")): s for s in code for name in s.names}
    return [s for s in code if not s.names or s in last.values()]


def reach(names: Iterable[str], code: Sequence[Snippet]) -> set[str]:
    """The names, and all that their declarations use in turn."""
    found = set(names)
    while more := {name for s in code if s.names & found for name in s.uses} - found:
        found |= more
    return found


def declared(code: Iterable[Snippet], *kinds: str) -> set[str]:
    return {name for s in code if not kinds or s.kind in kinds for name in s.names}
