"""What an ability may give in this game, and which of them bear on a roll, a blow or a trait that resists."""

from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.arguments import Arguments
from solo.rules.clauses import keywords
from solo.rules.homebrew.abilities import ReadyAbility, always_on, on_offer
from solo.rules.homebrew.hooks import ANY, DAMAGE, DEFENSE, OCCASIONS, RESISTANCE
from solo.rules.table import Table
from solo.rules.vocabulary import Vocabulary
from solo.systems.chronicles.armory import own_id
from solo.systems.chronicles.clauses import read_again, read_modifier
from solo.systems.chronicles.pools import Side, category_of
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.terms import CATEGORIES, TRAITS
from solo.words import Words, catalog

_ = catalog(__name__)

ARMOR, GRAPPLE = "armor", "grapple"
# `OCCASIONS` comes after the traits, since “resistencia” is also a name for Stamina.
ALL_OCCASIONS = (
    Vocabulary({trait: TRAITS.spellings[trait] for trait in TRAITS if trait != DEFENSE})
    | CATEGORIES
    | OCCASIONS
    | Vocabulary({ARMOR: ("armadura", "armour"), GRAPPLE: "presa"})
)
ATTACKED = (DEFENSE, ARMOR)
"""The occasions of someone at whom a blow is aimed."""
_NOT_ROLLS = {DAMAGE, DEFENSE, ARMOR}
_CLAUSES = Vocabulary(
    {"again": "repetir", "rote": ("rutinaria", "rutina"), DAMAGE: "daño", ARMOR: ("armadura", "armour")}
)
_MOST_POINTS = 10


class Gives(Struct):
    """As it is read, `dice` holds the bare number. `_fitted` moves that to whatever the occasion counts."""

    dice: int = 0
    again: int = 10
    rote: bool = False
    damage: int = 0
    armor: int = 0
    defense: int = 0
    resistance: int = 0


def read_gives(arguments: Arguments) -> Gives:
    gives = Gives()
    for word, clause in keywords(arguments.clauses, _CLAUSES, modifiers=True):
        if word == "rote":
            gives.rote = True
        elif word in (DAMAGE, ARMOR):
            setattr(gives, word, clause.need_number(-_MOST_POINTS, _MOST_POINTS))
        elif again := read_again(clause, word == "again"):
            gives.again = again
        else:
            gives.dice += read_modifier(clause)
    return gives


def describe(gives: Gives) -> list[Words]:
    parts: list[tuple[object, Words]] = [
        (gives.dice, _.plural("{n:+d} die", "{n:+d} dice", gives.dice)),
        (gives.again < 10, _("{again}-again", again=gives.again)),
        (gives.rote, _("rote")),
        (gives.damage, _("{n:+d} damage", n=gives.damage)),
        (gives.defense, _("{n:+d} Defense", n=gives.defense)),
        (gives.armor, _("{n:+d} armor", n=gives.armor)),
        (gives.resistance, _("{n:+d} to the trait that resists", n=gives.resistance)),
    ]
    return [words for given, words in parts if given]


def misfit(occasion: str, gives: Gives) -> Words | None:
    """Why `gives` would do nothing on this occasion."""
    at_hand = ATTACKED if occasion in ATTACKED else (ANY, occasion, *[DAMAGE] * (occasion != RESISTANCE))
    if gives == Gives() or describe(_fitted(gives, {occasion}, at_hand)):
        return None
    return _(
        "What this gives does nothing on “{occasion}”. A plain number, such as +1, works on any.",
        occasion=ALL_OCCASIONS.label(occasion),
    )


def _fitted(gives: Gives, named: set[str], occasions: Collection[str]) -> Gives:
    """What it comes to on these occasions, of which its `on` has `named` some. `ANY` is among them for a roll."""
    number, is_roll = gives.dice, ANY in occasions
    helps_roll = is_roll and bool(named - _NOT_ROLLS)
    return Gives(
        dice=number * helps_roll,
        again=gives.again if helps_roll else 10,
        rote=gives.rote and helps_roll,
        damage=(gives.damage + number * (DAMAGE in named)) * (DAMAGE in occasions),
        armor=(gives.armor + number * (ARMOR in named)) * (ARMOR in occasions),
        defense=number * (DEFENSE in named and not is_roll),
        resistance=number * (RESISTANCE in named and not is_roll),
    )


def has_abilities(sheet: Character) -> bool:
    return bool(sheet.own_abilities or sheet.own_gear)


def roll_occasions(traits: Sequence[str], *others: str) -> tuple[str, ...]:
    return (ANY, *traits, category_of(traits) or ANY, *others)


def standing(
    table: Table[Character],
    sheet: Character,
    occasions: Collection[str],
    in_hand: Collection[str] | None = None,
) -> list[ReadyAbility]:
    """Anyone's abilities that are always on. `in_hand` holds the ids of their weapons, if not the sheet's."""
    found = always_on(table, sheet, occasions)
    return found and _bearing(found, sheet, occasions, in_hand)


def optional(
    table: Table[Character], occasions: Collection[str], in_hand: Collection[str] | None = None
) -> list[ReadyAbility]:
    """The abilities that the hero may choose."""
    found = on_offer(table, occasions)
    return found and _bearing(found, table.hero, occasions, in_hand)


def _bearing(
    found: Iterable[ReadyAbility],
    sheet: Character,
    occasions: Collection[str],
    in_hand: Collection[str] | None,
) -> list[ReadyAbility]:
    in_use = (*((sheet.weapon, sheet.off_hand) if in_hand is None else in_hand), sheet.armor)
    idle = [
        gear.ability
        for gear in sheet.own_gear.values()
        if sheet.is_broken(gear.name) or (gear.kind != "tool" and own_id(gear) not in in_use)
    ]
    fitted = (
        replace(ready, gives=_fitted(ready.gives, set(ready.ability.on).intersection(occasions), occasions))
        for ready in found
        if ready.ability not in idle
    )
    return [ready for ready in fitted if describe(ready.gives)]


def chosen(abilities: Iterable[ReadyAbility], spent: frozenset[str]) -> list[ReadyAbility]:
    return [ready for ready in abilities if ready.id in spent]


def points_cost(ready: ReadyAbility, points: str) -> int:
    """How much of the hero's own `willpower` or `vitae` it costs."""
    return sum(-min(0, spec[0]) for verb, spec in ready.costs if verb.names[0] == points and not spec[1])


def without_willpower(abilities: Iterable[ReadyAbility]) -> list[ReadyAbility]:
    """Those that can still be used in an action whose one point of Willpower is gone."""
    return [ready for ready in abilities if not points_cost(ready, "willpower")]


def with_abilities(side: Side, abilities: Iterable[ReadyAbility]) -> Side:
    for ready in abilities:
        gives = ready.gives
        if gives.dice or gives.rote or gives.again < 10:
            side = side.plus(ready.name, gives.dice)
            side.again, side.rote = min(side.again, gives.again), side.rote or gives.rote
    return side


def with_standing(table: Table[Character], sheet: Character, side: Side, *occasions: str) -> Side:
    """The character's pool, with the abilities that are always on for its traits or for these occasions."""
    if not has_abilities(sheet):
        return side
    return with_abilities(side, standing(table, sheet, roll_occasions(side.traits, *occasions)))


def optional_for(table: Table[Character], side: Side, *occasions: str) -> Sequence[ReadyAbility]:
    """The abilities that the hero may choose for a pool of theirs."""
    return optional(table, roll_occasions(side.traits, *occasions)) if has_abilities(table.hero) else ()
