"""The player in real JupyterLab, untrusted and trusted, by mouse and by keyboard."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

CELLS = [
    "player(Monomino.empty().trace(Samples.blocks(7)))",
    "player(Samples.friends(1).trace())",
    "player(RandomGames.seeded(1).withBlocks(200).replay(0))",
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


@pytest.fixture(scope="module")
def saved(kernel):
    """Makes a notebook of some cells, with their outputs."""

    def cell(code):
        outputs = [nbformat.v4.new_output("display_data", o["data"]) for o in kernel.outputs(code)]
        return nbformat.v4.new_code_cell(code, outputs=outputs)

    return lambda *cells: nbformat.v4.new_notebook(cells=list(map(cell, cells)))


def test_untrusted_it_is_a_still_until_its_cell_is_run(lab, saved, page):
    lab(page, "untrusted", saved(*CELLS))
    first = page.locator(".jp-CodeCell").first
    expect(first.get_by_text("Run this cell to step through")).to_be_visible()
    assert first.locator("img").nth(1).get_attribute("alt").startswith("After block 8")
    page.wait_for_function("document.querySelector('.blockfall-still img').naturalWidth > 300")
    expect(page.locator(".blockfall-live")).to_have_count(0)

    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    expect(page.get_by_text("Pick another window with player(trace.turns(")).to_be_attached()
    first.get_by_role("button", name="Last", exact=True).click()
    expect(first.locator(".blockfall-status")).to_have_text("Step 18 of 18 · Score 2")


def test_trusted_it_plays_with_no_kernel(lab, saved, page):
    lab(page, "trusted", saved(*CELLS[:2]), trusted=True)
    player, other = page.locator(".blockfall-live").nth(0), page.locator(".blockfall-live").nth(1)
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


def test_a_watched_run_fits_a_projector_and_can_be_read_in_both_themes(lab, saved, page):
    lab(page, "watched", saved(WATCHED), trusted=True)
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


def test_any_boards_play_back_with_their_captions_and_their_own_empty_value(kernel, page):
    boards = "List.of(new int[][] {{0, -2}}, new int[][] {{-2, 5}})"
    [output] = kernel.outputs(f'plain(player({boards}, List.of("<first>", "second")), -2)')
    page.set_content(output["data"]["text/html"])
    for button, caption, row in [("First", "<first>", "0."), ("Last", "second", ".5")]:
        page.get_by_role("button", name=button).click()
        expect(page.locator(".blockfall-caption")).to_have_text(caption)
        alt = page.locator(".blockfall-live img").get_attribute("alt")
        assert alt.replace(" ", "").endswith(f"rowbyrow:{row}.")
    assert kernel.run(f'draw({boards}, List.of("a", "b"))').startswith("a  ")
    assert "one array many times" in kernel.run("player(Collections.nCopies(2, new int[1][1]))")


def test_run_from_the_outputs_outer_box_as_in_vs_code_each_player_stays_in_its_place(kernel, page):
    code = (
        "sideBySide(answer(player(Samples.friends(1).trace())), player(Samples.friends(2).trace()))"
    )
    [output] = kernel.outputs(code)
    page.evaluate(
        """html => {
            document.body.innerHTML = html;
            for (const {text} of [...document.scripts])
                document.body.append(Object.assign(document.createElement("script"), {text}));
        }""",
        output["data"]["text/html"],
    )
    expect(page.locator("details .blockfall-live")).to_be_hidden()
    expect(page.locator(".blockfall-live")).to_have_count(2)
