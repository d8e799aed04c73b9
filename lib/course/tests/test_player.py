"""The player in Chromium. What needs JupyterLab itself is in test_live.py."""

import base64

import pytest
from playwright.sync_api import expect


def open_output(kernel, page, code):
    [output] = kernel.outputs(code)
    page.set_content(output["data"]["text/html"])


def test_each_player_has_buttons_a_slider_and_a_speed_of_its_own(kernel, page):
    game, friends = "Monomino.empty().trace(Samples.blocks(7))", "Samples.friends(1).trace()"
    page.clock.install(time=0)
    open_output(kernel, page, f"sideBySide(player({game}), player({friends}))")
    page.clock.pause_at(3600)
    player, other = page.locator(".blockfall-live").all()

    def press(name):
        player.get_by_role("button", name=name, exact=True).click()

    def at(step):
        expect(player.locator(".blockfall-status")).to_contain_text(f"Step {step} of 18")

    for name, step in [("Forward", 1), ("Last", 18), ("Forward", 18), ("Back", 17), ("First", 0)]:
        press(name)
        at(step)
    player.get_by_role("slider").fill("5")
    expect(player.locator(".blockfall-caption")).to_have_text("Green row 4 is full: +1")
    expect(player.locator(".blockfall-status")).to_contain_text("Score 1")

    for name in ["Play", "Pause"]:
        press(name)
        page.clock.run_for(1500)
        at(6)
    player.get_by_label("Speed").select_option("8")
    player.locator("img").click()
    page.keyboard.press("Space")
    page.clock.run_for(2000)
    at(18)
    expect(player.get_by_role("button", name="Play")).to_be_visible()

    expect(other.locator(".blockfall-status")).to_have_text("Step 0 of 7 · Removed 0")
    other.get_by_role("button", name="Last").click()
    expect(other.locator(".blockfall-status")).to_have_text("Step 7 of 7 · Removed 14")


def test_of_a_long_trace_it_holds_the_start(kernel):
    shown = kernel.run("player(RandomGames.seeded(1).withBlocks(200).replay(0))")
    assert "Pick another window with player(trace.turns(" in shown


def test_any_boards_play_back_with_their_captions_and_their_own_empty_value(kernel, page):
    boards = "List.of(new int[][] {{0, -2}}, new int[][] {{-2, 5}})"
    open_output(kernel, page, f'plain(player({boards}, List.of("<first>", "second")), -2)')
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


@pytest.mark.parametrize(
    "code",
    [
        *(
            f'draw("{caption}", new int[2][2])'
            for caption in ["No more matches", "Maximum moves made", "Row 4 is full: +1", "w" * 12]
        ),
        'draw("GOODGROUNDHOUND", new int[2][2])',
        "watch(() -> { int[][] GOOD_GROUND_BOARD = new int[2][2]; GOOD_GROUND_BOARD[0][0] = 1; })",
        "watch(() -> { int[][] b = new int[2][2]; int DOWNWARD_ROW = 1; b[DOWNWARD_ROW][0] = 1; })",
    ],
)
def test_words_fit_their_picture_in_a_wide_font(kernel, page, code):
    open_output(kernel, page, code)
    image = page.locator("img[src*=base64]").last
    svg = base64.b64decode(image.get_attribute("src").partition(",")[2]).decode()
    page.set_content(svg.replace("Helvetica", "DejaVu Sans"))
    picture = page.locator("svg").evaluate("svg => [svg.getBBox().width, svg.width.baseVal.value]")
    assert picture[0] <= picture[1]
