"""Waits for a file that another program has open.

Windows, and any system on one of its shares, refuses to replace, rename or delete such a file, or a folder that
holds one. A reader or a virus scanner lets go within moments.
"""

import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_PAUSES = [2**step / 1000 for step in range(10)]
"""In seconds, one in all."""


def retrying(operation: Callable[[], T]) -> T:
    """Runs `operation` until it raises no `PermissionError`, or a second has gone by."""
    for pause in _PAUSES:
        try:
            return operation()
        except PermissionError:
            time.sleep(pause)
    return operation()


def read_bytes(path: Path) -> bytes:
    """Reads a file that may be being replaced. It does not wait where the refusal is there to stay."""
    try:
        return path.read_bytes()
    except PermissionError:
        if os.path.isdir(path) or not (sys.platform == "win32" or os.access(path, os.R_OK)):
            raise
    return retrying(path.read_bytes)
