"""Gathers what a handout holds: the notebooks, and whatever they lead to.

A teacher's copy also gets the rest of some folders. A students' copy gets only what is named.
"""

import os
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from bs4 import BeautifulSoup, Tag
from nbformat import NotebookNode

import notebooks
from common import names
from common.console import Refusal, count
from common.files import Content
from handouts import answers, cells, folds, markup, solutions, sources

CONTENTS = "notebooks/index.html"  # what a link calls the export's table of contents
_FOR_TEACHERS = r"docs/(teaching|grading|handouts|exercises|development)\.md"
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
    def __init__(
        self, root: Path, with_solutions: bool, folders: list[str], always: list[str]
    ) -> None:
        self.root = root.resolve()
        self.with_solutions = with_solutions
        self.notes: list[str] = []
        self.files: dict[str, Content] = {}
        self.documents: dict[str, Document] = {}
        self.linked: set[str] = set()
        self.problems: set[str] = set()  # the folders that are named
        self._students = answers.StudentsCopy(self.root, self.notes)
        self._notebooks: dict[str, NotebookNode] = {}

        found = [name for top in folders for name in sources.walk(self.root, top, self.notes)]
        self.empty_folders = [name for name in found if name.endswith("/")]
        found = [name for name in found if not name.endswith("/")]
        self._by_fold = {names.folded(name): name for name in reversed(found)}
        self._queue = [name for name in found if with_solutions or sources.is_notebook(name)]
        self._queue += [n for n in always if n not in self._queue and (self.root / n).is_file()]
        self._known = set(self._queue)
        self._read([name for name in self._queue if sources.is_notebook(name)])
        for name in self._queue:  # links make it longer
            self._load(name)
        if not any(map(sources.is_notebook, self.files)):
            raise Refusal(f"{self.root / 'notebooks'} holds no notebook to hand out.")
        self.checks = self._students.checks
        self.notes += [
            f"left out {name}: no notebook links to it or reads it."
            for name in found
            if name not in self._known and not name.endswith(".jsh")
            if posixpath.dirname(name) not in self.problems
        ]

    def _read(self, chosen: list[str]) -> None:
        read = {name: notebooks.read(self.root / name) for name in chosen}
        for name, notebook in read.items():
            markup.upgrade(notebook)
            self._note_cleared(name, notebook)
        if not self.with_solutions:
            self._students.clear(read)
        self._notebooks |= read

    def _load(self, name: str) -> None:
        path = self.root / name
        if sources.is_notebook(name):
            self._read([] if name in self._notebooks else [name])
            self._load_notebook(name, self._notebooks[name])
        elif sources.is_markdown(name):
            self._load_markdown(name, path.read_bytes())
        else:
            path.open("rb").close()  # refuse now, by name, if it cannot be read
            self.files[name] = self._students.loaded.get(path.resolve(), path)
        if document := self.documents.get(name):
            self._follow(name, document)

    def _load_notebook(self, name: str, notebook: NotebookNode) -> None:
        if notebooks.is_empty(notebook):
            self.notes.append(f"left out {name}: it is empty.")
            return
        page_notes: list[str] = []
        self.documents[name] = Document(cells.render(notebook, name, page_notes), page_notes)
        for number, cell in enumerate(notebook.cells, 1):
            self._follow_names(name, f"{name}, cell {number}", cell.source, cell.cell_type)
        if not self.with_solutions:
            solutions.drop_emptied(notebook)
        self.files[name] = notebooks.encoded(notebook)

    def _load_markdown(self, name: str, data: bytes) -> None:
        self.files[name] = self.root / name
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError as e:
            if not self.with_solutions:
                raise Refusal(f"{name} cannot be searched for solutions. Save it as UTF-8.") from e
            self.notes.append(f"{name} is not UTF-8, so it is copied without being read.")
            return
        text = whole = markup.with_classes(text)
        if not self.with_solutions and (text := solutions.cut_text(whole, name)) != whole:
            self.files[name] = text.encode("utf-8")
        if not name.startswith("docs/"):  # whose file names are only examples
            self._follow_names(name, name, text, "markdown")
        self.documents[name] = Document(cells.markdown(text), [])

    def _note_cleared(self, name: str, notebook: NotebookNode) -> None:
        code = {
            number: cell
            for number, cell in enumerate(notebook.cells, 1)
            if cell.cell_type == "code" and cell.source.strip()
            if not {"live", "check", "exercise", "solution"} & {*notebooks.tags(cell)}
        }
        ran = any(cell.outputs for cell in code.values())
        # After Clear Outputs, only a last expression is sure to have shown something.
        cleared = [
            number
            for number, cell in code.items()
            if not cell.outputs and (not ran or cell.get("execution_count") is None)
            if not re.search(r"[;}]\s*(//.*)?\s*\Z", cell.source)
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
            if why and (self.with_solutions or not re.fullmatch(_FOR_TEACHERS, target or "")):
                self.notes.append(f"{place}: left out {unquote(address)}: {why}.")
            elif target and not why:
                self.linked.add(target)
            document.links.append(Link(node, attribute, None if why else target, fragment))
        for node in document.page.select("style, [style*='//'], [srcset]"):
            text = f"{node.get('style')} {node.get('srcset')} {node.string or ''}"
            for address in re.findall(r"""(?:^|[\s(,]|\(["'])(https?://[^\s"')]+)""", text):
                place = cells.place(name, node)
                self.notes.append(f"{place}: {address} is left out, and needs the network.")

    def _follow_names(self, name: str, place: str, source: str, kind: str) -> None:
        """A string or a %load in code, or code in text, that names a file is taken to read it."""
        if kind == "code":
            named = [text for _, text in re.findall(r"""(["'])([^"'\n]{1,200})\1""", source)]
            for line in re.findall(r"(?m)^\s*%(?:load|jars) (.*)", source):
                named += [word + end for word in line.split() for end in ("", ".jsh", ".java")]
        else:
            spans = [span for span in folds.literals(source) if "\n" not in span]
            named = [*spans, *(word for span in spans for word in span.split())]
        for path in dict.fromkeys(re.sub(r"\\+", "/", text) for text in named):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
            homes = (target, posixpath.normpath(path), posixpath.normpath(f"problems/{path}"))
            problems = [h for h in homes if not h.startswith(("/", ".")) and self._is_problem(h)]
            self.problems.update(problems[:1])
            if path.startswith("//") or not os.path.isfile(self.root / target):
                continue
            why = _ABSOLUTE if _is_absolute(path) else None
            is_program = Path(path).suffix.lower() in sources.PROGRAMS and "%load" not in source
            if is_program and not self.with_solutions:
                continue  # the name under which students are to save their own, it may be
            if why := why or self._admit(target, place):
                self.notes.append(f"{place}: left out {path}: {why}.")

    def _is_problem(self, name: str) -> bool:
        return sources.is_problem(self.root / name) and not sources.objection(self.root, name)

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
            if not self.with_solutions and self._gives_away(target):
                return "it is for teachers"
            self._known.add(target)
            self._by_fold.setdefault(names.folded(target), target)
            self._queue.append(target)
            if not target.startswith(("docs/", "notebooks/")):
                self.notes.append(f"{place}: took {target} from outside the notebooks folder.")
        return None

    def _gives_away(self, name: str) -> bool:
        path = (self.root / name).resolve()
        return bool(
            re.fullmatch(rf"{_FOR_TEACHERS}|lib/.*", name)
            or (path.suffix.lower() in sources.PROGRAMS and sources.is_problem(path.parent))
            or self._students.loaded.get(path) == b""
        )


def _addresses(page: Tag) -> Iterator[tuple[Tag, str]]:
    for node in page.select(", ".join(_ADDRESSES.values())):
        yield from ((node, attribute) for attribute in _ADDRESSES if node.has_attr(attribute))


def _is_absolute(address: str) -> bool:
    return bool(re.match(r"(?i)/(?!/)|file:|[a-z]:([/\\]|%5C)|~/", address))


def _is_external(address: str) -> bool:
    return bool(re.match(r"(?i)[a-z][a-z0-9+.-]*:|//", address))
