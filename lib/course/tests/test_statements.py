"""The problems' statements are whole, and their samples have the right answers."""

import re
import subprocess

import nbformat
import pytest
from conftest import JAR, ONE_CORE
from playwright.sync_api import expect

import export
import notebooks

STATEMENTS = notebooks.ROOT / "docs/problems"
PROBLEMS = notebooks.ROOT / "problems"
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
    command = ["java", *ONE_CORE.split(), "-jar", JAR, "solve", number]
    for given, answer in samples(number):
        result = subprocess.run(command, input=given, capture_output=True, text=True, check=True)
        assert result.stdout == answer, given


@pytest.mark.parametrize("number", PRACTICE)
def test_the_checker_has_the_samples_of_the_statement(number):
    inputs = sorted((PROBLEMS / number / "samples").glob("*.in"))
    kept = [(file.read_text(), file.with_suffix(".out").read_text()) for file in inputs]
    assert kept == samples(number)


@each_problem
def test_the_korean_statement_has_the_same_pictures_and_samples(number):
    english, korean = statement(number), statement(f"{number}.ko")
    assert f"]({number}.ko.md)" in english and f"]({number}.md)" in korean
    for shared in [r"\(([\w-]+\.svg)\)", r"```\w+\n([^`]*)```"]:
        assert re.findall(shared, korean) == re.findall(shared, english)


def test_a_link_in_a_notebook_opens_a_statement_with_its_pictures(lab, page):
    link = nbformat.v4.new_markdown_cell("[Read the statement](docs/problems/21609.md)")
    lab(page, "reader", nbformat.v4.new_notebook(cells=[link]))
    page.get_by_role("link", name="Read the statement").click()
    page.get_by_role("link", name="한국어").click()
    picture = page.get_by_alt_text("격자가 반시계")
    picture.scroll_into_view_if_needed()
    expect(picture).not_to_have_js_property("naturalWidth", 0)


@each_problem
def test_a_statement_has_every_part_and_its_links_lead_somewhere(number):
    text = statement(number)
    parts = re.findall(r"^## (.*)", text, re.MULTILINE)
    assert parts[-5:] == ["Input", "Output", "Limits", "Samples", "Check your solution"]
    assert f"./blockfall check {number} " in text
    assert "acmicpc.net" not in text
    targets = re.findall(r"\]\((?!http)([^)#]+)", text)
    assert any(target.endswith(".svg") for target in targets)
    assert [target for target in targets if not (STATEMENTS / target).exists()] == []


def test_the_export_has_the_practice_statements_with_pictures_and_no_reference(tmp_path):
    export.export(notebooks.ROOT, tmp_path / "site", with_solutions=False)
    lesson = (tmp_path / "site/13-more-boards.html").read_text(encoding="utf-8")
    for number in PRACTICE:
        assert f'href="docs/problems/{number}.html"' in lesson
        page = tmp_path / f"site/docs/problems/{number}.html"
        pictures = re.findall(r'<img [^>]*src="([^"]+)"', page.read_text(encoding="utf-8"))
        assert len(pictures) == statement(number).count("![")
        assert all((page.parent / picture).exists() for picture in pictures)
    assert list(tmp_path.rglob("reference.*")) == []
