"""Marks a notebook: runs it in order, with the teacher's checks in place of the student's."""

import json
import os
import re
import secrets
import tempfile
from collections import Counter
from pathlib import Path

from nbformat import NotebookNode

from common import console, notebooks
from common.console import Refusal
from grading import kernel, processes
from grading.copies import Copy, Step
from grading.gradebook import FAILED, NOT_ATTEMPTED, NOT_GRADED, PASSED, Mark
from grading.kernel import Kernel, Lost
from handouts import sources
from homework import script
from homework.exercises import Assignment, Exercise, Fault

# Processor time. The lessons' own experiments take longer than an answer has any need to.
SECONDS_FOR_A_CELL = 20.0
SECONDS_FOR_A_LESSONS_CELL = 300.0
SECONDS_FOR_A_CHECK = 90.0
_MOST_KERNELS_LOST = 6
_RIGHT = Mark(PASSED)
_NOT_DATA = {*sources.PROGRAMS, ".ipynb", ".md"}
_FAILURES = ("WRONG_ANSWER", "CRASH", "TIME_OUT", "STRAY_OUTPUT")

type _Check = tuple[str, list[str]]  # its call, and the code that an answer must not run


class Marker:
    """Marks the copies of one notebook. Its checks are tried first, so nobody pays for them."""

    def __init__(self, assignment: Assignment, scratch: Path, confinement: list[str]) -> None:
        console.warn(f"trying the checks of {assignment.name}")
        self.assignment, exercises = assignment, assignment.exercises
        folder = Path(tempfile.mkdtemp(dir=scratch))
        self._options = [f"--read={folder}", *confinement]
        self._home, self._data = _data(assignment)
        self._checks: dict[Exercise, _Check] = {}
        self._faults: dict[Exercise, Mark] = {}
        trusted = {name for exercise in exercises for name in exercise.trusted}
        programs = [s.code for s in assignment.code if s.names and "program" in s.tags]
        for number, exercise in enumerate(exercises):
            try:
                jar, yours = assignment.compiled(exercise)
                if assignment.tried(exercise) == "NOT_RUN":
                    raise Fault("its trusted method or its generator fails")
            except Fault as e:
                why = f"the check in {assignment.name}, cell {exercise.place.cell} is at fault: {e}"
                self._faults[exercise] = Mark(NOT_GRADED, why)
                console.warn(f"{exercise.name} is not graded: {why}")
                continue
            (path := folder / f"{number}.jar").write_bytes(jar)
            call = f"blockfall.check.Exercise.compiled({json.dumps(str(path))}, {yours})"
            own = [s.code for s in exercise.support(exercise.call.needs) if s.names & trusted]
            self._checks[exercise] = call, programs + own
        checked = {name for exercise in exercises for name in exercise.answers}
        for stub in (s for s in assignment.code if s.is_stub and not s.names & checked):
            console.warn(f"{assignment.name}, cell {stub.cell} is not graded: no check calls it.")

    def marks(self, notebook: NotebookNode, beside: dict[str, Path]) -> dict[str, Mark]:
        """Takes a copy, and the student's other files by their paths from it."""
        given = {f"{self._home}/{name}": path for name, path in beside.items()} | self._data
        with processes.scratch(given) as scratch:
            code = script.read(notebook, scratch / self._home, scratch)
        copy = Copy(self.assignment, notebook, code)
        if why := copy.of_another_edition():
            raise Refusal(why)
        marks = {e: self._untouched(copy, e) for e in self._checks if not copy.attempt(e)}
        wanted = {e: check for e, check in self._checks.items() if e not in marks}
        marks |= self._faults | _Run(copy, wanted).marks(given, self._home, self._options)
        return {exercise.name: marks[exercise] for exercise in self.assignment.exercises}

    def _untouched(self, copy: Copy, exercise: Exercise) -> Mark:
        if not copy.keeps_a_stub(exercise) and self.assignment.tried(exercise) == "PASSED":
            same = f"it is the same as in {self.assignment.name}, which already holds an answer"
            return Mark(NOT_GRADED, f"{same}. Expected a stub there that calls todo()")
        return Mark(NOT_ATTEMPTED, copy.answer_as_text(exercise))


class _Run:
    """What is known of one copy, over as many kernels as it takes."""

    def __init__(self, copy: Copy, checks: dict[Exercise, _Check]) -> None:
        self._copy, self._checks = copy, checks
        # An answer may stand below its check, so what has not passed is checked again at the end.
        self._steps = [*copy.steps([*checks]), Step(0, "", "", [], False, [*checks])]
        self._marks: dict[Exercise, Mark] = {}
        self._errors: dict[int, str] = {}
        self._at: int | Exercise = 0
        self._deaths: Counter[int | Exercise] = Counter()

    def marks(self, given: dict[str, Path], home: str, options: list[str]) -> dict[Exercise, Mark]:
        """Whatever costs a kernel is left out of the next try. A death must first happen twice."""
        for _ in range(_MOST_KERNELS_LOST if self._checks else 0):
            try:
                with kernel.started(given, home, options) as live:
                    return self._through(live)
            except Lost as e:
                self._deaths[self._at] += 2 if str(e) == kernel.HUNG else 1
                if self._deaths[self._at] > 1 and isinstance(self._at, Exercise):
                    self._marks[self._at] = Mark(FAILED, str(e))
                elif self._deaths[self._at] > 1 and isinstance(self._at, int):
                    self._errors[self._at] = str(e)
        open_ = Mark(NOT_GRADED, f"the notebook cost {_MOST_KERNELS_LOST} kernels")
        return {e: _RIGHT if self._marks.get(e) == _RIGHT else open_ for e in self._checks}

    def _through(self, live: Kernel) -> dict[Exercise, Mark]:
        fresh: set[Exercise] = set()  # checked since the last cell ran
        for step in self._steps:
            self._at = step.number
            if source := step.source if self._deaths[step.number] < 2 else step.declarations:
                seconds = SECONDS_FOR_A_LESSONS_CELL if step.is_lessons else SECONDS_FOR_A_CELL
                tags = [*step.tags, "unchecked"]
                _, error = live.run(source, seconds, cellId=str(step.number), tags=tags)
                self._errors[step.number] = error or self._errors.get(step.number, "")
                fresh.clear()
            for exercise in step.checks:
                is_settled = exercise in fresh or self._marks.get(exercise) == _RIGHT
                if not is_settled and self._deaths[exercise] < 2:
                    self._at = exercise
                    self._marks[exercise] = self._check(live, exercise)
                    fresh.add(exercise)
        return self._marks

    def _check(self, live: Kernel, exercise: Exercise) -> Mark:
        # The verdict comes as the cell's result, behind a word that the answer cannot know.
        word, (call, finished) = secrets.token_hex(8), self._checks[exercise]
        said = f'"{word} " + v.status().name() + " " + v.headline()'
        code = f"java.util.Optional.of({call}).map(v -> {said}).get()"
        value, error = live.run(code, SECONDS_FOR_A_CHECK, tags=["graded"], finished=finished)
        status, _, headline = value.partition(f"{word} ")[2].partition(" ")
        if status == "PASSED":
            return _RIGHT
        cells = dict.fromkeys(s.cell for s in self._copy.attempt(exercise))
        errors = [f"cell {n}: {self._errors[n]}" for n in cells if self._errors.get(n)]
        if status in _FAILURES:
            return Mark(FAILED, "; ".join([headline, *errors[:1]]))
        if status == "NOT_ATTEMPTED" and not errors:
            note = self._copy.answer_as_text(exercise) or "it still reaches todo()"
            return Mark(NOT_ATTEMPTED, note)
        if status == "NOT_RUN" and not headline.startswith("Not checked"):
            return Mark(NOT_GRADED, headline)
        return Mark(FAILED, errors[0] if errors else error or headline)


def _data(assignment: Assignment) -> tuple[str, dict[str, Path]]:
    """The notebook's folder in a scratch course, and the teacher's files that its text names."""
    folder = assignment.path.parent
    top = notebooks.ROOT if folder.is_relative_to(notebooks.ROOT) else folder.parent
    text = "\n".join(cell.source for cell in assignment.notebook.cells)
    named = {file for s in assignment.code for file in s.loads}
    quoted = [path for _, path in re.findall(r"""(?=(["'`])([^"'`\n]{1,200})\1)""", text)]
    for path in quoted + re.findall(r"\]\(([^)\n]{1,200})\)", text):
        if os.path.isfile(folder / path) and (folder / path).suffix.lower() not in _NOT_DATA:
            named.add((folder / path).resolve())
    inside = {file for file in named if file.is_relative_to(top)}
    return f"course/{folder.relative_to(top)}", {f"course/{f.relative_to(top)}": f for f in inside}
