"""What each side rolls in an exchange, and which defenses the rules allow."""

from typing import TypeAlias

from msgspec import Struct

from solo.systems.dread.blows.arithmetic import Force
from solo.systems.dread.odds import mean_hits
from solo.systems.dread.outcomes import NEEDED
from solo.systems.dread.pool import Modifier, Pool, Traits, assemble
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.weapons import WEAPONS, Weapon
from solo.words import catalog

_ = catalog(__name__)

_STRIKE, _DODGE = Traits("fortitude", "brawl"), Traits("agility", "brawl")
_SHOT, _AIMED_SHOT = Traits("agility", "shooting"), Traits("focus", "shooting")
_NO_ROLL = Traits(0)
_AT_THE_HEAD: Modifier = (_("at the head"), -1)


class Manner(Struct, frozen=True):
    """How an attack is made."""

    dangerous: bool = False
    pulled: bool = False
    knockout: bool = False
    point_blank: bool = False
    aimed: bool = False
    thrown: bool = False
    modifiers: tuple[Modifier, ...] = ()


class Stroke(Struct, frozen=True):
    kind: str
    """`strike`, `shot` or `throw` for an attack; `block`, `dodge` or `take` for a defense."""
    pool: Pool
    weapon: Weapon
    manner: Manner
    force: Force

    @property
    def sheet(self) -> Survivor:
        return self.pool.sheet

    @property
    def fires(self) -> bool:
        return self.weapon.shots > 0

    @property
    def distant(self) -> bool:
        return self.force.needs == NEEDED


Defenses: TypeAlias = dict[str, Stroke]
"""By option id, the default first. `take` is always there."""

_PLAIN = Manner()


def in_hand(sheet: Survivor) -> Weapon:
    """An empty projectile weapon is only a club."""
    return WEAPONS["improvised"] if sheet.arms.shots and not sheet.ammo else sheet.arms


def attack_with(sheet: Survivor, weapon: Weapon, manner: Manner) -> Stroke:
    if weapon.shots and (manner.knockout or manner.thrown):
        weapon = WEAPONS["improvised"]
    kind = "shot" if weapon.shots else "throw" if manner.thrown else "strike"
    return _armed(kind, sheet, weapon, manner)


def _armed(kind: str, sheet: Survivor, weapon: Weapon, manner: Manner) -> Stroke:
    traits = _STRIKE if not weapon.shots else _AIMED_SHOT if manner.aimed else _SHOT
    pool = assemble(sheet, traits, (*manner.modifiers, _AT_THE_HEAD) if manner.knockout else manner.modifiers)
    multiplier = (manner.point_blank and weapon.point_blank_multiplier) or weapon.multiplier
    distant = manner.thrown or (weapon.shots > 0 and not manner.point_blank)
    force = _force(pool, multiplier + manner.dangerous, NEEDED if distant else 1, True, manner.pulled)
    return Stroke(kind, pool, weapon, manner, force)


def _unarmed(kind: str, sheet: Survivor, traits: Traits) -> Stroke:
    pool = assemble(sheet, traits)
    return Stroke(kind, pool, WEAPONS["unarmed"], _PLAIN, _force(pool, 1, 1, False, False))


def _force(pool: Pool, multiplier: int, needs: int, harms: bool, pulled: bool) -> Force:
    sheet = pool.sheet
    return Force(
        pool.target, pool.rerolls, multiplier, needs, harms, pulled, sheet.attribute("fortitude"), sheet.armor
    )


def defenseless(sheet: Survivor) -> Defenses:
    return {"take": _unarmed("take", sheet, _NO_ROLL)}


def defenses(sheet: Survivor, weapon: Weapon, attack: Stroke, cover: bool, pulled: bool = False) -> Defenses:
    """From a distance, a block is return fire, and a dodge is a dive for cover."""
    allowed = []
    if weapon.shots or not attack.distant:
        allowed.append(_armed("block", sheet, weapon, Manner(pulled=pulled, point_blank=not attack.distant)))
    if cover or not attack.distant:
        allowed.append(_unarmed("dodge", sheet, _DODGE))
    possible = {stroke.kind: stroke for stroke in allowed if stroke.pool.target and not sheet.down}
    return possible | defenseless(sheet)


def usual_defense(offered: Defenses) -> Stroke:
    """What a non-player does: as the sheet says, or else whichever is likelier to work."""
    habit = offered["take"].sheet.defends
    if habit == "none":
        return offered["take"]
    return offered.get(habit) or max(offered.values(), key=lambda stroke: mean_hits(*stroke.pool.strength))
