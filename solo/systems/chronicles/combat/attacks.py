"""An attack within a fight."""

from collections.abc import Sequence

from msgspec.structs import replace

from solo.rules.homebrew.abilities import ReadyAbility, can_pay
from solo.rules.procedure import Procedure
from solo.systems.chronicles.abilities import chosen, without_willpower
from solo.systems.chronicles.action import perform, reward
from solo.systems.chronicles.boosts import JUST_WILLPOWER, NOTHING, pay
from solo.systems.chronicles.combat import grapple
from solo.systems.chronicles.combat.combatant import Combatant
from solo.systems.chronicles.combat.fighter import MOST_CONCEALMENT
from solo.systems.chronicles.combat.hits import Hit, touch
from solo.systems.chronicles.combat.narration import Exchange
from solo.systems.chronicles.combat.reactions import react
from solo.systems.chronicles.combat.strike import (
    BURST_ROUNDS,
    Strike,
    meets_defense,
    optional_with,
    out_of_range,
)
from solo.systems.chronicles.events import remark
from solo.systems.chronicles.health import Damage
from solo.systems.chronicles.resources import gain_beat
from solo.words import Words, catalog

_ = catalog(__name__)


def abilities_for(attacker: Combatant, target: Combatant, strike: Strike) -> Sequence[ReadyAbility]:
    """Those that the hero could put on this attack."""
    abilities = optional_with(attacker, strike)
    if not abilities or out_of_range(attacker, target, strike):
        return ()
    # Someone who is Beaten Down already spends this action's one point.
    has_point = not (attacker.state.beaten_down or "willpower" in attacker.to_spend)
    return abilities if has_point else without_willpower(abilities)


def spent_on(attacker: Combatant, target: Combatant, strike: Strike) -> frozenset[str]:
    """What the attack takes of all that was put on it. Nothing is wasted on one that is out of range."""
    if not attacker.to_spend or out_of_range(attacker, target, strike):
        return NOTHING
    affordable: list[ReadyAbility] = []
    # Mending since then may have used up some of the Vitae.
    for ready in chosen(abilities_for(attacker, target, strike), attacker.to_spend):
        affordable += [ready] * can_pay(attacker.fight.table, [*affordable, ready])
    return (attacker.to_spend & JUST_WILLPOWER).union(ready.id for ready in affordable)


def targets_of(attacker: Combatant, target: Combatant, strike: Strike) -> list[Combatant]:
    """Whom the strike is aimed at: the target, and for a burst at several, its nearest companions."""
    if strike.targets == 1:
        return [target]
    others = sorted((other for other in attacker.enemies() if other is not target), key=target.distance)
    return [target, *others][: strike.targets]


def attack(strike: Strike, attacker: Combatant, target: Combatant) -> Procedure[None]:
    targets = targets_of(attacker, target, strike)
    strike, spent = replace(strike, targets=len(targets)), spent_on(attacker, target, strike)
    yield from attacker.pay_for_violence()
    if spent:
        attacker.using = chosen(abilities_for(attacker, target, strike), spent)
        yield from pay(attacker.fight.table, spent, attacker.using)
    if attacker.state.cover:
        attacker.state.concealment, attacker.state.cover = MOST_CONCEALMENT, None
    if not strike.is_ranged(attacker):
        attacker.move(target, attacker.speed)
    elif strike.is_shot(attacker):
        attacker.fire(BURST_ROUNDS[strike.burst])
    attacker.shield_swung = strike.weapon(attacker) is not None
    for victim in targets:
        if attacker.fight.table.narrating:
            yield replace(remark(_announcement(attacker, victim, strike), "attacks"), brief="")
        yield from _roll_attack(attacker, victim, strike, spent)
    if strike.manner == "throw":
        attacker.state.weapon = ""


def _announcement(attacker: Combatant, target: Combatant, strike: Strike) -> Words:
    names = {"attacker": attacker.name, "target": target.name}
    if strike.manner == "grab":
        return _("{attacker} grabs at {target}.", **names)
    if weapon := strike.weapon(attacker):
        return _("{attacker} attacks {target} ({weapon}).", **names, weapon=weapon.name)
    return _("{attacker} goes for {target}.", **names)


def _roll_attack(
    attacker: Combatant, target: Combatant, strike: Strike, spent: frozenset[str]
) -> Procedure[None]:
    table = attacker.fight.table
    guard, used = (
        (yield from react(target, attacker, strike)) if target.is_hero else (NOTHING, attacker.using)
    )
    blow = attacker.blow(target, strike, guard, used)
    if meets_defense(attacker, target, strike) and "no-defense" not in guard:
        target.state.defense_lost += 1
    exchange, damage = Exchange(table, attacker, target), Damage()
    result = yield from exchange.hold(perform(table, blow.action, spent))
    stumbles = result.rival_botched and target.state.dodging
    if result.succeeded:
        damage = yield from exchange.hold(_land(attacker, target, strike, blow.landed(result.margin, spent)))
    yield from exchange.tell_attack(strike, blow.action, result, damage)
    if stumbles:
        target.stumbled = True
        yield remark(_("{name} is off balance: −1 Defense next turn.", name=target.name), "defense")
        if target.is_hero:
            yield from gain_beat(target.sheet)
    if strike.manner == "grab" and result.outcome == "exceptional":
        yield from grapple.make_moves(attacker, target, 1, result.margin)
    if attacker.is_hero:
        yield from reward(attacker.sheet, result.outcome)


def _land(attacker: Combatant, target: Combatant, strike: Strike, hit: Hit | None) -> Procedure[Damage]:
    if hit:
        return (yield from attacker.wound(target, hit))
    if strike.manner == "grab":
        yield from grapple.seize(attacker, target)
    elif strike.manner == "touch":
        yield from touch(attacker, target)
    else:
        target.state.dazzled = True
        yield remark(_("The beam blinds {name} for a turn.", name=target.name), "tilts")
    return Damage()
