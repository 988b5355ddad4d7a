"""A game's older history, sealed into files that are named after their contents and never change.

That keeps the file that is rewritten after each answer small, and lets it be the one point of commitment.
"""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Generic, TypeAlias, TypeVar

import msgspec
from msgspec import Meta

from solo.saves.database import documents_of, read_tables, record_from, write_tables
from solo.saves.errors import Damaged, SaveError
from solo.saves.migrations import Tables, stamped, upgraded
from solo.words import catalog

_ = catalog(__name__)

T = TypeVar("T")
PageName: TypeAlias = Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]

_PAGES_IN_MEMORY = 4


def page_name(page: Tables) -> str:
    return hashlib.sha256(msgspec.json.encode(page, order="sorted")).hexdigest()[:16]


class Pages:
    """With no folder, they stay in memory."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self.unwritten: dict[str, Tables] = {}

    def seal(self, records: Sequence[object]) -> str:
        return self.adopt(stamped("page", {"records": documents_of(records)}))

    def adopt(self, page: Tables) -> str:
        name = page_name(page)
        self.unwritten[name] = page
        return name

    def page(self, name: str) -> Tables:
        """As it was sealed, in whatever version."""
        if name in self.unwritten:
            return self.unwritten[name]
        page = read_tables(self.path(name)) if self.folder else None
        if page is None:
            raise Damaged(self.path(name), _("it is missing"))
        if page_name(page) != name:
            raise Damaged(self.path(name), _("its contents have changed"))
        return page

    def records(self, name: str, shape: type[T], count: int) -> list[T]:
        path = self.path(name)
        stored = upgraded(path, "page", self.page(name)).get("records", [])
        if len(stored) != count:
            raise Damaged(path, _("it is another kind of file"))
        return [record_from(path, document, shape) for document in stored]

    def write(self) -> None:
        for name in list(self.unwritten):
            write_tables(self.path(name), self.unwritten[name])
            del self.unwritten[name]

    def sweep(self, wanted: set[str]) -> None:
        """Deletes the pages that undo has left behind, but never a damaged one."""
        for path in list(self.folder.glob("*.json")) if self.folder else ():
            if path.stem not in wanted:
                with suppress(SaveError, OSError):
                    self.page(path.stem)
                    path.unlink()

    def path(self, name: str) -> Path:
        return (self.folder or Path()) / f"{name}.json"


class PagedList(Generic[T]):
    """A list that keeps only its `tail` in memory. Reading the rest may raise `SaveError`."""

    def __init__(
        self, pages: Pages, shape: type[T], page_size: int, sealed: Iterable[str], tail: Iterable[T]
    ) -> None:
        self.sealed = list(sealed)
        self.tail = list(tail)
        self._pages = pages
        self._size = page_size
        self._page: Any = lru_cache(_PAGES_IN_MEMORY)(lambda name: pages.records(name, shape, page_size))

    def __len__(self) -> int:
        return len(self.sealed) * self._size + len(self.tail)

    def __iter__(self) -> Iterator[T]:
        return (self[index] for index in range(len(self)))

    def __getitem__(self, index: int) -> T:
        """`index` is not negative."""
        number, offset = divmod(index, self._size)
        if number < len(self.sealed):
            return self.read_page(number)[offset]
        return self.tail[index - len(self.sealed) * self._size]

    def append(self, record: T) -> None:
        if len(self.tail) >= self._size:
            self.sealed.append(self._pages.seal(self.tail[: self._size]))
            del self.tail[: self._size]
        self.tail.append(record)

    def cut(self, length: int) -> None:
        number, offset = divmod(length, self._size)
        if number < len(self.sealed):
            self.tail = self.read_page(number)[:offset] if offset else []
            del self.sealed[number:]
        else:
            del self.tail[length - len(self.sealed) * self._size :]

    def read_page(self, number: int) -> list[T]:
        records: list[T] = self._page(self.sealed[number])
        return records
