"""Keeps the command's own output apart from whatever the system under test prints."""

import os
import sys
from typing import TextIO


def claim_stdout() -> TextIO:
    """Standard output for us alone. All else that is printed from now on, by C code too, goes to standard error."""
    sys.stdout.flush()
    own = os.fdopen(os.dup(1), "w", encoding=sys.stdout.encoding, errors="backslashreplace", closefd=False)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return own
