"""A user's own notebook, on a kernel as the launcher starts it, and a teacher's own exercise."""

import re

import notebooks

TEACHER = """
void trusted(int[][] b) { for (int[] row : b) for (int c = 0; c < row.length; c++) row[c] *= 2; }
void twice(int[][] b) { todo(); }
"""
CHECK = """Exercise.of("twice").withHint("Double every cell.")
    .changes(Given.boardUpTo(3, 3, 0, 1, 2), b -> trusted(b), b -> twice(b))"""
RIGHT = """void twice(int[][] b) {
    for (int r = 0; r < b.length; r++)
        for (int c = 0; c < b[r].length; c++)
            b[r][c] += b[r][c];
}"""


def verdict(kernel, method):
    assert kernel.run(method) == ""
    [output] = notebooks.without_progress(kernel.outputs(CHECK))
    return output["data"]["text/plain"], output["data"]["text/html"]


def test_a_cell_that_is_copied_from_a_lesson_may_load_the_setup(kernel):
    for _ in range(2):
        assert kernel.run("%load setup\nSamples.friends(1)").startswith("CCBDE")


def test_another_file_is_loaded_as_usual(kernel, tmp_path):
    (tmp_path / "mine.jsh").write_text("int mine = 42;")
    assert kernel.run(f"%load {tmp_path / 'mine'}\nmine") == "42"


def test_a_blank_exercise_is_not_attempted(kernel):
    assert verdict(kernel, TEACHER)[0].startswith("This exercise is not attempted yet")


def test_an_unfinished_helper_is_named(kernel):
    code = "void later() { todo(); }\nvoid twice(int[][] b) { later(); }"
    assert "The method later still calls todo()" in verdict(kernel, TEACHER + code)[0]


def test_a_method_that_fills_a_new_array_is_told_that_nothing_changed(kernel):
    code = "void twice(int[][] b) { b = new int[3][3]; }"
    assert "did not change the board" in verdict(kernel, TEACHER + code)[0]


def test_a_right_method_passes(kernel):
    assert verdict(kernel, TEACHER + RIGHT)[0] == "Right on all 400 cases"


def test_a_wrong_method_is_shrunk_drawn_and_offered_in_a_folded_player(kernel):
    text, html = verdict(kernel, TEACHER + RIGHT.replace("r = 0", "r = 1"))
    assert text.startswith("Wrong answer for twice(board)") and "Hint: Double every cell." in text
    assert "Given Expected Yours 1 2 1 They differ" in " ".join(text.split())
    assert re.search(
        r"(?s)<details (?![^>]*open).*blockfall-player.*twice begins.*</details>", html
    )


def test_a_crash_quotes_the_line_and_keeps_what_was_printed(kernel):
    method = RIGHT.replace("r < b", "r <= b").replace("{", '{ System.out.println("row by row");')
    text, _ = verdict(kernel, TEACHER + method)
    assert text.startswith("Crash for twice(board)") and "\nrow by row" in text
    assert "line 3 of twice:  for (int c = 0; c < b[r].length; c++)" in text
