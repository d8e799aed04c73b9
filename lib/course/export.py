"""Writes the course, from its saved outputs, as HTML pages that need no Java, Jupyter or network."""

import sys
from pathlib import Path

import notebooks
from common import console
from handouts import folder
from handouts.course import Course
from handouts.site import Site


def export(root: Path, target: Path, with_solutions: bool) -> tuple[str, list[str]]:
    """Returns what was written, in words, and the notes for the teacher."""
    course = Course(root, with_solutions, ["notebooks"], [])
    site = Site(course)
    files = site.files()
    earlier = folder.recorded(target)
    folder.write(target, files, course.notes)
    for path in [] if with_solutions else folder.strays(target, earlier, files):
        course.notes.append(
            f"{path} still shows solutions. It is not part of this export, and stays."
        )
    written = console.count(len(site.pages) + 1, "page")
    if site.copies:
        written += f" and {console.count(len(site.copies), 'other file')}"
    return written, course.notes


def main() -> int:
    parser = console.Parser(prog="blockfall export", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument("--no-solutions", action="store_true", help="make the students' copy")
    arguments = parser.parse_args()
    written, notes = export(notebooks.ROOT, arguments.folder, not arguments.no_solutions)
    console.warn(*notes)
    console.say(f"Wrote {written}. Open {arguments.folder / 'index.html'}")
    return 0


if __name__ == "__main__":
    sys.exit(console.run(main))
