"""The instruction `roll`."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from solo.rules.arguments import duration_words
from solo.rules.homebrew.abilities import ReadyAbility
from solo.rules.homebrew.hooks import DEFENSE, RESISTANCE
from solo.rules.odds import Odds, Stakes
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import ALWAYS, Attempt, Result, Risk
from solo.systems.chronicles import doors
from solo.systems.chronicles.abilities import optional_for, standing, with_standing
from solo.systems.chronicles.action import Action, perform, reward
from solo.systems.chronicles.advice import DECISIVE, ORDINARY, Worth
from solo.systems.chronicles.boosts import NOTHING, Offer, available_boosts, comparing
from solo.systems.chronicles.dramatic import offer_dramatic_failure
from solo.systems.chronicles.events import remark
from solo.systems.chronicles.extended import ExtendedAction
from solo.systems.chronicles.odds import OddsQuery, odds_of
from solo.systems.chronicles.pools import (
    CIRCUMSTANCES,
    DICE,
    WILLPOWER,
    Side,
    Source,
    side_of,
    specialty_sources,
    tool_sources,
)
from solo.systems.chronicles.resources import WILLPOWER_DICE, WILLPOWER_RESISTANCE, shift_willpower
from solo.systems.chronicles.roll_spec import PoolSpec, RollSpec, read_roll
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.story_time import time_danger
from solo.systems.chronicles.terms import OUTCOMES, SUCCESSES
from solo.words import Lazy, Words, catalog

_ = catalog(__name__)

_EARLIER_TRIES = _("earlier tries")
_LAST_DOOR, _DOORS, _SLIGHT = Worth(2), Worth(2, 2), Worth(0.5)


def side_from_spec(table: Table[Character], sheet: Character, pool: PoolSpec) -> Side:
    side = side_of(sheet, *pool.traits, environment=table.hero.environment)
    if pool.dice or not pool.traits:
        side.sources.insert(len(side.sources) if pool.traits else 0, (DICE, pool.dice))
    return with_standing(table, sheet, side)


def resistance_sources(
    table: Table[Character],
    sheet: Character,
    traits: tuple[str, ...],
    tolerance: bool = False,
    willpower: bool = False,
    used: Sequence[ReadyAbility] = (),
) -> list[Source]:
    """The dice that a character's resistance takes off someone else's pool."""
    labels = [
        (sheet.trait_name(trait), sheet.dots(trait)) for trait in _with_tolerance(sheet, traits, tolerance)
    ]
    if willpower:
        labels.append((WILLPOWER, WILLPOWER_RESISTANCE))
    for ready in (*standing(table, sheet, resistance_occasions(traits)), *used):
        labels.append((ready.name, ready.gives.resistance + ready.gives.defense))
    return [(_("{name}'s {trait}", name=sheet.name, trait=label), -dots) for label, dots in labels]


def resistance_occasions(traits: Sequence[str]) -> tuple[str]:
    return (DEFENSE if DEFENSE in traits else RESISTANCE,)


def _with_tolerance(sheet: Character, traits: tuple[str, ...], tolerance: bool) -> tuple[str, ...]:
    """The traits, with Blood Potency added where supernatural tolerance applies."""
    adds = tolerance and sheet.blood_potency and "blood potency" not in traits
    return (*traits, "blood potency") if adds else traits


def _willpower_spender(table: Table[Character], spec: RollSpec) -> PoolSpec | None:
    """The opposing pool whose owner spends Willpower on it, if any."""
    for pool in (spec.rival, spec.resistance) if spec.their_willpower else ():
        if pool and pool.owner not in ("", table.hero.id) and table.character(pool.owner).willpower:
            return pool
    return None


def _own_side(table: Table[Character], sheet: Character, spec: RollSpec) -> Side:
    side = side_from_spec(table, sheet, spec.pool)
    side.again, side.rote = min(side.again, spec.again), side.rote or spec.rote
    side.sources += specialty_sources(sheet, spec.pool.traits, spec.specialties)
    if spec.modifier:
        side.sources.append((CIRCUMSTANCES, spec.modifier))
    return side


def _rival_side(table: Table[Character], spec: RollSpec, rival: PoolSpec) -> Side:
    if not rival.owner:
        return Side(_("The opposition"), (), [(DICE, rival.dice)])
    sheet = table.character(rival.owner)
    side = side_from_spec(
        table, sheet, replace(rival, traits=_with_tolerance(sheet, rival.traits, spec.tolerance))
    )
    return side.plus(WILLPOWER, WILLPOWER_DICE) if _willpower_spender(table, spec) is rival else side


def _try_key(table: Table[Character], spec: RollSpec) -> str:
    """What makes two rolls tries at the same thing: their choice, or else their pool."""
    return table.choice or "+".join((*spec.pool.traits, str(spec.pool.dice)))


def assemble(table: Table[Character], spec: RollSpec) -> Action:
    """The action that a `roll` instruction comes to, as the game stands."""
    hero = table.hero
    side = _own_side(table, hero, spec)
    action, sources = Action(side, abilities=optional_for(table, side)), side.sources
    sources += tool_sources(hero, spec.tools)
    if spec.pressed and not spec.needed and (tries := hero.tries.get(_try_key(table, spec))):
        sources.append((_EARLIER_TRIES, -tries))
    if spec.teamwork:
        action.helpers = [_own_side(table, ally, spec) for ally in table.allies()]
        action.rule = "chronicles.teamwork"
    if resistance := spec.resistance:
        if resistance.owner:
            spends = _willpower_spender(table, spec) is resistance
            sources += resistance_sources(
                table, table.character(resistance.owner), resistance.traits, spec.tolerance, spends
            )
        if resistance.dice:
            sources.append((_("resistance"), -resistance.dice))
        action.rule = "chronicles.resisted"
    if spec.rival:
        action.rival, action.rule = _rival_side(table, spec, spec.rival), "chronicles.contested"
    if spec.needed:
        action.rule = "chronicles.extended"
    if spec.target:
        sources += doors.door_sources(table, spec)
        action.rule = "chronicles.forcing" if spec.forcing else "chronicles.doors"
    return action


def _details(table: Table[Character], spec: RollSpec) -> list[Words]:
    details = doors.door_stakes(table, spec) if spec.target else []
    if spec.interval and not spec.needed:
        details.append(_("It takes {time}.", time=duration_words(spec.interval)))
    if spec.pressed and not spec.needed:
        details.append(_("Each try costs the next one a die."))
    return details


def _extended(table: Table[Character], spec: RollSpec, action: Action) -> ExtendedAction:
    return ExtendedAction(table, spec, action, _try_key(table, spec), _details(table, spec))


def _stakes(table: Table[Character], spec: RollSpec, attempt: Attempt) -> Stakes:
    action = assemble(table, spec)
    if reason := doors.why_blocked(table, spec):
        return Stakes(reason, _certain_failure(action))
    if spec.needed:
        return _extended(table, spec, action).stakes()
    return _instant_stakes(table, spec, action, NOTHING)


def _instant_stakes(table: Table[Character], spec: RollSpec, action: Action, spent: frozenset[str]) -> Stakes:
    if not table.narrating:
        return Stakes(Lazy(lambda: action.stakes(spent).summary), action.odds(spent))
    stakes = action.stakes(spent, _details(table, spec))
    if danger := time_danger(table, spec.interval + doors.roll_minutes(table, spec)):
        return replace(stakes, warnings=(_("This takes time, and {danger}.", danger=danger),))
    return stakes


def _worth(table: Table[Character], spec: RollSpec, attempt: Attempt) -> Worth:
    """Most hangs on a roll that decides where the story goes, and little on one whose entries are only text."""
    outcomes = [entry for name, entry in attempt.entries.items() if name != ALWAYS]
    if spec.forcing or (not spec.target and any(entry.leaves for entry in outcomes)):
        return DECISIVE
    if spec.target:
        return _DOORS if doors.closed_doors(table.character(spec.target)) > 1 else _LAST_DOOR
    return ORDINARY if not outcomes or any(entry.instructions for entry in outcomes) else _SLIGHT


def _certain_failure(action: Action) -> Odds:
    return odds_of(OddsQuery(action.side.pool(), spent=frozenset({"shaken"})))


def _run(table: Table[Character], spec: RollSpec, attempt: Attempt) -> Procedure[Result]:
    if reason := doors.why_blocked(table, spec):
        yield remark(_("{reason}: there is no roll.", reason=reason), "doors", "bad")
        return Result("failure", False)
    hero, action = table.hero, assemble(table, spec)
    extended = _extended(table, spec, action) if spec.needed else None
    stakes = extended.stakes if extended else partial(_instant_stakes, table, spec, action)
    effect, worth = (extended.next if extended else action).effect, partial(_worth, table, spec, attempt)
    offer = Offer(table, stakes, comparing(effect), available_boosts(hero), action.abilities, worth=worth)
    spent = yield from offer.choose(attempt, action.rule)
    if spender := _willpower_spender(table, spec):
        yield from shift_willpower(table.character(spender.owner), -1)
    if spent:
        yield from offer.pay(spent)
    if extended:
        result = yield from extended.run(attempt, spent)
    else:
        result = yield from perform(table, action, spent, attempt.forced)
        if result.outcome == "failure":
            price = doors.dramatic_price(table, spec)
            result.outcome = yield from offer_dramatic_failure(table, attempt, "failure", price)
        if spec.pressed:
            key = _try_key(table, spec)
            hero.tries[key] = hero.tries.get(key, 0) + 1
    outcome = result.outcome
    yield from reward(hero, outcome)
    if spec.target:
        yield from doors.apply_roll(table, spec, outcome)
    if spec.interval and not extended:
        yield from table.pass_time(spec.interval)
    return Result(outcome, outcome in SUCCESSES, {"successes": result.successes})


ROLL = Risk(("roll", "tirar"), read_roll, _run, OUTCOMES, _stakes, doors.why_blocked)
