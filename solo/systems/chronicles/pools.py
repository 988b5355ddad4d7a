"""Where a pool's dice come from."""

from collections.abc import Sequence
from operator import itemgetter
from typing import TypeAlias

from msgspec import Struct

from solo.rules.procedure import MOST_DICE
from solo.systems.chronicles.armory import WEAPON_NAMES, own_id
from solo.systems.chronicles.conditions import title
from solo.systems.chronicles.dice import Pool
from solo.systems.chronicles.equipment import (
    GEAR,
    GEAR_NAMES,
    MOST_EQUIPMENT_DICE,
    SERVICE_NAMES,
    SERVICES,
    carries,
    own_tool,
)
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.specialties import specialty_key
from solo.systems.chronicles.terms import CATEGORY_OF, TRAIT_NAMES, UNTRAINED
from solo.words import Words, catalog, joined

_ = catalog(__name__)

Source: TypeAlias = tuple[Words, int]
"""Something that adds dice to a pool or takes them away, and how many."""

DICE, CIRCUMSTANCES, WILLPOWER = _("base pool"), _("circumstances"), _("Willpower")
_UNTRAINED, _WOUNDS, _ENVIRONMENT = _("untrained"), _("wounds"), _("environment")
_HEAVY_ARMOR = _("armor too heavy")
_DICE_OF = itemgetter(1)


class Tool(Struct, frozen=True):
    """Equipment or a service that a roll is `using`."""

    name: str
    bonus: int | None
    """None for the item's own."""
    hired: bool = False
    """Whether it is a service, which need not be carried."""


class Side(Struct):
    """One side of a roll: who throws the pool, and where each of its dice comes from."""

    name: Words
    traits: Sequence[str]
    sources: list[Source]
    again: int = 10
    rote: bool = False
    sheet: Character | None = None

    @property
    def title(self) -> Words:
        return joined(map(self.sheet.trait_name if self.sheet else TRAIT_NAMES.get, self.traits), " + ")

    @property
    def dice(self) -> int:
        return sum(map(_DICE_OF, self.sources))

    def pool(self) -> Pool:
        return Pool(min(MOST_DICE, self.dice), self.again, self.rote)

    def plus(self, label: Words, dice: int) -> "Side":
        return Side(self.name, self.traits, [*self.sources, (label, dice)], self.again, self.rote, self.sheet)


def side_of(sheet: Character, *traits: str, environment: int = 0) -> Side:
    """A character's pool for these traits, with what wounds, armor, Conditions and the environment do to it.

    `environment` is the hero's, for someone who rolls beside or against them.
    """
    sources: list[Source] = []
    for trait in traits:
        dots = sheet.dots(trait)
        sources.append((sheet.trait_name(trait), dots))
        if not dots and trait in UNTRAINED:
            sources.append((_UNTRAINED, UNTRAINED[trait]))
    if penalty := sheet.penalty:
        sources.append((_WOUNDS, -penalty))
    if (
        sheet.armor
        and ("brawl" in traits or "weaponry" in traits)
        and sheet.dots("strength") < sheet.worn.strength
    ):
        sources.append((_HEAVY_ARMOR, -1))
    if (sheet.environment or environment) and (level := felt_environment(sheet, environment)):
        sources.append((_ENVIRONMENT, -level))
    for condition in sheet.conditions:
        if condition.dice and (condition.trait in ("", *traits) or condition.trait == category_of(traits)):
            sources.append((title(condition), condition.dice))
    return Side(sheet.name, traits, sources, sheet=sheet)


def category_of(traits: Sequence[str]) -> str | None:
    """Whether a roll is Mental, Physical or Social, which goes by its Attribute. Own traits have no say."""
    usual = filter(TRAIT_NAMES.__contains__, traits)
    return CATEGORY_OF.get(min(usual, key=UNTRAINED.__contains__, default=""))


def felt_environment(sheet: Character, shared: int = 0) -> int:
    """The level of the character's extreme environment, or of one `shared`, less what survival gear takes off."""
    level = max(sheet.environment, shared)
    if level == 4:
        return 4
    kits = ("survival gear", "advanced survival gear")
    relief = [GEAR[kit].bonus - sheet.is_damaged(kit) for kit in kits if sheet.can_use(kit)]
    return max(0, level - max(relief, default=0))


def specialty_sources(sheet: Character, traits: Sequence[str], wanted: Sequence[str]) -> list[Source]:
    """A die for each wanted specialty that the character has in the Skill being rolled."""
    if not wanted:
        return []
    keys = {specialty_key(name) for name in wanted}
    held = [name for trait in traits for name in sheet.specialties.get(trait, ())]
    return [(_("specialty {name}", name=name), 1) for name in held if specialty_key(name) in keys]


def tool_named(name: str, bonus: int | None) -> Tool:
    if service := SERVICE_NAMES.find(name):
        return Tool(name, SERVICES[service].bonus if bonus is None else bonus, hired=True)
    return Tool(name, bonus)


def _bonus_of(sheet: Character, item: str) -> int:
    """That of their own gear, or else of the tables, or else 1. A weapon's is its damage."""
    own = sheet.gear(item)
    if own and own.kind == "tool":
        return own_tool(own).bonus
    if not own and (gear := GEAR_NAMES.find(item)):
        return GEAR[gear].bonus
    weapon = sheet.weapons.get(own_id(own) if own else WEAPON_NAMES.find(item) or "")
    return weapon.damage if weapon else 1


def damage_sources(sheet: Character, *used: str) -> list[Source]:
    """A die off for each of these things that is damaged."""
    things = filter(None, map(sheet.thing, dict.fromkeys(used)))
    return [(_("damaged: {item}", item=thing.name), -1) for thing in things if thing.damaged]


def tool_sources(sheet: Character, tools: Sequence[Tool]) -> list[Source]:
    sources: list[Source] = []
    bonus = 0
    for tool in tools:
        in_hand = (WEAPON_NAMES.find(tool.name) or tool.name) in (sheet.weapon, sheet.off_hand)
        if not (tool.hired or in_hand or carries(sheet, tool.name)):
            sources.append((_("no {item}", item=tool.name), 0))
        elif sheet.is_broken(tool.name):
            sources.append((_("broken: {item}", item=tool.name), 0))
        else:
            dice = _bonus_of(sheet, tool.name) if tool.bonus is None else tool.bonus
            sources.append((tool.name, dice))
            bonus += dice
            sources += damage_sources(sheet, tool.name)
    if bonus > MOST_EQUIPMENT_DICE:
        sources.append((_("equipment limit"), MOST_EQUIPMENT_DICE - bonus))
    return sources
