"""Finds the exercises of a teacher's notebook: each one's check, and what the student writes."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from nbformat import NotebookNode

import scripts
from snippets import Snippet, is_name, spoken


@dataclass(frozen=True, eq=False)
class Exercise:
    name: str
    check: Snippet  # an expression whose value is a Verdict
    answers: frozenset[str]  # the names that the student must declare
    support: list[Snippet]  # the teacher's code that the check needs
    trusted: frozenset[str]  # the methods that the answer is compared with
    fault: str  # why it cannot be graded, or nothing


@dataclass(frozen=True)
class _Call:
    """A call that gives a verdict. Its last argument is the code that it judges."""

    whole: Snippet
    judged: Snippet
    rest: Snippet
    trusted: Snippet


def _calls(snippet: Snippet, makers: set[str]) -> Iterator[_Call]:
    """The calls of the library's checks, and of the teacher's methods that return a verdict."""
    for i, word in enumerate(snippet.words):
        end = snippet.partner(i + 1)
        if not is_name(word) or snippet.at(i + 1) != "(" or snippet.at(end) != ")":
            continue
        start = i
        while snippet.at(start - 1) == ".":
            start -= 2
            if snippet.at(start) == ")":
                start = min(start + 1, snippet.partner(start)) - 1
        chain = snippet.words[max(0, start) : i]
        commas = [j for j in snippet.level(i + 2) if snippet.at(j) == ","]
        compares = word in ("returns", "changes") and bool(chain) and len(commas) >= 2
        if (
            compares
            or (chain[-2:] == ("Exercises", ".") and word != "todo")
            or ("Check" in chain and word in ("method", "main", "source"))
            or (not chain and f"{word}(" in makers)
        ):
            last = commas[-1] if compares else i + 1
            yield _Call(
                snippet.part(start, end + 1),
                snippet.part(last + 1, end),
                snippet.part(start, last) if compares else Snippet(""),
                snippet.part(commas[-2] + 1, last) if compares else Snippet(""),
            )


def is_stub(snippet: Snippet) -> bool:
    return bool(snippet.names) and ("todo", "(") in pairwise(snippet.words)


@dataclass(frozen=True, eq=False)
class Assignment:
    """A teacher's notebook."""

    name: str
    path: Path
    notebook: NotebookNode

    @cached_property
    def code(self) -> list[Snippet]:
        return scripts.read(self.notebook, [self.path.parent])

    @cached_property
    def stubs(self) -> list[Snippet]:
        return [snippet for snippet in self.code if is_stub(snippet)]

    @cached_property
    def _makers(self) -> set[str]:
        methods = (s for s in self.code if s.kind == "method")
        return scripts.declared(s for s in methods if "Verdict" in s.heading.words)

    def is_check(self, snippet: Snippet) -> bool:
        runs = snippet.kind in ("statement", "variable")
        return runs and any(_calls(snippet, self._makers))

    @cached_property
    def exercises(self) -> list[Exercise]:
        found: list[Exercise] = []
        for place, snippet in enumerate(self.code):
            for call in _calls(snippet, self._makers) if self.is_check(snippet) else []:
                if exercise := self._exercise(place, call, {e.name for e in found}):
                    found.append(exercise)
        return found

    def _exercise(self, place: int, call: _Call, taken: set[str]) -> Exercise | None:
        before = [s for s in self.code[:place] if not self.is_check(s)]
        later = [s for s in self.code[place:] if s.names - scripts.declared(before)]
        code = scripts.latest([*before, *later])
        blanks = scripts.declared(self.stubs)
        given = [s for s in code if not s.names & blanks]
        reached = scripts.reach(call.whole.uses, given)
        inner = [c for s in given if s.names & reached for c in _calls(s, set())]
        relied_on = scripts.reach((n for c in (call, *inner) for n in c.rest.uses), given)
        answers = reached & blanks
        if not answers:  # it is filled in, or has a fault to mend, or only demonstrates
            judged = {n for c in (call, *inner) for n in c.judged.uses} - relied_on
            own = [s for s in code if s.names & judged and s.kind != "variable"]
            tagged = [s for s in before if "exercise" in s.tags and s.names & reached - relied_on]
            if "Check" in call.whole.words and "check" not in self.code[place].tags:
                own = []
            answers = scripts.declared([s for s in tagged if s.names & judged] or tagged or own)
        if not answers:
            return None
        theirs = blanks | answers
        given = [s for s in code if not s.names & theirs]
        given = [s for s in given if s.names or not scripts.reach(s.uses, given) & theirs]
        support = [s for s in given if s.kind in ("magic", "import")]
        support += scripts.needed(call.whole.uses, given)
        name = first = "+".join(sorted(map(spoken, answers)))
        while name in taken:
            name = f"{first} ({sum(other.split()[0] == first for other in taken) + 1})"
        fault = ""
        if mixed := sorted(map(spoken, relied_on & theirs)):
            fault = (
                f"its trusted method or generator uses {mixed[0]}, which students write."
                " Expected code that relies on no exercise"
            )
        trusted = {n for c in (call, *inner) for n in c.trusted.uses if n.endswith("(")}
        trusted &= scripts.declared(support)
        return Exercise(name, call.whole, frozenset(answers), support, frozenset(trusted), fault)

    def unchecked(self) -> list[str]:
        """Notes on what looks like an exercise, and will get no column."""
        answers = {name for exercise in self.exercises for name in exercise.answers}
        cells = {exercise.check.cell for exercise in self.exercises}
        return [
            f"{self.name}, cell {s.cell}: {spoken(min(s.names))} is not graded, since no check"
            " calls it."
            for s in self.stubs
            if not s.names & answers
        ] + [
            f"{self.name}, cell {s.cell} is not graded: it has the tag check, but checks no"
            " method of the notebook."
            for s in self.code
            if "check" in s.tags and s.cell not in cells
        ]
