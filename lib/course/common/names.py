"""File names that mean the same on Linux, macOS and Windows."""

import re
import unicodedata
from pathlib import PurePosixPath


def folded(name: str) -> str:
    """Names with the same folded form are one file on Windows or macOS."""
    return unicodedata.normalize("NFC", name).casefold()


def order(name: str) -> tuple[list[list[tuple[int, str]]], str]:
    """Sorts 2 before 10, numbered names before the rest, and folders after files."""
    *folders, file = PurePosixPath(folded(name)).with_suffix("").parts

    def words(part: str) -> list[tuple[int, str]]:
        found = re.findall(r"([0-9]+)|([^0-9]+)", part)
        return [(0, digits.zfill(30)) if digits else (1, word) for digits, word in found]

    return [*([(2, ""), *words(folder)] for folder in folders), words(file)], name.swapcase()


def portable(part: str) -> str:
    """One part of a path, with _ for whatever Windows forbids or UTF-8 cannot spell."""
    part = re.sub(r'[<>:"\\|?*\x00-\x1f\x7f\ud800-\udfff]|[. ]$', "_", part)
    return re.sub(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", r"\1_", part)


class Names:
    """Gives each file a portable name of its own. The first to ask for a name gets it."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._folders = {PurePosixPath(): PurePosixPath()}

    def take(self, wish: str) -> str:
        path = PurePosixPath(wish)
        if path.parent not in self._folders:
            self._folders[path.parent] = PurePosixPath(self.take(str(path.parent)))
        name = first = self._folders[path.parent] / portable(path.name)
        number = 1
        while folded(str(name)) in self._taken:
            number += 1
            name = first.with_stem(f"{first.stem}-{number}")
        self._taken.add(folded(str(name)))
        return str(name)
