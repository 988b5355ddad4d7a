"""What each side rolls when a blow is struck, and which defenses the rules allow."""

from typing import TypeAlias

from msgspec import Struct

from solo.systems.dread.combat.damage import RollStats
from solo.systems.dread.dice import Modifier, Pool, Traits, assemble
from solo.systems.dread.odds import mean_hits
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import NEEDED
from solo.systems.dread.weapons import WEAPONS, Weapon
from solo.words import catalog

_ = catalog(__name__)

_STRIKE, _DODGE = Traits("fortitude", "brawl"), Traits("agility", "brawl")
_SHOT, _AIMED_SHOT = Traits("agility", "shooting"), Traits("focus", "shooting")
_NO_ROLL = Traits(0)
_AT_THE_HEAD: Modifier = (_("at the head"), -1)


class AttackMode(Struct, frozen=True):
    """How an attack is made."""

    dangerous: bool = False
    pulled: bool = False
    knockout: bool = False
    point_blank: bool = False
    aimed: bool = False
    thrown: bool = False
    modifiers: tuple[Modifier, ...] = ()


class CombatRoll(Struct, frozen=True):
    """An attack or a defense, ready to be thrown."""

    kind: str
    """`strike`, `shot` or `throw` for an attack; `block`, `dodge` or `take` for a defense."""
    pool: Pool
    weapon: Weapon
    mode: AttackMode
    stats: RollStats

    @property
    def sheet(self) -> Survivor:
        return self.pool.sheet

    @property
    def fires(self) -> bool:
        return self.weapon.shots > 0

    @property
    def spares(self) -> bool:
        """Whether it is meant to leave its victim alive."""
        return self.mode.pulled or self.mode.knockout

    @property
    def distant(self) -> bool:
        return self.stats.needs == NEEDED


Defenses: TypeAlias = dict[str, CombatRoll]
"""The defenses open to someone, by option id, the default first. `take` is always there."""

PLAIN = AttackMode()


def in_hand(sheet: Survivor) -> Weapon:
    """The weapon as it can be used now: an empty projectile weapon is only a club."""
    return WEAPONS["improvised"] if sheet.wielded.shots and not sheet.ammo else sheet.wielded


def attack_with(sheet: Survivor, weapon: Weapon, mode: AttackMode) -> CombatRoll:
    if weapon.shots and (mode.knockout or mode.thrown):
        weapon = WEAPONS["improvised"]
    kind = "shot" if weapon.shots else "throw" if mode.thrown else "strike"
    return _weapon_roll(kind, sheet, weapon, mode)


def _weapon_roll(kind: str, sheet: Survivor, weapon: Weapon, mode: AttackMode) -> CombatRoll:
    traits = _STRIKE if not weapon.shots else _AIMED_SHOT if mode.aimed else _SHOT
    pool = assemble(sheet, traits, (*mode.modifiers, _AT_THE_HEAD) if mode.knockout else mode.modifiers)
    multiplier = (mode.point_blank and weapon.point_blank_multiplier) or weapon.multiplier
    distant = mode.thrown or (weapon.shots > 0 and not mode.point_blank)
    stats = RollStats(
        *pool.strength,
        sheet.attribute("fortitude"),
        sheet.armor,
        multiplier=multiplier + mode.dangerous,
        needs=NEEDED if distant else 1,
        pulled=mode.pulled,
        free_boxes=sheet.free_boxes,
    )
    return CombatRoll(kind, pool, weapon, mode, stats)


def _harmless_roll(kind: str, sheet: Survivor, traits: Traits) -> CombatRoll:
    pool = assemble(sheet, traits)
    stats = RollStats(
        *pool.strength, sheet.attribute("fortitude"), sheet.armor, harms=False, free_boxes=sheet.free_boxes
    )
    return CombatRoll(kind, pool, WEAPONS["unarmed"], PLAIN, stats)


def defenseless(sheet: Survivor) -> Defenses:
    return {"take": _harmless_roll("take", sheet, _NO_ROLL)}


def defenses(
    sheet: Survivor, weapon: Weapon, attack: CombatRoll, cover: bool, pulled: bool = False
) -> Defenses:
    """The defenses against an attack. From a distance, a block is return fire, and a dodge needs cover."""
    allowed = []
    if weapon.shots or not attack.distant:
        mode = AttackMode(pulled=pulled, point_blank=not attack.distant)
        allowed.append(_weapon_roll("block", sheet, weapon, mode))
    if cover or not attack.distant:
        allowed.append(_harmless_roll("dodge", sheet, _DODGE))
    possible = {roll.kind: roll for roll in allowed if roll.pool.target and not sheet.down}
    return possible | defenseless(sheet)


def usual_defense(offered: Defenses) -> CombatRoll:
    """What a non-player does: as the sheet says, or else whichever is likelier to work."""
    habit = offered["take"].sheet.defends
    if habit == "none":
        return offered["take"]
    return offered.get(habit) or max(offered.values(), key=lambda roll: mean_hits(*roll.pool.strength))
