"""Learners' copies of a release's notebooks keep working. They come from git's history."""

import io
import os
import shutil
import subprocess
import tarfile

import pytest
from conftest import JAR, Kernel

import notebooks

RELEASES = (notebooks.ROOT / "lib/src/test/resources/releases.txt").read_text().split()


@pytest.fixture(scope="module", params=RELEASES)
def release(request, tmp_path_factory):
    """The release's files."""
    folder = tmp_path_factory.mktemp("release")
    command = ["git", "-C", notebooks.ROOT, "archive", request.param]
    archive = shutil.which("git") and subprocess.run(command, capture_output=True, check=False)
    if not archive or archive.returncode:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"git does not have the release {request.param}: test in a clone with its history")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


def test_released_setup_and_notebooks_run_on_the_new_jar(release):
    """Each cell runs without an error, and draws a picture where it drew one."""
    folder = release / "notebooks"
    with Kernel(folder, env=os.environ | {"BLOCKFALL_JAR": str(JAR)}) as kernel:
        for path in sorted(folder.glob("*.ipynb")):
            for cell in notebooks.read(path).cells:
                if cell.cell_type == "code":
                    outputs = kernel.outputs(cell.source)
                    assert not [o for o in outputs if "traceback" in o], (path.name, cell.source)
                    assert "<img" in str(outputs) or "<img" not in str(cell.outputs), cell.source
