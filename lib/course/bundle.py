"""Packs the notebooks, the built library, the environment file and the launcher into one zip."""

import os
import re
import secrets
import shutil
import sys
import time
import zipfile
from contextlib import suppress
from pathlib import Path

import console
import names
import notebooks
from console import Refusal
from course import Course
from folder import Content
from sources import BUNDLE

JAR = "lib/target/blockfall.jar"
README = r"""# Blockfall

A course of Jupyter notebooks on grid simulation. You need conda, mamba or micromamba.
Unpack the whole zip, open a terminal in this folder, and run:

    ./blockfall lab

On Windows, run `blockfall lab` in cmd, or `.\blockfall lab` in PowerShell.

That opens the first notebook. The first start downloads about 1 GB; later ones need no network.
If it says "Permission denied", run `bash blockfall lab`.

Your work is saved in the notebooks. Unpack a newer zip into a new folder, and not over this one.
If something goes wrong, see docs/troubleshooting.md.
"""


def contents(course: Course) -> dict[str, Content]:
    root = course.root
    if not (root / JAR).is_file():
        raise Refusal(f"{root / JAR} is not built. Run blockfall bundle, which builds it first.")
    environment = (root / "environment.yml").read_text(encoding="utf-8")
    own: dict[str, Content] = {
        "README.md": README.encode("utf-8"),
        "environment.yml": environment.split("  # Only the tests")[0].encode("utf-8"),
        JAR: root / JAR,
    }
    # Each script needs its own line ends, whatever Git made of them on this machine.
    for name, line_end in (("blockfall", b"\n"), ("blockfall.cmd", b"\r\n")):
        if (root / name).is_file():
            own[name] = re.sub(rb"\r?\n", line_end, (root / name).read_bytes())
    own |= {f"lib/launcher/{p.name}": p for p in sorted(root.glob("lib/launcher/*.*"))}

    files = dict(own)
    for name, content in course.files.items():
        if name in ("pom.xml", "lib/pom.xml"):
            course.notes.append(f"left out {name}: the launcher would try to build the bundle.")
        elif name == "README.md":
            course.notes.append(f"left out {name}: the bundle has its own.")
        elif name not in own:
            files[name] = content
    files |= dict.fromkeys(course.empty_folders, b"")
    _check_names(list(files), course.notes)
    return files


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


def write(target: Path, root: Path, files: dict[str, Content]) -> None:
    """The zip gets its name only when it is whole."""
    exists = Refusal(f"{target} exists. Remove it, or give another name.")
    if os.path.lexists(target):
        raise exists
    if blocking := next((p for p in target.parents if p.exists() and not p.is_dir()), None):
        raise Refusal(f"cannot write {target}: {blocking} is not a folder.")
    draft = target.with_name(f".blockfall-draft-{secrets.token_hex(8)}.zip")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(draft, "x") as archive:
            for name, content in files.items():
                entry = _entry(name, root / name)
                if isinstance(content, bytes):
                    archive.writestr(entry, content)
                else:
                    entry.file_size = content.stat().st_size  # decides whether it needs Zip64
                    with content.open("rb") as source, archive.open(entry, "w") as packed:
                        shutil.copyfileobj(source, packed)
        target.open("xb").close()  # a file may have appeared meanwhile
        draft.replace(target)
    except FileExistsError as e:
        raise exists from e
    except OSError as e:
        raise Refusal(f"cannot write {target}: {console.reason(e)}.") from e
    finally:
        with suppress(OSError):
            draft.unlink()


def _entry(name: str, source: Path) -> zipfile.ZipInfo:
    saved = source.stat() if source.exists() else None
    date = time.localtime(max(saved.st_mtime, 0) if saved else None)
    entry = zipfile.ZipInfo(f"{BUNDLE}/{name}")
    entry.date_time = (date if 1980 < date.tm_year < 2108 else time.localtime())[:6]
    entry.create_system = 3  # Unix, or unzip ignores the modes in a zip that was made on Windows
    if entry.is_dir():
        entry.external_attr = 0o40755 << 16 | 0x10
    else:
        runs = name == "blockfall" or (saved and saved.st_mode & 0o100)
        entry.external_attr = (0o100755 if runs else 0o100644) << 16
        entry.compress_type = zipfile.ZIP_DEFLATED
    return entry


def bundle(root: Path, target: Path, with_solutions: bool) -> list[str]:
    """Returns the notes for the teacher."""
    course = Course(root, with_solutions, ["notebooks", "docs"])
    write(target, course.root, contents(course))
    return course.notes


def main() -> int:
    parser = console.Parser(prog="blockfall bundle", description=__doc__)
    parser.add_argument("zip", metavar="ZIP", nargs="?", type=Path, default=Path(f"{BUNDLE}.zip"))
    parser.add_argument("--no-solutions", action="store_true", help="cut out the solutions")
    arguments = parser.parse_args()
    console.warn(*bundle(notebooks.ROOT, arguments.zip, not arguments.no_solutions))
    console.say(f"Wrote {arguments.zip}")
    return 0


if __name__ == "__main__":
    sys.exit(console.run(main))
