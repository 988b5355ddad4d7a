"""A character, and the scores that follow from their traits."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from solo.rules.sheet import Sheet
from solo.systems.hitos.terms import CHARACTERISTICS, TRAITS
from solo.systems.hitos.weapons import Weapon, column_for, own_weapon, weapon_called
from solo.words import Capitalized, Words

AVERAGE = 3
USUAL_DRAMA = 4
MOST_DRAMA = 99
MOST_EXPERIENCE = 9999
HIGHEST_SKILL = 10
PENALTIES = {"healthy": 0, "wounded": 2, "incapacitated": 5, "dying": 5}

Kind: TypeAlias = Literal["boon", "bane", "sequel", "scene"]
"""Where a temporary aspect came from: a critical, a fumble, either of those in combat, or the story."""

_LABELS = {trait: Capitalized(TRAITS.label(trait)) for trait in TRAITS}


class Trait(Struct, frozen=True, omit_defaults=True):
    score: int
    aspect: str = ""
    name: str = ""
    """As its author spelt it, for a skill that is not one of the seven."""


class Temporary(Struct, omit_defaults=True):
    """An aspect that wears off."""

    serial: int
    """Tells it from its holder's others."""
    kind: Kind
    scenes: int
    """How many more scenes end before it does; 0 lasts the session."""
    name: str = ""
    looming: bool = False
    """It will go against its holder's next roll."""


class Character(Sheet, kw_only=True):
    concept: str = ""
    traits: dict[str, Trait] = field(default_factory=dict)
    milestones: list[str] = field(default_factory=list)
    complication: str = ""
    starting_drama: int = USUAL_DRAMA
    drama: int = USUAL_DRAMA
    weapon: str = "unarmed"
    wielded: str = ""
    """The item that they hold instead of `weapon`, for as long as they carry it."""
    armor: int = 0
    medic: bool = False
    damage: int = 0
    """Every marked box, consolidated or not."""
    consolidated: int = 0
    stable: bool = False
    mending: int = 0
    """Minutes towards the next week's recovery."""
    temporary: list[Temporary] = field(default_factory=list)
    exhausted: list[str] = field(default_factory=list)
    """The folded names of the aspects that cannot be invoked until the next session."""
    complicated: bool = False
    """The complication has paid in this scene."""
    experience: int = 0
    learned_from: list[str] = field(default_factory=list)
    """What has already earned experience in this session."""

    def score(self, trait: str) -> int:
        if self.own_traits and trait in self.own_traits:
            return self.own_traits[trait].rating
        held = self.traits.get(trait)
        if held is not None:
            return held.score
        return AVERAGE if trait in CHARACTERISTICS else 0

    def label(self, trait: str) -> Words:
        if trait in _LABELS:
            return _LABELS[trait]
        held = self.own_traits.get(trait) or self.traits.get(trait)
        return Capitalized(held.name if held else trait.replace("_", " "))

    @property
    def stamina(self) -> int:
        return max(1, self.score("strength") + self.score("will") // 2)

    @property
    def resistance(self) -> int:
        return 3 * self.stamina

    @property
    def resistance_left(self) -> int:
        return self.resistance - self.damage

    @property
    def defense(self) -> int:
        return self.score("reflexes") + max(self.score("fitness"), self.score("combat")) + 5

    @property
    def initiative(self) -> int:
        return self.score("reflexes") + self.score("intellect") // 2

    @property
    def melee_bonus(self) -> int:
        return (self.score("strength") + self.score("combat")) // 4

    @property
    def ranged_bonus(self) -> int:
        return self.score("combat") // 4

    def damage_bonus(self, weapon: Weapon) -> int:
        return self.ranged_bonus if weapon.ranged else self.melee_bonus

    @property
    def in_hand(self) -> Weapon:
        return (self.wielded and self._carried_weapon(self.wielded)) or column_for(self.weapon)

    def weapons(self) -> list[Weapon]:
        """All that they could hold: the sheet's own, and those among their items."""
        carried = (self._carried_weapon(item.name) for item in self.items.values())
        return [column_for(self.weapon), *filter(None, carried)]

    def _carried_weapon(self, item: str) -> Weapon | None:
        if gear := self.gear(item):
            return own_weapon(gear) if gear.kind == "weapon" else None
        return weapon_called(item) if self.count(item) else None

    @property
    def protection(self) -> int:
        """The best of the sheet's armor and any that they carry."""
        if not self.own_gear:
            return self.armor
        return max([self.armor, *(int(str(gear.columns.get("armor", 0))) for gear in self.carried_gear())])

    @property
    def fresh(self) -> int:
        """The damage that is not yet consolidated."""
        return self.damage - self.consolidated

    @property
    def state(self) -> str:
        stamina = self.stamina
        if self.damage <= stamina:
            return "healthy"
        if self.damage <= 2 * stamina:
            return "wounded"
        return "incapacitated" if self.damage < 3 * stamina else "dying"

    @property
    def penalty(self) -> int:
        return PENALTIES[self.state] if self.damage else 0

    @property
    def unstable(self) -> bool:
        """Dying, and neither stable nor dead yet."""
        return self.down and not self.stable and not self.dead

    def start_session(self) -> None:
        self.drama, self.complicated = self.starting_drama, False
        self.exhausted, self.learned_from = [], []
