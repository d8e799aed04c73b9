"""Writes an export into a folder, and replaces or removes only what an export left there.

A hidden record lists the digest of every file that was written. Earlier versions also ended each
page with a digest of itself, and the first kept no record.
"""

import hashlib
import json
import os
import re
import shutil
from contextlib import ExitStack, suppress
from pathlib import Path

from common import names, notebooks
from common.console import Refusal, reason
from common.files import DRAFT, Content, put, whole

RECORD = ".blockfall-export"
_SOLUTION = re.compile(r'<details class="solution|<summary>Solution')
_OLD_SEAL = re.compile(r"(.*)<!-- blockfall export ([0-9a-f]{64}) -->\n", re.DOTALL)


def is_old_page(path: Path) -> bool:
    match = _OLD_SEAL.fullmatch(_page_text(path))
    return bool(match and _digest(match[1].encode("utf-8")) == match[2])


def written(folder: Path) -> set[str]:
    """The files that an export wrote here, and that nobody has changed."""
    record = _record(folder)
    found = {name for name in record if _is_plain_file(folder, name)}
    found = {n for n in found if _digest(folder / n) in record[n] or is_old_page(folder / n)}
    if not (folder / RECORD).exists():
        pages = (page for page in folder.glob("*.html") if is_old_page(page))
        found |= {p.name for p in pages if re.fullmatch(f"{notebooks.LESSON}|index", p.stem)}
    return found


def write(folder: Path, files: dict[str, Content], with_solutions: bool) -> list[str]:
    """Puts nothing in place until all has been looked at and is on the disk. Returns notes."""
    earlier, ours = _record(folder), written(folder)
    stale = sorted(ours - files.keys())
    todo: dict[str, Content] = {}
    for name, content in files.items():
        path = folder / name
        for above in (parent.as_posix() for parent in Path(name).parents[:-1]):
            if _has_link(folder, above) or ((folder / above).is_file() and above not in stale):
                raise _in_the_way(folder / above)
        if os.path.lexists(path) and name not in ours and not is_old_page(path):
            is_file = _is_plain_file(folder, name)
            # On a disk that ignores case, only the case of its name may have changed.
            if not (is_file and any(path.samefile(folder / old) for old in stale)):
                if is_file and _digest(path) == _digest(content):
                    continue  # the user's own copy, which must never be recorded as ours
                raise _in_the_way(path)
        todo[name] = content

    try:
        folder.mkdir(parents=True, exist_ok=True)
        for abandoned in folder.glob(f"{DRAFT}*"):  # by an export that was killed
            shutil.rmtree(abandoned) if abandoned.is_dir() else abandoned.unlink()
        _replace(folder, todo, ours, stale)
    except OSError as e:
        raise Refusal(f"cannot export to {folder}: {reason(e)}. Mend that, and try again.") from e
    others = {*(folder / n for n in earlier), *folder.glob("*.html*")} - {folder / n for n in files}
    solved = [p for p in sorted(others) if not with_solutions and _SOLUTION.search(_page_text(p))]
    notes = [f"removed {folder / name}, which is no longer part of the export." for name in stale]
    return notes + [f"{page} still shows solutions. It is of another export." for page in solved]


def _replace(folder: Path, files: dict[str, Content], ours: set[str], stale: list[str]) -> None:
    new = {name: [_digest(content)] for name, content in files.items()}
    # While files are being replaced, either version is ours, so an interrupted export can go on.
    both = new | {name: [_digest(folder / name), *new.get(name, [])] for name in ours}
    with ExitStack() as drafts:  # which get their names in the reverse order
        for name, content in {RECORD: json.dumps(new, indent=1).encode(), **files}.items():
            put(drafts.enter_context(whole(folder / name, replace=True, drafts=folder)), content)
        with whole(folder / RECORD, replace=True) as record:
            record.write_bytes(json.dumps(both).encode())
        for name in stale:
            (folder / name).unlink()
            with suppress(OSError):  # a folder that holds anything else stays
                for parent in Path(name).parents[:-1]:
                    (folder / parent).rmdir()


def _record(folder: Path) -> dict[str, list[str]]:
    """It may name nothing outside the folder."""
    if not os.path.lexists(folder / RECORD):
        return {}
    with suppress(ValueError, TypeError, AttributeError):
        if _is_plain_file(folder, RECORD):
            record = json.loads((folder / RECORD).read_bytes())
            if all(part and part == names.portable(part) for n in record for part in n.split("/")):
                return {name: [*digests] for name, digests in record.items()}
    raise _in_the_way(folder / RECORD)


def _in_the_way(path: Path) -> Refusal:
    what = "an unedited page of an earlier export, nor a file that one copied"
    return Refusal(f"{path} is not {what}, so nothing was written. Move it, or export elsewhere.")


def _digest(content: Content) -> str:
    if isinstance(content, bytes):
        return hashlib.sha256(content).hexdigest()
    with content.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _page_text(path: Path) -> str:
    is_page = ".html" in path.name and path.is_file() and not path.is_symlink()
    return path.read_text(encoding="utf-8", errors="replace") if is_page else ""


def _is_plain_file(folder: Path, name: str) -> bool:
    return (folder / name).is_file() and not _has_link(folder, name)


def _has_link(folder: Path, name: str) -> bool:
    steps = [folder / step for step in (Path(name), *Path(name).parents[:-1])]
    return any(step.is_symlink() or step.is_junction() for step in steps)
