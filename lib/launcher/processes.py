"""Starts programs so that Ctrl-C and other signals reach them, and none is left behind."""

import os
import signal
import subprocess
import sys
from pathlib import Path

from environment import find
from messages import Failure
from places import ENV, ROOT

if sys.platform == "win32":
    SIGNALS = [signal.SIGINT, signal.SIGBREAK]
else:
    SIGNALS = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]


def located(command: list[str]) -> list[str]:
    program = find(command[0], [Path(folder) for folder in os.get_exec_path()])
    if not program:
        raise Failure(f"found no program '{command[0]}'. Delete {ENV}, and run this again.")
    return [str(program), *command[1:]]


def run(command: list[str], *, output: int | None = None, lock: int | None = None) -> int:
    """Runs a step in ROOT, with no input. After a signal, it waits for the step and then exits.

    The step shares the lock, which then stays taken even if this process alone is killed.
    """
    shared = [] if lock is None or sys.platform == "win32" else [lock]
    with subprocess.Popen(
        located(command), cwd=ROOT, stdin=subprocess.DEVNULL, stdout=output, pass_fds=shared
    ) as child:
        code, received = wait(child)
    if received:
        if sys.platform != "win32":  # a shell stops its loop only if the signal ends us
            signal.signal(received, signal.SIG_DFL)
            signal.raise_signal(received)
        sys.exit(128 + received)
    return code if code >= 0 else 128 - code


def hand_over(command: list[str], folder: Path | None = None) -> int:
    """Becomes a command. Windows cannot do that, so there it waits for the command instead."""
    command = located(command)
    if folder:
        os.chdir(folder)
    if sys.platform == "win32":
        with subprocess.Popen(command) as child:
            code, received = wait(child)
        if received and code:
            return 128 + signal.SIGINT
        return code - 2**32 if code >= 2**31 else code  # sys.exit takes a signed number
    for number in [signal.SIGPIPE, signal.SIGXFSZ]:  # Python ignores them, and that is inherited
        signal.signal(number, signal.SIG_DFL)
    os.execv(command[0], command)


def wait(child: subprocess.Popen[bytes]) -> tuple[int, int]:
    """Gives the child's exit code, and the last signal that came meanwhile, or 0."""
    received = 0

    def pass_on(number: int, _: object) -> None:
        nonlocal received
        received = number
        if sys.platform != "win32":  # there, Ctrl-C always goes to the whole console
            child.send_signal(number)

    heard = [number for number in SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, pass_on) for number in heard}
    try:
        return child.wait(), received
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
