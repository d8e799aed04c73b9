"""Exercises in a live kernel: right and wrong answers, borrowed ones, and compile errors."""

import re

import pytest
from teacher import lesson

from common import notebooks

# For each exercise's method: edits that turn the worked solution into a usual wrong answer.
SLIPS = {
    "redBoard": [("red[x][y] = 1", "red[y][x] = 1"), ("t == 2", "t >= 2")],
    "landingColumn": [
        ("column + 1 < 6", "column < 6"),
        ("int column = 0;", "int column = 5; while (blue[row][column] == 1) column--;"),
    ],
    "moveOnBlue": [
        ("Math.min", "Math.max"),
        ("blue[row + 1][column] = 1", "blue[row + 1][landingColumn(blue, row + 1)] = 1"),
        ("[column - 1]", "[column + 1]"),
    ],
    "countFullRows": [("row = 0", "row = 5"), ("count++", "return 1")],
    "removeColumn": [("column > 0", "column > 2"), ("blue[row][0] = 0;", "")],
    "deleteFullColumns": [
        ("int column = 0; column < 6; column++", "int column = 5; column >= 0; column--"),
        ("points++;", "return 1;"),
        ("removeColumn(blue, column)", "for (int[] row : blue) row[column] = 0"),
    ],
    "lightColumns": [("break;", ""), ("column = 0", "column = 1")],
    "pushDown": [
        ("int row = 5; row >= 0; row--", "int row = 0; row < 6; row++"),
        ("else green[row] = new int[4];", ""),
        ("row >= k", "row > k"),
        ("row >= k", "row >= 2"),
        ("int k) {", "int k) { k = lightRows(green);"),
    ],
    "finishTurn": [("int points =", "lightZone(green); int points ="), ("lightZone(green);", "")],
    "transpose": [("new int[board[0].length][board.length]", "new int[6][6]")],
    "forBlue": [("if (t == 3)", "if (type == 3)"), ("{type,", "{t,"), (", x}", ", y}")],
    "playGame": [("turned(t)", "t"), ("tilesIn(blue[row])", "0")],
    "countSquares": [("isSquare", "sameFour"), ("board[0].length", "board.length")],
    "inSquare": [("top = row - 1", "top = row"), ("top >= 0 && ", ""), ("isSquare", "sameFour")],
    "removeThrees": [
        ("if (tile == '.') continue;", ""),
        ("marks[r][c + 2] = true;", "marks[r][c + 2] = true; c += 2;"),
        ("if (r + 2 < rows", "else if (r + 2 < rows"),
        ("c + 2 < columns", "c + 3 < columns"),
    ],
    "fallDistance": [("gaps++;", "gaps++; else break;")],
    "settle": [("read >= 0", "read > 0"), ("board[read][column] = '.';", "")],
    "solution": [("removed == 0", "total > 0 || removed == 0"), ("column < n", "column < m")],
    "shareAtLeast": [("(double) ", ""), ("isGreaterThanOrEqualTo", "isGreaterThan")],
    "gamesNeeded": [("Math.ceil", "Math.floor"), ("1.96", "2")],
    "expectedSquares": [("letters, 3", "letters, 4"), ("(rows - 1)", "rows")],
    "longestCascade": [('intColumn("game")', 'intColumn("rounds")')],
    "decode": [("(5 - row)", "(row - 2)"), (" & 1", "")],
    "spread": [("+=", "="), (" / next[state].length", "")],
    "holes": [("else if (covered)", "else if (row > 0 && green[row - 1][column] == 1)")],
    "myCost": [("return holes", "return -holes")],
    "ceiling": [("2 * ", "")],
    "puyoMatch": [
        (">= 4", "> 4"),
        (">= 4", "== 4"),
        ("matched.add(cell)", "return groupOf(grid, cell)"),
    ],
    "hunted": [("n * r", "10 * r")],
    "largestGroup": [
        ("board[row][column] == '.' || ", ""),
        ("Math.max(largest, ", "Math.max(0, "),
        ("largest = 0", "largest = 1"),
        ("column < board[0].length", "column < board.length"),
    ],
    "turnedClockwise": [
        ("[c][rows - 1 - r]", "[c][r]"),
        ("[c][rows - 1 - r]", "[columns - 1 - c][r]"),
        ("char[columns][rows]", "char[rows][columns]"),
    ],
    "isStuck": [("board[r][c] != '.' && ", ""), ("c) > 0", "c) > 1")],
    "reachesCorner": [
        ("copyOf(board)", "board"),
        ("copyOf(board)", "board.clone()"),
        ("Character.isLetter(board[0][0])", "board[0][0] != '.'"),
        ("tilts == 0", "tilts <= 1"),
        ("d < 4", "d < 3"),
        ("int d = 0", "int d = 1"),
    ],
}


@pytest.fixture
def run(reader):
    """Runs a cell as JupyterLab does, which tells the kernel its id and its tags."""

    def cell(code, *tags, id=""):
        reader.client.session.metadata = {"cellId": id, "tags": list(tags)}
        return reader.run(code)

    yield cell
    reader.client.session.metadata = {}


def declarations(cell):
    """What a lesson's cell declares for its exercises, without what it goes on to show."""
    method = r"(?!for |while )\w[^\n=(]*\([^;{]*\) \{$.*?^\}$"
    whole = rf"(?ms)^(?:%load (?!setup)[^\n]*|{method}|int\[\] \w+ = \{{[^\n]*;)"
    return re.findall(whole, cell.source) if cell.cell_type == "code" else []


@pytest.mark.parametrize("path", notebooks.paths()[1:], ids=lambda path: path.stem)
def test_wrong_answers_fail_and_the_solutions_pass(run, path):
    """Each version gets a class of its own, so that an exercise's versions compile together."""
    notebook, exercises = lesson(path)
    cells = notebook.cells[: notebook.cells.index(exercises[-1][0])]
    helpers = [code for cell in cells for code in declarations(cell)]
    assert run("\n".join(code for code in helpers if "todo()" not in code)) == ""
    for stub, call, solution in exercises:
        name = re.search(r"(\w+)\(", stub.source)[1]
        check = f"{{ System.out.println({call.source}.status()); }}"
        slips = [solution.replace(right, wrong) for right, wrong in SLIPS[name]]
        versions = "".join(f"new Object() {{ {code} {check} }};" for code in [*slips, solution])
        *wrong, right = run(f"{solution}\n{{ {versions} }}", "graded").splitlines()
        assert right == "PASSED", name
        assert len(wrong) == len(slips) and {*wrong} <= {"WRONG_ANSWER", "CRASH"}, name


OWN = """
int sumFrom(int[] a, int i) { return i == a.length ? 0 : a[i] + sumFrom(a, i + 1); }
int trustedSum(int[] a) { return sumFrom(a, 0); }
int sum(int[] a) { return todo(); }
"""
SUM = 'Exercise.of("sum").returns(Given.array(4, 0, 1), a -> trustedSum(a), a -> sum(a))'
FALL = "void fall(char[][] b) { Arrays.setAll(b, List.of(Gravity.TILES.apply(Grid.of(b)).toChars())::get); }"
FRIENDS = "Check.of(Problem.FRIENDS).withCases(5).method((m, n, rows) -> %s(m, n, rows))"
LEFT = "Friends.of(Grid.of(b)).play().tiles()"
LEFTS = f'Exercise.of("left").returns(Given.board(2, 2, "AB"), b -> {LEFT}, b -> left(b))'
HANDLE = "Function<int[], Integer> f = a -> trustedSum(a);"
PLAY = 'return Input.friends(String.join("\\n", rows)).play().removed();'


@pytest.mark.parametrize(
    ("answer", "check", "borrowed"),
    [
        ("int sum(int[] a) { return sumFrom(a, 0); }", SUM, None),
        ("int sum(int[] a) { return a.length > 9 ? trustedSum(a) : sumFrom(a, 0); }", SUM, None),
        (f"{HANDLE} int sum(int[] a) {{ return f.apply(a); }}", SUM, "trustedSum"),
        ('int sum(int[] a) { draw(Friends.parse("AA AA")); return sumFrom(a, 0); }', SUM, None),
        (FALL, "Exercises.settle(b -> fall(b))", "Gravity.apply"),
        (FALL, 'Exercise.of("f").changes(Given.board(2, 2, ".A"), b -> {}, b -> {})', None),
        (f"int left(char[][] b) {{ return {LEFT}; }}", LEFTS, None),
        ("MatchRule rule = MatchRule.groups(4);", "Exercises.puyoPuyo(rule)", "Groups.match"),
        (f"int play(int m, int n, String[] rows) {{ {PLAY} }}", FRIENDS % "play", "Friends.play"),
    ],
)
def test_an_answer_is_the_learners_own_by_what_it_runs(run, answer, check, borrowed):
    assert run(OWN) == run(answer) == ""
    expected = f"Not your own answer: it runs {borrowed}," if borrowed else "Right on all"
    assert run(check, "check").startswith(expected)


def test_the_trusted_method_of_one_check_is_no_helper_in_the_next(run):
    assert run(f"{OWN} boolean zero(int[] a) {{ return trustedSum(a) == 0; }}") == ""
    assert "not attempted" in run(SUM)
    check = SUM.replace("trustedSum(a)", "trustedSum(a) < 1").replace("> sum(", "> zero(")
    assert run(check).startswith("Not your own answer")


def test_a_lessons_finished_program_passes_its_own_check_and_no_exercise(run):
    cells = notebooks.read(notebooks.FOLDER / "06-gravity.ipynb").cells
    [program] = [cell for cell in cells if "program" in notebooks.tags(cell)]
    answer = "int mine(int m, int n, String[] r) { return new Solution().solution(m, n, r); }"
    assert run(program.source, "program") == run(answer) == ""
    assert run(FRIENDS % "new Solution().solution").startswith("No difference found")
    verdict = run(FRIENDS % "mine", "check")
    assert verdict.startswith("Not your own answer") and "line 1 of mine" in verdict
    assert run(program.source) == ""  # the same class, as if the learner had typed it
    assert run(FRIENDS % "mine", "check").startswith("No difference found")


GAPS = """// Counts them.
int NAME(int[][] green) {
    int found = 0;
    return found;
}"""


@pytest.mark.parametrize(
    ("name", "edits", "line"),
    [
        ("misspelled", [("return found", "return fuond")], 4),
        ("unknown", [("= 0", "= helper(green)")], 3),
        ("retyped", [("int NAME", "String NAME"), ("return found", 'return ""')], 2),
        ("widened", [("green)", "green, int n)")], 2),
        ("renamed", [("NAME", "other")], 2),
        ("broken", [("= 0;", '= "";')], 3),
    ],
)
def test_a_compile_error_leads_to_the_learners_own_line(run, name, edits, line):
    typed = GAPS
    for edit in edits:
        typed = typed.replace(*edit)
    typed = typed.replace("NAME", name)
    quoted = typed.splitlines()[line - 1].strip()
    check = f"Exercises.holes(green -> {name}(green))"
    for _ in ("with no stub before it", "after a version that compiled"):
        run(typed, "exercise", id=name)
        assert re.search(rf"line {line} of \w+:  {re.escape(quoted)}", run(check))
        run(GAPS.replace("NAME", name), "exercise", id=name)
        assert run(check).startswith("Wrong answer")


def test_a_check_never_speaks_of_a_heading_that_has_left_the_page(run):
    run("void gone(int[][] green) {}", id="gone")
    run("int gone(int[][] green) {\n    return 0\n}", id="gone")
    said = run("Exercises.holes(green -> gone(green))")
    assert "line 2 of" in said and "return 0" in said and "void" not in said
