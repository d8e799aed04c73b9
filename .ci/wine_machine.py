"""A Korean Windows under Wine, with stand-ins for conda, Maven and JupyterLab."""

import contextlib
import json
import os
import re
import secrets
import shutil
import signal
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
KERNEL = "share/jupyter/kernels/java"

# The real ones do not start under Wine, or were not to be had. This conda moves in packages that
# were laid out beforehand. TRIAL_CONDA tells it to give up halfway, or to wait for a file.
CONDA = r"""
import os, pathlib, sys, time
tools, mode = pathlib.Path(__file__).parent, os.environ.get("TRIAL_CONDA")
prefix = pathlib.Path(sys.argv[sys.argv.index("--prefix") + 1])
recipe = pathlib.Path(sys.argv[sys.argv.index("--file") + 1]).read_text()
assert "channels:\n  - nodefaults\n  - conda-forge\ndependencies:\n  - ijava" in recipe, recipe
assert (prefix / "conda-meta/history").is_file()
with open(tools / "calls", "a") as calls:
    print("conda", file=calls)
print("conda is at work", flush=True)
while mode == "wait" and not (tools / "go").exists():
    time.sleep(0.1)
for entry in (tools / "staged").iterdir():
    if entry.name != "conda-meta":
        entry.rename(prefix / entry.name)
if mode != "give up":
    for entry in (tools / "staged/conda-meta").glob("*.json"):
        entry.rename(prefix / "conda-meta" / entry.name)
"""
START_KERNEL = """
import json, subprocess, sys
subprocess.run([*json.load(open(sys.argv[1]))["argv"][:-1], sys.argv[2]])
"""
STAND_INS = {
    "conda.bat": r'@C:\trials\tools\python\python.exe "%~dp0conda.py" %*',
    "mvn.cmd": r"""@echo off
echo mvn>>C:\trials\tools\calls
if not exist lib\target mkdir lib\target
copy /y C:\trials\tools\blockfall.jar lib\target\blockfall.jar >nul""",
    # In place of JupyterLab: the kernel, by the spec that the launcher has written.
    "jupyter.cmd": rf"""@echo off
cd notebooks
python C:\trials\tools\kernel.py "%~dp0..\{KERNEL}\kernel.json" "%TRIAL_CONNECTION%" """,
}


@dataclass
class Ended:
    code: int
    out: str
    err: str


def until(condition: Callable[[], object], seconds: float = 120) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True


def link_tree(source: Path, target: Path) -> None:
    shutil.copytree(source, target, copy_function=os.link, dirs_exist_ok=True)


def finish(process: subprocess.Popen[bytes]) -> Ended:
    """Reads the output as a console with code page 949 would."""
    streams = process.communicate(timeout=180)
    out, err = (data.decode("cp949", "replace").replace("\r\n", "\n") for data in streams)
    return Ended(process.returncode, out, re.sub("Picked up JAVA_TOOL_OPTIONS.*\n", "", err))


class Machine:
    def __init__(self, cache: Path) -> None:
        self.cache = cache
        self.drive = cache / "prefix/drive_c"
        self.tools = self.drive / "trials/tools"
        self.home = self.drive / "trials/홍 길동"
        self.mark = secrets.token_hex()
        self.variables = {
            "HOME": str(cache),
            "PATH": os.environ["PATH"],
            "WINEPREFIX": str(cache / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "winedbg.exe,winemenubuilder.exe,mscoree,mshtml=",
            "LOCPATH": str(cache / "locales"),
            "LC_ALL": "ko_KR.UTF-8",
        }
        self.install_tools()
        self.boot()
        self.variables |= {
            "TRIAL_MARK": self.mark,
            "WINEPATH": r"C:\trials\tools",
            # Wine 8 crashes the JVM in NetworkInterface, which SecureRandom and IPv6 reach.
            "JAVA_TOOL_OPTIONS": "-XX:ActiveProcessorCount=2 -XX:-PrintWarnings"
            r" -Djava.net.preferIPv4Stack=true -Djava.security.properties=C:\trials\tools\security",
        }

    def boot(self) -> None:
        """Starts Wine's own services apart, so that they hold no trial's pipes open."""
        lines = ["wineserver -p30", "wine wineboot", "wine winecfg -v win10"]
        commands = [line.split() for line in lines]
        for name in ["TEMP", "TMP"]:  # on Windows, these hold the user's name too
            value = ["/v", name, "/d", self.path(self.home / "임시")]
            commands.append(["wine", "reg", "add", r"HKCU\Environment", "/f", *value])
        with (self.cache / "wine.log").open("w") as log:
            for command in commands:
                must_work = command[0] == "wine"  # the last run's server may still be there
                subprocess.run(command, env=self.variables, stdout=log, stderr=log, check=must_work)

    def install_tools(self) -> None:
        if self.tools.parent.exists():
            shutil.rmtree(self.tools.parent)
        link_tree(self.cache / "windows", self.tools / "python")
        (self.home / "임시").mkdir(parents=True)
        shutil.copy(ROOT / "lib/target/blockfall.jar", self.tools)
        (self.tools / "conda.py").write_text(CONDA)
        (self.tools / "kernel.py").write_text(START_KERNEL)
        providers = "security.provider.1=SunMSCAPI\nsecurity.provider.12=SUN\n"
        (self.tools / "security").write_text(providers)
        (self.tools / "conda.bat").write_text(STAND_INS["conda.bat"] + "\n", newline="\r\n")

    def stage(self) -> None:
        """Lays out what the next conda installs."""
        staged = self.tools / "staged"
        shutil.rmtree(staged, ignore_errors=True)
        link_tree(self.cache / "windows", staged)
        (staged / KERNEL).mkdir(parents=True)
        os.link(next((self.cache / "ijava" / KERNEL).glob("*.jar")), staged / KERNEL / "ijava.jar")
        for name, folder in [("mvn.cmd", "Library/bin"), ("jupyter.cmd", "Scripts")]:
            (staged / folder / name).write_text(STAND_INS[name] + "\n", newline="\r\n")
        for name in re.findall(r"- ([\w-]+)=", (ROOT / "environment.yml").read_text()):
            (staged / f"conda-meta/{name}-0-0.json").write_text(json.dumps({"name": name}))

    def calls(self) -> list[str]:
        """The stand-ins that were called since the last look."""
        file = self.tools / "calls"
        calls = file.read_text().split() if file.exists() else []
        file.unlink(missing_ok=True)
        return calls

    def copy(self, name: str, *, bundle: bool = True) -> Path:
        """A new copy of Blockfall, with packages ready for its first start."""
        folder = self.home / name
        for part in ["lib/launcher", "notebooks"]:
            shutil.copytree(ROOT / part, folder / part)
        (folder / "lib/target").mkdir()
        own = ["lib/target/blockfall.jar"] if bundle else ["pom.xml", "lib/pom.xml"]
        for part in ["blockfall", "blockfall.cmd", "environment.yml", *own]:
            shutil.copy(ROOT / part, folder / part)
        self.stage()
        self.calls()
        return folder

    def path(self, path: Path) -> str:
        return "C:\\" + str(path.relative_to(self.drive)).replace("/", "\\")

    def launcher(self, folder: Path) -> list[str]:
        return ["cmd", "/d", "/c", "@", self.path(folder / "blockfall.cmd")]

    def start(self, *command: str, **variables: str) -> subprocess.Popen[bytes]:
        """Every stream is a pipe, or Python may stop with WinError 6."""
        return subprocess.Popen(
            ["wine", *command],
            cwd=self.home,
            env={**self.variables, **variables},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )

    def run(self, folder: Path, *arguments: str, **variables: str) -> Ended:
        return finish(self.start(*self.launcher(folder), *arguments, **variables))

    def processes(self) -> dict[int, str]:
        """The live programs that this run has started, known by a variable that they inherit."""
        found = {}
        for entry in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                if self.mark.encode() in (entry / "environ").read_bytes():
                    line = (entry / "cmdline").read_text(errors="replace").replace("\0", " ")
                    if re.search(r"(java|python|cmd)(\.exe)? ", line):
                        found[int(entry.name)] = line.strip()
        return found

    def signal(self, number: signal.Signals, holding: str = "") -> None:
        for process, line in self.processes().items():
            if holding in line:
                with contextlib.suppress(ProcessLookupError):
                    os.kill(process, number)
