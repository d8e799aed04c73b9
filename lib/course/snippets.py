"""Cuts a cell of Java into its declarations and statements, whether or not it compiles."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

type Kind = Literal["magic", "import", "type", "method", "variable", "statement"]

_TOKEN = re.compile(
    r"(?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z))|^[ \t]*%[a-zA-Z]+(?:[ \t][^\n;{}()]*)?$"
    r'|"""(?:\\.|[^\\])*?(?:"""|\Z)|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\''
    r"|[\w$]+|->|::|[=!<>]=|\S",
    re.DOTALL | re.MULTILINE,
)
_NAME = re.compile(r"(?!\d)[\w$]+")
_KEYWORD = re.compile(
    "assert|break|case|catch|continue|do|else|for|if|instanceof|new|return|switch|synchronized"
    "|throw|throws|try|while|yield"
)
OPENING, CLOSING = ("(", "[", "{"), (")", "]", "}")


def is_name(word: str) -> bool:
    return bool(_NAME.fullmatch(word)) and not _KEYWORD.fullmatch(word)


def _tokens(text: str) -> list[re.Match[str]]:
    return [token for token in _TOKEN.finditer(text) if not token["comment"]]


@dataclass(frozen=True, eq=False)
class Snippet:
    """What JShell takes at one go. A method's name is written `name(`, apart from a variable's."""

    text: str
    cell: int = 0  # counted from 1, text cells too
    tags: tuple[str, ...] = ()

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(token[0].strip() for token in _tokens(self.text))

    def at(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else ""

    def part(self, start: int, end: int) -> "Snippet":
        """The words from start up to, but without, end."""
        tokens = _tokens(self.text)[start:end]
        return Snippet(self.text[tokens[0].start() : tokens[-1].end()] if tokens else "", self.cell)

    @cached_property
    def _partners(self) -> dict[int, int]:
        pairs: dict[int, int] = {}
        opened = []
        for i, word in enumerate(self.words):
            if word in OPENING:
                opened.append(i)
            elif word in CLOSING and opened:
                pairs[i] = opened.pop()
                pairs[pairs[i]] = i
        return pairs

    def partner(self, index: int) -> int:
        """The other bracket of a pair, or the end if there is none."""
        return self._partners.get(index, len(self.words))

    def level(self, start: int = 0) -> Iterator[int]:
        """The places from here to the closing bracket, without what is in further brackets."""
        while start < len(self.words) and self.words[start] not in CLOSING:
            yield start
            start = (self.partner(start) if self.words[start] in OPENING else start) + 1

    def _until(self, start: int, *stops: str) -> int:
        for i in self.level(start):
            if self.at(i) in stops:
                return i
            start = (self.partner(i) if self.at(i) in OPENING else i) + 1
        return start

    @cached_property
    def _declared(self) -> tuple[Kind, list[int]]:
        if self.at(0).startswith("%"):
            return "magic", []
        if self.at(0) == "import":
            return "import", []
        top = list(self.level())
        for i in top:
            if not is_name(self.at(i)) or self.at(i - 1) in (".", "new", "@"):
                continue
            if self.at(i) in ("class", "record", "enum", "interface") and is_name(self.at(i + 1)):
                return "type", [i + 1]
            if self.at(i + 1) == "(" and self.at(self.partner(i + 1) + 1) in ("{", "throws"):
                return "method", [i]
        shape = "".join("n" if is_name(self.at(i)) else self.at(i)[0] for i in top)
        typed = r"(?:@n\(?)*n+(?:\.n)*(?:<[n.,?<>\[]*>)?\[*(n)"
        if found := re.match(typed + r"\(", shape):  # a method whose heading is mistyped
            return "method", [top[found.start(1)]]
        if found := re.match(typed + r"\[*(?:[=,;]|$)", shape):
            more = re.compile(r",(n)(?=\[*(?:[=;]|,n\[*[=,;]|$))").finditer(shape, found.end(1))
            return "variable", [top[one.start(1)] for one in (found, *more)]
        return "statement", []

    @property
    def kind(self) -> Kind:
        return self._declared[0]

    @cached_property
    def names(self) -> frozenset[str]:
        """What it declares."""
        call = "(" if self.kind == "method" else ""
        return frozenset(self.at(i) + call for i in self._declared[1])

    @cached_property
    def keys(self) -> frozenset[str]:
        """Its names, with a method's parameter types. A later snippet replaces an equal key."""
        if self.kind != "method":
            return self.names
        start = self._declared[1][0]
        types = [
            self.at(i)
            for i in range(start, self.partner(start + 1))
            if self.at(i) != "final" and not (i > start and self._is_parameter(i))
        ]
        return frozenset([" ".join(types)])

    def _is_parameter(self, i: int) -> bool:
        typed = is_name(self.at(i - 1)) or self.at(i - 1) in ("]", ">") or self.at(i - 2) == "."
        named = self.at(i + 1) in (",", ")", "[") and self.at(i - 1) != "final"
        return is_name(self.at(i)) and typed and named

    @property
    def heading(self) -> "Snippet":
        return self.part(0, self._until(0, "{", "="))

    def _name_at(self, i: int) -> str | None:
        if not is_name(self.at(i)) or self.at(i - 1) in (".", "::"):
            return None
        called = self.at(i + 1) == "(" and self.at(i - 1) != "new"
        if called and any(start < i < end for start, end in self._members.get(self.at(i), [])):
            return None
        return self.at(i) + ("(" if called else "")

    @cached_property
    def _members(self) -> dict[str, list[tuple[int, int]]]:
        """For each method of a class, the bodies in which its name means that method."""
        bodies: dict[str, list[tuple[int, int]]] = {}
        for start in (i for i, word in enumerate(self.words) if word == "{"):
            for i in self.level(start + 1):
                typed = is_name(self.at(i - 1)) or self.at(i - 1) in ("]", ">")
                has_body = self.at(self.partner(i + 1) + 1) in ("{", "throws")
                if typed and self.at(i - 1) != "record" and self.at(i + 1) == "(" and has_body:
                    bodies.setdefault(self.at(i), []).append((start, self.partner(start)))
        return bodies

    @cached_property
    def uses(self) -> frozenset[str]:
        """What it may need from other snippets. In doubt, a name is included."""
        used = set()
        local: dict[str, int] = {}
        opened: list[int] = []
        for i, word in enumerate(self.words):
            if word in OPENING:
                opened.append(i)
            elif word in CLOSING and opened:
                opened.pop()
            elif name := self._name_at(i):
                local[name] = max(local.get(name, -1), self._scope(i, opened))
                if local[name] < i:
                    used.add(name)
                    used.add(word if word[0].isupper() else name)  # a constructor's class
        return frozenset(used)

    def _scope(self, i: int, opened: list[int]) -> int:
        """Where a parameter or local variable that is declared here ends, or else -1."""
        before, after = self.at(i - 1), self.at(i + 1)
        if after == "->":
            return self._until(i, ",", ";")
        if not opened:
            return -1
        end = self.partner(opened[-1])
        if self.at(end) == ")" and self.at(end + 1) == "->" and after in (",", ")"):
            return self._until(end + 1, ",", ";")
        typed = is_name(before) or before == "]" or (before == ">" and after == "=")
        if not typed or after not in ("=", ";", ",", ":", ")"):
            return -1
        return self.partner(end + 1) if self.at(end) == ")" and self.at(end + 1) == "{" else end

    def renamed(self, names: Collection[str], suffix: str) -> str:
        """The text, with an ending added to each of those names."""
        pieces, done = [], 0
        for i, token in enumerate(_tokens(self.text)):
            name = self._name_at(i)
            if name and (name in names or (name[0].isupper() and token[0] in names)):
                pieces += [self.text[done : token.end()], suffix]
                done = token.end()
        return "".join(pieces) + self.text[done:]


def split(source: str, cell: int = 0, tags: tuple[str, ...] = ()) -> list[Snippet]:
    source = source.replace("\r\n", "\n")
    tokens = _tokens(source)
    found = []
    start = depth = 0
    expression = False
    for i, token in enumerate(tokens):
        word = token[0].strip()
        following = tokens[i + 1][0] if i + 1 < len(tokens) else None
        depth = max(0, depth + (word in OPENING) - (word in CLOSING))
        if not depth:
            expression = word in ("=", "new", "->") or (expression and word != ";")
        closes = word == ";" or (word == "}" and not expression)
        goes_on = following in ("else", "catch", "finally")
        goes_on |= following == "while" and word == "}" and tokens[start][0] == "do"
        magic = i == start and word.startswith("%") and len(word) > 1
        if following is None or magic or (closes and not depth and not goes_on):
            text = source[tokens[start].start() : token.end()].strip()
            found += [Snippet(text, cell, tags)] if text != ";" else []
            start, expression = i + 1, False
    return found


def spoken(name: str) -> str:
    return name.removesuffix("(")
