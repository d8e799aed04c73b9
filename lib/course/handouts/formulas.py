"""Sets TeX as MathML, which browsers draw with no script and no network. pandoc converts it."""

import re
from contextlib import suppress
from subprocess import DEVNULL, SubprocessError, check_output

from bs4 import Tag

from handouts import cells, prose

_BRACES = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_DEFINITION = re.compile(
    r"\\(newcommand|renewcommand|def|DeclareMathOperator)\b\*?"
    rf"\s*(\\[a-zA-Z]+|{_BRACES})(\[\d\]|#\d)*\s*{_BRACES}"
)


def typeset(page: Tag, name: str, notes: list[str]) -> None:
    """A formula that cannot be set is shown as the TeX that was typed."""
    spans = page.find_all("span", class_="blockfall-formula")
    typed = "".join(f"::: {{#f{i}}}\n{_typed(span)}\n:::\n\n" for i, span in enumerate(spans))
    converted = _pandoc(typed) if spans else None
    for i, span in enumerate(spans):
        if converted and (math := converted.select_one(f"#f{i} math")):
            # Browsers leave no room around a function's name, and would show n log n as one word.
            for mark in math.select("mo"):
                if mark.text == "\N{FUNCTION APPLICATION}" and mark.parent:
                    mark.parent["style"] = "margin: 0 0.17em"
            span.replace_with(math)
        elif converted and not _DEFINITION.sub("", span.text).strip():
            span.decompose()  # it only defines commands for the formulas below
        else:
            tex = f"{span['data-fence']}{span.text}{span['data-fence']}"
            why = "cannot read the formula" if converted else "is missing, and cannot set"
            start = " ".join(tex.split())[:80]
            notes.append(f"{cells.place(name, span)}: pandoc {why} {start}, so it is shown as TeX.")
            span.replace_with(prose.element("code", tex))


def _typed(span: Tag) -> str:
    tex = " ".join(re.sub(r"(?<!\\)%.*", "", span.text).split())
    tex = re.sub(r"\\tag\*?\{([^{}]*)\}", r"\\qquad\\text{(\1)}", tex)  # pandoc would drop it
    defined = "".join(f"{match[0]}\n\n" for match in _DEFINITION.finditer(tex))
    tex = _DEFINITION.sub("", tex).strip()
    return defined + (f"{span['data-fence']}{tex}{span['data-fence']}" if tex else "")


def _pandoc(markdown: str) -> Tag | None:
    typed = markdown.encode("utf-8", "replace")
    for option in ("--math-method=mathml", "--mathml"):  # newer, older
        command = ["pandoc", "--sandbox", "--from=markdown-raw_html", "--wrap=none", option]
        with suppress(OSError, SubprocessError):
            html = check_output(command, input=typed, stderr=DEVNULL, timeout=120)
            return prose.soup(html.decode("utf-8"))
    return None
