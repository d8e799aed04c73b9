"""Each exercise's worked solution passes its check, and its typical wrong answers fail."""

import re

import pytest
from conftest import Kernel

import notebooks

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
    "reachesCorner": [
        ("copyOf(board)", "board"),
        ("copyOf(board)", "board.clone()"),
        ("Character.isLetter(board[0][0])", "board[0][0] != '.'"),
        ("tilts == 0", "tilts <= 1"),
        ("d < 4", "d < 3"),
        ("int d = 0", "int d = 1"),
    ],
}


def may_declare(cell):
    """A cell that is only an expression has nothing that an exercise needs."""
    return cell.cell_type == "code" and re.search("^%load|;", cell.source)


@pytest.mark.second_core
@pytest.mark.parametrize("path", notebooks.paths()[1:], ids=lambda path: path.stem)
def test_wrong_answers_fail_and_the_solution_then_passes(path):
    cells = notebooks.read(path).cells
    exercises = [i for i, cell in enumerate(cells) if "exercise" in notebooks.tags(cell)]
    with Kernel(notebooks.FOLDER) as kernel:
        for cell in cells[: exercises[-1]]:
            if may_declare(cell) and "source(" not in cell.source:
                assert not kernel.run(cell.source).startswith("ERROR")
        for i in exercises:
            name = re.search(r"(\w+)\(", cells[i].source)[1]
            solution = re.search(r"```java\n(.*?)```", cells[i + 2].source, re.DOTALL)[1]
            for right, wrong in SLIPS[name]:
                assert right in solution
                assert kernel.run(solution.replace(right, wrong)) == ""
                verdict = kernel.run(cells[i + 1].source)
                assert re.match("Wrong answer|Crash|Your strategy does not", verdict), (name, wrong)
            assert kernel.run(solution) == ""
            verdict = kernel.run(cells[i + 1].source)
            assert re.match("Right on all|No difference found|Your strategy beats", verdict), name
