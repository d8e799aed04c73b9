"""Marks source files, by running `check` on a copy of each."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import scratch
from console import Refusal
from gradebook import FAILED, NOT_ATTEMPTED, NOT_GRADED, PASSED, Mark

ENDINGS = {".java", ".py", ".cpp", ".cc", ".cxx", ".c++", ".c", ".js", ".mjs", ".cjs"}
SECONDS_FOR_A_FILE = 600


def reference(problem: str) -> Path | None:
    """The reference, if the problem is a folder. A folder named 11559 may hold only solutions."""
    files = sorted(Path(problem).iterdir()) if Path(problem).is_dir() else []
    sources = (file for file in files if file.suffix.lower() in ENDINGS)
    return next((file for file in sources if file.stem.lower() == "reference"), None)


def rehearse(problem: str, cases: int | None) -> None:
    """Refuses a problem that is unknown, or whose own reference does not pass."""
    if own := reference(problem):
        code, said = _check(problem, cases, own.name, own.read_bytes())
    else:
        code, said = _check(problem, cases, "Main.java", b"class Main { not Java }")
        code = 0 if code == 1 else 2
    if code:
        what = f"its own {own.name} does not pass: " if own and code == 1 else ""
        why = " ".join(said.splitlines()[:4])
        raise Refusal(f"--problem {problem} cannot be used, so nothing was graded: {what}{why}")


def mark(problem: str, file: Path, cases: int | None) -> Mark:
    source = file.read_bytes()
    if not source.removeprefix(b"\xef\xbb\xbf").strip():
        return Mark(NOT_ATTEMPTED, "the file is empty")
    code, said = _check(problem, cases, file.name, source)
    headline = said.partition("\n")[0]
    if code == 0 and said:
        return Mark(PASSED)
    if code == 1:
        return Mark(FAILED, headline)
    return Mark(NOT_GRADED, headline or f"the checker ended with code {code}")


def _check(problem: str, cases: int | None, name: str, source: bytes) -> tuple[int, str]:
    """Gives the exit code and the verdict, or else 2 and the reason why there is none."""
    with scratch.folder() as temporary:
        work = Path(temporary, "work")
        (work / "solution").mkdir(parents=True)
        (work / "solution" / name).write_bytes(source)
        if reference(problem):
            _copy_problem(Path(problem), work / "problem")
            problem = "problem"
        elif not re.fullmatch(r"\d+|monomino|falling|friends", problem):
            problem = str(Path(problem).absolute()) if Path(problem).is_dir() else problem
        java = ["java", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"]
        command = [*java, "-jar", str(scratch.JAR), "check", problem, f"solution/{name}"]
        command += ["--fail-if-rejected"]
        command += ["--cases", str(cases)] if cases else []
        output, errors = Path(temporary, "output"), Path(temporary, "errors")
        with output.open("wb") as out, errors.open("wb") as err:
            child = subprocess.Popen(
                command,
                cwd=work,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                start_new_session=True,
            )
        deadline = time.monotonic() + SECONDS_FOR_A_FILE
        try:
            while child.poll() is None:
                if scratch.STOP.wait(0.1):
                    raise scratch.Stopped
                if time.monotonic() > deadline:
                    return 2, f"the check did not finish in {SECONDS_FOR_A_FILE} s"
        finally:
            _end(child)
        verdict = output.read_text(encoding="utf-8", errors="replace").strip()
        if child.returncode in (0, 1) and verdict:
            return child.returncode, verdict
        said = errors.read_text(encoding="utf-8", errors="replace")
        said = said.partition("blockfall: ")[2] or said
        return 2, said.strip() or f"the checker ended with code {child.returncode}"


def _copy_problem(folder: Path, copy: Path) -> None:
    """Of its folders only the samples are taken: another may hold the homework."""
    copy.mkdir()
    for path in folder.iterdir():
        if path.is_file():
            shutil.copyfile(path, copy / path.name)
        elif path.name == "samples":
            shutil.copytree(path, copy / path.name)


def _end(child: subprocess.Popen[bytes]) -> None:
    """The checker is asked first, since it knows the programs that it has started."""
    if child.poll() is not None:
        return
    if sys.platform == "win32":
        subprocess.run(
            ["taskkill", "/F", "/T", "/PID", str(child.pid)], capture_output=True, check=False
        )
    else:
        child.terminate()
        with suppress(subprocess.TimeoutExpired):
            child.wait(5)
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    child.wait()
