"""Learners' copies of the last release's notebooks keep working. They come from git's history."""

import io
import os
import re
import subprocess
import tarfile

import pytest
from conftest import JAR, Kernel

import notebooks

RELEASE = "37f794c"


def test_the_released_setup_and_notebooks_run_on_the_new_jar(tmp_path):
    """Each cell runs without an error, and draws a picture where it drew one."""
    command = ["git", "-C", notebooks.ROOT, "archive", RELEASE, "notebooks"]
    data = subprocess.run(command, capture_output=True, check=False).stdout
    if not data:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("git does not have the release")
    with tarfile.open(fileobj=io.BytesIO(data)) as files:
        files.extractall(tmp_path, filter="data")
    folder = tmp_path / "notebooks"
    # A lone expression that is still in the course is tested there, and no later cell needs it.
    today = {cell.source for path in notebooks.paths() for cell in notebooks.read(path).cells}
    tested = {source for source in today if not re.search(r"(?m)^%load (?!setup)|[;}]$", source)}
    with Kernel(folder, env=os.environ | {"BLOCKFALL_JAR": str(JAR)}, plain=True) as kernel:
        assert kernel.run("%load setup") == ""
        for path in sorted(folder.glob("*.ipynb")):
            for cell in notebooks.read(path).cells:
                if cell.cell_type == "code" and cell.source not in tested:
                    outputs = kernel.outputs(cell.source)
                    assert not [o for o in outputs if "traceback" in o], (path.name, cell.source)
                    assert "<img" in str(outputs) or "<img" not in str(cell.outputs), cell.source
