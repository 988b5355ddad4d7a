"""A saved game's records, and the tables that hold them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field, structs

from solo.engine.checkpoints import Checkpoint
from solo.saves.documents import Document
from solo.saves.entries import Entry
from solo.saves.errors import Damaged
from solo.saves.header import SaveHeader, Timestamp, header_from
from solo.saves.pages import PagedList, PageName, Pages
from solo.saves.roster import RosterLink
from solo.saves.tables import Tables, as_tables, read_table

Count: TypeAlias = Annotated[int, Meta(ge=0)]
Whereabouts: TypeAlias = Literal["away", "fallen", "home"]
"""Whether an adventure has written its hero to the roster. One who went `fallen`, dead or retired, may go again."""

# Part of the format: a record's number tells which page it is on.
MOMENTS_A_PAGE = 16
ENTRIES_A_PAGE = 64


class Moment(Struct):
    """A checkpoint, and its place in the transcript."""

    checkpoint: Checkpoint
    shown: Count
    """How long the transcript was at its story prompt."""


class Position(Struct, omit_defaults=True):
    """Where a game stands, and all that led there."""

    now: Moment
    past_pages: list[PageName]
    past: list[Moment]
    transcript_pages: list[PageName]
    transcript: list[Entry]
    document_pages: list[PageName] = field(default_factory=list)
    documents: list[Document] = field(default_factory=list)
    """A campaign's `DocumentLog`."""

    def page_names(self) -> list[str]:
        return [*self.past_pages, *self.transcript_pages, *self.document_pages]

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
    consulted: Count | None = None
    """How often the oracle has answered. An older save lacks it, and its transcript is counted."""
    sessions_brought_home: Count = 0
    """How many of a campaign's sessions had ended when its hero was last written to the roster."""
    former_heroes: dict[str, RosterLink] = field(default_factory=dict)
    """The links of a campaign's other heroes, by their ids in its cast."""
    homecoming_at: Timestamp | None = None
    """When a campaign's hero fell due in the roster, while they still are. It tells one such write from another."""
    whereabouts: Whereabouts | None = None
    """Of the hero that an adventure `brought`. An older save lacks it."""


class SavedGame(Struct):
    header: SaveHeader
    playthrough: Playthrough
    position: Position

    def tables(self) -> Tables:
        position, documents = structs.replace(self.position, documents=[]), self.position.documents
        records: dict[str, Sequence[object]] = {
            "cover": [self.header],
            "playthrough": [self.playthrough],
            "position": [position],
        }
        return as_tables({**records, "documents": documents} if documents else records)

    def page_names(self, pages: Pages, *, strict: bool) -> set[str]:
        """The pages that the game uses. If `strict`, a damaged bookmark raises, since its pages are unknown."""
        positions = [self.position]
        for bookmark in self.playthrough.bookmarks:
            try:
                positions += pages.records(bookmark.page, Position, 1)
            except Damaged:
                if strict:
                    raise
        history = (name for found in positions for name in found.page_names())
        return {*history, *(bookmark.page for bookmark in self.playthrough.bookmarks)}


def game_from(path: Path, tables: Tables) -> SavedGame:
    header, position = header_from(path, tables), read_table(path, tables, "position", tuple[Position])[0]
    position.documents = list(tables.get("documents", {}).values())
    return SavedGame(header, read_table(path, tables, "playthrough", tuple[Playthrough])[0], position)
