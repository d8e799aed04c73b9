"""Tells whose files lie in a plain folder, which may be one student's or a whole class's.

Files are one student's only if one uses the other, or they share a name or a project. So a doubt
costs a row too many, and never a student.
"""

import os
import re
from functools import cache
from pathlib import Path, PurePosixPath

from grading.students import File, Student
from handouts.sources import PROGRAMS

_NOBODYS = r"(?i)readme.*|makefile|module-info\.java|(in|out)put\.txt|.*\.(in|out|o|h|hpp)"
_DECLARATION = r"(?m)\b(?:class|record|enum|interface) +(\w+)|^\w[^{\n]*?(\w+) *\([^;{]*\)\s*\{"


def apart(student: Student, endings: set[str], given: set[str]) -> list[Student]:
    """Takes the endings of what is graded, and the names under which that was handed out."""
    if student.is_one or len(student.files) < 2:
        return [student]
    work = student.with_ending(endings)
    homes = _homes(student.files, work, given)
    groups = {place: {place} for place in homes.values()}
    leads = [(homes[a], homes[b]) for a in work for b in homes if _uses(a, b)]
    for group in groups.values():
        while more := {to for start, to in leads if start in group} - group:
            group |= more
    heads: list[PurePosixPath] = []
    for place in sorted(groups, key=lambda place: -len(groups[place])):
        heads += [] if any(place in groups[head] for head in heads) else [place]
    found = []
    for head in heads:
        files = [file for file in homes if homes[file] in groups[head]]
        notes = [note for note in student.notes if any(file.shown in note for file in files)]
        # It is called after the largest folder that is its alone.
        shared = {folder for h in heads if h != head for folder in (h, *h.parents)}
        own = next((folder for folder in head.parents[::-1] if folder not in shared), head)
        name = own.with_suffix("") if own.suffix.lower() in PROGRAMS else own
        found.append(Student(str(student.name / name), files, notes))
    return found if len(found) > 1 else [student]


def _homes(files: list[File], work: list[File], given: set[str]) -> dict[File, PurePosixPath]:
    """Each file's project, its folder if that holds no work, or else its own name."""
    busy = {folder for file in work for folder in file.name.parents}
    projects = {folder.parent for folder in busy if folder.name == "src"}
    projects |= {file.name.parent for file in files if file.name.name == "blockfall"}
    homes, given = {}, given & {file.name.stem for file in work}
    for file in files:
        name, stem = file.name, re.sub(r"-Copy\d+", "", file.name.stem)
        is_beside = file in work and not {"src", "notebooks"} & {*name.parts}
        around = [f for f in name.parents if (f in projects and not is_beside) or f not in busy]
        own = name.parent / (min(given) if stem in given else stem)
        own = name if name.suffix.lower() in PROGRAMS else own
        homes[file] = around[-1] if work and around else own
    return homes


def _uses(work: File, other: File) -> bool:
    text, name, folder = _text(work.path), other.name, work.name.parent
    is_below = folder in name.parents
    path = "/".join(name.parts[len(folder.parts) if is_below else -2 :])
    if is_below and re.fullmatch(_NOBODYS, name.name):
        return True
    if name.suffix.lower() not in {*PROGRAMS, ".jsh"}:  # data, or what was made from the work
        is_made = name.stem.partition("$")[0] in {work.name.stem, *_declared(text)}
        return is_below and name.suffix != ".ipynb" and (path in text or is_made)
    module = re.escape(re.split(r"[/.]", path)[0])
    if re.search(rf"(?m)(^\W*(import|from|%load)|\brequire)\b.*\b{module}\b", text):
        return name.suffix == work.name.suffix or "%load" in text
    if name.parent != folder or name.suffix != work.name.suffix or name.suffix in (".py", ".js"):
        return False
    # Java and C need no import. A program with a start of its own is used only by its file's name.
    theirs = _text(other.path)
    offered = {name.stem} if re.search(r"\b(main|solution) *\(", theirs) else _declared(theirs)
    return bool(offered & {*re.findall(r"\w+", text)} - _declared(text))


@cache
def _text(path: Path) -> str:
    """Without its comments. The check will say so if it cannot be read."""
    text = path.read_text("utf-8", "replace") if os.access(path, os.R_OK) else ""
    return re.sub(r"(?ms)/\*.*?\*/|(^|\s)//[^\n]*", "", text)


@cache
def _declared(text: str) -> set[str]:
    return {"".join(names) for names in re.findall(_DECLARATION, text)}
