"""An attack within a fight, and the hero's answer to one."""

from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, Question, ask
from solo.systems.chronicles.action import Action, RollResult, perform, reward
from solo.systems.chronicles.boosts import JUST_WILLPOWER, NOTHING, WORTH_SPENDING, pay
from solo.systems.chronicles.combat import grapple
from solo.systems.chronicles.combat.combatant import Combatant
from solo.systems.chronicles.combat.fighter import MOST_CONCEALMENT
from solo.systems.chronicles.combat.hits import hit_of, touch
from solo.systems.chronicles.combat.strike import (
    BURST_ROUNDS,
    GUARDS,
    Strike,
    attack_action,
    meets_defense,
    out_of_range,
)
from solo.systems.chronicles.events import remark
from solo.systems.chronicles.resist import mirrored
from solo.systems.chronicles.resources import gain_beat
from solo.words import Words, catalog

_ = catalog(__name__)

_REACTIONS: dict[str, tuple[Words, Words]] = GUARDS | {
    "defend": (_("Stand your ground"), ""),
    "dodge": (GUARDS["dodge"][0], _("Give up this turn's action to roll twice your Defense")),
    "prone": (_("Hit the floor"), _("Give up this turn's action: −2 to shots at you, +2 to blows")),
    "no-defense": (_("Save your Defense"), _("Take this attack unguarded, and keep it all for the next")),
}


def action_in_fight(
    me: Combatant, target: Combatant, strike: Strike, guard: frozenset[str] = NOTHING
) -> Action:
    """An attack's roll, under the fight's environmental Tilts."""
    return attack_action(me, target, strike, guard, me.fight.spec.tilts)


def spent_on(attacker: Combatant, target: Combatant, strike: Strike) -> frozenset[str]:
    """The boosts that the attack takes. Willpower is not wasted on one that is out of range."""
    spends = attacker.spends_willpower and not out_of_range(attacker, target, strike)
    return JUST_WILLPOWER if spends else NOTHING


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
    yield from pay(attacker.sheet, spent)
    if attacker.state.cover:
        attacker.state.concealment, attacker.state.cover = MOST_CONCEALMENT, None
    if not strike.is_ranged(attacker):
        attacker.move(target, attacker.speed)
    elif strike.is_shot(attacker):
        attacker.fire(BURST_ROUNDS[strike.burst])
    attacker.shield_swung = strike.weapon(attacker) is not None
    for victim in targets:
        if attacker.fight.table.narrating:
            yield remark(_announcement(attacker, victim, strike), "attacks")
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
    guard = (yield from _react(target, attacker, strike)) if target.is_hero else NOTHING
    action = action_in_fight(attacker, target, strike, guard)
    if meets_defense(attacker, target, strike) and "no-defense" not in guard:
        target.state.defense_lost += 1
    result = yield from perform(attacker.fight.table, action, spent)
    if result.rival_botched and target.state.dodging:
        target.stumbled = True
        yield remark(_("{name} is off balance: −1 Defense next turn.", name=target.name), "defense")
        if target.is_hero:
            yield from gain_beat(target.sheet)
    if result.succeeded:
        yield from _apply_success(attacker, target, strike, result)
    if attacker.is_hero:
        yield from reward(attacker.sheet, result.outcome)


def _apply_success(
    attacker: Combatant, target: Combatant, strike: Strike, result: RollResult
) -> Procedure[None]:
    successes = result.margin
    if strike.manner == "grab":
        yield from grapple.seize(attacker, target, successes, result.outcome == "exceptional")
    elif strike.manner == "touch":
        yield from touch(attacker, target)
    elif strike.manner == "dazzle":
        target.state.dazzled = True
        yield remark(_("The beam blinds {name} for a turn.", name=target.name), "tilts")
    else:
        yield from attacker.wound(target, hit_of(attacker, strike, successes))


def _react(hero: Combatant, attacker: Combatant, strike: Strike) -> Procedure[frozenset[str]]:
    """Asks what the hero does about an attack, and returns that as its `guard`."""
    state = hero.state
    defends = meets_defense(attacker, hero, strike)
    free = not (hero.acted or state.surprised or state.grappling or state.pinning or "stunned" in state.tilts)
    offered = {
        "defend": True,
        "willpower": defends and hero.sheet.willpower > 0,
        "dodge": defends and free and not state.dodging,
        "prone": free and not state.prone and strike.is_ranged(attacker),
        "no-defense": defends and hero.defense() > 0 and len(hero.enemies()) > 1,
    }

    def stakes(reaction: str = "defend") -> Stakes:
        return mirrored(action_in_fight(attacker, hero, strike, frozenset({reaction})).stakes())

    def safety(reaction: str) -> Fraction:
        return 1 - action_in_fight(attacker, hero, strike, frozenset({reaction})).odds().success

    def advice() -> str:
        worthwhile = offered["willpower"] and safety("willpower") - safety("defend") >= WORTH_SPENDING
        return "willpower" if worthwhile and hero.sheet.wounds else "defend"

    options = [
        Option(reaction, *_REACTIONS[reaction], partial(safety, reaction), minor=reaction == "no-defense")
        for reaction, possible in offered.items()
        if possible
    ]
    words = _("{name} attacks you.", name=attacker.name)
    reaction = yield from ask(Question("chronicles.defense", words, options, "defend", stakes, advice))
    guard = frozenset({reaction})
    yield from pay(hero.sheet, guard)
    if reaction in ("dodge", "prone"):
        hero.acted = hero.reacted = True
        state.dodging, state.prone, state.aim = reaction == "dodge", state.prone or reaction == "prone", 0
    return guard
