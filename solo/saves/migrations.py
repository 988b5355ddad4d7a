"""The format's version, and the steps that bring an older file up to it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import Struct
from tinydb.middlewares import Middleware

from solo.saves.errors import Damaged, TooNew
from solo.saves.tables import Tables, as_tables, read_table
from solo.words import catalog

_ = catalog(__name__)

VERSION = 2


class _Pair(Struct):
    key: str
    value: dict[str, Any] | float


def _flatten_pairs(path: Path, kind: str, tables: Tables) -> Tables:
    """Format 1 nested each record's fields under `value`. In `opened`, the value was a bare time."""
    if kind not in ("settings", "roster", "progress", "opened", "endings"):
        return tables
    documents = [
        {"key": pair.key, **(pair.value if isinstance(pair.value, dict) else {"opened_at": pair.value})}
        for pair in read_table(path, tables, "records", list[_Pair])
    ]
    return as_tables({"records": documents})


STEPS: dict[int, Callable[[Path, str, Tables], Tables]] = {1: _flatten_pairs}
"""By the version that it reads: a function of a file's path, kind and tables, which returns the next version's."""


class Versioned(Middleware):
    """Stamps a file with its kind and the format's version, and upgrades an older one as it is read."""

    def __init__(self, storage: Callable[..., object], kind: str) -> None:
        super().__init__(storage)
        self._kind = kind

    def read(self) -> Tables | None:
        tables = self.storage.read()
        return None if tables is None else upgraded(self.path, self._kind, tables)

    def write(self, data: Tables) -> None:
        self.storage.write(stamped(self._kind, data))


def stamped(kind: str, tables: Tables) -> Tables:
    return {"meta": {"1": {"kind": kind, "version": VERSION}}, **tables}


def upgraded(path: Path, kind: str, tables: Tables) -> Tables:
    """A file's tables in today's format, without its stamp. Raises unless it is a file of that kind."""
    refuse_newer(path, tables)
    version = meta_of(tables).get("version")
    if type(version) is not int or version < 1:
        raise Damaged(path, _("it has no format version"))
    if meta_of(tables).get("kind") != kind:
        raise Damaged(path, _("it is another kind of file"))
    tables = {name: table for name, table in tables.items() if name != "meta"}
    for older in range(version, VERSION):
        tables = STEPS[older](path, kind, tables)
    return tables


def refuse_newer(path: Path, tables: Tables) -> None:
    version = meta_of(tables).get("version")
    if isinstance(version, int) and version > VERSION:
        raise TooNew(path, version)


def meta_of(tables: Tables) -> dict[str, Any]:
    return next(iter(tables.get("meta", {}).values()), {})
