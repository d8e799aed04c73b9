"""Packs the notebooks, the built library, the environment file and the launcher into one zip."""

from pathlib import Path

from common import console, notebooks
from handouts import archive, sources
from handouts.course import Course


def bundle(root: Path, target: Path, with_solutions: bool) -> Course:
    archive.require_free(target)
    course = Course(root, with_solutions, to_run=True)
    archive.write(target, course)
    console.say(f"Wrote {target}")
    return course


def main() -> int:
    parser = console.Parser(prog="blockfall bundle", description=__doc__)
    parser.add_argument("zip", metavar="ZIP", nargs="?", type=Path, default=f"{sources.BUNDLE}.zip")
    parser.add_argument("--no-solutions", action="store_true", help="make the students' copy")
    arguments = parser.parse_args()
    console.warn(*bundle(notebooks.ROOT, arguments.zip, not arguments.no_solutions).notes)
    return 0


if __name__ == "__main__":
    console.run(main)
