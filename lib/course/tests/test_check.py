"""The checker's commands, on a machine with a fault and on input with one."""

import os

from conftest import launcher
from teacher import put


def test_a_compiler_that_cannot_work_gives_no_verdict(tmp_path):
    (tmp_path / "a.cpp").write_text('#include <stdio.h>\nint main() { puts("0\\n2"); }')
    put(tmp_path / "g++", '#!/bin/sh\n[ "$1" = --version ]').chmod(0o755)
    path = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    options = ["--grading", "--unconfined"]
    result = launcher("check", "20061", tmp_path / "a.cpp", *options, env=os.environ | path)
    assert (result.returncode, result.stdout) == (2, "")
    assert "The computer is at fault" in result.stderr


def test_solve_takes_a_practice_problem_and_refuses_what_is_no_input_of_it():
    assert launcher("solve", "12100", input="\ufeff2\r\n2 2 \r\n4\t0").stdout == "8\n"
    result = launcher("solve", "12100", input="2\n2 2\n4 3\n")
    assert result.returncode == 2 and "4 3" in result.stderr
