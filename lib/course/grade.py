"""Marks a folder of homework. Students' code runs with your own rights. It is not sandboxed."""

import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path

import console
import gradebook
import names
import notebooks
import originals
import programs
import scratch
import scripts
import sources
from assignments import Assignment
from console import Refusal
from gradebook import NOT_GRADED, PASSED, VERDICT, Row
from marking import Marker
from snippets import Snippet

_MOST_KERNELS = 4
_CLUTTER = {".ipynb_checkpoints", "__MACOSX", "__pycache__", ".git", ".DS_Store", "Thumbs.db"}


def submissions(folder: Path, problem: str | None, table: Path) -> tuple[list[str], list[str]]:
    """The names of the files to grade, and a line for each of the others."""
    found, others = [], []
    own = programs.reference(problem) if problem else None

    def visit(path: Path, above: list[Path]) -> None:
        name, real = path.relative_to(folder).as_posix(), Path(os.path.realpath(path))
        source = path.suffix.lower() in programs.ENDINGS
        why = ""
        if path.name in _CLUTTER or path.name.startswith("._"):
            why = "it is a checkpoint or a cache"
        elif path.is_dir() and any(seen.is_relative_to(real) for seen in above):
            why = "it is a link to a folder that holds it"
        elif path.is_dir():
            try:
                for child in sorted(path.iterdir()):
                    visit(child, [*above, real])
            except OSError as e:
                why = f"it cannot be read: {console.reason(e)}"
        elif own and real.parent == own.parent.resolve() and _of_problem(path):
            why = "it is part of the problem"
        elif source if problem else sources.is_notebook(name):
            found.append(name)
        elif sources.is_notebook(name):
            why = "it is a notebook. Grade those without --problem"
        elif source:
            why = "it is a source file. Grade those with --problem"
        elif path.suffix.lower() == ".zip":
            why = "it is an archive. Unpack it first"
        elif real != Path(os.path.realpath(table)):
            why = "it is not " + ("Java, Python, C++, C or JavaScript" if problem else "a notebook")
        if why:
            others.append(f"{name}: {why}.")

    for child in sorted(folder.iterdir()):
        visit(child, [folder.resolve()])
    return sorted(found, key=names.order), others


def _of_problem(path: Path) -> bool:
    return path.stem.lower() in ("reference", "generator")


def _require_file(path: Path) -> None:
    if not path.is_file():
        raise Refusal(
            "it is not an ordinary file." if path.exists() else "it is a link to nothing."
        )


def _in_parallel[T](jobs: list[Callable[[], T]], workers: int, done: Callable[[T], None]) -> None:
    """However this ends, the jobs have ended their kernels by then."""
    pool = ThreadPoolExecutor(workers)
    try:
        pending = {pool.submit(job) for job in jobs}
        while pending:  # on Windows, Ctrl-C cannot end a wait that has no limit
            finished, pending = wait(pending, 0.2, FIRST_COMPLETED)
            for job in finished:
                done(job.result())
    except BaseException:
        scratch.STOP.set()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _rows(jobs: list[Callable[[], Row]], workers: int) -> list[Row]:
    rows = []

    def done(row: Row) -> None:
        rows.append(row)
        console.warn(f"[{len(rows)}/{len(jobs)}] {row.file}: {row.brief()}")

    _in_parallel(jobs, workers, done)
    return sorted(rows, key=lambda row: names.order(row.file))


def _data(assignment: Assignment, homework: Path) -> list[Path]:
    """The files that a notebook's code may read: those in notebooks/, or else those beside it."""
    if assignment.path.is_relative_to(notebooks.FOLDER):
        files = [notebooks.ROOT / n for n in sources.walk(notebooks.ROOT, "notebooks", [])]
        if notebooks.FOLDER in homework.resolve().parents:
            files = [file for file in files if not file.is_relative_to(homework.resolve())]
    else:
        text = "\n".join(snippet.text for snippet in assignment.code)
        files = [file for file in assignment.path.parent.iterdir() if file.name in text]
    return [file for file in files if file.is_file() and not sources.is_notebook(file.name)]


def _read(path: Path, choices: list[Assignment], named: bool) -> tuple[Assignment, list[Snippet]]:
    _require_file(path)
    notebook = notebooks.read(path)
    if notebooks.is_empty(notebook) and not named:
        raise Refusal("it is empty.")
    assignment = choices[0] if named else originals.of(notebook, choices)
    if not assignment.exercises:
        raise Refusal(f"it is a copy of {assignment.name}, which has no exercise with a check.")
    code = scripts.read(notebook, [path.parent, assignment.path.parent])
    if named and not originals.resembles(notebook, assignment):
        raise Refusal(f"it has neither the text of {assignment.name} nor any of its methods.")
    return assignment, code


def grade_notebooks(folder: Path, files: list[str], original: str | None) -> list[Row]:
    choices = [originals.named(original)] if original else originals.everything(folder)
    work: dict[str, tuple[Assignment, list[Snippet]]] = {}
    faults = {}
    for name in files:
        try:
            work[name] = _read(folder / name, choices, bool(original))
        except (Refusal, OSError, RecursionError) as e:
            faults[name] = console.reason(e).replace(str(folder / name), "it")
    markers: dict[Assignment, Marker] = {}

    def rehearsed(marker: Marker) -> None:
        markers[marker.assignment] = marker
        console.warn(*marker.assignment.unchecked())
        for exercise, mark in marker.blank.items():
            if mark.result == NOT_GRADED:
                console.warn(f"{exercise.name} is not graded: {mark.note}")
            elif mark.result == PASSED:
                console.warn(
                    f"{marker.assignment.name} already holds an answer to {exercise.name}."
                    " A copy with the very same answer is not graded."
                )

    def row(name: str) -> Row:
        if name in faults:
            return Row(name, fault=faults[name])
        assignment, code = work[name]
        try:
            return Row(name, assignment.name, markers[assignment].marks(code))
        except scratch.Stopped:
            raise
        except Exception as e:  # noqa: BLE001 - whatever a file brings about, it costs one row
            return Row(name, assignment.name, fault=f"grading it broke off: {console.reason(e)}")

    workers = min(_MOST_KERNELS, os.process_cpu_count() or 1)
    used = list(dict.fromkeys(assignment for assignment, _ in work.values()))
    console.warn(*(f"trying the checks of {assignment.name}" for assignment in used))
    _in_parallel([partial(Marker.rehearsed, a, _data(a, folder)) for a in used], workers, rehearsed)
    return _rows([partial(row, name) for name in files], workers)


def grade_programs(folder: Path, files: list[str], problem: str, cases: int | None) -> list[Row]:
    def row(name: str) -> Row:
        try:
            _require_file(folder / name)
            return Row(name, problem, {VERDICT: programs.mark(problem, folder / name, cases)})
        except (Refusal, OSError) as e:
            return Row(name, problem, fault=console.reason(e))

    console.warn(f"trying the problem {problem}")
    programs.rehearse(problem, cases)
    return _rows([partial(row, name) for name in files], 1)  # a check uses every core


def main() -> int:
    parser = console.Parser(prog="blockfall grade", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path, help="the homework, subfolders too")
    parser.add_argument(
        "--csv", metavar="FILE", type=Path, required=True, help="the table to write"
    )
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--problem", metavar="P", help="grade source files: a number or a folder")
    task.add_argument("--notebook", metavar="N", help="your notebook; default: found by content")
    parser.add_argument("--cases", metavar="N", type=int, help="inputs for each source file")
    options = parser.parse_args()
    if options.cases is not None and (options.cases < 1 or not options.problem):
        parser.error(f"--cases {options.cases}: expected 1 or more, together with --problem")
    folder, problem = options.folder, options.problem
    if not folder.is_dir():
        raise Refusal(f"{folder} is not a folder. Expected the folder that holds the homework.")
    if not scratch.JAR.is_file():
        raise Refusal(f"{scratch.JAR} is not built. Grade with ./blockfall, which builds it.")
    gradebook.require_writable(options.csv)
    files, others = submissions(folder, problem, options.csv)
    if not files:
        console.warn(*(f"left out {line}" for line in others))
        kind = "source file" if problem else "notebook"
        raise Refusal(f"{folder} holds no {kind}, so there is nothing to grade.")
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)
    if problem:
        rows = grade_programs(folder, files, problem, options.cases)
        gradebook.write(options.csv, gradebook.of_programs(rows))
    else:
        rows = grade_notebooks(folder, files, options.notebook)
        gradebook.write(options.csv, gradebook.of_notebooks(rows))
    console.say(f"Wrote {console.count(len(rows), 'row')} to {options.csv}.")
    console.say(*gradebook.summary(rows))
    if others:
        console.say("Left out:", *(f"  {line}" for line in others))
    return 0


if __name__ == "__main__":
    sys.exit(console.run(main))
