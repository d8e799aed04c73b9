"""A small project of a teacher's own, for the tests of export, bundle and refresh."""

import base64
import os
import re
import shutil
import subprocess
import sys
import zipfile
from urllib.parse import unquote

import nbformat
from bs4 import BeautifulSoup
from nbformat import v4

import bundle
import export
from common import notebooks

PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=="
PICTURE = base64.b64decode(PNG)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><text>점</text></svg>'


def text(source, *tags, **more):
    return v4.new_markdown_cell(source, metadata={"tags": list(tags)}, **more)


def code(source, *tags, shows=(), ran=True):
    outputs = [v4.new_output("display_data", data) for data in shows]
    more = {"outputs": outputs, "execution_count": 1 if ran else None}
    return v4.new_code_cell(source, metadata={"tags": list(tags)}, **more)


def fold(summary, body, kind=None):
    opening = f'<details class="{kind}">' if kind else "<details>"
    return f"{opening}\n<summary>{summary}</summary>\n\n{body}\n\n</details>"


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    content = notebooks.encoded(content) if isinstance(content, dict) else content
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def notebook_of(*cells, **metadata):
    cells = [text(cell) if isinstance(cell, str) else cell for cell in cells]
    return v4.new_notebook(cells=cells, metadata=nbformat.from_dict(metadata))


def lesson(path=notebooks.FOLDER / "01-move.ipynb"):
    """A lesson, and for each exercise its cell, its check and its worked solution."""
    notebook = notebooks.read(path)
    cells = notebook.cells
    return notebook, [
        (cell, cells[i + 1], re.search(r"(?s)```java\n(.*?)```", cells[i + 2].source)[1])
        for i, cell in enumerate(cells)
        if notebooks.is_tagged(cell, "exercise")
    ]


class Project:
    def __init__(self, home):
        self.root, self.out, self.zip = home / "우리 반", home / "out", home / "course.zip"
        self.put("setup.jsh", "// setup")
        self.put("../docs/troubleshooting.md", "# Troubleshooting")
        zipfile.ZipFile(self.put("../lib/target/blockfall.jar", ""), "w").close()
        self.put("../environment.yml", "name: blockfall\n  # Only the tests\n  - pytest\n")
        self.put("../blockfall", "#!/bin/sh\n")
        self.notebook("01-move", "# Move")

    def put(self, name, content):
        """Names are relative to the notebooks folder."""
        return put(self.root / "notebooks" / name, content)

    def notebook(self, stem, *cells, **metadata):
        return self.put(f"{stem}.ipynb", notebook_of(*cells, **metadata))

    def export(self, solutions=True):
        return "\n".join(export.export(self.root, self.out, solutions).notes)

    def bundle(self, solutions=True):
        self.zip.unlink(missing_ok=True)
        return "\n".join(bundle.bundle(self.root, self.zip, solutions).notes)

    def packed(self):
        with zipfile.ZipFile(self.zip) as archive:
            return {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}

    def page(self, name):
        return BeautifulSoup((self.out / name).read_bytes(), "html.parser").main

    def targets(self, name, attribute="href"):
        """The files that a page's links lead to, as a browser would find them."""
        addresses = (node[attribute] for node in self.page(name).select(f"[{attribute}]"))
        here = (self.out / name).parent
        return [(here / unquote(address.partition("#")[0])).resolve() for address in addresses]

    def command(self, script, *arguments, env=None, **options):
        """Runs a copy of a script, which then takes this project for its own."""
        scripts = self.root / "lib/course"
        spare = shutil.ignore_patterns("tests", ".*")
        shutil.copytree(notebooks.ROOT / "lib/course", scripts, ignore=spare, dirs_exist_ok=True)
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        options |= {"env": os.environ | (env or {}), "encoding": "utf-8", "errors": "replace"}
        command = [sys.executable, scripts / f"{script}.py", *arguments]
        return subprocess.run(command, check=False, **options)
