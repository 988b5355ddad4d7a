"""What every character has, whatever the game."""

from collections.abc import Callable
from typing import Generic, Literal, TypeAlias, TypeVar

import msgspec
from msgspec import Struct, field

from solo.rules.vocabulary import Vocabulary, fold

Value: TypeAlias = int | str | bool
Role: TypeAlias = Literal["hero", "ally", "npc"]

TACTICS = Vocabulary(
    {
        "presses on": ("presiona", "press on"),
        "keeps its distance": ("guarda la distancia", "keeps distance", "keep distance"),
        "flees when hurt": ("huye si le hieren", "flees"),
    }
)


class Item(Struct, frozen=True):
    name: str
    count: int


class Sheet(Struct, kw_only=True, omit_defaults=True):
    """A character's sheet. A system's subclass adds its own fields.

    Saves hold the fields as they stand, less those at their default. So each is plain data with a
    default, and once released its name, meaning and default stay.
    """

    id: str = ""
    name: str = ""
    role: Role = "npc"
    system: str = ""
    blurb: str = ""
    tactics: str = "presses on"
    stock: bool = False
    """One of a system's stock foes, which comes fresh to each fight."""
    items: dict[str, Item] = field(default_factory=dict)
    down: bool = False
    """Cannot act. Whoever is dead is also down."""
    dead: bool = False

    def count(self, item: str) -> int:
        held = self.items.get(fold(item))
        return held.count if held else 0

    def add_item(self, name: str, count: int) -> None:
        """Adds to the inventory. A negative count takes away, down to none."""
        key = fold(name)
        held = self.items.get(key, Item(name, 0))
        if held.count + count > 0:
            self.items[key] = Item(held.name, held.count + count)
        else:
            self.items.pop(key, None)


S = TypeVar("S", bound=Sheet)
T = TypeVar("T", bound=Struct)


def copied(data: T) -> T:
    """A deep copy of a struct of plain data."""
    return msgspec.msgpack.decode(msgspec.msgpack.encode(data), type=type(data))


def copy_sheet(sheet: S) -> S:
    return copied(sheet)


class Gauge(Struct, Generic[S], frozen=True):
    """A sheet's value as expressions read it: `hero.stress`."""

    names: tuple[str, ...]
    """English, then Spanish."""
    read: Callable[[S], Value]
    type: type = int
    words: Vocabulary | None = None
    """For a text with a fixed set of values, so that a misspelt comparison is caught at load."""


class LastValue(Struct, frozen=True):
    """Something that expressions may ask of the last roll: `last.effect`."""

    names: tuple[str, ...]
    default: Value
    words: Vocabulary | None = None


class Query(Struct, Generic[S], frozen=True):
    """A function of one text that expressions may ask of the hero: `aspect("Sure-footed")`."""

    names: tuple[str, ...]
    holds: Callable[[S, str], bool]
