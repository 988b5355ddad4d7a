"""A Core Dread character."""

from msgspec import field, structs

from solo.rules.homebrew.model import own_key
from solo.rules.sheet import Sheet
from solo.rules.vocabulary import Vocabulary
from solo.systems.dread.terms import ATTRIBUTES, AVERAGE, HIGHEST_SKILL, SKILLS
from solo.systems.dread.weapons import (
    ARMOR_ITEMS,
    ARMORS,
    WEAPON_NAMES,
    WEAPONS,
    Armor,
    Weapon,
    absorption_of,
    weapon_of,
)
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
    drawn: str = ""
    """The weapon of the inventory that is in hand in place of `weapon`, for as long as it is carried."""
    worn: str = ""
    """Likewise, the armor."""
    gear_used: dict[str, int] = field(default_factory=dict)
    """The shots fired from each weapon of the inventory, and the points worn off each piece of armor."""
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

    def attribute(self, trait: str, unrated: int = AVERAGE) -> int:
        if trait in self.own_traits:
            return max(self.own_rating(trait), self.attributes.get(trait, 0))
        return self.attributes.get(trait, unrated)

    def points(self, trait: str) -> int:
        """The rating of a skill or a resource, or of an own trait that stands for one."""
        points = self.skills.get(trait) or self.resources.get(trait, 0)
        return max(points, min(HIGHEST_SKILL, self.own_rating(trait))) if self.own_traits else points

    def label(self, trait: str) -> Words:
        if trait in _KNOWN_TRAITS:
            return _KNOWN_TRAITS.label(trait)
        if trait in self.own_traits:
            return self.own_traits[trait].name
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
    def untreated(self) -> bool:
        """Some wound will not heal until it is treated."""
        return self.bleeding or (self.injured > 0 and not self.dressed and not self.dead)

    @property
    def exhausted(self) -> bool:
        """Wounds have left neither Fortitude nor Agility to fight with."""
        return max(self.attribute("fortitude"), self.attribute("agility")) <= self.penalty

    @property
    def self_control(self) -> int:
        return self.full_self_control - self.self_control_lost

    def carried_weapons(self) -> dict[str, Weapon]:
        """Those in the inventory, by id: own gear, and items that the table of weapons names."""
        found = {}
        for item in self.items.values():
            if gear := self.gear(item.name):
                if gear.kind == "weapon":
                    found[own_key(gear.name)] = weapon_of(gear)
            elif (named := WEAPON_NAMES.find(item.name)) and named != "unarmed":
                found.setdefault(named, structs.replace(WEAPONS[named], name=item.name))
        return found

    def carried_armor(self) -> dict[str, Armor]:
        found = {}
        for item in self.items.values():
            if gear := self.gear(item.name):
                if gear.kind == "armor":
                    found[own_key(gear.name)] = Armor(gear.name, absorption_of(gear))
            elif named := ARMOR_ITEMS.find(item.name):
                found.setdefault(named, Armor(item.name, ARMORS[named]))
        return found

    @property
    def worn_piece(self) -> Armor | None:
        return self.carried_armor().get(self.worn)

    @property
    def drawn_weapon(self) -> Weapon | None:
        return self.carried_weapons().get(self.drawn)

    @property
    def armor_when_new(self) -> int:
        return piece.absorption if (piece := self.worn_piece) else self.full_armor

    @property
    def armor(self) -> int:
        if self.worn and (piece := self.worn_piece):
            return max(0, piece.absorption - self.gear_used.get(self.worn, 0))
        return self.full_armor - self.armor_lost

    def wear_down_armor(self) -> None:
        if self.worn_piece:
            self.gear_used[self.worn] = self.gear_used.get(self.worn, 0) + 1
        else:
            self.armor_lost += 1

    @property
    def wielded(self) -> Weapon:
        return (self.drawn_weapon if self.drawn else None) or WEAPONS[self.weapon]

    @property
    def ammo(self) -> int:
        if self.drawn and (weapon := self.drawn_weapon):
            return max(0, weapon.shots - self.gear_used.get(self.drawn, 0))
        return WEAPONS[self.weapon].shots - self.shots_fired

    @property
    def is_fully_loaded(self) -> bool:
        return self.ammo == self.wielded.shots

    def set_ammo(self, ammo: int) -> None:
        fired = self.wielded.shots - ammo
        if not self.drawn_weapon:
            self.shots_fired = fired
        elif fired:
            self.gear_used[self.drawn] = fired
        else:
            self.gear_used.pop(self.drawn, None)
