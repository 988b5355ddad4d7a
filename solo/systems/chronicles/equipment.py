"""The tables of equipment and of services."""

from pathlib import Path

from solo.rules.data import NamedRow, read_table
from solo.rules.homebrew.model import Gear
from solo.rules.sheet import Sheet
from solo.rules.vocabulary import fold
from solo.systems.chronicles.armory import ARMOR_NAMES, WEAPON_NAMES, own_row

MOST_EQUIPMENT_DICE = 5


class Equipment(NamedRow, frozen=True):
    """A piece of equipment. Where a kind comes in several grades, this is the cheapest."""

    bonus: int
    availability: int = 0
    durability: int = 0
    size: int = 0
    structure: int = 0


class Service(NamedRow, frozen=True):
    skill: str
    availability: int
    bonus: int


GEAR, GEAR_NAMES = read_table(Path(__file__).parent / "data/gear.yaml", list[Equipment])
SERVICES, SERVICE_NAMES = read_table(Path(__file__).parent / "data/services.yaml", list[Service])


def own_tool(gear: Gear) -> Equipment:
    return own_row(gear, Equipment)


def thing_key(name: str) -> str:
    """The key of an object in `Character.things`, the same for each name of listed gear, weapons and armor."""
    return GEAR_NAMES.find(name) or WEAPON_NAMES.find(name) or ARMOR_NAMES.find(name) or fold(name)


def carries(sheet: Sheet, item: str) -> bool:
    """Whether the character has an item. Listed gear counts under any of its names."""
    gear = GEAR_NAMES.find(item)
    return sheet.count(item) > 0 or (
        gear is not None and any(GEAR_NAMES.find(k) == gear for k in sheet.items)
    )
