"""The trials that .ci/wine runs. Each prints one line, and a failure adds what was seen."""

import json
import os
import shutil
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from wine_machine import ROOT, Ended, Machine, finish, until

TRIALS: list[Callable[[Machine], None]] = []
SOLVE = ["solve", "17679"]
BOARD = "AA\nAA\n"
PYTHON = (ROOT / "lib/notebook/src/test/resources/solutions/friends.py").read_text(encoding="utf-8")
JAVA = """
class Solution {
  public int solution(int m, int n, String[] board) {
    char[][] tiles = new char[m][];
    for (int r = 0; r < m; r++) tiles[r] = board[r].toCharArray();
    for (int total = 0; ; ) {
      boolean[][] gone = new boolean[m][n];
      for (int r = 1; r < m; r++)
        for (int c = 1; c < n; c++) {
          char t = tiles[r][c];
          if (t != 0 && t == tiles[r - 1][c] && t == tiles[r][c - 1] && t == tiles[r - 1][c - 1])
            gone[r][c] = gone[r - 1][c] = gone[r][c - 1] = gone[r - 1][c - 1] = true;
        }
      int before = total;
      for (int c = 0; c < n; c++) {
        int to = m - 1;
        for (int r = m - 1; r >= 0; r--)
          if (gone[r][c]) total++;
          else tiles[to--][c] = tiles[r][c];
        while (to >= 0) tiles[to--][c] = 0;
      }
      if (total == before) return total;
    }
  }
}
"""
MAIN = "public class Main { public static void main(String[] a) throws Exception { %s } }"
# It never ends, and its child has a child that it does not wait for.
ENDLESS = """
import subprocess, sys, time
if len(sys.argv) < 3:
    subprocess.Popen([sys.executable, __file__, *sys.argv[1:], "descendant"])
if len(sys.argv) != 2:
    time.sleep(600)
"""


def trial(function: Callable[[Machine], None]) -> Callable[[Machine], None]:
    TRIALS.append(function)
    return function


def expect(ended: Ended, code: int, *words: str) -> None:
    assert ended.code == code and all(word in ended.out + ended.err for word in words), (
        f"wanted exit code {code} and {list(words)}, got {ended.code}:\n{ended.out}{ended.err}"
    )


def solves(machine: Machine, folder: Path, calls: list[str]) -> None:
    # cmd opens the input, because Wine's Java cannot read a Linux pipe.
    ended = machine.run(folder, *SOLVE, "<", "판.txt")
    assert (ended.code, ended.out, called := machine.calls()) == (0, "4\n", calls), (ended, called)


@cache
def course(machine: Machine) -> Path:
    """A bundle that has been started once, for the trials that are not about starting."""
    folder = machine.copy("우리 반 수업")
    solves(machine, folder, ["conda"])
    return folder


def check(machine: Machine, name: str, source: str) -> Ended:
    (machine.home / name).write_text(source, encoding="utf-8")
    options = ["--cases", "5", "--time-limit", "60"]  # Wine is slow to start a program
    return machine.run(course(machine), "check", "17679", name, *options)


def nothing_is_left(machine: Machine) -> None:
    assert until(lambda: not machine.processes(), 15), [*machine.processes().values()]


@trial
def launcher_in_a_checkout(machine: Machine) -> None:
    folder = machine.copy("내 저장소 (1)", bundle=False)
    expect(machine.run(folder), 0, "  lab [", "  export DIR", "  bench [")
    expect(machine.run(folder, "slove"), 2, "there is no command")
    solves(machine, folder, ["conda", "mvn"])
    solves(machine, folder, [])
    (folder / "lib/pom.xml").write_text("changed")
    solves(machine, folder, ["mvn"])
    machine.stage()
    solves(machine, folder.rename(folder.with_name("옮긴 폴더")), ["conda"])


@trial
def launcher_in_a_bundle(machine: Machine) -> None:
    expect(machine.run(course(machine), "export", "pages"), 2, "this is a bundle")
    expect(machine.run(course(machine), "simulate", "17679", "--games=9", "--seed=1"), 0, "9 games")


@trial
def launcher_keeps_a_users_own_env(machine: Machine) -> None:
    folder = machine.copy("내 설정")
    env = folder / ".env"
    for own in [env, env / "notes.txt", env / "conda-meta/history"]:
        own.parent.mkdir(parents=True, exist_ok=True)
        own.write_text("mine")
        before = sorted(env.rglob("*"))
        expect(machine.run(folder, *SOLVE), 2, "is in the way", machine.path(env))
        assert (own.read_text(), sorted(env.rglob("*")), machine.calls()) == ("mine", before, [])
        own.unlink()
    shutil.rmtree(env)
    (folder / "other").mkdir()
    (folder / "other/blockfall.made").touch()
    env.symlink_to("other")
    expect(machine.run(folder, *SOLVE), 2, "is in the way")
    assert env.is_symlink() and os.listdir(env) == ["blockfall.made"]


@trial
def launcher_without_conda(machine: Machine) -> None:
    expect(machine.run(machine.copy("콘다 없음"), *SOLVE, WINEPATH=""), 2, "Install Miniforge")


@trial
def launcher_after_an_interrupted_creation(machine: Machine) -> None:
    folder = machine.copy("끊긴 설치")
    killed = machine.start(*machine.launcher(folder), *SOLVE, TRIAL_CONDA="wait")
    assert until(machine.calls), "conda was not called"
    machine.signal(signal.SIGKILL)
    finish(killed)
    expect(machine.run(folder, *SOLVE, TRIAL_CONDA="give up"), 2, "could not create")
    assert machine.calls() == ["conda"] and not (folder / ".env/blockfall.stamp").exists()
    machine.stage()
    solves(machine, folder, ["conda"])


@trial
def launcher_makes_a_second_start_wait(machine: Machine) -> None:
    folder = machine.copy("두 번", bundle=False)
    first = machine.start(*machine.launcher(folder), *SOLVE, "판.txt", TRIAL_CONDA="wait")
    assert until(machine.calls), "conda was not called"
    second = machine.start(*machine.launcher(folder), *SOLVE, "판.txt")
    assert second.stderr
    said = second.stderr.readline()
    (machine.tools / "go").touch()
    ends = [finish(second), finish(first)]
    assert b"waiting for another start" in said, said
    assert [(end.code, end.out) for end in ends] == [(0, "4\n")] * 2, ends
    assert machine.calls() == ["mvn"]


@trial
def solve_reads_a_korean_file_name(machine: Machine) -> None:
    (machine.home / "입력 (1) & 2.txt").write_text(BOARD)
    expect(machine.run(course(machine), *SOLVE, "입력 (1) & 2.txt"), 0, "4\n")


@trial
def solve_names_a_missing_korean_file(machine: Machine) -> None:
    expect(machine.run(course(machine), *SOLVE, "없는 파일.txt"), 2, "없는 파일.txt")


@trial
def java_right_solution(machine: Machine) -> None:
    expect(check(machine, "맞는 풀이.java", JAVA), 0)


@trial
def java_korean_output(machine: Machine) -> None:
    expect(check(machine, "출력.java", MAIN % 'System.out.println("안녕하세요");'), 1, "안녕하세요")


@trial
def java_korean_exception(machine: Machine) -> None:
    source = MAIN % 'throw new IllegalStateException("잘못된 " + "칸");'
    expect(check(machine, "예외.java", source), 1, "IllegalStateException: 잘못된 칸")


@trial
def python_right_solution(machine: Machine) -> None:
    expect(check(machine, "맞는 풀이.py", PYTHON), 0)


@trial
def python_korean_output(machine: Machine) -> None:
    expect(check(machine, "출력.py", 'input()\nprint("안녕하세요")'), 1, "안녕하세요")


@trial
def python_korean_exception(machine: Machine) -> None:
    source = 'input()\nraise ValueError("잘못된 " + "칸")'
    expect(check(machine, "예외.py", source), 1, "ValueError: 잘못된 칸")


@trial
def crash_code_gets_a_hint(machine: Machine) -> None:
    source = MAIN % "Runtime.getRuntime().halt(0xC0000005);"  # an access violation
    expect(check(machine, "충돌.java", source), 1, "off the board")


def endless_check(machine: Machine, seconds: int, *, launcher: bool) -> subprocess.Popen[bytes]:
    """Starts checking a solution that never ends, and waits until it has its descendants."""
    folder = course(machine)
    (machine.home / "endless.py").write_text(ENDLESS)
    java = machine.path(folder / ".env/Library/lib/jvm/bin/java.exe")
    plain = [java, "-jar", machine.path(folder / "lib/target/blockfall.jar")]
    command = [*(machine.launcher(folder) if launcher else plain), "check", "17679"]
    solution = [machine.path(folder / ".env/python.exe"), "endless.py"]
    process = machine.start(*command, "--time-limit", str(seconds), "--", *solution)
    assert until(lambda: "descendant descendant" in str(machine.processes())), "it did not start"
    return process


@trial
def time_out_leaves_no_process(machine: Machine) -> None:
    process = endless_check(machine, 10, launcher=True)
    assert process.wait(300) == 1, finish(process)
    nothing_is_left(machine)


@trial
def time_out_without_the_launcher_leaves_no_process(machine: Machine) -> None:
    """As in a notebook, where only the checker can clean up."""
    process = endless_check(machine, 10, launcher=False)
    assert process.wait(300) == 1, finish(process)
    nothing_is_left(machine)


@trial
def killing_the_checker_leaves_no_process(machine: Machine) -> None:
    """As when a notebook's kernel is restarted during a check."""
    endless_check(machine, 300, launcher=False)
    machine.signal(signal.SIGKILL, holding="blockfall.jar")
    nothing_is_left(machine)


@trial
def ctrl_c_leaves_no_process(machine: Machine) -> None:
    """Wine turns SIGINT into Ctrl-C. The solution does not get it, like one that ignores it."""
    process = endless_check(machine, 300, launcher=True)
    machine.signal(signal.SIGINT, holding="--time-limit")
    nothing_is_left(machine)
    assert process.wait(60) != 1, "Ctrl-C was reported as a wrong solution"


@trial
def killing_the_launcher_leaves_no_process(machine: Machine) -> None:
    endless_check(machine, 300, launcher=True)
    machine.signal(signal.SIGKILL, holding="main.py")
    nothing_is_left(machine)


@trial
def lesson_on_the_kernel(machine: Machine) -> None:
    """Linux's nbclient drives the kernel that "blockfall.cmd lab" starts."""
    spec = machine.tools / "jupyter/kernels/wine/kernel.json"
    spec.parent.mkdir(parents=True)
    script = 'TRIAL_CONNECTION="Z:$0" wine "$@" < <(:) 2>&1 | cat >/dev/null'
    argv = ["bash", "-c", script, "{connection_file}", *machine.launcher(course(machine)), "lab"]
    argv = ["env", "-i", *(f"{name}={value}" for name, value in machine.variables.items()), *argv]
    spec.write_text(json.dumps({"argv": argv, "display_name": "Wine", "language": "java"}))
    os.environ["JUPYTER_PATH"] = str(machine.tools / "jupyter")

    lesson = nbformat.read(next((ROOT / "notebooks").glob("02-*.ipynb")), as_version=4)
    cells = [cell for cell in lesson.cells if cell.cell_type == "code"]
    pictures = [str(cell.outputs).count("<img") for cell in cells]
    facts = '"한글 " + System.getProperty("native.encoding")'
    lesson.cells.append(nbformat.v4.new_code_cell(facts))
    NotebookClient(lesson, kernel_name="wine", timeout=300, startup_timeout=300).execute()
    assert sum(pictures) and [str(cell.outputs).count("<img") for cell in cells] == pictures
    assert "한글 MS949" in str(lesson.cells[-1].outputs), lesson.cells[-1].outputs
    nothing_is_left(machine)


def main(folder: str, *words: str) -> int:
    chosen = [t for t in TRIALS if not words or any(word in t.__name__ for word in words)]
    if not chosen:
        print(f"wine: no trial's name holds any of {list(words)}.", file=sys.stderr)
        return 2
    try:
        machine = Machine(Path(folder))
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"wine: cannot set up Wine: {error} See {folder}/wine.log.", file=sys.stderr)
        return 2
    (machine.home / "판.txt").write_text(BOARD)
    failed = 0
    for function in chosen:
        name = function.__name__.replace("_", " ")
        try:
            function(machine)
            print(f"pass  {name}", flush=True)
        except Exception as error:  # noqa: BLE001 - one trial must not stop the others
            failed += 1
            seen = str(error)[:2000] or traceback.format_exc()
            print(f"FAIL  {name}", *seen.splitlines(), sep="\n        ", flush=True)
        finally:
            machine.signal(signal.SIGKILL)
    print(f"{len(chosen) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
