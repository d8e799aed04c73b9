"""Writes the course, from its saved outputs, as HTML pages that need no Java, Jupyter or network."""

import argparse
import hashlib
import re
import sys
from html import escape
from pathlib import Path

from nbconvert.filters import highlight, markdown_mistune, strip_ansi
from nbformat import NotebookNode
from pygments.formatters import HtmlFormatter

import notebooks

STYLE = (Path(__file__).parent / "export.css").read_text(encoding="utf-8")
SEAL = re.compile(r"(.*)<!-- blockfall export ([0-9a-f]{64}) -->\n", re.DOTALL)


def page(title: str, links: str, body: str) -> str:
    """A whole page. Its last line is a digest, by which a later export knows it to be unedited."""
    html = f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{escape(title)}</title>
<style>{STYLE}{HtmlFormatter().get_style_defs(".highlight")}</style>
</head>
<body>
<nav>{links}</nav>
<main>
{body}
</main>
</body>
</html>
"""
    return f"{html}<!-- blockfall export {digest(html)} -->\n"


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def is_unedited(path: Path) -> bool:
    sealed = path.is_file() and SEAL.fullmatch(path.read_text(encoding="utf-8", errors="replace"))
    return bool(sealed and digest(sealed[1]) == sealed[2])


def output_html(output: NotebookNode) -> str:
    data = output.get("data", {})
    if "text/html" in data:
        return str(data["text/html"])
    text = data.get("text/plain") or output.get("text") or "\n".join(output.get("traceback", []))
    return f"<pre>{escape(strip_ansi(text))}</pre>"


def cell_html(cell: NotebookNode) -> str:
    if cell.cell_type == "markdown":
        return str(markdown_mistune.markdown2html_mistune(cell.source))
    code = highlight.Highlight2HTML(pygments_lexer="java")(cell.source)
    outputs = "".join(
        f'<div class="output">{output_html(o)}</div>' for o in cell.get("outputs", [])
    )
    kind = "exercise" if "exercise" in notebooks.tags(cell) else "code"
    return f'<div class="{kind}">{code}</div>{outputs}'


def is_on_paper(cell: NotebookNode) -> bool:
    """Loading the library, and checks that have nothing to check, mean nothing without a kernel."""
    idle = any("not attempted yet" in output_html(o) for o in cell.get("outputs", []))
    return not idle and cell.source != "%load setup"


def pages(solutions: bool) -> dict[str, str]:
    course = {path.stem: notebooks.read(path) for path in notebooks.paths()}
    names = list(course)

    def link(name: str, text: str = "") -> str:
        return f'<a href="{name}.html">{escape(text or notebooks.title(course[name]))}</a>'

    result = {}
    for i, (name, notebook) in enumerate(course.items()):
        cells = (notebook if solutions else notebooks.without_solutions(notebook)).cells
        body = "\n".join(cell_html(cell) for cell in cells if is_on_paper(cell))
        body = re.sub(r'(href="\d\d-[a-z-]+)\.ipynb', r"\1.html", body)
        links = [
            link("index", "Contents"),
            *map(link, names[max(0, i - 1) : i] + names[i + 1 : i + 2]),
        ]
        result[f"{name}.html"] = page(notebooks.title(notebook), " ".join(links), body)
    items = "".join(f"<li>{link(name)}</li>" for name in names)
    about = (
        "<h1>Blockfall</h1><p>Grid simulation, through two judge problems. These pages show the"
        " course with its outputs, and the players work. To run code or check an exercise,"
        " use the notebooks.</p>"
    )
    result["index.html"] = page("Blockfall", "", f'{about}<ul class="contents">{items}</ul>')
    return result


def main() -> int:
    parser = argparse.ArgumentParser(prog="blockfall export", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument("--no-solutions", action="store_true", help="keep only the hints")
    arguments = parser.parse_args()
    folder: Path = arguments.folder
    try:
        files = {folder / name: html for name, html in pages(not arguments.no_solutions).items()}
        for path in files:
            if path.is_symlink() or (path.exists() and not is_unedited(path)):
                raise FileExistsError(
                    f"{path} is not an unedited page of an earlier export, so nothing was written."
                    " Move it, or choose another folder."
                )
        folder.mkdir(parents=True, exist_ok=True)
        for path, html in files.items():
            path.write_text(html, encoding="utf-8", newline="\n")
    except (OSError, ValueError) as e:
        print(f"blockfall: {e}", file=sys.stderr)
        return 2
    print(f"Wrote {len(files)} pages. Open {folder / 'index.html'}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
