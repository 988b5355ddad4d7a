"""The damage table: which of an attack's dice each kind of weapon reads."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from pathlib import Path

from solo.rules.data import NamedRow, read_table
from solo.systems.hitos.dice import SIDES, Dice, Mode
from solo.systems.hitos.odds import final_faces
from solo.systems.hitos.terms import SUCCESSES
from solo.words import Words, catalog, joined

_ = catalog(__name__)


class Column(NamedRow, frozen=True):
    dice: str
    """Letters of the low (m), middle (C) and high (M) dice. With none, the damage is 1."""
    extra_dice: int = 0
    ranged: bool = False

    @property
    def formula(self) -> str:
        formula = "+".join(self.dice) or "1"
        return f"{formula}+{self.extra_dice}d10" if self.extra_dice else formula


_COLUMNS, WEAPONS = read_table(Path(__file__).parent / "data/weapons.yaml", list[Column])
_TABLE = tuple(_COLUMNS.values())
_PLACES = {weapon: place for place, weapon in enumerate(_COLUMNS)}
_SHIFTS = {"plain": 0, "for": 1, "against": -1}


def column_for(weapon: str, mode: Mode = "plain") -> Column:
    """A weapon's column of the table. An aspect moves it by one, as far as the table goes."""
    return _TABLE[max(0, min(len(_TABLE) - 1, _PLACES[weapon] + _SHIFTS[mode]))]


def is_firearm(weapon: str) -> bool:
    return column_for(weapon).ranged


def damage_of(weapon: str, dice: Dice, modifier: int) -> int:
    """The damage of a hit before any extra dice. `modifier` is the bonus less armor, and may take it below 0."""
    return sum(_points(column_for(weapon, dice.mode), dice)) + modifier


@lru_cache(maxsize=1024)
def damage_chances(weapon: str, mode: Mode, need: int, modifier: int) -> Mapping[int, Fraction]:
    """The chance of each damage above 0, from an attack whose die must reach `need` and that nobody invokes on."""
    throws, ways = final_faces(mode == "against"), Counter[int]()
    for faces, count in throws.items():
        dice = Dice(faces)
        dice.apply_aspect(mode, (), ())
        if dice.reading.outcome(need) in SUCCESSES:
            ways[damage_of(weapon, dice, modifier)] += count
    extra_dice = column_for(weapon, mode).extra_dice
    for _die in range(extra_dice):
        before, ways = ways, Counter()
        for (damage, count), face in product(before.items(), range(1, SIDES + 1)):
            ways[damage + face] += count
    total = throws.total() * SIDES**extra_dice
    return {damage: Fraction(count, total) for damage, count in ways.items() if damage > 0}


def _points(column: Column, dice: Dice) -> list[int]:
    return [dice.values["mCM".index(letter)] for letter in column.dice] or [1]


def work_out_damage(
    weapon: str, dice: Dice, bonus: int, armor: int, extra: Sequence[int] = ()
) -> tuple[int, list[Words]]:
    """The damage of a hit after armor, and its working. `extra` holds the faces of any extra dice."""
    usual, column = column_for(weapon), column_for(weapon, dice.mode)
    points = [*_points(column, dice), *extra]
    damage = max(0, sum(points) + bonus - armor)
    formula = _(
        "The weapon ({weapon}) deals {formula}, where m, C and M are the low, middle and high dice.",
        weapon=WEAPONS.label(weapon),
        formula=usual.formula,
    )
    moved = _("The aspect moves that one column, to {formula}.", formula=column.formula)
    total = _(
        "{dice} + {bonus} (bonus) − {armor} (armor) leaves {damage} damage.",
        dice=joined(points, " + "),
        bonus=bonus,
        armor=armor,
        damage=damage,
    )
    return damage, [formula, total] if column is usual else [formula, moved, total]
