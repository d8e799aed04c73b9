"""Marks a folder of homework, with a row for each student. Their code runs confined."""

from pathlib import Path

from common import console, java
from common.console import Refusal
from grading import gradebook, originals, owners, processes, rows, students
from grading.programs import Checker
from handouts import sources


def confinement(unconfined: bool) -> list[str]:
    """The jar's options. Unless the teacher has waived it, confinement is first proved to work."""
    options = ["--unconfined"] if unconfined else []
    if why := java.failure("confine", "--probe", *options):
        if unconfined or java.failure("confine", "--probe", "--unconfined"):
            raise Refusal(f"Java does not start, so nothing was graded: {why}")
        raise Refusal(f"{why} With --unconfined, homework runs with all your own rights.")
    return options


def main() -> int:
    parser = console.Parser(prog="blockfall grade", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path, help="a file or folder per student")
    parser.add_argument("--csv", metavar="FILE", type=Path, required=True, help="a new table")
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--problem", metavar="P", help="grade programs: a number or a folder")
    task.add_argument("--notebook", metavar="N", help="your notebook; default: found by content")
    parser.add_argument("--cases", metavar="N", type=int, help="inputs for each program")
    parser.add_argument("--unconfined", action="store_true", help="run it with your own rights")
    options = parser.parse_args()
    folder, problem = options.folder, options.problem
    if options.cases is not None and (options.cases < 1 or not problem):
        parser.error(f"--cases {options.cases}: expected 1 or more, together with --problem")
    if not folder.is_dir():
        raise Refusal(f"{folder} is not a folder. Expected the folder that holds the homework.")
    if problem and sources.reference(folder):
        raise Refusal(f"{folder} is a problem's folder. Keep the homework in one of its own.")
    gradebook.require_free(options.csv)
    with processes.scratch({}) as scratch:
        found = students.gather(folder, scratch)
        endings = {*sources.PROGRAMS, ".typed"} if problem else {".ipynb"}
        if not any(student.with_ending(endings) for student in found):
            console.warn(*(note for student in found for note in student.notes))
            kind = "source file" if problem else "notebook. For programs, give --problem"
            raise Refusal(f"there is nothing to grade: {folder} holds no {kind}.")
        confined = confinement(options.unconfined)
        choices = [] if problem else originals.choices(options.notebook, folder)
        given = {choice.path.stem for choice in choices}
        found = [one for student in found for one in owners.apart(student, endings, given)]
        if problem:  # a check uses every core
            graded = processes.in_parallel(Checker(problem, options.cases, confined).row, found, 1)
        else:
            graded = rows.of_notebooks(found, choices, scratch, confined)
    written = gradebook.write(options.csv, gradebook.table(graded, bool(problem)))
    console.say(f"Wrote {written}. Rows: {len(graded)}.", *gradebook.summary(graded))
    return 0


if __name__ == "__main__":
    console.run(main)
