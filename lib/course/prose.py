"""Renders Markdown as JupyterLab reads it. Formulas stay TeX, in spans that formulas.py sets."""

import re
from html import escape

import mistune
from bleach.html5lib_shim import HTML_TAGS  # type: ignore[import-untyped]
from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import TextLexer, get_lexer_by_name
from pygments.util import ClassNotFound

import folds

# A formula ends within its paragraph, and holds no code. In "$5 to $10 for $n$", two are prices.
_TEX = r"(?:\\.|(?!\n[ \t\r]*\n)[^`$\\])"
_FORMULA = re.compile(
    rf"\\\\\[(?P<bracket>{_TEX}+?)\\\\\]|\\\\\((?P<paren>{_TEX}+?)\\\\\)|(?P<dollar>\\\\\$)"
    rf"|{folds.LITERAL}"
    rf"|\$\$(?P<block>(?:{_TEX}|\$)+?)\$\$"
    rf"|\$(?!\d{_TEX}*?[\s(]\$)(?P<inline>{_TEX}+?)\$(?!\d)"
    rf"|(?P<environment>\\begin\{{(?P<name>[a-zA-Z]+\*?)\}}{_TEX}*?\\end\{{(?P=name)\}})",
    re.DOTALL | re.MULTILINE,
)
_STAND_IN = re.compile(r"blockfallformula(\d+)x")
_ELEMENTS = HTML_TAGS | {"center", "font", "big", "tt", "strike", "svg", "math"}


class _Renderer(mistune.HTMLRenderer):
    def __init__(self, source: str) -> None:
        super().__init__(escape=False, allow_harmful_protocols=True)
        self.source = source.lower()

    def block_code(self, code: str, info: str | None = None) -> str:
        return highlighted(code, info.split()[0] if info and info.strip() else "text")

    def inline_html(self, html: str) -> str:
        """Keeps List<String> and a<b and c>d as text, where a browser would drop a part."""
        if re.fullmatch(r"<\w(\s+\w+)+\s*>", html):
            return escape(html)
        tag = re.match(r"</?([\w-]+)", html)
        if not tag or "<svg" in self.source or re.search(rf"</{tag[1].lower()}\b", self.source):
            return html
        swallows = tag[1] in ("script", "style", "title", "textarea", "template", "select")
        is_markup = tag[1] in _ELEMENTS or tag[1] in ("BR", "HR", "IMG")
        return html if is_markup and not swallows else escape(html)

    def block_html(self, html: str) -> str:
        alone = re.fullmatch(r"\s*<[\w-]+>\s*", html)
        return f"{self.inline_html(html.strip()) if alone else html}\n"


def soup(html: str) -> BeautifulSoup:
    return BeautifulSoup(f"{html}\n", "html.parser")  # the newline: it is never a file's name


def element(name: str, text: str = "", **attributes: str) -> Tag:
    """Attributes are spelled as keywords: class_ and data_cell."""
    spelled = {key.rstrip("_").replace("_", "-"): value for key, value in attributes.items()}
    tag = BeautifulSoup("", "html.parser").new_tag(name, attrs=spelled)
    if text:
        tag.append(text)
    return tag


def highlighted(code: str, language: str) -> str:
    try:
        lexer = get_lexer_by_name(language)
    except ClassNotFound:
        lexer = TextLexer()
    return str(highlight(code, lexer, HtmlFormatter()))


def render(source: str) -> BeautifulSoup:
    """Formulas are lifted out first, so that their * _ | and < are not taken for markup."""
    lifted: list[re.Match[str]] = []

    def lift(match: re.Match[str]) -> str:
        if match.lastgroup in (None, "fence", "ticks"):
            return match[0]
        lifted.append(match)
        return f"blockfallformula{len(lifted) - 1}x"

    def restore(text: str) -> str:
        return _STAND_IN.sub(lambda stand_in: lifted[int(stand_in[1])][0], text)

    plugins = ["strikethrough", "table", "url", "task_lists", "def_list"]
    plugins += ["mistune.plugins.table.table_in_quote", "mistune.plugins.table.table_in_list"]
    markdown = mistune.create_markdown(renderer=_Renderer(source), plugins=plugins)
    page = soup(str(markdown(_FORMULA.sub(lift, source))))
    for node in list(page.descendants) if lifted else []:
        if isinstance(node, Tag):
            for key, value in node.attrs.items():
                node[key] = restore(value) if isinstance(value, str) else value
        elif isinstance(node, NavigableString) and _STAND_IN.search(node):
            if type(node) is not NavigableString or node.find_parent(["code", "pre"]):
                node.replace_with(type(node)(restore(node)))
            else:
                quoted = bool(node.find_parent("blockquote"))
                parts = enumerate(_STAND_IN.split(node))
                node.replace_with(
                    *(_span(lifted[int(p)], quoted) if i % 2 else p for i, p in parts)
                )
    return page


def _span(match: re.Match[str], quoted: bool) -> Tag | str:
    kind = str(match.lastgroup)
    if kind == "dollar":
        return "$"
    tex = re.sub(r"\n[ \t]*>[ \t>]*", "\n", match[kind]) if quoted else match[kind]
    display = "inline" if kind in ("inline", "paren") else "block"
    return element("span", tex.strip(), class_="blockfall-formula", data_display=display)
