"""Writes what the player exports: whole or not at all, and over nothing unasked."""

import os
from contextlib import suppress
from pathlib import Path

from solo.saves.errors import SaveError, cause_of
from solo.words import catalog

_ = catalog(__name__)


class FileInTheWay(SaveError):
    def __init__(self, path: Path) -> None:
        super().__init__(_("{path} already exists. Choose another name.", path=path))


def typed_path(typed: str) -> Path:
    """No shell has been over what is typed inside the app, so `~` and quotes are still there."""
    return Path(os.path.expanduser(typed.strip().strip("\"'")))  # noqa: PTH111 (Path's raises on an unknown user)


def write_file(path: Path, text: str, *, replace: bool = False) -> None:
    """Raises `SaveError`."""
    # Path's own tests raise on some errors.
    if os.path.lexists(path) and not (replace and os.path.isfile(path)):  # noqa: PTH113
        raise FileInTheWay(path)
    temporary = path.parent / f".solo-{os.getpid()}.writing"
    try:
        temporary.write_text(text, encoding="utf-8", errors="replace", newline="\n")
        temporary.replace(path)
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        raise SaveError(_("Could not write {path}: {cause}.", path=path, cause=cause_of(error))) from error
