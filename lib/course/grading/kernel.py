"""A confined Java kernel in a scratch folder, whose time is the processor time that it uses."""

import os
import queue
import secrets
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from subprocess import Popen
from typing import Any

import psutil
from jupyter_client.blocking.client import BlockingKernelClient
from jupyter_client.connect import KernelConnectionInfo, write_connection_file
from jupyter_client.kernelspec import NoSuchKernel, get_kernel_spec

from common import console, java
from common.console import Refusal
from grading import processes

# Most of its time goes into starting, and all that it loads comes from a compiler.
_OPTIONS = "-Xmx1g -Xmn64m -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote"
_SECONDS_TO_START = 60
_SECONDS_TO_STOP = 3
# Code that sleeps uses no processor time. A busy machine is not expected to be this much slower.
_CLOCK = 30
_IDLE = 60
HUNG = "it did not finish"


class Lost(Exception):
    """The kernel has died, or has been ended since it would not stop. The text says which."""


@contextmanager
def started(given: dict[str, Path], home: str, options: list[str]) -> Iterator["Kernel"]:
    """Starts a kernel among copies of some files, in the folder called home."""
    for _ in range(3):  # another program may take a port between its choice and its use
        with processes.scratch(given) as scratch, processes.scratch({}) as logs:
            (work := scratch / home).mkdir(parents=True, exist_ok=True)
            command, settings = _confined(scratch, options)
            running = processes.of_jar(command, work, Path(os.devnull), logs / "log")
            with running as child, closing(Kernel(child, settings)) as kernel:
                if kernel.is_ready():
                    yield kernel
                    return
            why = java.reason((logs / "log").read_bytes()[-400:])
    raise Refusal(f"the Java kernel does not start: {why}")


def _confined(scratch: Path, options: list[str]) -> tuple[list[str], KernelConnectionInfo]:
    """The command of the kernel that the launcher has installed. It may read what that names."""
    try:
        installed = get_kernel_spec("java").argv[1:]
    except NoSuchKernel as e:
        raise Refusal("the Java kernel is not installed. Grade with ./blockfall.") from e
    key = secrets.token_hex(16).encode()
    file, settings = write_connection_file(str(scratch / "kernel.json"), ip="127.0.0.1", key=key)
    named = filter(os.path.isfile, os.pathsep.join(installed).split(os.pathsep))
    command = ["confine", f"--folder={scratch}", *options, *(f"--read={path}" for path in named)]
    command += [f"--port={port}" for name, port in settings.items() if name.endswith("_port")]
    installed = [file if word == "{connection_file}" else word for word in installed]
    return [*command, "--", *java.command(*_OPTIONS.split(), *installed)], settings


class Kernel:
    def __init__(self, child: Popen[bytes], settings: KernelConnectionInfo) -> None:
        self._child = child
        self._java: psutil.Process | None = None
        self._client = BlockingKernelClient()
        self._client.load_connection_info(settings)
        self._client.start_channels(hb=False, stdin=False)

    def close(self) -> None:
        self._client.stop_channels()

    def is_ready(self) -> bool:
        with suppress(Lost):
            for _ in self._until(_SECONDS_TO_START):  # until a message has come, others may be lost
                self._client.kernel_info()
                with suppress(queue.Empty):
                    self._client.get_iopub_msg(timeout=0.3)
                    _, error = self.run("Exercise.class", _SECONDS_TO_START)  # after the set-up
                    return not error
        return False

    def run(self, code: str, seconds: float, **metadata: Any) -> tuple[str, str]:
        """Returns the value of a cell, never what it prints, and its error. It may be interrupted."""
        self._client.session.metadata = metadata
        code = code.encode("utf-8", "replace").decode()
        request = self._client.execute(code, allow_stdin=False, stop_on_error=False)
        if reply := self._reply(request, seconds):
            return reply
        self._client.control_channel.send(self._client.session.msg("interrupt_request", {}))
        if self._reply(request, _SECONDS_TO_STOP) and self._rests():
            return "", f"{HUNG} in {seconds:g} s"
        raise Lost(HUNG)

    def _reply(self, request: str, seconds: float) -> tuple[str, str] | None:
        value = error = ""
        for _ in self._until(seconds):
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
                return value, error
        return None

    def _rests(self) -> bool:
        """A loop that outlives its interrupt would use up the time of every later cell."""
        before = self._used()
        time.sleep(2)
        return self._used() - before < 0.1

    def _until(self, seconds: float) -> Iterator[None]:
        """Goes on while the kernel lives, until it has worked so long, or has long done nothing."""
        start = mark = used = self._used()
        began = looked = marked = time.monotonic()
        while used - start < seconds and looked - marked < _IDLE:
            processes.pause(0)
            if self._child.poll() is not None:
                raise Lost("it ended the kernel")
            yield
            if time.monotonic() - looked > 0.5:
                looked, used = time.monotonic(), self._used()
                if used - mark > 0.01 * _IDLE:
                    mark, marked = used, looked
            if looked - began > _CLOCK * max(seconds, 20):
                raise Refusal("the computer is too busy, or the code mostly sleeps")

    def _used(self) -> float:
        """The kernel is the first thing that the confining process starts and keeps."""
        with suppress(psutil.Error, IndexError):
            self._java = self._java or psutil.Process(self._child.pid).children()[0]
            return float(sum(self._java.cpu_times()[:4]))
        self._java = None
        return 0


def _gist(traceback: list[str]) -> str:
    """The first lines that are neither a rule, nor quoted code, nor the stack."""
    lines = console.uncoloured("\n".join(traceback)).splitlines()
    said = [line.strip("- ") for line in lines if line.strip("- ") and line[0] not in "|\t"]
    return " ".join(" ".join(said[:2]).split())[:200]
