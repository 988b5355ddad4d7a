"""What every character has, whatever the game."""

from collections.abc import Callable, Mapping
from typing import Generic, Literal, TypeAlias, TypeVar

import msgspec
from msgspec import Struct, field, structs

from solo.rules.homebrew.model import Ability, Gear, OwnTrait, own_key
from solo.rules.vocabulary import Vocabulary, fold
from solo.words import Term

Value: TypeAlias = int | str | bool
Role: TypeAlias = Literal["hero", "ally", "npc"]

TACTICS = Vocabulary(
    {
        "presses on": ("presiona", "press on"),
        "keeps its distance": ("guarda la distancia", "keeps distance", "keep distance"),
        "flees when hurt": ("huye si le hieren", "flees"),
    }
)


NO_NAME = Term("You", "Tú")
"""What `hero.name` reads in a story that names no hero."""


def is_named(name: str) -> bool:
    """Whether a hero's name can stand in a sentence, as "You" cannot."""
    return name not in (NO_NAME.english, NO_NAME.spanish)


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
    copy_of: str = ""
    """For one of several of a kind in a fight, the id of the sheet that they all come from."""
    items: dict[str, Item] = field(default_factory=dict)
    down: bool = False
    """Cannot act. Whoever is dead is also down."""
    dead: bool = False
    keepsakes: dict[str, int] = field(default_factory=dict)
    """How many of each item this adventure has given for good."""
    lines: dict[str, list[str]] = field(default_factory=dict)
    """Sentences that tell of them in a fight, by moment. Read them with `Table.lines_of`."""
    own_traits: dict[str, OwnTrait] = field(default_factory=dict)
    own_abilities: dict[str, Ability] = field(default_factory=dict)
    own_gear: dict[str, Gear] = field(default_factory=dict)
    """What some items are in the rules. Read it with `gear`, since an item may be gone."""
    ability_uses: dict[str, int] = field(default_factory=dict)
    """How often each limited ability has been used since it last came back."""

    def count(self, item: str) -> int:
        held = self.items.get(fold(item))
        return held.count if held else 0

    def add_item(self, name: str, count: int, *, keep: bool = False) -> None:
        """Adds to the inventory, and with `keep` for later adventures too. A negative count takes away."""
        key = fold(name)
        if keep:
            self.keepsakes[key] = self.keepsakes.get(key, 0) + count
        held = self.items.get(key, Item(name, 0))
        if held.count + count > 0:
            self.items[key] = Item(held.name, held.count + count)
        else:
            self.items.pop(key, None)

    def leave_story_items(self, brought: Mapping[str, int]) -> None:
        """Drops all but what they brought to this adventure, and its keepsakes."""
        for key, item in list(self.items.items()):
            owned = brought.get(key, 0) + self.keepsakes.get(key, 0)
            self.add_item(item.name, min(0, owned - item.count))
        self.keepsakes = {}

    def own_rating(self, key: str) -> int:
        return self.own_traits[key].rating if key in self.own_traits else 0

    def gear(self, name: str) -> Gear | None:
        """The own gear with this name, if they carry it."""
        found = self.own_gear.get(own_key(name)) if self.own_gear else None
        return found if found and self.count(found.name) else None

    def carried_gear(self) -> list[Gear]:
        return [gear for gear in self.own_gear.values() if self.count(gear.name)]

    def gain(self, own: OwnTrait | Ability | Gear) -> None:
        """Puts it on the sheet, in place of any with its name. Gear is also carried."""
        key = own_key(own.name)
        if isinstance(own, OwnTrait):
            self.own_traits[key] = own
        elif isinstance(own, Ability):
            self.own_abilities[key] = own
        else:
            self.own_gear[key] = own
            self.add_item(own.name, not self.count(own.name))

    def as_learnt(self, trait: OwnTrait) -> OwnTrait:
        """A definition at the rating that they have in it, or else at its starting one, which is at least 1."""
        held = self.own_traits.get(own_key(trait.name))
        return structs.replace(trait, rating=min(trait.most, held.rating if held else trait.rating or 1))

    def end_scene(self) -> None:
        """Brings back the abilities that are limited by scene."""
        for ability in (*self.own_abilities.values(), *(gear.ability for gear in self.own_gear.values())):
            if ability and ability.per == "scene":
                self.ability_uses.pop(own_key(ability.name), None)


S = TypeVar("S", bound=Sheet)
T = TypeVar("T", bound=Struct)


def copied(data: T) -> T:
    """A deep copy of a struct of plain data."""
    return msgspec.msgpack.decode(msgspec.msgpack.encode(data), type=type(data))


def copy_sheet(sheet: S) -> S:
    return copied(sheet)


def copy_without_lines(sheet: S) -> S:
    return copied(structs.replace(sheet, lines={}) if sheet.lines else sheet)


class Gauge(Struct, Generic[S], frozen=True):
    """A sheet's value as expressions read it: `hero.stress`."""

    names: tuple[str, ...]
    """English, then Spanish."""
    read: Callable[[S], Value]
    type: type = int
    words: Vocabulary | None = None
    """For a text with a fixed set of values, so that a misspelt comparison is caught at load."""
    is_wording: bool = False
    """It is a sentence for a story to print, in the player's language, and so no part of the state in JSON."""


class LastValue(Struct, frozen=True):
    """Something that expressions may ask of the last roll: `last.effect`."""

    names: tuple[str, ...]
    default: Value
    words: Vocabulary | None = None


class Query(Struct, Generic[S], frozen=True):
    """A function of one text that expressions may ask of the hero: `aspect("Sure-footed")`."""

    names: tuple[str, ...]
    holds: Callable[[S, str], bool]
