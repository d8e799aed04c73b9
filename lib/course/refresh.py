"""Runs notebooks, each on its own kernel, and saves their outputs."""

import re
import subprocess
from pathlib import Path

from common import console, files, notebooks  # isort: skip - it makes the next imports quick

from jupyter_client.kernelspec import NoSuchKernel
from jupyter_client.manager import KernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

from handouts import sources


def run(notebook: NotebookNode, folder: Path, kernel: KernelManager | None = None) -> None:
    """Runs a notebook on a new kernel, or a given one, and drops what would differ from run to run."""
    language = notebooks.language(notebook)
    own = language != "java" and notebooks.setting(notebook, "kernelspec", "name")
    client = NotebookClient(notebook, kernel, kernel_name=own or language, timeout=180)
    client.record_timing, client.coalesce_streams = False, True
    client.store_widget_state = bool(own)  # one of ours is saved as its still picture
    client.execute(cwd=str(folder), stderr=subprocess.DEVNULL)  # the kernel logs a lot
    notebook.metadata.language_info.pop("version", None)
    for cell in notebooks.code(notebook).values():
        cell.outputs = notebooks.without_progress(cell.outputs)
        for data in (o.data for o in cell.outputs if "text/html" in o.get("data", {})):
            data["text/html"] = re.sub(r" blockfall-id-[\w-]+", "", data["text/html"])


def refresh(path: Path) -> None:
    before, notebook = path.read_bytes(), notebooks.read(path)
    if notebooks.is_empty(notebook):
        console.warn(f"{path} is empty, so there is nothing to run.")
        return
    run(notebook, path.absolute().parent)
    if path.read_bytes() != before:
        raise console.Refusal("it was saved by another program while it ran.")
    with files.whole(path, replace=True) as draft:
        draft.write_bytes(notebooks.encoded(notebook))


def main() -> int:
    parser = console.Parser(prog="blockfall refresh", description=__doc__)
    parser.add_argument("notebook", nargs="*", type=Path, help="default: the whole course")
    notes: list[str] = []
    chosen = parser.parse_args().notebook or sources.every_notebook(notes)
    console.warn(*(note for note in notes if ".ipynb:" in note or "is a link" in note))
    code = 0
    for path in chosen:
        console.say(f"running {path.name}")
        try:
            refresh(path)
            continue
        except NoSuchKernel as e:
            why = f"its kernel, {e.name}, is not installed."
        except (CellExecutionError, OSError, RuntimeError, ValueError) as e:  # a time-out too
            why = console.uncoloured(console.reason(e)).expandtabs().strip() or repr(e)
        console.explain(*f"{path} is left as it was: {why}".split("\n"))
        code = 2
    return code


if __name__ == "__main__":
    console.run(main)
