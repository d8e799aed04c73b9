"""Packs the notebooks, the built library, the environment file and the launcher into one zip."""

import sys
from pathlib import Path

import notebooks
from common import console
from handouts import archive
from handouts.course import Course
from handouts.sources import BUNDLE


def bundle(root: Path, target: Path, with_solutions: bool) -> list[str]:
    """Returns the notes for the teacher."""
    archive.require_free(target)
    folders = ["notebooks", "docs"] if with_solutions else ["notebooks"]
    course = Course(root, with_solutions, folders, archive.ALWAYS)
    archive.write(target, course.root, archive.contents(course))
    return course.notes


def main() -> int:
    parser = console.Parser(prog="blockfall bundle", description=__doc__)
    parser.add_argument("zip", metavar="ZIP", nargs="?", type=Path, default=Path(f"{BUNDLE}.zip"))
    parser.add_argument("--no-solutions", action="store_true", help="make the students' copy")
    arguments = parser.parse_args()
    console.warn(*bundle(notebooks.ROOT, arguments.zip, not arguments.no_solutions))
    console.say(f"Wrote {arguments.zip}")
    return 0


if __name__ == "__main__":
    sys.exit(console.run(main))
