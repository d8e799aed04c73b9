"""Takes whatever could give an answer away out of notebooks, or refuses them.

Trusted code is compiled, and outputs that may have come from an answer are dropped.
"""

import copy
import json
import posixpath
import re
from pathlib import Path

from nbformat import NotebookNode

from common import console, names, notebooks
from common.console import Refusal
from handouts import folds, solutions, working
from homework import script
from homework.exercises import Assignment, Exercise, Fault
from homework.script import Snippet, declared, reach, spoken

type Checks = dict[str, bytes]  # the compiled checks, by their names in the course
type Loaded = dict[Path, list[str]]  # what is left of each loaded file that held trusted code


def clear(root: Path, course: dict[str, NotebookNode], notes: list[str]) -> tuple[Checks, Loaded]:
    """Changes the notebooks, and returns the files that go with them."""
    sealings = [_Sealing(root, name, notebook, notes) for name, notebook in course.items()]
    loaded = _loaded_files(sealings)
    for sealing in sealings:
        shown = [s for s in sealing.code if not sealing.hides(s)]
        shown = [s for s in shown if not s.file or s.code in loaded.get(s.file, [s.code])]
        working.refuse(sealing.assignment, sealing.notebook, shown)
    checks: Checks = {}
    for sealing in sealings:
        console.say(f"clearing {sealing.assignment.name}")
        checks |= sealing.seal({file for file, left in loaded.items() if not left})
        sealing.drop_outputs(notes)
    return checks, loaded


class _Sealing:
    """The changes to one notebook, of which the first is that its solutions are cut out."""

    def __init__(self, root: Path, name: str, notebook: NotebookNode, notes: list[str]) -> None:
        self.assignment = Assignment(name, root / name, copy.deepcopy(notebook))
        self.notebook = notebook
        solutions.cut(notebook, name, notes)
        notebook.metadata.pop("widgets", None)
        self.code = [s for s in self.assignment.code if "solution" not in s.tags]
        exercises = self.assignment.exercises
        self._support = {s for e in exercises for s in e.support(e.call.needs)}
        # A tag on a check's cell, or on a %load, is not meant for the trusted code in there.
        checks = {exercise.place.cell for exercise in exercises}
        tagged = [s for s in self.code if s.tags & {*working.MEANT}]
        meant = declared(s for s in tagged if not s.file and s.cell not in checks)
        self.trusted = {name for e in exercises for name in e.trusted} - meant
        self.offered = self._offered(meant)
        self._hidden = declared(self._support) - self.offered

    def refusal(self, snippet: Snippet, what: str) -> Refusal:
        inside = f"in {snippet.file.name}, " if snippet.file else ""
        place = f"{self.assignment.name}, cell {snippet.cell}"
        return Refusal(f"{place}: {inside}{what}. {working.REMEDY}")

    def _offered(self, meant: set[str]) -> set[str]:
        """What students need: whatever the rest of the notebook uses or mentions."""
        solved = [s for s in self.assignment.code if "solution" in s.tags]
        mentioned = {name for s in solved if s not in self._support for name in s.uses}
        mentioned -= declared(solved)
        for cell in self.assignment.notebook.cells:
            for literal in folds.literals(cell.source) if cell.cell_type == "markdown" else []:
                its_own = {f"{name}(" for name in re.findall(r"(\w+)\s*\([^()]*\)\s*\{", literal)}
                mentioned |= script.words(literal) - its_own
        untrusted = [s for s in self.code if not s.names & self.trusted]
        offered = reach((mentioned | meant) - self.trusted, untrusted)
        supporting, variables = declared(self._support), declared(self.code, "variable")
        for s in self.code:
            # A loaded file's declarations are there to be used, and use nothing by themselves.
            if s not in self._support and not s.names & supporting and not (s.file and s.names):
                used = s.uses.difference(*(call.needs for call in s.checks))
                offered |= reach(used.union(*(call.judged for call in s.checks)), untrusted)
        for s in self.code:
            if s in self._support and not s.names and s.uses & offered & variables:
                offered |= reach(s.uses, untrusted)
        for s in self.code:
            if s.names & offered & self.trusted:
                raise self.refusal(s, f"a check trusts {spoken(min(s.names))}, and code calls it")
        return offered

    def hides(self, snippet: Snippet) -> bool:
        fills = snippet.uses if snippet in self._support else set()
        return bool((snippet.names or fills) & self._hidden)

    def seal(self, gone: set[Path]) -> Checks:
        """The files that are gone had nothing but trusted code."""
        name, checks = self.assignment.name, {}
        texts = {s: "" if self.hides(s) else s.text for s in self.code if not s.file}
        texts |= {s: "" for s in texts if s.loads and gone >= {*s.loads}}
        for exercise in self.assignment.exercises:
            call, place = exercise.call, exercise.place
            try:
                self._prove_unanswered(exercise)
                if call.compares and place in texts:
                    file = f"checks/{names.portable(f'{Path(name).stem}-{exercise.name}')}.jar"
                    jar, yours = self.assignment.compiled(exercise)
                    checks[posixpath.join(posixpath.dirname(name), file)] = jar
                    new = f"Exercise.compiled({json.dumps(file, ensure_ascii=False)},\n    {yours})"
                    texts[place] = texts[place].replace(call.before + call.yours + call.after, new)
            except Fault as e:
                raise Refusal(f"{name}, cell {place.cell}: the check is at fault: {e}.") from e
        for number in {s.cell for s in texts}:
            cell = self.notebook.cells[number - 1]
            if (source := "".join(texts[s] for s in texts if s.cell == number)) != cell.source:
                solutions.shorten(cell, source.strip())
        return checks

    def _prove_unanswered(self, exercise: Exercise) -> None:
        own = [s for s in exercise.code if s.names & exercise.answers]
        status = self.assignment.tried(exercise)
        if status == "PASSED" and any(s.is_stub or "exercise" in s.tags for s in own):
            raise self.refusal(own[0], f"{exercise.name} already passes its check")
        if status != "NOT_ATTEMPTED" and any(s.is_stub for s in own):
            raise Fault('it does not say "not attempted" of the stub')

    def drop_outputs(self, notes: list[str]) -> None:
        """Of the cells that reach an answer, code that has been removed, or what those changed."""
        code, variables = self.assignment.code, declared(self.code, "variable")
        secret = self.assignment.answers | self._hidden
        methods = "|".join(re.escape(name) for name in secret if "(" in name)
        tainted = secret | (declared(code) - declared(self.code))
        cells = {s.cell for s in code} - {s.cell for s in code if s.essence}  # mere comments
        for s in code:
            if (used := reach(s.uses | s.names, code)) & tainted:
                cells.add(s.cell)
                tainted |= used & variables if s.kind in ("statement", "variable") else set()
        for number, cell in notebooks.code(self.notebook).items():
            shows = methods and re.search(rf"\b({methods})", json.dumps(cell.outputs))
            checks_a_file = re.search(r"\bCheck\b[^;]*\.(file|command)\(", cell.source)
            if shows or checks_a_file or number in cells or not cell.source.strip():
                if cell.outputs and not notebooks.is_tagged(cell, "check", "live"):
                    place = f"{self.assignment.name}, cell {number}"
                    notes.append(f"{place}: its output is left out, as it may show an answer.")
                cell.outputs, cell.execution_count = [], None


def _loaded_files(sealings: list[_Sealing]) -> Loaded:
    """Of a file that holds trusted code, only what some notebook offers is left."""
    pairs = [(s, sealing) for sealing in sealings for s in sealing.assignment.code if s.file]
    for s, sealing in pairs:
        if s.file and (s.checks or (s.file.suffix == ".ipynb" and sealing.hides(s))):
            raise sealing.refusal(s, "a check belongs in its notebook, and trusted code in a .jsh")
    left: Loaded = {s.file: [] for s, sealing in pairs if s.file and sealing.hides(s)}
    for s, sealing in pairs:
        wanted = s.names & sealing.offered if s.names else s.code and not sealing.hides(s)
        if s.file in left and wanted and s.code not in left[s.file]:
            if any(s.names & other.trusted for t, other in pairs if t.file == s.file):
                raise sealing.refusal(s, f"it uses {spoken(min(s.names))}, which a check trusts")
            left[s.file].append(s.code)
    return left
