"""Writes files whole or not at all, so that a kill or a full disk never leaves half of one."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from tinydb.storages import Storage

from solo.portable.errors import cause_of
from solo.portable.obstacles import obstacle_to
from solo.portable.retries import read_bytes, retrying
from solo.saves.errors import CannotRead, CannotWrite, Damaged
from solo.saves.migrations import refuse_newer
from solo.saves.tables import Tables, as_json
from solo.words import catalog

_ = catalog(__name__)

_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


class _AnyFormat(msgspec.Struct):
    """All that a later format is sure to share with this one."""

    meta: dict[str, dict[str, Any]]


class AtomicStorage(Storage):
    """A TinyDB storage for one JSON file. TinyDB's own writes in place, and takes an empty file for sound."""

    def __init__(self, path: Path, *, durable: bool = True) -> None:
        self.path = path
        self._durable = durable

    def read(self) -> Tables | None:
        try:
            data = read_bytes(self.path).removeprefix(b"\xef\xbb\xbf")
        except OSError as error:
            # A link that leads nowhere, perhaps to a drive that is unplugged, is not a missing file.
            if isinstance(error, FileNotFoundError | NotADirectoryError) and not self.path.is_symlink():
                return None
            raise CannotRead(self.path, obstacle_to(self.path) or cause_of(error)) from error
        if not data.strip(b"\0 \r\n"):
            raise Damaged(self.path, _("it is empty"))
        try:
            stored = msgspec.json.decode(data, type=dict[str, dict[int, dict[str, Any]]])
        except MemoryError as error:
            raise CannotRead(self.path, _("there is not enough memory")) from error
        except _UNREADABLE as error:
            with suppress(*_UNREADABLE):
                refuse_newer(self.path, {"meta": msgspec.json.decode(data, type=_AnyFormat).meta})
            raise Damaged(self.path, _("it is cut short, or is not a save")) from error
        # An editor that sorts keys puts document 10 before document 2.
        return {name: {str(key): table[key] for key in sorted(table)} for name, table in stored.items()}

    def write(self, data: Tables) -> None:
        try:
            make_folder(self.path.parent)
            target = Path(os.path.realpath(self.path, strict=True)) if self.path.is_symlink() else self.path
            write_atomically(target, as_json(data), durable=self._durable)
        except OSError as error:
            raise CannotWrite(self.path, error) from error


def write_atomically(path: Path, data: bytes, *, durable: bool = True, temporary_name: str = "") -> None:
    """Writes a temporary file and renames it over `path`. If `durable`, it is on the disk on return."""
    temporary = path.parent / (temporary_name or f"{path.name}.writing")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        retrying(lambda: temporary.replace(path))
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
    if durable:
        sync_folder(path.parent)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        sync_folder(folder.parent)


def sync_folder(folder: Path) -> None:
    """Makes a rename survive a power cut. Windows and some network drives cannot, and need not."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
