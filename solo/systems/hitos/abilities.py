"""What an ability may give in this game, and which of a character's bear on a throw."""

from collections.abc import Collection, Iterable, Sequence
from typing import TypeAlias

from msgspec import Struct

from solo.rules.arguments import Arguments
from solo.rules.clauses import MODIFIER, keywords
from solo.rules.homebrew.abilities import ReadyAbility, always_on
from solo.rules.homebrew.hooks import ANY, DAMAGE, DEFENSE
from solo.rules.table import Table
from solo.rules.vocabulary import Vocabulary
from solo.systems.hitos.dice import SHIFTS
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.terms import MOST_MODIFIER
from solo.systems.hitos.weapons import Weapon
from solo.words import Words, catalog, joined, listed

_ = catalog(__name__)

ARMOR, INITIATIVE = "armor", "initiative"
OWN_OCCASIONS = Vocabulary(
    {
        ARMOR: ("armadura", "armour", "damage taken", "daño recibido"),
        INITIATIVE: "iniciativa",
        "massive damage": ("daño masivo", "massive"),
        "dying": "agonía",
        "recovery": "recuperación",
    }
)

Abilities: TypeAlias = Sequence[ReadyAbility]

_CLAUSES = Vocabulary({"for": "a favor", "against": "en contra"})
_TO = {"": _("to the roll"), DEFENSE: _("to Defense"), DAMAGE: _("to damage"), ARMOR: _("to armor")}


class Gives(Struct):
    modifier: int = 0
    favor: int = 0
    """1 for an aspect in its owner's favour, and −1 for one against them."""


def read_gives(arguments: Arguments) -> Gives:
    gives = Gives()
    for word, clause in keywords(arguments.clauses, _CLAUSES, groups={"for": "against"}, modifiers=True):
        if word == MODIFIER:
            gives.modifier += clause.need_number(-MOST_MODIFIER, MOST_MODIFIER)
        else:
            gives.favor = SHIFTS[word]
    return gives


def describe(gives: Gives, *added_to: Words) -> list[Words]:
    number = f"{gives.modifier:+d}".replace("-", "−")
    parts: list[Words] = []
    if gives.modifier:
        parts += [joined((number, each), " ") for each in added_to] or [number]
    if gives.favor:
        parts.append(_("an aspect in favour") if gives.favor > 0 else _("an aspect against"))
    return parts


def misfit(occasion: str, gives: Gives) -> Words | None:
    if gives.favor and occasion in (DAMAGE, ARMOR, INITIATIVE):
        return _("On “{occasion}”, an ability can give only a number, such as “+2”.", occasion=occasion)
    return None


def effect_words(ready: ReadyAbility, occasions: Collection[str]) -> Words:
    """What it gives on these occasions, and what its number is added to."""
    targets = dict.fromkeys(each if each in _TO else "" for each in ready.ability.on if each in occasions)
    return joined(describe(ready.gives, *(_TO[each] for each in targets)))


def occasions_of(traits: Iterable[str | int]) -> tuple[str, ...]:
    """Those of a roll that adds these traits."""
    return (ANY, *(trait for trait in traits if isinstance(trait, str)))


def bearing(
    table: Table[Character],
    sheet: Character,
    occasions: Collection[str],
    chosen: Abilities = (),
    weapon: Weapon | None = None,
) -> Abilities:
    """Those that are always on for these occasions, and those of the hero's `chosen` that are for them."""
    if not (sheet.own_abilities or sheet.own_gear):
        return ()
    found = at_hand(sheet, always_on(table, sheet, occasions), weapon)
    if sheet is table.hero:
        found += [ready for ready in chosen if any(each in occasions for each in ready.ability.on)]
    return found


def at_hand(sheet: Character, abilities: Abilities, weapon: Weapon | None) -> list[ReadyAbility]:
    """Leaves out those of any weapon but this one, which by default is the one that they hold."""
    in_use = sheet.gear((weapon or sheet.in_hand).name)
    stowed = [gear.ability for gear in sheet.carried_gear() if gear.kind == "weapon" and gear is not in_use]
    return [ready for ready in abilities if ready.ability not in stowed]


def modifier_of(abilities: Abilities) -> int:
    return sum(ready.gives.modifier for ready in abilities)


def favor_of(abilities: Abilities) -> int:
    return sum(ready.gives.favor for ready in abilities)


def ability_parts(abilities: Abilities) -> list[tuple[Words, int]]:
    return [(ready.name, ready.gives.modifier) for ready in abilities if ready.gives.modifier]


def ability_steps(owner: Character, abilities: Abilities, occasion: str = "") -> list[Words]:
    """A line of Why? for each."""
    return [
        _(
            "{ability} gives {name} {effect}.",
            ability=ready.name,
            name=owner.name,
            effect=listed(describe(ready.gives, _TO[occasion])),
        )
        for ready in abilities
    ]
