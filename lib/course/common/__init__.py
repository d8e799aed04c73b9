"""What all the commands share: their messages, notebooks, file names, and the writing of a file."""

import sys

# nbformat's validator imports this if it can, which takes two seconds, and never uses it.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
