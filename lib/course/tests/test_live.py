"""Games, the editor and sliders in real JupyterLab, by clicking and by keys."""

import nbformat
from playwright.sync_api import expect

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
OPEN = "java.util.stream.StreamSupport.stream(getKernelInstance().getCommManager().spliterator(), false).count()"


class Widget:
    """The output of one cell, whose first picture has so many columns of cells."""

    def __init__(self, page, index, columns=0, above=0):
        self.page, self.index, self.columns, self.above = page, index, columns, above
        self.cell = page.locator(f'.jp-Cell[data-windowed-list-index="{index}"]')
        self.box = self.cell.locator(".blockfall-play")
        self.picture = self.box.locator(".blockfall-picture img").first

    def run(self):
        self.page.evaluate(
            """async index => {
                const notebook = jupyterapp.shell.currentWidget.content;
                notebook.activeCellIndex = index;
                await jupyterapp.commands.execute("notebook:run-cell");
                await notebook.scrollToItem(index, "start");
            }""",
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


def open_cells(lab, page, name, *cells):
    lab(page, name, nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells))))


def test_the_puzzles_and_a_learners_own_code_are_played(lab, page):
    friends = "playable(Samples.friends(1))"
    own_round = "playable(Samples.friends(1), board -> 6)"
    open_cells(lab, page, "puzzles", "playable(Monomino.empty())", OWN, friends, own_round)

    game = Widget(page, 0, 10).run()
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

    own = Widget(page, 1, 10, above=30).run()
    own.press("upright")
    for number in (1, 2):
        own.click(2 * number - 2, 0)
        own.says(f"Block {number} (3 {2 * number - 2} 0)")
    own.says("Block 2 (3 2 0) is the first that your code plays differently")
    own.says("It returned 0, and the rules give 1.")
    own.shows("Ringed: (0, 9), (1, 9), (2, 9) and (3, 9)")
    assert own.box.bounding_box()["height"] < 560
    own.press("Watch this move")
    expect(own.box.locator(".blockfall-caption")).to_have_text("Line 1: mine begins")
    own.press("Undo")
    expect(own.box.locator(".blockfall-message")).to_be_empty()

    board = Widget(page, 2, 5).run()
    board.click(0, 0)
    expect(board.box.locator("textarea")).to_have_value("4 5\nDCBDE\nAAADE\nAAABF\nCCBBF")
    board.press("Play a round")
    board.says("6 tiles vanish: +6")
    wrong = Widget(page, 3).run()
    wrong.press("Play a round")
    wrong.says("Round 1 is the first that your code plays differently")
    assert page.blocked == []


def test_any_game_the_editor_and_a_slider_survive_faults_a_reload_and_a_restart(lab, page):
    editor = "Editor<Friends> paint = editor(Samples.friends(1));\npaint"
    slider = 'slider("<n>", List.of(3, 2, 1, 0), n -> "share " + 6 / n)'
    after = 'System.out.print(numbers[1][1] + " " + paint.board().grid().at(0, 4));\n' + OPEN
    open_cells(lab, page, "any", ANY, editor, slider, after)

    game = Widget(page, 0, 4).run().run()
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
    game.says("was stopped")
    game.press("Undo")
    game.shows(".... / .11.")

    paint = Widget(page, 1, 5).run()
    paint.picture.drag_to(
        paint.picture, source_position=paint.place(0, 3), target_position=paint.place(0, 4)
    )
    expect(paint.box.locator("textarea")).to_have_value("CCBAA\nAAADE\nAAABF\nCCBBF")

    shares = Widget(page, 2).run()
    shares.says("<n> = 3")
    for _ in range(2):
        shares.box.get_by_role("slider").press("ArrowRight")
    shares.says("share 6")
    shares.box.get_by_role("slider").press("End")
    shares.says("ArithmeticException")

    # The first cell was run twice, and has one widget.
    expect(Widget(page, 3).run().cell.locator(".jp-OutputArea-output")).to_have_text(["1 A", "3"])

    page.evaluate("jupyterapp.commands.execute('docmanager:save').then(() => 0)")
    page.reload()
    game.shows(".... / .11.")
    page.evaluate("void jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(game.box).to_have_count(0)
    expect(game.cell.get_by_text("This is a still picture")).to_be_visible()
    expect(page.get_by_text("model not found")).to_have_count(0)


def test_with_no_widget_front_end_the_output_is_a_picture_and_names_no_model(kernel):
    for code in ["playable(Monomino.empty(6, 9, 3))", "editor(Board.empty())"]:
        [output] = kernel.outputs(code)
        assert set(output["data"]) == {"text/html", "text/plain"}
        assert "<img" in output["data"]["text/html"]
    assert "Expected a Monomino" in kernel.run('playable("text")')
