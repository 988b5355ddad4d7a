"""A character as attacks see them: their sheet, with their weapon, stance and Tilts of the moment."""

from collections.abc import Collection, Sequence
from typing import Self

from solo.rules.homebrew.abilities import ReadyAbility
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.systems.chronicles import conditions
from solo.systems.chronicles.abilities import ATTACKED, has_abilities, optional, standing, with_standing
from solo.systems.chronicles.armory import Weapon
from solo.systems.chronicles.combat.state import FighterState
from solo.systems.chronicles.events import changed
from solo.systems.chronicles.pools import Side, side_of
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.terms import TILTS
from solo.words import Capitalized, catalog

_ = catalog(__name__)

REACH = 1
MOST_CONCEALMENT = 3
MOST_AIM = 3


def starting_state(sheet: Character) -> FighterState:
    tilts = {held.name for held in sheet.conditions if held.name in TILTS}
    weapon = usual_weapon(sheet)
    return FighterState(weapon, tilts=tilts, prone="knocked down" in tilts)


def usual_weapon(sheet: Character) -> str:
    """The id of the weapon on the sheet. Empty if there is none, or it has been destroyed or lost."""
    if sheet.wielded is None:
        return ""
    return _improvised_id(sheet) if sheet.makeshift else sheet.weapon


def _improvised_id(sheet: Character) -> str:
    """Not the weapon's name, which may be that of another weapon."""
    return f"improvised by {sheet.id}"


class Fighter:
    """Someone who strikes or is struck, in a fight or in a single blow. All that lasts is in `state`."""

    def __init__(
        self,
        sheet: Character,
        friendly: bool,
        table: Table[Character] | None = None,
        state: FighterState | None = None,
    ) -> None:
        """With no `table`, as in a drill, they have neither abilities nor an environment."""
        self.sheet, self.id, self.name = sheet, sheet.id, sheet.name
        self.friendly = friendly
        self.state = state or starting_state(sheet)
        self._table = table if has_abilities(sheet) else None
        self.environment = table.hero.environment if table else 0
        """The level of the hero's environment, which all who fight there share."""
        self.others: dict[str, Self] = {}
        """Where to look up those whom `state` names."""
        improvised = sheet.wielded if sheet.makeshift else None
        self.weapons = {**sheet.weapons, _improvised_id(sheet): improvised} if improvised else sheet.weapons
        """Where to look up the weapons that `state` names."""
        # These three last until the end of the turn.
        self.defenseless = self.shield_swung = self.has_moved = False

    def side(self, *traits: str) -> Side:
        side = side_of(self.sheet, *traits, environment=self.environment)
        return with_standing(self._table, self.sheet, side) if self._table else side

    @property
    def has_abilities(self) -> bool:
        return self._table is not None

    def standing(
        self, occasions: Collection[str], held: Sequence[Weapon] | None = None
    ) -> Sequence[ReadyAbility]:
        """Their abilities that are always on. Those of a weapon count if it is one of `held`, or else in hand."""
        return standing(self._table, self.sheet, occasions, self._ids(held)) if self._table else ()

    def optional(
        self, occasions: Collection[str], held: Sequence[Weapon] | None = None
    ) -> Sequence[ReadyAbility]:
        """As `standing`, for those that the hero may choose. Anyone else has none."""
        if not (self._table and self._table.hero is self.sheet):
            return ()
        return optional(self._table, occasions, self._ids(held))

    def _ids(self, held: Sequence[Weapon] | None) -> list[str]:
        return [weapon.id for weapon in (self.held if held is None else held)]

    @property
    def weapon(self) -> Weapon | None:
        return self.weapons.get(self.state.weapon)

    @property
    def held(self) -> list[Weapon]:
        off_hand = (
            None if self.sheet.is_broken(self.sheet.off_hand) else self.weapons.get(self.sheet.off_hand)
        )
        return [weapon for weapon in (self.weapon, off_hand) if weapon]

    @property
    def weapon_initiative(self) -> int:
        held = self.held
        return min((weapon.initiative for weapon in held), default=0) - (len(held) > 1)

    @property
    def initiative(self) -> int:
        return self.state.initiative_die + self.sheet.initiative + self.weapon_initiative - self.sheet.penalty

    @property
    def gun(self) -> Weapon | None:
        weapon = self.weapon
        return weapon if weapon and weapon.short_range else None

    @property
    def has_automatic(self) -> bool:
        return self.gun is not None and "automatic" in self.gun.qualities

    @property
    def ammunition(self) -> int:
        return gun.capacity - self.state.fired.get(gun.id, 0) if (gun := self.gun) else 0

    @property
    def human_shield(self) -> Self | None:
        return self.others.get(self.state.human_shield)

    @property
    def speed(self) -> int:
        return self.sheet.speed // 2 if "leg wrack" in self.state.tilts else self.sheet.speed

    @property
    def blindness(self) -> int:
        """The dice that being blinded takes off their attacks."""
        tilts = self.state.tilts
        return 5 if "fully blinded" in tilts else 3 if self.state.dazzled or "blinded" in tilts else 0

    @property
    def shield_size(self) -> int:
        shields = [weapon for weapon in self.held if "shield" in weapon.qualities]
        raised = (shield for shield in shields if not (self.shield_swung and shield is self.weapon))
        return max((shield.size - self.sheet.is_damaged(shield.id) for shield in raised), default=0)

    @property
    def helpless(self) -> bool:
        """Whether they have no Defense at all."""
        state = self.state
        held = bool(state.grappling) and (state.holding or self.others[state.grappling].state.holding)
        return self.sheet.down or state.surprised or self.defenseless or held or self.blindness == 5

    def defense(self, against: Weapon | None = None, abilities: Sequence[ReadyAbility] | None = None) -> int:
        """The Defense that is left to them this turn, with these abilities or else those that are always on."""
        if self.helpless:
            return 0
        defense = self.sheet.defense + self.shield_size - 2 * ("leg wrack" in self.state.tilts)
        for ready in self.standing(ATTACKED) if abilities is None else abilities:
            defense += ready.gives.defense
        for weapon in self.held:
            outreaches = "reach" in weapon.qualities and (against is None or against.size == 1)
            defense += outreaches or "guard" in weapon.qualities
        if self.blindness or "stunned" in self.state.tilts:
            defense //= 2
        return max(0, defense - self.state.defense_lost)

    def distance(self, other: "Fighter") -> int:
        return abs(self.state.position - other.state.position)

    def can_reach(self, other: "Fighter") -> bool:
        """Whether they can get to arm's length, and still strike."""
        gap = self.distance(other) - REACH
        return gap <= 0 or (not (self.state.prone or self.has_moved) and gap <= self.speed)

    def can_throw(self, weapon: Weapon) -> bool:
        return weapon.size < self.sheet.dots("strength")

    def drop_weapon(self) -> None:
        if self.state.weapon:
            self.state.dropped, self.state.weapon = self.state.weapon, ""

    def suffer_tilt(self, tilt: str) -> Procedure[None]:
        if tilt == "blinded" and tilt in self.state.tilts:
            tilt = "fully blinded"
        self.state.tilts.add(tilt)
        if tilt == "arm wrack":
            self.drop_weapon()
        label = Capitalized(TILTS.label(tilt))
        words = _("{name} suffers the Tilt {tilt}.", name=self.name, tilt=label)
        yield changed(self.sheet, words, "tilts", "bad" if self.friendly else "good", tilt=tilt)

    def keep_tilts(self, kept: tuple[str, ...] = conditions.LASTING_TILTS) -> Procedure[None]:
        """Turns these Tilts into Conditions, which outlast the fight."""
        for tilt in kept:
            if tilt in self.state.tilts and not self.sheet.dead:
                yield from conditions.gain(self.sheet, conditions.from_tilt(tilt))
