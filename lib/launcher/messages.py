"""The launcher's own words, which go to standard error."""

import sys


class Failure(Exception):
    """A command cannot be done. The message says why, and what to do."""


def say(message: str) -> None:
    if sys.stderr:  # where it is closed, print would write among the answers
        print(f"blockfall: {message}", file=sys.stderr, flush=True)
