"""What the commands say, and how they end."""

import argparse
import io
import os
import re
import sys
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NoReturn, TextIO


class Refusal(ValueError):
    """The command cannot be done. The message names the place and says what to do."""


class Parser(argparse.ArgumentParser):
    """argparse itself repeats arguments raw, and ignores a failure to write the help."""

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))

    def print_help(self, file: object = None) -> None:
        say(*self.format_help().splitlines())


def printable(text: str) -> str:
    """Spells out whatever a terminal would obey and not show, such as an escape or a newline."""
    unsafe = ("Cc", "Cf", "Cs", "Zl", "Zp")
    return "".join(ascii(c)[1:-1] if unicodedata.category(c) in unsafe else c for c in text)


def uncoloured(text: str) -> str:
    return re.sub(r"\x1b\[[\d;?]*[A-Za-z]", "", text)


def reason(error: BaseException) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)


def say(*lines: str) -> None:
    _write(sys.stdout, "standard output", lines)


def warn(*notes: str) -> None:
    """Says each note once."""
    for note in dict.fromkeys(notes):
        explain(note)


def explain(note: str, *details: str) -> None:
    _write(sys.stderr, "standard error", [f"blockfall: {note}", *details])


def _write(stream: TextIO | None, name: str, lines: Iterable[str]) -> None:
    if stream is None:
        raise Refusal(f"cannot write to {name}: it is closed.")
    try:
        stream.writelines(f"{printable(line)}\n" for line in lines)
        stream.flush()
    except OSError as e:
        # Python flushes again as it exits, and would put its own exit code in place of ours.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise Refusal(f"cannot write to {name}: {reason(e)}.") from e


def run(command: Callable[[], int]) -> NoReturn:
    """Runs a command and exits. A refusal or a failed read or write gives a message and code 2."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name that the code page lacks
    try:
        sys.exit(command())
    except Refusal as e:
        message, code = str(e), 2
    except OSError as e:
        message, code = f"{e.filename}: {reason(e)}." if e.filename else f"{reason(e)}.", 2
    except KeyboardInterrupt:
        message, code = "interrupted.", 130
    with suppress(Refusal):
        warn(message)
    sys.exit(code)
