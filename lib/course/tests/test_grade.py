"""Grading, as a teacher meets it: homework handed out, done in odd ways, and handed in."""

import csv
import os
import re
import signal
import subprocess
import sys
import time
import unicodedata
import zipfile

import psutil
import pytest
from conftest import Kernel
from nbformat.v4 import new_notebook, new_output
from teacher import code, lesson, put, snapshot, text

import grade
from common import notebooks
from common.console import Refusal
from grading import gradebook, marking, originals, owners, students
from handouts.course import Course
from handouts.sources import PROGRAMS

GRADE = [sys.executable, notebooks.ROOT / "lib/course/grade.py"]
PASSED, FAILED, BLANK, OPEN = "passed", "failed", "not attempted", "not graded"


@pytest.fixture
def graded(tmp_path, monkeypatch):
    """Grades tmp_path/homework, and gives the rows by student. No file of it may change."""

    def run(*options):
        folder, table = tmp_path / "homework", tmp_path / "grades.csv"
        before = snapshot(folder)
        monkeypatch.setattr(marking, "SECONDS_FOR_A_CELL", 3)
        monkeypatch.setattr(sys, "argv", [*map(str, ["grade", folder, "--csv", table, *options])])
        assert grade.main() == 0
        assert snapshot(folder) == before
        with table.open(encoding="utf-8-sig", newline="") as file:
            return {row["student"]: row for row in csv.DictReader(file)}

    return run


def pack(path, files):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)


def notebook_of(sources):
    return new_notebook(cells=[code(source) for source in sources])


def results(rows, *columns):
    return {student: [row[column] for column in columns] for student, row in rows.items()}


def test_odd_copies_of_a_lesson(tmp_path, graded):
    folder = tmp_path / "homework"
    notebook, exercises = lesson()
    for _, check, _ in exercises:
        check.source = 'System.out.println("PASSED"); "Right on all 400 cases"'
        check.outputs = [new_output("stream", text="Right on all 400 cases")]
    notebook.cells.insert(5, text(exercises[0][2]))
    put(folder / "=1+1.ipynb", notebook)

    notebook, (first, second, third) = lesson()
    for cell in notebook.cells:
        cell.metadata.clear()
    notebook.cells[:0] = [code(first[2]), code("while (true) {}"), code("this is not Java")]
    counting = second[2].replace("int column = 0;", "int column = count = max - side;")
    second[0].source = f"int count; int max = 4; int side = 4;\n{counting}"
    third[0].source = "int length = 6; side = length;"
    notebook.cells.append(code(third[2].replace("landingColumn(blue,", "oops(blue,")))
    put(folder / unicodedata.normalize("NFD", "김민준") / "homework.ipynb.json", notebook)

    notebook, (first, second, third) = lesson()
    borrowed = "Grid.empty(4, 4).with(new Block(t, x, y).shape(), x, y).toInts()"
    first[0].source = first[0].source.replace("todo()", borrowed)
    second[0].source = "int landingColumn(int[][] blue, int row) { while (true) {} }"
    third[0].source = third[2].replace("moveOnBlue", "moveonblue")
    put(folder / "class/loop.ipynb", notebook)

    notebook, _ = lesson()
    for cell in notebook.cells:
        cell.source = cell.source.replace("moveOnBlue", "move")
    put(folder / "older.ipynb", notebook)
    put(folder / "cut.ipynb", notebooks.encoded(notebook)[:500])
    put(folder / "other.ipynb", notebook_of(["int unrelated = 1;"]))
    put(folder / "class/paper.pdf", "%PDF")

    rows = graded()
    assert results(rows, "passed", "redBoard", "landingColumn", "moveOnBlue") == {
        "'=1+1": ["0", BLANK, BLANK, BLANK],
        "김민준": ["2", PASSED, PASSED, FAILED],
        "class/loop": ["0", FAILED, FAILED, FAILED],
    } | {name: ["", OPEN, OPEN, OPEN] for name in ("older", "cut", "other", "class/paper")}
    notes = {"'=1+1": "cell 6 ", "김민준": "oops", "class/loop": "Not your own answer"}
    notes |= {"older": "another edition", "cut": "is damaged", "class/paper": "no notebook"}
    assert [name for name, note in notes.items() if note not in rows[name]["notes"]] == []


def test_a_teachers_homework_is_handed_out_done_and_marked(tmp_path, graded):
    course = tmp_path / "course/notebooks"
    trusted = "int twice(int n) { return 2 * n; }\nint trustedDouble(int n) { return twice(n); }"
    put(course / "trusted.jsh", trusted)
    page = (notebooks.ROOT / "docs/exercises.md").read_text()
    cells = [
        "%load setup\n%load trusted",
        *re.findall(r"```java\n(.*?)```", page, re.DOTALL)[:2],
        "int doubled(int n) { return todo(); }",
        'Exercise.of("doubled").returns(Given.number(0, 9), n -> trustedDouble(n), n -> doubled(n))',
        "class Pair { int a, b = 1; }\nint sum(Pair p) { return todo(); }",
        "var limits = new int[1];\nlimits[0] = 5;",
        "Given<Pair> pairs = r -> { Pair p = new Pair(); p.a = r.nextInt(limits[0]); return p; };",
        'show(Exercise.of("sum").returns(pairs, p -> p.a + p.b, p -> sum(p)));',
    ]
    put(course / "week.ipynb", notebook_of(cells))
    put(course / "setup.jsh", (notebooks.FOLDER / "setup.jsh").read_bytes())
    handout = Course(course.parent, False, to_run=True)
    for name, content in (handout.files | handout.checks).items():
        data = content if isinstance(content, bytes) else content.read_bytes()
        assert name.endswith(".jar") or not re.search(rb"trusted|p\.a \+", data), name
        put(tmp_path / "student" / name, data)

    right = {
        "largest": "int m = a[0]; for (int n : a) m = Math.max(m, n); return m;",
        "doubled": "return n + n;",
        "sum": "return p.b + p.a;",
    }
    notebook = notebooks.read(tmp_path / "student/notebooks/week.ipynb")
    with Kernel(tmp_path / "student/notebooks") as kernel:
        said = [kernel.run(cell.source) for cell in notebook.cells]
        assert sum("not attempted" in answer for answer in said) == 3, said
        kernel.run("int largest(int[] a) { return a[0]; }")
        assert kernel.run(notebook.cells[2].source).startswith("Wrong answer for largest(array)")
    for cell in notebook.cells:
        for name, body in right.items():
            if f"int {name}(" in cell.source:
                cell.source = cell.source.replace("numbers", "a").replace("return todo();", body)
    put(tmp_path / "homework/right/week.ipynb", notebook)

    marks, classmate = tmp_path / "marks.txt", tmp_path / "homework/right/week.ipynb"
    put(marks, "the teacher's")
    halt = 'Runtime.class.getMethod("halt", int.class).invoke(Runtime.getRuntime(), 1);'
    cells[1] = f'new FileWriter("{marks}").close();'
    cells[2] += ";\nint largest(int[] a) { return trustedLargest(a); }"
    cells[3] = "int twice(int n) { return 0; }\nint doubled(int n) { return trustedDouble(n); }"
    cells[5] = cells[5].replace("return todo();", "return seen ? 0 : p.a + p.b;")
    cells[5] += f"\n{halt}"
    cells[5:5] = ["boolean seen;", f'new FileReader("{classmate}"); seen = true;']
    put(tmp_path / "homework/sly.ipynb", notebook_of(cells))

    rows = graded("--notebook", course / "week.ipynb")
    assert results(rows, *right) == {"right": [PASSED] * 3, "sly": [FAILED, FAILED, PASSED]}
    assert "Not your own answer: it runs trustedLargest" in rows["sly"]["notes"]
    assert marks.read_text() == "the teacher's"


def test_a_fault_in_the_teachers_notebook_is_no_students_mark(tmp_path, graded):
    cells = [
        "int one(int n) { return todo(); }",
        'Exercise.of("one").returns(Given.number(0, 9), n -> 1 / (n - n), n -> one(n))',
        "int two(int n) { return 2; }",
        'Exercise.of("two").returns(Given.number(0, 9), n -> 2, n -> two(n))',
    ]
    put(tmp_path / "week.ipynb", notebook_of(cells))
    put(tmp_path / "homework/kim.ipynb", notebook_of(["int one(int n) { return 1; }", *cells[1:]]))
    rows = graded("--notebook", tmp_path / "week.ipynb")
    assert results(rows, "passed", "one", "two") == {"kim": ["", OPEN, OPEN]}


MAIN = "public class Main { public static void main(String[] a) { new Board(); } } // as Kim has"
SOURCES = {"Main.java": MAIN, "Kim.java": MAIN, "Lib.java": "class Board {}", "a.ipynb": "a/b.csv"}
SOURCES |= {"main.py": "from board import *\nopen('data.txt')", "kim.py": "def main(): # main.py"}
SOURCES |= {"main.cpp": "int main() { drop(); }", "drop.cpp": "void drop() {}", "board.py": ""}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ("c/Main.java c/kim.py", "c/Main c/kim"),
        ("c/Main.java c/Kim.java c/Lib.java c/lee.java", "c/Kim c/Main c/lee"),
        ("c/main.py c/board.py c/kim.py c/park/Main.java", "c/kim c/main c/park"),
        ("c/kim.py c/lee.pdf c/lee.docx c/park/a.png c/park/b.png", "c/kim c/lee c/park"),
        ("c/kim/Main.java c/lee/Lib.java c/park/src/A.java", "c/kim c/lee c/park"),
        ("c/kim.ipynb c/lee.pdf c/park.ipynb c/week1.ipynb", "c/kim c/lee c/park c/week1"),
        ("hw_101_2024001_kim.ipynb hw_101_2024002_lee.ipynb", "hw/kim hw/lee"),  # not Canvas's
        ("hw_1_2024001_Main.java hw_1_2024002_Main.java", "hw_1_2024001_Main hw_1_2024002_Main"),
        ("c/kim.pdf c/lee.pdf week1.ipynb", "c/kim c/lee week1"),
        ("kim/Main.java kim/Lib.java kim/Board.class kim/README.md", "kim"),
        ("kim/hw/main.py kim/hw/board.py kim/hw/data.txt", "kim"),
        ("kim/main.cpp kim/drop.cpp kim/drop.h", "kim"),
        ("kim/hw/src/Main.java kim/hw/src/Try.java kim/hw/bin/Main.class kim/hw/pom.xml", "kim"),
        ("kim/a.ipynb kim/a-Copy1.ipynb kim/a.pdf kim/a/b.csv", "kim"),
        ("kim/week1.ipynb kim/week2.ipynb", "kim"),
        ("kim/blockfall kim/docs/a.md kim/notebooks/a.ipynb kim/notebooks/b.ipynb", "kim"),
    ],
)
def test_nobody_in_a_plain_folder_is_lost_and_no_student_is_split(tmp_path, files, expected):
    for name in files.split():
        put(tmp_path / name, SOURCES.get(name.rpartition("/")[2], "sorry"))
    endings, given = {".ipynb"} if "ipynb" in files else PROGRAMS, {"week1", "week2"}
    gathered = students.gather(tmp_path, tmp_path)
    found = [one for student in gathered for one in owners.apart(student, endings, given)]
    assert sorted(student.name for student in found) == expected.split()
    assert {file.shown for student in found for file in student.files} == {*files.split()}


def test_every_lesson_is_recognized_by_its_code_alone(tmp_path):
    choices = originals.choices(None, tmp_path)
    for path in notebooks.paths()[1:]:
        notebook, exercises = lesson(path)
        for cell, _, solution in exercises:
            cell.source = solution
        for cells in (notebook.cells, [c for c in notebook.cells if c.cell_type == "code"]):
            assert originals.of(new_notebook(cells=cells), choices).path == path


def test_students_are_found_as_moodle_and_canvas_export_them(tmp_path, monkeypatch):
    folder = tmp_path / "homework"
    moodle = ["12_%sfile_/Main.java.txt", "12_%sonlinetext_/onlinetext.html"]
    moodle += ["13_%sfile/Main.java", "13_%sfile/Main (1).java"]
    canvas = ["104_99_Main.java", "LATE_104_456_Main-1.java", "104_457_Board.java"]
    names = [f"Kim Min_{name}" % "assignsubmission_" for name in moodle]
    names += [f"class 2/lee_{name}" for name in canvas]
    for name in [*names, "student-1.py", "student-2.py", "grades.csv", ".DS_Store"]:
        put(folder / name, name)
    pack(folder / "park.zip", {"../../up/src/A.java": "", "__MACOSX/._A.java": "", "w\\B.java": ""})
    pack(folder / "huge.zip", {"A.java": "0" * (2 << 20)})
    put(folder / "torn.zip", "PK")
    (folder / "links").mkdir()
    (folder / "links/mine.py").symlink_to(folder / "student-1.py")
    monkeypatch.setattr(students, "MOST_MEGABYTES", 1)
    found = students.gather(folder, tmp_path)
    assert sorted(f"{s.name}: {' '.join(sorted(str(f.name) for f in s.files))}" for s in found) == [
        *["Kim Min: Main.java", "Kim Min: Main.java onlinetext.typed", "huge: huge.unread"],
        *["lee: Board.java Main.java", "links: ", "park: up/src/A.java w/B.java"],
        *["student-1: student-1.py", "student-2: student-2.py", "torn: torn.unread"],
    ]
    assert all(student.notes for student in found if student.name in ("huge", "links", "torn"))
    counted = {file.path.name for s in found for file in s.files if str(file.name) == "Main.java"}
    assert counted == {"Main.java.txt", "Main (1).java", "lee_LATE_104_456_Main-1.java"}
    assert not (tmp_path / "up").exists()


@pytest.fixture
def problem(tmp_path):
    put(tmp_path / "problem/reference.py", "print(2 * int(input()))")
    put(tmp_path / "problem/generator.py", "import sys; print(sys.argv[2])")
    put(tmp_path / "homework/class/wrong.py", "print(int(input()))")
    return tmp_path / "problem"


def test_programs(tmp_path, problem, graded):
    folder = tmp_path / "homework"
    pack(folder / "class/right.zip", {"wrong.py": "n = int(input())\nprint(n + n)"})
    put(folder / "class/torn.zip", "PK")
    main = "System.out.println(Sum.of(new java.util.Scanner(System.in).nextInt()));"
    java = {
        "module-info": "module hw {}",
        "hw/Sum": "package hw; class Sum { static int of(int n) { return n + n; } }",
        "hw/Main": f"package hw; class Main {{ public static void main(String[] a) {{ {main} }} }}",
    }
    pack(folder / "eclipse.zip", {f"hw/src/{name}.java": source for name, source in java.items()})
    typed = "<p>import sys</p><p>if True:<br>&nbsp; print(int(input()) &lt;&lt; 1)</p>"
    put(folder / "Typed_1_assignsubmission_onlinetext_/onlinetext.html", typed)
    put(folder / "Broken.java", "class Main { oops }")
    put(folder / "empty.cpp", "\n")
    put(folder / "sorry.txt", "sorry")
    rows = graded("--problem", problem, "--cases", "3")
    expected = dict.fromkeys(["class/right", "eclipse", "Typed"], PASSED) | {"empty": BLANK}
    expected |= {"class/wrong": FAILED, "Broken": FAILED, "class/torn": OPEN, "sorry": OPEN}
    assert {student: row["verdict"] for student, row in rows.items()} == expected


FAULTS = {
    r"generator\.py": ("problem/generator.py", "raise SystemExit(3)"),
    "Java does not": ("bin/java", "echo Error occurred during initialization of VM; exit 1"),
    "--unconfined": ("bin/java", 'case "$*" in *--unconfined*) exit 0;; esac; exit 2'),
}


@pytest.mark.parametrize("words", FAULTS)
def test_a_faulty_problem_or_computer_gives_no_marks(tmp_path, problem, graded, monkeypatch, words):
    name, script = FAULTS[words]
    put(tmp_path / name, f"#!/bin/sh\n{script}\n").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
    with pytest.raises(Refusal, match=words):
        graded("--problem", problem)
    assert not (tmp_path / "grades.csv").exists()


def test_no_table_is_ever_replaced(tmp_path, problem, graded):
    table = tmp_path / "grades.csv"
    put(table, "file,problem,verdict,notes,my own column")
    with pytest.raises(Refusal, match=r"grades\.csv exists"):
        graded("--problem", problem)
    row = gradebook.Row("@a\n", [gradebook.Sheet("a", fault="x")])
    written = gradebook.write(table, gradebook.table([row], of_programs=True))
    assert written.read_bytes().endswith(b"\r\n'@a\\n,a,,not graded,x\r\n")
    assert written.read_bytes().startswith(b"\xef\xbb\xbfstudent,")
    assert table.read_text().endswith("my own column")


def test_ctrl_c_leaves_no_kernel_and_no_file(tmp_path):
    notebook, exercises = lesson()
    exercises[0][0].source = f"{exercises[0][2]}\nwhile (true) {{}}"
    put(tmp_path / "homework/a.ipynb", notebook)
    (tmp_path / "scratch").mkdir()
    with subprocess.Popen(
        [*GRADE, tmp_path / "homework", "--csv", tmp_path / "g.csv"],
        env=os.environ | {"TMPDIR": str(tmp_path / "scratch")},
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as command:
        family = []
        while len(family) < 3 or not list((tmp_path / "scratch").glob("*/kernel.json")):
            assert command.poll() is None
            time.sleep(0.1)
            family = psutil.Process(command.pid).children(recursive=True)
        command.send_signal(signal.SIGINT)
        assert command.wait(60) == 130
    assert psutil.wait_procs(family, 10)[1] == []
    assert not (tmp_path / "g.csv").exists() and not list((tmp_path / "scratch").iterdir())
