"""A character, and the traits that follow from their dots."""

from collections.abc import Mapping

from msgspec import Struct, field
from msgspec.structs import replace

from solo.rules.data import Row
from solo.rules.sheet import Sheet
from solo.systems.chronicles.armory import (
    ARMORS,
    NO_ARMOR,
    WEAPONS,
    Armor,
    Weapon,
    improvised,
    own_id,
    own_row,
)
from solo.systems.chronicles.equipment import carries, thing_key
from solo.systems.chronicles.terms import TRAIT_NAMES, UNTRAINED
from solo.words import Capitalized, Words

BEATS_PER_EXPERIENCE = 5
_MOST_VITAE = (5, 10, 11, 12, 13, 15, 20, 25, 30, 50, 75)
"""The Vitae that a vampire can hold, by Blood Potency."""


class Condition(Struct, omit_defaults=True, frozen=True):
    name: str
    """The id of a built-in Condition, or the author's own words."""
    about: str = ""
    dice: int = 0
    trait: str = ""
    """The Attribute, Skill or category whose rolls get the dice; all rolls if empty."""
    persistent: bool = False
    minutes: int = 0
    """The time until it lapses; 0 for no limit."""


class Maneuver(Struct, omit_defaults=True):
    """The hero's attempt to win over the character who holds this."""

    doors: int
    opened: int = 0
    state: str = "open"
    """`open`, `persuaded`, `refused`, or `burnt` for a refusal that is final."""
    terms: str = ""
    """Tells one `persuade` from another."""
    goal: str = ""
    history: int = 0
    """The Doors that the maneuver before this one added or took away."""
    added: int = 0
    """Doors closed beyond those that were open."""
    coerced: bool = False
    failures: int = 0
    hostile_minutes: int = 0

    @property
    def closed(self) -> int:
        return max(0, self.doors - self.opened)


class Affliction(Struct, omit_defaults=True):
    """A poison, disease or drug that is still at work."""

    kind: str
    severity: int
    modifier: int = 0
    interval: int = 0
    doses: int = 1
    due: int = 0
    """The minutes until the next dose."""
    damage: int = 1
    damage_kind: str = "lethal"
    remission: int = 1
    """The successes in a row that end a disease; `streak` counts them."""
    streak: int = 0


class Thing(Struct, omit_defaults=True):
    """An object that has been struck."""

    name: str
    durability: int
    structure: int
    damage: int = 0

    @property
    def broken(self) -> bool:
        return self.damage >= self.structure

    @property
    def damaged(self) -> bool:
        return self.damage > self.durability or self.broken


class Character(Sheet, kw_only=True, omit_defaults=True):
    attributes: dict[str, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    specialties: dict[str, list[str]] = field(default_factory=dict)
    size: int = 5
    species_factor: int = 5
    virtue: str = ""
    vice: str = ""
    mask: str = ""
    dirge: str = ""
    aspirations: list[str] = field(default_factory=list)
    kind: str = "mortal"
    vitae: int = 0
    blood_potency: int = 0

    weapon: str = ""
    makeshift: tuple[int, int] | None = None
    """The Durability and Size of a weapon that is not in the tables."""
    set_aside: str | None = None
    """What was in hand before an improvised weapon was taken up in play."""
    off_hand: str = ""
    piercing: int = 0
    bite: int | None = None
    """An animal's weapon bonus."""
    armor: str = ""
    helmet: bool = False
    grapples: bool = False
    remorseless: bool = False
    touched: bool = False

    willpower_spent: int = 0
    vice_used: bool = False
    virtue_uses: int = 0
    """A vampire's Mask and Dirge are counted in these two."""
    beats: int = 0
    experiences: int = 0
    conditions: list[Condition] = field(default_factory=list)
    suffered: list[str] = field(default_factory=list)
    """The persistent Condition that has given this session's Beat."""

    bashing: int = 0
    lethal: int = 0
    aggravated: int = 0
    treated: bool = False
    recovery: dict[str, int] = field(default_factory=dict)
    """Minutes towards healing the next point of each kind of damage."""
    afflictions: list[Affliction] = field(default_factory=list)
    environment: int = 0
    exposed_minutes: int = 0
    weathered: int = 0
    """Set only in older saves: a count of boxes, which `Chronicles.prepare` moves to `unhealing`."""
    unhealing: dict[str, int] = field(default_factory=dict)
    """The boxes of each kind of damage that cannot heal until the environment is safe."""

    impression: str = "average"
    maneuver: Maneuver | None = None
    tries: dict[str, int] = field(default_factory=dict)
    """How often each `pressed` roll has been tried."""
    botched: list[str] = field(default_factory=list)
    """Extended actions whose next attempt starts badly."""
    things: dict[str, Thing] = field(default_factory=dict)

    def dots(self, trait: str) -> int:
        if trait in UNTRAINED:
            return self.skills.get(trait, 0)
        if trait not in TRAIT_NAMES:
            return self.own_rating(trait)
        if trait == "defense":
            return self.defense
        return self.blood_potency if trait == "blood potency" else self.attributes.get(trait, 1)

    def trait_name(self, trait: str) -> Words:
        own = self.own_traits.get(trait)
        return TRAIT_NAMES.get(trait) or (own.name if own else Capitalized(trait.replace("_", " ")))

    @property
    def is_vampire(self) -> bool:
        return self.kind == "vampire"

    @property
    def health(self) -> int:
        return self.attributes.get("stamina", 1) + self.size

    @property
    def wounds(self) -> int:
        return self.bashing + self.lethal + self.aggravated

    @property
    def track_is_full(self) -> bool:
        return self.wounds >= self.health

    @property
    def penalty(self) -> int:
        """The dice that wounds take off every roll."""
        wounds = self.wounds
        return wounds and max(0, 3 - (self.health - wounds))

    @property
    def bleeding(self) -> bool:
        return self.track_is_full and not (self.bashing or self.treated or self.is_vampire or self.dead)

    @property
    def full_willpower(self) -> int:
        return self.attributes.get("resolve", 1) + self.attributes.get("composure", 1)

    @property
    def willpower(self) -> int:
        return self.full_willpower - self.willpower_spent

    @property
    def full_vitae(self) -> int:
        return max(self.vitae, _MOST_VITAE[self.blood_potency]) if self.is_vampire else 0

    def healable(self, kind: str) -> int:
        boxes: int = getattr(self, kind)
        return max(0, boxes - self.unhealing.get(kind, 0))

    def thing(self, name: str) -> Thing | None:
        return self.things.get(thing_key(name)) if self.things else None

    def is_broken(self, name: str) -> bool:
        return (thing := self.thing(name)) is not None and thing.broken

    def is_damaged(self, name: str) -> bool:
        return (thing := self.thing(name)) is not None and thing.damaged

    def can_use(self, item: str) -> bool:
        """Whether they carry the item, and it has not been destroyed."""
        return carries(self, item) and not self.is_broken(item)

    @property
    def weapons(self) -> Mapping[str, Weapon]:
        """Where to look up a weapon's id: the table, with the own gear that they carry."""
        return WEAPONS | self._own_rows("weapon", Weapon) if self.own_gear else WEAPONS

    @property
    def armors(self) -> Mapping[str, Armor]:
        return ARMORS | self._own_rows("armor", Armor) if self.own_gear else ARMORS

    def _own_rows(self, kind: str, shape: type[Row]) -> dict[str, Row]:
        return {own_id(gear): own_row(gear, shape) for gear in self.carried_gear() if gear.kind == kind}

    def arms_held(self) -> dict[str, str]:
        """The fields that name a weapon or armor, each empty if that is own gear which they no longer carry."""
        weapons = self.weapons
        return {
            "weapon": self.weapon if self.makeshift or self.weapon in weapons else "",
            "off_hand": self.off_hand if self.off_hand in weapons else "",
            "armor": self.armor if self.armor in self.armors else "",
        }

    @property
    def worn(self) -> Armor:
        if not self.armor:
            return NO_ARMOR
        armor = self.armors.get(self.armor, NO_ARMOR)
        if not (self.things and self.is_damaged(self.armor)):
            return armor
        if self.is_broken(self.armor):
            return NO_ARMOR
        return replace(armor, general=max(0, armor.general - 1), ballistic=max(0, armor.ballistic - 1))

    @property
    def wielded(self) -> Weapon | None:
        if self.is_broken(self.weapon):
            return None
        return improvised(self.weapon, *self.makeshift) if self.makeshift else self.weapons.get(self.weapon)

    @property
    def defense(self) -> int:
        lower = min(self.dots("wits"), self.dots("dexterity"))
        return max(0, lower + self.dots("athletics") + self.worn.defense)

    @property
    def initiative(self) -> int:
        return self.dots("dexterity") + self.dots("composure")

    @property
    def speed(self) -> int:
        return max(1, self.dots("strength") + self.dots("dexterity") + self.species_factor + self.worn.speed)

    @property
    def base_doors(self) -> int:
        return min(self.dots("resolve"), self.dots("composure"))
