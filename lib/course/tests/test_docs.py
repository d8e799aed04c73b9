"""The documents' examples run and give what they show, and their links lead somewhere."""

import re
import subprocess

import pytest
from conftest import JAR

import notebooks

PAGES = [notebooks.ROOT / "README.md", *sorted((notebooks.ROOT / "docs").glob("*.md"))]


def blocks(language):
    return [
        block
        for page in PAGES
        for block in re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)
    ]


@pytest.mark.parametrize("session", blocks("console"))
def test_a_terminal_example_prints_what_it_shows(session, tmp_path):
    """A line of three dots stands for the rest of the output."""
    right = (notebooks.ROOT / "lib/notebook/src/test/resources/solutions/friends.py").read_text()
    (tmp_path / "friends.py").write_text(right.replace("range(n - 1)", "range(n - 2)"))
    for command, expected in re.findall(r"^\$ (.*)\n((?:[^$].*\n|\n)*)", session, re.MULTILINE):
        line = command.replace("./blockfall", '"$0"')
        script = ["bash", "-c", line, notebooks.ROOT / "blockfall"]
        result = subprocess.run(script, cwd=tmp_path, capture_output=True, text=True, check=False)
        start, dots, _ = expected.partition("...\n")
        assert (result.stdout[: len(start)] if dots else result.stdout) == start, result.stderr


def test_the_java_examples_run_in_a_new_notebook(kernel):
    for example in blocks("java"):
        shown = kernel.run(example)
        assert "ERROR" not in shown and (shown or example.rstrip().endswith("}")), example


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    dead = []
    for link in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text()):
        name, _, anchor = link.partition("#")
        target = page.parent / (name or page.name)
        has_heading = anchor and target.suffix == ".md"
        if not target.exists() or (has_heading and anchor not in anchors(target)):
            dead.append(link)
    assert dead == []


def test_the_readme_leads_to_every_page_and_notebook():
    readme = (notebooks.ROOT / "README.md").read_text()
    files = [*notebooks.ROOT.glob("docs/**/*.md"), *notebooks.paths()]
    names = [file.relative_to(notebooks.ROOT).as_posix() for file in files]
    assert [name for name in names if f"]({name})" not in readme] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_maven_commands_survive_powershell(page):
    """PowerShell splits a bare -Da.b at the dot, and reads a bare comma as a list."""
    commands = re.findall(r"\bmvn [^`\n]*", page.read_text())
    assert [command for command in commands if re.search(r" -\w[^ '\"]*[.,]", command)] == []


def test_troubleshooting_quotes_real_messages():
    sources = [notebooks.ROOT / "blockfall", notebooks.FOLDER / "setup.jsh"]
    sources += [*notebooks.ROOT.glob("lib/*/src/main/java/**/*.java")]
    sources += [
        *notebooks.ROOT.glob("lib/course/**/*.py"),
        *notebooks.ROOT.glob("lib/launcher/*.py"),
    ]
    code = re.sub(r'"\s*\+? ?"', "", "".join(file.read_text() for file in sources))
    ours = (notebooks.ROOT / "docs/troubleshooting.md").read_text().split("## From other")[0]
    messages = re.findall(r"^\| `(.*?)` \|", ours, re.MULTILINE)
    assert len(messages) > 10
    assert [message for message in messages if message not in code] == []


def test_two_million_blocks_fit_in_a_small_heap():
    text = "2000000\n" + "2 0 0\n2 1 2\n" * 1_000_000
    command = ["java", "-Xmx16m", "-jar", JAR, "solve", "20061"]
    result = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    assert result.stdout == "1000000\n8\n"
