"""The player in real JupyterLab, untrusted and trusted, by mouse and by keyboard."""

import os
import re
import subprocess

import nbformat
import pytest
from conftest import JAR, jupyterlab
from playwright.sync_api import expect

import notebooks

CELLS = [
    "%load setup",
    "player(Monomino.empty().trace(Samples.blocks(7)))",
    "player(Samples.friends(1).trace())",
    "player(RandomGames.seeded(1).withBlocks(10_000).replay(0))",
]
WATCHED = """void sink(char[][] board, boolean[][] moved) {
    for (int column = 0; column < board[0].length; column++) {
        int write = board.length - 1;
        for (int read = board.length - 1; read >= 0; read--) {
            char tile = board[read][column];
            if (tile == '.') {
                continue;
            }
            moved[read][column] = read != write;
            board[read][column] = '.';
            board[write][column] = tile;
            write--;
        }
    }
}
char[][] tall = new char[12][];
Arrays.setAll(tall, row -> (row % 3 == 0 ? "AB.C.D" : "..E..F").toCharArray());
watch(() -> sink(tall, new boolean[12][6]))"""
# The player's size through the run, and the room that a notebook has for it.
MEASURE = """box => {
    const slider = box.querySelector("input"), room = box.closest(".jp-WindowedPanel-outer");
    const heights = [], widths = [];
    for (let step = 0; step <= slider.max; step += 7) {
        slider.value = step;
        slider.oninput();
        heights.push(box.offsetHeight);
        widths.push(box.scrollWidth + box.getBoundingClientRect().left);
    }
    return [Math.max(...widths), Math.max(...heights), room.clientHeight];
}"""
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    home = tmp_path_factory.mktemp("lab")
    folder = home / "root/notebooks"
    folder.mkdir(parents=True)
    (folder / "setup.jsh").symlink_to(notebooks.FOLDER / "setup.jsh")
    (folder / "blockfall.jar").symlink_to(JAR)
    cells = [nbformat.v4.new_code_cell(code) for code in [*CELLS, WATCHED]]
    notebook = nbformat.v4.new_notebook(cells=cells)
    notebook.metadata.kernelspec = {"name": "java", "display_name": "Java"}
    nbformat.write(notebook, folder / "untrusted.ipynb")
    notebook = notebooks.run(folder / "untrusted.ipynb")
    watched = nbformat.v4.new_notebook(cells=[notebook.cells.pop()], metadata=notebook.metadata)
    nbformat.write(watched, folder / "watched.ipynb")
    nbformat.write(notebook, folder / "untrusted.ipynb")
    notebook.metadata.title = "another, since trust goes by content"
    nbformat.write(notebook, folder / "trusted.ipynb")
    own = {"JUPYTER_DATA_DIR": str(home / "data")}
    trusted = [folder / "trusted.ipynb", folder / "watched.ipynb"]
    subprocess.run(["jupyter", "trust", *trusted], env=os.environ | own, check=True)
    with jupyterlab(notebooks.ROOT, home) as (url, token):
        yield f"{url}/lab/workspaces/{{0}}/tree/notebooks/{{0}}.ipynb?token={token}"


def test_untrusted_it_is_a_still_until_its_cell_is_run(lab, page):
    page.goto(lab.format("untrusted"))
    first = page.locator(".jp-CodeCell").nth(1)
    expect(first.get_by_text("Run this cell to step through")).to_be_visible()
    assert first.locator("img").nth(1).get_attribute("alt").startswith("After block 8")
    page.wait_for_function("document.querySelector('.blockfall-still img').naturalWidth > 300")
    expect(page.locator(".blockfall-live")).to_have_count(0)

    expect(page.get_by_text("Java | Idle")).to_be_visible()
    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    expect(page.get_by_text("Pick another window with player(trace.turns(")).to_be_attached()
    first.get_by_role("button", name="Last", exact=True).click()
    expect(first.locator(".blockfall-status")).to_have_text("Step 18 of 18 · Score 2")


def test_trusted_it_plays_with_no_kernel(lab, page):
    page.goto(lab.format("trusted"))
    player, other = page.locator(".blockfall-live").nth(0), page.locator(".blockfall-live").nth(1)
    expect(page.get_by_text("Java | Idle")).to_be_visible()
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    status = player.locator(".blockfall-status")

    def press(name):
        player.get_by_role("button", name=name, exact=True).click()

    def at(step):
        expect(status).to_contain_text(f"Step {step} of 18")

    for name, step in [("Forward", 1), ("Last", 18), ("Forward", 18), ("Back", 17), ("First", 0)]:
        press(name)
        at(step)
    player.get_by_role("slider").fill("5")
    expect(player.locator(".blockfall-caption")).to_have_text("Green row 4 is full: +1")
    expect(status).to_contain_text("Score 1")
    page.wait_for_function("document.querySelector('.blockfall-live img').naturalWidth > 400")

    player.locator("img").click()
    for key, step in [("ArrowRight", 6), ("ArrowLeft", 5), ("End", 18), ("Home", 0)]:
        page.keyboard.press(key)
        at(step)

    press("Play")
    at(1)
    press("Pause")
    paused = status.inner_text()
    page.wait_for_timeout(1500)
    assert status.inner_text() == paused
    player.get_by_label("Speed").select_option("8")
    player.locator("img").click()
    page.keyboard.press("Space")
    at(18)
    expect(player.get_by_role("button", name="Play")).to_be_visible()

    expect(other.locator(".blockfall-status")).to_have_text("Step 0 of 7 · Removed 0")
    other.get_by_role("button", name="Last").click()
    expect(other.locator(".blockfall-status")).to_have_text("Step 7 of 7 · Removed 14")
    assert page.blocked == []


def test_a_watched_run_fits_a_projector_and_can_be_read_in_both_themes(lab, page):
    page.goto(lab.format("watched"))
    player = page.locator(".blockfall-live")
    expect(player.locator("img")).to_have_count(2)
    for theme, light_text in [("JupyterLab Dark", True), ("JupyterLab Light", False)]:
        page.evaluate(
            "theme => jupyterapp.commands.execute('apputils:change-theme', {theme})", theme
        )
        expect(page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
        width, height, room = player.evaluate(MEASURE)
        assert width <= 1280 and 300 < height <= room < 720
        for part in ["caption", "code", "variables"]:
            color = player.locator(f".blockfall-{part}").evaluate("e => getComputedStyle(e).color")
            assert (int(re.search(r"\d+", color)[0]) > 128) == light_text
        expect(player.locator("[aria-current]")).to_have_css("color", "rgb(17, 17, 17)")
