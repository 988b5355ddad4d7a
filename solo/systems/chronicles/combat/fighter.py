"""What is true of a character only for as long as a fight lasts."""

from msgspec import Struct, field

from solo.rules.procedure import Procedure
from solo.systems.chronicles import conditions
from solo.systems.chronicles.armory import WEAPONS, Weapon
from solo.systems.chronicles.events import changed, remark
from solo.systems.chronicles.sheet import Character
from solo.words import Capitalized, catalog

_ = catalog(__name__)

REACH = 1
MOST_CONCEALMENT = 3
MOST_AIM = 3
_COVER_SIZE = 5


class Cover(Struct):
    durability: int
    transparent: bool = False
    damage: int = 0

    @property
    def stands(self) -> bool:
        return self.damage < self.durability + _COVER_SIZE


class Grapple(Struct, eq=False):
    pair: "tuple[Fighter, Fighter]"
    contested: bool = True
    """Whether the two have already rolled this turn."""
    holders: "list[Fighter]" = field(default_factory=list)
    controller: "Fighter | None" = None
    weapon: Weapon | None = None

    def other(self, fighter: "Fighter") -> "Fighter":
        return self.pair[fighter is self.pair[0]]


class Fighter(Struct, eq=False):
    sheet: Character
    friendly: bool
    weapon: Weapon | None = None
    dropped: Weapon | None = None
    stowed: list[Weapon] = field(default_factory=list)
    fired: dict[str, int] = field(default_factory=dict)
    reloading: int = 0
    tilts: set[str] = field(default_factory=set)
    position: int = 0
    prone: bool = False
    concealment: int = 0
    cover: Cover | None = None
    shield: "Fighter | None" = None
    """A human shield."""
    grapple: Grapple | None = None
    pinning: "Fighter | None" = None
    aim: int = 0
    aimed_at: "Fighter | None" = None
    initiative_die: int = 0
    surprised: bool = False
    dazzled: bool = False
    beaten: bool = False
    bruises: int = 0
    dodging: bool = False
    stumbled: bool = False

    # Until the end of the turn
    acted: bool = False
    reacted: bool = False
    worn_down: int = 0
    defenseless: bool = False
    shield_swung: bool = False
    vitae_spent: int = 0

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def held(self) -> list[Weapon]:
        return [weapon for weapon in (self.weapon, WEAPONS.get(self.sheet.off_hand)) if weapon]

    @property
    def gun(self) -> Weapon | None:
        return self.weapon if self.weapon and self.weapon.short_range else None

    @property
    def ammunition(self) -> int:
        return self.gun.capacity - self.fired.get(self.gun.id, 0) if self.gun else 0

    @property
    def speed(self) -> int:
        return self.sheet.speed // 2 if "leg wrack" in self.tilts else self.sheet.speed

    @property
    def blindness(self) -> int:
        return 5 if "fully blinded" in self.tilts else 3 if self.dazzled or "blinded" in self.tilts else 0

    @property
    def weapon_initiative(self) -> int:
        held = self.held
        return min((weapon.initiative for weapon in held), default=0) - (len(held) > 1)

    @property
    def initiative(self) -> int:
        return self.initiative_die + self.sheet.initiative + self.weapon_initiative - self.sheet.penalty

    @property
    def shield_size(self) -> int:
        shields = [weapon for weapon in self.held if "shield" in weapon.qualities]
        return max((s.size for s in shields if not (self.shield_swung and s is self.weapon)), default=0)

    @property
    def helpless(self) -> bool:
        held = self.grapple is not None and bool(self.grapple.holders)
        return self.sheet.down or self.surprised or self.defenseless or held or self.blindness == 5

    def defense(self, against: Weapon | None = None) -> int:
        """What is left of it this turn."""
        if self.helpless:
            return 0
        defense = self.sheet.defense + self.shield_size - 2 * ("leg wrack" in self.tilts)
        for weapon in self.held:
            outreaches = "reach" in weapon.qualities and (against is None or against.size == 1)
            defense += outreaches or "guard" in weapon.qualities
        if self.blindness or "stunned" in self.tilts:
            defense //= 2
        return max(0, defense - self.worn_down)

    def distance(self, other: "Fighter") -> int:
        return abs(self.position - other.position)

    def can_reach(self, other: "Fighter") -> bool:
        return self.distance(other) <= REACH + (0 if self.prone else self.speed)

    def can_heave(self, weapon: Weapon) -> bool:
        return weapon.size < self.sheet.dots("strength")

    def move(self, other: "Fighter", metres: int) -> None:
        """Towards the other, as far as arm's length; or away, by a negative number."""
        metres = min(metres, max(0, self.distance(other) - REACH))
        ahead = other.position > self.position or (other.position == self.position and self.friendly)
        if metres:
            self.position += metres if ahead else -metres
            self.concealment, self.cover = 0, None

    def new_turn(self) -> None:
        self.dodging &= not self.reacted
        self.worn_down, self.stumbled = int(self.stumbled), False
        self.acted = self.reacted = self.defenseless = self.shield_swung = False
        self.vitae_spent = 0
        if self.grapple:
            self.grapple.contested, self.shield = False, None

    def lose_action(self) -> Procedure[None]:
        """Stunned ends with the action that it costs."""
        self.tilts.remove("stunned")
        self.acted, self.dodging = True, False
        yield remark(_("{name} is stunned, and loses the action.", name=self.name), "tilts")

    def drop_weapon(self) -> None:
        if self.weapon:
            self.dropped, self.weapon = self.weapon, None

    def suffer_tilt(self, tilt: str) -> Procedure[None]:
        if tilt == "blinded" and tilt in self.tilts:
            tilt = "fully blinded"
        self.tilts.add(tilt)
        if tilt == "arm wrack":
            self.drop_weapon()
        words = _(
            "{name} suffers the Tilt {tilt}.", name=self.name, tilt=Capitalized(conditions.TILTS.label(tilt))
        )
        yield changed(self.sheet, words, "tilts", "bad" if self.friendly else "good", tilt=tilt)

    def keep_tilts(self, kept: tuple[str, ...] = conditions.LASTING_TILTS) -> Procedure[None]:
        for tilt in kept:
            if tilt in self.tilts and not self.sheet.dead:
                yield from conditions.gain(self.sheet, conditions.from_tilt(tilt))


def fighter_of(sheet: Character, friendly: bool) -> Fighter:
    tilts = {held.name for held in sheet.conditions if held.name in conditions.TILTS}
    return Fighter(sheet, friendly, sheet.wielded, tilts=tilts, prone="knocked down" in tilts)
