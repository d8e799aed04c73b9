"""Finds, reads and runs the course's notebooks."""

import re
import subprocess
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "notebooks"


def paths() -> list[Path]:
    """The numbered notebooks, in order. Anything else in the folder is a user's own."""
    return [p for p in sorted(FOLDER.glob("*.ipynb")) if re.fullmatch(r"\d\d-[a-z-]+", p.stem)]


def read(path: Path) -> NotebookNode:
    notebook: NotebookNode = nbformat.read(path, as_version=4)
    return notebook


def text(notebook: NotebookNode) -> str:
    return f"{nbformat.writes(notebook)}\n"


def tags(cell: NotebookNode) -> list[str]:
    return list(cell.metadata.get("tags", []))


def title(notebook: NotebookNode) -> str:
    return str(notebook.cells[0].source).splitlines()[0].lstrip("# ")


def client(notebook: NotebookNode, folder: Path = FOLDER) -> NotebookClient:
    return NotebookClient(
        notebook,
        kernel_name="java",
        timeout=180,
        record_timing=False,
        coalesce_streams=True,
        resources={"metadata": {"path": str(folder)}},
    )


def run(path: Path) -> NotebookNode:
    """Runs a notebook on the Java kernel, and drops what depends on the machine's speed."""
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


def without_solutions(notebook: NotebookNode) -> NotebookNode:
    """Cuts the worked solutions out and keeps the hints."""
    for cell in notebook.cells:
        if "solution" in tags(cell):
            hint = re.match(r'<details class="hint">.*?</details>', cell.source, re.DOTALL)
            cell.source = hint[0] if hint else ""
            cell.metadata.tags = ["hint"]
    notebook.cells = [cell for cell in notebook.cells if cell.source or "hint" not in tags(cell)]
    return notebook
