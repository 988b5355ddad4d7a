"""Command lines, which the shells of Windows neither quote nor expand as the others do."""

import glob
import os
import re
import shlex
import sys


def quoted(word: object) -> str:
    """A word of a command that we print for the user to copy."""
    text = str(word)
    if sys.platform == "win32":
        # cmd knows no single quotes. PowerShell knows both kinds.
        return text if re.fullmatch(r"[\w+:./\\-]+", text) else '"' + text.replace('"', '""') + '"'
    return shlex.quote(text)


def with_home(typed: str) -> str:
    """A path from the command line, with its `~` expanded if no shell has done so."""
    return os.path.expanduser(typed) if sys.platform == "win32" else typed  # noqa: PTH111


def matching_paths(typed: str) -> list[str]:
    """What `*` and `?` in a path stand for, if no shell has expanded them. With no match, the path as typed."""
    matches: list[str] = []
    if sys.platform == "win32" and re.search(r"[*?]", typed):
        # Brackets are common in file names, and no wildcard on Windows.
        matches = sorted(glob.glob(with_home(typed).replace("[", "[[]"), recursive=True))  # noqa: PTH207
    return matches or [typed]
