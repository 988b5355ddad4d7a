"""A saved game's records, and the tables that hold them."""

from pathlib import Path
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct, field

from solo.engine.checkpoints import Checkpoint
from solo.saves.entries import Entry
from solo.saves.errors import Damaged
from solo.saves.header import SaveHeader, Timestamp, header_from
from solo.saves.pages import PagedList, PageName, Pages
from solo.saves.roster import RosterLink
from solo.saves.tables import Tables, as_tables, read_table

Count: TypeAlias = Annotated[int, Meta(ge=0)]

# Part of the format: a record's number tells which page it is on.
MOMENTS_A_PAGE = 16
ENTRIES_A_PAGE = 64


class Moment(Struct):
    """A checkpoint, and its place in the transcript."""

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
    """The scene's title."""
    choices: int
    made_at: Timestamp
    page: PageName
    """The page that holds its `Position`."""


class Playthrough(Struct):
    """The facts about a game that undo does not change."""

    id: str
    ironman: bool
    started_at: Timestamp
    brought: RosterLink | None = None
    undos: Count = 0
    bookmarks: list[Bookmark] = field(default_factory=list)


class SavedGame(Struct):
    header: SaveHeader
    playthrough: Playthrough
    position: Position

    def tables(self) -> Tables:
        return as_tables(
            {"cover": [self.header], "playthrough": [self.playthrough], "position": [self.position]}
        )

    def page_names(self, pages: Pages, *, strict: bool) -> set[str]:
        """The pages that the game uses. If `strict`, a damaged bookmark raises, since its pages are unknown."""
        positions = [self.position]
        for bookmark in self.playthrough.bookmarks:
            try:
                positions += pages.records(bookmark.page, Position, 1)
            except Damaged:
                if strict:
                    raise
        history = (name for found in positions for name in (*found.past_pages, *found.transcript_pages))
        return {*history, *(bookmark.page for bookmark in self.playthrough.bookmarks)}


def game_from(path: Path, tables: Tables) -> SavedGame:
    return SavedGame(
        header_from(path, tables),
        read_table(path, tables, "playthrough", tuple[Playthrough])[0],
        read_table(path, tables, "position", tuple[Position])[0],
    )
