"""The damage table: which of an attack's dice each kind of weapon reads."""

from msgspec import Struct

from solo.rules.vocabulary import Vocabulary
from solo.systems.hitos.dice import Faces, Mode, read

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
        return "+".join([*self.dice, *[f"{self.extra_dice}d10"] * bool(self.extra_dice)]) or "1"

    def points(self, faces: Faces, mode: Mode) -> list[int]:
        low, middle, high = faces
        values = {"m": low, "C": middle, "M": read(faces, mode).die if mode == "for" else high}
        return [values[letter] for letter in self.dice] or [1]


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
    """An aspect moves the damage one column, as far as the table goes."""
    return _TABLE[max(0, min(len(_TABLE) - 1, _PLACES[weapon] + _SHIFTS[mode]))]
