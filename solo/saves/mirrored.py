"""A database with a second copy beside it, for the day that the first is damaged."""

import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from solo.saves.checksums import is_altered, with_checksum
from solo.saves.database import read_tables, write_tables
from solo.saves.errors import CannotWrite, Damaged
from solo.saves.migrations import Tables, stamped, upgraded, version_of
from solo.words import Words, catalog, joined

_ = catalog(__name__)

T = TypeVar("T")


class MirroredFile:
    """Reading changes nothing on disk. What it finds damaged is set aside before the next write."""

    def __init__(self, path: Path, kind: str, *, checked: bool = True) -> None:
        """One that is `checked` is written with a checksum."""
        self.path = path
        self.copy = path.with_name(f"{path.name}.bak")
        self.damage: list[Damaged] = []
        """What the last read found."""
        self.is_doubtful = False
        """The last read found no good copy, and made do with one that fails only its checksum."""
        self._kind = kind
        self._checked = checked

    def read(self, understand: Callable[[Path, Tables], T]) -> T | None:
        """What `understand` makes of the file, else of its copy. Raises `Damaged` if neither is sound."""
        self.damage, self.is_doubtful = [], False
        altered = []
        for path in (self.path, self.copy):
            try:
                if (stored := read_tables(path)) is None:
                    continue
                # A newer format is refused before its checksum is looked at, and a step may change its tables.
                version_of(path, self._kind, stored)
                if not is_altered(stored):
                    return understand(path, upgraded(path, self._kind, stored))
                altered.append((path, stored))
                self.damage.append(Damaged(path, _("its contents do not match their “checksum”")))
            except Damaged as damage:
                self.damage.append(damage)
        for path, stored in altered:
            with suppress(Damaged):
                understood = understand(path, upgraded(path, self._kind, stored))
                self.is_doubtful = True
                return understood
        if self.damage:
            raise self.damage[0]
        return None

    def write(self, tables: Tables) -> None:
        self.set_damage_aside()
        tables = stamped(self._kind, tables)
        tables = with_checksum(tables) if self._checked else tables
        write_tables(self.path, tables)
        # The save has succeeded by now, and an older copy is still a good one.
        with suppress(CannotWrite):
            write_tables(self.copy, tables, durable=False)

    def set_damage_aside(self) -> list[Words]:
        """Says what went where."""
        told = []
        while self.damage:
            kept = set_aside(self.damage[0].path)
            told.append(aside_words(self.damage.pop(0), kept))
        return told


def doubt_words() -> Words:
    return _("It has no good copy, so it is used as it is.")


def set_aside(path: Path) -> Path:
    """Renames a file or a folder to a name that nothing reads or writes."""
    stamp = time.strftime("%Y%m%d-%H%M%S")
    names = (path.with_name(f"{path.name}.damaged-{stamp}-{number}") for number in count(1))
    try:
        kept = next(name for name in names if not name.exists())
        with suppress(FileNotFoundError):
            path.rename(kept)
    except OSError as error:
        raise CannotWrite(path, error) from error
    return kept


def aside_words(damage: Damaged, kept: Path) -> Words:
    return joined([damage.message, _("It has been set aside as {name}.", name=kept.name)], " ")
