"""Weapons and armor, as data."""

from msgspec import Struct

from solo.rules.vocabulary import Vocabulary
from solo.words import Words


class Weapon(Struct, frozen=True):
    id: str
    spellings: tuple[str, ...]
    """Spanish, then any others."""
    multiplier: int
    shots: int = 0
    """Attacks between reloads. A hand weapon has none."""
    quick_reload: bool = False
    """One turn, where the others take minutes."""
    point_blank_multiplier: int | None = None
    covering_bonus: int = 0

    @property
    def label(self) -> Words:
        return WEAPON_NAMES.label(self.id)


_TABLE = (
    Weapon("unarmed", ("sin armas", "none", "ninguna"), 1),
    Weapon("blunt", ("contundente", "arma contundente", "armas contundentes"), 2),
    Weapon("dangerous", ("peligrosa", "arma peligrosa", "armas peligrosas"), 4),
    Weapon("lethal", ("letal", "arma letal", "armas letales"), 8),
    Weapon("improvised", ("improvisada",), 2),
    Weapon("baton", ("bastón", "club", "porra"), 2),
    Weapon("knife", ("puñal", "cuchillo", "dagger"), 4),
    Weapon("bat", ("bate", "baseball bat", "bate de béisbol"), 4),
    Weapon("axe", ("hacha", "ax"), 8),
    Weapon("chainsaw", ("motosierra",), 8),
    Weapon("bow", ("arco",), 4, 1, quick_reload=True),
    Weapon("crossbow", ("ballesta",), 4, 1),
    Weapon("pistol", ("pistola", "semiautomatic", "semiautomática", "handgun"), 4, 3, quick_reload=True),
    Weapon("revolver", ("revólver",), 4, 3),
    Weapon("shotgun", ("escopeta",), 4, 1, point_blank_multiplier=8),
    Weapon(
        "double-barreled shotgun",
        ("escopeta de doble cañón", "double-barrel shotgun", "double-barrelled shotgun", "double shotgun"),
        4,
        2,
        point_blank_multiplier=8,
    ),
    Weapon("pump shotgun", ("escopeta de corredera", "pump-action shotgun"), 4, 3, point_blank_multiplier=8),
    Weapon("submachine gun", ("subfusil", "smg"), 4, 4, quick_reload=True, covering_bonus=2),
    Weapon(
        "assault rifle",
        ("fusil de asalto", "rifle", "fusil", "rifle de asalto"),
        8,
        4,
        quick_reload=True,
        covering_bonus=2,
    ),
)
WEAPONS = {weapon.id: weapon for weapon in _TABLE}
WEAPON_NAMES = Vocabulary({weapon.id: weapon.spellings for weapon in _TABLE})

ARMORS = {"none": 0, "common": 3, "heavy": 5}
ARMOR_NAMES = Vocabulary(
    {"none": "ninguna", "common": ("común", "armadura común"), "heavy": ("mayor", "pesada", "armadura mayor")}
)
MOST_ARMOR = 20
