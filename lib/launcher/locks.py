"""A lock that the system frees when its holders end, so that it is never stale."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from messages import say
from places import WORK

if sys.platform == "win32":
    import msvcrt

    Busy = OSError  # Windows says EACCES, and Wine gives no number

    def take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    Busy = BlockingIOError

    def take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def building() -> Iterator[int]:
    """Waits for the lock on the build, and yields its file descriptor."""
    WORK.mkdir(exist_ok=True)
    with (WORK / "build.lock").open("ab") as file:
        told = False
        while True:
            try:
                take(file.fileno())
                break
            except Busy:
                if not told:
                    say("waiting for another start, which is building the library")
                told = True
                time.sleep(0.2)
        yield file.fileno()
