"""The Python end of a Server: runs a script afresh for each line of its input. See Server.java."""

import _thread
import builtins
import functools
import os
import sys
import threading
import time
import types

FLAGS = getattr(os, "O_BINARY", 0)


class Watchdog(threading.Thread):
    """Interrupts the main thread for as long as it is past its deadline."""

    deadline = float("inf")
    late = False

    def run(self) -> None:
        while True:
            time.sleep(0.004)
            if time.process_time() > self.deadline:
                self.late = True
                _thread.interrupt_main()


@functools.lru_cache(maxsize=4)
def compiled(path: str) -> types.CodeType:
    with open(path, encoding="utf-8") as source:
        return compile(source.read(), path, "exec")


def connect() -> None:
    """Gives a script new streams, whatever the one before it did to its own."""
    writing = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
    for number, name in enumerate(("in", "out", "err")):
        file = os.open(f"../.{name}", FLAGS | (writing if number else os.O_RDONLY))
        if file != number:
            os.dup2(file, number)
            os.close(file)
        stream = open(number, "w" if number else "r", encoding="utf-8", closefd=False)  # noqa: SIM115
        setattr(sys, f"std{name}", stream)
        setattr(sys, f"__std{name}__", stream)


def execute(words: list[str], watchdog: Watchdog, seconds: float) -> int:
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(module).update(__file__=words[0], __builtins__=dict(vars(builtins)))
    sys.argv = words
    sys.path[0] = os.path.dirname(words[0])
    sys.setrecursionlimit(1000)
    try:
        code = compiled(words[0])
        watchdog.deadline = time.process_time() + seconds
        exec(code, vars(module))  # noqa: S102 - that is the job
        for thread in set(threading.enumerate()) - {watchdog, threading.main_thread()}:
            thread.join()
    except SystemExit as stop:
        return 1 if stop.code else 0
    except BaseException:  # noqa: BLE001 - a new process will tell the details
        return 1
    finally:
        watchdog.deadline = float("inf")
        for stream in (sys.stdout, sys.stderr):
            if not stream.closed:
                stream.flush()
        vars(module).clear()  # which closes the files that it left open
    return 0


def serve() -> None:
    jobs = open(os.dup(0), encoding="utf-8")  # noqa: SIM115
    answers = open(os.dup(1), "w", encoding="utf-8")  # noqa: SIM115
    watchdog = Watchdog(daemon=True)
    watchdog.start()
    for job in jobs:
        limit, _, *words = job.rstrip("\n").split("\t")
        watchdog.late = False
        connect()
        code = execute(words, watchdog, int(limit) / 1000)
        if threading.active_count() > 2:
            os._exit(1)
        for name, module in list(sys.modules.items()):  # the program's other files
            if is_beside(module, words[0]):
                del sys.modules[name]
        print("exit", "late" if watchdog.late else code, file=answers, flush=True)


def is_beside(module: object, script: str) -> bool:
    return str(getattr(module, "__file__", "")).startswith(os.path.dirname(script) + os.sep)


serve()
