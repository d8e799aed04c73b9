"""The trial that .ci/hub starts. Every command of the teacher's comes from docs/hub.md."""

import csv
import json
import os
import re
import socket
import subprocess
import time
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

ROOT = Path(__file__).resolve().parents[1]
HOME = Path("/home/teacher")
INSTALL, ACCOUNTS, START, GATHER = re.findall(
    r"```sh\n(.*?)```", (ROOT / "docs/hub.md").read_text().replace("..30}", "..03}"), re.DOTALL
)
TEACHER = os.environ | {"HOME": str(HOME), "USER": "root"}
LESSON = "course/notebooks/01-move.ipynb"
RIGHT = """int[][] redBoard(int t, int x, int y) {
    int[][] red = new int[4][4];
    red[x][y] = red[t == 3 ? x + 1 : x][t == 2 ? y + 1 : y] = 1;
    return red;
}"""
ANSWERS = {"s01": RIGHT, "s02": RIGHT.replace("t == 3", "t == 4"), "s03": None}
RUN = """async ([tag, source]) => {
    const notebook = jupyterapp.shell.currentWidget.content;
    const index = notebook.widgets.findIndex(cell => cell.model.metadata.tags?.includes(tag));
    if (source) notebook.widgets[index].model.sharedModel.setSource(source);
    notebook.activeCellIndex = index;
    await jupyterapp.commands.execute("notebook:run-cell");
    await jupyterapp.commands.execute("docmanager:save");
    return JSON.stringify(notebook.widgets[index].model.toJSON().outputs);
}"""


def demand(holds: object, what: str) -> None:
    print("pass" if holds else "FAIL", what, flush=True)
    if not holds:
        raise SystemExit(1)


def teacher(commands: str) -> str:
    script = ["bash", "-ec", commands]
    return subprocess.check_output(script, cwd=ROOT, env=TEACHER, text=True)


def can(name: str, *command: str) -> bool:
    return not subprocess.run(command, user=name, capture_output=True, check=False).returncode


def log_in(browser: Browser, name: str, password: str) -> Page:
    page = browser.new_context(ignore_https_errors=True).new_page()
    page.set_default_timeout(180_000)
    page.goto("https://127.0.0.1/hub/login")
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Sign in").click()
    return page


def run(page: Page, tag: str, source: str | None = None) -> str:
    return str(page.evaluate(RUN, [tag, source]))


def megabytes(name: str, program: str) -> list[int]:
    """Shared pages are divided among those who share them."""
    found = subprocess.check_output(["pgrep", "-u", name, "-f", program], text=True).split()
    sizes = [Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in found]
    return [int(size.partition("Pss:")[2].split()[0]) >> 10 for size in sizes]


def work(browser: Browser, name: str, password: str) -> Page:
    started = time.monotonic()
    page = log_in(browser, name, password)
    page.get_by_text("Java | Idle").wait_for()
    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    game = page.locator(".blockfall-play").first
    game.locator("img").click(position={"x": 50, "y": 50})
    expect(game).to_contain_text("Block 1 (1 0 0)", timeout=60_000)
    demand(True, f"{name} plays, {time.monotonic() - started:.0f} s after opening the hub")

    page.evaluate("void jupyterapp.commands.execute('docmanager:save')")
    page.get_by_role("link", name="1. Move").first.click()
    page.get_by_role("heading", name="1. Move").wait_for()
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.ready")
    run(page, "exercise", ANSWERS[name])
    due = {"s01": "Right on all", "s02": "Wrong answer", "s03": "not attempted"}[name]
    demand(due in run(page, "check"), f"{name}'s check says: {due}")
    kernels, server = megabytes(name, "CourseKernel"), megabytes(name, "jupyterhub-singleuser")
    print(f"     kernels {kernels} MB, JupyterLab {server} MB")
    return page


def lesson(browser: Browser, passwords: dict[str, str]) -> None:
    for name, password in [("s01", ""), ("s01", passwords["s02"]), ("newcomer", "any")]:
        page = log_in(browser, name, password)
        page.wait_for_load_state()
        demand("/hub/login" in page.url, f"{name} with a wrong password stays outside")
        page.close()
    for name in ["s01", "s02"]:
        work(browser, name, passwords[name]).close()
    page = work(browser, "s03", passwords["s03"])

    runaway = "List<long[]> all = new ArrayList<>(); while (true) all.add(new long[1 << 20]);"
    demand("OutOfMemoryError" in run(page, "check", runaway), "a runaway cell is stopped")
    print(f"     kernels after it {megabytes('s03', 'CourseKernel')} MB")
    other = page.request.get(f"https://127.0.0.1/user/s01/api/contents/{LESSON[7:]}")
    demand("redBoard" not in other.text(), "s03 cannot open s01's server")
    demand(can("s01", "cat", f"/home/s01/{LESSON}"), "s01 can read s01's work")
    demand(not can("s03", "cat", f"/home/s01/{LESSON}"), "s03 cannot")
    demand(not can("s03", "ls", str(HOME)), "s03 cannot read the teacher's files")
    kernel = next(Path("/home/s01").glob(".local/share/jupyter/runtime/kernel-*.json"))
    port = json.loads(kernel.read_text())["iopub_port"]
    connect = ["timeout", "3", "bash", "-c", f": </dev/tcp/127.0.0.1/{port}"]
    demand(can("s01", *connect) and not can("s03", *connect), "only s01 can reach s01's kernel")


def serve() -> subprocess.Popen[bytes]:
    with (HOME / "hub.log").open("ab") as log:
        hub = subprocess.Popen(["bash", "-c", START], cwd=ROOT, env=TEACHER, stderr=log)
    for _ in range(600):
        with socket.socket() as probe:
            if hub.poll() is not None or probe.connect_ex(("127.0.0.1", 8081)) == 0:
                break
        time.sleep(0.2)
    time.sleep(3)  # for the proxy's routes
    return hub


def main() -> None:
    subprocess.run(["useradd", "--create-home", "teacher"], check=True)
    for cache in [".m2", ".local/share/mamba", "micromamba"]:  # so that nothing is fetched twice
        if (Path.home() / cache).exists():
            (HOME / cache).parent.mkdir(parents=True, exist_ok=True)
            (HOME / cache).symlink_to(Path.home() / cache)
    teacher(INSTALL)
    settings = Path("/opt/blockfall-course/.env/etc/jupyter/labconfig/page_config.json")
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text('{"exposeAppInBrowser": true}')  # lets this script name a cell
    os.unshare(os.CLONE_NEWNET)  # from here on there is only the loopback address
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    passwords = dict(re.findall(r"(s\d+) (\w+)", teacher(ACCOUNTS)))
    HOME.chmod(0o755)
    refused = serve().wait(60) and f"could read {HOME}" in (HOME / "hub.log").read_text()
    demand(refused, "the hub does not start while the teacher's home is open")
    HOME.chmod(0o700)
    hub = serve()
    try:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path="/usr/bin/chromium")
            lesson(browser, passwords)
            hub.terminate()
            hub.wait(60)

            mine = Path(f"/home/s01/{LESSON}").read_text()
            Path("/opt/blockfall-course/notebooks/new.txt").touch()
            hub = serve()
            log_in(browser, "s01", passwords["s01"]).get_by_text("Java | Idle").wait_for()
            demand(Path("/home/s01/course/notebooks/new.txt").exists(), "a new file arrives")
            demand(Path(f"/home/s01/{LESSON}").read_text() == mine, "and s01's work is kept")
    except BaseException:
        print((HOME / "hub.log").read_text()[-3000:])
        raise
    finally:
        hub.terminate()
    teacher(GATHER)
    with (HOME / "grades.csv").open(encoding="utf-8-sig") as table:
        marks = {row["student"]: row["redBoard"] for row in csv.DictReader(table)}
    demand(marks == {"s01": "passed", "s02": "failed", "s03": "not attempted"}, f"grades {marks}")


if __name__ == "__main__":
    main()
