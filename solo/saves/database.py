"""Small TinyDB databases that several processes may share, such as the roster."""

import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from msgspec import Struct, convert, defstruct, structs
from tinydb import TinyDB, where
from tinydb.middlewares import CachingMiddleware

from solo.portable.obstacles import obstacle_to
from solo.saves.errors import CannotRead, Damaged, SaveError
from solo.saves.locks import Lock
from solo.saves.mirrored import USED_AS_IT_IS, MirroredStorage
from solo.saves.tables import as_document
from solo.words import Words, catalog, joined

_ = catalog(__name__)

T = TypeVar("T", bound=Struct)

_DEFAULT_TABLE = "records"
_LOCK_TIMEOUT = 5


class _WriteOnClose(CachingMiddleware):
    """Makes many operations one write. TinyDB would otherwise replace the file after each."""

    WRITE_CACHE_SIZE = sys.maxsize


class Database:
    """The file `KIND.json` in `folder`. `schema` gives each table's name, and the type of its documents."""

    def __init__(self, folder: Path, kind: str, schema: Mapping[str, type], *, checksum: bool = True) -> None:
        self.path = folder / f"{kind}.json"
        self._file = MirroredStorage(self.path, kind, schema, checksum=checksum)
        self._schema = schema
        self._unsaved: list[Callable[[TinyDB], object]] = []
        self._notices: list[Words] = []

    def snapshot(self) -> TinyDB:
        """The database as it is now, to search but not to close. It is empty if the file cannot be read."""
        return self._open(SaveError)

    def read_or_raise(self) -> TinyDB:
        """A `snapshot` for a caller that must not take an unreadable file for an empty one."""
        return self._open()

    def change(self, change: Callable[[TinyDB], object]) -> None:
        """Applies `change` to the latest documents and saves them, all under a lock.

        If that raises `SaveError`, the change still holds: it is applied again at each read until it is saved.
        """
        self._unsaved.append(change)
        self.save()

    def save(self) -> None:
        """Writes any changes that are waiting."""
        if not self._unsaved:
            return
        lock = Lock(self.path.with_suffix(".lock"))
        if not lock.acquire(_LOCK_TIMEOUT):
            raise SaveError(_("Another process is holding {path}.", path=self.path))
        try:
            database = self._open(Damaged)
            self._notices += self._file.set_damage_aside()
            database.close()
            self._unsaved.clear()
        finally:
            lock.release()

    def notices(self) -> list[Words]:
        """What the player should be told of this file: that it is damaged, unreadable or too new."""
        notices, self._notices = self._notices, []
        return [*notices, problem] if (problem := self._problem()) else notices

    def _open(self, *empty_on: type[SaveError]) -> TinyDB:
        # Always a new one: TinyDB caches queries and the next id, which another process would make stale.
        database = TinyDB(storage=_WriteOnClose(lambda: self._file))  # type: ignore[no-untyped-call]
        database.default_table_name = _DEFAULT_TABLE
        tables = None
        with suppress(*empty_on):
            if not (tables := database.storage.read()):
                self._refuse_obstacle()
        database.storage.write(tables or {name: {} for name in self._schema})
        for change in self._unsaved:
            change(database)
        return database

    def _problem(self) -> Words | None:
        try:
            if not self._file.read():
                self._refuse_obstacle()
        except Damaged as damage:
            return _("{damage} It has no good copy, and will be set aside.", damage=damage.message)
        except SaveError as error:
            return error.message
        if self._file.is_unverified:
            return joined([self._file.damage[0].message, USED_AS_IT_IS], " ")
        if self._file.damage:
            return _("{damage} Its last good copy is in use.", damage=self._file.damage[0].message)
        return self._file.copy_problem()

    def _refuse_obstacle(self) -> None:
        if cause := obstacle_to(self.path):
            raise CannotRead(self.path, cause)


class Store(Database, Generic[T]):
    """A database with only the default table, in which each document is a record's fields and a unique `key`."""

    def __init__(self, folder: Path, kind: str, shape: type[T], *, checksum: bool = True) -> None:
        keyed = defstruct(shape.__name__, [("key", str)], bases=(shape,), kw_only=True)
        super().__init__(folder, kind, {_DEFAULT_TABLE: keyed}, checksum=checksum)
        self._shape = shape

    def all(self) -> dict[str, T]:
        return {document["key"]: convert(document, self._shape) for document in self.snapshot()}

    def get(self, key: str) -> T | None:
        document = self.snapshot().get(where("key") == key)
        return convert(document, self._shape) if document else None

    def put(self, key: str, record: T) -> None:
        self.change(lambda database: upsert(database, key, **structs.asdict(record)))

    def remove(self, key: str) -> None:
        self.change(lambda database: database.remove(where("key") == key))


def upsert(database: TinyDB, key: str, /, **fields: object) -> None:
    """Sets some fields of a `Store`'s document, which is added if there is none with that key."""
    database.upsert(as_document({"key": key, **fields}), where("key") == key)
