"""Gathers what a handout holds: the notebooks folder, and whatever its pages lead to."""

import copy
import os
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from bs4 import BeautifulSoup, Tag
from nbformat import NotebookNode

import cells
import markup
import names
import notebooks
import solutions
import sources
from console import Refusal, count
from folder import Content

CONTENTS = "notebooks/index.html"  # what a link calls the export's table of contents
_PROJECTS_OWN = r"docs/picture\.png|docs/problems/\d+-[\w-]+\.svg|notebooks/checks-13\.jsh"
_ABSOLUTE = "it is an absolute path, and not a relative one"
_ADDRESSES = {
    "href": "a[href], area[href], link[href], image[href]",
    "src": "[src]",
    "poster": "video[poster]",
    "data": "object[data]",
}


@dataclass
class Link:
    node: Tag
    attribute: str
    target: str | None  # None if it leads to nothing that is handed out
    fragment: str


@dataclass
class Document:
    """A notebook or a Markdown file, rendered."""

    page: BeautifulSoup
    page_notes: list[str]  # about the rendering, and so of no concern to a bundle
    links: list[Link] = field(default_factory=list)


class Course:
    def __init__(self, root: Path, with_solutions: bool, folders: list[str]) -> None:
        self.root = root.resolve()
        self.with_solutions = with_solutions
        self.notes: list[str] = []
        self.files: dict[str, Content] = {}
        self.documents: dict[str, Document] = {}
        self.linked: set[str] = set()
        self._in_solutions: set[str] = set()
        self._words: list[str] = []

        found = [name for top in folders for name in sources.walk(self.root, top, self.notes)]
        self.empty_folders = [name for name in found if name.endswith("/")]
        self._queue = [name for name in found if not name.endswith("/")]
        self._known = set(self._queue)
        self._by_fold = {names.folded(name): name for name in reversed(self._queue)}
        for name in self._queue:  # links make it longer
            self._load(name)
        if not any(map(sources.is_notebook, self.files)):
            raise Refusal(f"{self.root / 'notebooks'} holds no notebook to hand out.")
        if not with_solutions:
            self._withhold()
        self.extras = [
            name
            for name in self.files
            if not sources.is_notebook(name) and name != sources.SETUP
            if not (name.startswith("docs/") and sources.is_markdown(name))
            if not re.fullmatch(_PROJECTS_OWN, name)
        ]
        if self.extras and not with_solutions:
            self.notes.append(
                f"make sure that no solution is in these files: {', '.join(self.extras)}"
            )

    def _load(self, name: str) -> None:
        path = self.root / name
        if sources.is_notebook(name):
            self._load_notebook(name, notebooks.read(path))
        elif sources.is_markdown(name):
            self._load_markdown(name, path.read_bytes())
        else:
            path.open("rb").close()  # refuse now, by name, if it cannot be read
            self.files[name] = path
        if document := self.documents.get(name):
            self._follow(name, document)

    def _load_notebook(self, name: str, notebook: NotebookNode) -> None:
        if notebooks.is_empty(notebook):
            self.notes.append(f"left out {name}: it is empty.")
            return
        markup.upgrade(notebook)
        self._note_cleared(name, notebook)
        if not self.with_solutions:
            whole = copy.deepcopy(notebook)
            solutions.cut(notebook, name, self.notes)
            pairs = zip(whole.cells, notebook.cells, strict=True)
            whole.cells = [before for before, after in pairs if before != after]
            self._note_solution(name, cells.render(whole, name, []))
        page_notes: list[str] = []
        self.documents[name] = Document(cells.render(notebook, name, page_notes), page_notes)
        for number, cell in enumerate(notebook.cells, 1):
            self._words.append(cell.source)
            if cell.cell_type == "code":
                self._follow_code(name, number, cell.source)
        if not self.with_solutions:
            solutions.drop_emptied(notebook)
        self.files[name] = notebooks.encoded(notebook)

    def _load_markdown(self, name: str, data: bytes) -> None:
        self.files[name] = self.root / name
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            self.notes.append(f"{name} is not UTF-8, so it is copied without being read.")
            return
        text = whole = markup.with_classes(text)
        if not self.with_solutions:
            text = solutions.cut_text(whole, name, self.notes)
        if text != whole:
            self._note_solution(name, cells.markdown(whole))
            self.files[name] = text.encode("utf-8")
        self._words.append(text)
        self.documents[name] = Document(cells.markdown(text), [])

    def _note_cleared(self, name: str, notebook: NotebookNode) -> None:
        code = {
            number: cell
            for number, cell in enumerate(notebook.cells, 1)
            if cell.cell_type == "code" and cell.source.strip()
            if not {"live", "check", "exercise", "solution"} & {*notebooks.tags(cell)}
        }
        bare = not any(cell.outputs for cell in code.values())
        cleared = [
            number
            for number, cell in code.items()
            if not cell.outputs and (bare or cell.get("execution_count") is None)
        ]
        if cleared:
            self.notes.append(
                f"{name} has {count(len(cleared), 'code cell')} with no saved output, from cell"
                f" {cleared[0]} on, so pictures may be missing. Run it and save it, or use"
                " blockfall refresh."
            )

    def _follow(self, name: str, document: Document) -> None:
        for node, attribute in _addresses(document.page):
            address = str(node[attribute]).strip()
            place = cells.place(name, node)
            why: str | None
            if address.startswith("attachment:"):
                target, fragment, why = None, "", "the cell has no such attachment"
            elif _is_absolute(address):
                target, fragment, why = None, "", _ABSOLUTE
            elif _is_external(address):
                if node.name not in ("a", "area") and re.match(r"(?i)(https?:|ftp:)?//", address):
                    self.notes.append(f"{place}: {address} is left out, and needs the network.")
                continue
            else:
                target, fragment = self._resolve(name, address)
                why = self._admit(target, place)
            if why:
                self.notes.append(f"{place}: left out {unquote(address)}: {why}.")
            elif target:
                self.linked.add(target)
            document.links.append(Link(node, attribute, None if why else target, fragment))
        for node in document.page.select("style, [style*='//'], [srcset]"):
            text = f"{node.get('style')} {node.get('srcset')} {node.string or ''}"
            for address in re.findall(r"""(?:^|[\s(,]|\(["'])(https?://[^\s"')]+)""", text):
                place = cells.place(name, node)
                self.notes.append(f"{place}: {address} is left out, and needs the network.")

    def _follow_code(self, name: str, number: int, code: str) -> None:
        """A string such as "../data/scores.csv" that names a file is taken to be read."""
        for _, literal in re.findall(r"""(["'])((?:\.\.|[A-Za-z]:|)[/\\][^"'\n]{1,200})\1""", code):
            path = re.sub(r"\\+", "/", literal)
            if path.startswith("//") or not os.path.isfile((self.root / name).parent / path):
                continue
            place = f"{name}, cell {number}"
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
            absolute = _is_absolute(path) and _ABSOLUTE
            if why := absolute or self._admit(target, place):
                self.notes.append(f"{place}: left out {path}: {why}.")

    def _resolve(self, name: str, address: str) -> tuple[str, str]:
        """The file and the heading that an address means, however its # and % were typed."""
        path, _, fragment = address.partition("#")
        path = path.partition("?")[0]
        if not path:
            return name, fragment
        page_of = re.sub(r"\.html$", ".ipynb", unquote(path))
        readings = [(unquote(path), fragment), (path, fragment), (unquote(address), "")]
        readings += [(unquote(path).replace("\\", "/"), fragment), (page_of, fragment)]
        targets = [
            (posixpath.normpath(posixpath.join(posixpath.dirname(name), file)), heading)
            for file, heading in readings
        ]
        for target, heading in targets:
            if target in self._known or (
                target == CONTENTS and not os.path.lexists(self.root / target)
            ):
                return target, heading
            if known := self._by_fold.get(names.folded(target)):  # as Windows and macOS would
                return known, heading
            if os.path.lexists(self.root / target):
                return target, heading
        return targets[0]

    def _admit(self, target: str, place: str) -> str | None:
        """Takes a file in, or says why not."""
        if target not in self._known and target != CONTENTS:
            if not os.path.lexists(self.root / target) and not target.startswith("../"):
                return "there is no such file"
            if why := sources.objection(self.root, target):
                return why
            if (self.root / target).is_dir():
                return "it is a folder, and a link must name a file"
            self._known.add(target)
            self._by_fold.setdefault(names.folded(target), target)
            self._queue.append(target)
            if not target.startswith("docs/"):
                self.notes.append(f"{place}: took {target} from outside the notebooks folder.")
        return None

    def _note_solution(self, name: str, page: Tag) -> None:
        for node, attribute in _addresses(page):
            address = str(node[attribute]).strip()
            if not _is_external(address) and not _is_absolute(address):
                self._in_solutions.add(self._resolve(name, address)[0])

    def _withhold(self) -> None:
        """A picture or a program that only a solution shows is part of that solution."""
        words = names.folded("\n".join(self._words))
        for name in sorted((self._in_solutions - self.linked) & self.files.keys()):
            mentioned = names.folded(posixpath.basename(name)) in words
            if name.startswith("notebooks/") and not sources.is_notebook(name) and not mentioned:
                del self.files[name]
                self.documents.pop(name, None)
                self.notes.append(f"left out {name}: only a solution refers to it.")


def _addresses(page: Tag) -> Iterator[tuple[Tag, str]]:
    for node in page.select(", ".join(_ADDRESSES.values())):
        yield from ((node, attribute) for attribute in _ADDRESSES if node.has_attr(attribute))


def _is_absolute(address: str) -> bool:
    return bool(re.match(r"(?i)/(?!/)|file:|[a-z]:([/\\]|%5C)|~/", address))


def _is_external(address: str) -> bool:
    return bool(re.match(r"(?i)[a-z][a-z0-9+.-]*:|//", address))
