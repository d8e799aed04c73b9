"""What the launcher does and does not do again, with stand-ins for conda, Maven and Java."""

import os
import shutil

import pytest
from conftest import launcher

import notebooks

CONDA = """#!/bin/bash
echo "conda $1" >> "$ROOT/calls"
mkdir -p "$ROOT/.env/bin"
[[ $FAIL == conda ]] && exit 1
cp "$ROOT/mvn" "$ROOT/.env/bin/mvn"
printf '#!/bin/bash\\nprintf "%%s|" "${@:3}"' > "$ROOT/.env/bin/java"
chmod +x "$ROOT"/.env/bin/*
"""
MAVEN = """#!/bin/bash
echo mvn >> "$ROOT/calls"
mkdir -p lib/target && touch lib/target/blockfall.jar
[[ $FAIL != mvn ]]
"""
TOOLS = [
    "bash",
    "cat",
    "chmod",
    "cksum",
    "cp",
    "dirname",
    "find",
    "head",
    "mkdir",
    "rm",
    "sort",
    "touch",
]


@pytest.fixture
def root(tmp_path):
    root = tmp_path / "a checkout"
    (root / "lib/src/main").mkdir(parents=True)
    (root / "bin").mkdir()
    for name in ["blockfall", "environment.yml", "pom.xml", "lib/pom.xml"]:
        shutil.copy(notebooks.ROOT / name, root / name)
    for tool in TOOLS:
        (root / "bin" / tool).symlink_to(shutil.which(tool))
    (root / "mvn").write_text(MAVEN)
    (root / "bin/conda").write_text(CONDA)
    (root / "bin/conda").chmod(0o755)
    return root


def solve(root, fail=""):
    """Returns the launcher's result, and the stand-ins that it called."""
    (root / "calls").write_text("")
    environment = {"PATH": str(root / "bin"), "ROOT": str(root), "FAIL": fail}
    result = launcher("solve", "a b", root=root, env=environment)
    return result, (root / "calls").read_text().splitlines()


def test_redoes_only_what_changed(root):
    result, calls = solve(root)
    assert (result.stdout, calls) == ("solve|a b|", ["conda env", "mvn"])
    assert solve(root)[1] == []
    (root / "lib/src/main/New.java").write_text("")
    assert solve(root)[1] == ["mvn"]
    (root / "environment.yml").write_text("changed")
    assert solve(root)[1] == ["conda env"]


@pytest.mark.parametrize(("step", "again"), [("conda", ["conda env", "mvn"]), ("mvn", ["mvn"])])
def test_a_step_that_broke_off_is_done_again(root, step, again):
    assert solve(root, fail=step)[0].returncode == 2
    result, calls = solve(root)
    assert (result.returncode, calls) == (0, again)


def test_with_no_conda_it_says_what_to_install(root):
    os.remove(root / "bin/conda")
    result, _ = solve(root)
    assert result.returncode == 2 and "Install Miniforge" in result.stderr
