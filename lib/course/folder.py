"""Writes an export into a folder, and replaces or removes only what an export left there.

A page ends with a digest of itself, its seal. Other files cannot carry one, so a hidden record
lists the digest of every file that was written.
"""

import hashlib
import json
import os
import re
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

import names
import notebooks
from console import Refusal, reason

RECORD = ".blockfall-export"
DRAFTS = ".blockfall-draft-"
UNFINISHED = ".unfinished"
SEAL = re.compile(r"(.*)<!-- blockfall export ([0-9a-f]{64}) -->\n", re.DOTALL)
HEAD = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>"""

type Content = bytes | Path
type Record = dict[str, list[str]]


def sealed(html: str) -> bytes:
    data = re.sub(r"\r\n?", "\n", html).encode("utf-8", "replace")
    return data + f"<!-- blockfall export {_digest(data)} -->\n".encode("ascii")


def is_unedited(path: Path) -> bool:
    match = SEAL.fullmatch(_page_text(path))
    return bool(match and _digest(match[1].encode("utf-8")) == match[2])


def is_export(folder: Path) -> bool:
    return (folder / RECORD).is_file() or is_unedited(folder / "index.html")


def written(folder: Path) -> set[str]:
    """The files that an export wrote here, and that nobody has changed."""
    found = {
        name
        for name, digests in _record(folder).items()
        if _is_plain_file(folder, name)
        and (_digest(folder / name) in digests or is_unedited(folder / name))
    }
    if not (folder / RECORD).exists():  # version 1.0.0 kept no record
        found |= {p.name for p in folder.glob("*.html") if _is_lesson(p.name) and is_unedited(p)}
    return found


def write(folder: Path, files: dict[str, Content], notes: list[str]) -> None:
    """Looks at everything first, and puts nothing in place until all of it is on the disk."""
    if os.path.lexists(folder) and not folder.is_dir():
        raise Refusal(f"{folder} is not a folder. Give a folder for the pages.")
    ours = written(folder)
    stale = sorted(ours - files.keys())
    todo: dict[str, Content] = {}
    unfinished = []
    for name, content in files.items():
        path = folder / name
        for parent in Path(name).parents[:-1]:
            above = folder / parent
            if _is_link(above) or (above.is_file() and parent.as_posix() not in stale):
                raise _in_the_way(above)
        if os.path.lexists(path) and name not in ours and not is_unedited(path):
            if not _is_plain_file(folder, name):
                raise _in_the_way(path)
            if any(path.samefile(folder / old) for old in stale):
                pass  # only the case of its name has changed, on a disk that ignores case
            elif _digest(path) == _digest(content):
                continue  # the user's own copy, which must never be recorded as ours
            elif _is_lesson(name) and _is_cut_short(path):
                unfinished.append(path)
            else:
                raise _in_the_way(path)
        todo[name] = content

    drafts = folder / f"{DRAFTS}{secrets.token_hex(8)}"
    try:
        _draft(drafts, todo, {name: [_digest(folder / name)] for name in ours})
    except OSError as e:
        shutil.rmtree(drafts, ignore_errors=True)
        raise Refusal(f"cannot export to {folder}: {reason(e)}. No page was changed.") from e
    except BaseException:
        shutil.rmtree(drafts, ignore_errors=True)
        raise
    try:
        (drafts / "both").replace(folder / RECORD)
        for path in unfinished:
            _set_aside(path, notes)
        for name in stale:
            _remove(folder, name)
            notes.append(f"removed {folder / name}, which is no longer part of the export.")
        for number, name in enumerate(todo):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (drafts / str(number)).replace(folder / name)
        (drafts / "new").replace(folder / RECORD)
    except OSError as e:
        raise Refusal(
            f"cannot write {e.filename2 or e.filename}: {reason(e)}. The export is incomplete:"
            " mend that, and export again."
        ) from e
    finally:
        shutil.rmtree(drafts, ignore_errors=True)


def strays(folder: Path, known: set[str], files: dict[str, Content]) -> list[Path]:
    """Edited, copied and unfinished pages of earlier exports that show a solution."""
    pages = {folder / name for name in known} | {*folder.glob("*.html*")}
    return sorted(
        path
        for path in pages - {folder / name for name in files}
        if re.search(r'<details class="solution|<summary>Solution', _page_text(path))
    )


def recorded(folder: Path) -> set[str]:
    return set(_record(folder))


def _draft(drafts: Path, files: dict[str, Content], old: Record) -> None:
    for abandoned in drafts.parent.glob(DRAFTS + "[0-9a-f]" * 16):  # by an export that was killed
        shutil.rmtree(abandoned, ignore_errors=True)
    drafts.mkdir(parents=True)
    new: Record = {}
    for number, (name, content) in enumerate(files.items()):
        draft = drafts / str(number)
        if isinstance(content, Path):
            shutil.copyfile(content, draft)
        else:
            draft.write_bytes(content)
        new[name] = [_digest(draft)]
    # While files are being replaced, either version is ours, so an interrupted export can go on.
    both = {name: old.get(name, []) + new.get(name, []) for name in old | new}
    for name, record in (("both", both), ("new", new)):
        (drafts / name).write_bytes(json.dumps(record, indent=1).encode("ascii"))


def _record(folder: Path) -> Record:
    path = folder / RECORD
    if not os.path.lexists(path):
        return {}
    with suppress(ValueError):
        record = json.loads(path.read_bytes()) if _is_plain_file(folder, RECORD) else None
        if isinstance(record, dict) and all(
            isinstance(digests, list) and all(p and p == names.portable(p) for p in name.split("/"))
            for name, digests in record.items()
        ):
            return record
    raise _in_the_way(path)


def _in_the_way(path: Path) -> Refusal:
    return Refusal(
        f"{path} is not an unedited page of an earlier export, nor a file that one copied, so"
        " nothing was written. Move it, or choose another folder."
    )


def _digest(content: Content) -> str:
    if isinstance(content, bytes):
        return hashlib.sha256(content).hexdigest()
    with content.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _page_text(path: Path) -> str:
    is_page = ".html" in path.name and path.is_file() and not path.is_symlink()
    return path.read_text(encoding="utf-8", errors="replace") if is_page else ""


def _is_link(path: Path) -> bool:
    return path.is_symlink() or path.is_junction()


def _is_plain_file(folder: Path, name: str) -> bool:
    steps = [Path(name), *Path(name).parents[:-1]]
    return (folder / name).is_file() and not any(_is_link(folder / step) for step in steps)


def _is_lesson(name: str) -> bool:
    return bool(re.fullmatch(rf"({notebooks.LESSON}|index)\.html", name))


def _is_cut_short(path: Path) -> bool:
    """Version 1.0.0 wrote in place, so a full disk left the start of a page, or nothing."""
    text = _page_text(path)
    ended = re.search(r"<!-- blockfall export \w+ -->|</html>\s*\Z", text)
    return HEAD.startswith(text[: len(HEAD)]) and not ended


def _set_aside(path: Path, notes: list[str]) -> None:
    """Half a page has no seal to prove that nobody has edited it, so it is kept."""
    if path.stat().st_size:
        aside = path.with_name(path.name + UNFINISHED)
        while os.path.lexists(aside):
            aside = aside.with_name(aside.name + UNFINISHED)
        path.rename(aside)
        notes.append(
            f"{path} was cut short by an earlier export. That half is now {aside.name}:"
            " delete it, unless you wrote in it."
        )


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink()
    with suppress(OSError):  # a folder that holds anything else stays
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
