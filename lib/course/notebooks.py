"""Finds, reads and runs the course's notebooks."""

import json
import re
import subprocess
import warnings
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from common.console import Refusal

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "notebooks"
LESSON = r"\d\d-[a-z-]+"


def paths() -> list[Path]:
    """The notebooks that are named like lessons, in order. handouts/sources.py finds a teacher's too."""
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
    """Runs a notebook on its kernel, and drops what would differ from run to run."""
    notebook = read(path)
    client(notebook, path.parent).execute(stderr=subprocess.DEVNULL)  # the kernel logs a lot
    notebook.metadata.language_info.pop("version", None)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = without_progress(cell.outputs)
            for data in (o.data for o in cell.outputs if "text/html" in o.get("data", {})):
                data["text/html"] = re.sub(r" blockfall-id-[\w-]+", "", data["text/html"])
    return notebook


def without_progress(outputs: list[NotebookNode]) -> list[NotebookNode]:
    return [
        o for o in outputs if "blockfall-progress" not in o.get("data", {}).get("text/html", "")
    ]
