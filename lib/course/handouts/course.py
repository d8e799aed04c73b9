"""Gathers what a handout holds: the notebooks, and whatever they lead to.

A teacher's copy also gets the rest of some folders. A students' copy gets only what is named.
"""

import os
import posixpath
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from bs4 import Tag
from nbformat import NotebookNode

from common import names, notebooks
from common.console import Refusal
from common.files import Content
from handouts import answers, cells, folds, markup, prose, solutions, sources
from homework import script

CONTENTS = "/"  # the target of a link to the export's table of contents
_FOR_TEACHERS = r"docs/(teaching|grading|handouts|exercises|development)\.md"
_ABSOLUTE = re.compile(r"(?i)/(?!/)|file:|[a-z]:([/\\]|%5C)|~/")
_SCHEME = re.compile(r"(?i)(?!attachment:)[a-z][a-z0-9+.-]*:")
_IN_A_STYLE = re.compile(r"""(?:^|[\s(,]|\(["'])(https?://[^\s"')]+)""")
_NOT_RELATIVE = "it is an absolute path, and not a relative one"


@dataclass
class Link:
    node: Tag
    attribute: str
    target: str  # empty if it leads to nothing that is handed out
    fragment: str


class Course:
    def __init__(self, root: Path, with_solutions: bool, to_run: bool) -> None:
        self.root = root.resolve()
        self.with_solutions = with_solutions
        self.notes: list[str] = []
        self.page_notes: list[str] = []  # about the rendering, and so of no concern to a bundle
        self.files: dict[str, Content] = {}
        self.pages: dict[str, Tag] = {}  # the notebooks and Markdown files, rendered
        self.links: dict[str, list[Link]] = {}
        self.problems: set[str] = set()  # the folders that are named
        self.checks: dict[str, bytes] = {}
        self._loaded: answers.Loaded = {}

        folders = ["notebooks", "docs"] if to_run and with_solutions else ["notebooks"]
        always = [sources.SETUP, "docs/troubleshooting.md"] if to_run else []
        found = [name for top in folders for name in sources.walk(self.root, top, self.notes)]
        self.empty_folders = [name for name in found if name.endswith("/")]
        found = [name for name in found if not name.endswith("/")]
        self._by_fold = {names.folded(name): name for name in reversed(found)}
        self._taken = [name for name in found if with_solutions or sources.is_notebook(name)]
        self._taken += [n for n in always if n not in self._taken and (self.root / n).is_file()]
        read = self._read([*filter(sources.is_notebook, self._taken)])
        for name in self._taken:  # links make it longer
            if sources.is_notebook(name):
                self._load_notebook(name, read.get(name) or self._read([name])[name])
            else:
                self._load(name, self.root / name)
        if not any(map(sources.is_notebook, self.files)):
            raise Refusal(f"{self.root / 'notebooks'} holds no notebook to hand out.")
        for name in (name for name in found if name not in self._taken):
            if not name.endswith(".jsh") and posixpath.dirname(name) not in self.problems:
                self.notes.append(f"left out {name}: no notebook links to it or reads it.")

    def _read(self, chosen: list[str]) -> dict[str, NotebookNode]:
        read = {name: notebooks.read(self.root / name) for name in chosen}
        for name, notebook in read.items():
            markup.upgrade(notebook)
            if number := _first_cleared(notebook):
                self.notes.append(
                    f"{name} has code with no saved output, from cell {number} on, so pictures may"
                    " be missing. Run it and save it, or use blockfall refresh."
                )
        if not self.with_solutions:
            checks, loaded = answers.clear(self.root, read, self.notes)
            self.checks |= checks
            self._loaded |= loaded
        return read

    def _load_notebook(self, name: str, notebook: NotebookNode) -> None:
        if notebooks.is_empty(notebook):
            self.notes.append(f"left out {name}: it is empty.")
            return
        for number, cell in enumerate(notebook.cells, 1):
            self._follow_names(name, f"{name}, cell {number}", cell.source, cell.cell_type)
        self._follow_links(name, cells.render(notebook, name, self.page_notes))
        if not self.with_solutions:
            notebook.cells = [c for c in notebook.cells if not notebooks.is_tagged(c, "solution")]
        self.files[name] = notebooks.encoded(notebook)

    def _load(self, name: str, path: Path) -> None:
        path.open("rb").close()  # refuse now, by name, if it cannot be read
        left = self._loaded.get(path.resolve())
        self.files[name] = path if left is None else "\n\n".join([*left, ""]).encode()
        if not name.lower().endswith(".md"):
            return
        try:
            text = whole = markup.with_classes(path.read_bytes().decode("utf-8-sig"))
        except UnicodeDecodeError as e:
            if not self.with_solutions:
                raise Refusal(f"{name} cannot be searched for solutions. Save it as UTF-8.") from e
            self.notes.append(f"{name} is not UTF-8, so it is copied without being read.")
            return
        if not self.with_solutions and (text := solutions.cut_text(whole, name)) != whole:
            self.files[name] = text.encode("utf-8")
        if not name.startswith("docs/"):  # whose file names are only examples
            self._follow_names(name, name, text, "markdown")
        self._follow_links(name, prose.render(text))

    def _follow_links(self, name: str, page: Tag) -> None:
        self.pages[name], self.links[name] = page, []
        for node in page.find_all(True):
            styles = f"{node.get('style')} {node.get('srcset')}"
            fetched = _IN_A_STYLE.findall(node.text if node.name == "style" else styles)
            for attribute in sorted(node.attrs.keys() & {"href", "src", "poster", "data"}):
                address = str(node[attribute]).strip()
                if re.match(r"(?i)(https?:|ftp:)?//", address):
                    fetched += [] if node.name in ("a", "area") else [address]
                elif _ABSOLUTE.match(address) or not _SCHEME.match(address):
                    target, fragment = self._follow(name, node, address)
                    self.links[name].append(Link(node, attribute, target, fragment))
            for address in fetched:
                place = cells.place(name, node)
                self.notes.append(f"{place}: {address} is left out, and needs the network.")

    def _follow(self, name: str, node: Tag, address: str) -> tuple[str, str]:
        place = cells.place(name, node)
        target, fragment = self._resolve(name, address)
        why = "the cell has no such attachment" if address.startswith("attachment:") else ""
        why = why or (_NOT_RELATIVE if _ABSOLUTE.match(address) else self._admit(target, place))
        if why and (self.with_solutions or not re.fullmatch(_FOR_TEACHERS, target)):
            self.notes.append(f"{place}: left out {unquote(address)}: {why}.")
        return "" if why else target, fragment

    def _follow_names(self, name: str, place: str, source: str, kind: str) -> None:
        """A string or a %load in code, or code in text, that names a file is taken to read it."""
        if kind == "code":
            named = [text for _, text in re.findall(r"""(["'])([^"'\n]{1,200})\1""", source)]
            named += " ".join(re.findall(r"(?m)^\s*%jars (.*)", source)).split()
            loaded = _every_load(source, (self.root / name).parent)
        else:
            spans = [span for span in folds.literals(source) if "\n" not in span]
            named = [*spans, *(word for span in spans for word in span.split())]
            loaded = [word for span in spans if "%load" in span for word in span.split()]
        for text in dict.fromkeys([*named, *loaded]):
            path = re.sub(r"\\+", "/", text)
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
            homes = (target, posixpath.normpath(path), posixpath.normpath(f"problems/{path}"))
            self.problems.update([*filter(self._is_problem, homes)][:1])
            if path.startswith("//") or not os.path.isfile(self.root / target):
                continue
            is_program = Path(path).suffix.lower() in sources.PROGRAMS and text not in loaded
            if is_program and not self.with_solutions:
                continue  # the name under which students are to save their own, it may be
            if why := _NOT_RELATIVE if _ABSOLUTE.match(path) else self._admit(target, place):
                self.notes.append(f"{place}: left out {path}: {why}.")

    def _is_problem(self, name: str) -> bool:
        is_one = not name.startswith(("/", ".")) and sources.reference(self.root / name)
        return bool(is_one) and not sources.objection(self.root, name)

    def _resolve(self, name: str, address: str) -> tuple[str, str]:
        """The file and the heading that an address means, however its # and % were typed."""
        path, _, fragment = address.partition("#")
        if not (path := path.partition("?")[0]):
            return name, fragment
        page_of = re.sub(r"\.html$", ".ipynb", unquote(path))
        readings = [(unquote(path), fragment), (path, fragment), (unquote(address), "")]
        readings += [(unquote(path).replace("\\", "/"), fragment), (page_of, fragment)]
        for file, heading in [*readings, readings[0]]:  # if none exists, the first is reported
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), file))
            if target not in self._taken:  # Windows and macOS ignore case
                target = self._by_fold.get(names.folded(target), target)
            if os.path.lexists(self.root / target):
                break
            if target == "notebooks/index.html":
                return CONTENTS, heading
        return target, heading

    def _admit(self, target: str, place: str) -> str:
        """Takes a file in, or says why not."""
        if target in self._taken or target == CONTENTS:
            return ""
        path = Path(os.path.realpath(self.root / target))
        if why := sources.objection(self.root, target):
            return why
        if path.is_dir():
            return "it is a folder, and a link must name a file"
        if not self.with_solutions and (
            re.fullmatch(rf"{_FOR_TEACHERS}|lib/.*", target)
            or (path.suffix.lower() in sources.PROGRAMS and sources.reference(path.parent))
            or self._loaded.get(path) == []
        ):
            return "it is for teachers"
        self._taken.append(target)
        self._by_fold.setdefault(names.folded(target), target)
        if not target.startswith(("docs/", "notebooks/")):
            self.notes.append(f"{place}: took {target} from outside the notebooks folder.")
        return ""


def _every_load(source: str, folder: Path) -> list[str]:
    """With what those files load in turn, but for the set-up: nothing searches it for answers."""
    found = [*script.loaded(source, folder)]
    for name in found:  # which gets longer
        if Path(name).name != "setup.jsh" and os.access(folder / name, os.R_OK):
            text = (folder / name).read_text("utf-8-sig", "replace")
            found += [more for more in script.loaded(text, folder) if more not in found]
    return found


def _first_cleared(notebook: NotebookNode) -> int:
    """After Clear Outputs, only a last expression is sure to have shown something."""
    marks = ("live", "check", "exercise", "solution")
    code = {n: c for n, c in notebooks.code(notebook).items() if not notebooks.is_tagged(c, *marks)}
    ran = any(cell.outputs for cell in code.values())
    for number, cell in code.items():
        is_bare = not cell.outputs and (not ran or cell.get("execution_count") is None)
        if is_bare and not re.search(r"(\A|[;}]\s*(//.*)?)\s*\Z", cell.source):
            return number
    return 0
