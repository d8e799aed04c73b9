"""Renders a notebook's cells and saved outputs as HTML."""

import base64
import json
import re
from html import escape
from urllib.parse import quote, unquote

from bs4 import BeautifulSoup, Tag
from nbformat import NotebookNode

from common import console, notebooks
from handouts import prose

PICTURES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp")


def render(notebook: NotebookNode, name: str, notes: list[str]) -> BeautifulSoup:
    """One <div> a cell. What means nothing without a kernel is marked blockfall-kernel."""
    page = prose.soup("")
    for number, cell in enumerate(notebook.cells, 1):
        kind = "exercise" if notebooks.is_tagged(cell, "exercise") else "code"
        if not cell.source.strip() and not cell.get("outputs") and kind == "code":
            continue
        classes = "cell blockfall-kernel" if notebooks.is_tagged(cell, "live", "check") else "cell"
        box = prose.element("div", class_=classes, data_cell=str(number))
        where = f"{name}, cell {number}"
        if cell.cell_type == "markdown":
            box.append(_markdown(cell, where, notes))
        elif cell.cell_type == "raw":
            box.append(prose.element("pre", cell.source))
        else:
            code = prose.Renderer().block_code(cell.source, notebooks.language(notebook))
            box.append(prose.soup(f'<div class="{kind}">{code}</div>'))
            for output in notebooks.without_progress(cell.outputs):
                box.append(shown := prose.element("div", class_="output"))
                shown.append(_output(output, where, notes))
        page.extend([box, "\n"])
    return page


def place(name: str, node: Tag) -> str:
    cell = node.find_parent(attrs={"data-cell": True})
    return f"{name}, cell {cell['data-cell']}" if cell else name


def _markdown(cell: NotebookNode, where: str, notes: list[str]) -> BeautifulSoup:
    source, attachments = cell.source, cell.get("attachments", {})
    for name in attachments:  # a pasted screenshot's name has spaces
        source = source.replace(f"attachment:{name}", f"attachment:{quote(name)}")
    page = prose.render(source)
    for key in ("src", "href"):
        for node in page.find_all(True, {key: re.compile("^attachment:")}):
            name = str(node[key]).removeprefix("attachment:")
            if data := attachments.get(name) or attachments.get(unquote(name)):
                kind = next((kind for kind in PICTURES if kind in data), next(iter(data)))
                node[key] = _address(kind, str(data[kind]))
                node.attrs |= {"download": unquote(name)} if key == "href" else {}
    if "```mermaid" in source:
        notes.append(f"{where}: a Mermaid diagram is shown as its text. Paste a picture of it.")
    return page


def _address(kind: str, data: str) -> str:
    if data.lstrip().startswith("<"):  # SVG is saved as text in outputs, and as Base64 if pasted
        data = base64.b64encode(data.strip().encode("utf-8", "replace")).decode("ascii")
    return f"data:{kind};base64,{''.join(data.split())}"


def _output(output: NotebookNode, where: str, notes: list[str]) -> Tag:
    data = output.get("data", {})
    if "text/html" in data:
        return prose.soup(data["text/html"])
    if "text/markdown" in data:
        return prose.render(data["text/markdown"])
    if kind := next((kind for kind in PICTURES if kind in data), None):
        picture = prose.element("img", src=_address(kind, str(data[kind])))
        picture["alt"] = data.get("text/plain", "")
        size = output.get("metadata", {}).get(kind)
        if isinstance(size, dict) and "width" in size:
            picture["width"] = str(size["width"])
        return picture
    if "text/latex" in data:
        tex = data["text/latex"].strip()
        return prose.render(tex if "$" in tex or tex.startswith("\\begin") else f"$${tex}$$")
    if "application/json" in data:
        text = json.dumps(data["application/json"], indent=2, ensure_ascii=False)
    else:
        text = data.get("text/plain") or output.get("text") or ""
        text = text or "\n".join(output.get("traceback", [])) or str(output.get("evalue", ""))
        for kind in sorted(data.keys() - {"text/plain"}):
            notes.append(f"{where}: an output of type {kind} is left out: a page cannot show it.")
    return prose.soup(f"<pre>\n{escape(console.uncoloured(text))}</pre>")
