"""A students' copy holds no answer, or is refused with the cell that may be one."""

import io
import zipfile

import nbformat
import pytest
from teacher import PICTURE, PNG, code, fold, lesson, snapshot, text

from common import notebooks
from common.console import Refusal
from handouts import folds, markup
from homework import desk

pytestmark = pytest.mark.xdist_group("desk")

HINT = fold("Hint", "KEEP", "hint")
SOLUTION = fold("Solution", "SECRET", "solution")
STUB = "int f(int n) {\n    return todo(); // your code\n}"
CHECK = 'Exercise.of("f").returns(Given.number(0, 9), n -> trusted(n), n -> f(n))'
TRUSTED = "int SECRET(int n) { return 2 * n; }\nint trusted(int n) { return SECRET(n); }"


@pytest.fixture(autouse=True)
def one_java_for_all(monkeypatch, ask=desk.ask):
    monkeypatch.setattr(desk, "ask", lambda _, *question: ask(notebooks.FOLDER, *question))


def students(project, *cells):
    """The notes, the page's text and the bundled notebook, having checked both for SECRET."""
    project.notebook("mine", "# Mine", *cells)
    notes = project.export(solutions=False)
    assert project.bundle(solutions=False) == notes
    packed = project.packed()
    readable = [data for name, data in packed.items() if not name.endswith(".jar")]
    assert b"SECRET" not in b"".join([*snapshot(project.out).values(), *readable])
    notebook = nbformat.reads(packed["notebooks/mine.ipynb"].decode(), 4)
    nbformat.validate(notebook)
    return notes, project.page("mine.html").text, notebook


@pytest.mark.parametrize("tags", [(), ("solution", "own")])
@pytest.mark.parametrize(
    "source",
    [
        f"KEEP\n\n{HINT}\n\n{fold('Hint 2', 'KEEP')}\n\n{SOLUTION}\n\nKEEP",
        f"{SOLUTION}\n\n{HINT}\n\n{fold('Another solution', 'SECRET')}",
        f"KEEP\n\n{fold('Solution', fold('Why', 'SECRET') + 'SECRET')}\n\nKEEP",
        fold("Hint", f"KEEP\n\n{SOLUTION}\n\nKEEP"),
        f"KEEP\n\n{fold('Solution', '```\n</details>\n```\n\n`</details>` SECRET')}",
        f"`<details>` KEEP\n\n```html\n{fold('Solution', 'KEEP')}\n```\n\n{SOLUTION}",
        "KEEP <DETAILS open><SUMMARY><b>Show the solution</b></SUMMARY>SECRET</DETAILS> KEEP",
        f"{fold('힌트', 'KEEP')}\n\n{fold('풀이 보기', 'SECRET')}".replace("\n", "\r\n"),
        f"{fold('Hint for the solution', 'KEEP')}\n\n{fold('Peek', 'SECRET', 'wide solution')}",
        f"{fold('Answer', 'KEEP')}\n\n{SOLUTION}",
    ],
)
def test_only_the_solution_folds_go(project, source, tags):
    notes, shown, notebook = students(project, text(source, *tags))
    assert shown.count("KEEP") == notebook.cells[1].source.count("KEEP") == source.count("KEEP")
    assert notebooks.tags(notebook.cells[1]) == (["hint", "own"] if tags else [])
    assert notes == ""


def test_cells_that_are_all_solution_go(project):
    cells = [code("SECRET", "solution", shows=[{"text/plain": "SECRET"}])]
    cells += [text(f"{HINT}\n\nSECRET", "solution"), code(STUB, "exercise")]
    notes, shown, notebook = students(project, *cells, fold("Answer", "SECRET"))
    assert [cell.source for cell in notebook.cells] == ["# Mine", HINT, STUB]
    assert shown.count("KEEP") == 1
    assert notes.startswith("notebooks/mine.ipynb, cell 3: ")


def test_a_file_goes_out_only_if_it_is_named(project):
    hidden = ["answer.png", "Answer.java", "Main.java", "grades.csv", "notes.md", "in/kim.py"]
    for name in [*hidden, "../docs/grading.md", "../lib/Answers.java"]:
        project.put(name, "SECRET")
    for name in (named := ("both.png", "scores.csv", "data/read.csv", "Skeleton.java")):
        project.put(name, PICTURE)
    project.put("sheet.md", f"KEEP\n\n{fold('Solution', 'SECRET')}")
    inside = "![](attachment:a.png) ![](answer.png) [](Answer.java) ![](both.png)"
    source = "`scores.csv` ![](both.png) ![](attachment:b.png) [](sheet.md) [](Skeleton.java)"
    source += f" [](../docs/grading.md) [](../lib/Answers.java)\n\n{fold('Solution', inside)}"
    pasted = {"a.png": {"image/png": "SECRET"}, "b.png": {"image/png": PNG}}
    check = code('Check.of("11559").file("Main.java")', "live", shows=[{"text/plain": "SECRET"}])
    cells = text(source, attachments=pasted), code('new File("data/read.csv");'), check
    notes, _, notebook = students(project, *cells)
    assert list(notebook.cells[1].attachments) == ["b.png"]
    listed = {path.relative_to(project.out).as_posix() for path in project.targets("index.html")}
    assert listed == {"01-move.html", "mine.html", "sheet.html", *named}
    assert all(f"left out notebooks/{name}: " in notes for name in hidden)


@pytest.mark.parametrize(
    "cells",
    [
        [code(STUB), code(f"{TRUSTED}\n{CHECK}")],
        [code(TRUSTED), code(STUB, "exercise"), code(CHECK, "check")],
        [code(STUB), code(f"{TRUSTED}\n{CHECK}", "starter")],
        [code("%load trusted", "starter"), code(STUB), code(CHECK)],
        [code(STUB), code(TRUSTED, "solution"), code(CHECK)],
        [code("%load trusted"), code(STUB), code(CHECK)],
        [code(STUB), code(CHECK.replace("trusted(n)", 'n + n + "SECRET".indexOf(83)'))],
    ],
)
def test_trusted_code_is_compiled_wherever_it_stands(project, cells):
    project.put("trusted.jsh", f"// SECRET\n{TRUSTED}")
    _, _, notebook = students(project, *cells)
    assert [cell.source for cell in notebook.cells[1:]] == [
        STUB,
        'Exercise.compiled("checks/mine-f.jar",\n    (Function<Integer, Object>) n -> f(n))',
    ]
    with zipfile.ZipFile(io.BytesIO(project.packed()["notebooks/checks/mine-f.jar"])) as jar:
        assert jar.namelist() == ["Sealed.class"]


def test_a_helper_that_students_are_offered_stays(project):
    helper = "int half(int n) { return n / 2; }"
    project.put("given.jsh", f"{helper}\n{TRUSTED.replace('2 * n', 'half(4 * n)')}")
    students(project, "Use `half`.", code("%load given.jsh", "starter"), code(STUB), code(CHECK))
    assert project.packed()["notebooks/given.jsh"].decode().strip() == helper
    project.notebook("talk", code("%load given"), code("trusted(3)"))  # which would need it all
    with pytest.raises(Refusal, match=r"talk\.ipynb, cell 1: in given\.jsh"):
        project.bundle(solutions=False)


@pytest.mark.parametrize(
    ("cell", "given"),
    [
        (code('%load given\nCheck.of("20061").file("Main.java")'), "given.jsh"),
        (text("Run `%load Given.java`, and save yours as `Main.java`."), "Given.java"),
        (code("%load Main"), "Main.jsh"),
        (code("%load Given"), "Given.java"),
        (code("%load given"), "given.jshell"),
        (code('%load "my data"'), "my data.jsh"),
        (code(r"%load week\given"), "week/given.jsh"),
    ],
)
def test_a_load_hands_out_the_file_that_it_reads_and_no_other(project, cell, given):
    project.put("Main.java", "class Main { int SECRET; }")
    project.put(given, "int[] row = {1};")
    students(project, cell)
    assert f"notebooks/{given}" in project.packed()


def test_what_a_loaded_file_loads_goes_out_too(project):
    project.put("first.jsh", "%load second\nint[] row = {1};")
    project.put("second.jsh", "%load first\nint[] column = {1};")
    students(project, code("%load first"))
    assert "notebooks/second.jsh" in project.packed()


def test_outputs_that_may_have_come_from_an_answer_go(project):
    secret, kept = [{"text/html": "SECRET"}], [{"text/html": "KEEP"}]
    _, shown, _ = students(
        project,
        code("int[] row = {1};\nrow", shows=kept),
        code(STUB),
        code(f"{TRUSTED}\n{CHECK}", shows=secret),
        code("watch(() -> f(3))", shows=secret),
        code("void fill() { row[0] = f(1); }\nfill();", "starter"),
        code("row", shows=secret),
        code("// Try it here.", shows=secret),
        code("draw(new int[2][2])", shows=kept),
    )
    assert shown.count("KEEP") == 2


# Whatever its name, its form and its place, none of these may go out.
WORKING = [
    "int f(int n) { return 2 * n; }",
    "int f(int n) { return 2 * n",
    "long mine(long n, boolean unused) { return n << 1; }",
    "int[] pair(int a, int b) { return new int[] {b, a}; }",
    "class Try { int go(int n) { return n + n; } }",
    "IntUnaryOperator twice = n -> 2 * n;",
    "int n = 4;\nn + n",
    "show(Math.multiplyExact(2, 4))",
    "watch(() -> sinceDeleted(3))",
    'String program = "print(2 * int(input()))";',
    CHECK.replace("trusted(n)", "n").replace("f(n)", "n + n"),
    "/* int g(int n) { return 2 * n; } */",
    "// Math.addExact(n, n)",
    "%load scratch",
]
AS_TEXT = ["long mine(long n) { return 2 * n; }", "So:\n```java\nint twice = n + n;\n```"]
AS_TEXT += [SOLUTION.removesuffix("</details>"), f"<div>`\n{SOLUTION.replace('\n', '')}`</div>"]
AS_TEXT += [fold("Peek", "2 * n"), fold("Hint", "int f(int n) { return 2 * n; }")]


@pytest.mark.parametrize(
    ("number", "cell"),
    [
        *((number, code(source)) for source in WORKING for number in (1, 5)),
        *((5, text(source)) for source in AS_TEXT),
        (2, code(WORKING[0])),
        (2, code("int f(int n) { return n; }", "exercise", "lesson")),
        (2, code("int f(int n) { int twice = 2 * n; return todo(); }")),
        (2, code(f"{STUB}\n// int twice = n + n;\n// return twice;")),
        (2, code("int f(int n) { return n < 10 ? 2 * n : todo(); }", "starter")),
        (3, code(WORKING[2], "lesson")),
        (4, code(f"{TRUSTED}\n{CHECK}\n;trusted(4)")),
        (4, code(f"int trusted(int n) {{ return 1 / (n - n); }}\n{CHECK}")),
        (5, code("show()", shows=[{"text/html": SOLUTION}])),
        (5, nbformat.v4.new_raw_cell("n + n")),
    ],
)
def test_what_may_be_the_teachers_working_is_refused(project, number, cell):
    cells = ["Double it.", code(STUB), "Then:", code(f"{TRUSTED}\n{CHECK}"), "The end."]
    cells[number - 1] = cell
    project.put("scratch.jsh", WORKING[2])
    project.notebook("mine-Copy1", *cells)
    with pytest.raises(Refusal, match=f"mine-Copy1.ipynb, cell {number}: "):
        project.bundle(solutions=False)
    assert not project.zip.exists()


def test_data_pictures_and_tagged_scaffolding_go_out(project):
    sources = ["int[][] KEEP = {{1, -2}};\ndraw(KEEP)", "record KEEP(int a, List<String> b) {}"]
    sources += ["answer(player(Samples.friends(1).trace())) // KEEP", "watch(() -> f(3)) // KEEP"]
    cells = [*map(code, sources), code("int KEEP(int n) { return n / 2; }", "starter")]
    cells += [code("int f(int n) { int KEEP = n + 1; return todo(); }", "exercise", "starter")]
    cells += [code(f"{TRUSTED}\n{CHECK}"), fold("Hint", "`for (int KEEP : a) { n++; }`")]
    cells += ["KEEP `while (more()) { ... }`\n```java\nint[] a = {1, 2};\n```"]
    assert students(project, *cells)[1].count("KEEP") == 9


def test_a_lessons_cell_goes_out_only_as_the_course_has_it(project):
    notebook, _ = lesson()
    at = next(i for i, cell in enumerate(notebook.cells) if "int landingRow" in cell.source)
    assert "landingRow" in students(project, notebook.cells[at], code(STUB))[1]
    notebook.cells[at].source = notebook.cells[at].source.replace("Row", "Sideways")
    project.put("mine.ipynb", notebook)
    with pytest.raises(Refusal, match=f"mine.ipynb, cell {at + 1}: "):
        project.export(solutions=False)


@pytest.mark.parametrize("language", ["java", "python"])
def test_a_notebook_with_no_exercise_needs_one_tag(project, language):
    cells, about = [code(WORKING[2]), code(WORKING[6])], {"language_info": {"name": language}}
    project.notebook("Untitled", *cells, **about)
    with pytest.raises(Refusal, match=r"Untitled.ipynb, cell 1: .* cell 2\. "):
        project.export(solutions=False)
    project.notebook("Untitled", text("# A talk", "lesson"), *cells, **about)
    project.export(solutions=False)
    assert "mine" in project.page("Untitled.html").text


def test_kernel_cells_and_sentences_are_left_off_the_page_but_stay_in_the_bundle(project):
    cells = [text('KEEP <span class="live">Run **it**.</span>\n\n- <span class="live">Run</span>')]
    cells += [code("show()", "live"), code(STUB, "exercise"), code("show()", "check")]
    _, shown, notebook = students(project, *cells)
    assert shown.split() == ["Mine", "KEEP", *STUB.split()]
    assert not project.page("mine.html").select("ul")
    assert [c.source for c in notebook.cells[1:]] == [cell.source for cell in cells]


def test_a_notebook_without_tags_gets_them():
    idle = [{"text/plain": "This exercise is not attempted yet"}]
    cells = [code("%load setup"), code(STUB, "exercise"), code("Exercises.f(() -> f())")]
    cells += [text(f"{fold('Hint', 'a')}\n\n{fold('Solution', 'b')}", "solution")]
    cells += [text(fold("Answer", "c")), code("mine()", shows=idle), code("Check.of(a).source(b)")]
    markup.upgrade(nbformat.v4.new_notebook(cells=cells))
    tags = ",".join("".join(notebooks.tags(cell)) for cell in cells)
    assert tags == "live,exercise,check,solution,,check,"
    marked = folds.find(cells[3].source + cells[4].source)
    assert [fold.kind for fold in marked] == ["hint", "solution", "answer"]


def test_a_teachers_problem_goes_out_as_recorded_cases(project):
    for name in ("double", "exam"):
        project.put(f"../problems/{name}/reference.py", "print(2 * int(input())) # SECRET")
        project.put(f"../problems/{name}/generator.py", "import sys; print(sys.argv[2])")
    link = "[how](../problems/double/reference.py)"
    project.notebook("mine", link, code('Check.of("../problems/double").file("mine.py")'))
    assert "reference.py: it is for teachers" in project.bundle(solutions=False)
    assert not [name for name in project.packed() if "problems" in name]
    with zipfile.ZipFile(io.BytesIO(project.packed()["lib/target/blockfall.jar"])) as jar:
        assert jar.namelist() == ["blockfall/problems/double/cases.zip"]
    project.bundle()
    assert "problems/double/generator.py" in project.packed()
