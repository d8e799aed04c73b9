"""A student's copy of a notebook, beside the teacher's: what is theirs, and what has to be run."""

import re
from dataclasses import dataclass

from nbformat import NotebookNode

from common import notebooks
from homework import script
from homework.exercises import Assignment, Exercise
from homework.script import Snippet, declared, reach, spoken


@dataclass(frozen=True)
class Step:
    """A cell to run, and the exercises whose checks stand there."""

    number: int
    source: str
    declarations: str  # all that is run of a cell that has cost a kernel
    tags: list[str]
    is_lessons: bool  # it is as it was handed out, and calls no answer
    checks: list[Exercise]


class Copy:
    def __init__(self, assignment: Assignment, notebook: NotebookNode, code: list[Snippet]) -> None:
        self._assignment, self._notebook = assignment, notebook
        solutions = {s.essence for s in assignment.code if "solution" in s.tags}
        self._handed_out = {s.essence: s for s in assignment.code if "solution" not in s.tags}
        self._code = [s for s in code if "solution" not in s.tags or s.essence not in solutions]
        self._code = [s for s in self._code if s.essence]
        self._own = [s for s in self._code if s.essence not in self._handed_out]
        self._own = [s for s in self._own if s.names or not self._only_checks_or_plays(s)]
        # What was handed out gives way to an answer, wherever that stands.
        self._answers = {name for e in assignment.exercises for name in e.answers}
        answered = declared(s for s in self._own if not s.is_stub) & self._answers
        self._code = [s for s in self._code if s in self._own or not s.names & answered]

    def _only_checks_or_plays(self, snippet: Snippet) -> bool:
        tags = self._handed_out.get(snippet.essence, snippet).tags
        return snippet.kind != "magic" and (bool(snippet.checks) or "live" in tags)

    def of_another_edition(self) -> str:
        """Why it is one: it lacks an exercise altogether, and checks something else."""
        mentioned = script.words("\n".join(cell.source for cell in self._notebook.cells))
        others = _judged(self._code) & declared(self._code) - _judged(self._assignment.code)
        for exercise in self._assignment.exercises:
            if others and not exercise.answers & mentioned:
                has = f"with {spoken(min(others))} and no {exercise.name}"
                return f"it is another edition, {has}. Give that one to --notebook"
        return ""

    def attempt(self, exercise: Exercise) -> list[Snippet]:
        """The student's own code that an exercise reaches, or that was meant for it."""
        reached = reach([*exercise.call.judged, *exercise.answers], self._code)
        stubs = {s.cell for s in self._assignment.code if s.names & exercise.answers}
        ids = {self._assignment.notebook.cells[number - 1].get("id") for number in stubs} - {None}
        absent = not exercise.answers <= declared(self._code)
        return [
            s
            for s in self._own
            if s.names & reached
            or (s.kind == "broken" and self._declares(s.text, exercise))
            or (absent and self._stands_for_a_stub(s, ids))
        ]

    def _stands_for_a_stub(self, snippet: Snippet, ids: set[str]) -> bool:
        if ids & {cell.get("id") for cell in self._notebook.cells}:
            return self._notebook.cells[snippet.cell - 1].get("id") in ids
        beside = declared(s for s in self._code if s.cell == snippet.cell)
        return "exercise" in snippet.tags and not beside & self._answers

    def keeps_a_stub(self, exercise: Exercise) -> bool:
        """Or has nothing at all in its place."""
        standing = [s for s in self._code if s.names & exercise.answers]
        return not standing or any(s.is_stub for s in standing)

    def answer_as_text(self, exercise: Exercise) -> str:
        """A note on a cell that would be an answer, if it were a code cell."""
        given = {cell.source for cell in self._assignment.notebook.cells}
        for number, cell in enumerate(self._notebook.cells, 1):
            is_new = cell.cell_type != "code" and cell.source not in given
            if is_new and "<details" not in cell.source and self._declares(cell.source, exercise):
                return f"cell {number} holds {exercise.name}, but is a {cell.cell_type} cell"
        return ""

    def _declares(self, text: str, exercise: Exercise) -> bool:
        names = "|".join(re.escape(spoken(name)) for name in exercise.answers)
        return bool(re.search(rf"(?<![.>] )(?<!\.)\b({names})\s*(\([^;{{}}]*)?\{{", text))

    def steps(self, wanted: list[Exercise]) -> list[Step]:
        """The cells in order. Left out is only handed-out code that nothing else could notice."""
        runs = {s for s in self._code if s in self._own or s.kind in ("magic", "import")}
        needed = {name for e in wanted for name in (*e.call.judged, *e.answers)}
        state = declared(self._code, "variable", "type")
        changes = {
            s: reach(s.uses, self._code) & state
            for s in self._code
            if s.kind in ("statement", "variable") and not self._only_checks_or_plays(s)
        }
        while True:
            needed = reach(needed.union(*(s.uses | s.names for s in runs)), self._code)
            more = {s for s in self._code if s.names & needed or changes.get(s, set()) & needed}
            if more <= runs:
                break
            runs |= more
        steps = []
        for number, cell in enumerate(self._notebook.cells, 1):
            inside = [s for s in self._code if s.cell == number]
            run = [s for s in inside if s in runs and not s.file]
            # The kernel has loaded the set-up already.
            run = [s for s in run if not notebooks.LOADS_SETUP.fullmatch(s.text)]
            judged = reach(_judged(inside), self._code)
            calls = reach((name for s in run for name in s.uses), self._code)
            source = "\n".join(s.text for s in run)
            declarations = "\n".join(s.text for s in run if s.kind in ("import", "type", "method"))
            is_lessons = not any(s in self._own for s in run) and not calls & declared(self._own)
            checks = [e for e in wanted if e.answers & judged]
            if source or checks:
                tags = notebooks.tags(cell)
                steps.append(Step(number, source, declarations, tags, is_lessons, checks))
        return steps


def _judged(code: list[Snippet]) -> set[str]:
    return {name for s in code for call in s.checks for name in call.judged}
