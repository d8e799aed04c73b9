"""The one way in which a file is written: whole, or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

DRAFT = ".blockfall-draft-"

type Content = bytes | Path


@contextmanager
def whole(path: Path, *, replace: bool, drafts: Path | None = None) -> Iterator[Path]:
    """Yields a draft to write, which gets the name if the block ends well.

    The draft lies beside the file, or in the given folder. Unless the file may be replaced, one
    that has appeared meanwhile raises FileExistsError.
    """
    real = Path(os.path.realpath(path))
    draft = (drafts or real.parent) / f"{DRAFT}{secrets.token_hex(8)}"
    try:
        draft.touch(exist_ok=False)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        real.parent.mkdir(parents=True, exist_ok=True)
        if not replace:
            real.touch(exist_ok=False)
        elif real.exists():
            shutil.copymode(real, draft)
        draft.replace(real)
    finally:
        with suppress(OSError):
            draft.unlink()


def put(path: Path, content: Content) -> None:
    """Fills a draft or a scratch file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, Path):
        shutil.copyfile(content, path)
    else:
        path.write_bytes(content)
