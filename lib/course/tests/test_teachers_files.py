"""What a teacher adds arrives whole in the export and the bundle, or is listed."""

import base64
import json
import os
import re
import time
import unicodedata
import zipfile
from urllib.parse import quote

import pytest
from teacher import PICTURE, PNG, SVG, code, put, snapshot, text

from common.console import Refusal


def test_notebooks_arrive_under_any_name_and_link_to_each_other(project):
    stems = ["13-My Lesson 2", "14-중력", "C# 100%", "a%20b", "a b", "notes", "week 2/deep/x"]
    stems += ["index", "Notes", "01-Move", "what?", "aux", "index.html/y", "v1.2", "<i>&"]
    for i, stem in enumerate(stems):
        up = "../" * stem.count("/") or "./"
        links = " ".join(f"[go]({up}{quote(other)}.ipynb)" for other in stems)
        project.notebook(stem, f"# Title {i}", links)
    notes = project.export()

    pages = [path.relative_to(project.out).as_posix() for path in project.targets("index.html")]
    assert len({page.lower() for page in pages} - {"index.html"}) == len(stems) + 1
    assert project.page("01-move.html").h1.text == "Move"
    for page in set(pages) - {"01-move.html"}:
        titles = [project.page(target).h1.text for target in project.targets(page)]
        assert titles == [f"Title {i}" for i in range(len(stems))]
    assert {"14-중력.html", "C# 100%.html", "week 2/deep/x.html", "what_.html"} < set(pages)
    assert "notebooks/index.ipynb is exported as index-2.html" in notes

    notes = project.bundle()
    assert {f"notebooks/{stem}.ipynb" for stem in stems} < project.packed().keys()
    assert "Notes.ipynb and notebooks/notes.ipynb are one file on Windows" in notes
    assert "what?.ipynb has a name that Windows does not allow" in notes


def test_contents_are_in_reading_order_though_the_folder_is_a_link(project, tmp_path):
    (project.root / "notebooks").symlink_to((project.root / "notebooks").rename(tmp_path / "sync"))
    project.notebook("10-ten", code("int x;"), "## List<String> & `<b>`")
    for stem in ("a/first", "Zoo", "2-two"):
        project.notebook(stem, "No heading.")
    assert project.export() == ""
    titles = [link.text for link in project.page("index.html").select("a")]
    assert titles == ["Move", "2-two", "List<String> & <b>", "Zoo", "first"]


def test_pictures_and_data_arrive(project):
    files = {"그림/판 1.png": PICTURE, "Board.png": PICTURE + b"2", "data/scores.csv": b"1,2\r\n"}
    for name, data in files.items():
        project.put(name, data)
    project.put("../data/big.csv", "3,4")
    (project.root / "notebooks/results").mkdir()
    decomposed = unicodedata.normalize("NFD", "그림/판 1.png")
    pictures = f'![](<그림/판 1.png>) <img src="{decomposed}"> ![](board.PNG) ![](그림\\판%201.png)'
    project.notebook("mine", pictures, code('read("../data/big.csv")', shows=[{"text/plain": "3"}]))

    assert project.export() == project.bundle()
    assert "mine.ipynb, cell 2: took data/big.csv from outside" in project.export()
    shown = [path.read_bytes() for path in project.targets("mine.html", "src")]
    assert shown == [PICTURE, PICTURE, PICTURE + b"2", PICTURE]
    assert project.out / "data/scores.csv" in project.targets("index.html")
    packed = project.packed()
    for name, data in files.items():
        assert (project.out / name).read_bytes() == packed[f"notebooks/{name}"] == data
    assert packed["data/big.csv"] == b"3,4" and "notebooks/results/" in packed


def test_pasted_pictures_and_other_kernels_outputs_show_in_a_browser(project, page):
    pasted = {"Screen Shot 1.png": {"image/png": PNG}}
    pasted["그림.svg"] = {"image/svg+xml": base64.b64encode(SVG.encode()).decode()}
    source = '![](attachment:Screen Shot 1.png "title") ![](attachment:그림.svg)'
    source += ' <img src="attachment:Screen%20Shot%201.png"> ![gone](attachment:gone.png)'
    shows = [{"image/png": f"{PNG}\n", "text/plain": '<Figure "1">'}, {"image/svg+xml": SVG}]
    shows += [{"text/markdown": "**bold**"}, {"text/latex": "$\\displaystyle x^2$"}]
    shows += [{"application/json": {"a": "<b>"}}, {"application/x-widget": "1", "text/plain": "W"}]
    cells = text(source, attachments=pasted), code("def f(): pass", shows=shows)
    project.notebook("py", *cells, language_info={"name": "python"})
    notes = project.export()
    page.goto((project.out / "py.html").as_uri())
    assert page.evaluate("[...document.images].map(i => i.naturalWidth)") == [1, 9, 1, 1, 9]
    assert page.locator(".output strong, .output math").count() == 2
    assert page.locator(".highlight .k").first.inner_text() == "def"
    assert '"a": "<b>"' in page.inner_text("main") and "[Missing picture: gone]" in page.content()
    assert "py.ipynb, cell 1: left out attachment:gone.png: the cell has no such" in notes
    assert "py.ipynb, cell 2: an output of type application/x-widget is left out" in notes


def test_links_reach_headings_and_documents_and_their_documents(project):
    project.put("../docs/a.md", "# A\n\n[b](b.md#boards-as-text) [back](../notebooks/mine.ipynb)")
    project.put("../docs/b.md", "# B\n\n## Boards, as `text`\n\n![](b.png) [a](a.md)")
    project.put("../docs/b.png", PICTURE)
    project.notebook("C#", "# 한글 제목\n\n## Twice\n\n## Twice")
    links = ["../docs/a.md", "C%23.ipynb#한글-제목", "C%23.ipynb#twice-1", "C#.ipynb", "#Here"]
    links += ["01-move.html", "index.html", "01-move.ipynb#Nowhere", "https://example.org/a.ipynb"]
    project.notebook("mine", "# Here", " ".join(f"[x]({link})" for link in links))
    [note] = project.export().splitlines()
    assert note.startswith("notebooks/mine.ipynb, cell 2: ") and "#Nowhere" in note
    assert [a["href"] for a in project.page("mine.html").select("a")] == [
        *["docs/a.html", f"C%23.html#{quote('한글-제목')}", "C%23.html#Twice-1", "C%23.html"],
        *["#Here", "01-move.html", "index.html", "01-move.html#Nowhere", links[-1]],
    ]
    hrefs = [a["href"] for a in project.page("docs/a.html").select("a")]
    assert hrefs == ["b.html#Boards,-as-text", "../mine.html"]
    assert project.page("docs/b.html").h2["id"] == "Boards,-as-text"
    assert project.targets("docs/b.html", "src")[0].read_bytes() == PICTURE
    assert not (project.out / "docs/troubleshooting.html").exists()


# Markdown, and what its page shows, with each formula's TeX in «».
MARKDOWN = {
    r"$a_1 * b_2 < c_3 * d$ and $ x $ and \\(y\\)": "«a_1 * b_2 < c_3 * d» and «x» and «y»",
    "$$\n\\frac{a}{b}\n- c \\tag{7}\n$$": r"««\frac{a}{b} - c \qquad\text{(7)}»»",
    r"\begin{align}a &= b\end{align}": r"««\begin{align}a &= b\end{align}»»",
    "> $$a\n> + b$$\n\n| $|x|$ |\n|--|\n| $\\text{점수}$ |": r"««a + b»» «|x|» «\text{점수}»",
    r"$\newcommand{\E}{\mathbb{E}}$": "",
    r"<details><summary>$\E[X]$</summary></details>": r"«\mathbb{E}[X]»",
    r"It costs \\$5 or \\$10, and $x^2$ is the area.": "It costs $5 or $10, and «x^2» is the area.",
    "From $5 to $10 for $n$, or $5-$10": "From $5 to $10 for «n», or $5-$10",
    r"$2 $ and $3 (x)$ and $a\$b$, or $5": r"«2» and «3 (x)» and «a\$b», or $5",
    "$5\n\n$6 `$a$`\n\n```sh\n$ echo $b$\n```\n\n    $c$": "$5 $6 $a$ $ echo $b$ $c$",
    "```mermaid\na<br>b\n```\n\n```pseudo\nc\n```": "a<br>b c",
    r"$\nonsense{<b>}$ beside $z$": r"$\nonsense{<b>}$ beside «z»",
    "List<String>, a<b and c>d, <script> <b>x</b>": "List<String>, a<b and c>d, <script> x",
}


def test_formulas_are_set_and_other_text_stays_text(project, monkeypatch):
    project.notebook("math", *MARKDOWN)
    notes, page = project.export(), project.page("math.html")
    for math in page.select("math"):
        marks = 2 if math["display"] == "block" else 1
        math.replace_with("«" * marks + math.annotation.text + "»" * marks)
    assert [" ".join(cell.text.split()) for cell in page.select(".cell")] == [*MARKDOWN.values()]
    assert re.findall(r"(?m)^notebooks/math.ipynb, cell (\d+): ", notes) == ["11", "12"]
    monkeypatch.setenv("PATH", "")
    assert "math.ipynb, cell 1: pandoc is missing" in project.export()
    assert project.page("math.html").code.text == "$a_1 * b_2 < c_3 * d$"


def test_what_is_left_out_is_listed_and_nothing_leaks(project, tmp_path):
    secret = put(tmp_path / "private/secret.txt", "PRIVATE")
    here = project.root / "notebooks"
    for name in (".token", ".ipynb_checkpoints/01-move-checkpoint.ipynb", "../.env/key"):
        project.put(name, "PRIVATE")
    links = {"file.txt": secret, "folder": secret.parent, "key": "../.env/key", "gone": "nothing"}
    links |= {"loop": ".", "../docs/more.md": secret, "self": "self"}
    for name, target in links.items():
        (here / name).symlink_to(target)
    os.mkfifo(here / "pipe")
    addresses = ["../../private/secret.txt", str(secret), secret.as_uri(), "folder/secret.txt"]
    addresses += ["../.env/key", "../docs/more.md", "missing.png", "../docs", "C:/a.png"]
    addresses += ["https://example.org/a.png"]
    pictures = " ".join(f"![]({address})" for address in addresses)
    project.notebook("mine", pictures, code(f'read("{secret}")'))

    for notes in (project.export(), project.bundle()):
        for name in [".token", ".ipynb_checkpoints", "pipe", *links.keys() - {"../docs/more.md"}]:
            assert f"left out notebooks/{name}: " in notes
        for address in addresses[:-1]:
            assert f"notebooks/mine.ipynb, cell 1: left out {address}: " in notes
        assert "cell 1: https://example.org/a.png is left out, and needs the network" in notes
        assert f"cell 2: left out {secret}: " in notes
    assert b"PRIVATE" not in b"".join([*snapshot(project.out).values(), *project.packed().values()])
    assert len(project.page("mine.html").select(".missing")) == len(addresses) - 1


def test_earlier_handouts_in_the_notebooks_folder_are_not_handed_out(project):
    project.out, project.zip = project.root / "notebooks/html", project.root / "notebooks/all.zip"
    project.export()
    project.bundle()
    project.zip = project.root / "students.zip"
    notes = project.bundle(solutions=False)
    assert "left out notebooks/html: it holds an earlier export" in notes
    assert "left out notebooks/all.zip: it is an earlier bundle" in notes
    packed = {name for name in project.packed() if name.startswith("notebooks/")}
    assert packed == {"notebooks/01-move.ipynb", "notebooks/setup.jsh"}


def saved(*cells):
    return json.dumps({"nbformat": 4, "nbformat_minor": 4, "cells": cells})


DAMAGED = {
    '{"cells": [\n<<<<<<< HEAD': "line 2, column 1",
    '{\n"한글"'.encode("cp949"): "line 2",
    '{"nbformat": 9}': "version 9",
    saved({"cell_type": "code"}): "cell 1 ",
    saved({"cell_type": "raw", "source": "", "metadata": {"tags": "a"}}): "cell 1 ",
    saved({"cell_type": "code", "source": "", "outputs": [1]}): "",
} | dict.fromkeys(["[]", '{"nbformat": 4}', saved(None)], "")


@pytest.mark.parametrize(("content", "fault"), DAMAGED.items())
def test_a_damaged_notebook_is_refused_by_name(project, content, fault):
    project.put("깨진 것.ipynb", content)
    for make in (project.export, project.bundle):
        with pytest.raises(Refusal, match=f"깨진 것.ipynb is damaged: .*{fault}"):
            make()
    assert not project.out.exists() and not project.zip.exists()


def test_odd_notebooks_that_jupyter_opens_are_taken(project):
    output = {"output_type": "stream", "text": ["half \ud83d <b>"]}
    cell = {"cell_type": "code", "source": ["a\r\n", "b"], "outputs": [output], "extra": 1}
    project.put("odd.ipynb", "\ufeff" + saved(cell, {"cell_type": "raw", "source": "<i>raw"}))
    assert project.export() == project.export() == project.bundle() == ""
    assert project.page("odd.html").text.split() == ["a", "b", "half", "?", "<b>", "<i>raw"]
    packed = json.loads(project.packed()["notebooks/odd.ipynb"])
    assert packed["cells"][0]["outputs"] == [output]


def test_empty_and_cleared_notebooks_are_named(project):
    project.put("zero.ipynb", "")
    project.notebook("none")
    project.notebook("Untitled", code(""))
    project.notebook("cleared", "[x](zero.ipynb)", code("draw(a)", ran=False))
    project.notebook("half", code("1", shows=[{"text/plain": "1"}]), code("draw(a)", ran=False))
    project.notebook("whole methods", code("int f() { return 1; }"))
    project.notebook("whole", code("int a;"), code("1", shows=[{"text/plain": "1"}]))
    for notes in (project.export(), project.bundle()):
        for stem in ("zero", "none", "Untitled"):
            assert f"left out notebooks/{stem}.ipynb: it is empty" in notes
        for stem in ("cleared", "half"):
            assert f"{stem}.ipynb has code with no saved output, from cell 2" in notes
        assert "whole" not in notes
    assert project.targets("cleared.html") == []


def test_the_bundle_takes_the_launchers_with_their_modes_line_ends_and_dates(project):
    project.put("../blockfall", "#!/bin/sh\r\n")
    project.put("../blockfall.cmd", "@echo off\r\nrem\n")
    project.put("../lib/launcher/main.py", "pass")
    project.put("../lib/launcher/__pycache__/main.pyc", "")
    project.put("../pom.xml", "<project/>")
    project.notebook("mine", "[build](../pom.xml)")
    os.utime(project.put("old.csv", "1"), (0, 0))
    noon = time.mktime((2024, 5, 6, 12, 0, 0, 0, 0, -1))
    os.utime(project.put("dated.csv", "1"), (noon, noon))
    project.zip = project.root / "new/folder/x.zip"
    assert "left out pom.xml" in project.bundle()

    packed = project.packed()
    assert {name for name in packed if not name.startswith("notebooks/")} == {
        *["README.md", "environment.yml", "blockfall", "blockfall.cmd", "lib/launcher/main.py"],
        *["lib/target/blockfall.jar", "docs/troubleshooting.md"],
    }
    assert packed["blockfall"] == b"#!/bin/sh\n"
    assert packed["blockfall.cmd"] == b"@echo off\r\nrem\r\n"
    assert packed["environment.yml"] == b"name: blockfall\n"
    assert b"`.\\blockfall lab` in PowerShell" in packed["README.md"]
    with zipfile.ZipFile(project.zip) as archive:
        entries = {entry.filename.partition("/")[2]: entry for entry in archive.infolist()}
    assert entries["blockfall"].external_attr >> 16 == 0o100755
    assert entries["notebooks/dated.csv"].date_time == (2024, 5, 6, 12, 0, 0)
    assert min(entry.date_time[0] for entry in entries.values()) == 2024
