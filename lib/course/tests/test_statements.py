"""The problems' statements are whole, and their samples have the right answers."""

import re

import pytest
from conftest import jar
from playwright.sync_api import expect
from teacher import notebook_of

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
    for given, answer in samples(number):
        assert jar("solve", number, input=given).stdout == answer, given
    inputs = sorted((notebooks.ROOT / "problems").glob(f"{number}/samples/*.in"))
    kept = [(file.read_text(), file.with_suffix(".out").read_text()) for file in inputs]
    assert kept == (samples(number) if number in PRACTICE else []), "the checker has the same"


@each_problem
def test_a_statement_has_every_part_and_the_korean_one_the_same_pictures_and_samples(number):
    english, korean = statement(number), statement(f"{number}.ko")
    parts = re.findall(r"^## (.*)", english, re.MULTILINE)
    assert parts[-5:] == ["Input", "Output", "Limits", "Samples", "Check your solution"]
    assert f"./blockfall check {number} " in english and "acmicpc.net" not in english
    assert f"]({number}.ko.md)" in english and f"]({number}.md)" in korean
    for shared in [r"\(([\w-]+\.svg)\)", r"```\w+\n([^`]*)```"]:
        assert re.findall(shared, korean) == re.findall(shared, english) != []


def test_a_link_in_a_notebook_opens_a_statement_with_its_pictures(lab, page):
    lab(page, "reader", notebook_of("[Read the statement](docs/problems/21609.md)"))
    page.get_by_role("link", name="Read the statement").click()
    page.get_by_role("link", name="한국어").click()
    picture = page.get_by_alt_text("격자가 반시계")
    picture.scroll_into_view_if_needed()
    expect(picture).not_to_have_js_property("naturalWidth", 0)
