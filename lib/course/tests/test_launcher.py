"""The launcher, with stand-ins for conda, Maven and Java. .ci/wine tries it on Windows."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
import zipfile

import psutil
import pytest

from common import notebooks

# A stand-in obeys FAULT, which names it and what goes wrong.
PRELUDE = """#!/bin/bash
name=${0##*/}
fault() { [[ $FAULT == "$name $1" ]]; }
called() {
  echo "$name" >> "$TOOLS/calls"
  if fault hangs; then
    echo $$ > "$TOOLS/hanging"
    until [[ -e $TOOLS/go ]]; do sleep 0.05; done
  fi
  fault fails && exit 1
  fault gives-up && exit 0 # as micromamba does after Ctrl-C
}
"""
CONDA = """
echo "$*" > "$TOOLS/arguments"
while [[ $1 != --prefix ]]; do shift; done
mkdir -p "$2"/{conda-meta,share/jupyter/kernels/java} && cp -RP "$TOOLS/bin" "$2"
touch "$2/share/jupyter/kernels/java/ijava.jar"
trap 'exit 0' INT
called
cp "$TOOLS"/records/* "$2/conda-meta"
echo finished > "$2/conda-meta/history"
echo "conda's chatter"
"""
MAVEN = """
mkdir -p lib/target && echo half > lib/target/blockfall.jar
called
cat "$TOOLS/jar" > lib/target/blockfall.jar
echo "Maven's chatter: $*"
"""
JAVA = """
[[ $1 == -version ]] && { ! fault is-broken; exit; }
fault hangs && called
[[ $SHOW ]] && eval "$SHOW" || { until [[ $1 == -jar ]]; do shift; done; printf '%s|' "${@:3}"; }
exit "${CODE:-0}"
"""
OTHER = 'called; echo "$name in $PWD: $*"'
SYSTEM = "bash cat cp dirname env flock head locale mkdir mv readlink rm rmdir sleep touch"
STARTS = ["conda", "mvn"]
USAGE = (notebooks.ROOT / "lib/launcher/usage.txt").read_text()
TRUST = "javax.net.ssl.trustStore"


def script(path, text):
    path.write_text(PRELUDE + text)
    path.chmod(0o755)


def hear_signals():
    for number in [signal.SIGINT, signal.SIGHUP]:
        signal.signal(number, signal.SIG_DFL)


def snapshot(folder):
    paths = [path for name in (".env", "elsewhere") for path in folder.glob(f"{name}/**/*")]
    stats = {path: path.lstat() for path in [folder / ".env", *paths]}
    return {path: (stat.st_ino, stat.st_mtime_ns) for path, stat in stats.items()}


class Copy:
    """A checkout, and a PATH that holds only what the launcher may need."""

    def __init__(self, folder):
        self.root, self.tools = folder / "우리 반 (1)", folder / "tools"
        self.started = []
        for name in ["path", "bin", "records"]:
            (self.tools / name).mkdir(parents=True)
        shutil.copytree(notebooks.ROOT / "lib/launcher", self.root / "lib/launcher")
        for name in ["lib/simulators/src/main", "lib/course", "lib/js"]:
            (self.root / name).mkdir(parents=True)
        for name in ["blockfall", "environment.yml", "pom.xml", "lib/pom.xml"]:
            shutil.copy(notebooks.ROOT / name, self.root / name)
        for name in filter(shutil.which, [*SYSTEM.split(), "perl"]):
            (self.tools / "path" / name).symlink_to(shutil.which(name))
        script(self.tools / "path/conda", CONDA)
        script(self.tools / "bin/mvn", MAVEN)
        script(self.tools / "bin/java", JAVA)
        for name in ["jupyter", "pytest"]:
            script(self.tools / "bin" / name, OTHER)
        (self.tools / "bin/python").symlink_to(sys.executable)
        for name in re.findall(r"- ([\w-]+)=", (self.root / "environment.yml").read_text()):
            (self.tools / f"records/{name}-1.0-h0_0.json").touch()
        with zipfile.ZipFile(self.tools / "jar", "w") as jar:
            jar.writestr("Main.class", "")

    env = property(lambda self: self.root / ".env")
    jar = property(lambda self: self.root / "lib/target/blockfall.jar")

    def start(self, *arguments, program=None, **variables):
        process = subprocess.Popen(
            [program or self.root / "blockfall", *arguments],
            env={"PATH": str(self.tools / "path"), "TOOLS": str(self.tools)} | variables,
            cwd=self.tools,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            preexec_fn=hear_signals,  # noqa: PLW1509
        )
        self.started.append(process)
        return process

    def run(self, *arguments, text="", **options):
        process = self.start(*arguments, **options)
        streams = process.communicate(text, timeout=60)
        return subprocess.CompletedProcess(arguments, process.returncode, *streams)

    def calls(self):
        """The stand-ins that were called since the last look."""
        file = self.tools / "calls"
        calls = file.read_text().split() if file.exists() else []
        file.unlink(missing_ok=True)
        return calls

    def solve(self, **options):
        """Expects success, and returns what it took."""
        self.calls()
        result = self.run("solve", "a b", "", **options)
        assert (result.returncode, result.stdout) == (0, "solve|a b||"), result.stderr
        return self.calls()

    def refuses(self, words, *arguments, **options):
        """Returns what it took."""
        result = self.run(*arguments, **options)
        assert (result.returncode, result.stdout) == (2, "") and str(words) in result.stderr
        assert "Traceback" not in result.stderr
        return self.calls()

    def hang(self, step):
        """Starts the launcher, and returns it with the id of the step in which it hangs."""
        process, file = self.start("solve", FAULT=f"{step} hangs"), self.tools / "hanging"
        while not (file.exists() and file.read_text()):
            assert process.poll() is None
            time.sleep(0.02)
        return process, int(file.read_text())

    def shell(self, command):
        subprocess.run(["bash", "-ec", command], cwd=self.root, check=True)


@pytest.fixture
def copy(tmp_path):
    copy = Copy(tmp_path)
    yield copy
    for process in copy.started:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
    (copy.tools / "go").touch()


CHANGES = {
    "true": [],
    "touch lib/simulators/src/main/New.java": ["mvn"],
    "mv lib/simulators/src/main/{New,Renamed}.java": ["mvn"],
    "rm lib/target/blockfall.jar": ["mvn"],
    "echo half > lib/target/blockfall.jar": ["mvn"],
    "echo '# changed' >> environment.yml": ["conda"],
    "rm .env/bin/python": ["conda"],
    "rm .env/bin/java": ["conda"],
    "rm .env/conda-meta/ijava-*": ["conda"],
    "rm .env/blockfall.stamp": ["conda"],
}


def test_redoes_only_what_has_changed_or_is_lost(copy):
    assert copy.solve() == STARTS
    for change, again in CHANGES.items():
        copy.shell(change)
        assert copy.solve() == again, change
    copy.root = copy.root.rename(copy.root.with_name("moved"))
    assert copy.solve() == ["conda"]
    copy.root = shutil.copytree(copy.root, copy.root.with_name("copied"), symlinks=True)
    assert copy.solve() == ["conda"]
    recipe = (copy.root / ".blockfall/environment.yml").read_text()
    assert "channels:\n  - nodefaults\n  - conda-forge\n" in recipe and "# changed" in recipe


OWN = {
    "file": "echo KEY=1 > .env",
    "empty file": "touch .env",
    "folder": "mkdir .env; touch .env/notes",
    "hidden file": "mkdir .env; touch .env/.secret",
    "venv": "mkdir -p .env/bin .env/lib; touch .env/pyvenv.cfg",
    "folders with conda's names": "mkdir -p .env/bin .env/lib",
    "conda": "mkdir -p .env/bin .env/conda-meta; echo '# cmd: create' > .env/conda-meta/history",
    "empty conda with notes": "mkdir -p .env/conda-meta; touch .env/conda-meta/history .env/notes",
    "link": "mkdir elsewhere; touch elsewhere/blockfall.{made,stamp}; ln -s elsewhere .env",
    "link to nothing": "ln -s elsewhere .env",
}


@pytest.mark.parametrize("kind", OWN)
def test_a_users_own_env_is_left_alone(copy, kind):
    copy.shell(OWN[kind])
    before = snapshot(copy.root)
    assert copy.refuses(f"{copy.env} is in the way", "check") == []
    assert before and snapshot(copy.root) == before


def test_an_env_made_by_hand_after_a_failure_is_left_alone(copy):
    assert copy.run("solve", FAULT="conda fails").returncode == 2
    copy.shell(f"rm -r .env; {OWN['conda']}")
    assert "is in the way" in copy.run("solve").stderr


def test_works_through_links(copy, tmp_path):
    copy.shell('mkdir -p ../bin/.env; touch ../bin/.env/mine; ln -s "$PWD" ../folder')
    copy.shell("cd ..; ln -s $PWD/folder/blockfall second; ln -s ../second bin/first")
    assert copy.solve(program="../bin/first", CDPATH=str(tmp_path)) == STARTS
    assert copy.solve() == copy.solve(program=tmp_path / "folder/blockfall") == []
    assert os.listdir(tmp_path / "bin/.env") == ["mine"]


@pytest.mark.parametrize(
    "left",
    [
        "mkdir .env",
        "mkdir -p .env/lib; touch .env/blockfall.stamp",  # by an earlier release
        "mkdir -p .env .blockfall/old/lib; touch .env/blockfall.made LOCKS",
    ],
)
def test_what_an_earlier_or_a_killed_start_left_is_replaced(copy, left):
    copy.shell(left.replace("LOCKS", ".blockfall/{environment,build}.lock"))
    assert copy.solve() == STARTS
    assert not (copy.env / "lib").exists() and not (copy.root / ".blockfall/old").exists()


def test_a_path_on_which_condas_python_cannot_run_is_refused_before_the_download(copy):
    copy.root = copy.root.rename(copy.root.with_name("Kim's class"))
    assert copy.refuses("apostrophe", "lab") == []


FAULTS = {"conda fails": "could not create", "conda gives-up": "lacks ijava, openjdk"}
FAULTS |= {"java is-broken": "java does not", "mvn fails": "failed", "mvn gives-up": "no whole"}


@pytest.mark.parametrize(("fault", "words"), FAULTS.items())
def test_a_step_that_broke_off_exits_2_and_is_done_again(copy, fault, words):
    copy.refuses(words, "check", FAULT=fault)
    assert copy.solve() == (["mvn"] if "mvn" in fault else STARTS)


@pytest.mark.parametrize(("step", "again"), [("conda", STARTS), ("mvn", ["mvn"]), ("java", [])])
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_signal_ends_the_step_and_the_next_start_recovers(copy, step, again, name):
    process, child = copy.hang(step)
    number = getattr(signal, name)
    (os.kill if name in ("SIGTERM", "SIGHUP") else os.killpg)(process.pid, number)
    assert process.wait(30) == -number
    assert name == "SIGKILL" or not psutil.pid_exists(child)
    assert copy.solve() == again


@pytest.mark.parametrize("case", ["conda", "mvn", "conda killed", "mvn killed", "conda on macOS"])
def test_a_second_start_waits_even_for_a_step_that_outlived_its_launcher(copy, case):
    if "macOS" in case:
        (copy.tools / "path/flock").unlink(missing_ok=True)
    first, _ = copy.hang(step := case.split()[0])
    if "killed" in case:
        first.kill()
    second = copy.start("solve")
    assert "waiting for another start" in second.stderr.readline()
    with pytest.raises(subprocess.TimeoutExpired):
        second.wait(0.3)
    (copy.tools / "go").touch()
    assert (second.communicate(timeout=30)[0], second.returncode) == ("solve|", 0)
    outcome = first.wait(30), copy.calls().count(step)
    assert outcome == ((-signal.SIGKILL, 2) if "killed" in case else (0, 1))


@pytest.mark.parametrize("command", ["solve", "test"])
def test_a_build_spares_the_jar_that_a_running_java_has_open(copy, command):
    copy.solve()
    with copy.jar.open("rb") as running:
        if command == "solve":
            (copy.root / "lib/simulators/src/main/New.java").touch()
        copy.run(command, FAULT="mvn fails")
        assert copy.jar.read_text() == "half\n"
        assert running.read() == (copy.tools / "jar").read_bytes()


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        ("rm ../tools/path/conda; rm -r .env", "Install Miniforge"),
        ("rm -r .env .blockfall; touch .blockfall", "cannot write in"),
        ("rm -r lib/target; touch lib/target", "lib/target"),
        ("rm environment.yml", "lacks lib/launcher or environment.yml"),
        ("rm -r lib/launcher", "lacks lib/launcher or environment.yml"),
        ("rm lib/launcher/places.py", "places"),
        ("sed -i '1a exit 1' .env/bin/java", "java does not start"),
        ("rm .env/bin/mvn lib/target/*", "found no program 'mvn'"),
    ],
)
def test_its_own_failures_exit_2(copy, damage, words):
    copy.solve()
    copy.shell(damage)
    assert copy.refuses(words, "check") == []


def test_micromamba_is_found_by_its_variable_and_given_its_own_command(copy):
    micromamba = (copy.tools / "path/conda").rename(copy.tools / "micromamba")
    assert copy.solve(MAMBA_EXE=str(micromamba)) == ["micromamba", "mvn"]
    assert (copy.tools / "arguments").read_text().startswith(f"install --prefix {copy.env} ")


def test_input_folder_and_exit_code_pass_through_a_first_start(copy):
    result = copy.run("check", text="AA\n", SHOW="cat; pwd", CODE="1")
    assert (result.returncode, result.stdout) == (1, f"AA\n{copy.tools}\n")


@pytest.mark.parametrize(
    ("variables", "show", "shown"),
    [
        ({"JUPYTER_PATH": "/mine"}, "echo ${JUPYTER_PATH#*/.env/}", "share/jupyter:/mine"),
        ({"JAVA_HOME": "/mine"}, "echo ${JAVA_HOME#*/.env/}", "lib/jvm"),
        ({"MAVEN_OPTS": TRUST}, "echo $MAVEN_OPTS", TRUST),
        ({"PYTHONHOME": "/nowhere"}, "echo $PYTHONHOME", "/nowhere"),
        ({"LC_ALL": "C"}, "locale charmap", "UTF-8"),
        ({"LANG": "xx_XX.UTF-8"}, "echo $LC_ALL", "C.UTF-8"),
        ({}, "trap -p PIPE XFSZ INT; echo none ignored", "none ignored"),
    ],
)
def test_the_entered_environment(copy, variables, show, shown):
    assert copy.run("solve", SHOW=show, **variables).stdout == f"{shown}\n"


def test_help_and_a_wrong_command_need_no_environment(copy):
    for arguments in [[], ["help"], ["-h"], ["--help"]]:
        result = copy.run(*arguments)
        assert (result.returncode, result.stdout) == (0, USAGE)
    for wrong in ["slove", "--record", "*"]:
        result = copy.run(wrong)
        assert result.returncode == 2 and f"'{wrong}'" in result.stderr
    assert not copy.env.exists()


def test_every_listed_command_runs(copy):
    for name in ["export", "bundle", "grade", "refresh"]:
        (copy.root / f"lib/course/{name}.py").write_text("import sys; print(sys.argv)")
    for name in re.findall(r"(?m)^  (\w+)", USAGE):
        result = copy.run(name, "한 word")
        assert result.returncode == 0 and (name == "setup" or "한 word" in result.stdout), name
    assert f"jupyter in {copy.root}: lab " in copy.run("lab").stdout


def test_test_stops_at_the_first_failing_step(copy):
    copy.solve()
    result = copy.run("test", "-k", "one")
    assert re.search("pytest in .*/lib/course: -n .* -k one\n$", result.stdout)
    assert copy.calls() == ["mvn", "pytest"]
    assert copy.run("test", FAULT="mvn fails").returncode == 1
    assert copy.calls() == ["mvn"]


def test_a_bundle_runs_only_its_own_commands_and_builds_nothing(copy):
    copy.shell("rm pom.xml; mkdir lib/target; cp ../tools/jar lib/target/blockfall.jar")
    assert copy.solve() == ["conda"]
    copy.refuses("this is a bundle", "export", "pages")
    copy.jar.write_text("half")
    copy.refuses(copy.jar, "check")


def test_git_bash_hands_over_to_the_windows_script(copy):
    script(copy.tools / "path/cygpath", 'echo "windows:$2"')
    script(copy.tools / "path/cmd", "printf '%s|' \"$@\"; exit 7")
    result = copy.run("solve", "a b", OSTYPE="msys")
    assert result.stdout == f"//d|//c|@|windows:{copy.root}/blockfall.cmd|solve|a b|"
    assert result.returncode == 7 and not copy.env.exists()


def test_the_windows_script_reads_the_same_in_every_code_page():
    data = (notebooks.ROOT / "blockfall.cmd").read_bytes()
    assert data.isascii() and data.count(b"\n") == data.count(b"\r\n")
    assert USAGE.isascii()


def test_the_launcher_needs_only_the_standard_library():
    files = list(notebooks.ROOT.glob("lib/launcher/*.py"))
    code = "".join(file.read_text() for file in files)
    imported = {*re.findall(r"(?m)^\s*(?:import|from(?= \S+ import)) (\w+)", code)}
    own = {file.stem for file in files}
    assert imported - sys.stdlib_module_names == own - {"main"}
    assert not own & sys.stdlib_module_names
