"""The tables of weapons and armor, and own gear as rows of them."""

from pathlib import Path

from msgspec import Struct, convert

from solo.rules.data import NamedRow, read_table
from solo.rules.homebrew.model import Gear, own_key
from solo.rules.vocabulary import Vocabulary
from solo.words import Words, catalog

_ = catalog(__name__)


class Weapon(NamedRow, frozen=True):
    multiplier: int
    style: str = "any"
    """Which of the sentences in `narration.yaml` tell of it."""
    shots: int = 0
    """Attacks between reloads. A hand weapon has none."""
    quick_reload: bool = False
    """One turn, where the others take minutes."""
    point_blank_multiplier: int | None = None
    covering_bonus: int = 0
    name: str = ""
    """What the inventory calls it."""

    @property
    def label(self) -> Words:
        return self.name or WEAPON_NAMES.label(self.id)

    @property
    def summary(self) -> Words:
        if not self.shots:
            return f"×{self.multiplier}"
        return _.plural("×{times}, {n} shot", "×{times}, {n} shots", self.shots, times=self.multiplier)


class Armor(Struct, frozen=True):
    """A piece in the inventory."""

    name: str
    absorption: int


WEAPONS, WEAPON_NAMES = read_table(Path(__file__).parent / "data/weapons.yaml", list[Weapon])

ARMORS = {"none": 0, "common": 3, "heavy": 5}
ARMOR_NAMES = Vocabulary(
    {"none": "ninguna", "common": ("común", "armadura común"), "heavy": ("mayor", "pesada", "armadura mayor")}
)
ARMOR_ITEMS = Vocabulary(
    {
        "common": ("armadura común", "común", "common armor", "bulletproof vest", "chaleco antibalas"),
        "heavy": (
            "armadura mayor",
            "mayor",
            "heavy armor",
            "armadura pesada",
            "bomb suit",
            "traje antibombas",
        ),
    }
)
"""What an item may be called to count as one of the `ARMORS`."""
MOST_ARMOR = 20

STYLES = Vocabulary(
    {
        "fist": "puño",
        "club": "garrote",
        "blade": "filo",
        "cleaver": "tajo",
        "gun": "fuego",
        "arrow": "flecha",
        "any": "cualquiera",
    }
)


def weapon_of(gear: Gear) -> Weapon:
    return convert({"id": own_key(gear.name), "name": gear.name, **gear.columns}, Weapon)


def absorption_of(gear: Gear) -> int:
    return convert(gear.columns["absorption"], int)
