"""The instructions `attack` and `defend`: one blow, outside a fight."""

from fractions import Fraction
from functools import cache, partial

from msgspec.structs import replace

from solo.rules.odds import Odds, Stakes
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result, Risk
from solo.systems.chronicles import conditions
from solo.systems.chronicles.abilities import ATTACKED
from solo.systems.chronicles.action import RollResult, perform, reward
from solo.systems.chronicles.armory import Weapon, own_row
from solo.systems.chronicles.boosts import NOTHING, Offer, Spent, available_boosts, comparing
from solo.systems.chronicles.combat.arms import choose_with_arms
from solo.systems.chronicles.combat.blow_spec import ATTACK_CLAUSES, DEFEND_CLAUSES, BlowSpec, read_blow
from solo.systems.chronicles.combat.chances import Blow, blow_of
from solo.systems.chronicles.combat.fighter import Fighter
from solo.systems.chronicles.combat.hits import apply_hit, damage_words, killing_blow, touch
from solo.systems.chronicles.combat.narration import Exchange
from solo.systems.chronicles.combat.state import HOSTAGE, cover_of
from solo.systems.chronicles.combat.strike import (
    GUARDS,
    Strike,
    meets_defense,
    optional_with,
    out_of_range,
)
from solo.systems.chronicles.dramatic import offer_dramatic_failure
from solo.systems.chronicles.events import remark
from solo.systems.chronicles.health import Damage, stay_conscious
from solo.systems.chronicles.resources import gain_beat
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.terms import BLOW_OUTCOMES, MIRRORED, SUCCESSES, TILTS
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "chronicles.attacks"


def _other(table: Table[Character], blow: BlowSpec) -> Character:
    """The character whom the blow names. Once a stock foe is dead, that is a fresh one of its kind."""
    other = table.character(blow.other)
    return table.as_written(blow.other) if other.stock and other.dead else other


def _set_up(table: Table[Character], blow: BlowSpec, by_hero: bool) -> tuple[Fighter, Fighter, Strike]:
    """The attacker, the target, and the strike as far as the weapon allows it."""
    hero, other = Fighter(table.hero, True, table), Fighter(_other(table, blow), False, table)
    attacker, target = (hero, other) if by_hero else (other, hero)
    if blow.own_weapon:
        attacker.weapons = {blow.weapon: own_row(blow.own_weapon, Weapon), **attacker.weapons}
    if blow.weapon:
        attacker.state.weapon = "" if attacker.sheet.is_broken(blow.weapon) else blow.weapon
    attacker.state.aim, attacker.state.aimed_at = blow.aim, target.id
    state = target.state
    state.position, state.concealment = blow.distance, blow.concealment
    state.cover = cover_of(blow.cover, blow.transparent)
    state.prone |= blow.prone
    state.surprised, state.dodging = blow.surprised, blow.dodging and "stunned" not in state.tilts
    if blow.human_shield and not table.character(blow.human_shield).dead:
        state.human_shield = HOSTAGE
        target.others[HOSTAGE] = Fighter(table.character(blow.human_shield), False, table)
    can_burst = attacker.has_automatic and blow.strike.manner == "weapon"
    return attacker, target, blow.strike if can_burst else replace(blow.strike, burst="")


def _certain(words: Words, outcome: str = "success") -> Stakes:
    return Stakes(words, Odds(BLOW_OUTCOMES, {outcome: Fraction(1)}))


def _too_far(attacker: Fighter, target: Fighter, strike: Strike) -> Words | None:
    if strike.is_ranged(attacker) or attacker.can_reach(target):
        return None
    return _(
        "{name} cannot cross {metres} m and strike", name=attacker.name, metres=attacker.distance(target)
    )


def _why_no_blow(attacker: Fighter, target: Fighter, strike: Strike) -> Words | None:
    """Why the attack is not even rolled, if it is not."""
    if attacker.sheet.down:
        return _("{name} cannot attack.", name=attacker.name)
    if "stunned" in attacker.state.tilts:
        return _("{name} is stunned, and loses the action.", name=attacker.name)
    reason = _too_far(attacker, target, strike)
    return _("{reason}.", reason=reason) if reason else None


def _lose_blow(attacker: Fighter, reason: Words) -> Procedure[None]:
    """Being Stunned ends with the action that it costs."""
    attacker.sheet.conditions = [held for held in attacker.sheet.conditions if held.name != "stunned"]
    yield remark(reason, "attacks")


def _attack_offer(
    table: Table[Character], blow: BlowSpec, attacker: Fighter, target: Fighter, strike: Strike
) -> Offer:
    reason = _why_no_blow(attacker, target, strike)
    unaided = reason or blow.killing_blow or out_of_range(attacker, target, strike)
    abilities = () if unaided else optional_with(attacker, strike)
    planned = blow_of(attacker, target, strike, abilities=abilities)

    def stakes(spent: Spent) -> Stakes:
        if reason:
            return _certain(reason, "failure")
        if blow.killing_blow:
            return _certain(
                _("A killing blow: {points} damage", points=killing_blow(attacker, strike).points)
            )
        return planned.stakes(spent, damage_words(planned.landed(0, spent)))

    return Offer(
        table,
        stakes,
        comparing(planned.effect),
        [] if unaided else available_boosts(table.hero),
        abilities,
        chance=None if reason or blow.killing_blow else planned.chance,
        damage=planned.mean_damage,
    )


def _defend_offer(table: Table[Character], attacker: Fighter, target: Fighter, strike: Strike) -> Offer:
    abilities = target.optional(ATTACKED)
    guarded = cache(lambda guard: blow_of(attacker, target, strike, guard, abilities))

    def stakes(guard: Spent) -> Stakes:
        reason = _why_no_blow(attacker, target, strike)
        return (
            _certain(reason) if reason else guarded(guard).stakes(NOTHING, damage_words(guarded(guard).hit))
        )

    guards = ["willpower"] * bool(table.hero.willpower) + ["dodge"] * ("stunned" not in target.state.tilts)
    return Offer(
        table,
        stakes,
        comparing(lambda guard: guarded(guard).effect()),
        guards if meets_defense(attacker, target, strike) else [],
        abilities,
        GUARDS,
        chance=lambda guard: 1 - guarded(guard).chance(),
        damage=lambda guard: -guarded(guard).mean_damage(),
    )


def _strike(
    table: Table[Character],
    attacker: Fighter,
    strike: Strike,
    planned: Blow,
    spent: Spent,
    forced: str | None,
) -> Procedure[tuple[RollResult, int]]:
    """Rolls the attack, and lands it if it succeeds. Returns the roll's result and the target's damage."""
    target = planned.target
    exchange, damage = Exchange(table, attacker, target), Damage()
    shield = target.human_shield if strike.is_ranged(attacker) else None
    result = yield from exchange.hold(perform(table, planned.action, spent, forced))
    if result.succeeded and (hit := planned.landed(result.margin, spent)):
        damage = yield from exchange.hold(apply_hit(target, hit))
    elif result.succeeded:
        yield from exchange.hold(touch(attacker, target))
    yield from exchange.tell_attack(strike, planned.action, result, damage)
    if result.succeeded and strike.wounds:
        yield from target.keep_tilts(tuple(TILTS))
        for victim in filter(None, (shield, target if damage.total else None)):
            yield from stay_conscious(table, victim.sheet, attacker.sheet)
    return result, damage.total


def _attack(table: Table[Character], blow: BlowSpec, attempt: Attempt) -> Procedure[Result]:
    hero, (attacker, target, strike) = table.hero, _set_up(table, blow, True)
    # The player may draw a weapon only where the author has not said how the blow is struck.
    draws = not (blow.weapon or blow.strike.burst) and strike.manner == "weapon"
    offering = partial(_attack_offer, table, blow, attacker, target, strike)
    offer, spent = yield from choose_with_arms(attacker, offering, attempt, RULE, draws=draws, wears=False)
    if reason := _why_no_blow(attacker, target, strike):
        yield from _lose_blow(attacker, reason)
        return Result("failure", False)
    table.world.cast[blow.other] = target.sheet
    if blow.killing_blow and attempt.forced not in ("failure", "dramatic"):
        hit, exchange = killing_blow(attacker, strike), Exchange(table, attacker, target)
        dealt = yield from exchange.hold(apply_hit(target, hit))
        yield from exchange.tell_wound("killing blow", "any", dealt)
        yield from stay_conscious(table, target.sheet, hero)
        yield from conditions.gain(hero, conditions.GUILTY)
        return Result(attempt.forced or "success", True, {"successes": hit.successes, "damage": dealt.total})
    planned = blow_of(attacker, target, strike, abilities=offer.abilities)
    yield from offer.pay(spent)
    result, damage = yield from _strike(table, attacker, strike, planned, spent, attempt.forced)
    outcome = yield from offer_dramatic_failure(table, attempt, result.outcome)
    yield from reward(hero, outcome)
    return Result(outcome, outcome in SUCCESSES, {"successes": result.margin, "damage": damage})


def _defend(table: Table[Character], blow: BlowSpec, attempt: Attempt) -> Procedure[Result]:
    hero, (attacker, target, strike) = table.hero, _set_up(table, blow, False)
    if reason := _why_no_blow(attacker, target, strike):
        yield from _lose_blow(attacker, reason)
        return Result("success", True)
    offering = partial(_defend_offer, table, attacker, target, strike)
    offer, guard = yield from choose_with_arms(
        target, offering, attempt, RULE, draws=False, wears=not blow.surprised
    )
    table.world.cast[blow.other] = attacker.sheet
    target.state.dodging = "dodge" in guard
    planned = blow_of(attacker, target, strike, guard, offer.abilities)
    yield from offer.pay(guard)
    result, damage = yield from _strike(
        table, attacker, strike, planned, NOTHING, MIRRORED.get(attempt.forced or "")
    )
    if result.rival_botched:
        yield from gain_beat(hero)
    outcome = MIRRORED[result.outcome]
    return Result(outcome, outcome in SUCCESSES, {"successes": result.margin, "damage": damage})


def _cannot_attack(table: Table[Character], blow: BlowSpec) -> Words | None:
    attacker, target, strike = _set_up(table, blow, True)
    if target.sheet.dead:
        return _("{name} is dead", name=target.name)
    if strike.manner == "throw" and attacker.weapon and not attacker.can_throw(attacker.weapon):
        return _("Too big to throw: {weapon}", weapon=attacker.weapon.name)
    return _too_far(attacker, target, strike)


ATTACK = Risk(
    ("attack", "atacar"),
    partial(read_blow, ATTACK_CLAUSES),
    _attack,
    BLOW_OUTCOMES,
    lambda table, blow, _attempt: _attack_offer(table, blow, *_set_up(table, blow, True)).stakes(NOTHING),
    _cannot_attack,
)
DEFEND = Risk(
    ("defend", "defender"),
    partial(read_blow, DEFEND_CLAUSES),
    _defend,
    BLOW_OUTCOMES,
    lambda table, blow, _attempt: _defend_offer(table, *_set_up(table, blow, False)).stakes(NOTHING),
)
