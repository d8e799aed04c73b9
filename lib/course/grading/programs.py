"""Marks a student's source files, by running the checker on a copy of them."""

import subprocess
import time
from contextlib import suppress
from pathlib import Path

from common import files, java
from common.console import Refusal
from common.files import Content
from grading import processes
from grading.gradebook import FAILED, NOT_ATTEMPTED, NOT_GRADED, PASSED, Mark
from grading.students import Student
from handouts import sources

SECONDS_FOR_A_PROGRAM = 1800  # by the clock, so it gives no mark
_NO_START = "which file"


class Several(Exception):
    """The files are more than one program."""


class Checker:
    def __init__(self, problem: str, cases: int | None, confinement: list[str]) -> None:
        """Refuses a problem that is unknown, or whose own reference does not pass."""
        folder = Path(problem)
        self._problem = str(folder.absolute()) if sources.is_problem(folder) else problem
        self._options = ["--grading", *confinement, *(["--cases", str(cases)] if cases else [])]
        own = [file for file in folder.glob("*") if file.stem.lower() == "reference"]
        own = [file for file in own if file.suffix.lower() in sources.PROGRAMS]
        broken: dict[str, Content] = {"Main.java": b"class Main { not Java }"}
        mark = self._check({file.name: file for file in own[:1]} or broken)
        if mark.result != (PASSED if own else FAILED):
            what = f"its own {own[0].name} does not pass: " if mark.result == FAILED else ""
            raise Refusal(
                f"--problem {problem} cannot be used, so nothing was graded: {what}{mark.note}"
            )

    def mark(self, student: Student) -> Mark:
        code = student.with_ending(sources.PROGRAMS) or student.with_ending({".typed"})
        if not any(file.path.read_bytes().removeprefix(b"\xef\xbb\xbf").strip() for file in code):
            return Mark(NOT_ATTEMPTED, "the file is empty")
        given = [*code, *student.with_ending({".h", ".hpp"})]
        mark = self._check({str(file.name): file.path for file in given})
        if mark.result == NOT_GRADED and _NO_START in mark.note and not student.is_one:
            raise Several
        return mark

    def _check(self, given: dict[str, Content]) -> Mark:
        with processes.scratch() as scratch:
            for name, content in given.items():
                files.put(Path(scratch, "solution", name), content)
            solution = "solution" if len(given) > 1 else f"solution/{min(given)}"
            output, errors = Path(scratch, "output"), Path(scratch, "errors")
            arguments = ["check", self._problem, solution, *self._options]
            deadline = time.monotonic() + SECONDS_FOR_A_PROGRAM
            with (
                output.open("wb") as out,
                errors.open("wb") as err,
                processes.of_jar(arguments, Path(scratch), out, err) as child,
            ):
                while child.poll() is None and time.monotonic() < deadline:
                    processes.stop_if_asked()
                    with suppress(subprocess.TimeoutExpired):
                        child.wait(0.2)
                code = child.poll()
            said = output.read_bytes()
            headline = said.decode("utf-8", "replace").strip().partition("\n")[0]
            if code == 0 and headline:
                return Mark(PASSED)
            if code == 1 and headline[:1] not in ("", "#"):  # as a JVM that fails ends, too
                return Mark(FAILED, headline)
            why = java.reason(errors.read_bytes() + said)
            return Mark(NOT_GRADED, why if code is not None and why else "the check did not finish")
