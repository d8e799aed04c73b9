"""Takes whatever could give an answer away out of a notebook's code, or refuses the notebook.

Trusted code is compiled. Outputs that may have come from an answer are dropped. Other code beside
a stub is refused, since only the teacher knows whether it is scaffolding.
"""

import copy
import json
import posixpath
import re
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from nbformat import NotebookNode

import notebooks
from common import console, names
from common.console import Refusal
from handouts import folds, solutions
from homework import script
from homework.desk import Desk
from homework.exercises import Assignment, Exercise, Fault
from homework.script import Snippet, declared, reach, spoken

_MEANT = {"starter", "program"}  # the tags of code that goes out as it is
_REMEDY = (
    "Nothing was written. If it is an answer, remove it or tag the cell solution. If students"
    " should get it, tag the cell starter."
)
_OF_THE_KERNEL = {"display(", "updateDisplay(", "render(", "printf(", "eval(", "getKernelInstance("}
_CODE_LINE = re.compile(r"(?m)[;{}][ \t\r]*(\*/)?$")


class StudentsCopy:
    """Clears notebooks of their answers, and keeps the files that go with the cleared ones."""

    def __init__(self, root: Path, notes: list[str]) -> None:
        self._root, self._notes = root, notes
        self.checks: dict[str, bytes] = {}  # by their names in the course
        self.loaded: dict[Path, bytes] = {}  # what is left of each file that held trusted code

    def clear(self, course: dict[str, NotebookNode]) -> None:
        sealings: dict[str, Sealing] = {}
        with ExitStack() as stack:
            desk = cache(lambda folder: stack.enter_context(Desk(folder)))
            for name, notebook in course.items():
                path, whole = self._root / name, copy.deepcopy(notebook)
                solutions.cut(notebook, name, self._notes)
                _refuse_filled_in(notebook, name)
                notebook.metadata.pop("widgets", None)
                if _may_hold_any(whole):
                    sealings[name] = Sealing(Assignment(name, path, whole, desk(path.parent)))
                    sealings[name].refuse_working(notebook)
            self.loaded |= _loaded_files(list(sealings.values()))
            gone = {file for file, left in self.loaded.items() if not left}
            for name, sealing in sealings.items():
                console.say(f"trying the checks of {name}")
                sealing.prove_unanswered()
                sealing.apply(course[name], gone, self._notes)
                self.checks |= sealing.checks


def _may_hold_any(notebook: NotebookNode) -> bool:
    return notebooks.language(notebook) == "java" and any(
        re.search(r"\b(todo|Exercises?|Check)\b|%load\s+(?!\S*setup\b)", cell.source)
        or {"exercise", "solution"} & {*notebooks.tags(cell)}
        for cell in notebook.cells
        if cell.cell_type == "code"
    )


def _refuse_filled_in(notebook: NotebookNode, name: str) -> None:
    """This much holds for a notebook in any language."""
    for number, cell in enumerate(notebook.cells, 1):
        tags = {*notebooks.tags(cell)}
        code = re.sub(r"(?s)/\*.*?\*/|(//|#)[^\n]*", "", cell.source)
        asks = cell.cell_type == "code" and "exercise" in tags and not tags & _MEANT
        if asks and code.strip() and not re.search(r"\btodo\s*\(", code):
            raise Refusal(f"{name}, cell {number}: this exercise looks filled in. {_REMEDY}")


class Sealing:
    """The changes to one notebook. It is given the notebook with its solutions still in it."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self._code = [s for s in assignment.code if "solution" not in s.tags]
        self._exercises = [e for e in assignment.exercises if e.is_set]
        self._stubs = [s for s in self._code if s.is_stub]
        self._answers = declared(self._stubs).union(*(e.answers for e in self._exercises))
        self._support = {s for e in self._exercises for s in e.support(e.call.needs)}
        meant = declared(s for s in self._code if s.tags & _MEANT)
        self.trusted = {name for e in self._exercises for name in e.trusted} - meant
        self.offered = self._offered(meant)
        self.hidden = declared(self._support) - self.offered
        self.checks: dict[str, bytes] = {}

    def refuse(self, snippet: Snippet, what: str) -> Refusal:
        inside = f"in {snippet.file.name}, " if snippet.file else ""
        return Refusal(f"{self.assignment.name}, cell {snippet.cell}: {inside}{what}. {_REMEDY}")

    def _offered(self, meant: set[str]) -> set[str]:
        """What students are meant to have: whatever the rest of the notebook uses or mentions."""
        solved = [s for s in self.assignment.code if "solution" in s.tags]
        mentioned = {name for s in solved if s not in self._support for name in s.uses}
        mentioned -= declared(solved)
        for cell in self.assignment.notebook.cells:
            for literal in folds.literals(cell.source) if cell.cell_type == "markdown" else []:
                its_own = {f"{name}(" for name in re.findall(r"(\w+)\s*\([^()]*\)\s*\{", literal)}
                mentioned |= script.words(literal) - its_own
        untrusted = [s for s in self._code if not s.names & self.trusted]
        offered = reach((mentioned | meant) - self.trusted, untrusted)
        supporting = declared(self._support)
        for s in self._code:
            # A loaded file's declarations are there to be used, and use nothing by themselves.
            if s not in self._support and not s.names & supporting and not (s.file and s.names):
                used = s.uses.difference(*(call.needs for call in s.checks))
                offered |= reach(used.union(*(call.judged for call in s.checks)), untrusted)
        variables = declared(self._code, "variable")
        for s in self._code:
            if s in self._support and not s.names and s.uses & offered & variables:
                offered |= reach(s.uses, untrusted)
        if shown := sorted(offered & self.trusted):
            place = next(s for s in self._code if shown[0] in s.names)
            raise self.refuse(
                place, f"{spoken(shown[0])} is a check's trusted method, but other code calls it"
            )
        return offered

    def hides(self, snippet: Snippet) -> bool:
        fills = snippet.uses if snippet in self._support else set()
        return bool((snippet.names or fills) & self.hidden)

    def refuse_working(self, handed_out: NotebookNode) -> None:
        """Looks for the teacher's own attempts, without running anything."""
        visible = [s for s in self._code if not s.tags & _MEANT and not self.hides(s)]
        for stub in self._stubs:
            checks = [e.place.cell for e in self._exercises if e.answers & stub.names]
            near = range(stub.cell, min(checks, default=stub.cell) + 1)
            name = spoken(min(stub.names))
            heading = re.compile(rf"\b{re.escape(name)}\s*\([^(){{}}]*\)\s*\{{(?![^}}]*\btodo\b)")
            for s in visible:
                if s is stub and not s.facts["bare"]:
                    raise self.refuse(s, f"the stub of {name} holds more than todo()")
                if s.names & stub.names and not s.is_stub:
                    raise self.refuse(s, f"{name} is declared with no todo()")
                beside = s.cell in near and not (s.is_stub or s.checks or s in self._support)
                if beside and ((s.kind == "broken" and s.essence) or s.names - stub.uses):
                    raise self.refuse(s, f"there is other code beside the stub of {name}")
                if (s.kind == "broken" and heading.search(s.text)) or heading.search(s.comments):
                    raise self.refuse(s, f"there is another version of {name}")
                if near.start <= s.cell <= near.stop and _CODE_LINE.search(s.comments):
                    raise self.refuse(s, f"a comment beside the stub of {name} holds code")
            for number, cell in enumerate(handed_out.cells, 1):
                is_text = cell.cell_type != "code" and not _MEANT & {*notebooks.tags(cell)}
                if is_text and heading.search(cell.source):
                    text = Snippet("", number, set(), None)
                    raise self.refuse(text, f"the text holds a version of {name}")

    def prove_unanswered(self) -> None:
        """Runs each check on the stub, and on every other method that could take its place."""
        for exercise in self.assignment.exercises:
            own = [s for s in exercise.code if s.names & exercise.answers]
            meant = all(s.tags & _MEANT and "exercise" not in s.tags for s in own)
            if meant and not exercise.is_set:
                continue
            try:
                status = self.assignment.tried(exercise)
            except Fault as e:
                if exercise.is_set:
                    raise self._broken(exercise, str(e)) from e
                continue
            if status == "PASSED" and not meant:
                raise self.refuse(own[0], f"{exercise.name} already passes its check")
            if status != "NOT_ATTEMPTED" and any(s.is_stub for s in own):
                raise self._broken(exercise, 'it does not say "not attempted" of the stub')
            for s in self._code if exercise.is_set and len(own) == 1 else []:
                alike = all(s.facts.get(k, 0) == own[0].facts.get(k) for k in ("takes", "gives"))
                open_ = not (s.tags & _MEANT or self.hides(s) or s.names & self._answers)
                if alike and open_ and self._passes(exercise, s):
                    raise self.refuse(s, f"{spoken(min(s.names))} answers {exercise.name}")

    def _passes(self, exercise: Exercise, method: Snippet) -> bool:
        try:
            return self.assignment.tried(exercise, method) == "PASSED"
        except Fault:
            return False

    def _broken(self, exercise: Exercise, why: str) -> Refusal:
        place = f"{self.assignment.name}, cell {exercise.place.cell}"
        return Refusal(f"{place}: the check is at fault: {why}. Nothing was written.")

    def text(self, snippet: Snippet, gone: set[Path]) -> str:
        """A snippet as students get it. The files that are gone had nothing but trusted code."""
        if self.hides(snippet) or (snippet.loads and gone >= {*snippet.loads}):
            return ""
        text = snippet.text
        for exercise in self._exercises:
            if exercise.place is snippet and exercise.call.compares:
                try:
                    compiled = self.assignment.compiled(exercise)
                except Fault as e:
                    raise self._broken(exercise, str(e)) from e
                stem = names.portable(f"{self.assignment.path.stem}-{exercise.name}")
                file = f"checks/{stem}.jar"
                folder = posixpath.dirname(self.assignment.name)
                self.checks[posixpath.join(folder, file)] = compiled.jar
                call = f"{json.dumps(file, ensure_ascii=False)},\n    {compiled.handed_over}"
                text = text.replace(exercise.call.text, f"Exercise.compiled({call})")
        return text

    def apply(self, notebook: NotebookNode, gone: set[Path], notes: list[str]) -> None:
        tainted = self._tainted()
        secret = "|".join(re.escape(name) for name in self._answers | self.hidden if "(" in name)
        for number, cell in enumerate(notebook.cells, 1):
            own = [s for s in self._code if s.cell == number]
            if not own:
                continue
            source = "".join(self.text(s, gone) for s in own if not s.file)
            if source != cell.source:
                cell.source = source.strip()
                if not cell.source:
                    cell.metadata["tags"] = ["solution"]
            shows = secret and re.search(rf"\b({secret})", json.dumps(cell.outputs))
            shows = shows or re.search(r"\bCheck\b[^;]*\.(file|command)\(", cell.source)
            if shows or number in tainted:
                if cell.outputs and not {"check", "live"} & own[0].tags:
                    notes.append(
                        f"{self.assignment.name}, cell {number}: its saved output is left out,"
                        " since it may show an answer."
                    )
                cell.outputs, cell.execution_count = [], None

    def _tainted(self) -> set[int]:
        """The cells that reach an answer, code that has been removed, or what those have changed."""
        present = declared(self._code)
        called = {name for s in self._code if s.kind != "broken" for name in s.uses if "(" in name}
        tainted = self._answers | self.hidden | (declared(self.assignment.code) - present)
        tainted |= {n for n in called - present - _OF_THE_KERNEL if not self.assignment.knows(n)}
        variables = declared(self._code, "variable")
        cells = set()
        for s in self.assignment.code:
            if (used := reach(s.uses | s.names, self.assignment.code)) & tainted:
                cells.add(s.cell)
                tainted |= used & variables if s.kind in ("statement", "variable") else set()
        return cells


def _loaded_files(sealings: list[Sealing]) -> dict[Path, bytes]:
    """What is left of each loaded file that holds trusted code: only what a notebook offers."""
    pairs = [(s, sealing) for sealing in sealings for s in sealing.assignment.code if s.file]
    left: dict[Path, dict[str, None]] = {}
    for s, sealing in pairs:
        if s.file and (sealing.hides(s) or s.checks):
            if s.file.suffix == ".ipynb" or s.checks:
                raise Refusal(
                    f"{s.file} is loaded by a notebook, and cannot be cleared of its trusted code."
                    " Keep checks in the notebook, and trusted methods there or in a .jsh file."
                )
            left[s.file] = {}
    for s, sealing in pairs:
        wanted = s.names & sealing.offered if s.names else s.code and not sealing.hides(s)
        if s.file in left and wanted:
            if any(s.names & other.trusted for t, other in pairs if t.file == s.file):
                raise sealing.refuse(s, f"it uses {spoken(min(s.names))}, which a check trusts")
            left[s.file][s.code] = None
    return {file: "".join(f"{code}\n\n" for code in kept).encode() for file, kept in left.items()}
