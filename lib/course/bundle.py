"""Packs the notebooks, the built library, the environment file and the launcher into one zip."""

import argparse
import sys
import zipfile
from pathlib import Path

import notebooks

TOP = "blockfall-course"
README = """# Blockfall

A course of Jupyter notebooks on grid simulation. You need conda, mamba or micromamba.

    ./blockfall lab

That opens the first notebook. The first start downloads about 1 GB; later ones need no network.
If it says "Permission denied", run `bash blockfall lab`. On Windows, in a Miniforge prompt:

    conda env create --prefix .env --file environment.yml
    conda activate ./.env
    jupyter lab notebooks/00-welcome.ipynb

Your work is saved in the notebooks. Unpack a newer zip into a new folder, and not over this one.
If something goes wrong, see docs/troubleshooting.md.
"""


def contents(solutions: bool) -> dict[str, bytes]:
    root = notebooks.ROOT
    copied = [root / "blockfall", root / "lib/target/blockfall.jar", notebooks.FOLDER / "setup.jsh"]
    copied += sorted(path for path in (root / "docs").iterdir() if path.is_file())
    files = {path.relative_to(root).as_posix(): path.read_bytes() for path in copied}
    environment = (root / "environment.yml").read_text(encoding="utf-8")
    files["environment.yml"] = environment.split("  # Only the tests")[0].encode()
    files["README.md"] = README.encode()
    for path in notebooks.paths():
        notebook = notebooks.read(path)
        handed_out = notebook if solutions else notebooks.without_solutions(notebook)
        files[f"notebooks/{path.name}"] = notebooks.text(handed_out).encode()
    return files


def write(target: Path, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(target, "x") as archive:  # "x" refuses a file that exists
        try:
            for name, data in files.items():
                entry = zipfile.ZipInfo(f"{TOP}/{name}")
                entry.external_attr = (0o100755 if name == "blockfall" else 0o100644) << 16
                archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
        except BaseException:
            target.unlink()
            raise


def main() -> int:
    parser = argparse.ArgumentParser(prog="blockfall bundle", description=__doc__)
    parser.add_argument("zip", metavar="ZIP", nargs="?", type=Path, default=Path(f"{TOP}.zip"))
    parser.add_argument("--no-solutions", action="store_true", help="keep only the hints")
    arguments = parser.parse_args()
    try:
        write(arguments.zip, contents(not arguments.no_solutions))
    except FileExistsError:
        print(
            f"blockfall: {arguments.zip} exists. Remove it, or give another name.", file=sys.stderr
        )
        return 2
    except (OSError, ValueError) as e:
        print(f"blockfall: {e}", file=sys.stderr)
        return 2
    print(f"Wrote {arguments.zip}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
