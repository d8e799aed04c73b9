"""Marks each exercise of a notebook, by running the answer against the teacher's check."""

import secrets
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import scripts
from answers import Answer, Step, Trial
from assignments import Assignment, Exercise
from gradebook import FAILED, NOT_ATTEMPTED, NOT_GRADED, PASSED, Mark
from scratch import Kernel, Lost
from snippets import Snippet

SECONDS_FOR_A_STEP = 20.0
SECONDS_FOR_A_CHECK = 90.0
_MOST_STEPS_LOST = 2
_FAILURES = ("WRONG_ANSWER", "CRASH", "TIME_OUT", "STRAY_OUTPUT")


@dataclass(frozen=True)
class Marker:
    assignment: Assignment
    files: list[Path]
    blank: dict[Exercise, Mark]  # what the teacher's own notebook gets

    @staticmethod
    def rehearsed(assignment: Assignment, files: list[Path]) -> "Marker":
        """Tries the checks on the teacher's notebook, so that no student pays for their faults."""
        code = [s for s in assignment.code if "solution" not in s.tags]
        blank = {}
        with closing(Kernel(assignment.path.parent, files)) as kernel:
            for exercise in assignment.exercises:
                fault = exercise.fault
                if not fault:
                    trial = Answer(assignment, exercise, code).trials()[0]
                    blank[exercise], judged = _run(kernel, trial, rehearsal=True)
                    fault = "" if judged else blank[exercise].note
                if fault:
                    place = f"{assignment.name}, cell {exercise.check.cell}"
                    blank[exercise] = Mark(NOT_GRADED, f"the check in {place} is at fault: {fault}")
        return Marker(assignment, files, blank)

    def marks(self, code: list[Snippet]) -> dict[str, Mark]:
        with closing(Kernel(self.assignment.path.parent, self.files)) as kernel:
            return {e.name: self._mark(kernel, e, code) for e in self.assignment.exercises}

    def _mark(self, kernel: Kernel, exercise: Exercise, code: list[Snippet]) -> Mark:
        blank = self.blank[exercise]
        if blank.result == NOT_GRADED:
            return blank
        answer = Answer(self.assignment, exercise, code)
        if not answer.versions:
            note = answer.misnamed()
            return Mark(FAILED if note else NOT_ATTEMPTED, note)
        trials = answer.trials()
        handed_out = {s.words for s in self.assignment.code if "solution" not in s.tags}
        written = [step.source for step in trials[-1].steps if step.by_student]
        if all(s.words in handed_out for s in written if s.names):
            if blank.result == PASSED:
                return Mark(
                    NOT_GRADED,
                    f"it is the same as in {self.assignment.name}, which already holds an answer."
                    " Expected a stub there that calls todo()",
                )
            if blank.result == FAILED:
                return Mark(NOT_ATTEMPTED)
        mark, _ = _run(kernel, trials[0])
        if mark.result != PASSED and trials[1:]:
            other, _ = _run(kernel, trials[1])
            mark = other if other.result == PASSED else mark
        notes = [mark.note] if mark.note else []
        counted = scripts.latest(answer.versions)
        if {s.words for s in answer.versions} != {s.words for s in counted}:
            notes.append(f"of several versions, the last counts, in cell {counted[-1].cell}")
        if mark.result == PASSED:
            notes += [f"it calls {name}, which the check trusts" for name in answer.borrowed()]
        return Mark(mark.result, "; ".join(notes))


def _run(kernel: Kernel, trial: Trial, rehearsal: bool = False) -> tuple[Mark, bool]:
    """Gives the mark, and whether it is the check's own verdict."""
    lost: dict[Step, str] = {}
    while (errors := _prepare(kernel, trial, lost)) is None:
        if len(lost) > _MOST_STEPS_LOST:
            return Mark(FAILED, _first(lost)), False
    teachers = {step: error for step, error in errors.items() if not step.by_student}
    if rehearsal and (missing := {s: e for s, e in teachers.items() if s.source.kind == "magic"}):
        return Mark(NOT_GRADED, _first(missing)), False
    # The value comes as the cell's result, behind a word that the answer cannot know.
    word = secrets.token_hex(8)
    code = (
        f"java.util.Optional.<blockfall.check.Verdict>of({trial.check})"
        f'.map(v -> "{word} " + v.status().name() + " " + v.headline()).get()'
    )
    errors = {step: e for step, e in errors.items() if step.source.kind != "statement"}
    try:
        reply = kernel.run(code, SECONDS_FOR_A_CHECK)
    except Lost as e:
        return Mark(FAILED, str(e)), False
    if reply.error or word not in reply.value:
        return Mark(FAILED, _first(errors) or reply.error), False
    status, _, headline = reply.value.partition(f"{word} ")[2].partition(" ")
    if status == "TIME_OUT":
        kernel.close()  # the loop may still be running
    if status == "PASSED":
        return Mark(PASSED), True
    if status in _FAILURES:
        return Mark(FAILED, "; ".join(filter(None, [headline, _first(errors)]))), True
    if broken := _first({step: e for step, e in errors.items() if step.by_student}):
        return Mark(FAILED, broken), False
    if status == "NOT_ATTEMPTED":
        return Mark(NOT_ATTEMPTED, "it still reaches todo()"), True
    return Mark(NOT_GRADED, headline), False


def _prepare(kernel: Kernel, trial: Trial, lost: dict[Step, str]) -> dict[Step, str] | None:
    """Gives the steps' errors. A step that costs the kernel is noted, to be left out next time."""
    kernel.reset()
    errors = dict(lost)

    def attempts() -> Iterator[Step]:
        yield from trial.steps
        # Where cells have changed places, a variable may be used above its declaration.
        yield from [step for step in errors if step.source.kind in ("variable", "statement")]
        # The library refuses a method that has a newer, broken namesake, such as an overload.
        broken = scripts.declared(step.source for step in errors)
        methods = [step for step in trial.steps if step.source.kind == "method"]
        yield from [step for step in methods if step.source.names & broken and step not in errors]

    for step in (step for step in attempts() if step not in lost):
        try:
            errors[step] = kernel.run(step.code, SECONDS_FOR_A_STEP).error
        except Lost as e:
            lost[step] = str(e)
            return None
        if not errors[step]:
            del errors[step]
    return errors


def _first(errors: dict[Step, str]) -> str:
    return next((f"cell {step.source.cell}: {error}" for step, error in errors.items()), "")
