"""Learners' copies of the last release's notebooks keep working. They come from git's history."""

import io
import re
import subprocess
import tarfile

from conftest import JAR, Kernel, lacking

from common import notebooks
from homework import script

RELEASE = "37f794c"


def test_the_released_setup_and_notebooks_run_on_the_new_jar(tmp_path):
    """Each cell runs without an error, and draws a picture where it drew one."""
    command = ["git", "-C", notebooks.ROOT, "archive", RELEASE, "notebooks"]
    data = subprocess.run(command, capture_output=True, check=False).stdout
    if not data:
        lacking("git does not have the release")
    with tarfile.open(fileobj=io.BytesIO(data)) as files:
        files.extractall(tmp_path, filter="data")
    folder = tmp_path / "notebooks"
    today = {cell.source for path in notebooks.paths() for cell in notebooks.read(path).cells}
    with Kernel(folder, plain=True, BLOCKFALL_JAR=str(JAR)) as kernel:
        assert kernel.run("%load setup") == ""
        for path in sorted(folder.glob("*.ipynb")):
            kernel.forget()
            # A cell that is still in the course is tested there, and runs here only if it is needed.
            notebook, needed, chosen = notebooks.read(path), set(), []
            code = script.read(notebook, folder)
            for number, cell in reversed(notebooks.code(notebook).items()):
                own = [s for s in code if s.cell == number]
                if cell.source not in today or script.declared(own) & needed:
                    needed = needed.union(*(s.uses for s in own))
                    chosen.insert(0, cell)
            for cell in chosen:
                outputs = kernel.outputs(re.sub(r"(?<=\d)_000\b", "0", cell.source))  # fewer games
                assert not [o for o in outputs if "traceback" in o], (path.name, cell.source)
                assert "<img" in str(outputs) or "<img" not in str(cell.outputs), cell.source
