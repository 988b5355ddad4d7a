"""The damage table: which of an attack's dice each kind of weapon reads."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from pathlib import Path

from msgspec.structs import replace

from solo.rules.data import NamedRow, read_table
from solo.rules.homebrew.model import Gear
from solo.rules.vocabulary import loosely
from solo.systems.hitos.dice import SHIFTS, SIDES, Dice, Mode
from solo.systems.hitos.odds import final_faces
from solo.systems.hitos.terms import SUCCESSES
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_DICE_WORDS: dict[str, Words] = {
    "": "1",
    "m": _("low die"),
    "C": _("middle die"),
    "M": _("high die"),
    "mM": _("low + high dice"),
    "CM": _("middle + high dice"),
    "mCM": _("all three dice"),
}


class Weapon(NamedRow, frozen=True):
    """A column of the table, or an item. An item's `id` is that of the column whose dice it reads."""

    dice: str
    """Letters of the low (m), middle (C) and high (M) dice. With none, the damage is 1."""
    extra_dice: int = 0
    ranged: bool = False
    name: str = ""
    """The item's."""

    @property
    def label(self) -> Words:
        return self.name or WEAPONS.label(self.id)

    @property
    def formula(self) -> str:
        """Its damage in the rulebook's letters, which need their key beside them."""
        formula = "+".join(self.dice) or "1"
        return f"{formula}+{self.extra_dice}d10" if self.extra_dice else formula

    def damage_words(self, *modifiers: int) -> Words:
        """Its damage spelt out: "low die + 1"."""
        extra = [f"+ {self.extra_dice}d10"] if self.extra_dice else []
        added = (f"+ {points}" if points > 0 else f"− {-points}" for points in modifiers if points)
        return joined([_DICE_WORDS[self.dice], *extra, *added], " ")


_COLUMNS, WEAPONS = read_table(Path(__file__).parent / "data/weapons.yaml", list[Weapon])
_TABLE = tuple(_COLUMNS.values())
_PLACES = {weapon: place for place, weapon in enumerate(_COLUMNS)}
_BY_DICE = {column.dice or "1": column for column in _TABLE if not column.extra_dice}
DICE_READ = tuple(_BY_DICE)
MOST_EXTRA_DICE = _TABLE[-1].extra_dice
_NOT_ITEMS = ("light", "ligera", "melee", "cuerpo a cuerpo", "heavy", "pesada")
"""Names of columns, which as the name of an item mean something else."""


def column_for(weapon: str) -> Weapon:
    return _COLUMNS[weapon]


def own_weapon(gear: Gear) -> Weapon:
    column, columns = _BY_DICE[str(gear.columns["dice"])], gear.columns
    extra_dice = int(str(columns["extra_dice"]))
    if len(column.dice) == 3:
        column = _TABLE[_PLACES[column.id] + extra_dice]
    return replace(column, extra_dice=extra_dice, ranged=bool(columns["ranged"]), name=gear.name)


def weapon_called(item: str) -> Weapon | None:
    """An item as a weapon, if the table names it."""
    found = WEAPONS.find(item)
    if found is None or found in ("vermin", "unarmed") or loosely(item) in _NOT_ITEMS:
        return None
    return replace(_COLUMNS[found], name=item)


def shifted(weapon: Weapon, mode: Mode) -> Weapon:
    """An aspect moves a weapon by one column, as far as the table goes. Extra dice of its own go with it."""
    if mode == "plain":
        return weapon
    place = _PLACES[weapon.id]
    column = _TABLE[max(0, min(len(_TABLE) - 1, place + SHIFTS[mode]))]
    extra_dice = column.extra_dice + weapon.extra_dice - _TABLE[place].extra_dice
    return replace(weapon, dice=column.dice, extra_dice=extra_dice)


def damage_of(weapon: Weapon, dice: Dice, modifier: int) -> int:
    """The damage of a hit before any extra dice. `modifier` is the bonus less armor, and may take it below 0."""
    return sum(_points(shifted(weapon, dice.mode), dice)) + modifier


@lru_cache(maxsize=1024)
def damage_chances(weapon: Weapon, mode: Mode, need: int, modifier: int) -> Mapping[int, Fraction]:
    """The chance of each damage above 0, from an attack whose die must reach `need` and that nobody invokes on."""
    throws, ways = final_faces(mode, need if mode == "for" else 0), Counter[int]()
    for faces, count in throws.items():
        dice = Dice(faces)
        dice.apply_aspect(mode, (), ())
        if dice.reading.outcome(need) in SUCCESSES:
            ways[damage_of(weapon, dice, modifier)] += count
    extra_dice = shifted(weapon, mode).extra_dice
    for _die in range(extra_dice):
        before, ways = ways, Counter()
        for (damage, count), face in product(before.items(), range(1, SIDES + 1)):
            ways[damage + face] += count
    total = throws.total() * SIDES**extra_dice
    return {damage: Fraction(count, total) for damage, count in ways.items() if damage > 0}


def _points(column: Weapon, dice: Dice) -> list[int]:
    return [dice.values["mCM".index(letter)] for letter in column.dice] or [1]


def work_out_damage(
    weapon: Weapon, dice: Dice, bonus: int, armor: int, extra: Sequence[int] = ()
) -> tuple[int, list[Words]]:
    """The damage of a hit after armor, and its working. `extra` holds the faces of any extra dice."""
    column = shifted(weapon, dice.mode)
    points = [*_points(column, dice), *extra]
    damage = max(0, sum(points) + bonus - armor)
    formula = _(
        "The weapon ({weapon}) deals {formula}, where m, C and M are the low, middle and high dice.",
        weapon=weapon.label,
        formula=weapon.formula,
    )
    moved = _("The aspect moves that one column, to {formula}.", formula=column.formula)
    total = _(
        "{dice} + {bonus} (bonus) − {armor} (armor) leaves {damage} damage.",
        dice=joined(points, " + "),
        bonus=bonus,
        armor=armor,
        damage=damage,
    )
    return damage, [formula, total] if column == weapon else [formula, moved, total]
