"""Marks a student's source files, by running the checker on a copy of them."""

import time
from pathlib import Path

from common import console, java
from common.console import Refusal
from common.files import Content
from grading import processes
from grading.gradebook import FAILED, NOT_ATTEMPTED, NOT_GRADED, PASSED, VERDICT, Mark, Row, Sheet
from grading.students import Student
from handouts import sources

_SECONDS_FOR_A_PROGRAM = 1800  # by the clock, so it gives no mark


class Checker:
    def __init__(self, problem: str, cases: int | None, confinement: list[str]) -> None:
        """Refuses a problem that is unknown, or whose own reference does not pass."""
        console.warn(f"trying the problem {problem}")
        own = sources.reference(Path(problem))
        self._name = problem
        self._problem = str(Path(problem).absolute()) if own else problem
        self._options = ["--grading", *confinement, *(["--cases", str(cases)] if cases else [])]
        mark = self._check({own.name: own} if own else {"Main.java": b"class Main { not Java }"})
        if mark.result != (PASSED if own else FAILED):
            why = mark.note
            if mark.result == FAILED:
                why = f"its own reference does not pass: {why}"
            raise Refusal(f"--problem {problem} cannot be used, so nothing was graded: {why}")

    def row(self, student: Student) -> Row:
        code = student.with_ending(sources.PROGRAMS) or student.with_ending({".typed"})
        mark = Mark(NOT_ATTEMPTED, "the file is empty")
        try:
            if any(file.path.read_bytes().removeprefix(b"\xef\xbb\xbf").strip() for file in code):
                given = [*code, *student.with_ending({".h", ".hpp"})]
                mark = self._check({str(file.name): file.path for file in given})
        except OSError as e:
            mark = Mark(NOT_GRADED, console.reason(e))
        sheet = Sheet("; ".join(file.shown for file in code), self._name, {VERDICT: mark})
        return Row(student.name, [sheet if code else student.lacking("source file")], student.notes)

    def _check(self, given: dict[str, Content]) -> Mark:
        solution = "solution" if len(given) > 1 else f"solution/{min(given)}"
        deadline = time.monotonic() + _SECONDS_FOR_A_PROGRAM
        with processes.scratch({f"solution/{name}": given[name] for name in given}) as scratch:
            arguments = ["check", self._problem, solution, *self._options]
            output, errors = scratch / "output", scratch / "errors"
            with processes.of_jar(arguments, scratch, output, errors) as child:
                while (code := child.poll()) is None and time.monotonic() < deadline:
                    processes.pause(0.05)
            said = output.read_bytes()
            why = java.reason(errors.read_bytes() + said)
        headline = said.decode("utf-8", "replace").strip().partition("\n")[0]
        if code == 0 and headline:
            return Mark(PASSED)
        if code == 1 and headline[:1] not in ("", "#"):  # as a JVM that fails ends, too
            return Mark(FAILED, headline)
        return Mark(NOT_GRADED, why if code is not None and why else "the check did not finish")
