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
            return processes.run([*MAVEN, *bench, f"-Dbench.arguments={' '.join(arguments)}"])
        case "test":
            tests = ["pytest", "-n", "2", "--dist", "loadgroup", *arguments]
            built = library.rebuild([*MAVEN, "--threads", "2", "verify"])
            return built or processes.hand_over(tests, COURSE)
    raise Failure(f"there is no command '{command}'.")
