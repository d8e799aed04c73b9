"""The linters, formatters and type checks of all that is not Java. Maven runs those for Java."""

import pytest
from conftest import called

from common import notebooks

RUNNERS = "../judge/src/main/resources/blockfall/internal/run"
PYTHON = f"--config pyproject.toml . ../launcher ../../.ci ../../hub {RUNNERS}"
CHECKS = {
    "shell": (".", "shellcheck blockfall .ci/run .ci/wine .ci/hub .binder/postBuild"),
    "ruff": ("lib/course", f"ruff format --check {PYTHON} && ruff check {PYTHON}"),
    "mypy": ("lib/course", "mypy && mypy --platform win32 ../launcher"),
    "javascript": ("lib/js", "npm ci --silent && npm test --silent"),
}


@pytest.mark.parametrize("name", CHECKS)
def test_finds_no_fault(name):
    folder, command = CHECKS[name]
    result = called(command, shell=True, cwd=notebooks.ROOT / folder)
    assert result.returncode == 0, result.stdout + result.stderr
