"""Refuses a notebook that may hold the teacher's own working.

Nobody can tell a scratch answer from a helper, so none is looked for. Code goes out only if it is
the course's own, is tagged for students, or computes nothing: a bare stub, a check, data, a picture.
"""

import re

from nbformat import NotebookNode

from common import notebooks
from common.console import Refusal
from handouts import folds, lessons
from homework import script
from homework.exercises import Assignment
from homework.script import Snippet

MEANT = ("starter", "program")  # the tags of a cell that goes out as it is
REMEDY = (
    "Nothing was written. If it is an answer, remove it or tag the cell solution. If students"
    " should get it, tag the cell starter."
)
# The methods that only make or show data, and those that begin a check of a student's file.
_SHOWING = re.compile(
    "answer|draw|editor|plain|playable|player|show|sideBySide|watch|display|out|print(f|ln)?"
    "|blocks|empty|friends|monomino|of|parse|trace|turns|file|with(Cases|Seed)|util|todo"
)
_BLOCK = r"\)\s*\{(?![\s.…]*\}|[^}]*\btodo\b)"  # a body with something in it
_COMMENTED_OUT = re.compile(r"(?m)[;{}][ \t\r]*(\*/)?$|\w\.\w+\(")


def refuse(assignment: Assignment, handed_out: NotebookNode, shown: list[Snippet]) -> None:
    """Takes the notebook without its solutions, and the code that students would get."""
    cells = handed_out.cells
    sets_work = assignment.answers or any(notebooks.is_tagged(cell, "exercise") for cell in cells)
    if not sets_work and any(notebooks.is_tagged(cell, "lesson") for cell in cells):
        return
    open_ = {n: c for n, c in enumerate(cells, 1) if not notebooks.is_tagged(c, *MEANT)}
    doubtful = [n for n in open_ if _may_answer(assignment, open_[n], n, shown)]
    if doubtful:
        others = f" The same holds for cell {', '.join(map(str, doubtful[1:]))}."
        raise Refusal(
            f"{assignment.name}, cell {doubtful[0]}: there is no telling whether its code answers"
            f" an exercise.{others if doubtful[1:] else ''} {REMEDY}"
            + ("" if sets_work else " For the whole notebook, tag any one cell lesson.")
        )


def _may_answer(assignment: Assignment, cell: NotebookNode, at: int, shown: list[Snippet]) -> bool:
    code = [s for s in shown if s.cell == at]
    if cell.cell_type == "markdown":
        return _text_may_answer(assignment, cell.source)
    if cell.cell_type != "code" or notebooks.language(assignment.notebook) != "java":
        return bool(cell.source.strip())
    if notebooks.is_tagged(cell, "exercise") and not any(s.is_stub for s in code):
        return any(s.essence for s in code)
    if any(s.names & assignment.answers and not s.is_stub for s in code):
        return True
    if lessons.digest(cell) in lessons.KNOWN:
        code = [s for s in code if s.file]
    return any(_computes(assignment, s) or _COMMENTED_OUT.search(s.comments) for s in code)


def _computes(assignment: Assignment, snippet: Snippet) -> bool:
    if snippet.kind == "broken":
        return bool(snippet.essence)
    others = {*snippet.deeds} - assignment.answers
    return (
        len(snippet.checks) > sum(e.place is snippet for e in assignment.exercises)
        or len({*snippet.deeds} - others) > 1  # one exercise may be answered by two others
        or not all(_SHOWING.fullmatch(script.spoken(deed)) for deed in others)
    )


def _text_may_answer(assignment: Assignment, text: str) -> bool:
    """A code cell may have been turned into text. A hint may show any code but the answer."""
    if any(re.search(rf"\b{re.escape(name)}[^()]*{_BLOCK}", text) for name in assignment.answers):
        return True
    for fold in reversed(folds.outermost(folds.find(text))):
        text = text[: fold.start] + text[fold.end :]
    parts = [Snippet(part, 0, set()) for part in re.split(r"```.*|\n\s*\n", text) if ";" in part]
    code = [s for s in script.parse(parts) if s.kind != "broken" and s.essence.endswith(";")]
    return bool(re.search(_BLOCK, text)) or any(_computes(assignment, s) for s in code)
