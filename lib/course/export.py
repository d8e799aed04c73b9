"""Writes the course, from its saved outputs, as HTML pages that need no Java, Jupyter or network."""

from pathlib import Path

from common import console, notebooks
from handouts import folder
from handouts.course import Course
from handouts.site import Site


def export(root: Path, target: Path, with_solutions: bool) -> Course:
    course = Course(root, with_solutions, to_run=False)
    files = Site(course).files()
    course.notes += folder.write(target, files, with_solutions)
    console.say(f"Wrote {len(files)} files. Open {target / 'index.html'}")
    return course


def main() -> int:
    parser = console.Parser(prog="blockfall export", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument("--no-solutions", action="store_true", help="make the students' copy")
    arguments = parser.parse_args()
    console.warn(*export(notebooks.ROOT, arguments.folder, not arguments.no_solutions).notes)
    return 0


if __name__ == "__main__":
    console.run(main)
