"""A notebook's code as a list of snippets, and what each of them leads to.

The name of a method ends in a parenthesis, since a variable may have the same one.
"""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from nbformat import NotebookNode

from common import notebooks
from homework import desk

_MAGIC = r"(?m)(\A%%(?s:.*)|^[ \t]*%(?:load|jars|classpath|maven|addMaven|pom)\w*\b.*\n?)"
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


@dataclass(eq=False)
class Snippet:
    """What Outline.java says of a piece of Java, and where that stands."""

    text: str  # a cell is its snippets' texts, joined
    cell: int
    tags: set[str]
    file: Path | None = None  # if the cell only loads it
    kind: str = "broken"  # or magic, import, type, method, variable or statement
    names: set[str] = field(default_factory=set)
    uses: set[str] = field(default_factory=set)
    deeds: list[str] = field(default_factory=list)  # the members and constructs outside a check
    checks: list[Call] = field(default_factory=list)
    loads: list[Path] = field(default_factory=list)
    takes: str = ""  # a method's parameters
    inferred: str = ""  # the value of a var
    static: bool = False

    @cached_property
    def code(self) -> str:
        """Without the comments above it."""
        return re.sub(rf"(?s)\A(\s|{_COMMENT})*+", "", self.text).rstrip()

    @cached_property
    def essence(self) -> str:
        """What is the same however it is spaced and commented."""
        return re.sub(rf"(?s)({_LITERAL})|{_COMMENT}|\s", r"\1", self.text)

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


def read(notebook: NotebookNode, folder: Path, within: Path | None = None) -> list[Snippet]:
    """Each `%load` is followed by the snippets of its file, unless that is the set-up.

    A student's notebook is read outside its confinement, so its files must lie within a folder.
    """

    def expanded(whole: Snippet, above: list[Path]) -> Iterator[Snippet]:
        for place, text in enumerate(re.split(_MAGIC, whole.text)):
            part = replace(whole, text=text, kind="magic" if place % 2 else "broken", loads=[])
            yield part
            paths = (folder / name for name in loaded(text, folder))
            for file in (path.resolve() for path in paths if path.name != "setup.jsh"):
                if file not in above and (not within or file.is_relative_to(within.resolve())):
                    part.loads.append(file)
                    for source in _sources(file):
                        yield from expanded(replace(whole, text=source, file=file), [*above, file])

    code = notebooks.code(notebook)
    cells = [Snippet(code[n].source, n, {*notebooks.tags(code[n])}) for n in code]
    return parse([part for cell in cells for part in expanded(cell, [])])


def parse(stretches: list[Snippet]) -> list[Snippet]:
    """Cuts stretches of Java into their snippets."""
    java = [s for s in stretches if s.kind != "magic"]
    answers = desk.ask(notebooks.FOLDER, "parse", *(s.text for s in java)) if java else []
    outlines = dict(zip(java, answers, strict=True))
    found = []
    for stretch in stretches:
        for facts in outlines.get(stretch, [{}]):
            snippet = replace(stretch, **facts)
            snippet.names = {*snippet.names}
            snippet.uses = words(snippet.text) if snippet.kind == "broken" else {*snippet.uses}
            snippet.checks = [Call(**call) for call in facts.get("checks", [])]
            found.append(snippet)
    return found


def loaded(source: str, folder: Path) -> Iterator[str]:
    """The files that a cell's `%load`s read, by their paths from the folder in which it runs."""
    for magic in re.findall(_MAGIC, source.replace("\\", "/")):
        command, *names = (quoted or bare for quoted, bare in re.findall(r'"([^"]+)"|(\S+)', magic))
        for name in names if command == "%load" else []:
            yield from [name + end for end in _ENDINGS if os.path.isfile(folder / (name + end))][:1]


def _sources(file: Path) -> list[str]:
    if file.suffix == ".ipynb":
        return [cell.source for cell in notebooks.code(notebooks.read(file)).values()]
    return [file.read_text(encoding="utf-8-sig", errors="replace")]


def latest(code: Sequence[Snippet]) -> list[Snippet]:
    """Leaves out the declarations that later ones replace."""
    last = {(name, s.takes): s for s in code for name in s.names}
    return [s for s in code if not s.names or s in last.values()]


def reach(names: Iterable[str], code: Sequence[Snippet]) -> set[str]:
    """The names, and all that their declarations use in turn."""
    found = set(names)
    while more := {name for s in code if s.names & found for name in s.uses} - found:
        found |= more
    return found


def declared(code: Iterable[Snippet], *kinds: str) -> set[str]:
    return {name for s in code if not kinds or s.kind in kinds for name in s.names}
