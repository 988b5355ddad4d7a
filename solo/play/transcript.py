"""All that a game has shown, in the words in which it was shown."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from typing import Any, overload

import msgspec

from solo.engine.table import Passage
from solo.rules.events import Event
from solo.rules.vocabulary import fold
from solo.saves.entries import Entry, without_controls
from solo.saves.errors import SaveError
from solo.saves.games import ENTRIES_A_PAGE
from solo.saves.pages import PagedList, Pages
from solo.story.grids import Grid, Runs, parts_of
from solo.story.prose import HIGHLIGHTED, STRUCK, Shape, plain
from solo.words import Deferred, Words, catalog

__all__ = ["Entry", "Transcript", "entry_of", "notice", "own_entry", "without_controls"]

_ = catalog(__name__)

WRITTEN = ("note", "prose")
"""The types of entry that hold the player's own words, which can be edited."""
DELETED = Entry("deleted", "", own=True, brief="")
"""Keeps the place of one that was deleted, so that later entries keep their numbers."""


def entry_of(event: Event) -> Entry:
    words = event.words
    runs, shape = (tuple(words.runs), words.shape) if isinstance(words, Passage) else ((), Shape())
    return Entry(
        event.type,
        without_controls(str(words)),
        runs,
        shape,
        event.rule,
        event.tone,
        tuple(event.dice),
        tuple(without_controls(str(line)) for line in event.why),
        _plain({**(event.facts or {}), **_markup(runs, shape)}),
        brief=None if event.brief is None else without_controls(str(event.brief)),
    )


def own_entry(event: Event) -> Entry:
    return msgspec.structs.replace(entry_of(event), own=True)


def notice(words: Words) -> Entry:
    return entry_of(Event("notice", words))


def _markup(runs: Runs, shape: Shape) -> dict[str, object]:
    """What a passage's bare text does not tell a program."""
    if not (shape.callout or any(run.style >= STRUCK for run in runs)):
        return {}
    grids = (part for part in parts_of(runs) if isinstance(part, Grid))
    facts = {
        "callout": shape.callout,
        "struck": _stretches(runs, STRUCK),
        "highlighted": _stretches(runs, HIGHLIGHTED),
        "table": [list(map(plain, row)) for grid in grids for row in grid.rows],
    }
    return {name: fact for name, fact in facts.items() if fact}


def _stretches(runs: Runs, style: int) -> list[str]:
    return [plain(group) for has_it, group in groupby(runs, lambda run: run.style & style) if has_it]


def _plain(fact: Any) -> Any:
    """A fact as plain data, the same before and after it is saved as JSON."""
    if isinstance(fact, bool | int | float | None):
        return fact
    if hasattr(fact, "items") and callable(fact.items):
        return {str(key): _plain(value) for key, value in fact.items()}
    if isinstance(fact, list | tuple | set | frozenset):
        return [_plain(part) for part in (sorted(fact) if isinstance(fact, set | frozenset) else fact)]
    if isinstance(fact, msgspec.Struct) and not isinstance(fact, Deferred):
        return _plain(msgspec.structs.asdict(fact))
    return without_controls(str(fact))


class _Entries(PagedList[Entry]):
    def read_page(self, number: int) -> list[Entry]:
        """Reads a page, with a notice in place of one that is lost, so that play can go on."""
        try:
            return super().read_page(number)
        except SaveError as error:
            told = notice(_("Part of the transcript is lost. {cause}", cause=error.message))
            return [told, *[Entry("lost", "…")] * (ENTRIES_A_PAGE - 1)]


class Transcript(Sequence[Entry]):
    """The entries of a game. Only the latest are in memory; the others are read as they are asked for."""

    def __init__(self, pages: Pages, page_names: Iterable[str] = (), tail: Iterable[Entry] = ()) -> None:
        self.entries = _Entries(pages, Entry, ENTRIES_A_PAGE, page_names, tail)

    def __len__(self) -> int:
        return len(self.entries)

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.entries)

    @overload
    def __getitem__(self, index: int) -> Entry: ...

    @overload
    def __getitem__(self, index: slice) -> list[Entry]: ...

    def __getitem__(self, index: int | slice) -> Entry | list[Entry]:
        numbers = range(len(self))
        if isinstance(index, slice):
            return [self.entries[number] for number in numbers[index]]
        return self.entries[numbers[index]]

    def search(self, text: str, start: int | None = None, *, backwards: bool = False) -> Iterator[int]:
        """The index of each entry that holds `text`, whatever its case and accents, from `start` on."""
        wanted, last = fold(text), len(self) - 1
        if backwards:
            numbers = range(last if start is None else min(start, last), -1, -1)
        else:
            numbers = range(max(0, start or 0), last + 1)
        return (number for number in numbers if wanted and wanted in fold(self.entries[number].text))

    def extend(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            self.entries.append(entry)

    def replace(self, index: int, entry: Entry) -> None:
        if self.entries[index] != entry:
            self.entries[index] = entry

    def latest_written(self) -> Iterator[int]:
        """The index of each note and paragraph that the player has written, the latest first."""
        return (index for index in range(len(self) - 1, -1, -1) if self.entries[index].type in WRITTEN)

    def cut(self, length: int) -> int:
        """Drops what follows, but for the player's own entries. Returns how many entries stay where they were."""
        length = min(length, len(self))
        while length < len(self) and self[length].own:
            length += 1
        own = self.own_entries(length)
        self.entries.cut(length)
        self.extend(own)
        return length

    def own_entries(self, start: int = 0) -> list[Entry]:
        return [entry for number in range(start, len(self)) if (entry := self.entries[number]).own]

    def shared_with(self, other: "Transcript") -> int:
        """How many entries the two start with in common."""
        pages = zip(self.entries.page_names, other.entries.page_names, strict=False)
        length = ENTRIES_A_PAGE * sum(1 for _pair in takewhile(lambda pair: pair[0] == pair[1], pages))
        while length < min(len(self), len(other)) and self[length] == other[length]:
            length += 1
        return length
