"""What each command runs. usage.txt lists them, and docs/commands.md describes them."""

import environment
import kernel
import library
import processes
import windows
from library import MAVEN
from messages import Failure, say
from places import IS_BUNDLE, JAR, ROOT

# For a Java that does a little of many things, the optimizing compiler costs more than it saves.
BRIEF = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
COURSE = ROOT / "lib/course"
RUNNERS = "../judge/src/main/resources/blockfall/internal/run"
PYTHON_FOLDERS = [
    "--config",
    "pyproject.toml",
    ".",
    "../launcher",
    "../../.ci",
    "../../hub",
    RUNNERS,
]

# The steps of "test" before pytest, each with its folder. The first that fails ends the run.
TEST_STEPS = [
    (ROOT, [*MAVEN, "--threads", "2", "verify"]),
    (ROOT, ["shellcheck", "blockfall", ".ci/run", ".ci/wine", ".ci/hub", ".binder/postBuild"]),
    (COURSE, ["ruff", "format", "--check", *PYTHON_FOLDERS]),
    (COURSE, ["ruff", "check", *PYTHON_FOLDERS]),
    (ROOT / "lib/js", ["npm", "ci", "--silent"]),
    (ROOT / "lib/js", ["npm", "test", "--silent"]),
    (COURSE, ["mypy"]),
    (COURSE, ["mypy", "--platform", "win32", "../launcher"]),
]


def run(command: str, arguments: list[str]) -> int:
    if IS_BUNDLE and command not in ("lab", "solve", "check", "simulate", "setup"):
        raise Failure(f"'{command}' needs the full repository, and this is a bundle.")
    environment.enter()
    if command != "lab":  # the browser that it opens may hold the user's other tabs
        windows.end_children_with_us()
    if command != "test":  # which builds the library with every check
        library.prepare()
    kernel.install()
    match command:
        case "setup":
            return 0
        case "lab":
            say("starting JupyterLab; Ctrl-C stops it")
            first = "--LabApp.default_url=/lab/tree/notebooks/00-welcome.ipynb"
            return processes.hand_over(["jupyter", "lab", first, *arguments], ROOT)
        case "solve" | "check" | "simulate":
            environment.require_java()
            light = BRIEF if command == "check" else []
            return processes.hand_over(["java", *light, "-jar", str(JAR), command, *arguments])
        case "export" | "bundle" | "grade" | "refresh":
            return processes.hand_over(["python", str(COURSE / f"{command}.py"), *arguments])
        case "bench":
            bench = ["--quiet", "-pl", "lib/laboratory", "-am", "-Pbench,!checks", "test-compile"]
            return processes.run([*MAVEN, *bench, f"-Dbench.arguments={' '.join(arguments)}"], ROOT)
        case "test":
            return test(arguments)
    raise Failure(f"there is no command '{command}'.")


def test(pytest_options: list[str]) -> int:
    for folder, step in TEST_STEPS:
        builds = step[0] == "mvn" and "verify" in step
        if code := library.rebuild(step) if builds else processes.run(step, folder):
            return code
    return processes.hand_over(
        ["pytest", "-n", "2", "--dist", "loadgroup", *pytest_options], COURSE
    )
