"""Starts the jar, whose commands do whatever needs Java."""

import shutil
from pathlib import Path
from subprocess import run

from common.console import Refusal

JAR = Path(__file__).resolve().parents[2] / "target/blockfall.jar"
# These programs live for seconds, and would spend most of them in the optimizing compiler.
_BRIEF = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmn32m", "-XX:-UsePerfData"]
_COMPLAINTS_APART = ["-Xlog:disable", "-XX:+DisplayVMOutputToStderr"]


def command(*arguments: str | Path) -> list[str]:
    java = shutil.which("java")
    if not java or not JAR.is_file():
        raise Refusal(f"this needs Java and {JAR}. Run it with ./blockfall, which has both.")
    utf8 = ["-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"]
    return [java, *_BRIEF, *_COMPLAINTS_APART, *utf8, *map(str, arguments)]


def failure(*arguments: str | Path) -> str:
    """Runs a command of the jar. Returns why it failed, or nothing."""
    done = run(command("-jar", JAR, *arguments), input=b"", capture_output=True, check=False)
    said = reason(done.stderr + done.stdout) or f"Java ended with code {done.returncode}"
    return said if done.returncode else ""


def reason(output: bytes) -> str:
    said = output.decode("utf-8", "replace")
    return " ".join((said.partition("blockfall: ")[2] or said).split())[:400]
