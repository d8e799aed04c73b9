"""Puts questions to Java's own parser and compiler. The other end is Desk.java."""

import base64
import json
import subprocess
import tempfile
import threading
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Self

from common import java
from common.console import Refusal


class Desk:
    """Starts when it is first asked, and again if a question has ended it."""

    def __init__(self, folder: Path) -> None:
        """Code that it runs finds its files in the folder."""
        self._folder = folder
        self._lock = threading.RLock()
        self._open = ExitStack()
        self._child: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._child = None
        with suppress(BrokenPipeError):
            self._open.close()

    def ask(self, question: str, *texts: str) -> Any:
        words = [base64.b64encode(text.encode("utf-8", "replace")) for text in texts]
        with self._lock:
            child = self._child or self._start()
            assert child.stdin and child.stdout
            with suppress(OSError):
                child.stdin.write(b" ".join([question.encode(), *words]) + b"\n")
                child.stdin.flush()
            said = b""
            for line in child.stdout:  # the JVM's own complaints come here too
                if line.startswith((b'{"', b"[[", b"[]")):
                    return json.loads(line)
                said += line
            self._errors.seek(0)
            why = java.reason(said + self._errors.read())
            self.__exit__()
            raise Refusal(f"Java could not read the code: {why or 'it ended'}")

    def _start(self) -> subprocess.Popen[bytes]:
        main = ["-Dblockfall.marks=true", "-cp", str(java.JAR), "blockfall.internal.homework.Desk"]
        self._errors = self._open.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        self._child = self._open.enter_context(
            subprocess.Popen(
                java.command("-Xmx1g", *main),
                cwd=self._folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._errors,
            )
        )
        self._open.callback(self._child.kill)
        return self._child
