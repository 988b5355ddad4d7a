"""What each side rolls when a blow is struck, and which defenses the rules allow."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct, structs

from solo.rules.homebrew.abilities import ReadyAbility
from solo.rules.homebrew.hooks import ATTACK
from solo.rules.table import Table
from solo.systems.dread.abilities import boosted, pool_for
from solo.systems.dread.ability_choice import why_impossible
from solo.systems.dread.combat.damage import RollStats
from solo.systems.dread.dice import Modifier, Pool, Traits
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

    def boosted(self, chosen: Sequence[ReadyAbility]) -> "CombatRoll":
        if not chosen:
            return self
        pool = boosted(self.pool, chosen)
        return structs.replace(self, pool=pool, stats=_with_boosts(self.stats, pool))


def _with_boosts(stats: RollStats, pool: Pool) -> RollStats:
    if not pool.boosts:
        return stats
    return structs.replace(
        stats,
        target=pool.target,
        rerolls=pool.rerolls,
        extra_damage=sum(boost.damage for boost in pool.boosts),
        absorbs=sum(boost.absorb for boost in pool.boosts),
    )


Defenses: TypeAlias = dict[str, CombatRoll]
"""The defenses open to someone, by option id, the default first. `take` is always there."""

PLAIN = AttackMode()


def in_hand(sheet: Survivor) -> Weapon:
    """The weapon as it can be used now: an empty projectile weapon is only a club."""
    return WEAPONS["improvised"] if sheet.wielded.shots and not sheet.ammo else sheet.wielded


def attack_with(table: Table[Survivor], sheet: Survivor, weapon: Weapon, mode: AttackMode) -> CombatRoll:
    if weapon.shots and (mode.knockout or mode.thrown):
        weapon = WEAPONS["improvised"]
    kind = "shot" if weapon.shots else "throw" if mode.thrown else "strike"
    return _weapon_roll(table, kind, sheet, weapon, mode)


def _weapon_roll(
    table: Table[Survivor], kind: str, sheet: Survivor, weapon: Weapon, mode: AttackMode
) -> CombatRoll:
    traits = _STRIKE if not weapon.shots else _AIMED_SHOT if mode.aimed else _SHOT
    modifiers = (*mode.modifiers, _AT_THE_HEAD) if mode.knockout else mode.modifiers
    pool = pool_for(table, sheet, traits, modifiers, kind if kind == "block" else ATTACK, weapon.id)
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
    return CombatRoll(kind, pool, weapon, mode, _with_boosts(stats, pool))


def _harmless_roll(table: Table[Survivor], kind: str, sheet: Survivor, traits: Traits) -> CombatRoll:
    pool = pool_for(table, sheet, traits, purpose=kind)
    stats = RollStats(
        *pool.strength, sheet.attribute("fortitude"), sheet.armor, harms=False, free_boxes=sheet.free_boxes
    )
    return CombatRoll(kind, pool, WEAPONS["unarmed"], PLAIN, _with_boosts(stats, pool))


def defenseless(table: Table[Survivor], sheet: Survivor) -> Defenses:
    return {"take": _harmless_roll(table, "take", sheet, _NO_ROLL)}


def defenses(
    table: Table[Survivor],
    sheet: Survivor,
    weapon: Weapon,
    attack: CombatRoll,
    cover: bool,
    pulled: bool = False,
) -> Defenses:
    """The defenses against an attack. From a distance, a block is return fire, and a dodge needs cover."""
    allowed = []
    if weapon.shots or not attack.distant:
        mode = AttackMode(pulled=pulled, point_blank=not attack.distant)
        allowed.append(_weapon_roll(table, "block", sheet, weapon, mode))
    if cover or not attack.distant:
        allowed.append(_harmless_roll(table, "dodge", sheet, _DODGE))
    possible = {roll.kind: roll for roll in allowed if not (sheet.down or why_impossible(table, roll.pool))}
    return possible | defenseless(table, sheet)


def usual_defense(offered: Defenses) -> CombatRoll:
    """What a non-player does: as the sheet says, or else whichever is likelier to work."""
    habit = offered["take"].sheet.defends
    if habit == "none":
        return offered["take"]
    return offered.get(habit) or max(offered.values(), key=lambda roll: mean_hits(*roll.pool.strength))
