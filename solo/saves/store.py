"""A small database of records by key, which several processes may share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from solo.saves.database import documents_of, record_from
from solo.saves.errors import Damaged, SaveError
from solo.saves.locks import Lock
from solo.saves.migrations import Tables
from solo.saves.mirrored import MirroredFile, doubt_words
from solo.words import Words, catalog, joined

_ = catalog(__name__)

T = TypeVar("T")
Change: TypeAlias = Callable[[dict[str, T]], object]

_PATIENCE = 5


class _Row(Struct):
    key: str
    value: Any


class Store(Generic[T]):
    """Reading never raises. A change that cannot be saved raises `SaveError`, but holds, and goes with the next."""

    def __init__(self, folder: Path, kind: str, shape: type[T], *, checked: bool = True) -> None:
        self._file = MirroredFile(folder / f"{kind}.json", kind, checked=checked)
        self._shape = shape
        self._unsaved: list[Change[T]] = []
        self._told: list[Words] = []
        self._problem: Words | None = None

    def all(self) -> dict[str, T]:
        try:
            records = self._read()
        except SaveError as error:
            records, self._problem = {}, error.message
        for change in self._unsaved:
            change(records)
        return records

    def get(self, key: str) -> T | None:
        return self.all().get(key)

    def put(self, key: str, record: T) -> None:
        self.change(lambda records: records.update({key: record}))

    def remove(self, key: str) -> None:
        self.change(lambda records: records.pop(key, None))

    def change(self, change: Change[T]) -> None:
        """`change` alters the records as they are on disk, under a lock. It may be called more than once."""
        self._unsaved.append(change)
        self.save()

    def save(self) -> None:
        """Writes any changes that are waiting."""
        if not self._unsaved:
            return
        lock = Lock(self._file.path.with_suffix(".lock"))
        if not lock.acquire(_PATIENCE):
            raise SaveError(_("Another process is holding {path}.", path=self._file.path))
        try:
            records = self._read()
            for change in self._unsaved:
                change(records)
            self._told += self._file.set_damage_aside()
            self._file.write({"records": documents_of([_Row(*pair) for pair in records.items()])})
            self._unsaved.clear()
            self._problem = None
        finally:
            lock.release()

    def notices(self) -> list[Words]:
        """What the player should be told of this file: that it is damaged, unreadable or too new."""
        self.all()
        told, self._told = self._told, []
        return [*told, self._problem] if self._problem else told

    def _read(self) -> dict[str, T]:
        self._problem = None
        try:
            records = self._file.read(self._records) or {}
        except Damaged as damage:
            self._problem = _("{damage} It has no good copy, and will be set aside.", damage=damage.message)
            return {}
        if self._file.is_doubtful:
            self._problem = joined([self._file.damage[0].message, doubt_words()], " ")
        elif self._file.damage:
            self._problem = _("{damage} Its last good copy is in use.", damage=self._file.damage[0].message)
        return records

    def _records(self, path: Path, tables: Tables) -> dict[str, T]:
        rows = record_from(path, tables.get("records"), list[_Row])
        return {row.key: record_from(path, row.value, self._shape) for row in rows}
