"""What blockfall and blockfall.cmd hand over to. It runs on the environment's own Python.

Besides the commands, it takes two words that only the scripts use:

    --ready    exits 0 if the environment can be used, and 3 if it must be created again
    --record   verifies an environment that conda has just filled, and stamps it
"""

import sys


def main(command: str, *arguments: str) -> int:
    # Imported here, so that a missing file ends in exit code 2 too, and --ready stays quick.
    import environment

    if command == "--ready":
        return 0 if environment.is_ready() else 3
    if command == "--record":
        environment.record()
        return 0

    import commands

    return commands.run(command, list(arguments))


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:  # noqa: BLE001 - Python would exit 1, which means a wrong solution
        try:
            print(f"blockfall: {error}", file=sys.stderr, flush=True)
        finally:
            sys.exit(2)
