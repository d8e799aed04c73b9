"""Finds, reads and runs the course's notebooks."""

import json
import re
import subprocess
import warnings
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from console import Refusal

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "notebooks"
LESSON = r"\d\d-[a-z-]+"


def paths() -> list[Path]:
    """The notebooks that are named like lessons, in order. sources.py finds a teacher's too."""
    return [p for p in sorted(FOLDER.glob("*.ipynb")) if re.fullmatch(LESSON, p.stem)]


def read(path: Path) -> NotebookNode:
    """A notebook as it is saved. An empty file has no cells, and a damaged one is refused."""
    data = path.read_bytes()
    try:
        saved = data.decode("utf-8-sig")
        with warnings.catch_warnings(action="ignore"):
            notebook: NotebookNode = _parse(saved) if saved.strip() else nbformat.v4.new_notebook()
        return notebook
    except UnicodeDecodeError as e:
        line = data.count(b"\n", 0, e.start) + 1
        fault = f"line {line} is not UTF-8"
    except json.JSONDecodeError as e:
        fault = f"line {e.lineno}, column {e.colno} is not JSON ({e.msg})"
    except (ValueError, TypeError, AttributeError, LookupError, nbformat.ValidationError) as e:
        fault = str(e).partition("\n")[0][:200]
    raise Refusal(f"{path} is damaged: {fault}. Restore it, or move it out of the folder.")


def _parse(saved: str) -> NotebookNode:
    """Asks only for what is used here: Jupyter, too, opens notebooks that break its schema."""
    raw = json.loads(saved)
    if not isinstance(raw, dict) or not isinstance(raw.get("nbformat"), int):
        raise TypeError('it has no "nbformat" version')
    if raw["nbformat"] == 4:
        if not isinstance(raw.get("cells"), list):
            raise TypeError('it has no list of "cells"')
        for number, cell in enumerate(raw["cells"], 1):
            if fault := _fault(cell):
                raise TypeError(f"cell {number} {fault}")
        raw.setdefault("metadata", {})
    notebook: NotebookNode = nbformat.convert(nbformat.reader.reads(json.dumps(raw)), 4)
    return notebook


def _fault(cell: object) -> str | None:
    def is_text(value: object) -> bool:
        return isinstance(value, str | list) and all(isinstance(part, str) for part in value)

    def is_table(value: object) -> bool:
        return isinstance(value, dict) and all(isinstance(v, dict) for v in value.values())

    if not isinstance(cell, dict) or cell.get("cell_type") not in ("markdown", "code", "raw"):
        return 'has no "cell_type" of markdown, code or raw'
    if not is_text(cell.get("source")):
        return 'has no text as its "source"'
    metadata = cell.setdefault("metadata", {})
    labels = metadata.get("tags", []) if isinstance(metadata, dict) else None
    if not isinstance(labels, list) or not is_text(labels):
        return 'has "tags" that are not a list of words'
    if not is_table(cell.get("attachments", {})):
        return 'has "attachments" that are not named pictures'
    outputs = cell.setdefault("outputs", []) if cell["cell_type"] == "code" else []
    if not isinstance(outputs, list) or not all(
        isinstance(output, dict)
        and "output_type" in output
        and isinstance(data := output.get("data", {}), dict)
        and all(is_text(value) for kind, value in data.items() if kind.startswith("text/"))
        and is_text(output.get("text", ""))
        and is_text(output.get("traceback", []))
        for output in outputs
    ):
        return 'has "outputs" that are not a list of results'
    return None


def text(notebook: NotebookNode) -> str:
    with warnings.catch_warnings(action="ignore"):
        return f"{nbformat.writes(notebook)}\n"


def encoded(notebook: NotebookNode) -> bytes:
    """Half a surrogate pair, which Java can print, is written as JSON's escape for it."""
    return text(notebook).encode("utf-8", "backslashreplace")


def tags(cell: NotebookNode) -> list[str]:
    return list(cell.metadata.get("tags", []))


def is_empty(notebook: NotebookNode) -> bool:
    return not any(cell.source.strip() or cell.get("outputs") for cell in notebook.cells)


def _setting(notebook: NotebookNode, group: str, name: str) -> str:
    values = notebook.metadata.get(group)
    return str(values.get(name) or "") if isinstance(values, dict) else ""


def language(notebook: NotebookNode) -> str:
    named = _setting(notebook, "kernelspec", "language")
    named = named or _setting(notebook, "language_info", "name")
    return (named or _setting(notebook, "kernelspec", "name") or "java").lower()


def client(notebook: NotebookNode, folder: Path = FOLDER) -> NotebookClient:
    own = _setting(notebook, "kernelspec", "name") or language(notebook)
    return NotebookClient(
        notebook,
        kernel_name="java" if language(notebook) == "java" else own,
        timeout=180,
        record_timing=False,
        coalesce_streams=True,
        resources={"metadata": {"path": str(folder)}},
    )


def run(path: Path) -> NotebookNode:
    """Runs a notebook on its kernel, and drops what depends on the machine's speed."""
    notebook = read(path)
    client(notebook, path.parent).execute(stderr=subprocess.DEVNULL)  # the kernel logs a lot
    notebook.metadata.language_info.pop("version", None)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = without_progress(cell.outputs)
    return notebook


def without_progress(outputs: list[NotebookNode]) -> list[NotebookNode]:
    return [
        o for o in outputs if "blockfall-progress" not in o.get("data", {}).get("text/html", "")
    ]
