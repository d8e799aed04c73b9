"""Renders Markdown as JupyterLab does: first the text, and then the formulas that are found in it."""

import re
from html import escape

from bs4 import BeautifulSoup, Tag
from mistune.plugins import import_plugin
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from pygments.lexers import get_all_lexers

from handouts import folds

_PLUGINS = [*MarkdownWithMath.DEFAULT_PLUGINS, "mistune.plugins.table.table_in_quote"]
_PLUGINS += ["mistune.plugins.table.table_in_list"]
# An escaped dollar, or a formula. In "$5 to $10 for $n$" and "$5-$10", two are prices.
_TEX = re.compile(
    r"(?s)\\\$|(?!\$\d[^$]*(?:[\s(]\$\S|\$\d))(\$\$?)((?:\\.|[^\\])+?)\1"
    r"|\\\((.+?)\\\)|\\\[(.+?)\\\]|(\\begin(\{.+?\}).*?\\end\6)"
)
_DOLLAR, _BAR = "\ue000", "\ue001"
_LANGUAGES = {name for _, names, *_ in get_all_lexers() for name in names}
_MAKER = BeautifulSoup("", "html.parser")
_VERBATIM = ["code", "pre", "script", "style", "textarea"]


class Renderer(IPythonRenderer):
    def block_code(self, code: str, info: str | None = None) -> str:
        language = "".join((info or "").lower().split()[:1])
        return str(super().block_code(code, language if language in _LANGUAGES else "text"))

    def inline_html(self, html: str) -> str:
        """Keeps List<String> and a<b and c>d as text, and a lone <script> from taking the page."""
        is_text = re.fullmatch(r"<([A-Z]([a-z]\w*)?|\w( \w+)+|script|style)>", html)
        return escape(html) if is_text else html

    def _embed_image_or_attachment(self, src: str) -> str:
        return src  # cells.py embeds it, and lists it if it is missing


def soup(html: str) -> BeautifulSoup:
    return BeautifulSoup(f"{html}\n", "html.parser")  # the newline: it is never a file's name


def element(name: str, text: str = "", **attributes: str) -> Tag:
    """Attributes are spelled as keywords: class_ and data_cell."""
    spelled = {key.rstrip("_").replace("_", "-"): value for key, value in attributes.items()}
    return _MAKER.new_tag(name, attrs=spelled, string=text or None)


def render(source: str) -> BeautifulSoup:
    """Formulas stay TeX, in spans that formulas.py sets."""
    renderer = Renderer(escape=False, exclude_anchor_links=True)
    # A dollar in a span of code begins no formula, and a bar in a formula ends no table's cell.
    source = folds.CODE.sub(lambda m: m[0].replace("$", _DOLLAR) if m["ticks"] else m[0], source)
    source = re.sub(r"\$[^$\n]+\$", lambda formula: formula[0].replace("|", _BAR), source)
    html = MarkdownWithMath(renderer, plugins=map(import_plugin, _PLUGINS)).render(source)
    page = soup(html.replace(_DOLLAR, "$").replace(_BAR, "|"))
    for text in [t for t in page.strings if _TEX.search(t) and not t.find_parent(_VERBATIM)]:
        text.replace_with(BeautifulSoup(_TEX.sub(_span, escape(text)), "html.parser"))
    for live in page.find_all(class_="live"):
        live["class"] = "blockfall-kernel"
    return page


def _span(found: re.Match[str]) -> str:
    tex = found[2] or found[3] or found[4] or found[5]
    fence = "$" if found[1] == "$" or found[3] else "$$"
    return f'<span class="blockfall-formula" data-fence="{fence}">{tex}</span>' if tex else "$"
