"""What a saved game says of itself. It is enough to list games, and needs nothing of the engine."""

from pathlib import Path
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from solo.saves.database import record_from
from solo.saves.migrations import Tables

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


class SaveHeader(Struct, frozen=True):
    adventure: Origin
    played_from: str
    hero: str
    system: str
    scene: str
    """Its title."""
    turn: int
    choices: int
    ending: str
    """Its kind; empty while the story goes on."""
    ironman: bool
    started_at: Timestamp
    saved_at: Timestamp


def header_from(path: Path, tables: Tables) -> SaveHeader:
    return record_from(path, tables.get("cover"), tuple[SaveHeader])[0]
