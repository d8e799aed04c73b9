"""Finds the exercises of a teacher's notebook, and compiles each one's check by itself.

A compiled check holds the teacher's generators, trusted method and helpers. Students cannot read
it, and nothing that they declare can change it.
"""

import base64
import io
import re
import zipfile
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from nbformat import NotebookNode

from common import notebooks
from homework import desk, script
from homework.script import Call, Snippet, declared, reach, spoken

_KERNELS_IMPORTS = ["util", "io", "math", "net", "util.concurrent", "util.prefs", "util.regex"]
_SHOWS = r"(show|display|printf)\(|System\.(out|err)\."


class Fault(Exception):
    """A check does not work."""


@dataclass(frozen=True, eq=False)
class Exercise:
    name: str
    place: Snippet  # which holds the check
    call: Call
    answers: set[str]  # what the student declares
    code: list[Snippet]  # the notebook as it stands at the check

    def support(self, names: list[str] | set[str]) -> list[Snippet]:
        """The declarations behind some names, with the statements that fill their variables."""
        variables = declared(self.code, "variable")
        statements = [s for s in self.code if s.kind == "statement" and s.essence[-1:] in ";}"]
        quiet = [s for s in statements if not s.checks and not re.match(_SHOWS, s.code)]
        fills = {s: used for s in quiet if not (used := reach(s.uses, self.code)) & self.answers}
        found = reach(names, self.code)
        while True:
            chosen: list[Snippet] = []
            for s in self.code:
                if s.names & found or fills.get(s, set()) & declared(chosen) & variables:
                    chosen.append(s)
            grown = reach(found.union(*(s.uses for s in chosen)), self.code)
            if grown == found:
                return chosen
            found = grown

    @cached_property
    def trusted(self) -> set[str]:
        """The method that the answer is compared with, and whatever its check's cell adds."""
        own = [s for s in self.support(self.call.needs) if s.cell == self.place.cell]
        beside = declared(own, "method") if "check" in self.place.tags else set()
        return ({self.call.trusted} & declared(self.code)) | beside


@dataclass(frozen=True, eq=False)
class Assignment:
    """A teacher's notebook."""

    name: str
    path: Path
    notebook: NotebookNode

    @cached_property
    def code(self) -> list[Snippet]:
        """Only Java can be read."""
        is_java = notebooks.language(self.notebook) == "java"
        return script.read(self.notebook, self.path.parent) if is_java else []

    @cached_property
    def exercises(self) -> list[Exercise]:
        """The checks that judge a student's code, and do not only show the checker at work."""
        found: list[Exercise] = []
        # A solution replaces nothing, but may declare a trusted method.
        open_ = declared(s for s in self.code if "solution" not in s.tags)
        code = [s for s in self.code if "solution" not in s.tags or s.names - open_]
        for at, place in enumerate(code):
            later = [s for s in code[at + 1 :] if s.names - declared(code[:at])]
            standing = script.latest([*code[:at], *later])
            for call in place.checks:
                answers = self._answers(place, call, standing)
                name = first = "+".join(sorted(map(spoken, answers)))
                if twins := sum(other.name.split()[0] == first for other in found):
                    name = f"{first} ({twins + 1})"
                if answers:
                    found.append(Exercise(name, place, call, answers, standing))
        return found

    @cached_property
    def answers(self) -> set[str]:
        """All that students are to declare."""
        stubs = declared(s for s in self.code if s.is_stub and "solution" not in s.tags)
        return stubs.union(*(exercise.answers for exercise in self.exercises))

    def _answers(self, place: Snippet, call: Call, code: list[Snippet]) -> set[str]:
        """The nearest stubs that a check reaches, or else the code that it is handed."""
        blanks = declared(s for s in self.code if s.is_stub)
        if stubs := reach(call.judged, [s for s in code if not s.names & blanks]) & blanks:
            return stubs
        reached = reach(call.judged, code) - {*call.needs}
        tagged = declared(s for s in code if "exercise" in s.tags) & reached
        handed = declared(code, "method", "type") & reached & {*call.judged}
        is_set = tagged or "check" in place.tags or not call.before.startswith("Check.")
        return ((tagged & handed) or tagged or handed) if is_set else set()

    def tried(self, exercise: Exercise) -> str:
        """The status of a check on this notebook."""
        return str(_trial(self, exercise)["value"])

    def compiled(self, exercise: Exercise) -> tuple[bytes, str]:
        """A check as a jar, and the argument that hands an answer over to it."""
        call = exercise.call
        if mixed := sorted(declared(exercise.support(call.needs)) & exercise.answers):
            raise Fault(f"its trusted method or generator uses {spoken(mixed[0])}, the answer")
        # A type that the answer takes or returns must be the notebook's own, and not a copy.
        kind = _trial(self, exercise)["type"]
        passed = set(re.findall(r"\bSealed\.(\w+)", kind))
        shared = reach(passed, exercise.code) & declared(exercise.code, "type")
        check = f"{call.before}({kind}) yours${call.after}"
        method = f"public Object apply(Object yours$) {{ return {check}; }}"
        support = exercise.support(passed | {*call.needs})
        classes = self.ask("compile", "Function<Object, Object>", support, method)["classes"]
        jar = io.BytesIO()
        with zipfile.ZipFile(jar, "w", zipfile.ZIP_DEFLATED) as archive:
            for name in sorted(classes, key=lambda name: name == "Sealed"):
                if not shared & {*name.split("$")[1:2]}:
                    entry = zipfile.ZipInfo(f"{name}.class")
                    archive.writestr(entry, base64.b64decode(classes[name]))
        plain = re.sub(r"\bSealed\.|\bjava\.(lang|util|util\.function)\.(?=[A-Z])", "", kind)
        return jar.getvalue(), f"({plain.replace(',', ', ')}) {call.yours}"

    def ask(self, question: str, interface: str, code: list[Snippet], method: str) -> Any:
        """Asks about a class with one method. Snippets are its static members, as in JShell."""
        members = ""
        for s in code:
            source = f"{{ {s.code}\n}}" if s.kind == "statement" else s.code
            if s.inferred:
                asked = f"public void run() {{ var v = /*?*/{s.inferred}; }}"
                kind = self._compile("compile", "Runnable", members + asked)["type"]
                source = f"{kind} {min(s.names)} = {s.inferred}"
            members += f"{'' if s.static else 'static '}{source}\n;"
        return self._compile(question, interface, members + method)

    def _compile(self, question: str, interface: str, members: str) -> Any:
        own = [s.code.removesuffix(";") for s in (*_setup(), *self.code) if s.kind == "import"]
        imports = "".join(f"{line}\n;" for line in own)
        unit = f"{imports}public class Sealed implements {interface} {{\n{members}\n}}"
        answer = desk.ask(self.path.parent, question, unit)
        if "error" in answer:
            raise Fault(" ".join(answer["error"].partition("location:")[0].split()))
        return answer


@cache
def _trial(assignment: Assignment, exercise: Exercise) -> Any:
    call = exercise.call
    verdict = f"{call.before}/*?*/{call.yours}{call.after}"
    method = f"public Object get() {{ return {verdict}.status(); }}"
    code = exercise.support([*call.needs, *call.judged])
    return assignment.ask("run", "Supplier<Object>", code, method)


@cache
def _setup() -> list[Snippet]:
    text = (notebooks.FOLDER / "setup.jsh").read_text(encoding="utf-8")
    kernels = "".join(f"import java.{name}.*;" for name in _KERNELS_IMPORTS)
    return script.parse([Snippet(kernels + text, 0, set())])
