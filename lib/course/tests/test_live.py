"""Players, games, the editor and sliders in real JupyterLab, by clicking and by keys."""

import re

import nbformat
from playwright.sync_api import expect

PLAYER = "player(Monomino.empty().trace(Samples.blocks(7)))"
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
# It never handles the light zone.
OWN = """int mine(int[][] b, int t, int c) {
    int r = 1, right = t == 2 ? c + 1 : c;
    while (r < 5 && b[r + 1][c] + b[r + 1][right] == 0) r++;
    b[r][c] = b[r][right] = b[t == 3 ? r - 1 : r][c] = 1;
    return 0;
}
playable(Monomino.empty(), (green, blue, t, x, y) ->
    mine(green, t, y) + mine(blue, t == 1 ? 1 : 5 - t, x))"""
ANY = """int[][] numbers = new int[3][4];
playable(numbers, (board, row, column) -> {
    System.out.println("<u>row</u> " + row);
    board[row][column]++;
    board[row][column + 1]++;
}).withButton("Left", board -> board[0][0] = 7).withButton("Spin", board -> {
    while (true) {}
})"""
COUNT = """System.out.print(numbers[1][1] + " " + paint.board().grid().at(0, 4));
java.util.stream.StreamSupport.stream(getKernelInstance().getCommManager().spliterator(), false).count()"""
CELLS = {
    "player": PLAYER,
    "watched": WATCHED,
    "any": ANY,
    "editor": "Editor<Friends> paint = editor(Samples.friends(1));\npaint",
    "slider": 'slider("<n>", List.of(3, 2, 1, 0), n -> "share " + 6 / n)',
    "count": COUNT,
    "monomino": "playable(Monomino.empty())",
    "own turn": OWN,
    "friends": "playable(Samples.friends(1))",
    "own round": "playable(Samples.friends(1), board -> 6)",
}


class Widget:
    """The output of one cell, whose first picture has so many columns of cells."""

    def __init__(self, page, name, columns=0, above=0):
        self.page, self.columns, self.above = page, columns, above
        self.index = list(CELLS).index(name)
        self.cell = page.locator(f'.jp-Cell[data-windowed-list-index="{self.index}"]')
        self.box = self.cell.locator(".blockfall-play")
        self.picture = self.box.locator(".blockfall-picture img").first

    def run(self):
        self.page.evaluate(
            """async index => {
                jupyterapp.shell.currentWidget.content.activeCellIndex = index;
                await jupyterapp.commands.execute("notebook:run-cell");
            }""",
            self.index,
        )
        return self.scroll()

    def scroll(self):
        self.page.evaluate(
            "index => jupyterapp.shell.currentWidget.content.scrollToItem(index, 'start')",
            self.index,
        )
        return self

    def place(self, row, column):
        size = (int(self.picture.get_attribute("width")) - 40) / self.columns
        return {"x": 30 + size * (column + 0.5), "y": self.above + 30 + size * (row + 0.5)}

    def click(self, row, column):
        self.picture.click(position=self.place(row, column))

    def press(self, name):
        self.box.get_by_role("button", name=name).first.click()

    def shows(self, text):
        expect(self.box.locator(f'.blockfall-picture img[alt*="{text}"]').first).to_be_visible()

    def says(self, text):
        expect(self.box).to_contain_text(text)


def test_a_notebook_from_its_first_opening_to_a_reload_and_a_restart(lab, page, kernel):
    """JupyterLab and a kernel are slow to start, so all the parts below share one notebook."""
    cells = [nbformat.v4.new_code_cell(code) for code in CELLS.values()]
    [saved] = kernel.outputs(PLAYER)
    cells[0].outputs = [nbformat.v4.new_output("display_data", saved["data"])]
    lab(page, "live", nbformat.v4.new_notebook(cells=cells))
    an_untrusted_player_is_a_still_until_its_cell_is_run(page)
    a_watched_run_fits_a_projector_and_can_be_read_in_both_themes(page)
    any_game_the_editor_and_a_slider_survive_faults(page)
    the_puzzles_and_a_learners_own_code_are_played(page)
    page.evaluate("jupyterapp.commands.execute('docmanager:save').then(() => 0)")
    page.reload()
    a_game_goes_on_until_its_kernel_restarts(page)
    a_trusted_player_takes_the_keys_without_being_run(page)
    assert page.blocked == []


def an_untrusted_player_is_a_still_until_its_cell_is_run(page):
    player = Widget(page, "player")
    expect(player.cell.get_by_text("Run this cell to step through")).to_be_visible()
    assert player.cell.locator("img").nth(1).get_attribute("alt").startswith("After block 8")
    page.wait_for_function("document.querySelector('.blockfall-still img').naturalWidth > 300")
    expect(page.locator(".blockfall-live")).to_have_count(0)
    player.run().cell.get_by_role("button", name="Last", exact=True).click()
    expect(player.cell.locator(".blockfall-status")).to_have_text("Step 18 of 18 · Score 2")


def a_watched_run_fits_a_projector_and_can_be_read_in_both_themes(page):
    player = Widget(page, "watched").run().cell.locator(".blockfall-live")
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


def the_puzzles_and_a_learners_own_code_are_played(page):
    game = Widget(page, "monomino", 10).run()
    game.press("flat")
    game.click(0, 0)
    game.says("Block 1 (2 0 0) stops in green row 5")
    for key in ["ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    game.says("Green row 5 is full: +1")
    game.shows("score 1")
    expect(game.box.locator("textarea")).to_have_value("2\n2 0 0\n2 1 2")
    page.keyboard.press("Backspace")
    expect(game.box.locator("textarea")).to_have_value("1\n2 0 0")

    own = Widget(page, "own turn", 10, above=30).run()
    own.press("upright")
    for number in (1, 2):
        own.click(2 * number - 2, 0)
        own.says(f"Block {number} (3 {2 * number - 2} 0)")
    own.says("Block 2 (3 2 0) is the first that your code plays differently")
    own.says("It returned 0, and the rules give 1.")
    own.shows("Ringed: (0, 9), (1, 9), (2, 9) and (3, 9)")
    room = page.locator(".jp-WindowedPanel-outer").evaluate("room => room.clientHeight")
    assert own.box.bounding_box()["height"] <= room < 720  # whatever the font
    own.press("Watch this move")
    expect(own.box.locator(".blockfall-caption")).to_have_text("Line 1: mine begins")
    own.press("Undo")
    expect(own.box.locator(".blockfall-message")).to_be_empty()

    board = Widget(page, "friends", 5).run()
    board.click(0, 0)
    expect(board.box.locator("textarea")).to_have_value("4 5\nDCBDE\nAAADE\nAAABF\nCCBBF")
    board.press("Play a round")
    board.says("6 tiles vanish: +6")
    wrong = Widget(page, "own round").run()
    wrong.press("Play a round")
    wrong.says("Round 1 is the first that your code plays differently")


def any_game_the_editor_and_a_slider_survive_faults(page):
    game = Widget(page, "any", 4).run().run()
    game.click(1, 1)
    game.shows(".... / .11. / ....")
    game.click(2, 3)
    game.says("ArrayIndexOutOfBoundsException")
    game.says("line 4 of this cell  board[row][column + 1]++;")
    game.says("<u>row</u> 2")
    game.shows(".... / .11. / ....")
    page.keyboard.press("ArrowLeft")
    game.shows("7... / .11.")
    game.press("Spin")
    game.says("There was no answer after")
    game.press("Undo")
    game.shows(".... / .11.")

    paint = Widget(page, "editor", 5).run()
    paint.picture.drag_to(
        paint.picture, source_position=paint.place(0, 3), target_position=paint.place(0, 4)
    )
    expect(paint.box.locator("textarea")).to_have_value("CCBAA\nAAADE\nAAABF\nCCBBF")

    shares = Widget(page, "slider").run()
    shares.says("<n> = 3")
    for _ in range(2):
        shares.box.get_by_role("slider").press("ArrowRight")
    shares.says("share 6")
    shares.box.get_by_role("slider").press("End")
    shares.says("ArithmeticException")

    # The game's cell was run twice, and has one widget.
    counts = Widget(page, "count").run().cell.locator(".jp-OutputArea-output")
    expect(counts).to_have_text(["1 A", "3"])


def a_game_goes_on_until_its_kernel_restarts(page):
    page.get_by_text("Java | Idle").wait_for()
    game = Widget(page, "any").scroll()
    game.shows(".... / .11.")
    # To its end, since Jupyter hangs if it is told to stop in the middle of a restart.
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(game.box).to_have_count(0)
    expect(game.cell.get_by_text("This is a still picture")).to_be_visible()
    expect(page.get_by_text("model not found")).to_have_count(0)


def a_trusted_player_takes_the_keys_without_being_run(page):
    player = Widget(page, "player").scroll().cell.locator(".blockfall-live")
    player.locator("img").click()
    for key, step in [("ArrowRight", 1), ("End", 18), ("ArrowLeft", 17), ("Home", 0)]:
        page.keyboard.press(key)
        expect(player.locator(".blockfall-status")).to_contain_text(f"Step {step} of 18")
    page.keyboard.press("Space")
    expect(player.get_by_role("button", name="Pause")).to_be_visible()
    page.wait_for_function("document.querySelector('.blockfall-live img').naturalWidth > 400")


def test_with_no_widget_front_end_the_output_is_a_picture_and_names_no_model(kernel):
    for code in ["playable(Monomino.empty(6, 9, 3))", "editor(Board.empty())"]:
        [output] = kernel.outputs(code)
        assert set(output["data"]) == {"text/html", "text/plain"}
        assert "<img" in output["data"]["text/html"]
    assert "Expected a Monomino" in kernel.run('playable("text")')
