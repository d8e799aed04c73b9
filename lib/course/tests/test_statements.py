"""The problems' statements are whole, and the commands that they name give the right answers."""

import os
import re

import pytest
from conftest import jar, launcher
from teacher import put

from common import notebooks

STATEMENTS = notebooks.ROOT / "docs/problems"
PRACTICE = ["11559", "12100", "21609"]
each_problem = pytest.mark.parametrize("number", ["20061", "19235", "17679", *PRACTICE])


def statement(number):
    return (STATEMENTS / f"{number}.md").read_text(encoding="utf-8")


def samples(number):
    block = r"```text\n([^`]*)```"
    found = re.findall(rf"### Sample \d\n\n{block}\n\nAnswer:\n\n{block}", statement(number))
    assert len(found) == statement(number).count("### Sample") > 0
    return found


@each_problem
def test_the_samples_have_the_right_answers(number):
    if number in PRACTICE:  # whose folder holds its reference to its own samples
        inputs = sorted((notebooks.ROOT / "problems").glob(f"{number}/samples/*.in"))
        kept = [(file.read_text(), file.with_suffix(".out").read_text()) for file in inputs]
        assert kept == samples(number)
    for given, answer in samples(number)[: 1 if number in PRACTICE else None]:
        assert jar("solve", number, input=given).stdout == answer, given


@each_problem
def test_a_statement_has_every_part_and_the_korean_one_the_same_pictures_and_samples(number):
    english, korean = statement(number), statement(f"{number}.ko")
    parts = re.findall(r"^## (.*)", english, re.MULTILINE)
    assert parts[-5:] == ["Input", "Output", "Limits", "Samples", "Check your solution"]
    assert f"./blockfall check {number} " in english and "acmicpc.net" not in english
    assert f"]({number}.ko.md)" in english and f"]({number}.md)" in korean
    for shared in [r"\(([\w-]+\.svg)\)", r"```\w+\n([^`]*)```"]:
        assert re.findall(shared, korean) == re.findall(shared, english) != []


def test_a_compiler_that_cannot_work_gives_no_verdict(tmp_path):
    (tmp_path / "a.cpp").write_text('#include <stdio.h>\nint main() { puts("0\\n2"); }')
    put(tmp_path / "g++", '#!/bin/sh\n[ "$1" = --version ]').chmod(0o755)
    path = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    options = ["--grading", "--unconfined"]
    result = launcher("check", "20061", tmp_path / "a.cpp", *options, env=os.environ | path)
    assert (result.returncode, result.stdout) == (2, "")
    assert "The computer is at fault" in result.stderr


def test_solve_takes_a_practice_problem_and_refuses_what_is_no_input_of_it():
    assert jar("solve", "12100", input="\ufeff2\r\n2 2 \r\n4\t0").stdout == "8\n"
    result = jar("solve", "12100", input="2\n2 2\n4 3\n")
    assert result.returncode == 2 and "4 3" in result.stderr
