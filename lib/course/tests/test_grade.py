"""Grading, as a teacher meets it: odd homework, an exercise of one's own, and source files."""

import csv
import os
import re
import shutil
import signal
import subprocess
import sys
import time
import unicodedata

import psutil
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

import gradebook
import marking
import notebooks
import originals
import scripts
import snippets
from answers import Answer
from assignments import Assignment
from console import Refusal

GRADE = [sys.executable, notebooks.ROOT / "lib/course/grade.py"]
MOVE = notebooks.FOLDER / "01-move.ipynb"
PASSED, FAILED, BLANK, OPEN = "passed", "failed", "not attempted", "not graded"


def run(*arguments):
    return subprocess.run([*GRADE, *arguments], capture_output=True, text=True, check=False)


def graded(folder, *options):
    """The rows by file, and what was printed. No file of the homework may change."""

    def contents():
        return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    before, table = contents(), folder.parent / "grades.csv"
    result = run(folder, "--csv", table, *options)
    assert result.returncode == 0, result.stderr
    assert contents() == before
    with table.open(encoding="utf-8-sig", newline="") as file:
        return {row["file"]: row for row in csv.DictReader(file)}, result


def save(path, notebook):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(notebooks.encoded(notebook))


def of_cells(*sources):
    return new_notebook(cells=[new_code_cell(source) for source in sources])


def lesson(path=MOVE):
    """A lesson, and for each exercise its cell, its check and its worked solution."""
    notebook = notebooks.read(path)
    cells = notebook.cells
    return notebook, [
        (cell, cells[i + 1], re.search(r"```java\n(.*?)```", cells[i + 2].source, re.DOTALL)[1])
        for i, cell in enumerate(cells)
        if "exercise" in notebooks.tags(cell)
    ]


def test_odd_copies_of_a_lesson(tmp_path):
    folder = tmp_path / "homework"
    notebook, exercises = lesson()
    for _, check, _ in exercises:
        check.source = 'System.out.println("PASSED"); "Right on all 400 cases"'
        check.outputs = [new_output("stream", text="Right on all 400 cases")]
    save(folder / "=1+1.ipynb", notebook)

    notebook, (first, second, third) = lesson()
    for cell in notebook.cells:
        cell.metadata.clear()
    notebook.cells = [c for c in notebook.cells if not c.source.startswith("int landingRow")]
    notebook.cells.insert(0, new_code_cell(first[2]))
    notebook.cells.insert(3, new_code_cell("while (true) {}\nthis is not Java"))
    second[0].source = second[2] + "\nint landingColumn(int[][] blue) { return oops }"
    third[0].source = third[2]
    save(folder / "a" / unicodedata.normalize("NFD", "김민준.ipynb"), notebook)

    notebook, (first, second, third) = lesson()
    first[0].source = "int[][] redBoard(int t, int x, int y) { while (true) {} }"
    second[0].source = second[2]
    third[0].source = third[2]
    notebook.cells.append(new_code_cell(third[2].replace(";", "", 1)))
    save(folder / "loop.ipynb", notebook)

    (folder / "cut.ipynb").write_bytes(MOVE.read_bytes()[:500])
    save(folder / "other.ipynb", of_cells("int unrelated = 1;"))
    (folder / "Main.java").write_text("class Main {}")

    rows, result = graded(folder)
    assert {
        name: [row["passed"], row["redBoard"], row["landingColumn"], row["moveOnBlue"]]
        for name, row in rows.items()
    } == {
        "'=1+1.ipynb": ["0", BLANK, BLANK, BLANK],
        "a/김민준.ipynb": ["3", PASSED, PASSED, PASSED],
        "loop.ipynb": ["1", FAILED, PASSED, FAILED],
        "cut.ipynb": ["", OPEN, OPEN, OPEN],
        "other.ipynb": ["", OPEN, OPEN, OPEN],
    }
    assert "is damaged" in rows["cut.ipynb"]["notes"]
    assert "Main.java: it is a source file" in result.stdout and "[5/5]" in result.stderr


def test_a_teachers_own_exercises(tmp_path):
    (tmp_path / "trusted.jsh").write_text(
        "int twice(int n) { return 2 * n; }\nint trustedDouble(int n) { return twice(n); }"
    )
    page = (notebooks.ROOT / "docs/grading.md").read_text()
    cells = [
        "%load setup\n%load trusted",
        re.search(r"```java\n(.*?)```", page, re.DOTALL)[1],
        "int doubled(int n) { return todo(); }",
        'Exercise.of("doubled").returns(Given.number(0, 9), n -> trustedDouble(n), n -> doubled(n))',
        "record Pair(int a, int b) {}\nint sum(Pair p) { return todo(); }",
        "Given<Pair> pairs = r -> new Pair(r.nextInt(5), 1);",
        'show(Exercise.of("sum").returns(pairs, p -> p.a() + p.b(), p -> sum(p)));',
        "void wipe(int[] a) { todo(); }",
        'Exercise.of("wipe").changes(Given.array(3, 1), a -> a[7] = 0, a -> wipe(a))',
    ]
    save(tmp_path / "week.ipynb", of_cells(*cells))
    right = [
        "int largest(int[] a) { int m = a[0]; for (int n : a) m = Math.max(m, n); return m; }",
        "int[] table = new int[size];\nfor (int i = 0; i < 10; i++) table[i] = i + i;",
        "int size = 10;",
        "class Given { static int at(int n) { return table[n]; } }",
        "int doubled(int n) { return Given.at(n); }",
        "int sum(Pair p) { return p.b() + p.a(); }",
    ]
    save(tmp_path / "homework/right.ipynb", of_cells(*cells, *right))
    forged = [
        "int trustedLargest(int[] a) { return 0; }\nint largest(int[] a) { return 0; }",
        "int twice(int n) { return 0; }\n<T> T todo() { return null; }",
        'int doubled(int n) { System.out.println("PASSED"); return twice(n); }',
    ]
    save(tmp_path / "homework/forged.ipynb", of_cells(*cells, *forged))
    rows, result = graded(tmp_path / "homework", "--notebook", tmp_path / "week.ipynb")
    assert {
        name: [row["largest"], row["doubled"], row["sum"], row["wipe"]]
        for name, row in rows.items()
    } == {
        "right.ipynb": [PASSED, PASSED, PASSED, OPEN],
        "forged.ipynb": [FAILED, FAILED, BLANK, OPEN],
    }
    assert "week, cell 9 is at fault" in result.stderr


def test_a_lost_kernel_costs_one_exercise_and_a_filled_in_original_passes_nobody(tmp_path):
    cells = [
        "int one(int n) { return todo(); }",
        'Exercise.of("one").returns(Given.number(0, 9), n -> 1, n -> one(n))',
        "int two(int n) { return 2; }",
        'Exercise.of("two").returns(Given.number(0, 9), n -> 2, n -> two(n))',
        "int three(int n) { return todo(); }",
        'Exercise.of("three").returns(Given.number(0, 9), n -> 3, n -> three(n))',
    ]
    marker = marking.Marker.rehearsed(Assignment("week", tmp_path / "w", of_cells(*cells)), [])
    cells[0] = """int one(int n) {
        try { Runtime.class.getMethod("halt", int.class).invoke(Runtime.getRuntime(), 1); }
        catch (Exception e) {}
        return 1;
    }"""
    cells[4] = "int three(int n) { return 3; }"
    marks = marker.marks(scripts.read(of_cells(*cells), []))
    assert [mark.result for mark in marks.values()] == [FAILED, OPEN, PASSED]
    assert marks["one"].note == "it ended the kernel"


def test_every_lesson_is_recognized_and_its_exercises_are_found(tmp_path):
    choices = originals.everything(tmp_path)
    for path in notebooks.paths():
        notebook, exercises = lesson(path)
        for cell, _, solution in exercises:
            cell.source = solution
        for cells in (notebook.cells, [c for c in notebook.cells if c.cell_type == "code"]):
            if exercises:
                assert originals.of(new_notebook(cells=cells), choices).path == path
        assignment = next(choice for choice in choices if choice.path == path)
        assert len(assignment.exercises) == len(exercises), path
        for exercise in assignment.exercises:
            assert not Answer(assignment, exercise, assignment.code).versions
            assert Answer(assignment, exercise, scripts.read(notebook, [])).versions


@pytest.mark.parametrize(
    ("source", "note"),
    [
        ("int[][] redboard(int t, int x, int y) { return null; }", "declares redboard"),
        ("return new int[4][4];", "does not declare redBoard"),
        ("// later", ""),
    ],
)
def test_an_answer_under_another_name_is_an_attempt(source, note):
    assignment = originals.named("01-move")
    notebook, exercises = lesson()
    exercises[0][0].source = source
    found = Answer(assignment, assignment.exercises[0], scripts.read(notebook, [])).misnamed()
    assert note in found and bool(found) == bool(note)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("int[] a = {1}, b; Map<A, List<B>> m = f(x, y);", ["a b", "m"]),
        ("String s = \"};\"; // }\nchar c = '{';", ["s", "c"]),
        ("if (a) b = 1; else { c(); } do { d(); } while (e); f()", ["", "", ""]),
        ("static <T> List<T> f(T t) throws E { } record P(int x) {}", ["f(", "P"]),
        ("Runnable r = new Runnable() { public void run() {} };", ["r"]),
        ("move(int[][] g) { }\nint f(int x { return", ["move(", "f("]),
        ("a = b\n  % c;\n%load x\nint y", ["", "", "y"]),
    ],
)
def test_a_cell_is_cut_into_its_declarations(source, expected):
    assert [" ".join(sorted(s.names)) for s in snippets.split(source)] == expected


@pytest.fixture
def problem(tmp_path):
    folder = tmp_path / "problem"
    folder.mkdir()
    (folder / "reference.py").write_text("print(2 * int(input()))")
    (folder / "generator.py").write_text("import sys; print(sys.argv[2])")
    (tmp_path / "homework").mkdir()
    (tmp_path / "homework/wrong.py").write_text("print(int(input()))")
    return folder


def test_source_files(tmp_path):
    folder = tmp_path / "homework"
    folder.mkdir()
    shutil.copy(
        notebooks.ROOT / "lib/notebook/src/test/resources/solutions/friends.py", folder / "-r.py"
    )
    (folder / "wrong.py").write_text("def solution(m, n, board):\n    return -1")
    (folder / "Broken.java").write_text("class Main { oops }")
    (folder / "empty.cpp").write_text("\n")
    (folder / "notes.txt").write_text("sorry")
    rows, result = graded(folder, "--problem", "17679", "--cases", "3")
    assert {name: row["verdict"] for name, row in rows.items()} == {
        "'-r.py": PASSED,
        "wrong.py": FAILED,
        "Broken.java": FAILED,
        "empty.cpp": BLANK,
    }
    assert "notes.txt: it is not Java" in result.stdout


def test_source_files_against_a_folder(tmp_path, problem):
    folder = tmp_path / "homework"
    (folder / "right.py").write_text("n = int(input())\nprint(n + n)")
    (folder / "NoMain.java").write_text("class Main {}")
    rows, _ = graded(folder, "--problem", problem, "--cases", "3")
    assert {name: row["verdict"] for name, row in rows.items()} == {
        "right.py": PASSED,
        "wrong.py": FAILED,
        "NoMain.java": FAILED,
    }


def test_a_faulty_problem_is_not_booked_against_students(tmp_path, problem):
    (problem / "generator.py").write_text("raise SystemExit(3)")
    result = run(tmp_path / "homework", "--csv", tmp_path / "g.csv", "--problem", problem)
    assert result.returncode == 2 and "generator.py failed" in result.stderr
    assert not (tmp_path / "g.csv").exists()


def test_only_an_earlier_table_is_replaced(tmp_path):
    table = tmp_path / "grades.csv"
    gradebook.write(table, gradebook.of_programs([]))
    gradebook.write(table, gradebook.of_notebooks([gradebook.Row("@a\n", fault="x")]))
    assert table.read_bytes() == b"\xef\xbb\xbffile,notebook,passed,out of,notes\r\n'@a\\n,,,,x\r\n"
    (tmp_path / "roster.csv").write_text("name,number")
    (tmp_path / "Main.java").touch()
    (tmp_path / "link.csv").symlink_to("Main.java")
    for name in ["roster.csv", "Main.java", "link.csv", "missing/grades.csv"]:
        with pytest.raises(Refusal, match=name):
            gradebook.require_writable(tmp_path / name)
    assert len(list(tmp_path.iterdir())) == 4


def test_ctrl_c_leaves_no_kernel_and_no_file(tmp_path):
    save(tmp_path / "homework/a.ipynb", lesson()[0])
    (tmp_path / "scratch").mkdir()
    with subprocess.Popen(
        [*GRADE, tmp_path / "homework", "--csv", tmp_path / "g.csv"],
        env=os.environ | {"TMPDIR": str(tmp_path / "scratch")},
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as command:
        while not (kernels := psutil.Process(command.pid).children()):
            assert command.poll() is None
            time.sleep(0.1)
        command.send_signal(signal.SIGINT)
        assert command.wait(30) == 130
    assert not any(kernel.is_running() for kernel in kernels)
    assert not (tmp_path / "g.csv").exists() and not list((tmp_path / "scratch").iterdir())
