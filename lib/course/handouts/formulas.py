"""Sets TeX as MathML, which browsers draw with no script and no network. pandoc converts it."""

import re
import shutil
import subprocess

from bs4 import Tag

from common.console import count
from handouts import cells, prose

_DEFINITION = r"\\(newcommand|renewcommand|def|DeclareMathOperator)\b"


def typeset(page: Tag, name: str, notes: list[str]) -> None:
    """A formula that cannot be set is shown as the TeX that was typed."""
    spans = page.select("span.blockfall-formula")
    if not spans:
        return
    converted = _pandoc(
        "".join(f"::: {{#f{i}}}\n{_typed(s)}\n:::\n\n" for i, s in enumerate(spans))
    )
    if converted is None:
        notes.append(
            f"{name}: pandoc is missing or does not run, so the page shows"
            f" {count(len(spans), 'formula')} as TeX."
        )
    for i, span in enumerate(spans):
        result = converted.select_one(f"#f{i}") if converted else None
        if result and (math := result.select_one("math")):
            span.clear()
            span.append(math)
            _space_functions(math)
        elif result and re.match(_DEFINITION, span.text) and not result.text.strip():
            span.decompose()  # it only defines commands for the formulas below
        else:
            if converted:
                notes.append(
                    f"{cells.place(name, span)}: pandoc cannot read the formula"
                    f" {' '.join(span.text.split())[:80]}, so it is shown as TeX."
                )
            span.name = "code"
            span.string = _fenced(span, span.text)


def _typed(span: Tag) -> str:
    tex = " ".join(re.sub(r"(?<!\\)%.*", "", span.text).split())
    tex = re.sub(r"\\tag\*?\{([^{}]*)\}", r"\\qquad\\text{(\1)}", tex)  # pandoc would drop it
    braces = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
    definition = rf"{_DEFINITION}\*?\s*(\\[a-zA-Z]+|{braces})(\[\d\]|#\d)*\s*{braces}"
    defined = "".join(f"{match[0]}\n\n" for match in re.finditer(definition, tex))
    tex = re.sub(definition, "", tex).strip()
    return defined + (_fenced(span, tex) if tex else "")


def _fenced(span: Tag, tex: str) -> str:
    return f"$${tex}$$" if span["data-display"] == "block" else f"${tex}$"


def _space_functions(math: Tag) -> None:
    """Browsers leave no room around a function's name, and would show n log n as one word."""
    for mark in math.select("mo"):
        if mark.text == "\N{FUNCTION APPLICATION}" and mark.parent:
            mark.parent["style"] = "margin: 0 0.17em"


def _pandoc(markdown: str) -> Tag | None:
    program = shutil.which("pandoc")
    for option in ("--math-method=mathml", "--mathml") if program else ():  # newer, older
        try:
            result = subprocess.run(
                [str(program), "--sandbox", "--from=markdown-raw_html", "--wrap=none", option],
                input=markdown.encode("utf-8", "replace"),
                capture_output=True,
                timeout=120,
                check=True,
            )
        except (OSError, subprocess.SubprocessError):
            continue
        return prose.soup(result.stdout.decode("utf-8"))
    return None
