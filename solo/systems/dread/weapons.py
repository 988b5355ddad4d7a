"""The tables of weapons and armor."""

from pathlib import Path

from solo.rules.data import NamedRow, read_table
from solo.rules.vocabulary import Vocabulary
from solo.words import Words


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

    @property
    def label(self) -> Words:
        return WEAPON_NAMES.label(self.id)


WEAPONS, WEAPON_NAMES = read_table(Path(__file__).parent / "data/weapons.yaml", list[Weapon])

ARMORS = {"none": 0, "common": 3, "heavy": 5}
ARMOR_NAMES = Vocabulary(
    {"none": "ninguna", "common": ("común", "armadura común"), "heavy": ("mayor", "pesada", "armadura mayor")}
)
MOST_ARMOR = 20
