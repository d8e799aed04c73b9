"""Learners' copies of a release's notebooks keep working. They come from git's history."""

import io
import os
import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from conftest import JAR, Kernel

import notebooks

RELEASES = (notebooks.ROOT / "lib/notebook/src/test/resources/releases.txt").read_text().split()


def archive(release):
    """The release's files, or nothing if git lacks them."""
    command = ["git", "-C", notebooks.ROOT, "archive", release]
    return shutil.which("git") and subprocess.run(command, capture_output=True, check=False).stdout


NO_HISTORY = "git does not have every release: test in a clone with its history"


@pytest.mark.skipif(not os.environ.get("CI") and not all(map(archive, RELEASES)), reason=NO_HISTORY)
@pytest.mark.parametrize("release", RELEASES)
def test_released_setup_and_notebooks_run_on_the_new_jar(release):
    """Each cell runs without an error, and draws a picture where it drew one."""
    data = archive(release)
    assert data, NO_HISTORY
    with TemporaryDirectory() as root, tarfile.open(fileobj=io.BytesIO(data)) as files:
        files.extractall(root, filter="data")
        run_every_cell(Path(root, "notebooks"))


def run_every_cell(folder):
    with Kernel(folder, env=os.environ | {"BLOCKFALL_JAR": str(JAR)}) as kernel:
        for path in sorted(folder.glob("*.ipynb")):
            for cell in notebooks.read(path).cells:
                if cell.cell_type == "code":
                    outputs = kernel.outputs(cell.source)
                    assert not [o for o in outputs if "traceback" in o], (path.name, cell.source)
                    assert "<img" in str(outputs) or "<img" not in str(cell.outputs), cell.source
