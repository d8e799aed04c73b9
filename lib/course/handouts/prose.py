"""Renders Markdown with nbconvert. Formulas stay TeX, in spans that formulas.py sets."""

import re
from html import escape

from bs4 import BeautifulSoup, Tag
from mistune.plugins import import_plugin
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import TextLexer, get_lexer_by_name
from pygments.util import ClassNotFound

_PLUGINS = [*MarkdownWithMath.DEFAULT_PLUGINS, "mistune.plugins.table.table_in_quote"]
_PLUGINS += ["mistune.plugins.table.table_in_list"]


class _Renderer(IPythonRenderer):
    def block_code(self, code: str, info: str | None = None) -> str:
        return highlighted(code, info.split()[0] if info and info.strip() else "text")

    def inline_html(self, html: str) -> str:
        """Keeps List<String> and a<b and c>d as text, and a lone <script> from taking the page."""
        is_text = re.fullmatch(r"<([A-Z]([a-z]\w*)?|\w( \w+)+|script|style)>", html)
        return escape(html) if is_text else html

    def block_html(self, html: str) -> str:
        """A fold's summary may hold a formula."""
        formula = r"\$([^$<\n]+)\$(?=[^\n]*</summary)"
        return re.sub(formula, lambda tex: self.inline_math(tex[1]), f"{html}\n")

    def image(self, text: str, url: str, title: str | None = None) -> str:
        return str(super(IPythonRenderer, self).image(text, url, title))  # cells.py finds it

    def inline_math(self, body: str) -> str:
        if re.fullmatch(r"(?s)\d.*[\s(]", body):  # as in "from $5 to $10"
            return escape(f"${body}$")
        return str(element("span", body.strip(), class_="blockfall-formula", data_display="inline"))

    def block_math(self, body: str) -> str:
        return str(element("span", body.strip(), class_="blockfall-formula", data_display="block"))

    def latex_environment(self, name: str, body: str) -> str:
        return self.block_math(f"\\begin{{{name}}}{body}\\end{{{name}}}")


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
    renderer = _Renderer(escape=False, exclude_anchor_links=True)
    return soup(MarkdownWithMath(renderer, plugins=map(import_plugin, _PLUGINS)).render(source))
