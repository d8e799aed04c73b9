"""Export, bundle and refresh never lose a user's file, and never hide a failed write."""

import hashlib
import json
import resource
import sys
from pathlib import Path

import pytest
from conftest import called
from teacher import code, fold, put, snapshot

import bundle
import refresh
from common import files, notebooks
from common.console import Refusal

SOLVED = fold("Solution", "SECRET")


def released_page(body):
    """A page as version 1.0.0 sealed it. This format is on teachers' disks, so never update it."""
    html = f"<!DOCTYPE html>\n<title>1. Move</title>\n<main>\n{body}\n</main>\n</html>\n"
    return f"{html}<!-- blockfall export {hashlib.sha256(html.encode()).hexdigest()} -->\n".encode()


def fill(out, contents):
    for name, data in contents.items():
        put(out / name, data)


def test_an_export_of_the_first_release_is_replaced_and_its_stale_pages_go(project):
    page = released_page(f"한글 {SOLVED}")
    kept = {"03-edited.html": page.replace(b"Move", b"Mine"), "01-move copy.html": page}
    fill(project.out, {"01-move.html": page, "index.html": page, "02-renamed.html": page} | kept)
    notes = project.export(solutions=False)
    after = snapshot(project.out)
    assert {name: data for name, data in after.items() if b"SECRET" in data} == kept
    assert f"removed {project.out / '02-renamed.html'}" in notes
    for name in kept:
        assert f"{name} still shows solutions" in notes


def test_an_export_of_the_second_release_is_updated(project):
    """Its record lists every file. This format is on teachers' disks too."""
    old = {"01-move.html": released_page("old"), "Gone.html": released_page(SOLVED)}
    old["a.csv"] = b"1"
    record = {name: [hashlib.sha256(data).hexdigest()] for name, data in old.items()}
    old["01-move.html"] = old["01-move.html"].replace(b"\n", b"\r\n")  # as Git may leave it
    fill(project.out, old | {".blockfall-export": json.dumps(record, indent=1).encode()})
    project.export()
    assert snapshot(project.out).keys() == {"01-move.html", "index.html", ".blockfall-export"}
    assert project.page("01-move.html").h1.text == "Move"


# What a user has done in the folder of an export, and the name that the refusal must give.
OBSTACLES = {
    "sed -i s/Move/Mine/ 01-move.html": "01-move.html",
    "echo mine > data/a.csv": "a.csv",
    "rm .blockfall-export; sed s/Move/Mine/ ../old > 01-move.html": "01-move.html",
    "rm .blockfall-export; (cat ../old; echo '<p>Mine') > 01-move.html": "01-move.html",
    "rm .blockfall-export; head -n 5 ../old > 01-move.html": "01-move.html",
    "ln -sf ../elsewhere 01-move.html": "01-move.html",
    "mv data ..; ln -s ../data .": "data",
    "mv .blockfall-export ..; ln -s ../.blockfall-export .": ".blockfall-export",
    "sed -i s/data/../ .blockfall-export; cp data/a.csv ..": ".blockfall-export",
    "cd ..; rm -r out; echo mine > out": "out",
}


@pytest.mark.parametrize("deed", OBSTACLES)
def test_an_export_replaces_only_its_own_unedited_files(project, tmp_path, deed):
    put(tmp_path / "old", released_page("text"))
    for content in ("1", "2"):
        project.put("data/a.csv", content)
        project.export()
        assert (project.out / "data/a.csv").read_text() == content
    called("bash", "-ec", deed, cwd=project.out).check_returncode()
    project.notebook("01-move", "# Changed")
    before = snapshot(tmp_path)
    with pytest.raises(Refusal, match=f"/{OBSTACLES[deed]}[ :]"):
        project.export()
    assert snapshot(tmp_path) == before


def test_a_bundle_replaces_nothing(project):
    mine = put(project.zip, "mine")
    for target in (mine, mine / "x.zip"):
        with pytest.raises(Refusal, match=r"course\.zip"):
            bundle.bundle(project.root, target, with_solutions=True)
    assert mine.read_text() == "mine"


def test_stale_pages_and_files_go_unless_they_are_edited_or_another_exports(project):
    old = [project.notebook(stem, SOLVED) for stem in ("주 1/Old", "edited/one")]
    old += [project.put(name, "1") for name in ("주 1/a.csv", "b.csv")]
    out = project.out
    for project.out in (out / "teacher", out):
        project.export()
    inner = snapshot(out / "teacher")
    fill(out, {"b.csv": "mine", "edited/one.html": (out / "edited/one.html").read_text() + "mine"})
    for path in old:
        path.unlink()
    notes = project.export(solutions=False)
    assert not (out / "주 1").exists() and (out / "b.csv").read_text() == "mine"
    assert "edited/one.html still shows solutions" in notes
    assert snapshot(out / "teacher") == inner


def test_exporting_into_the_notebooks_folder_never_removes_a_source(project):
    project.put("answer.png", "picture")
    project.notebook("mine", fold("Solution", "![](answer.png)"))
    project.out = project.root / "notebooks"
    before = snapshot(project.out)
    for solutions in (True, False, True):
        project.export(solutions)
        assert before.items() < snapshot(project.out).items()
    assert len(snapshot(project.out)) == len(before) + 4  # three pages and the record


@pytest.mark.parametrize("step", range(6))
def test_an_export_that_is_interrupted_at_any_step_can_be_done_again(project, monkeypatch, step):
    fill(project.root / "notebooks", {"a.csv": "1", "b.csv": "1"})
    project.export()
    fill(project.root / "notebooks", {"a.csv": "2", "b.csv": "2"})
    steps, replace = iter(range(9)), Path.replace

    def interrupted(draft, target):
        if next(steps) == step:
            raise KeyboardInterrupt
        return replace(draft, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", interrupted)
        project.export()
    fill(project.out / f"{files.DRAFT}{'0' * 16}", {"0": b"left by a kill"})
    project.put("a.csv", "3")
    project.export()
    after = snapshot(project.out)
    assert (after["a.csv"], after["b.csv"], len(after)) == (b"3", b"2", 5)


def test_a_full_disk_changes_nothing_and_the_retry_works(project, tmp_path):
    def full():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    project.export()
    before = snapshot(project.out)
    noise = hashlib.shake_256().hexdigest(150_000)
    project.notebook("01-move", "# Changed")
    project.notebook("02-large", noise)
    for script, target in (("export", project.out), ("bundle", project.zip)):
        failed = project.command(script, target, preexec_fn=full)
        assert failed.returncode == 2 and f"{target}: File too large" in failed.stderr
    assert snapshot(project.out) == before
    assert {path.name for path in tmp_path.iterdir()} == {project.root.name, "out"}
    project.export()
    assert noise in project.page("02-large.html").text


@pytest.mark.parametrize("script", ["export", "bundle", "refresh"])
def test_a_failed_write_to_standard_output_is_a_failure(project, script):
    arguments = [] if script == "refresh" else [project.out]
    with open("/dev/full", "w") as full:
        result = project.command(script, *arguments, stdout=full)
    assert result.returncode == 2 and "standard output: No space left" in result.stderr


def test_names_reach_the_terminal_harmless_in_any_code_page(project):
    project.put(".\x1b[2J\n\u202e한글", "")
    project.notebook("mine", "# 한글 ×")
    legacy = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    for env in ({"PYTHONIOENCODING": "cp1252"}, legacy):
        env["PYTHONWARNDEFAULTENCODING"] = "1"
        result = project.command("export", project.out / "\x1b한", env=env)
        assert result.returncode == 0, result.stderr
        assert r"left out notebooks/.\x1b[2J\n" in result.stderr
        assert "\x1b" not in result.stdout + result.stderr
        assert not [line for line in result.stderr.splitlines() if "lib/course" in line]
        assert project.page("\x1b한/mine.html").h1.text == "한글 ×"


def test_refresh_runs_every_notebook_on_its_own_kernel_and_names_those_that_fail(project, tmp_path):
    kernel = {"argv": [sys.executable, "-m", "ipykernel", "-f", "{connection_file}"]}
    project.put("../jupyter/kernels/own/kernel.json", json.dumps(kernel | {"display_name": "own"}))
    own = {"kernelspec": {"name": "own", "display_name": "own", "language": "python"}}
    absent = {"kernelspec": {"name": "absent", "display_name": "R", "language": "R"}}
    project.put("01-move.ipynb", "")
    good = project.notebook("주 1/Good #1", code("print(open('a.txt').read())", ran=False), **own)
    good.chmod(0o640)
    project.put("주 1/a.txt", "한글")
    project.put("주 1/Good #1.part", "mine")
    project.put("bad\x1b.ipynb", "{")
    project.notebook("error", code("1 / 0"), **own)
    project.notebook("r", code("1"), **absent)
    before = snapshot(project.root / "notebooks")

    env = {"JUPYTER_PATH": str(project.root / "jupyter"), "IPYTHONDIR": str(tmp_path / "ipython")}
    result = project.command("refresh", env=env)
    assert result.returncode == 2 and "\x1b" not in result.stdout + result.stderr
    for words in ("01-move.ipynb is empty", r"bad\x1b.ipynb is damaged", "ZeroDivisionError"):
        assert words in result.stderr
    assert "r.ipynb is left as it was: its kernel, absent, is not installed" in result.stderr
    assert notebooks.read(good).cells[0].outputs[0].text == "한글\n"
    before["주 1/Good #1.ipynb"] = good.read_bytes()
    assert snapshot(project.root / "notebooks") == before
    assert good.stat().st_mode & 0o777 == 0o640


def test_refresh_keeps_what_was_saved_while_it_ran(project, monkeypatch):
    monkeypatch.setattr(refresh, "run", lambda *_: project.notebook("01-move", "# Saved meanwhile"))
    path = project.root / "notebooks/01-move.ipynb"
    with pytest.raises(Refusal, match="saved by another program"):
        refresh.refresh(path)
    assert notebooks.read(path).cells[0].source == "# Saved meanwhile"
