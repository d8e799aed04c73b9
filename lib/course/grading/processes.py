"""Runs homework side by side, and leaves no process behind however the command ends."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import psutil

from common import java

_STOP = threading.Event()
# All that homework learns of the teacher's environment, which may hold passwords.
_PASSED_ON = ("PATH", "JAVA_HOME", "LANG", "LC_", "SYSTEMROOT", "PATHEXT", "TEMP", "TMP", "COMSPEC")


class Stopped(Exception):
    """The command is ending."""


class Unusable(Exception):
    """The computer has failed, and not the homework."""


def stop_if_asked() -> None:
    if _STOP.is_set():
        raise Stopped


def scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="blockfall-grade-", ignore_cleanup_errors=True)


def in_parallel[T](jobs: list[Callable[[], T]], workers: int, done: Callable[[T], None]) -> None:
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)
    pool = ThreadPoolExecutor(workers)
    try:
        pending = {pool.submit(job) for job in jobs}
        while pending:  # on Windows, Ctrl-C cannot end a wait that has no limit
            finished, pending = wait(pending, 0.2, FIRST_COMPLETED)
            for job in finished:
                done(job.result())
    except BaseException:
        _STOP.set()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def of_jar(
    arguments: list[str], folder: Path, output: IO[bytes] | int, errors: IO[bytes]
) -> Iterator[subprocess.Popen[bytes]]:
    """Starts a command of the jar, and in the end stops it and all that it has started."""
    child = subprocess.Popen(
        java.command("-jar", java.JAR, *arguments),
        cwd=folder,
        env={name: value for name, value in os.environ.items() if name.startswith(_PASSED_ON)},
        stdin=subprocess.DEVNULL,
        stdout=output,
        stderr=errors,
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
            with suppress(subprocess.TimeoutExpired):
                child.wait(5)
        for process in family:
            with suppress(psutil.Error):
                process.kill()
        child.kill()
        child.wait()
