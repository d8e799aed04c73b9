"""Runs notebooks, each on its own kernel, and saves their outputs."""

import sys
from pathlib import Path

from jupyter_client.kernelspec import NoSuchKernel
from nbclient.exceptions import CellExecutionError
from nbconvert.filters import strip_ansi

import notebooks
from common import console, files
from common.console import Refusal
from handouts import sources


def refresh(path: Path) -> None:
    before = path.read_bytes()
    if notebooks.is_empty(notebooks.read(path)):
        console.warn(f"{path} is empty, so there is nothing to run.")
        return
    fresh = notebooks.encoded(notebooks.run(path.absolute()))
    if path.read_bytes() != before:
        raise Refusal("it was saved by another program while it ran.")
    with files.whole(path, replace=True) as draft:
        draft.write_bytes(fresh)


def everything(root: Path) -> list[Path]:
    notes: list[str] = []
    found = [root / n for n in sources.walk(root, "notebooks", notes) if sources.is_notebook(n)]
    console.warn(*(note for note in notes if ".ipynb:" in note or "is a link" in note))
    return found


def main() -> int:
    parser = console.Parser(prog="blockfall refresh", description=__doc__)
    parser.add_argument("notebook", nargs="*", type=Path, help="default: the whole course")
    code = 0
    for path in parser.parse_args().notebook or everything(notebooks.ROOT):
        console.say(f"running {path.name}")
        try:
            refresh(path)
            continue
        except NoSuchKernel as e:
            why = [f"its kernel, {e.name}, is not installed."]
        except CellExecutionError as e:
            why = strip_ansi(str(e)).expandtabs().strip().splitlines()
        except (OSError, RuntimeError, ValueError) as e:  # a time-out and a dead kernel too
            why = console.reason(e).splitlines() or [type(e).__name__]
        console.explain(f"{path} is left as it was: {why[0]}", why[1:])
        code = 2
    return code


if __name__ == "__main__":
    sys.exit(console.run(main))
