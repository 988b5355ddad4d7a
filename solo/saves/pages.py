"""A game's older history, in pages: files that are named after their contents and never change.

So the file that is rewritten after each answer stays small, and replacing that one file commits a save.
"""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Generic, TypeAlias, TypeVar

from msgspec import Meta

from solo.saves.atomic import AtomicStorage
from solo.saves.errors import Damaged, SaveError
from solo.saves.migrations import stamped, upgraded
from solo.saves.tables import Tables, as_json, as_lists, as_tables, read_table
from solo.words import catalog

_ = catalog(__name__)

T = TypeVar("T")
PageName: TypeAlias = Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]

_PAGES_IN_MEMORY = 4


def _name_of(page: Tables) -> str:
    return hashlib.sha256(as_json(as_lists(page), order="sorted")).hexdigest()[:16]


class Pages:
    """One game's pages. New ones stay in memory until `write`, or for good if there is no folder."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self.unwritten: dict[str, Tables] = {}

    def add_page(self, records: Sequence[object]) -> str:
        """Makes a page of `records`, and returns its name."""
        return self.add(stamped("page", as_tables({"records": records})))

    def add(self, page: Tables) -> str:
        name = _name_of(page)
        self.unwritten[name] = page
        return name

    def page(self, name: str) -> Tables:
        """A page as it is stored, in the format of its day: an upgrade would change its name."""
        if name in self.unwritten:
            return self.unwritten[name]
        page = AtomicStorage(self.path(name)).read() if self.folder else None
        if page is None:
            raise Damaged(self.path(name), _("it is missing"))
        if _name_of(page) != name:
            raise Damaged(self.path(name), _("its contents have changed"))
        return page

    def records(self, name: str, shape: type[T], count: int) -> list[T]:
        path = self.path(name)
        records = read_table(path, upgraded(path, "page", self.page(name)), "records", list[shape])  # type: ignore[valid-type]
        if len(records) != count:
            raise Damaged(path, _("it is another kind of file"))
        return records

    def write(self) -> None:
        for name in list(self.unwritten):
            AtomicStorage(self.path(name)).write(self.unwritten[name])
            del self.unwritten[name]

    def delete_unused(self, wanted: set[str]) -> None:
        """Deletes the pages that undo has left behind, but never a damaged one."""
        for path in list(self.folder.glob("*.json")) if self.folder else ():
            if path.stem not in wanted:
                with suppress(SaveError, OSError):
                    self.page(path.stem)
                    path.unlink()

    def path(self, name: str) -> Path:
        return (self.folder or Path()) / f"{name}.json"


class PagedList(Generic[T]):
    """A list whose `tail` is in memory, after the pages named in `page_names`. Reading those may raise `SaveError`."""

    def __init__(
        self, pages: Pages, shape: type[T], page_size: int, page_names: Iterable[str], tail: Iterable[T]
    ) -> None:
        self.page_names = list(page_names)
        self.tail = list(tail)
        self._pages = pages
        self._size = page_size
        self._page: Any = lru_cache(_PAGES_IN_MEMORY)(lambda name: pages.records(name, shape, page_size))

    def __len__(self) -> int:
        return len(self.page_names) * self._size + len(self.tail)

    def __iter__(self) -> Iterator[T]:
        return (self[index] for index in range(len(self)))

    def __getitem__(self, index: int) -> T:
        """Unlike a list, it takes no negative index."""
        number, offset = divmod(index, self._size)
        if number < len(self.page_names):
            return self.read_page(number)[offset]
        return self.tail[index - len(self.page_names) * self._size]

    def append(self, record: T) -> None:
        if len(self.tail) >= self._size:
            self.page_names.append(self._pages.add_page(self.tail[: self._size]))
            del self.tail[: self._size]
        self.tail.append(record)

    def __setitem__(self, index: int, record: T) -> None:
        """A page never changes, so one that holds the record is replaced by a new one."""
        number, offset = divmod(index, self._size)
        if number < len(self.page_names):
            records = self.read_page(number)
            self.page_names[number] = self._pages.add_page(
                [*records[:offset], record, *records[offset + 1 :]]
            )
        else:
            self.tail[index - len(self.page_names) * self._size] = record

    def cut(self, length: int) -> None:
        """Drops all but the first `length` records."""
        number, offset = divmod(length, self._size)
        if number < len(self.page_names):
            self.tail = self.read_page(number)[:offset] if offset else []
            del self.page_names[number:]
        else:
            del self.tail[length - len(self.page_names) * self._size :]

    def read_page(self, number: int) -> list[T]:
        records: list[T] = self._page(self.page_names[number])
        return records
