"""A saved game's records, and the tables that hold them."""

from pathlib import Path
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct, field

from solo.engine.checkpoints import Checkpoint
from solo.saves.database import documents_of, record_from
from solo.saves.entries import Entry
from solo.saves.errors import Damaged
from solo.saves.header import SaveHeader, Timestamp, header_from
from solo.saves.migrations import Tables
from solo.saves.pages import PagedList, PageName, Pages
from solo.saves.roster import RosterLink

Count: TypeAlias = Annotated[int, Meta(ge=0)]

# Part of the format: a record's number tells which page it is on.
MOMENTS_A_PAGE = 16
ENTRIES_A_PAGE = 64


class Moment(Struct):
    checkpoint: Checkpoint
    shown: Count
    """How long the transcript was at its story prompt."""


class Position(Struct):
    """Where a game stands, and all that led there."""

    now: Moment
    past_pages: list[PageName]
    past: list[Moment]
    transcript_pages: list[PageName]
    transcript: list[Entry]

    def checkpoints(self, pages: Pages) -> list[Checkpoint]:
        past = PagedList(pages, Moment, MOMENTS_A_PAGE, self.past_pages, self.past)
        return [moment.checkpoint for moment in (*past, self.now)]


class Bookmark(Struct, frozen=True):
    name: str
    scene: str
    """Its title."""
    choices: int
    made_at: Timestamp
    page: PageName
    """It holds the `Position`."""


class Playthrough(Struct):
    """What going back does not change."""

    id: str
    ironman: bool
    started_at: Timestamp
    brought: RosterLink | None = None
    undos: Count = 0
    bookmarks: list[Bookmark] = field(default_factory=list)


class SavedGame(Struct):
    header: SaveHeader = field(name="cover")
    playthrough: Playthrough
    position: Position

    def tables(self) -> Tables:
        return {name: [document] for name, document in documents_of(self).items()}

    def page_names(self, pages: Pages, *, strict: bool) -> set[str]:
        """All that it needs. If `strict`, a damaged bookmark raises `Damaged`, since its needs are unknown."""
        positions = [self.position]
        for bookmark in self.playthrough.bookmarks:
            try:
                positions += pages.records(bookmark.page, Position, 1)
            except Damaged:
                if strict:
                    raise
        sealed = (name for found in positions for name in (*found.past_pages, *found.transcript_pages))
        return {*sealed, *(bookmark.page for bookmark in self.playthrough.bookmarks)}


def game_from(path: Path, tables: Tables) -> SavedGame:
    return SavedGame(
        header_from(path, tables),
        record_from(path, tables.get("playthrough"), tuple[Playthrough])[0],
        record_from(path, tables.get("position"), tuple[Position])[0],
    )
