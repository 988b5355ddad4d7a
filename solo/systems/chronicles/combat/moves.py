"""Everything that a fighter can do with a turn."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import TypeAlias

from msgspec import Struct

from solo.rules.fight import MOST_FOES
from solo.rules.procedure import Procedure
from solo.systems.chronicles import conditions, healing
from solo.systems.chronicles.action import Action, reflexive_roll
from solo.systems.chronicles.combat.arena import FLED, RESTRAINED, Arena
from solo.systems.chronicles.combat.attacks import assault
from solo.systems.chronicles.combat.fighter import MOST_AIM, REACH, Fighter
from solo.systems.chronicles.combat.grapple import unpin
from solo.systems.chronicles.combat.hits import killing_blow
from solo.systems.chronicles.combat.strike import BURST_ROUNDS, GRAB, PART_PENALTIES, PARTS, PLAIN, Strike
from solo.systems.chronicles.equipment import carries
from solo.systems.chronicles.events import remark
from solo.systems.chronicles.pools import side_of
from solo.words import Words, catalog

_ = catalog(__name__)

Test: TypeAlias = Callable[[Arena, Fighter, Fighter], object]
_SLOW_RELOAD = 3
_MOVING = "movement"


class Move(Struct, frozen=True):
    label: Words
    detail: Words
    possible: Test
    run: Callable[[Arena, Fighter, Fighter], Procedure[None]]
    strike: Strike | None = None
    reflexive: bool = False


def _can_strike(strike: Strike, also: Test | None, arena: Arena, me: Fighter, target: Fighter) -> object:
    if not arena.can_do_violence(me) or (also and not also(arena, me, target)):
        return False
    if strike.is_shot(me):
        automatic = me.gun is not None and "automatic" in me.gun.qualities
        return me.ammunition >= BURST_ROUNDS[strike.burst] and (automatic or not strike.burst)
    return not strike.burst and (strike.is_ranged(me) or me.can_reach(target))


def _striking(label: Words, detail: Words, strike: Strike, also: Test | None = None) -> Move:
    return Move(label, detail, partial(_can_strike, strike, also), partial(assault, strike), strike)


def _dodge(arena: Arena, me: Fighter, target: Fighter) -> Procedure[None]:
    me.dodging = True
    yield remark(_("{name} dodges.", name=me.name), "defense")


def _aim(arena: Arena, me: Fighter, target: Fighter) -> Procedure[None]:
    me.aim, me.aimed_at = min(MOST_AIM, me.aim + 1) if me.aimed_at is target else 1, target
    yield remark(
        _("{name} aims at {target}: +{dice}.", name=me.name, target=target.name, dice=me.aim), "shooting"
    )


def _reload(arena: Arena, me: Fighter, target: Fighter) -> Procedure[None]:
    if gun := me.gun:
        me.reloading += 1
        me.defenseless = "loose rounds" in gun.qualities
        if "slow" in gun.qualities and me.reloading < _SLOW_RELOAD:
            yield remark(_("{name} is still reloading.", name=me.name), "shooting")
        else:
            me.fired[gun.id] = me.reloading = 0
            yield remark(_("{name} reloads.", name=me.name), "shooting")


def run(direction: int, arena: Arena, me: Fighter, target: Fighter) -> Procedure[None]:
    return walk(me, target, 2 * direction * me.speed)


def walk(me: Fighter, target: Fighter, metres: int) -> Procedure[None]:
    me.move(target, metres)
    words = _(
        "{name} moves to {metres} m from {target}.",
        name=me.name,
        metres=me.distance(target),
        target=target.name,
    )
    yield remark(words, _MOVING)


def _change_stance(arena: Arena, me: Fighter, target: Fighter) -> Procedure[None]:
    me.prone = not me.prone
    me.tilts.discard("knocked down")
    yield remark(
        _("{name} goes prone.", name=me.name) if me.prone else _("{name} gets up.", name=me.name), _MOVING
    )


def _hide(arena: Arena, me: Fighter, target: Fighter) -> Procedure[None]:
    me.concealment = arena.setup.figures["concealment"]
    yield remark(_("{name} gets partly out of sight.", name=me.name), "cover")


def _take_cover(arena: Arena, me: Fighter, target: Fighter) -> Procedure[None]:
    me.cover, me.concealment = arena.cover("cover"), 0
    yield remark(_("{name} takes cover.", name=me.name), "cover")


def _drop(arena: Arena, me: Fighter, target: Fighter) -> Procedure[None]:
    me.drop_weapon()
    yield remark(_("{name} drops the weapon.", name=me.name), "weapons")


def _pick_up(arena: Arena, me: Fighter, target: Fighter) -> Procedure[None]:
    me.weapon, me.dropped = me.dropped, None
    yield remark(_("{name} picks the weapon up.", name=me.name), "weapons")


def draw(index: int, arena: Arena, me: Fighter, target: Fighter) -> Procedure[None]:
    drawn = me.stowed.pop(index)
    me.stowed += [me.weapon] if me.weapon else []
    me.weapon = drawn
    yield remark(_("{name} draws a weapon: {weapon}.", name=me.name, weapon=drawn.name), "weapons")


def _can_mend(arena: Arena, me: Fighter, target: Fighter) -> bool:
    sheet = me.sheet
    within_limit = me.vitae_spent < max(1, sheet.blood_potency)
    return sheet.is_vampire and within_limit and sheet.vitae > 0 and bool(sheet.bashing or sheet.lethal)


def _mend(arena: Arena, me: Fighter, target: Fighter) -> Procedure[None]:
    me.vitae_spent += 1
    return healing.mend_once(me.sheet, "bashing" if me.sheet.bashing else "lethal")


def _at_mercy(arena: Arena, me: Fighter) -> Fighter | None:
    for other in (me.pinning,) if me.pinning else arena.fighters:
        helpless = other.sheet.down or arena.gone.get(other.sheet.id) is RESTRAINED
        if other.friendly != me.friendly and helpless and not other.sheet.dead and me.can_reach(other):
            return other
    return None


def _execution(me: Fighter) -> Strike:
    return Strike("unarmed") if me.gun and not me.ammunition else PLAIN


def _execute(arena: Arena, me: Fighter, target: Fighter) -> Procedure[None]:
    if victim := _at_mercy(arena, me):
        strike = _execution(me)
        if me.gun and strike is PLAIN:
            me.fired[me.gun.id] = me.fired.get(me.gun.id, 0) + 1
        yield remark(
            _("{name} deals {victim} a killing blow.", name=me.name, victim=victim.name), "killing-blows"
        )
        yield from arena.steel(me)
        yield from arena.wound(me, victim, killing_blow(me, strike))
        yield from conditions.gain(me.sheet, conditions.GUILTY)


def _wait(arena: Arena, me: Fighter, target: Fighter) -> Procedure[None]:
    yield remark(_("{name} waits.", name=me.name), "fights")


def _chase(arena: Arena, me: Fighter) -> Action | None:
    """The roll to outrun the fastest foe who is both faster and near enough to try."""
    pursuers = [
        foe for foe in arena.enemies(me) if foe.speed > me.speed and foe.can_reach(me) and not foe.grapple
    ]
    if not pursuers:
        return None
    pursuer = max(pursuers, key=lambda foe: foe.speed)
    sides = [side_of(runner.sheet, "stamina", "athletics") for runner in (me, pursuer)]
    return Action(sides[0], f"chronicles.{_MOVING}", sides[1])


def escape_chance(arena: Arena, me: Fighter) -> Fraction:
    chase = _chase(arena, me)
    return chase.odds().success if chase else Fraction(1)


def _flee(arena: Arena, me: Fighter, target: Fighter) -> Procedure[None]:
    chase = _chase(arena, me) if me is arena.player else None
    if chase and not (yield from reflexive_roll(arena.table, me.sheet, chase)).succeeded:
        yield remark(_("{name} is run down.", name=me.name), _MOVING, "bad")
        return
    arena.withdraw(me, FLED, "fled")
    yield remark(_("{name} runs for it.", name=me.name), _MOVING)


def _offered(entry: str, arena: Arena, me: Fighter, target: Fighter) -> bool:
    return any(option.id == entry for option in arena.ways_out()) and not (entry == "flee" and me.prone)


def _several(arena: Arena, me: Fighter, target: Fighter) -> bool:
    return len(arena.enemies(me)) > 1


def _can_throw(arena: Arena, me: Fighter, target: Fighter) -> bool:
    return me.weapon is not None and not me.gun and me.can_heave(me.weapon)


_PART_EFFECTS = {
    "arm": _("−2 dice; more damage than their Stamina wracks the arm"),
    "leg": _("−2 dice; more damage than their Stamina wracks the leg"),
    "head": _("−3 dice; damage equal to their Size stuns"),
    "hand": _("−4 dice; any damage wracks the arm"),
    "eye": _("−5 dice; any damage blinds"),
}
MOVES: dict[str, Move] = {
    "attack": _striking(_("Attack"), "", PLAIN),
    "advance": Move(
        _("Close in"),
        _("Run at twice your Speed"),
        lambda _a, me, foe: me.distance(foe) > REACH and not me.prone,
        partial(run, 1),
    ),
    "reload": Move(
        _("Reload"),
        _("With loose rounds, you have no Defense this turn"),
        lambda _a, me, _foe: me.gun and me.ammunition < me.gun.capacity,
        _reload,
    ),
    "stand": Move(_("Get up"), "", lambda _a, me, _foe: me.prone, _change_stance),
    "pick-up": Move(
        _("Pick up your weapon"), "", lambda _a, me, _foe: me.dropped and not me.weapon, _pick_up
    ),
    "dodge": Move(
        _("Dodge"),
        _("Roll twice your Defense against each blow until you next act"),
        lambda *_all: True,
        _dodge,
    ),
    "aim": Move(
        _("Aim"),
        _("+1 die a turn, up to +3, if your next action is the attack"),
        lambda arena, me, foe: (
            (me.ammunition or _can_throw(arena, me, foe)) and (me.aim < MOST_AIM or me.aimed_at is not foe)
        ),
        _aim,
    ),
    "grapple": _striking(
        _("Grapple"), _("Get hold of them"), GRAB, lambda _a, _me, foe: not (foe.grapple or foe.pinning)
    ),
    "mend": Move(
        _("Mend"), _("1 Vitae heals 2 bashing or 1 lethal; you still act"), _can_mend, _mend, reflexive=True
    ),
    "unarmed": _striking(
        _("Strike unarmed"), _("Bashing damage"), Strike("unarmed"), lambda _a, me, _foe: me.weapon
    ),
    **{
        f"attack-{part}": _striking(
            _("Attack the {part}", part=PARTS.label(part)), _PART_EFFECTS[part], Strike(part=part)
        )
        for part in PART_PENALTIES
    },
    "short-burst": _striking(_("Short burst"), _("3 rounds: +1 die"), Strike(burst="short")),
    "medium-burst": _striking(_("Medium burst"), _("10 rounds: +2 dice"), Strike(burst="medium")),
    "long-burst": _striking(_("Long burst"), _("20 rounds: +3 dice"), Strike(burst="long")),
    "medium-spray": _striking(
        _("Medium burst at up to three"),
        _("10 rounds: +2 dice, −1 a target"),
        Strike(burst="medium", targets=3),
        _several,
    ),
    "long-spray": _striking(
        _("Long burst at them all"),
        _("20 rounds: +3 dice, −1 a target"),
        Strike(burst="long", targets=MOST_FOES),
        _several,
    ),
    "throw": _striking(
        _("Throw your weapon"), _("It is gone for the rest of the fight"), Strike("throw"), _can_throw
    ),
    "touch": _striking(_("Touch"), _("A touch does no damage."), Strike("touch")),
    "dazzle": _striking(
        _("Shine a light in their eyes"),
        _("Blinds for a turn"),
        Strike("dazzle"),
        lambda _a, me, _foe: carries(me.sheet, "flashlight"),
    ),
    "killing-blow": Move(
        _("Killing blow"),
        _("Your whole pool as damage to a helpless foe; you become Guilty"),
        lambda arena, me, _foe: arena.can_do_violence(me) and _at_mercy(arena, me),
        _execute,
    ),
    "hide": Move(
        _("Get partly out of sight"),
        _("Shots at you lose dice, and yours one fewer; you still act"),
        lambda arena, me, _foe: (
            me.concealment < arena.setup.figures.get("concealment", 0) and not (me.cover or me.prone)
        ),
        _hide,
        reflexive=True,
    ),
    "take-cover": Move(
        _("Take cover"),
        _("Its Durability stops shots until you attack or move"),
        lambda arena, me, _foe: arena.setup.figures.get("cover") and not me.cover,
        _take_cover,
    ),
    "prone": Move(
        _("Go prone"), _("−2 to shots at you, +2 to blows"), lambda _a, me, _foe: not me.prone, _change_stance
    ),
    "retreat": Move(
        _("Fall back"), _("Run at twice your Speed"), lambda _a, me, _foe: not me.prone, partial(run, -1)
    ),
    "drop": Move(
        _("Drop your weapon"),
        _("Ends its Initiative penalty; you still act"),
        lambda _a, me, _foe: me.weapon,
        _drop,
        reflexive=True,
    ),
    "release": Move(
        _("Let go"),
        _("They fight again; you still act"),
        lambda _a, me, _foe: me.pinning,
        lambda arena, me, _foe: unpin(arena, me),
        reflexive=True,
    ),
    "wait": Move(_("Wait"), "", lambda *_all: True, _wait),
    "flee": Move(_("Flee"), _("A faster foe gives chase"), partial(_offered, "flee"), _flee),
    "surrender": Move(
        _("Surrender"), "", partial(_offered, "surrender"), lambda arena, me, _foe: arena.surrender(me)
    ),
}
WHILE_PINNING = ("wait", "release", "killing-blow", "mend", "surrender")
