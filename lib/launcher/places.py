"""Where things are, in a checkout or a bundle."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ENV = Path(sys.executable).parents[0 if sys.platform == "win32" else 1]  # usually ROOT/.env
WORK = ROOT / ".blockfall"
JAR = ROOT / "lib/target/blockfall.jar"
IS_BUNDLE = not (ROOT / "pom.xml").is_file()

if sys.platform == "win32":
    JAVA_HOME = ENV / "Library/lib/jvm"
    # The JDK comes first. The java.exe in Library/bin only starts it, and killing that leaves it.
    PROGRAMS = [JAVA_HOME / "bin", ENV, ENV / "Library/bin", ENV / "Scripts", ENV / "bin"]
    ENDINGS = [".exe", ".cmd", ".bat"]
else:
    JAVA_HOME = ENV / "lib/jvm"
    PROGRAMS = [ENV / "bin"]
    ENDINGS = [""]
