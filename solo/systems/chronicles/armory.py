"""The tables of weapons and armor, and a table's own rows for them."""

from pathlib import Path

from msgspec import convert

from solo.rules.data import NamedRow, Row, read_table
from solo.rules.homebrew.model import Gear
from solo.rules.vocabulary import Vocabulary
from solo.words import Words


class Weapon(NamedRow, frozen=True):
    damage: int
    initiative: int
    strength: int
    size: int
    availability: int = 0
    qualities: tuple[str, ...] = ()
    short_range: int = 0
    """In metres, for a firearm. Medium range is twice this, and long range four times."""
    capacity: int = 0
    """With a round in the chamber, where there can be one."""

    @property
    def name(self) -> Words:
        return WEAPON_NAMES.label(self.id)

    @property
    def two_handed(self) -> bool:
        return "two-handed" in self.qualities or (self.short_range > 0 and self.size > 1)


class Armor(NamedRow, frozen=True):
    general: int
    ballistic: int
    strength: int
    defense: int
    speed: int
    availability: int
    covers: tuple[str, ...]


WEAPONS, WEAPON_NAMES = read_table(Path(__file__).parent / "data/weapons.yaml", list[Weapon])
ARMORS, ARMOR_NAMES = read_table(Path(__file__).parent / "data/armor.yaml", list[Armor])
NO_ARMOR = Armor(0, 0, 0, 0, 0, 0, (), id="")
NO_WEAPON = Vocabulary({"nothing": ("nada", "unarmed", "sin armas")})


def own_id(gear: Gear) -> str:
    """What a sheet and a fight call own gear: its name, or the id of the listed row whose place it takes."""
    return (ARMOR_NAMES if gear.kind == "armor" else WEAPON_NAMES).find(gear.name) or gear.name


def own_row(gear: Gear, shape: type[Row]) -> Row:
    return convert({"id": own_id(gear), **gear.columns}, shape)


def improvised(name: str, durability: int, size: int) -> Weapon:
    return Weapon(id=name, damage=max(0, durability - 1), initiative=-size, strength=size, size=size)
