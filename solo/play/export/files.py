"""Writes what the player exports: whole or not at all, and over an existing file only if asked."""

import os
from pathlib import Path

from solo.portable.errors import cause_of
from solo.portable.names import refuse_device_name
from solo.saves.atomic import write_atomically
from solo.saves.errors import SaveError
from solo.words import catalog

_ = catalog(__name__)


class FileInTheWay(SaveError):
    def __init__(self, path: Path) -> None:
        super().__init__(_("{path} already exists. Choose another name.", path=path))


def typed_path(typed: str) -> Path:
    """A path typed inside the app, where no shell has expanded `~` or removed quotes."""
    return Path(os.path.expanduser(typed.strip().strip("\"'")))  # noqa: PTH111 (Path's raises on an unknown user)


def typed_destination(typed: str) -> Path:
    """A `typed_path` to write to, or `SaveError` for `-`, which would not print as it does on the command line."""
    if typed.strip() == "-":
        raise SaveError(_("Give the file a name. “-” prints it only on the command line."))
    return typed_path(typed)


def write_file(path: Path, text: str, *, replace: bool = False) -> None:
    """Writes `text` in UTF-8, or raises `SaveError`."""
    # Path's own tests raise on some errors.
    if os.path.lexists(path) and not (replace and os.path.isfile(path)):
        raise FileInTheWay(path)
    try:
        refuse_device_name(path)
        # The folder is the user's, where the usual temporary name might be taken or too long.
        write_atomically(path, text.encode(errors="replace"), temporary_name=f".solo-{os.getpid()}.writing")
    except OSError as error:
        raise SaveError(_("Could not write {path}: {cause}.", path=path, cause=cause_of(error))) from error
