"""Every notebook runs on the real kernel, gives its saved outputs, and has the promised form."""

import re
import subprocess

import pytest
from conftest import jar
from jupyter_client import AsyncKernelClient
from teacher import put

import refresh
from common import notebooks
from handouts import folds, lessons, markup

RAW_OBJECT = r"[\w;]@[0-9a-f]{1,8}\b|\$\$Lambda"
each_lesson = pytest.mark.parametrize("path", notebooks.paths(), ids=lambda path: path.stem)


def test_an_object_that_prints_itself_would_be_noticed():
    assert len(re.findall(RAW_OBJECT, "[[I@1b6d3586 [Ljava.lang.String;@5e A$$Lambda/0x7f")) == 3


def shown(cell):
    """A cell's outputs, less a chart's pixels, which depend on the fonts, and measured times."""
    text = "".join(
        o.get("text") or "".join(value for _, value in sorted(o.data.items()))
        for o in cell.get("outputs", [])
    )
    text = re.sub(r"data:image/png;base64,[^\"]+", "PNG", text)
    measured = r"\d+(?= ms)|(<b>)?Over the time limit\.(</b>)? "
    return re.sub(measured, "", text) if "timing" in notebooks.tags(cell) else text


def test_a_kernel_that_forgets_lets_no_lesson_lean_on_an_earlier_one(kernel):
    kernel.run("int left = 1; int right() { return 1; }")
    kernel.forget()
    assert kernel.run("left + right()").count("cannot find symbol") == 2


@each_lesson
def test_gives_its_saved_outputs(path, reader):
    saved, fresh = notebooks.read(path), notebooks.read(path)
    if path.stem == "02-delete":  # a reader runs cells again, and must get the same
        saved.cells, fresh.cells = saved.cells * 2, fresh.cells + notebooks.read(path).cells
    reader.manager.client_factory = AsyncKernelClient  # as nbclient needs
    reader.manager.session.session = path.stem  # its new client needs a name of its own
    refresh.run(fresh, notebooks.FOLDER, reader.manager)
    for old, new in zip(saved.cells, fresh.cells, strict=True):
        same = shown(new) == shown(old)
        assert same, f"stale: run ./blockfall refresh {path}\n{old.source}\n{shown(new)[-600:]}"


@each_lesson
def test_has_the_form_of_the_course(path):
    markup.upgrade(notebook := notebooks.read(path))
    assert notebook == notebooks.read(path), "it lacks a tag or a class"
    cells = notebook.cells
    code = [cell for cell in cells if cell.cell_type == "code"]
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    exercises = [i for i, cell in enumerate(cells) if "exercise" in notebooks.tags(cell)]
    number = int(path.stem[:2])

    assert code[0].source == "%load setup"
    assert {*map(lessons.digest, code)} <= lessons.KNOWN, "run: python -m handouts.lessons"
    assert not [line for cell in code for line in cell.source.splitlines() if len(line) > 100]
    # Running a cell again would empty a variable of this kind.
    assert not [cell.source for cell in code if re.search(r"(?m)^var ", cell.source)]
    assert not re.search(RAW_OBJECT, "".join(map(shown, code))), "an object printed itself"
    for target in re.findall(r"\]\((?!http|#)([^)]+)\)", prose):
        assert (path.parent / target).exists()
    for i in exercises:
        assert notebooks.tags(cells[i + 1]) == ["check"]
        assert "blockfall-not-attempted" in shown(cells[i + 1])
        assert notebooks.tags(cells[i + 2]) == ["solution"]
    if 1 <= number <= 6:
        assert len(exercises) >= 3
        assert sum("<img" in shown(cell) for cell in code) >= 6
        assert "**Predict.**" in prose
    if 7 <= number <= 11:
        assert len(exercises) >= 2
        assert "open question" in prose


def is_hidden(text, markdown):
    """Whether it opens with an answer's closed fold. An output must have nothing after that."""
    fold = next(iter(folds.find(text := text.strip(), markdown)), None)
    opens = fold and (fold.start, fold.kind, fold.closed) == (0, "answer", True)
    return opens and not fold.tag.has_attr("open") and (markdown or fold.end == len(text))


@each_lesson
def test_every_predict_hides_its_answer(path):
    """After the question come only folded pictures, and then the folded words."""
    cells = notebooks.read(path).cells
    for i, cell in enumerate(cells):
        for question in re.finditer(r"> \*\*Predict\b.*(\n>.*)*", cell.source):
            prose, following = cell.source[question.end() :], iter(cells[i + 1 :])
            while not prose.strip():
                after = next(following)
                prose = after.source if after.cell_type == "markdown" else ""
                for output in after.get("outputs", []):
                    html = output.get("data", {}).get("text/html", "")
                    assert is_hidden(html, markdown=False), question[0]
            assert is_hidden(prose, markdown=True), question[0]


@pytest.mark.parametrize("problem", ["20061", "17679"])
def test_a_complete_program_passes_as_it_would_be_submitted(problem, tmp_path):
    lesson, name = ("04-whole-game", "Main") if problem == "20061" else ("06-gravity", "Solution")
    cells = notebooks.read(notebooks.FOLDER / f"{lesson}.ipynb").cells
    [program] = [cell.source for cell in cells if "program" in notebooks.tags(cell)]
    file = put(tmp_path / f"{name}.java", program)
    subprocess.run(["javac", "--release", "8", "-nowarn", file], check=True)  # the judges' oldest
    assert jar("check", problem, file, "--cases", "40").returncode == 0
