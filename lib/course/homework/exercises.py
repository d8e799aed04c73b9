"""Finds the exercises of a teacher's notebook, and compiles each one's check by itself.

A compiled check holds the teacher's generators, trusted method and helpers. Students cannot read
it, and nothing that they declare can change it.
"""

import base64
import io
import re
import zipfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from nbformat import NotebookNode

import notebooks
from homework import script
from homework.desk import Desk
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
    is_set: bool  # and not only a demonstration of the checker

    def support(self, names: list[str] | set[str]) -> list[Snippet]:
        """The declarations behind some names, with the statements that fill their variables."""
        variables = declared(self.code, "variable")
        statements = {
            s: used
            for s in self.code
            if s.kind == "statement" and s.essence.endswith((";", "}")) and not s.checks
            if not re.match(_SHOWS, s.code)
            if not (used := reach(s.uses, self.code)) & self.answers
        }
        found = reach(names, self.code)
        while True:
            chosen: list[Snippet] = []
            for s in self.code:
                if s.names & found or statements.get(s, set()) & declared(chosen) & variables:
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


@dataclass(frozen=True)
class Compiled:
    jar: bytes
    handed_over: str  # the check's last argument, with its type


class Assignment:
    """A teacher's notebook."""

    def __init__(self, name: str, path: Path, notebook: NotebookNode, desk: Desk) -> None:
        self.name, self.path, self.notebook, self._desk = name, path, notebook, desk
        self._trials: dict[tuple[Exercise, Snippet | None], Any] = {}

    @cached_property
    def code(self) -> list[Snippet]:
        return script.read(self.notebook, self.path.parent, self._desk)

    @cached_property
    def exercises(self) -> list[Exercise]:
        """The checks that judge code of the notebook."""
        found: list[Exercise] = []
        # A solution replaces nothing, but may declare a trusted method.
        open_ = declared(s for s in self.code if "solution" not in s.tags)
        code = [s for s in self.code if "solution" not in s.tags or s.names - open_]
        for at, place in enumerate(code):
            later = [s for s in code[at + 1 :] if s.names - declared(code[:at])]
            standing = script.latest([*code[:at], *later])
            for call in place.checks:
                answers, is_set = self._answers(place, call, standing)
                name = first = "+".join(sorted(map(spoken, answers)))
                if twins := sum(other.name.split()[0] == first for other in found):
                    name = f"{first} ({twins + 1})"
                if answers:
                    found.append(Exercise(name, place, call, answers, standing, is_set))
        return found

    def _answers(self, place: Snippet, call: Call, code: list[Snippet]) -> tuple[set[str], bool]:
        """The nearest stubs that a check reaches, or else the code that it is handed."""
        blanks = declared(s for s in self.code if s.is_stub)
        if stubs := reach(call.judged, [s for s in code if not s.names & blanks]) & blanks:
            return stubs, True
        reached = reach(call.judged, code) - {*call.needs}
        tagged = declared(s for s in code if "exercise" in s.tags) & reached
        handed = declared(code, "method", "type") & reached & {*call.judged}
        is_set = bool(tagged) or "check" in place.tags or not call.before.startswith("Check.")
        return (tagged & handed) or tagged or handed, is_set

    def tried(self, exercise: Exercise, instead: Snippet | None = None) -> str:
        """The status of a check on this notebook, or with another method as the answer."""
        return str(self._trial(exercise, instead)["value"])

    def compiled(self, exercise: Exercise) -> Compiled:
        call = exercise.call
        if mixed := sorted(declared(exercise.support(call.needs)) & exercise.answers):
            raise Fault(f"its trusted method or generator uses {spoken(mixed[0])}, the answer")
        # A type that the answer takes or returns must be the notebook's own, and not a copy.
        kind = self._trial(exercise, None)["type"]
        passed = set(re.findall(r"\bSealed\.(\w+)", kind))
        shared = reach(passed, exercise.code) & declared(exercise.code, "type")
        members = self._members(exercise.support(passed | {*call.needs}))
        check = f"{call.before}({kind}) yours${call.after}"
        members += f"public Object apply(Object yours$) {{ return {check}; }}"
        classes = self._ask("compile", "Function<Object, Object>", members)["classes"]
        jar = io.BytesIO()
        with zipfile.ZipFile(jar, "w", zipfile.ZIP_DEFLATED) as archive:
            for name in sorted(classes, key=lambda name: name == "Sealed"):
                if not shared & {*name.split("$")[1:2]}:
                    entry = zipfile.ZipInfo(f"{name}.class")
                    archive.writestr(entry, base64.b64decode(classes[name]))
        plain = re.sub(r"\bSealed\.|\bjava\.(lang|util|util\.function)\.(?=[A-Z])", "", kind)
        return Compiled(jar.getvalue(), f"({plain.replace(',', ', ')}) {call.yours}")

    def knows(self, method: str) -> bool:
        """Whether the notebook can call a method that it does not declare."""
        try:
            self._ask("compile", "Runnable", f"public void run() {{ {method}); }}")
        except Fault as e:
            return not str(e).startswith("cannot find symbol")
        return True

    def _trial(self, exercise: Exercise, instead: Snippet | None) -> Any:
        if (exercise, instead) not in self._trials:
            call = exercise.call
            code = exercise.support(
                [*call.needs, *call.judged, *(instead.names if instead else [])]
            )
            if instead:
                code = [s for s in code if not s.names & exercise.answers]
                code += [instead] if instead not in code else []
            members = self._members(code)
            if instead:
                members += _forwarding(min(exercise.answers), instead)
            verdict = f"{call.before}/*?*/{call.yours}{call.after}"
            members += f"public Object get() {{ return {verdict}.status(); }}"
            self._trials[exercise, instead] = self._ask("run", "Supplier<Object>", members)
        return self._trials[exercise, instead]

    def _members(self, code: list[Snippet]) -> str:
        """Writes snippets as the static members of one class, as JShell does."""
        members = ""
        for s in code:
            source = s.code
            if initial := s.facts.get("inferred"):
                asked = f"{members}public void run() {{ var v = /*?*/{initial}; }}"
                kind = self._ask("compile", "Runnable", asked)["type"]
                source = f"{kind} {min(s.names)} = {initial}"
            if s.kind == "statement":
                source = f"{{ {source}\n}}"
            members += f"{'' if s.facts.get('static') else 'static '}{source}\n;"
        return members

    @cached_property
    def _imports(self) -> str:
        setup = Snippet(
            (notebooks.FOLDER / "setup.jsh").read_text(encoding="utf-8"), 0, set(), None
        )
        own = [s for s in (*script.parse([setup], self._desk), *self.code) if s.kind == "import"]
        kernels = "".join(f"import java.{name}.*;" for name in _KERNELS_IMPORTS)
        return kernels + "".join(f"{s.code.removesuffix(';')}\n;" for s in own)

    def _ask(self, question: str, interface: str, members: str) -> Any:
        unit = f"{self._imports}public class Sealed implements {interface} {{\n{members}\n}}"
        answer = self._desk.ask(question, unit)
        if "error" in answer:
            raise Fault(" ".join(answer["error"].partition("location:")[0].split()))
        return answer


def _forwarding(name: str, to: Snippet) -> str:
    kinds = to.facts["takes"].split(";") if to.facts["takes"] else []
    parameters = ", ".join(f"{kind} p{i}" for i, kind in enumerate(kinds))
    call = f"{min(to.names)}{', '.join(f'p{i}' for i in range(len(kinds)))});"
    gives = to.facts["gives"]
    return f"static {gives} {name}{parameters}) {{ {'' if gives == 'void' else 'return'} {call} }}"
