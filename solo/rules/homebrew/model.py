"""What a table can make up. A sheet holds whole copies, so that they go wherever the character does."""

from collections.abc import Collection
from functools import lru_cache
from typing import Literal, TypeAlias, TypeVar

from msgspec import Struct, field

from solo.rules.vocabulary import fold, slug

T = TypeVar("T")
Columns: TypeAlias = dict[str, int | str | bool | list[str]]


@lru_cache(maxsize=1024)
def own_key(name: str) -> str:
    """What a trait, an ability or a piece of gear is kept under, and what an expression calls a trait."""
    return fold(slug(" ".join(name.split()))).replace("-", "_")


class OwnTrait(Struct, frozen=True, omit_defaults=True):
    """A rated trait, such as a Discipline or sanity."""

    name: str
    rating: int = 0
    most: int = 5
    xp: int | None = None
    """What each point costs, where that is not the system's own price. At 0 it cannot be bought."""
    about: str = ""


class Ability(Struct, frozen=True, omit_defaults=True):
    """`needs`, `cost` and `gives` stay as they were written, and are read in each game that uses them."""

    name: str
    about: str = ""
    on: tuple[str, ...] = ()
    """Ids of the system's occasions, and keys of own traits."""
    needs: str = ""
    cost: tuple[str, ...] = ()
    gives: str = ""
    always: bool = False
    per: Literal["", "scene", "session"] = ""
    uses: int = 1
    xp: int | None = None
    group: str = ""
    """The playbook or family of powers that it belongs to."""


class Gear(Struct, frozen=True, omit_defaults=True):
    """What an item is in the rules, for as long as it is carried."""

    name: str
    kind: Literal["weapon", "armor", "tool"] = "tool"
    about: str = ""
    columns: Columns = field(default_factory=dict)
    """The system's own, under their English keys."""
    ability: Ability | None = None


class Homebrew(Struct, frozen=True):
    """One system's definitions, each under its `own_key`."""

    traits: dict[str, OwnTrait] = field(default_factory=dict)
    abilities: dict[str, Ability] = field(default_factory=dict)
    gear: dict[str, Gear] = field(default_factory=dict)

    def __or__(self, nearer: "Homebrew") -> "Homebrew":
        return Homebrew(
            self.traits | nearer.traits, self.abilities | nearer.abilities, self.gear | nearer.gear
        )

    def find(self, name: str) -> OwnTrait | Ability | Gear | None:
        key = own_key(name)
        return self.abilities.get(key) or self.traits.get(key) or self.gear.get(key)

    def all(self) -> list[OwnTrait | Ability | Gear]:
        return [*self.traits.values(), *self.abilities.values(), *self.gear.values()]

    def without(self, keys: Collection[str]) -> "Homebrew":
        def kept(each: dict[str, T]) -> dict[str, T]:
            return {key: value for key, value in each.items() if key not in keys}

        return Homebrew(kept(self.traits), kept(self.abilities), kept(self.gear)) if keys else self
