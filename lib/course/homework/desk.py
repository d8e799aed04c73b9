"""Puts questions to Java's own parser and compiler. The other end is Desk.java."""

import atexit
import json
import threading
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE, STDOUT, Popen
from typing import Any

from common import java
from common.console import Refusal

_TURN = threading.Lock()
_RUNNING: dict[Path, Popen[bytes]] = {}


def ask(folder: Path, question: str, *texts: str) -> Any:
    """Each folder has a Java of its own, so that the code which it runs finds its files."""
    with _TURN:
        child = _RUNNING.pop(folder, None) or _start(folder)
        assert child.stdin and child.stdout
        with suppress(OSError):
            child.stdin.write(
                json.dumps([question, *texts], ensure_ascii=False).encode(errors="replace") + b"\n"
            )
            child.stdin.flush()
        said = b""
        for line in child.stdout:  # the JVM's own complaints come here too
            if line.startswith(b"answer "):
                _RUNNING[folder] = child
                return json.loads(line.removeprefix(b"answer "))
            said += line
    raise Refusal(f"Java could not read the code: {java.reason(said[-400:]) or 'it ended'}")


def _start(folder: Path) -> Popen[bytes]:
    main = ["-Dblockfall.marks=true", "-cp", str(java.JAR), "blockfall.internal.homework.Desk"]
    child = Popen(java.command("-Xmx1g", *main), cwd=folder, stdin=PIPE, stdout=PIPE, stderr=STDOUT)
    atexit.register(child.wait)
    atexit.register(child.kill)  # which is called first
    return child
