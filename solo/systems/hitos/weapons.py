"""The damage table: which of an attack's dice each kind of weapon reads."""

from collections.abc import Sequence

from msgspec import Struct

from solo.rules.vocabulary import Vocabulary
from solo.systems.hitos.dice import Dice, Mode
from solo.words import Words, catalog, joined

_ = catalog(__name__)

WEAPONS = Vocabulary(
    {
        "vermin": ("alimañas", "alimaña", "enjambre", "swarm"),
        "unarmed": ("sin armas", "puños", "fists"),
        "light": ("ligera", "cuchillo", "nudilleras", "knife", "knuckles", "taser"),
        "melee": ("cuerpo a cuerpo", "espada", "hacha", "bate", "porra", "sword", "axe", "bat", "club"),
        "pistol": ("pistola", "revólver"),
        "rifle": ("fusil", "subfusil", "escopeta", "shotgun", "submachine gun"),
        "heavy": ("pesada", "ametralladora", "lanzacohetes", "granada", "machine gun", "rocket", "grenade"),
        "tank gun": "cañón de carro",
        "cannon": ("cañón pesado", "cañón"),
        "missile": ("misil", "obús"),
    }
)


class Column(Struct, frozen=True):
    weapon: str
    dice: str
    """Letters of the low (m), middle (C) and high (M) dice. With none, the damage is 1."""
    extra_dice: int = 0
    ranged: bool = False

    @property
    def formula(self) -> str:
        formula = "+".join(self.dice) or "1"
        return f"{formula}+{self.extra_dice}d10" if self.extra_dice else formula


_TABLE = (
    Column("vermin", ""),
    Column("unarmed", "m"),
    Column("light", "C"),
    Column("melee", "M"),
    Column("pistol", "mM", ranged=True),
    Column("rifle", "CM", ranged=True),
    Column("heavy", "mCM", ranged=True),
    Column("tank gun", "mCM", 1, ranged=True),
    Column("cannon", "mCM", 2, ranged=True),
    Column("missile", "mCM", 3, ranged=True),
)
_PLACES = {column.weapon: place for place, column in enumerate(_TABLE)}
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
