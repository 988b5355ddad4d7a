"""The tables of weapons and armor."""

from msgspec import Struct

from solo.rules.vocabulary import Vocabulary
from solo.words import Words


class Weapon(Struct, frozen=True):
    id: str
    damage: int
    initiative: int
    strength: int
    size: int
    availability: int = 0
    qualities: tuple[str, ...] = ()
    short_range: int = 0
    """In metres, for a firearm. Medium range is twice this, and long range four times."""
    capacity: int = 0
    """With a round in the chamber, where there can be one."""

    @property
    def name(self) -> Words:
        return WEAPON_NAMES.label(self.id)

    @property
    def two_handed(self) -> bool:
        return "two-handed" in self.qualities or (self.short_range > 0 and self.size > 1)


class Armor(Struct, frozen=True):
    id: str
    general: int
    ballistic: int
    strength: int
    defense: int
    speed: int
    availability: int
    covers: tuple[str, ...]


WEAPON_NAMES = Vocabulary(
    {
        "light revolver": "revólver ligero",
        "heavy revolver": "revólver pesado",
        "light pistol": "pistola ligera",
        "heavy pistol": "pistola pesada",
        "small smg": ("semiautomática pequeña", "small submachine gun", "subfusil pequeño"),
        "large smg": ("semiautomática grande", "large submachine gun", "subfusil grande"),
        "rifle": "rifle",
        "assault rifle": "rifle de asalto",
        "shotgun": "escopeta",
        "crossbow": "ballesta",
        "sap": "clava",
        "brass knuckles": "puño americano",
        "baton": "bastón",
        "crowbar": ("palanca", "palanqueta"),
        "tire iron": ("llave inglesa", "wrench"),
        "chain": "cadena",
        "small shield": "escudo pequeño",
        "large shield": "escudo grande",
        "knife": "cuchillo",
        "rapier": "estoque",
        "machete": "machete",
        "hatchet": "hacha de mano",
        "axe": ("hacha", "fire axe", "fire ax", "ax"),
        "chainsaw": ("sierra mecánica", "motosierra"),
        "spear": "lanza",
    }
)
WEAPONS = {
    weapon.id: weapon
    for weapon in (
        Weapon("light revolver", 1, 0, 2, 1, 2, ("loose rounds",), 20, 6),
        Weapon("heavy revolver", 2, -2, 3, 1, 2, ("loose rounds",), 35, 6),
        Weapon("light pistol", 1, 0, 2, 1, 3, (), 20, 18),
        Weapon("heavy pistol", 2, -2, 3, 1, 3, (), 30, 8),
        Weapon("small smg", 1, -2, 2, 1, 3, ("automatic",), 25, 31),
        Weapon("large smg", 2, -3, 3, 2, 3, ("automatic",), 50, 31),
        Weapon("rifle", 4, -5, 2, 3, 2, ("loose rounds",), 200, 6),
        Weapon("assault rifle", 3, -3, 3, 3, 3, ("automatic",), 150, 43),
        Weapon("shotgun", 3, -4, 3, 2, 2, ("9-again", "loose rounds"), 20, 6),
        Weapon("crossbow", 2, -5, 3, 3, 3, ("slow", "loose rounds"), 40, 1),
        Weapon("sap", 0, -1, 1, 1, 1, ("stun",)),
        Weapon("brass knuckles", 0, 0, 1, 1, 1, ("brawl",)),
        Weapon("baton", 1, -1, 2, 2, 0),
        Weapon("crowbar", 2, -2, 2, 2, 1),
        Weapon("tire iron", 1, -3, 2, 2, 2, ("guard",)),
        Weapon("chain", 1, -3, 2, 2, 1, ("grapple",)),
        Weapon("small shield", 0, -2, 2, 2, 2, ("shield",)),
        Weapon("large shield", 2, -4, 3, 3, 2, ("shield",)),
        Weapon("knife", 0, -1, 1, 1, 1, ("aerodynamic",)),
        Weapon("rapier", 1, -2, 1, 2, 2, ("piercing",)),
        Weapon("machete", 2, -2, 2, 2, 2),
        Weapon("hatchet", 1, -2, 1, 1, 1),
        Weapon("axe", 3, -4, 3, 3, 2, ("9-again", "two-handed")),
        Weapon("chainsaw", 5, -6, 4, 3, 3, ("9-again", "two-handed")),
        Weapon("spear", 2, -2, 2, 4, 1, ("reach", "two-handed", "aerodynamic")),
    )
}

ARMOR_NAMES = Vocabulary(
    {
        "reinforced clothing": "ropa reforzada",
        "kevlar vest": "chaleco de kevlar",
        "flak jacket": "chaqueta flak",
        "riot gear": ("equipo antidisturbios", "equipo completo antidisturbios", "full riot gear"),
        "leather": ("cuero", "cuero endurecido", "hard leather", "hardened leather"),
        "chainmail": ("cota de malla", "chain mail"),
        "plate": ("coraza", "plate mail", "plate armor"),
    }
)
_TORSO, _JACKET, _SUIT = ("torso",), ("torso", "arm"), ("torso", "arm", "leg")
ARMORS = {
    armor.id: armor
    for armor in (
        Armor("reinforced clothing", 1, 0, 1, 0, 0, 1, _SUIT),
        Armor("kevlar vest", 1, 3, 1, 0, 0, 1, _TORSO),
        Armor("flak jacket", 2, 4, 1, -1, 0, 2, _JACKET),
        Armor("riot gear", 3, 5, 2, -2, -1, 3, _SUIT),
        Armor("leather", 2, 0, 2, -1, 0, 1, _JACKET),
        Armor("chainmail", 3, 1, 3, -2, -2, 2, _JACKET),
        Armor("plate", 4, 2, 3, -2, -3, 4, _SUIT),
    )
}
NO_ARMOR = Armor("", 0, 0, 0, 0, 0, 0, ())
NO_WEAPON = Vocabulary({"nothing": ("nada", "unarmed", "sin armas")})


def improvised(name: str, durability: int, size: int) -> Weapon:
    return Weapon(name, max(0, durability - 1), -size, size, size)
