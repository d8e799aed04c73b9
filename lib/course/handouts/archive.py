"""What a bundle holds besides the course, and the zip that it is written to."""

import io
import os
import re
import shutil
import stat
import tempfile
import time
import zipfile
from pathlib import Path

from common import console, java, names
from common.console import Refusal
from common.files import Content, whole
from handouts import sources
from handouts.course import Course
from handouts.sources import BUNDLE

JAR = "lib/target/blockfall.jar"
_PRACTICE = ("11559", "12100", "21609")
_PROBLEMS = "blockfall/problems/"  # in the jar


def _contents(course: Course) -> dict[str, Content]:
    root = course.root
    environment = (root / "environment.yml").read_text(encoding="utf-8")
    files: dict[str, Content] = {
        "README.md": Path(__file__).with_name("bundle.md"),
        "environment.yml": environment.split("  # Only the tests")[0].encode("utf-8"),
        JAR: root / JAR if course.with_solutions else _students_jar(course),
    }
    # Each script needs its own line ends, whatever Git made of them on this machine.
    for name, line_end in (("blockfall", b"\n"), ("blockfall.cmd", b"\r\n")):
        if (root / name).is_file():
            files[name] = re.sub(rb"\r?\n", line_end, (root / name).read_bytes())
    files |= {f"lib/launcher/{p.name}": p for p in sorted(root.glob("lib/launcher/*.*"))}
    for problem in sorted(course.problems) if course.with_solutions else []:
        taken = sources.walk(root, problem, course.notes)
        files |= {name: root / name for name in taken if not name.endswith("/")}
    for name, content in course.files.items():
        if name in ("README.md", "pom.xml", "lib/pom.xml"):  # a pom would make the launcher build
            course.notes.append(f"left out {name}: it is for the repository, and not for a bundle.")
        else:
            files.setdefault(name, content)
    files |= course.checks | dict.fromkeys(course.empty_folders, b"")
    _check_names(list(files), course.notes)
    return files


def _students_jar(course: Course) -> bytes:
    """Recorded cases take the place of every problem's programs."""
    jar, problems = io.BytesIO(), {}
    with zipfile.ZipFile(course.root / JAR) as built, zipfile.ZipFile(jar, "w") as students:
        for entry in built.infolist():
            if not entry.filename.startswith(_PROBLEMS):
                students.writestr(entry, built.read(entry))
            elif (name := entry.filename.split("/")[2]) in _PRACTICE:
                problems[name] = name
        for folder in sorted(course.problems):
            name, path = folder.rpartition("/")[2], str(course.root / folder)
            if problems.setdefault(name, path) not in (name, path):
                raise Refusal(f"{path} has the name of {problems[name]}. Rename one of them.")
            problems[name] = path
        for name, problem in problems.items():
            console.say(f"recording the cases of {name}")
            with tempfile.TemporaryDirectory(prefix="blockfall-") as scratch:
                if why := java.failure("record", problem, scratch):
                    raise Refusal(f"cannot record the cases of {problem}: {why}")
                students.write(Path(scratch, "cases.zip"), f"{_PROBLEMS}{name}/cases.zip")
    return jar.getvalue()


def _check_names(files: list[str], notes: list[str]) -> None:
    """Code opens files by name, so none is renamed. The teacher hears what will not unpack."""
    seen: dict[str, str] = {}
    for name in files:
        if re.search(r"[\ud800-\udfff]", name):
            raise Refusal(f"the name of {name} is not UTF-8, so a zip cannot hold it. Rename it.")
        if (twin := seen.setdefault(names.folded(name), name)) != name:
            notes.append(f"{name} and {twin} are one file on Windows and macOS. Rename one.")
        if any(part != names.portable(part) for part in name.split("/")):
            notes.append(f"{name} has a name that Windows does not allow. Rename it.")


def require_free(target: Path) -> None:
    if os.path.lexists(target):
        raise Refusal(f"{target} exists. Remove it, or give another name.")
    if blocking := next((p for p in target.parents if p.exists() and not p.is_dir()), None):
        raise Refusal(f"cannot write {target}: {blocking} is not a folder.")


def write(target: Path, course: Course) -> None:
    files = _contents(course)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with whole(target, replace=False) as draft, zipfile.ZipFile(draft, "w") as archive:
            for name, content in files.items():
                entry = _entry(name, course.root / name)
                if isinstance(content, bytes):
                    archive.writestr(entry, content)
                else:
                    entry.file_size = content.stat().st_size  # decides whether it needs Zip64
                    with content.open("rb") as source, archive.open(entry, "w") as packed:
                        shutil.copyfileobj(source, packed)
    except OSError as e:
        raise Refusal(f"cannot write {target}: {console.reason(e)}.") from e


def _entry(name: str, source: Path) -> zipfile.ZipInfo:
    saved = source.stat() if source.exists() else None
    date = time.localtime(max(saved.st_mtime, 0) if saved else None)
    entry = zipfile.ZipInfo(f"{BUNDLE}/{name}")
    entry.date_time = (date if 1980 < date.tm_year < 2108 else time.localtime())[:6]
    entry.create_system = 3  # Unix, or unzip ignores the modes in a zip that was made on Windows
    runs = entry.is_dir() or name == "blockfall" or (saved and saved.st_mode & 0o100)
    mode = (stat.S_IFDIR if entry.is_dir() else stat.S_IFREG) | (0o755 if runs else 0o644)
    entry.external_attr, entry.compress_type = mode << 16, zipfile.ZIP_DEFLATED
    return entry
