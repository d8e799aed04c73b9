"""Picks a student's answer to an exercise, and joins it to the teacher's check.

Only what the answer needs is run, so an error or an endless loop elsewhere costs nothing. The
teacher's code runs under other names, so nothing that the student declares can replace it.
"""

import difflib
from dataclasses import dataclass

import scripts
from assignments import Assignment, Exercise
from snippets import Snippet, spoken

_TEACHERS, _STUDENTS = "_ofTeacher", "_ofStudent"


@dataclass(frozen=True)
class Step:
    code: str
    source: Snippet
    by_student: bool


@dataclass(frozen=True)
class Trial:
    steps: list[Step]
    check: str


class Answer:
    def __init__(self, assignment: Assignment, exercise: Exercise, code: list[Snippet]) -> None:
        self._assignment, self._exercise = assignment, exercise
        self._all = code
        solutions = {s.words for s in assignment.code if "solution" in s.tags}
        own = [s for s in code if "solution" not in s.tags or s.words not in solutions]
        own = [s for s in own if "todo(" not in s.names and not assignment.is_check(s)]
        # What the lesson itself declares further down is not the student's answer.
        self._lesson = [s for s in assignment.code if "solution" not in s.tags]
        above = {s.words for s in self._lesson if s.cell <= exercise.check.cell}
        below = {s.words for s in self._lesson} - above
        self._below = list({s.words: s for s in own if s.words in below}.values())
        self._below = [s for s in self._below if "exercise" not in s.tags or not self._answers(s)]
        own = [s for s in own if s not in self._below]
        # An untouched stub gives way to an answer, wherever that stands.
        stubs = {s.words for s in assignment.stubs}
        written = scripts.declared(s for s in own if s.words not in stubs)
        self._own = [s for s in own if s.words not in stubs or not s.names & written]
        self.versions = [s for s in self._own if self._answers(s) and s.words not in stubs]

    def _answers(self, snippet: Snippet) -> bool:
        return bool(snippet.names & self._exercise.answers)

    def misnamed(self) -> str:
        """Where there is no answer: a note on code that was meant as one, or nothing."""
        known = {s.words for s in self._assignment.code}
        taught = scripts.declared(self._assignment.code)
        new = [s for s in self._own if s.words not in known and not s.names & taught]
        for name in sorted(self._exercise.answers):
            shapes = [s.heading.words for s in self._assignment.code if name in s.names]
            for s in new:
                for other in s.names:
                    alike = difflib.SequenceMatcher(None, name.lower(), other.lower()).ratio()
                    heading = tuple(
                        spoken(name) if word == spoken(other) else word for word in s.heading.words
                    )
                    if s.kind == "method" and (alike >= 0.85 or heading in shapes):
                        return f"cell {s.cell} declares {spoken(other)}. Expected {spoken(name)}"
            if name not in scripts.declared(self._own):
                place = self._place_of(name)
                if stray := [
                    s for s in new if "exercise" in s.tags and place[0] < s.cell < place[1]
                ]:
                    return f"cell {stray[0].cell} has code, but does not declare {spoken(name)}"
        return ""

    def _place_of(self, name: str) -> tuple[int, int]:
        """The student's cells between which the exercise once stood."""
        stood = min(s.cell for s in self._assignment.code if name in s.names)
        cells = {s.words: s.cell for s in self._assignment.code}
        kept = [s for s in self._all if s.words in cells]
        return (
            max((s.cell for s in kept if cells[s.words] < stood), default=0),
            min((s.cell for s in kept if cells[s.words] > stood), default=0),
        )

    def trials(self) -> list[Trial]:
        """The answer with its helpers as they stand at its check, and then as they stand last."""
        last = max((s.cell for s in self._own if self._answers(s)), default=0)
        checks = (s for s in self._all if self._assignment.is_check(s) and s.cell >= last)
        horizon = next((s.cell for s in checks if s.uses & self._exercise.answers), last)
        above = [s for s in self._own if s.cell <= horizon]
        keys = {key for s in above for key in s.keys}
        added = [s for s in self._own if s.cell > horizon and not s.keys & keys]
        fresh = scripts.declared(added)
        added = [s for s in added if s.kind != "statement" or s.uses & fresh]
        first, second = self._trial([*above, *added]), self._trial(self._own)
        codes = [{step.code for step in t.steps if step.source.names} for t in (first, second)]
        return [first] if codes[0] == codes[1] else [first, second]

    def _trial(self, own: list[Snippet]) -> Trial:
        exercise = self._exercise
        # A type may pass between the check and the answer, so both use the teacher's, unless
        # the student has changed it and the answer's heading does not name it.
        headings = [s.heading for s in self._assignment.code if self._answers(s)]
        types = [s for s in exercise.support if s.kind == "type"]
        shared = scripts.reach((n for s in headings for n in s.uses), types)
        changed = scripts.declared(s for s in own if s.words not in {t.words for t in types})
        shared = {name for name in scripts.declared(types) if name in shared or name not in changed}
        hidden = scripts.declared(exercise.support) - shared

        # The lesson's helpers are there even if the student has deleted their cells.
        lesson = [s for s in self._lesson if s.cell <= exercise.check.cell]
        spare = [s for s in (*self._below, *lesson) if s.names and not self._answers(s)]
        keys = {key for s in own for key in s.keys}
        spare = [s for s in spare if not s.keys & keys]
        restored = scripts.declared(s for s in spare if s.kind == "variable")
        present = {s.words for s in own}
        filling = [s for s in lesson if s.kind == "statement" and s.words not in present]
        filling = [s for s in filling if s.uses & restored and not self._assignment.is_check(s)]
        code = [s for s in scripts.latest([*spare, *filling, *own]) if not s.names & shared]
        mine = scripts.needed(exercise.answers, code)

        library = {n for s in (exercise.check, *exercise.support) for n in s.uses}
        library = {n for n in library if n[0].isupper() or n.endswith("(")} | {"java", "blockfall"}
        clashes = scripts.declared(mine) & library - hidden - exercise.answers

        # The library refuses a method that has a newer namesake, so the one it calls comes last.
        wanted = {key for s in self._assignment.code if self._answers(s) for key in s.keys}
        mine.sort(
            key=lambda s: (
                _rank(s),
                s.kind == "method" and self._answers(s),
                bool(s.keys & wanted) and s.kind == "method",
            )
        )
        imports = [s for s in (*own, *self._below) if s.kind == "import"]
        steps = [Step(s.renamed(hidden, _TEACHERS), s, False) for s in exercise.support]
        students = [Step(s.text, s, True) for s in imports]
        students += [Step(s.renamed(clashes, _STUDENTS), s, True) for s in mine]
        early = [step for step in steps if _rank(step.source) < 3]
        steps = [*early, *students, *(step for step in steps if step not in early)]
        steps.sort(key=lambda step: _rank(step.source) > 0)
        return Trial(steps, exercise.check.renamed(hidden, _TEACHERS))

    def borrowed(self) -> list[str]:
        """The check's trusted methods that the answer calls."""
        code = scripts.latest(self._own)
        return sorted(
            map(spoken, scripts.reach(self._exercise.answers, code) & self._exercise.trusted)
        )


def _rank(snippet: Snippet) -> int:
    """Imports come first, since they reset variables, and whatever runs comes last."""
    return {"magic": 0, "import": 0, "type": 1, "method": 2}.get(snippet.kind, 3)
