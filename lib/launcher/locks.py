"""A lock that the system frees when its holders end, so that it is never stale."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from messages import say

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
def held(path: Path, while_waiting: str) -> Iterator[int]:
    """Waits for the lock, and yields its file descriptor."""
    path.parent.mkdir(exist_ok=True)
    with path.open("ab") as file:
        told = False
        while True:
            try:
                take(file.fileno())
                break
            except Busy:
                if not told:
                    say(while_waiting)
                told = True
                time.sleep(0.2)
        yield file.fileno()
