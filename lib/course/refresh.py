"""Runs notebooks on the Java kernel and saves their outputs."""

import argparse
import sys
from pathlib import Path

from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

import notebooks


def main() -> int:
    parser = argparse.ArgumentParser(prog="blockfall refresh", description=__doc__)
    parser.add_argument("notebook", nargs="*", type=Path, help="default: the whole course")
    for path in parser.parse_args().notebook or notebooks.paths():
        print(f"running {path.name}", flush=True)
        try:
            fresh = notebooks.text(notebooks.run(path.resolve()))
        except (CellExecutionError, CellTimeoutError, DeadKernelError, OSError, ValueError) as e:
            print(f"blockfall: {path} is left as it was: {e}", file=sys.stderr)
            return 2
        draft = path.with_suffix(".part")
        draft.write_text(fresh, encoding="utf-8")
        draft.replace(path)
    return 0


if __name__ == "__main__":
    sys.exit(main())
