"""What setup.jsh does for a notebook, when things go well and when they do not."""

import os
import shutil
import threading

import pytest
from conftest import JAR, Kernel

import notebooks

BUSY_THREADS = """Thread.getAllStackTraces().values().stream()
    .filter(stack -> Arrays.toString(stack).matches(".*(spin|blockfall.experiment).*")).count()"""


def test_an_endless_loop_in_an_exercise_is_really_stopped(kernel):
    kernel.run('int spin(int[][] green) { while (true) { System.out.println("again"); } }')
    verdict = kernel.run("Exercises.holes(green -> spin(green))")
    assert verdict.startswith("Time-out") and "It has been stopped" in verdict
    assert kernel.run(BUSY_THREADS) == "0"


def test_a_misspelled_name_in_an_exercise_is_named(kernel):
    kernel.run("int typo(int[][] green) { return gren.length; }")
    assert "gren" in kernel.run("Exercises.holes(green -> typo(green))")


def test_show_inside_a_check_appears_once(kernel):
    [output] = kernel.outputs("Exercises.holes(green -> { show(green); return 0; })")
    assert "Your code printed" in output["data"]["text/plain"]


def test_the_interrupt_button_stops_a_cells_own_loop(kernel):
    kernel.run("void spinForEver() { while (true) {} }")
    threading.Timer(2, kernel.manager.interrupt_kernel).start()
    assert "interrupted" in kernel.run("spinForEver()")
    kernel.run("Thread.sleep(300)")
    assert kernel.run(BUSY_THREADS) == "0"


def test_an_interrupted_declaration_keeps_its_older_value_or_says_that_it_has_none(kernel):
    def interrupt_once_it_runs(message):
        if message["msg_type"] == "stream":
            kernel.manager.interrupt_kernel()

    kernel.run('int spinForAValue() { System.out.print("."); while (true) {} }')
    shown = kernel.run("int value = spinForAValue();", on_message=interrupt_once_it_runs)
    assert "value did not get its value" in shown

    kernel.run("List<Integer> finished = List.of(7);")
    again = "List<Integer> finished = List.of(spinForAValue());"
    assert "still holds its older one" in kernel.run(again, on_message=interrupt_once_it_runs)
    assert "still holds its older one" in kernel.run("List<Integer> finished = List.of(1 / 0);")
    assert kernel.run("finished.get(0)") == "7"
    assert "still holds" not in kernel.run('List<String> finished = List.of("" + 1 / 0);')


def test_an_exception_quotes_the_lines_of_the_cells(kernel):
    kernel.run("int unused = 0;\nint halve(int n) {\n  return n / 0;\n}")
    kernel.run('Simulation crashing = Simulation.of(1, random ->\n  Map.of("x", halve(1)));')
    shown = kernel.run("crashing.run(1)")
    assert "in halve: return n / 0;" in shown and 'in a cell: Map.of("x", halve(1)));' in shown
    assert "do_it" not in shown


@pytest.mark.parametrize("call", ["System.exit(3)", "Runtime.getRuntime().halt(3)"])
def test_an_exit_does_not_end_the_kernel(kernel, call):
    assert "System.exit(3) would end the kernel" in kernel.run(f"int kept = 5; {call};")
    assert kernel.run("kept") == "5"


def test_an_exit_in_an_exercise_is_a_crash_on_its_line(kernel):
    kernel.run("int quit(int[][] green) {\n  System.exit(0);\n  return 0;\n}")
    verdict = kernel.run("Exercises.holes(green -> quit(green))")
    assert verdict.startswith("Crash") and "line 2 of quit:  System.exit(0);" in verdict


def test_what_is_printed_past_a_thousand_lines_is_folded(kernel):
    *printed, fold = kernel.outputs('for (int i = 0; i < 1500; i++) System.out.println("<" + i);')
    lines = [f"<{i}" for i in range(1500)]
    assert "".join(output["text"] for output in printed).splitlines() == lines[:1000]
    summary = "The cell printed 500 lines more. Here they are."
    assert fold["data"]["text/plain"].splitlines() == [summary, *lines[1000:]]
    assert fold["data"]["text/html"].startswith("<details") and "&lt;1499" in str(fold)
    assert kernel.run('System.out.print("the next cell")') == "the next cell"


def test_a_percent_sign_in_a_text_block_is_no_magic(kernel):
    code = 'System.out.print("""\n%load it\n  100%\n""" + 7 % 4)'
    assert kernel.run(code) == "%load it\n  100%\n3"


def test_a_remainder_at_the_start_of_a_line_is_no_magic(kernel):
    assert kernel.run("int width = 4;\n%load setup\n(6 + 1) // seven\n    %width") == "3"


def test_asserts_are_on(kernel):
    assert "AssertionError: too few" in kernel.run('assert 1 > 2 : "too few";')


def test_a_long_run_shows_a_bar_and_stops_on_interrupt(kernel):
    bars = []

    def interrupt_at_the_first_bar(message):
        if "<progress" in message["content"].get("data", {}).get("text/html", ""):
            bars.append(message)
            if len(bars) == 1:
                kernel.manager.interrupt_kernel()

    code = "RandomBoards.seeded(1).summary(2_000_000_000)"
    assert "interrupted" in kernel.run(code, on_message=interrupt_at_the_first_bar)
    assert "Playing 2,000,000,000 games" in bars[0]["content"]["data"]["text/plain"]
    kernel.run("Thread.sleep(500)")
    assert kernel.run(BUSY_THREADS) == "0"


def test_no_bar_is_left_when_an_interrupted_cell_ends(kernel):
    """The kernel ends the cell without waiting for its thread."""
    latest, stopped = {}, []

    def follow(message):
        if display := message["content"].get("transient", {}).get("display_id"):
            latest[display] = message["content"]["data"]["text/html"]
            if "<progress" in latest[display] and not stopped:
                stopped.append(kernel.manager.interrupt_kernel())

    code = """Simulation.of(1, random -> {
        java.util.concurrent.locks.LockSupport.parkNanos(20_000_000_000L);
        return Map.of("x", 0);
    }).summary(2)"""
    assert "interrupted" in kernel.run(code, on_message=follow)
    assert stopped
    assert [html for html in latest.values() if "<progress" in html] == []


def test_in_another_jupyter_the_setup_names_what_is_missing_and_then_draws(tmp_path):
    for name in ["notebooks/setup.jsh", "lib/pom.xml", "blockfall"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(notebooks.ROOT / name, tmp_path / name)
    # The environment has one JDK, so the test raises the bar instead of lowering the Java.
    setup = (notebooks.FOLDER / "setup.jsh").read_text()
    (tmp_path / "notebooks/newer.jsh").write_text(setup.replace("major() < 17", "major() < 99"))
    with Kernel(tmp_path / "notebooks", plain=True) as kernel:
        assert "runs on Java 21. Start JupyterLab with ./blockfall lab" in kernel.run("%load newer")
        assert "run ./blockfall lab" in kernel.run("%load setup")
        (tmp_path / "lib/target").mkdir()
        shutil.copy(JAR, tmp_path / "lib/target")
        [output] = kernel.outputs("%load setup\nSamples.friends(1)")
        assert output["data"]["text/html"].count("<img") == 1
        assert "AssertionError" in kernel.run("assert 1 > 2;")
        assert "n = 3" in kernel.run("int three() {\nint n = 3;\nreturn n; }\nwatch(() -> three())")


def test_a_users_own_start_up_script_runs_after_the_library_is_loaded(tmp_path):
    (tmp_path / "mine.jsh").write_text("Friends mine = Samples.friends(1);")
    own = {"IJAVA_STARTUP_SCRIPTS_PATH": str(tmp_path / "mine.jsh")}
    own |= {"JAVA_TOOL_OPTIONS": "-XX:-EnableDynamicAgentLoading"}
    with Kernel(tmp_path, env=os.environ | own) as kernel:
        assert kernel.run("watch(() -> mine.tiles())").endswith("It returned 20.")
