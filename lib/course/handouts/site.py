"""Where each part of the course goes in an export, and the pages that tie them together."""

import posixpath
import re
from html import escape
from pathlib import Path
from urllib.parse import quote, unquote

from pygments.formatters import HtmlFormatter

import notebooks
from common.files import Content
from common.names import Names
from handouts import cells, formulas, layout, prose, sources
from handouts.course import CONTENTS, Course, Link

STYLE = (Path(__file__).parent / "export.css").read_text(encoding="utf-8")
# For browsers whose style sheets cannot open a fold.
UNFOLD = """addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll("details:not([open])");
  closed.forEach(fold => fold.open = true);
  addEventListener("afterprint", () => closed.forEach(fold => fold.open = false), {once: true});
});"""
ABOUT = (
    "<h1>Blockfall</h1><p>Grid simulation, through two judge problems. These pages show the"
    " course with its outputs, and the players work. To run code or check an exercise,"
    " use the notebooks.</p>"
)


class Site:
    def __init__(self, course: Course) -> None:
        self.course = course
        self.lessons = [name for name in course.documents if sources.is_notebook(name)]
        self.titles = {}
        for name, document in course.documents.items():
            layout.arrange(document.page)
            self.titles[name] = layout.title(document.page) or Path(name).stem
        copied = [
            name
            for name in course.files
            if name not in course.documents
            if name in course.linked or not name.endswith(".jsh")  # which only a kernel can use
        ]
        self._names = Names()
        self.index = self._names.take("index.html")
        # The course's own lessons choose first, so that their addresses never change.
        first = [
            n for n in self.lessons if re.fullmatch(rf"notebooks/{notebooks.LESSON}\.ipynb", n)
        ]
        self.pages = {
            name: self._place(name, f"{posixpath.splitext(name)[0]}.html")
            for name in dict.fromkeys([*first, *self.lessons, *course.documents])
        }
        self.copies = {name: self._place(name, name) for name in copied}

    def files(self) -> dict[str, Content]:
        files = {path: self.course.files[name] for name, path in self.copies.items()}
        for name, document in self.course.documents.items():
            self.course.notes += document.page_notes
            for link in document.links:
                if any(parent is document.page for parent in link.node.parents):
                    self._point(name, link)
            formulas.typeset(document.page, name, self.course.notes)
            files[self.pages[name]] = self._page(
                self.titles[name], self._navigation(name), str(document.page)
            )
        files[self.index] = self._page("Blockfall", "", ABOUT + self._contents())
        return files

    def _place(self, name: str, wish: str) -> str:
        wish = wish.removeprefix("notebooks/")
        path = self._names.take(wish)
        if path != wish:
            self.course.notes.append(
                f"{name} is exported as {path}, since {wish} is taken or not allowed on Windows."
            )
        return path

    def _point(self, name: str, link: Link) -> None:
        target = link.target or ""
        place = cells.place(name, link.node)
        path = self.pages.get(target) or self.copies.get(target)
        path = path or (self.index if target == CONTENTS else None)
        if not path:
            if target:
                self.course.notes.append(f"{place}: its link to {target} leads nowhere.")
            _unlink(link)
            return
        fragment = link.fragment
        if fragment and (document := self.course.documents.get(target)):
            if found := layout.anchor(document.page, unquote(fragment)):
                fragment = quote(found, safe="?/:@!$&'()*+,;=", errors="replace")
            else:
                self.course.notes.append(f"{place}: {target} has no heading #{unquote(fragment)}.")
        is_here = str(link.node[link.attribute]).startswith("#")
        address = "" if is_here else _address(self.pages[name], path)
        link.node[link.attribute] = f"{address}#{fragment}" if fragment or not address else address

    def _navigation(self, name: str) -> str:
        at = self.lessons.index(name) if name in self.lessons else None
        near = [] if at is None else self.lessons[max(0, at - 1) : at] + self.lessons[at + 1 :][:1]
        here = self.pages[name]
        links = [_anchor(here, self.pages[other], self.titles[other]) for other in near]
        return " ".join([_anchor(here, self.index, "Contents"), *links])

    def _contents(self) -> str:
        def listed(heading: str, items: list[str]) -> str:
            lines = "".join(f"<li>{item}</li>" for item in items)
            return f'{heading}<ul class="contents">{lines}</ul>' if items else ""

        def entry(name: str) -> str:
            link = _anchor(self.index, self.pages[name], self.titles[name])
            twins = [other for other in self.pages if self.titles[other] == self.titles[name]]
            needs_name = len(twins) > 1 or "/" in self.pages[name]
            return f"{link} <small>{escape(self.pages[name])}</small>" if needs_name else link

        # The course's own reference pages and their pictures are reached from the lessons.
        others = [n for n in self.pages if n not in self.lessons and not n.startswith("docs/")]
        own = [path for name, path in self.copies.items() if not name.startswith("docs/")]
        files = [_anchor(self.index, path, path) for path in own]
        return (
            listed("", [entry(name) for name in self.lessons])
            + listed("<h2>Other pages</h2>", [entry(name) for name in others])
            + listed("<h2>Files</h2>", files)
        )

    def _page(self, title: str, links: str, body: str) -> bytes:
        return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{escape(title)}</title>
<style>{HtmlFormatter().get_style_defs(".highlight")}
{STYLE}</style>
<script>{UNFOLD}</script>
</head>
<body class="{"teacher" if self.course.with_solutions else "student"}">
<nav>{links}</nav>
<main>
{body}
</main>
</body>
</html>
""".encode("utf-8", "replace")


def _address(here: str, there: str) -> str:
    """From one page to a file. No call to relpath, which asks the system where it is."""
    up, down = here.split("/")[:-1], there.split("/")
    while up and up[0] == down[0]:
        up, down = up[1:], down[1:]
    return quote("/".join([".."] * len(up) + down))


def _anchor(here: str, there: str, text: str) -> str:
    return f'<a href="{_address(here, there)}">{escape(text)}</a>'


def _unlink(link: Link) -> None:
    """The reader sees that something is missing, and never the teacher's path to it."""
    file = re.split(r"[/\\:]", unquote(str(link.node[link.attribute])))[-1]
    del link.node[link.attribute]
    if link.node.name == "img":
        label = f"[Missing picture: {link.node.get('alt') or file}]"
        link.node.replace_with(prose.element("span", label, class_="missing"))
    elif link.node.name == "a":
        link.node["class"] = "missing"
        link.node["title"] = "Not part of these pages"
