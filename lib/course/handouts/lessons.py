"""Knows the course's own code cells, in any edition, by their digests in lessons.txt.

A tag could not tell them from a teacher's, since it stays on a cell that is copied or edited.
Run as a module, this adds the digests of the notebooks as they are now.
"""

import hashlib
from pathlib import Path

from nbformat import NotebookNode

from common import notebooks

_FILE = Path(__file__).with_suffix(".txt")
KNOWN = {*_FILE.read_text(encoding="utf-8").split()}


def digest(cell: NotebookNode) -> str:
    return hashlib.sha256(ascii(cell.source.split()).encode()).hexdigest()[:10]


if __name__ == "__main__":
    with _FILE.open("a", encoding="utf-8") as file:
        for path in notebooks.paths():
            if new := {*map(digest, notebooks.code(notebooks.read(path)).values())} - KNOWN:
                print(path.stem, *sorted(new), file=file)
