"""Decides which of the project's files may be handed out. Names are relative to the project."""

import os
import zipfile
from contextlib import suppress
from pathlib import Path

from common import names, notebooks
from handouts import folder

BUNDLE = "blockfall-course"
SETUP = "notebooks/setup.jsh"
PROGRAMS = {".java", ".py", ".cpp", ".cc", ".cxx", ".c++", ".c", ".js", ".mjs", ".cjs"}


def is_notebook(name: str) -> bool:
    return name.lower().endswith(".ipynb")


def reference(folder: Path) -> Path | None:
    """What makes it a problem's folder. One named 11559 may hold only someone's solutions."""
    files = sorted(folder.iterdir()) if os.path.isdir(folder) else []
    named = (file for file in files if file.stem.lower() == "reference")
    return next((file for file in named if file.suffix.lower() in PROGRAMS), None)


def objection(root: Path, name: str) -> str:
    """Why this file or folder is not handed out, if there is a reason."""
    path = root / name
    parts = name.split("/")
    if parts[0] == "..":
        return "it is outside the course folder"
    if any(part.startswith(".") for part in parts):
        return "it is hidden, as Jupyter's checkpoints are"
    if {"__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini"} & {*parts} or name.endswith("~"):
        return "it is a cache or a backup"
    real = Path(os.path.realpath(path))
    homes = (root / "notebooks").resolve(), root  # the folder itself may be a link
    home = next((home for home in homes if real.is_relative_to(home)), None)
    if not home:
        return f"it is a link to {real}, outside the course folder"
    if any(part.startswith(".") for part in real.relative_to(home).parts):
        return f"it is a link to {real}, which is hidden"
    if not path.exists():
        return "it is a link to nothing" if path.is_symlink() else "there is no such file"
    if path.is_dir():
        is_export = (path / folder.RECORD).is_file() or folder.is_old_page(path / "index.html")
        return "it holds an earlier export" if is_export else ""
    if not path.is_file():
        return "it is not an ordinary file"
    if folder.is_old_page(path):
        return "it is a page of an earlier export"
    with suppress(zipfile.BadZipFile, ValueError, NotImplementedError):
        if path.suffix.lower() == ".zip" and zipfile.Path(path, f"{BUNDLE}/{SETUP}").exists():
            return "it is an earlier bundle"
    return ""


def walk(root: Path, top: str, notes: list[str]) -> list[str]:
    """The files under a folder, in reading order. An empty folder's name ends with a slash."""
    found: list[str] = []
    exported = {f"{top}/{name}" for name in folder.written(root / top)}

    def visit(name: str, above: list[Path]) -> None:
        real = (root / name).resolve()
        if any(seen.is_relative_to(real) for seen in above):
            notes.append(f"left out {name}: it is a link to a folder that holds it.")
            return
        children = sorted(f"{name}/{child.name}" for child in real.iterdir())
        if not children:
            found.append(f"{name}/")
        for child in children:
            why = "an earlier export wrote it" if child in exported else objection(root, child)
            if why:
                notes.append(f"left out {child}: {why}.")
            elif (root / child).is_dir():
                visit(child, [*above, real])
            else:
                found.append(child)

    visit(top, [])
    return sorted(found, key=names.order)


def every_notebook(notes: list[str]) -> list[Path]:
    """The course's and the teacher's."""
    return [notebooks.ROOT / n for n in walk(notebooks.ROOT, "notebooks", notes) if is_notebook(n)]
