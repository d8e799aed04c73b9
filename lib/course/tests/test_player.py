"""The player in real JupyterLab, untrusted and trusted, by mouse and by keyboard."""

import os
import subprocess

import nbformat
import pytest
from conftest import JAR, jupyterlab
from playwright.sync_api import expect

import notebooks

CELLS = [
    "%load setup",
    "player(Monomino.empty().trace(Samples.blocks(7)))",
    "player(Samples.friends(1).trace())",
    "player(RandomGames.seeded(1).withBlocks(10_000).replay(0))",
]
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    home = tmp_path_factory.mktemp("lab")
    folder = home / "root/notebooks"
    folder.mkdir(parents=True)
    (folder / "setup.jsh").symlink_to(notebooks.FOLDER / "setup.jsh")
    (folder / "blockfall.jar").symlink_to(JAR)
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code) for code in CELLS])
    notebook.metadata.kernelspec = {"name": "java", "display_name": "Java"}
    nbformat.write(notebook, folder / "untrusted.ipynb")
    notebook = notebooks.run(folder / "untrusted.ipynb")
    nbformat.write(notebook, folder / "untrusted.ipynb")
    notebook.metadata.title = "another, since trust goes by content"
    nbformat.write(notebook, folder / "trusted.ipynb")
    own = {"JUPYTER_DATA_DIR": str(home / "data")}
    subprocess.run(["jupyter", "trust", folder / "trusted.ipynb"], env=os.environ | own, check=True)
    with jupyterlab(notebooks.ROOT, home) as (url, token):
        yield f"{url}/lab/workspaces/{{0}}/tree/notebooks/{{0}}.ipynb?token={token}"


def test_untrusted_it_is_a_still_until_its_cell_is_run(lab, page):
    page.goto(lab.format("untrusted"))
    first = page.locator(".jp-CodeCell").nth(1)
    expect(first.get_by_text("Run this cell to step through")).to_be_visible()
    assert first.locator("img").nth(1).get_attribute("alt").startswith("After block 8")
    page.wait_for_function("document.querySelector('.blockfall-still img').naturalWidth > 300")
    expect(page.locator(".blockfall-live")).to_have_count(0)

    expect(page.get_by_text("Java | Idle")).to_be_visible()
    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    expect(page.get_by_text("Pick another window with player(trace.turns(")).to_be_attached()
    first.get_by_role("button", name="Last", exact=True).click()
    expect(first.locator(".blockfall-status")).to_have_text("Step 18 of 18 · Score 2")


def test_trusted_it_plays_with_no_kernel(lab, page):
    page.goto(lab.format("trusted"))
    player, other = page.locator(".blockfall-live").nth(0), page.locator(".blockfall-live").nth(1)
    expect(page.get_by_text("Java | Idle")).to_be_visible()
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    status = player.locator(".blockfall-status")

    def press(name):
        player.get_by_role("button", name=name, exact=True).click()

    def at(step):
        expect(status).to_contain_text(f"Step {step} of 18")

    for name, step in [("Forward", 1), ("Last", 18), ("Forward", 18), ("Back", 17), ("First", 0)]:
        press(name)
        at(step)
    player.get_by_role("slider").fill("5")
    expect(player.locator(".blockfall-caption")).to_have_text("Green row 4 is full: +1")
    expect(status).to_contain_text("Score 1")
    page.wait_for_function("document.querySelector('.blockfall-live img').naturalWidth > 400")

    player.locator("img").click()
    for key, step in [("ArrowRight", 6), ("ArrowLeft", 5), ("End", 18), ("Home", 0)]:
        page.keyboard.press(key)
        at(step)

    press("Play")
    at(1)
    press("Pause")
    paused = status.inner_text()
    page.wait_for_timeout(1500)
    assert status.inner_text() == paused
    player.get_by_label("Speed").select_option("8")
    player.locator("img").click()
    page.keyboard.press("Space")
    at(18)
    expect(player.get_by_role("button", name="Play")).to_be_visible()

    expect(other.locator(".blockfall-status")).to_have_text("Step 0 of 7 · Removed 0")
    other.get_by_role("button", name="Last").click()
    expect(other.locator(".blockfall-status")).to_have_text("Step 7 of 7 · Removed 14")
    assert page.blocked == []
