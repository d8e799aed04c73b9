"""Runs homework side by side, and leaves no process behind however the command ends."""

import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL, Popen, TimeoutExpired

import psutil

from common import console, files, java
from grading.gradebook import Row
from grading.students import Student

_STOP = threading.Event()
# All that homework learns of the teacher's environment, which may hold passwords.
_PASSED_ON = ("PATH", "JAVA_HOME", "LANG", "LC_", "SYSTEMROOT", "PATHEXT", "TEMP", "TMP", "COMSPEC")


def pause(seconds: float) -> None:
    """Ends the calling job if the command is ending."""
    if _STOP.wait(seconds):
        raise KeyboardInterrupt


@contextmanager
def scratch(given: Mapping[str, files.Content]) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="blockfall-grade-", ignore_cleanup_errors=True) as name:
        for path, content in given.items():
            files.put(Path(name, path), content)
        yield Path(name)


def in_parallel(job: Callable[[Student], Row], students: list[Student], workers: int) -> list[Row]:
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)
    pool = ThreadPoolExecutor(workers)
    rows = []
    try:
        pending = {pool.submit(job, student) for student in students}
        while pending:  # on Windows, Ctrl-C cannot end a wait that has no limit
            finished, pending = wait(pending, 0.2, FIRST_COMPLETED)
            for row in (future.result() for future in finished):
                rows.append(row)
                console.warn(f"[{len(rows)}/{len(students)}] {row.student}: {row.brief()}")
    except BaseException:
        _STOP.set()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
    return rows


@contextmanager
def of_jar(words: list[str], folder: Path, output: Path, errors: Path) -> Iterator[Popen[bytes]]:
    """Starts a command of the jar, and in the end stops it and all that it has started."""
    with output.open("wb") as out, errors.open("wb") as err:
        child = Popen(
            java.command("-jar", java.JAR, *words),
            cwd=folder,
            env={name: value for name, value in os.environ.items() if name.startswith(_PASSED_ON)},
            stdin=DEVNULL,
            stdout=out,
            stderr=err,
            start_new_session=True,
        )
    try:
        yield child
    finally:
        family = []
        with suppress(psutil.Error):
            family = psutil.Process(child.pid).children(recursive=True)
        if sys.platform != "win32":  # it knows best what it has started, and clears up
            child.terminate()
            with suppress(TimeoutExpired):
                child.wait(5)
        for process in [*family, child]:
            with suppress(psutil.Error):
                process.kill()
        child.wait()
