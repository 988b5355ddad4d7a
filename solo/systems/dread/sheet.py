"""A Core Dread character."""

from msgspec import field

from solo.rules.sheet import Sheet
from solo.rules.vocabulary import Vocabulary
from solo.systems.dread.terms import ATTRIBUTES, AVERAGE, SKILLS
from solo.systems.dread.weapons import WEAPONS, Weapon
from solo.words import Words

DEFENSES = Vocabulary(
    {"block": ("bloqueo", "bloquear"), "dodge": ("esquiva", "esquivar"), "none": ("ninguna", "no")}
)
BOXES = 3
MOST_SELF_CONTROL = 10
MOST_EXPERIENCE = 999
MOST_SCARS = 99

_KNOWN_TRAITS = ATTRIBUTES | SKILLS


class Survivor(Sheet, kw_only=True, omit_defaults=True):
    attributes: dict[str, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    resources: dict[str, int] = field(default_factory=dict)
    spellings: dict[str, str] = field(default_factory=dict)
    """How the sheet wrote each trait of its own, by id."""
    rerolls: dict[str, str] = field(default_factory=dict)
    """The skill or resource for each of the `AUTOMATIC_ROLLS` that does not take the usual one."""
    full_self_control: int = 5
    self_control_lost: int = 0

    weapon: str = "unarmed"
    shots_fired: int = 0
    full_armor: int = 0
    armor_lost: int = 0
    defends: str = ""
    """A non-player's usual defense. Empty for whichever is likelier to work."""
    relentless: bool = False
    """A non-player who fights on when maimed."""
    leader: bool = False

    bruised: int = 0
    injured: int = 0
    maimed: int = 0
    gore: bool = False
    """Whether Gore Mode governs these wounds. Expressions read the penalty from the sheet alone."""
    dressed: bool = False
    """The injured wounds are treated."""
    stabilized: bool = False
    """The maimed wounds are treated."""
    minutes_rested: int = 0
    minutes_mending: int = 0
    minutes_bleeding: int = 0
    minutes_unconscious: int = 0
    """How long is left until they wake."""
    prone: bool = False
    just_fell: bool = False
    """They fell in this scene, and so are still on the ground in the next."""

    experience: int = 0
    learned_from: list[str] = field(default_factory=list)
    """The attributes whose failure has already given experience in this adventure."""
    scars: int = 0

    def attribute(self, trait: str) -> int:
        return self.attributes.get(trait, AVERAGE)

    def points(self, trait: str) -> int:
        """The rating of a skill or a resource."""
        return self.skills.get(trait) or self.resources.get(trait, 0)

    def label(self, trait: str) -> Words:
        if trait in _KNOWN_TRAITS:
            return _KNOWN_TRAITS.label(trait)
        return self.spellings.get(trait) or trait.replace("_", " ")

    def wounds(self, level: str) -> int:
        count: int = getattr(self, level)
        return count

    @property
    def boxes(self) -> int:
        """How many wounds each level holds."""
        return 1 if self.gore else BOXES

    @property
    def free_boxes(self) -> tuple[int, int, int]:
        boxes = self.boxes
        return max(0, boxes - self.bruised), max(0, boxes - self.injured), max(0, boxes - self.maimed)

    @property
    def penalty(self) -> int:
        if self.gore:
            return 3 if self.maimed else 2 if self.injured else 1 if self.bruised else 0
        return self.injured + 2 * self.maimed

    @property
    def bleeding(self) -> bool:
        return self.maimed > 0 and not self.stabilized and not self.dead

    @property
    def exhausted(self) -> bool:
        """Wounds have left neither Fortitude nor Agility to fight with."""
        return max(self.attribute("fortitude"), self.attribute("agility")) <= self.penalty

    @property
    def self_control(self) -> int:
        return self.full_self_control - self.self_control_lost

    @property
    def armor(self) -> int:
        return self.full_armor - self.armor_lost

    @property
    def wielded(self) -> Weapon:
        return WEAPONS[self.weapon]

    @property
    def ammo(self) -> int:
        return self.wielded.shots - self.shots_fired
