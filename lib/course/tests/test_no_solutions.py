"""--no-solutions removes the solutions and nothing else, also from notebooks with no markup."""

import copy
import re

import nbformat
import pytest
from teacher import PICTURE, PNG, Project, code, fold, snapshot, text

import folds
import markup
import notebooks
from console import Refusal

HINT = fold("Hint", "KEEP", "hint")
SOLUTION = fold("Solution", "SECRET", "solution")
STUB = "int f() { return todo(); }"


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def students(project, *cells):
    """The notes, the page's text and the bundled notebook, having checked both for SECRET."""
    project.notebook("mine", "# Mine", *cells)
    notes = project.export(solutions=False)
    assert project.bundle(solutions=False) == notes
    packed = project.packed()
    assert b"SECRET" not in b"".join([*snapshot(project.out).values(), *packed.values()])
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
    notes, shown, notebook = students(
        project,
        code("SECRET", "solution", shows=[{"text/plain": "SECRET"}]),
        text(f"{HINT}\n\nSECRET", "solution"),
        code(STUB, "exercise"),
        fold("Answer", "SECRET"),
        code("show()", shows=[{"text/html": f"KEEP{SOLUTION}", "text/plain": "SECRET"}]),
    )
    assert [cell.source for cell in notebook.cells] == ["# Mine", HINT, STUB, "show()"]
    assert shown.count("KEEP") == 2
    assert "cell 3: it is tagged as a solution and has no Solution fold" in notes
    assert "cell 6: a solution is cut from its output" in notes


def test_what_only_a_solution_shows_goes_with_it(project):
    for name in ("answer.png", "Answer.java"):
        project.put(name, "SECRET")
    for name in ("both.png", "scores.csv"):
        project.put(name, PICTURE)
    project.put("sheet.md", f"KEEP\n\n{fold('Solution', 'SECRET')}")
    inside = "![](attachment:a.png) ![](answer.png) [](Answer.java) ![](both.png) [](scores.csv)"
    source = f"Read scores.csv ![](both.png) ![](attachment:b.png)\n\n{fold('Solution', inside)}"
    pasted = {"a.png": {"image/png": "SECRET"}, "b.png": {"image/png": PNG}}
    notes, _, notebook = students(project, text(source, attachments=pasted))
    assert list(notebook.cells[1].attachments) == ["b.png"]
    assert {"both.png", "scores.csv", "sheet.md"} < snapshot(project.out).keys()
    assert "left out notebooks/answer.png: only a solution refers to it" in notes
    assert "no solution is in these files: notebooks/both.png, notebooks/scores.csv" in notes


def test_what_may_be_a_solution_is_kept_and_named(project):
    notes, shown, _ = students(
        project,
        code(STUB, "exercise"),
        code("// Write it here", "exercise"),
        code("int f() { return 42; }", "exercise"),
        code("int f() {\n// return todo();\nreturn 42; }", "exercise"),
        fold("Peek", "KEEP"),
    )
    assert re.findall(r"mine.ipynb, cell (\d): .* looks filled in", notes) == ["4", "5"]
    assert 'cell 6: the fold "Peek" is kept' in notes
    assert shown.count("42") == 2 and "KEEP" in shown


@pytest.mark.parametrize(
    "source",
    [
        "<details><summary>Solution</summary>",
        "<div>`\n<details><summary>Solution</summary>SECRET</details>`</div>",
    ],
)
def test_a_solution_whose_end_is_in_doubt_is_refused(project, source):
    project.notebook("mine", source, "SECRET")
    with pytest.raises(Refusal, match=r'mine.ipynb, cell 1: .*the fold "Solution"'):
        project.export(solutions=False)
    assert not project.out.exists()


def test_kernel_cells_and_sentences_are_left_off_the_page_but_stay_in_the_bundle(project):
    cells = [text('KEEP <span class="live">Run **it**.</span>\n\n- <span class="live">Run</span>')]
    cells += [code("run()", "live"), code(STUB, "exercise"), code("test()", "check")]
    _, shown, notebook = students(project, *cells)
    assert shown.split() == ["Mine", "KEEP", *STUB.split()]
    assert not project.page("mine.html").select("ul")
    assert notebook.cells[1:] == cells


def test_a_notebook_of_the_first_release_gets_the_markup():
    cannot = [{"text/plain": "Cannot read MySolution.java"}]
    idle = [{"text/plain": "This exercise is not attempted yet"}]
    notebook = nbformat.v4.new_notebook(
        cells=[
            text("It takes about 35 minutes. Run each cell with Shift+Enter, from the top."),
            code("%load setup"),
            code(STUB, "exercise"),
            code("Exercises.f(() -> f())"),
            text(f"{fold('Hint', 'a')}\n\n{fold('Solution', 'b')}", "solution"),
            text(fold("Answer", "c")),
            code(STUB, "exercise"),
            code("draw(board)", shows=[{"text/html": fold("Answer", "d")}]),
            code("mine()", shows=idle),
            code("Check.of(Problem.MONOMINO).source(program)"),
            code('Check.of(Problem.MONOMINO).file("MySolution.java")', shows=cannot),
        ]
    )
    markup.upgrade(notebook)
    cells = notebook.cells
    tags = ",".join("".join(notebooks.tags(cell)) for cell in cells)
    assert tags == ",live,exercise,check,solution,,exercise,,check,,live"
    assert cells[0].source.startswith('It takes about 35 minutes. <span class="live">Run each')
    marked = cells[4].source + cells[5].source + cells[7].outputs[0].data["text/html"]
    assert [f.kind for f in folds.find(marked)] == ["hint", "solution", "answer", "answer"]
    once = copy.deepcopy(notebook)
    markup.upgrade(notebook)
    assert notebook == once


@pytest.mark.parametrize("path", notebooks.paths(), ids=lambda path: path.stem)
def test_the_course_needs_no_upgrade(path):
    notebook = notebooks.read(path)
    markup.upgrade(notebook)
    assert notebook == notebooks.read(path)
