"""Finds who handed in which files, in a folder as Moodle, Canvas or a teacher has made it."""

import os
import re
import tempfile
import zipfile
import zlib
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from bs4 import BeautifulSoup

from common import console, names
from common.console import Refusal
from grading.gradebook import Sheet
from handouts import sources

MOST_MEGABYTES, MOST_FILES = 100, 5000  # of one student's zips together
_CLUTTER = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "node_modules", "venv"}
_MOODLE = re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_CANVAS = re.compile(
    r"(?P<name>.+?)(?i:_late)?_(?P<id>[1-9]\d*)_(?:(?P<upload>\d+)_|(?=(text|link)\.html$))(?P<file>.+)"
)
_TYPED = ("onlinetext.html", "text.html")
_KNOWN = {*sources.PROGRAMS, ".ipynb", ".zip"}


@dataclass(frozen=True)
class File:
    name: PurePosixPath  # as its author meant it, within their own folder
    path: Path
    shown: str  # as the teacher finds it


@dataclass
class Student:
    name: str
    files: list[File] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    is_one: bool = False  # a plain folder may turn out to hold a whole class

    def with_ending(self, endings: set[str]) -> list[File]:
        return [file for file in self.files if file.name.suffix.lower() in endings]

    def lacking(self, kind: str) -> Sheet:
        return Sheet("; ".join(file.shown for file in self.files[:5]), fault=f"there is no {kind}")


def gather(folder: Path, scratch: Path) -> list[Student]:
    """Zips and typed answers are unpacked into the scratch folder."""
    found: dict[tuple[str, ...], Student] = {}
    by_canvas: set[tuple[str, ...]] = set()

    def visit(group: Path, above: tuple[str, ...]) -> None:
        uploads = _canvas_uploads(group)
        for path in _children(group):
            shown = "/".join([*above, path.name])
            is_folder = os.path.isdir(path)
            system = _MOODLE.fullmatch(path.name) or uploads.get(path)
            if system:
                key, own = system.group("name", "id"), system["file"]
                student = found.setdefault(key, Student(system["name"], is_one=True))
                if system.re is _CANVAS:
                    by_canvas.add(key)
                    own = re.sub(r"-\d+(?=\.)", "", own)  # it numbers a file that comes again
                _Taking(student, scratch).take(path, PurePosixPath(own), shown)
            elif is_folder and not path.is_symlink() and _is_class(path):
                visit(path, (*above, path.name))
            elif path.suffix.lower() != ".csv":  # an earlier table
                name = "/".join([*above, path.name if is_folder else _stem(path.name)])
                student = found[shown,] = Student(name)
                own = "" if is_folder or path.suffix.lower() == ".zip" else path.name
                _Taking(student, scratch).take(path, PurePosixPath(own), shown)

    visit(folder, ())
    for key in by_canvas:  # in hw_1_2024_kim and hw_2_2024_lee, hw is no name
        found[key].is_one = len({name for name, _ in by_canvas}) > 1
    return list(found.values())


def _children(folder: Path) -> list[Path]:
    """In the order of their numbers, and of Canvas's uploads whether late or not."""
    kept = (p for p in folder.iterdir() if p.name not in _CLUTTER and not p.name.startswith("."))
    return sorted(kept, key=lambda path: names.order(re.sub(r"(?i)_late(?=_\d)", "", path.name)))


def _canvas_uploads(folder: Path) -> dict[Path, re.Match[str]]:
    """Canvas never gives a student two files of one name, so such files are not taken for its."""
    files = (path for path in _children(folder) if not os.path.isdir(path))
    found = {path: match for path in files if (match := _CANVAS.fullmatch(path.name))}
    counts = Counter(match.group("name", "id", "file") for match in found.values())
    others = {key[:2] for key, count in counts.items() if count > 1}
    return {path: match for path, match in found.items() if match.group("name", "id") not in others}


def _is_class(folder: Path) -> bool:
    inside = [path.name for path in _children(folder)] if os.access(folder, os.R_OK) else []
    is_canvas = len(inside) > 1 and all(map(_CANVAS.fullmatch, inside))
    return is_canvas or any(map(_MOODLE.fullmatch, inside))


def _single(name: str) -> str:
    """Takes off the ending that a browser or Notepad has added."""
    inner = Path(Path(name).stem).suffix.lower()
    added = Path(name).suffix.lower() in (".txt", ".json", inner)
    return Path(name).stem if added and inner in _KNOWN else name


def _stem(name: str) -> str:
    return Path(_single(name)).stem


class _Taking:
    """Adds one file, folder or zip to a student's files."""

    def __init__(self, student: Student, scratch: Path) -> None:
        self._student, self._scratch = student, scratch
        self._bytes, self._files = MOST_MEGABYTES << 20, MOST_FILES

    def take(self, path: Path, name: PurePosixPath, shown: str) -> None:
        try:
            if path.is_dir():
                for child in _children(path):
                    if child.is_symlink():  # it could lead to a classmate's answer
                        self._student.notes.append(f"{shown}/{child.name} is a link, and left out")
                    else:
                        self.take(child, name / child.name, f"{shown}/{child.name}")
            elif not path.is_file():
                raise Refusal("it is not an ordinary file")
            elif _single(path.name).lower().endswith(".zip"):
                # In a plain folder, zips may be different students'.
                inside = name.parent if self._student.is_one else name.parent / _stem(name.name)
                self.take(self._unpacked(path), inside, shown)
            elif name.name in _TYPED:
                self._add(File(name.with_suffix(".typed"), self._as_text(path), shown))
            else:
                self._add(File(name.with_name(_single(name.name)), path, shown))
        except (Refusal, OSError) as e:
            self._student.notes.append(f"{shown} cannot be read: {console.reason(e)}")
            self._add(File(name.parent / f"{_stem(path.name)}.unread", path, shown))

    def _add(self, file: File) -> None:
        """Files come in the order of their numbers, so a later attempt replaces an earlier one."""
        student = self._student
        if student.is_one:
            again = re.sub(r" ?\(\d+\)(?=\.)", "", file.name.name)
            file = File(file.name.with_name(again), file.path, file.shown)
        for earlier in [other for other in student.files if other.name == file.name]:
            student.files.remove(earlier)
            student.notes.append(f"{file.shown} counts, and not the earlier {earlier.shown}")
        student.files.append(file)

    def _as_text(self, page: Path) -> Path:
        html = BeautifulSoup(page.read_bytes() + b"\n", "html.parser")
        for line in html.select("br, p, div"):
            line.append("\n")
        text = Path(tempfile.mkdtemp(dir=self._scratch), "typed")
        text.write_text((html.body or html).get_text().replace("\xa0", " "), encoding="utf-8")
        return text

    def _unpacked(self, archive: Path) -> Path:
        folder = Path(tempfile.mkdtemp(dir=self._scratch))
        try:
            with zipfile.ZipFile(archive) as packed:
                entries = [entry for entry in packed.infolist() if not entry.is_dir()]
                self._bytes -= sum(entry.file_size for entry in entries)  # no more is ever read
                self._files -= max(len(entries), MOST_FILES // 20)  # so a zip cannot hold itself
                if self._bytes < 0 or self._files < 0:
                    raise Refusal(f"it holds over {MOST_MEGABYTES} MB, or too many files or zips")
                for entry in entries:
                    entry.filename = entry.filename.replace("\\", "/")
                    packed.extract(entry, folder)  # which keeps it inside the folder
        except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError) as e:
            raise Refusal(f"it is a damaged or locked zip ({e})") from e
        return folder
