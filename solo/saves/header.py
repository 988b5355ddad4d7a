"""The summary of a saved game that lists show. It can be read without importing the engine."""

from pathlib import Path
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from solo.saves.tables import Tables, read_table

Timestamp: TypeAlias = Annotated[float, Meta(ge=0, le=2**35)]


class Origin(Struct, frozen=True):
    """The adventure that a game belongs to, in enough detail to tell it from another with its id."""

    id: str
    title: str
    home: str
    """The path of its main file."""
    fingerprint: str
    sketch: tuple[int, ...] = ()
    """A sample of its lines, hashed."""
    copies: tuple[str, ...] = ()
    """Other paths at which the very same text has been played."""


class Kit(Struct, frozen=True):
    """What a campaign was started from: a file of the player's, or with no `path`, its system's own kit."""

    system: str
    language: str
    path: str = ""


class SaveHeader(Struct, frozen=True, omit_defaults=True):
    adventure: Origin
    played_from: str
    """The path of the main file that was last played, which may be a copy."""
    hero: str
    system: str
    scene: str
    """The scene's title."""
    turn: int
    choices: int
    ending: str
    """The ending's kind; empty while the story goes on."""
    ironman: bool
    started_at: Timestamp
    saved_at: Timestamp
    kit: Kit | None = None
    """Only a campaign has one."""


def header_from(path: Path, tables: Tables) -> SaveHeader:
    return read_table(path, tables, "cover", tuple[SaveHeader])[0]
