"""Finds the <details> folds in Markdown or HTML, by position, so that the rest stays as typed."""

import re
from dataclasses import dataclass

from bs4 import BeautifulSoup, Tag

KINDS = ("solution", "hint", "answer")

# What Markdown shows literally: a fenced block, an escaped character or a code span.
_LITERAL = (
    r"^(?:[ \t>]|[-*+] |\d+[.)] )*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})"
    r".*?(?:\n[ \t>]*(?P=fence)[`~]*[ \t\r]*$|\Z)"
    r"|\\[\\`<$]"
    r"|(?<!`)(?P<ticks>`++)(?:(?!\n[ \t\r]*\n).)+?(?<!`)(?P=ticks)(?!`)"
)
_TAGS = (
    r"<!--.*?-->|<script\b.*?</script>"
    r"""|(?P<open><details(?=[\s>])(?:"[^"]*"|'[^']*'|[^>])*+>)|(?P<close></details\s*>)"""
)
_FLAGS = re.DOTALL | re.MULTILINE | re.IGNORECASE
CODE = re.compile(_LITERAL, _FLAGS)


@dataclass
class Fold:
    start: int
    inside: int  # just after the opening tag
    end: int
    tag: Tag
    summary: str
    closed: bool = False

    @property
    def kind(self) -> str | None:
        return next((kind for kind in KINDS if kind in self.tag.get_attribute_list("class")), None)


def find(text: str, markdown: bool = True) -> list[Fold]:
    """Every fold, nested ones too, in the order in which they open."""
    found: list[Fold] = []
    unclosed: list[Fold] = []
    for token in re.finditer(f"{_LITERAL}|{_TAGS}" if markdown else _TAGS, text, _FLAGS):
        if token["open"]:
            [tag] = BeautifulSoup(token["open"], "html.parser").select("details")
            own = r"(?:(?!</?details).)*?<summary\b[^>]*>(.*?)</summary"
            summary = re.compile(own, _FLAGS).match(text, token.end())
            words = re.sub(r"<[^>]*>|&nbsp;", " ", summary[1]).split() if summary else []
            found.append(Fold(token.start(), token.end(), len(text), tag, " ".join(words)))
            unclosed.append(found[-1])
        elif token["close"] and unclosed:
            fold = unclosed.pop()
            fold.end, fold.closed = token.end(), True
    return found


def literals(text: str) -> list[str]:
    """The code that Markdown shows, in blocks and in spans."""
    return [found[0].strip("`") for found in CODE.finditer(text)]


def outermost(folds: list[Fold]) -> list[Fold]:
    return [f for f in folds if not any(other.start < f.start < other.end for other in folds)]
