"""TinyDB files that are replaced whole or not at all."""

import json
import os
from contextlib import suppress
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from tinydb import TinyDB
from tinydb.middlewares import CachingMiddleware
from tinydb.storages import Storage

from solo.saves.errors import CannotRead, CannotWrite, Damaged
from solo.saves.migrations import Tables, refuse_newer
from solo.words import catalog

_ = catalog(__name__)

T = TypeVar("T")

_Stored = dict[str, dict[int, dict[str, Any]]]
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


class _AnyFormat(msgspec.Struct):
    meta: dict[str, dict[str, Any]]


class AtomicStorage(Storage):
    """TinyDB's own storage writes in place, so a kill or a full disk leaves half a file."""

    def __init__(self, path: Path, durable: bool = True) -> None:
        self._path = path
        self._durable = durable

    def read(self) -> dict[str, dict[str, Any]]:
        """An empty file is an error here, never an empty database."""
        data = self._path.read_bytes().removeprefix(b"\xef\xbb\xbf")
        if not data.strip(b"\0 \r\n"):
            raise Damaged(self._path, _("it is empty"))
        try:
            stored: dict[str, Any] = msgspec.json.decode(data, type=_Stored)
        except _UNREADABLE as error:
            # A later format may be laid out in any way, but for its version.
            with suppress(*_UNREADABLE):
                for meta in msgspec.json.decode(data, type=_AnyFormat).meta.values():
                    refuse_newer(self._path, meta.get("version"))
            raise Damaged(self._path, _("it is cut short, or is not a save")) from error
        return stored

    def write(self, data: dict[str, dict[str, Any]]) -> None:
        temporary = self._path.with_name(f"{self._path.name}.writing")
        try:
            with temporary.open("wb") as file:
                file.write(encoded(data))
                if self._durable:
                    file.flush()
                    os.fsync(file.fileno())
            temporary.replace(self._path)
        except OSError:
            with suppress(OSError):
                temporary.unlink()
            raise
        if self._durable:
            sync_folder(self._path.parent)


def read_tables(path: Path) -> Tables | None:
    """None if there is no such file."""
    try:
        with _open(path) as database:
            tables = {
                name: sorted(database.table(name), key=attrgetter("doc_id")) for name in database.tables()
            }
            return {name: list(map(dict, documents)) for name, documents in tables.items()}
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise CannotRead(path, error) from error


def write_tables(path: Path, tables: Tables, *, durable: bool = True) -> None:
    """One transaction. If `durable`, it is on the disk when this returns."""
    try:
        make_folder(path.parent)
        database = _open(path, durable)
        database.drop_tables()
        for name, documents in tables.items():
            database.table(name).insert_multiple(documents)
        database.close()
    except OSError as error:
        raise CannotWrite(path, error) from error


def documents_of(records: object) -> Any:
    return msgspec.to_builtins(records, str_keys=True)


def record_from(path: Path, stored: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(stored, shape, str_keys=True)
    except (msgspec.ValidationError, RecursionError) as error:
        raise Damaged(path, str(error)) from error


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        sync_folder(folder.parent)


def sync_folder(folder: Path) -> None:
    """Makes a rename last. Windows and some network drives cannot, and need not."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def encoded(data: object) -> bytes:
    try:
        return msgspec.json.encode(data)
    except UnicodeEncodeError:
        # A file's name may hold bytes that are not text, and is not worth failing a save for.
        return json.dumps(data, ensure_ascii=False).encode(errors="replace")


def _open(path: Path, durable: bool = True) -> TinyDB:
    storage = CachingMiddleware(AtomicStorage)  # type: ignore[no-untyped-call]
    return TinyDB(path, durable, storage=storage)
