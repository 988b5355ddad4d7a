"""The damage table: which of an attack's dice each kind of weapon reads."""

from collections.abc import Sequence
from pathlib import Path

from solo.rules.data import NamedRow, read_table
from solo.systems.hitos.dice import Dice, Mode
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


def work_out_damage(
    weapon: str, dice: Dice, bonus: int, armor: int, extra: Sequence[int] = ()
) -> tuple[int, list[Words]]:
    """The damage of a hit after armor, and its working. `extra` holds the faces of any extra dice."""
    usual, column = column_for(weapon), column_for(weapon, dice.mode)
    points = [dice.values["mCM".index(letter)] for letter in column.dice] or [1]
    points += extra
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
