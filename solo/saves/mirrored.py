"""Keeps a second copy beside a file, and reads that one when the first is damaged."""

import os
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from tinydb.storages import Storage

from solo.portable.obstacles import obstacle_to
from solo.portable.retries import read_bytes, retrying
from solo.saves.atomic import AtomicStorage, write_atomically
from solo.saves.checksums import Checksummed
from solo.saves.errors import CannotWrite, Damaged
from solo.saves.migrations import Versioned
from solo.saves.tables import Tables, read_table
from solo.words import Words, catalog, joined

_ = catalog(__name__)

T = TypeVar("T")

USED_AS_IT_IS = _("It has no good copy, so it is used as it is.")


def file_storage(path: Path, kind: str, *, checksum: bool = False, durable: bool = True) -> Storage:
    """The layers of one file with no copy: its version, its checksum if it has one, and the atomic write."""
    layers = Versioned(Checksummed(AtomicStorage) if checksum else AtomicStorage, kind)
    storage: Storage = layers(path, durable=durable)
    return storage


class MirroredStorage(Storage):
    """A TinyDB storage for a file and its `.bak`. Damaged files stay where they are until the next write."""

    def __init__(self, path: Path, kind: str, schema: Mapping[str, type], *, checksum: bool = True) -> None:
        """`read` and `write` require each table in `schema` to be there, with documents of that type."""
        self.path = path
        self.damage: list[Damaged] = []
        """What the last read found wrong."""
        self.is_unverified = False
        """The last read found no good copy, and used one that fails only its checksum."""
        self._copy = path.with_name(f"{path.name}.bak")
        self._kind = kind
        self._schema = schema
        self._checksum = checksum

    def read(self) -> Tables | None:
        return self.read_with(self._validated)

    def read_with(self, parse: Callable[[Path, Tables], T]) -> T | None:
        """Parses the file, or its copy if reading or `parse` raises `Damaged`. Raises that if both do."""
        self.damage, self.is_unverified = [], False
        for path in (self.path, self._copy):
            try:
                if (tables := file_storage(path, self._kind, checksum=self._checksum).read()) is not None:
                    return parse(path, tables)
            except Damaged as damage:
                self.damage.append(damage)
        for path in [damage.path for damage in self.damage]:  # Again, ignoring checksums.
            with suppress(Damaged):
                parsed = parse(path, file_storage(path, self._kind).read() or {})
                self.is_unverified = True
                return parsed
        if self.damage:
            raise self.damage[0]
        return None

    def write(self, data: Tables) -> None:
        self.set_damage_aside()
        file_storage(self.path, self._kind, checksum=self._checksum).write(self._validated(self.path, data))
        # The save has succeeded by now, and an older copy is still a good one.
        with suppress(OSError):
            write_atomically(self._copy, read_bytes(self.path), durable=False)

    def copy_problem(self) -> Words | None:
        """Why the copy cannot be kept, if something is in its place. Saving goes on without it."""
        cause = obstacle_to(self._copy)
        return cause and _("No spare copy can be kept in {path}: {cause}.", path=self._copy, cause=cause)

    def set_damage_aside(self) -> list[Words]:
        """Renames the files that the last read found damaged, and returns a notice for each."""
        notices = []
        while self.damage:
            notices.append(set_aside(self.damage[0].path, self.damage[0]))
            del self.damage[0]
        return notices

    def _validated(self, path: Path, tables: Tables) -> Tables:
        for name, shape in self._schema.items():
            read_table(path, tables, name, list[shape])  # type: ignore[valid-type]
        return tables


def set_aside(path: Path, damage: Damaged) -> Words:
    """Renames a damaged file or folder to a name that nothing reads or writes, and returns a notice of it."""
    stamp = time.strftime("%Y%m%d-%H%M%S")
    names = (path.with_name(f"{path.name}.damaged-{stamp}-{number}") for number in count(1))
    try:
        kept = next(name for name in names if not name.exists())
        with suppress(FileNotFoundError):
            retrying(lambda: path.rename(kept))
    except OSError as error:
        raise CannotWrite(path, error, is_folder=os.path.isdir(path)) from error
    return joined([damage.message, _("It has been set aside as {name}.", name=kept.name)], " ")
