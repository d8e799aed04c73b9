"""Where each part of the course goes in an export, and the pages that tie them together."""

import posixpath
import re
from itertools import pairwise
from pathlib import Path
from urllib.parse import quote, unquote

from jinja2 import Environment, FileSystemLoader
from pygments.formatters import HtmlFormatter

from common import notebooks
from common.files import Content
from common.names import Names
from handouts import cells, formulas, layout, prose, sources
from handouts.course import CONTENTS, Course, Link

_TEMPLATES = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)
_INDEX = "index.html"


class Site:
    def __init__(self, course: Course) -> None:
        self._course = course
        self._lessons = [name for name in course.pages if sources.is_notebook(name)]
        self._titles = {}
        for name, page in course.pages.items():
            layout.arrange(page)
            self._titles[name] = layout.title(page) or Path(name).stem
        linked = {link.target for links in course.links.values() for link in links}
        # Only a kernel can use a .jsh file.
        self._copies = [name for name in course.files if name not in course.pages]
        self._copies = [n for n in self._copies if n in linked or not n.endswith(".jsh")]
        # The course's own lessons choose first, so that their addresses never change.
        own = [n for n in self._lessons if re.fullmatch(rf"notebooks/{notebooks.LESSON}\.ipynb", n)]
        names = Names()
        self._paths = {CONTENTS: names.take(_INDEX)}
        for name in dict.fromkeys([*own, *self._lessons, *course.pages, *self._copies]):
            wish = f"{posixpath.splitext(name)[0]}.html" if name in course.pages else name
            wish = wish.removeprefix("notebooks/")
            self._paths[name] = path = names.take(wish)
            if path != wish:
                course.notes.append(f"{name} is exported as {path}, to suit every system.")

    def files(self) -> dict[str, Content]:
        course = self._course
        files = {self._paths[name]: course.files[name] for name in self._copies}
        course.notes += course.page_notes
        for name, page in course.pages.items():
            for link in course.links[name]:
                if any(parent is page for parent in link.node.parents):
                    self._point(name, link)
            formulas.typeset(page, name, course.notes)
            title, near = self._titles[name], self._near(name)
            files[self._paths[name]] = self._page(title, near=near, body=page.decode())
        # The course's own reference pages and their pictures are reached from the lessons.
        own = [name for name in self._paths if not name.startswith("docs/")]
        others = [name for name in own if name in course.pages and name not in self._lessons]
        contents = {"": self._lessons, "Other pages": others}
        contents["Files"] = [name for name in own if name in self._copies]
        entries = {heading: [*map(self._entry, listed)] for heading, listed in contents.items()}
        return files | {_INDEX: self._page("Blockfall", contents=entries)}

    def _page(self, title: str, **parts: object) -> bytes:
        reader = "teacher" if self._course.with_solutions else "student"
        colours = HtmlFormatter().get_style_defs(".highlight")
        template = _TEMPLATES.get_template("page.html")
        html = template.render(parts, title=title, reader=reader, colours=colours)
        return html.encode("utf-8", "replace")

    def _point(self, name: str, link: Link) -> None:
        place, notes = cells.place(name, link.node), self._course.notes
        if link.target not in self._paths:
            if link.target:
                notes.append(f"{place}: its link to {link.target} leads nowhere.")
            _unlink(link)
            return
        fragment = link.fragment
        if fragment and (page := self._course.pages.get(link.target)):
            if found := layout.anchor(page, unquote(fragment)):
                fragment = quote(found, safe="?/:@!$&'()*+,;=", errors="replace")
            else:
                notes.append(f"{place}: {link.target} has no heading #{unquote(fragment)}.")
        is_here = str(link.node[link.attribute]).startswith("#")
        address = "" if is_here else self._address(name, link.target)
        link.node[link.attribute] = f"{address}#{fragment}" if fragment or is_here else address

    def _near(self, name: str) -> list[tuple[str, str]]:
        """The links above a page: to the contents, and to the lessons before and after it."""
        pairs = (pair for pair in pairwise(self._lessons) if name in pair)
        near = [CONTENTS, *(other for pair in pairs for other in pair if other != name)]
        return [(self._address(name, n), self._titles.get(n, "Contents")) for n in near]

    def _entry(self, name: str) -> tuple[str, str, str]:
        """An address and a title, and the file's name too where the title is not enough."""
        path, title = self._paths[name], self._titles.get(name)
        needs_name = title and ("/" in path or [*self._titles.values()].count(title) > 1)
        return quote(path), title or path, path if needs_name else ""

    def _address(self, page: str, target: str) -> str:
        """Both paths get a root, or relpath would ask the system where it is."""
        folder = posixpath.dirname(self._paths[page])
        return quote(posixpath.relpath(f"/{self._paths[target]}", f"/{folder}"))


def _unlink(link: Link) -> None:
    """The reader sees that something is missing, and never the teacher's path to it."""
    file = re.split(r"[/\\:]", unquote(str(link.node[link.attribute])))[-1]
    del link.node[link.attribute]
    if link.node.name == "img":
        label = f"[Missing picture: {link.node.get('alt') or file}]"
        link.node.replace_with(prose.element("span", label, class_="missing"))
    elif link.node.name == "a":
        link.node.attrs |= {"class": "missing", "title": "Not part of these pages"}
