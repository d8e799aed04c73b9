"""The documents' examples run and give what they show, and their links lead somewhere."""

import re

import pytest
from conftest import called, jar

from common import notebooks

PAGES = [notebooks.ROOT / "README.md", *sorted((notebooks.ROOT / "docs").glob("*.md"))]
STATEMENTS = sorted((notebooks.ROOT / "docs/problems").glob("*.md"))
MANUAL = "".join(page.read_text() for page in PAGES)


@pytest.mark.parametrize("session", re.findall(r"(?s)```console\n(.*?)```", MANUAL))
def test_a_terminal_example_prints_what_it_shows(session, tmp_path):
    """A line of three dots stands for the rest of the output."""
    right = (notebooks.ROOT / "lib/notebook/src/test/resources/solutions/friends.py").read_text()
    (tmp_path / "friends.py").write_text(right.replace("range(n - 1)", "range(n - 2)"))
    for command, expected in re.findall(r"^\$ (.*)\n((?:[^$].*\n|\n)*)", session, re.MULTILINE):
        line = command.replace("./blockfall", '"$0"')
        result = called("bash", "-c", line, notebooks.ROOT / "blockfall", cwd=tmp_path)
        start, dots, _ = expected.partition("...\n")
        assert (result.stdout[: len(start)] if dots else result.stdout) == start, result.stderr


def test_the_java_examples_run_in_a_new_notebook(kernel):
    for example in re.findall(r"(?s)```java\n(.*?)```", MANUAL):
        shown = kernel.run(example)
        assert "ERROR" not in shown and (shown or example.rstrip().endswith("}")), example


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", [*PAGES, *STATEMENTS], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / (name or page.name)
        assert target.exists()
        assert not anchor or target.suffix != ".md" or anchor in anchors(target)


def test_the_readme_leads_to_every_page_and_notebook():
    readme = (notebooks.ROOT / "README.md").read_text()
    files = [*notebooks.ROOT.glob("docs/**/*.md"), *notebooks.paths()]
    names = [file.relative_to(notebooks.ROOT).as_posix() for file in files]
    assert [name for name in names if f"]({name})" not in readme] == []


def test_maven_commands_survive_powershell():
    """PowerShell splits a bare -Da.b at the dot, and reads a bare comma as a list."""
    commands = re.findall(r"\bmvn [^`\n]*", MANUAL)
    assert commands and not [line for line in commands if re.search(r" -\w[^ '\"]*[.,]", line)]


def test_troubleshooting_quotes_real_messages():
    names = ["blockfall", "notebooks/setup.jsh", "lib/*/src/main/**/*.java", "lib/launcher/*.py"]
    sources = [f for name in [*names, "lib/course/**/*.py"] for f in notebooks.ROOT.glob(name)]
    code = re.sub(r'"\s*\+? ?"', "", "".join(file.read_text() for file in sources))
    ours = (notebooks.ROOT / "docs/troubleshooting.md").read_text().split("## From other")[0]
    messages = re.findall(r"^\| `(.*?)` \|", ours, re.MULTILINE)
    assert len(messages) > 10
    assert [message for message in messages if message not in code] == []


def test_more_blocks_than_the_heap_could_hold_are_played():
    text = "400000\n" + "2 0 0\n2 1 2\n" * 200_000
    result = jar("solve", "20061", input=text, options="-Xmx6m -XX:+UseSerialGC")
    assert result.stdout == "200000\n8\n", result.stderr
