"""A Java kernel in a scratch copy of the teacher's files, which can be killed at any time."""

import os
import queue
import re
import secrets
import shutil
import subprocess
import tempfile
import threading
import time
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from jupyter_client.kernelspec import NoSuchKernel
from jupyter_client.manager import KernelManager

import notebooks
from console import Refusal

JAR = notebooks.ROOT / "lib/target/blockfall.jar"
STOP = threading.Event()  # set when the command is to end

# A kernel lives for seconds, and would spend most of them in the optimizing compiler.
_JAVA_OPTIONS = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx1g"
_SECONDS_TO_START = 120
_FORGET = """{
    var field = getKernelInstance().getClass().getDeclaredField("evaluator");
    field.setAccessible(true);
    Object evaluator = field.get(getKernelInstance());
    var shell = (jdk.jshell.JShell) evaluator.getClass().getMethod("getShell").invoke(evaluator);
    var made = shell.snippets().dropWhile(s -> !s.source().contains("MARK")).skip(1).toList();
    for (int i = made.size() - 1; i >= 0; i--) {
        if (made.get(i).kind().isPersistent() && shell.status(made.get(i)).isActive()) {
            shell.drop(made.get(i));
        }
    }
}"""


class Stopped(Exception):
    """The command is ending."""


class Lost(Exception):
    """The kernel has died, or has been killed for taking too long."""


@dataclass(frozen=True)
class Reply:
    value: str  # of the last expression, and never what was printed or displayed
    error: str


class Kernel:
    """Starts when it is first needed, and again after it has been closed or lost."""

    def __init__(self, home: Path, files: list[Path]) -> None:
        """The files are those under the notebook's folder, home, that its code may read."""
        self._home, self._files = home, files
        self._running: ExitStack | None = None
        self._mark = f"mark{secrets.token_hex(8)}"

    def close(self) -> None:
        running, self._running = self._running, None
        if running:
            running.close()

    def reset(self) -> None:
        """Leaves a kernel that has the library, and nothing else."""
        try:
            if self._running and not self.run(_FORGET.replace("MARK", self._mark), 30).error:
                return
        except Lost:
            pass
        why = ""
        for _ in range(3):  # another program may take a port between its choice and its use
            self.close()
            try:
                self._start()
                return
            except Lost as e:
                why = str(e)
        raise Refusal(f"cannot start the Java kernel and load notebooks/setup.jsh: {why}.")

    def _start(self) -> None:
        self._running = running = ExitStack()
        scratch = running.enter_context(folder())
        work = self._copy(Path(scratch))
        self._manager = KernelManager(
            kernel_name="java", connection_file=str(Path(scratch, "kernel.json"))
        )
        environment = os.environ | {
            "BLOCKFALL_JAR": str(JAR),
            "JAVA_TOOL_OPTIONS": f"{_JAVA_OPTIONS} {os.environ.get('JAVA_TOOL_OPTIONS', '')}",
        }
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        try:
            self._manager.start_kernel(cwd=str(work), env=environment, **quiet)
        except NoSuchKernel as e:
            raise Refusal("the Java kernel is not installed. Grade with ./blockfall.") from e
        running.callback(self._manager.shutdown_kernel, now=True)
        self._client = self._manager.client()
        self._client.start_channels(hb=False)
        running.callback(self._client.stop_channels)
        deadline = time.monotonic() + _SECONDS_TO_START
        while True:  # until a message has come, the next ones may be lost
            self._watch(deadline, _SECONDS_TO_START)
            self._client.kernel_info()
            try:
                self._client.get_iopub_msg(timeout=0.3)
                break
            except queue.Empty:
                pass
        setup = (notebooks.FOLDER / "setup.jsh").read_text(encoding="utf-8")
        if error := self.run(f"{setup}\nint {self._mark};", _SECONDS_TO_START).error:
            raise Lost(error)

    def _copy(self, scratch: Path) -> Path:
        """Keeps each file's place in the course, so that relative paths lead to the copies."""
        top = notebooks.ROOT if self._home.is_relative_to(notebooks.ROOT) else self._home
        for file in self._files:
            copy = scratch / "course" / file.relative_to(top)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
        work = scratch / "course" / self._home.relative_to(top)
        work.mkdir(parents=True, exist_ok=True)
        return work

    def _watch(self, deadline: float, seconds: float) -> None:
        if STOP.is_set():
            raise Stopped
        alive = self._manager.is_alive()
        if not alive or time.monotonic() > deadline:
            self.close()
            raise Lost(f"it did not finish in {seconds:g} s" if alive else "it ended the kernel")

    def run(self, code: str, seconds: float) -> Reply:
        code = code.encode("utf-8", "replace").decode()
        request = self._client.execute(code, allow_stdin=False, stop_on_error=False)
        deadline = time.monotonic() + seconds
        value = error = ""
        while True:
            self._watch(deadline, seconds)
            try:
                message = self._client.get_iopub_msg(timeout=0.2)
            except queue.Empty:
                continue
            kind, content = message["msg_type"], message["content"]
            if (message["parent_header"] or {}).get("msg_id") != request:
                continue
            if kind == "execute_result":
                value = content["data"].get("text/plain", "")
            elif kind == "error":
                error = _gist(content["traceback"]) or content["ename"]
            elif kind == "status" and content["execution_state"] == "idle":
                return Reply(value, error)


def folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="blockfall-grade-", ignore_cleanup_errors=True)


def _gist(traceback: list[str]) -> str:
    """The first line that is neither a rule nor quoted code, with the next if it leads to one."""
    lines = re.sub(r"\x1b\[[\d;]*m", "", "\n".join(traceback)).splitlines()
    said = [line.strip("- ") for line in lines if line.strip("- ") and not line.startswith("|")]
    return " ".join(said[: 2 if said and said[0].endswith(":") else 1])[:200]
