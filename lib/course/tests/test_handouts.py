"""The exported pages and the students' bundle."""

import os
import re
import shutil
import zipfile

import pytest
from conftest import called, jar, jupyterlab, launcher
from playwright.sync_api import expect
from teacher import code, fold, lesson, put

from common import notebooks


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    result = launcher("export", folder)
    assert result.returncode == 0
    assert ", cell " not in result.stderr and "no saved output" not in result.stderr
    return folder


def test_pages_work_with_no_network(page, pages):
    page.context.set_offline(True)
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto((pages / "index.html").as_uri())
    links = page.eval_on_selector_all("main ul:first-of-type a", "links => links.map(a => a.href)")
    assert len(links) == len(notebooks.paths()) == 14

    page.goto(links[-1])
    for number in ("11559", "12100", "21609"):
        assert f'href="docs/problems/{number}.html"' in page.content()
    page.goto((pages / "docs/problems/21609.html").as_uri())
    assert page.evaluate("[...document.images].filter(image => image.naturalWidth).length") == 3

    page.goto(links[0])
    page.get_by_role("link", name="2. Delete").click()
    page.wait_for_url("**/02-delete.html")  # until it has loaded, the last player is an earlier one
    game = page.locator(".blockfall-live:visible").last
    game.get_by_role("button", name="Last").click()
    expect(game.locator(".blockfall-status")).to_contain_text(re.compile(r"(\d+) of \1\b"))
    solution = page.locator("details .highlight").first
    expect(solution).to_be_hidden()
    page.emulate_media(media="print")
    expect(page.locator(".blockfall-live:visible")).to_have_count(0)
    expect(page.locator(".blockfall-still img").first).to_be_visible()
    assert solution.evaluate("code => code.checkVisibility()")
    assert page.blocked == errors == []


def test_a_folded_player_opens_on_its_line_and_shows_the_code_as_typed(page, pages):
    page.goto((pages / "12-check-your-solution.html").as_uri())
    page.get_by_text("Show the answer").first.click()
    page.get_by_text("Watch your code in block").click()
    code = page.locator(".blockfall-code").first
    expect(code.locator("div").first).to_have_text("1 public class Main {")
    code.scroll_into_view_if_needed()
    expect(code.locator("[aria-current]")).to_be_in_viewport()


@pytest.mark.parametrize("path", notebooks.paths(), ids=lambda path: path.stem)
def test_a_page_is_whole_offline_fits_a_phone_and_paper_and_names_no_kernel(page, pages, path):
    page.context.set_offline(True)
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto((pages / f"{path.stem}.html").as_uri())
    page.wait_for_function("[...document.images].every(image => image.naturalWidth > 100)")
    assert page.locator(".blockfall-live").count() == page.locator(".blockfall-player").count()
    assert page.evaluate("document.documentElement.scrollWidth") <= 1280
    for href in page.eval_on_selector_all("a", "all => all.map(a => a.getAttribute('href'))"):
        if href.startswith("#"):
            assert page.evaluate("id => !!document.getElementById(id)", href[1:])
        else:
            assert href.startswith("https://") or (pages / href.partition("#")[0]).exists()
    assert page.blocked == errors == []

    page.set_viewport_size({"width": 390, "height": 800})
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    kernel = r"Shift\+Enter|[Rr]un the (cell|check)|%load|Cannot read|not attempted"
    assert not re.findall(kernel, page.inner_text("main"))
    page.emulate_media(media="print")
    tasks = page.locator(".task:has(h3):has(.exercise)")  # each answer box is with its question
    assert tasks.count() == len(lesson(path)[1])
    if tasks.count():
        expect(tasks.first).to_have_css("break-inside", "avoid")
        expect(page.locator("details.hint").first).to_have_css("border-color", "rgb(138, 147, 161)")


@pytest.mark.parametrize("solutions", [True, False])
def test_an_answer_is_folded_on_screen_and_printed_only_for_the_teacher(page, project, solutions):
    output = {"text/html": fold("Look", "<p>Two</p>", "answer")}
    project.notebook("mine", fold("Answer", "Two"), code("show()", shows=[output]))
    project.export(solutions)
    page.goto((project.out / "mine.html").as_uri())

    def visible(selector):
        return page.eval_on_selector_all(selector, "all => all.map(e => e.checkVisibility())")

    assert visible("summary") == [True, True] and visible("details p") == [False, False]
    page.emulate_media(media="print")
    assert visible("summary") == visible("details p") == [solutions] * 2


def test_the_students_bundle_holds_no_answer_and_opens_under_a_korean_path(page, tmp_path):
    """The real thing, so it creates a second environment, from conda's cache if that is warm."""
    result = launcher("bundle", "--no-solutions", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, ""), "the course itself needs no warning"
    root = tmp_path / "우리 반 수업/blockfall-course"
    called("unzip", tmp_path / "blockfall-course.zip", "-d", root.parent).check_returncode()
    course = [path.read_text(encoding="utf-8") for path in sorted(root.glob("notebooks/*.*"))]
    assert len(course) == len(notebooks.paths()) + 1 and "<summary>Hint" in course[1]
    assert not re.search('<summary>Solution|"solution"|trusted[A-Z]', "".join(course))
    assert len(list(root.glob("notebooks/checks/*.jar"))) == course[13].count("compiled(") > 0
    assert (root / "docs/problems/21609-turn.svg").exists() and not [*root.rglob("reference.*")]
    with zipfile.ZipFile(library := root / "lib/target/blockfall.jar") as archive:
        assert not [name for name in archive.namelist() if re.search(r"\.java$|reference\.", name)]
    verdict = jar("check", "11559", put(tmp_path / "a.py", "print(0)"), "--grading", path=library)
    assert verdict.returncode == 1 and verdict.stdout.startswith("Wrong answer"), verdict.stderr

    path = os.pathsep.join(p for p in os.get_exec_path() if not p.startswith(str(notebooks.ROOT)))
    with jupyterlab(root, tmp_path, LANG="C", LC_ALL="C", PATH=path, JUPYTER_PATH="") as server:
        page.goto("{}/?token={}".format(*server))
        page.get_by_role("heading", name="Welcome to Blockfall").wait_for()
        page.get_by_text("Java | Idle").wait_for()
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        expect(page.locator(".blockfall-play")).to_have_count(2)
        expect(page.locator(".blockfall-live")).to_have_count(1)
        page.get_by_role("link", name="Programmers 17679").click()  # a statement has its pictures
        page.get_by_role("link", name="한국어").click()
        korean = page.locator(".jp-MarkdownViewer", has=page.get_by_role("link", name="English"))
        picture = korean.locator("img").first
        picture.scroll_into_view_if_needed()
        expect(picture).not_to_have_js_property("naturalWidth", 0)
    assert "building" not in (tmp_path / "log").read_text()
    assert launcher("solve", "17679", root=root, input="AA\nAA").stdout == "4\n"
    assert "this is a bundle" in launcher("test", root=root).stderr
    shutil.rmtree(root / ".env")
