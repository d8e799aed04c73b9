"""The checker where it needs a live kernel, or a machine with a fault."""

import os

from conftest import launcher

SUMS = """
int[] STEPS = {1, 1};
int mendAt(int[] a, int i) { return a[i]; }
int mendTrusted(int[] a) { int s = 0; for (int i = 0; i < a.length; i++) s += mendAt(a, i); return s; }
int mendSum(int[] a) {
    int sum = 0;
    for (int i = 1; i < a.length; i += STEPS[0]) sum += mendAt(a, i);
    return sum;
}
"""
CHECK = 'Exercise.of("s").returns(Given.array(4, 0, 1, 5), a -> mendTrusted(a), a -> mendSum(a))'


def test_an_exercise_gets_its_line_and_the_cells_stay_as_they_were(kernel):
    assert kernel.run(SUMS) == ""
    [verdict] = [o["data"] for o in kernel.outputs(CHECK) if "execution_count" in o]
    assert "pass all 400 inputs.\n\n  line 3 of mendSum:" in verdict["text/plain"]
    assert "int i = 0" in verdict["text/html"] and "int i = 0" not in verdict["text/plain"]
    assert kernel.run("mendSum(new int[] {7, 1})") == "1"


def test_a_class_gets_its_line(kernel):
    source = """class MendMe {
        public int solution(int m, int n, String[] rows) {
            return Input.friends(String.join("\\n", rows)).play().removed() + 1;
        }
    }"""
    assert kernel.run(source) == ""
    verdict = kernel.run("Check.of(Problem.FRIENDS).withCases(5).method(new MendMe()::solution)")
    assert "pass all 5 inputs.\n\n  line 3 of MendMe:" in verdict


def test_a_compiler_that_cannot_work_gives_no_verdict(tmp_path):
    (tmp_path / "a.cpp").write_text('#include <stdio.h>\nint main() { puts("0\\n2"); }')
    (tmp_path / "g++").write_text('#!/bin/sh\n[ "$1" = --version ]')
    (tmp_path / "g++").chmod(0o755)
    path = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    options = ["--grading", "--unconfined"]
    result = launcher("check", "20061", tmp_path / "a.cpp", *options, env=os.environ | path)
    assert (result.returncode, result.stdout) == (2, "")
    assert "The computer is at fault" in result.stderr


def test_solve_takes_a_practice_problem_and_refuses_what_is_no_input_of_it():
    assert launcher("solve", "12100", input="\ufeff2\r\n2 2 \r\n4\t0").stdout == "8\n"
    result = launcher("solve", "12100", input="2\n2 2\n4 3\n")
    assert result.returncode == 2 and "4 3" in result.stderr
