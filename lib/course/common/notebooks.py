"""Finds, reads and writes notebooks."""

import json
import re
import warnings
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from common.console import Refusal

ROOT = Path(__file__).resolve().parents[3]
FOLDER = ROOT / "notebooks"
LESSON = r"\d\d-[a-z-]+"
LOADS_SETUP = re.compile(r"\s*%load\s+\S*setup(\.jsh)?\s*")


def paths() -> list[Path]:
    """The notebooks that are named like lessons, in order. handouts/sources.py finds a teacher's too."""
    return [p for p in sorted(FOLDER.glob("*.ipynb")) if re.fullmatch(LESSON, p.stem)]


def read(path: Path) -> NotebookNode:
    """A notebook as it is saved. An empty file has no cells, and a damaged one is refused."""
    data = path.read_bytes()
    try:
        with warnings.catch_warnings(action="ignore"):
            return _parse(data.decode("utf-8-sig").rstrip() or '{"nbformat": 4, "cells": []}')
    except UnicodeDecodeError as e:
        fault = f"line {data.count(b'\n', 0, e.start) + 1} is not UTF-8"
    except json.JSONDecodeError as e:
        fault = f"line {e.lineno}, column {e.colno} is not JSON ({e.msg})"
    except (ValueError, TypeError, AttributeError, LookupError, nbformat.ValidationError) as e:
        fault = str(e).partition("\n")[0][:200]
    raise Refusal(f"{path} is damaged: {fault}. Restore it, or move it out of the folder.")


def _parse(saved: str) -> NotebookNode:
    """Asks only for what is used here: Jupyter, too, opens notebooks that break its schema."""
    raw = {"metadata": {}, **json.loads(saved)}
    for cell in raw.get("cells", []):
        cell.setdefault("metadata", {})
    notebook: NotebookNode = nbformat.convert(nbformat.reader.reads(json.dumps(raw)), 4)
    for number, cell in enumerate(notebook.cells, 1):
        if not (cell.get("cell_type") and isinstance(cell.get("source"), str)):
            raise TypeError(f'cell {number} needs a "cell_type", and text as its "source"')
        if not isinstance(cell.metadata.get("tags", []), list):
            raise TypeError(f'cell {number} has "tags" that are not a list')
        if cell.cell_type == "code":
            cell.setdefault("outputs", [])
    return notebook


def encoded(notebook: NotebookNode) -> bytes:
    """Half a surrogate pair, which Java can print, is written as JSON's escape for it."""
    with warnings.catch_warnings(action="ignore"):
        return f"{nbformat.writes(notebook)}\n".encode("utf-8", "backslashreplace")


def tags(cell: NotebookNode) -> list[str]:
    return list(cell.metadata.get("tags", []))


def is_tagged(cell: NotebookNode, *choices: str) -> bool:
    return any(tag in choices for tag in tags(cell))


def code(notebook: NotebookNode) -> dict[int, NotebookNode]:
    """The code cells by their numbers, which count from 1, and count text cells too."""
    return {n: cell for n, cell in enumerate(notebook.cells, 1) if cell.cell_type == "code"}


def is_empty(notebook: NotebookNode) -> bool:
    return not any(cell.source.strip() or cell.get("outputs") for cell in notebook.cells)


def setting(notebook: NotebookNode, group: str, name: str) -> str:
    values = notebook.metadata.get(group)
    return str(values.get(name) or "") if isinstance(values, dict) else ""


def language(notebook: NotebookNode) -> str:
    named = setting(notebook, "kernelspec", "language")
    named = named or setting(notebook, "language_info", "name")
    return (named or setting(notebook, "kernelspec", "name") or "java").lower()


def without_progress(outputs: list[NotebookNode]) -> list[NotebookNode]:
    return [o for o in outputs if "blockfall-progress" not in str(o.get("data"))]
