"""A scoundrel's sheet. Cohorts and foes use a few fields of the same one."""

from msgspec import Struct, field

from solo.rules.sheet import Sheet
from solo.systems.blades.crew.model import Crew, Project
from solo.systems.blades.terms import ACTIONS_OF

MOST_DOTS = 4
STRESS_BOXES = 9
TRAUMA_BOXES = 4
HEALING_SEGMENTS = 4
MOST_XP = 9999
MOST_ARMOR = 3
LONGEST_CLOCK = 24
LESSER, MODERATE, SEVERE, FATAL = 1, 2, 3, 4
HARM_BOXES = {LESSER: 2, MODERATE: 2, SEVERE: 1}


class Harm(Struct, frozen=True):
    level: int
    name: str = ""
    attribute: str = "prowess"
    """The attribute whose actions it hinders."""


class Scoundrel(Sheet, kw_only=True, omit_defaults=True):
    actions: dict[str, int] = field(default_factory=dict)
    stress: int = 0
    """The boxes marked. The track is full only while the action that filled it is resolving."""
    traumas: list[str] = field(default_factory=list)
    harm: list[Harm] = field(default_factory=list)
    healing: int = 0
    armor: int = 0
    armor_marked: int = 0
    vice: str = ""
    indulged: bool = False
    xp: int = 0
    retired: bool = False
    possessed: bool = False
    minutes_possessed: int = 0
    """The time since the spirit took hold, or last caused a trauma."""

    playbook: str = ""
    heritage: str = ""
    background: str = ""
    friend: str = ""
    rival: str = ""

    # Between scores.
    coin: int = 0
    stash: int = 0
    crew: Crew | None = None
    projects: list[Project] = field(default_factory=list)
    assets: list[str] = field(default_factory=list)
    """The names of the items that were acquired for one score. They stay listed once those are gone."""
    friend_busy: bool = False
    """The friend gives no more help in this downtime."""

    # In a score.
    load: int = 0
    """The most that they may declare, or 0 where no load has been chosen."""
    in_hand: dict[str, int] = field(default_factory=dict)
    """The load of each declared item."""
    items_used: list[str] = field(default_factory=list)
    """The ordinary items that have helped in this scene."""
    armor_declared: int = 0
    special_marked: bool = False

    # What the next action roll inherits.
    engagement: int = 0
    """The position that the engagement roll gave."""
    worse_position: int = 0
    reduced_effect: int = 0
    setup: str = ""
    withdrawn: list[str] = field(default_factory=list)
    """The actions withdrawn from, which cannot be controlled until a roll is seen through or the scene changes."""

    # A cohort, or a foe.
    quality: int | None = None
    scale: int = 0
    clock: int = 4
    ticks: int = 0
    position: str = "risky"
    wound: str = ""
    """The name of the harm that this foe deals."""

    @property
    def is_cohort(self) -> bool:
        return self.quality is not None

    @property
    def armor_boxes(self) -> int:
        """With a load, gear counts once it is declared; without, as long as it is carried."""
        if self.load or not self.own_gear:
            return self.armor + self.armor_declared
        worn = (gear.columns.get("armor") for gear in self.carried_gear())
        return self.armor + sum(boxes for boxes in worn if isinstance(boxes, int))

    @property
    def armor_left(self) -> int:
        return max(0, self.armor_boxes - self.armor_marked)

    @property
    def load_left(self) -> int:
        return max(0, self.load - sum(self.in_hand.values()))

    @property
    def funds(self) -> int:
        """All the coin that they can spend: their own, and their crew's."""
        return self.coin + (self.crew.coin if self.crew else 0)

    @property
    def tier(self) -> int:
        return self.crew.present_tier if self.crew else 0

    def unpack(self) -> None:
        """Ends a score's load, and what its engagement roll left."""
        self.load, self.in_hand, self.items_used, self.armor_declared, self.engagement = 0, {}, [], 0, 0

    @property
    def incapacitated(self) -> bool:
        return bool(self.harm) and self.harm_at(SEVERE) > 0

    @property
    def half_beaten(self) -> bool:
        """Whether a foe's clock is at least half full."""
        return self.ticks * 2 >= self.clock

    def rating(self, trait: str) -> int:
        """The dice that an action, an attribute or an own trait gives."""
        if self.quality is not None:
            return self.quality
        if trait in ACTIONS_OF:
            return len([action for action in ACTIONS_OF[trait] if self.actions.get(action)])
        return self.own_traits[trait].rating if trait in self.own_traits else self.actions.get(trait, 0)

    def harm_at(self, level: int) -> int:
        count = 0
        for harm in self.harm:
            count += harm.level == level
        return count

    def hindered(self, level: int, attribute: str) -> bool:
        return (level, attribute) in [(harm.level, harm.attribute) for harm in self.harm]

    def row_for(self, level: int) -> int:
        """Where harm of this level would be written, once full rows have passed it up."""
        while level < FATAL and self.harm_at(level) >= HARM_BOXES[level]:
            level += 1
        return min(level, FATAL)
