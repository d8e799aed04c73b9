"""Verifies, stamps and enters the environment in .env. The scripts create it."""

import locale
import os
import re
import sys
from pathlib import Path

from messages import Failure
from places import ENDINGS, ENV, JAVA_HOME, PROGRAMS, ROOT

RECIPE = ROOT / "environment.yml"
STAMP = ENV / "blockfall.stamp"
TRUST_STORE = Path("/etc/ssl/certs/java/cacerts")


def find(program: str, folders: list[Path]) -> Path | None:
    files = (folder / f"{program}{ending}" for folder in folders for ending in ENDINGS)
    return next(filter(os.path.isfile, files), None)


def missing() -> list[str]:
    """What the environment lacks. conda writes a package's record after its files."""
    dependencies = RECIPE.read_text(encoding="utf-8").partition("dependencies:")[2]
    # Only the list's own level counts: a deeper one belongs to pip.
    entries = re.findall(r"^( *)- +(?:\S+::)?([\w.-]+)", dependencies, re.MULTILINE)
    wanted = [name.lower() for indent, name in entries if indent == entries[0][0]]
    installed = {record.name.rsplit("-", 2)[0] for record in ENV.glob("conda-meta/*.json")}
    lacking = [name for name in wanted if name not in installed]
    return lacking + [name for name in ["java", "jupyter"] if not find(name, PROGRAMS)]


def stamp() -> bytes:
    """An environment holds absolute paths, so its stamp names its folder as well as its recipe."""
    return os.fsencode(ROOT) + b"\n" + RECIPE.read_bytes()


def is_ready() -> bool:
    return STAMP.read_bytes() == stamp() and not missing()


def record() -> None:
    if lacking := missing():
        raise Failure(f"{ENV} lacks {', '.join(lacking)}.")
    require_java()
    STAMP.write_bytes(stamp())


def require_java() -> None:
    """A Java that cannot start exits 1, which would mean a wrong solution."""
    import subprocess

    java = [str(find("java", PROGRAMS)), "-version"]
    tried = subprocess.run(java, input=b"", capture_output=True, check=False)
    if tried.returncode:
        words = (tried.stdout + tried.stderr).decode(errors="replace").strip()
        raise Failure(f"{java[0]} does not start:\n{words}")


def enter() -> None:
    """Sets this process's variables, for the programs that it starts."""
    prepend("PATH", os.pathsep.join(map(str, PROGRAMS)), os.pathsep)
    prepend("JUPYTER_PATH", str(ENV / "share/jupyter"), os.pathsep)  # our Java kernel first
    os.environ["JAVA_HOME"] = str(JAVA_HOME)
    if not opens_korean_names():
        os.environ["LC_ALL"] = "C.UTF-8"
    # conda's JDK does not know the certificate of a network that inspects TLS. The system does.
    options = os.environ.get("MAVEN_OPTS", "") + os.environ.get("JAVA_TOOL_OPTIONS", "")
    if os.path.isfile(TRUST_STORE) and "javax.net.ssl.trustStore" not in options:
        prepend("MAVEN_OPTS", f"-Djavax.net.ssl.trustStore={TRUST_STORE}", " ")


def prepend(name: str, value: str, separator: str) -> None:
    os.environ[name] = separator.join(filter(None, [value, os.environ.get(name)]))


def opens_korean_names() -> bool:
    """Outside Windows, Java reads file names in the locale's encoding."""
    if sys.platform == "win32":
        return True
    try:
        locale.setlocale(locale.LC_ALL, "")
    except locale.Error:  # the locale is named but not installed
        return False
    return locale.nl_langinfo(locale.CODESET) == "UTF-8"
