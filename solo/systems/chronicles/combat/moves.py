"""Everything that a fighter can do with a turn."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.combat.fight import FLEE, SURRENDER
from solo.rules.combat.foes import MOST_FOES
from solo.rules.procedure import Procedure
from solo.systems.chronicles import conditions, healing
from solo.systems.chronicles.action import Action, reflexive_roll
from solo.systems.chronicles.combat import arms
from solo.systems.chronicles.combat.attacks import attack
from solo.systems.chronicles.combat.combatant import Combatant
from solo.systems.chronicles.combat.fighter import MOST_AIM, REACH
from solo.systems.chronicles.combat.grapple import unpin
from solo.systems.chronicles.combat.hits import killing_blow
from solo.systems.chronicles.combat.narration import Exchange
from solo.systems.chronicles.combat.state import cover_of
from solo.systems.chronicles.combat.strike import BURST_ROUNDS, GRAB, PART_PENALTIES, PARTS, PLAIN, Strike
from solo.systems.chronicles.events import narrated, remark
from solo.words import Words, catalog

_ = catalog(__name__)

MoveTest: TypeAlias = Callable[[Combatant, Combatant], object]
"""Whether a fighter can make a move, given their target. Any true value will do."""
_SLOW_RELOAD = 3


class MoveRule(Struct, frozen=True):
    """Something that a fighter can do on their turn: when it is possible, and what it does."""

    label: Words
    detail: Words
    possible: MoveTest
    effect: Callable[[Combatant, Combatant], Procedure[None]]
    strike: Strike | None = None
    reflexive: bool = False
    """Whether it leaves the fighter their action."""

    def make(self, me: Combatant, target: Combatant) -> Procedure[None]:
        yield from self.effect(me, target)
        if not self.reflexive:
            me.acted = True
            if self.effect is not _aim:
                me.state.aim = 0


def possible_moves(me: Combatant, target: Combatant) -> dict[str, MoveRule]:
    """The moves that the fighter can make just now, by the id of their option."""
    if me.state.pinning:
        return {name: MOVES[name] for name in _WHILE_PINNING if MOVES[name].possible(me, target)}
    moves = {name: move for name, move in MOVES.items() if move.possible(me, target)}
    for index, weapon in enumerate(me.state.stowed):
        moves[f"draw-{index + 1}"] = MoveRule(*arms.draw_words(me, weapon), _always, partial(_draw, index))
    for number, armor in enumerate(arms.spare_armor(me.sheet), 1):
        label, figures = arms.wear_words(me.sheet, armor)
        detail = _("{armor}; no Defense this turn", armor=figures)
        moves[f"wear-{number}"] = MoveRule(label, detail, _always, partial(_wear, armor))
    return moves


def _always(me: Combatant, target: Combatant) -> bool:
    return True


def _can_strike(strike: Strike, also: MoveTest | None, me: Combatant, target: Combatant) -> object:
    if (strike.burst and not me.has_automatic) or (also and not also(me, target)) or not me.can_do_violence:
        return False
    if strike.is_shot(me):
        return me.ammunition >= BURST_ROUNDS[strike.burst]
    return me.can_reach(target) or strike.is_ranged(me)


def _striking(label: Words, detail: Words, strike: Strike, also: MoveTest | None = None) -> MoveRule:
    """A move that is an attack. `also` is anything more that it needs."""
    return MoveRule(label, detail, partial(_can_strike, strike, also), partial(attack, strike), strike)


def _dodge(me: Combatant, target: Combatant) -> Procedure[None]:
    me.state.dodging = True
    yield remark(_("{name} dodges.", name=me.name), "defense")


def _aim(me: Combatant, target: Combatant) -> Procedure[None]:
    state = me.state
    state.aim = min(MOST_AIM, state.aim + 1) if state.aimed_at == target.id else 1
    state.aimed_at = target.id
    words = _("{name} aims at {target}: +{dice}.", name=me.name, target=target.name, dice=state.aim)
    yield remark(words, "shooting")


def _reload(me: Combatant, target: Combatant) -> Procedure[None]:
    if gun := me.gun:
        me.state.reloading += 1
        me.defenseless = "loose rounds" in gun.qualities
        if "slow" in gun.qualities and me.state.reloading < _SLOW_RELOAD:
            yield remark(_("{name} is still reloading.", name=me.name), "shooting")
        else:
            me.state.fired.pop(gun.id)
            me.state.reloading = 0
            yield remark(_("{name} reloads.", name=me.name), "shooting")


def _run(direction: int, me: Combatant, target: Combatant) -> Procedure[None]:
    return walk(me, target, 2 * direction * me.speed)


def _step(direction: int, me: Combatant, target: Combatant) -> Procedure[None]:
    me.has_moved = True
    return walk(me, target, direction * me.speed)


def _can_move(me: Combatant, target: Combatant) -> bool:
    return not (me.state.prone or me.has_moved)


def _can_close_in(me: Combatant, target: Combatant) -> bool:
    return me.distance(target) > REACH and _can_move(me, target)


def walk(me: Combatant, target: Combatant, metres: int) -> Procedure[None]:
    me.move(target, metres)
    words = _(
        "{name} moves to {metres} m from {target}.",
        name=me.name,
        metres=me.distance(target),
        target=target.name,
    )
    yield remark(words, "movement")


def _change_stance(me: Combatant, target: Combatant) -> Procedure[None]:
    prone = me.state.prone = not me.state.prone
    me.state.tilts.discard("knocked down")
    words = _("{name} goes prone.", name=me.name) if prone else _("{name} gets up.", name=me.name)
    yield remark(words, "movement")


def _hide(me: Combatant, target: Combatant) -> Procedure[None]:
    me.state.concealment = me.fight.spec.concealment
    yield remark(_("{name} gets partly out of sight.", name=me.name), "cover")


def _take_cover(me: Combatant, target: Combatant) -> Procedure[None]:
    me.state.cover, me.state.concealment = cover_of(me.fight.spec.cover, me.fight.spec.transparent), 0
    yield remark(_("{name} takes cover.", name=me.name), "cover")


def _drop(me: Combatant, target: Combatant) -> Procedure[None]:
    me.drop_weapon()
    yield remark(_("{name} drops the weapon.", name=me.name), "weapons")


def _pick_up(me: Combatant, target: Combatant) -> Procedure[None]:
    me.state.weapon, me.state.dropped = me.state.dropped, ""
    yield remark(_("{name} picks the weapon up.", name=me.name), "weapons")


def _draw(index: int, me: Combatant, target: Combatant) -> Procedure[None]:
    state = me.state
    drawn = state.stowed.pop(index)
    state.stowed += [state.weapon] if state.weapon else []
    state.weapon = drawn
    return arms.tell_drawn(me)


def _wear(armor: str, me: Combatant, target: Combatant) -> Procedure[None]:
    me.defenseless = True
    return arms.put_on(me.sheet, armor)


def _can_mend(me: Combatant, target: Combatant) -> bool:
    sheet = me.sheet
    within_limit = me.vitae_spent < max(1, sheet.blood_potency)
    return (
        sheet.is_vampire
        and within_limit
        and sheet.vitae > 0
        and healing.mildest(sheet) in ("bashing", "lethal")
    )


def _mend(me: Combatant, target: Combatant) -> Procedure[None]:
    me.vitae_spent += 1
    return healing.mend_once(me.sheet, "bashing" if me.sheet.healable("bashing") else "lethal")


def _helpless_enemy(me: Combatant) -> Combatant | None:
    """Someone within reach on whom a killing blow could be dealt."""
    state = me.fight.state
    other_side = state.foes if me.friendly else state.friends
    for other_id in [me.state.pinning] if me.state.pinning else other_side:
        other = me.others[other_id]
        helpless = other.sheet.down or state.gone.get(other_id) == "restrained"
        if helpless and not other.sheet.dead and me.can_reach(other):
            return other
    return None


def _deal_killing_blow(me: Combatant, target: Combatant) -> Procedure[None]:
    if victim := _helpless_enemy(me):
        strike = Strike("unarmed") if me.gun and not me.ammunition else PLAIN
        if strike.is_shot(me):
            me.fire(1)
        words = _("{name} deals {victim} a killing blow.", name=me.name, victim=victim.name)
        yield replace(remark(words, "killing-blows"), brief="")
        yield from me.pay_for_violence()
        exchange = Exchange(me.fight.table, me, victim)
        damage = yield from exchange.hold(me.wound(victim, killing_blow(me, strike)))
        yield from exchange.tell_wound("killing blow", "any", damage)
        yield from conditions.gain(me.sheet, conditions.GUILTY)


def _wait(me: Combatant, target: Combatant) -> Procedure[None]:
    yield remark(_("{name} waits.", name=me.name), "fights")


def _chase(me: Combatant) -> Action | None:
    """The roll to outrun the fastest foe who is both faster and near enough to try."""
    pursuers = [
        foe for foe in me.enemies() if foe.speed > me.speed and foe.can_reach(me) and not foe.state.grappling
    ]
    if not pursuers:
        return None
    pursuer = max(pursuers, key=lambda foe: foe.speed)
    own, rival = (runner.side("stamina", "athletics") for runner in (me, pursuer))
    return Action(own, "chronicles.movement", rival)


def escape_chance(me: Combatant) -> Fraction:
    chase = _chase(me)
    return chase.odds().success if chase else Fraction(1)


def _flee(me: Combatant, target: Combatant) -> Procedure[None]:
    chase = _chase(me) if me.is_hero else None
    if chase and not (yield from reflexive_roll(me.fight.table, me.sheet, chase)).succeeded:
        yield remark(_("{name} is run down.", name=me.name), "movement", "bad")
        return
    me.concede("fled")
    event = remark(_("{name} runs for it.", name=me.name), "movement")
    yield from narrated(me.fight.table, event, "flee", me.sheet, target.sheet)


def _can_flee(me: Combatant, target: Combatant) -> bool:
    return _can_move(me, target) and FLEE in me.fight.ways_out()


def _can_surrender(me: Combatant, target: Combatant) -> bool:
    return SURRENDER in me.fight.ways_out()


def _has_several_enemies(me: Combatant, target: Combatant) -> bool:
    return len(me.enemies()) > 1


def _can_throw(me: Combatant, target: Combatant) -> bool:
    return me.weapon is not None and not me.gun and me.can_throw(me.weapon)


_PART_EFFECTS = {
    "arm": _("−2 dice; more damage than their Stamina wracks the arm"),
    "leg": _("−2 dice; more damage than their Stamina wracks the leg"),
    "head": _("−3 dice; damage equal to their Size stuns"),
    "hand": _("−4 dice; any damage wracks the arm"),
    "eye": _("−5 dice; any damage blinds"),
}
MOVES: dict[str, MoveRule] = {
    "attack": _striking(_("Attack"), "", PLAIN),
    "advance": MoveRule(
        _("Close in"),
        _("Run at twice your Speed"),
        _can_close_in,
        partial(_run, 1),
    ),
    "step-in": MoveRule(
        _("Move closer"), _("Your Speed; you still act"), _can_close_in, partial(_step, 1), reflexive=True
    ),
    "step-back": MoveRule(
        _("Back away"), _("Your Speed; you still act"), _can_move, partial(_step, -1), reflexive=True
    ),
    "reload": MoveRule(
        _("Reload"),
        _("With loose rounds, you have no Defense this turn"),
        lambda me, _foe: me.gun and me.ammunition < me.gun.capacity,
        _reload,
    ),
    "stand": MoveRule(_("Get up"), "", lambda me, _foe: me.state.prone, _change_stance),
    "pick-up": MoveRule(
        _("Pick up your weapon"), "", lambda me, _foe: me.state.dropped and not me.weapon, _pick_up
    ),
    "dodge": MoveRule(_("Dodge"), _("Twice your Defense, until you next act"), _always, _dodge),
    "aim": MoveRule(
        _("Aim"),
        _("+1 die to your next attack, up to +3"),
        lambda me, foe: (
            (me.ammunition or _can_throw(me, foe))
            and (me.state.aim < MOST_AIM or me.state.aimed_at != foe.id)
        ),
        _aim,
    ),
    "grapple": _striking(
        _("Grapple"),
        _("Get hold of them"),
        GRAB,
        lambda _me, foe: not (foe.state.grappling or foe.state.pinning),
    ),
    "mend": MoveRule(
        _("Mend"), _("1 Vitae: 2 bashing or 1 lethal; you still act"), _can_mend, _mend, reflexive=True
    ),
    "unarmed": _striking(
        _("Strike unarmed"), _("Bashing damage"), Strike("unarmed"), lambda me, _foe: me.weapon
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
        _has_several_enemies,
    ),
    "long-spray": _striking(
        _("Long burst at them all"),
        _("20 rounds: +3 dice, −1 a target"),
        Strike(burst="long", targets=MOST_FOES),
        _has_several_enemies,
    ),
    "throw": _striking(
        _("Throw your weapon"), _("It is gone for the rest of the fight"), Strike("throw"), _can_throw
    ),
    "touch": _striking(_("Touch"), _("A touch does no damage."), Strike("touch")),
    "dazzle": _striking(
        _("Shine a light in their eyes"),
        _("Blinds for a turn"),
        Strike("dazzle"),
        lambda me, _foe: me.sheet.can_use("flashlight"),
    ),
    "killing-blow": MoveRule(
        _("Killing blow"),
        _("Your whole pool as damage to a helpless foe; you become Guilty"),
        lambda me, _foe: me.can_do_violence and _helpless_enemy(me),
        _deal_killing_blow,
    ),
    "hide": MoveRule(
        _("Get partly out of sight"),
        _("Shots at you lose dice, and yours one fewer; you still act"),
        lambda me, _foe: (
            me.state.concealment < me.fight.spec.concealment and not (me.state.cover or me.state.prone)
        ),
        _hide,
        reflexive=True,
    ),
    "take-cover": MoveRule(
        _("Take cover"),
        _("Its Durability stops shots until you attack or move"),
        lambda me, _foe: me.fight.spec.cover and not me.state.cover,
        _take_cover,
    ),
    "prone": MoveRule(
        _("Go prone"),
        _("−2 to shots at you, +2 to blows"),
        lambda me, _foe: not me.state.prone,
        _change_stance,
    ),
    "retreat": MoveRule(_("Fall back"), _("Run at twice your Speed"), _can_move, partial(_run, -1)),
    "drop": MoveRule(
        _("Drop your weapon"),
        _("Ends its Initiative penalty; you still act"),
        lambda me, _foe: me.weapon,
        _drop,
        reflexive=True,
    ),
    "release": MoveRule(
        _("Let go"),
        _("They fight again; you still act"),
        lambda me, _foe: me.state.pinning,
        lambda me, _foe: unpin(me),
        reflexive=True,
    ),
    "wait": MoveRule(_("Wait"), "", _always, _wait),
    "flee": MoveRule(FLEE.label, _("A faster foe gives chase"), _can_flee, _flee),
    "surrender": MoveRule(_("Surrender"), "", _can_surrender, lambda me, _foe: me.surrender()),
}
_WHILE_PINNING = ("wait", "release", "killing-blow", "mend", "surrender")
