"""What the kernel does for a notebook, when things go well and when they do not."""

import re

import pytest
from conftest import JAR, Kernel
from teacher import put

from common import notebooks

BUSY_THREADS = """Thread.getAllStackTraces().values().stream()
    .filter(stack -> Arrays.toString(stack).matches(".*(spin|blockfall.experiment).*")).count()"""
SPIN = 'int spin(int[][] green) { while (true) { System.out.println("again"); } }'
TYPO = "int typo(int[][] green) { return gren.length; }"
QUIT = "int quit(int[][] green) {\n  System.exit(0);\n  return 0;\n}"
HALVE = "int unused = 0;\nint halve(int n) {\n  return n / 0;\n}"
CRASHING = 'Simulation crashing = Simulation.of(1, random ->\n  Map.of("x", halve(1)));'
TWICE = """Exercise.of("twice").withHint("Double every cell.")
    .changes(Given.boardUpTo(3, 3, 0, 1, 2), b -> trusted(b), b -> twice(b))"""
TRUSTED = "void trusted(int[][] b) { for (int[] row : b) Arrays.setAll(row, c -> 2 * row[c]); }"
BODY, LATER = "void twice(int[][] b) { %s }", "void later() { todo(); }"
RIGHT = """void twice(int[][] b) {
    for (int r = 0; r < b.length; r++)
        for (int c = 0; c < b[r].length; c++)
            b[r][c] += b[r][c];
}"""
TOO_FAR = RIGHT.replace("r < b", "r <= b").replace("{", '{ System.out.println("row by row");')
MEND_ME = """class MendMe {
    public int solution(int m, int n, String[] rows) {
        return Input.friends(String.join("\\n", rows)).play().removed() + 1;
    }
}"""
# Some cells, and a pattern for the start of what the last one shows.
CASES = {
    "the set-up again": ["%load setup", "%load setup\nSamples.friends(1)", "CCBDE"],
    "asserts are on": ['assert 1 > 2 : "too few";', ".*AssertionError: too few"],
    "% in a text": ['System.out.print("""\n%load it\n 9%\n""" + 7 % 4)', "%load it\n 9%\n3$"],
    "% begins a line": ["int width = 4;\n%load setup\n(6 + 1) // seven\n    %width", "3$"],
    "an exception quotes the cells": [
        *[HALVE, CRASHING, "crashing.run(1)"],
        r'(?!.*do_it)(?=.*in halve: return n / 0;).*in a cell: Map.of\("x", halve\(1\)\)\);',
    ],
    "exit": ["int kept = 5; System.exit(3);", r".*System.exit\(3\) would end the kernel"],
    "halt": ["Runtime.getRuntime().halt(3);", r".*System.exit\(3\) would end the kernel"],
    "what an exit leaves": ["int kept = 5; System.exit(3);", "kept", "5$"],
    "show in a check": ["Exercises.holes(g -> { show(g); return 0; })", "Wrong.*Your code printed"],
    "a misspelled name": [TYPO, "Exercises.holes(green -> typo(green))", ".*gren"],
    "an exit": [QUIT, "Exercises.holes(g -> quit(g))", r"Crash.*line 2 of quit:  System.exit\(0"],
    "blank": [TRUSTED, BODY % "todo();", TWICE, "This exercise is not attempted"],
    "a blank helper": [TRUSTED, LATER, BODY % "later();", TWICE, ".*method later still calls todo"],
    "a new array": [TRUSTED, BODY % "b = new int[3][3];", TWICE, ".*did not change the board"],
    "right": [TRUSTED, RIGHT, TWICE, ".*Right on all 400 cases$"],
    "a crash": [TRUSTED, TOO_FAR, TWICE, r"Crash(?=.*\nrow by row).*line 3 of twice:  for \(int c"],
    "a class gets its line": [
        *[MEND_ME, "Check.of(Problem.FRIENDS).withCases(5).method(new MendMe()::solution)"],
        ".*pass all 5 inputs.\n\n  line 3 of MendMe:",
    ],
}


@pytest.mark.parametrize("case", CASES)
def test_cells_show_what_they_should(kernel, case):
    *cells, pattern = CASES[case]
    shown = [kernel.run(cell) for cell in cells][-1]
    assert re.match(pattern, shown, re.DOTALL), shown


def test_a_wrong_method_is_shrunk_drawn_mended_and_offered_in_a_folded_player(kernel):
    assert kernel.run(f"int[] STEPS = {{1}};\n{TRUSTED}") == ""
    assert kernel.run(RIGHT.replace("r = 0", "r = 1").replace("c++", "c += STEPS[0]")) == ""
    [verdict] = [o["data"] for o in kernel.outputs(TWICE) if "execution_count" in o]
    text, html = verdict["text/plain"], verdict["text/html"]
    assert text.startswith("Wrong answer for twice(board)") and "Hint: Double every cell." in text
    assert "Given Expected Yours 1 2 1 They differ" in " ".join(text.split())
    assert re.search(r"(?s)<details (?![^>]*open).*blockfall-player.*twice begins", html)
    assert "pass all 400 inputs.\n\n  line 2 of twice:" in text
    assert "int r = 0" in html and "int r = 0" not in text
    assert kernel.run("int[][] one = {{1}}; twice(one); one[0][0]") == "1", "the cell is as it was"


def test_another_file_is_loaded_as_usual(kernel, tmp_path):
    put(tmp_path / "mine.jsh", "int mine = 42;")
    assert kernel.run(f"%load {tmp_path / 'mine'}\nmine") == "42"


def test_an_endless_loop_in_an_exercise_is_really_stopped(kernel):
    kernel.run(SPIN)
    verdict = kernel.run("Exercises.holes(green -> spin(green))")
    assert verdict.startswith("Time-out") and "It has been stopped" in verdict
    assert kernel.run(BUSY_THREADS) == "0"


def interrupted(kernel, code):
    """Presses the button as soon as the cell prints, or shows a bar. Returns the messages too."""
    seen = []

    def follow(message):
        is_sign = message["msg_type"] == "stream" or "<progress" in str(message["content"])
        if is_sign and not seen:
            kernel.manager.interrupt_kernel()
        seen.extend([message["content"]] if is_sign or seen else [])

    return kernel.run(code, on_message=follow), seen


def test_an_interrupt_stops_a_loop_and_a_variable_keeps_its_older_value_if_it_has_one(kernel):
    kernel.run('int spinning() { System.out.print("."); while (true) {} }')
    assert "interrupted" in interrupted(kernel, "spinning()")[0]
    assert kernel.run(f"Thread.sleep(300); {BUSY_THREADS}") == "0"
    assert "value did not get its value" in interrupted(kernel, "int value = spinning();")[0]
    kernel.run("List<Integer> done = List.of(7);")
    assert "its older one" in interrupted(kernel, "List<Integer> done = List.of(spinning());")[0]
    assert "its older one" in kernel.run("List<Integer> done = List.of(1 / 0);")
    assert kernel.run("done.get(0)") == "7"
    assert "still holds" not in kernel.run('List<String> done = List.of("" + 1 / 0);')


def test_what_is_printed_past_a_thousand_lines_is_folded(kernel):
    *printed, fold = kernel.outputs('for (int i = 0; i < 1500; i++) System.out.println("<" + i);')
    lines = [f"<{i}" for i in range(1500)]
    assert "".join(output["text"] for output in printed).splitlines() == lines[:1000]
    summary = "The cell printed 500 lines more. Here they are."
    assert fold["data"]["text/plain"].splitlines() == [summary, *lines[1000:]]
    assert fold["data"]["text/html"].startswith("<details") and "&lt;1499" in str(fold)
    assert kernel.run('System.out.print("the next cell")') == "the next cell"


def test_a_long_run_shows_a_bar_and_stops_on_interrupt(kernel):
    shown, seen = interrupted(kernel, "RandomBoards.seeded(1).summary(2_000_000_000)")
    assert "interrupted" in shown and "Playing 2,000,000,000 games" in seen[0]["data"]["text/plain"]
    assert kernel.run(f"Thread.sleep(500); {BUSY_THREADS}") == "0"


def test_no_bar_is_left_when_an_interrupted_cell_ends(kernel):
    """The kernel ends the cell without waiting for its thread."""
    code = """Simulation.of(1, random -> {
        java.util.concurrent.locks.LockSupport.parkNanos(20_000_000_000L);
        return Map.of("x", 0);
    }).summary(2)"""
    shown, seen = interrupted(kernel, code)
    latest = {c["transient"]["display_id"]: c["data"] for c in seen if c.get("transient")}
    assert "interrupted" in shown and latest and "<progress" not in str(latest)


def test_in_another_jupyter_the_setup_names_what_is_missing_and_then_draws(tmp_path):
    for name in ["notebooks/setup.jsh", "lib/pom.xml", "blockfall"]:
        put(tmp_path / name, (notebooks.ROOT / name).read_bytes())
    # The environment has one JDK, so the test raises the bar instead of lowering the Java.
    setup = (notebooks.FOLDER / "setup.jsh").read_text()
    (tmp_path / "notebooks/newer.jsh").write_text(setup.replace("major() < 17", "major() < 99"))
    with Kernel(tmp_path / "notebooks", plain=True) as kernel:
        assert "runs on Java 21. Start JupyterLab with ./blockfall lab" in kernel.run("%load newer")
        assert "run ./blockfall lab" in kernel.run("%load setup")
        put(tmp_path / "lib/target/blockfall.jar", JAR.read_bytes())
        [output] = kernel.outputs("%load setup\nSamples.friends(1)")
        assert output["data"]["text/html"].count("<img") == 1
        assert "AssertionError" in kernel.run("assert 1 > 2;")
        assert "n = 3" in kernel.run("int three() {\nint n = 3;\nreturn n; }\nwatch(() -> three())")


def test_a_users_own_start_up_script_runs_after_the_library_is_loaded(tmp_path):
    script = put(tmp_path / "mine.jsh", "Friends mine = Samples.friends(1);")
    own = {"JAVA_TOOL_OPTIONS": "-XX:-EnableDynamicAgentLoading"}
    with Kernel(tmp_path, IJAVA_STARTUP_SCRIPTS_PATH=str(script), **own) as kernel:
        assert kernel.run("watch(() -> mine.tiles())").endswith("It returned 20.")
