"""Marks a notebook: runs it in order, with the teacher's checks in place of the student's."""

import json
import os
import secrets
from collections import Counter
from pathlib import Path

from nbformat import NotebookNode

import notebooks
from common import console, files
from common.console import Refusal
from common.files import Content
from grading import kernel, processes
from grading.copies import Copy, Step
from grading.gradebook import FAILED, NOT_ATTEMPTED, NOT_GRADED, PASSED, Mark
from grading.kernel import Kernel, Lost
from grading.originals import Original
from handouts import sources
from homework import script
from homework.desk import Desk
from homework.exercises import Assignment, Exercise, Fault

# Processor time. The lessons' own experiments take longer than an answer has any need to.
SECONDS_FOR_A_CELL = 20.0
SECONDS_FOR_A_LESSONS_CELL = 300.0
SECONDS_FOR_A_CHECK = 90.0
_MOST_KERNELS_LOST = 6
_NOT_DATA = {*sources.PROGRAMS, ".ipynb", ".md"}
_FAILURES = ("WRONG_ANSWER", "CRASH", "TIME_OUT", "STRAY_OUTPUT")


class Marker:
    """Marks the copies of one notebook. Its checks are tried first, so nobody pays for them."""

    def __init__(
        self, original: Original, desk: Desk, scratch: Path, confinement: list[str]
    ) -> None:
        self.assignment = Assignment(original.name, original.path, original.notebook, desk)
        self.exercises = [e for e in self.assignment.exercises if e.is_set]
        self._desk, self._confinement = desk, confinement
        self._folder = scratch / secrets.token_hex(8)
        self._folder.mkdir()
        self._checks: dict[Exercise, str] = {}
        self._faults: dict[Exercise, Mark] = {}
        for exercise in self.exercises:
            try:
                self._compile(exercise)
            except Fault as e:
                place = f"{original.name}, cell {exercise.place.cell}"
                self._faults[exercise] = Mark(NOT_GRADED, f"the check in {place} is at fault: {e}")
                console.warn(f"{exercise.name} is not graded: {self._faults[exercise].note}")
        checked = {name for exercise in self.exercises for name in exercise.answers}
        for stub in (s for s in self.assignment.code if s.is_stub and not s.names & checked):
            console.warn(f"{original.name}, cell {stub.cell} is not graded: no check calls it.")
        trusted = {name for exercise in self.exercises for name in exercise.trusted}
        programs = [s.code for s in self.assignment.code if s.names and "program" in s.tags]
        self._finished = {
            e: programs + [s.code for s in e.support(e.call.needs) if s.names & trusted]
            for e in self.exercises
        }
        self._home, self._data = _data(self.assignment)

    def _compile(self, exercise: Exercise) -> None:
        compiled = self.assignment.compiled(exercise)
        if self.assignment.tried(exercise) == "NOT_RUN":
            raise Fault("its trusted method or its generator fails")
        jar = self._folder / f"{len(self._checks)}.jar"
        jar.write_bytes(compiled.jar)
        call = f"compiled({json.dumps(str(jar))}, {compiled.handed_over})"
        self._checks[exercise] = f"blockfall.check.Exercise.{call}"

    def marks(self, notebook: NotebookNode, beside: dict[str, Path]) -> dict[str, Mark]:
        """Takes a copy, and the student's other files by their paths from it."""
        given = {f"{self._home}/{name}": path for name, path in beside.items()} | self._data
        with processes.scratch() as scratch:
            for name, content in given.items():
                files.put(Path(scratch, name), content)
            code = script.read(notebook, Path(scratch, self._home), self._desk, Path(scratch))
        copy = Copy(self.assignment, notebook, code)
        if why := copy.of_another_edition():
            raise Refusal(why)
        marks = {e: self._untouched(copy, e) for e in self.exercises if not copy.attempt(e)}
        marks |= self._faults
        if wanted := [exercise for exercise in self.exercises if exercise not in marks]:
            marks |= self._run(copy, wanted, dict(given))
        return {exercise.name: marks[exercise] for exercise in self.exercises}

    def _untouched(self, copy: Copy, exercise: Exercise) -> Mark:
        if exercise in self._faults:
            return self._faults[exercise]
        if not copy.keeps_a_stub(exercise) and self.assignment.tried(exercise) == "PASSED":
            return Mark(
                NOT_GRADED,
                f"it is the same as in {self.assignment.name}, which already holds an answer."
                " Expected a stub there that calls todo()",
            )
        return Mark(NOT_ATTEMPTED, copy.answer_as_text(exercise))

    def _run(
        self, copy: Copy, wanted: list[Exercise], given: dict[str, Content]
    ) -> dict[Exercise, Mark]:
        """Whatever costs a kernel is left out of the next try. A death must first happen twice."""
        run = _Run(copy, wanted, self._checks, self._finished)
        for _ in range(_MOST_KERNELS_LOST):
            with kernel.started(given, self._home, self._folder, self._confinement) as live:
                try:
                    return run.through(live)
                except Lost as e:
                    run.lose(e)
        open_ = Mark(NOT_GRADED, f"the notebook cost {_MOST_KERNELS_LOST} kernels")
        return dict.fromkeys(wanted, open_) | run.passed()


class _Run:
    """What is known of one copy, over as many kernels as it takes."""

    def __init__(
        self,
        copy: Copy,
        wanted: list[Exercise],
        checks: dict[Exercise, str],
        finished: dict[Exercise, list[str]],
    ) -> None:
        self._copy, self._checks, self._finished = copy, checks, finished
        # An answer may stand below its check, so what has not passed is checked again at the end.
        self._steps = [*copy.steps(wanted), Step(0, "", "", [], False, wanted)]
        self._marks: dict[Exercise, Mark] = {}
        self._errors: dict[int, str] = {}
        self._at: int | Exercise = 0
        self._deaths: Counter[int | Exercise] = Counter()

    def passed(self) -> dict[Exercise, Mark]:
        return {e: mark for e, mark in self._marks.items() if mark.result == PASSED}

    def lose(self, lost: Lost) -> None:
        self._deaths[self._at] += 2 if lost.hung else 1
        if self._deaths[self._at] > 1 and isinstance(self._at, Exercise):
            self._marks[self._at] = Mark(FAILED, str(lost))
        elif self._deaths[self._at] > 1 and isinstance(self._at, int):
            self._errors[self._at] = str(lost)

    def through(self, live: Kernel) -> dict[Exercise, Mark]:
        fresh: set[Exercise] = set()  # checked since the last cell ran
        for step in self._steps:
            self._at = step.number
            if source := step.source if self._deaths[step.number] < 2 else step.declarations:
                seconds = SECONDS_FOR_A_LESSONS_CELL if step.is_lessons else SECONDS_FOR_A_CELL
                tags = [*step.tags, "unchecked"]
                if error := live.run(source, seconds, cellId=str(step.number), tags=tags).error:
                    self._errors[step.number] = error
                fresh.clear()
            for exercise in step.checks:
                if exercise not in {*self.passed(), *fresh} and self._deaths[exercise] < 2:
                    self._at = exercise
                    self._marks[exercise] = self._check(live, exercise)
                    fresh.add(exercise)
        return self._marks

    def _check(self, live: Kernel, exercise: Exercise) -> Mark:
        # The verdict comes as the cell's result, behind a word that the answer cannot know.
        word = secrets.token_hex(8)
        code = (
            f"java.util.Optional.of({self._checks[exercise]})"
            f'.map(v -> "{word} " + v.status().name() + " " + v.headline()).get()'
        )
        finished = self._finished[exercise]
        reply = live.run(code, SECONDS_FOR_A_CHECK, tags=["graded"], finished=finished)
        status, _, headline = reply.value.partition(f"{word} ")[2].partition(" ")
        if status == "PASSED":
            return Mark(PASSED)
        cells = dict.fromkeys(s.cell for s in self._copy.attempt(exercise))
        errors = [f"cell {n}: {self._errors[n]}" for n in cells if self._errors.get(n)]
        if status in _FAILURES:
            return Mark(FAILED, "; ".join([headline, *errors[:1]]))
        if status == "NOT_ATTEMPTED" and not errors:
            note = self._copy.answer_as_text(exercise) or "it still reaches todo()"
            return Mark(NOT_ATTEMPTED, note)
        if status == "NOT_RUN" and not headline.startswith("Not checked"):
            return Mark(NOT_GRADED, headline)
        return Mark(FAILED, errors[0] if errors else reply.error or headline)


def _data(assignment: Assignment) -> tuple[str, dict[str, Path]]:
    """The notebook's folder in a scratch course, and the teacher's files that its text names."""
    folder = assignment.path.parent
    top = notebooks.ROOT if folder.is_relative_to(notebooks.ROOT) else folder.parent
    text = "\n".join(cell.source for cell in assignment.notebook.cells)
    named = {file for s in assignment.code for file in s.loads}
    for path in script.paths(text):
        if os.path.isfile(folder / path) and (folder / path).suffix.lower() not in _NOT_DATA:
            named.add((folder / path).resolve())
    inside = {file for file in named if file.is_relative_to(top)}
    return folder.relative_to(top).as_posix(), {f.relative_to(top).as_posix(): f for f in inside}
