"""The instruction `roll`: its stakes, and playing it as a single roll or a prolonged action."""

from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from solo.rules.arguments import WEEK, duration_words
from solo.rules.events import Event
from solo.rules.odds import Odds, Stakes, percent
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result, Risk, before_roll
from solo.systems.hitos import temporary
from solo.systems.hitos.abilities import Abilities, modifier_of, occasions_of
from solo.systems.hitos.action import RollResult, can_draw, hero_check, named_against, roll_once
from solo.systems.hitos.advancement import learn_from_failure
from solo.systems.hitos.explain import check_words, forced_event
from solo.systems.hitos.healing import time_danger
from solo.systems.hitos.health import DamageSpec
from solo.systems.hitos.invocation import aspect_details
from solo.systems.hitos.odds import Chances, prolonged_chances, roll_chances, roll_odds, success_of
from solo.systems.hitos.offers import Offer, offered, pay
from solo.systems.hitos.payoff import NO_PAYOFF, Payoff, payoff_of
from solo.systems.hitos.roll_spec import RollSpec, read_roll
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.terms import OUTCOME_TITLES, OUTCOMES, SUCCESSES
from solo.words import Capitalized, Lazy, Words, catalog

_ = catalog(__name__)

MOST_ROLLS = 1000
"""A prolonged action that has not ended by then is given up."""

_LIKELY_ROLLS = 10
"""How many rolls a prolonged action is allowed for each success, in judging how long it may take."""
_RULE, _PROLONGED = "hitos.roll", "hitos.prolonged"
_STOP = Option("stop", _("Give up"), _("It counts as a failure"))


def _stakes(table: Table[Character], spec: RollSpec, attempt: Attempt) -> Stakes:
    check = hero_check(table, spec, Payoff(can_draw=True) if "draw" in attempt.entries else NO_PAYOFF)
    against = named_against(table.hero, spec)
    odds = roll_odds(check.goal, check.mode(against))
    if spec.successes:
        later = _later_chances(table, spec)
        odds = Odds(OUTCOMES, prolonged_chances(odds.chances, later, spec.successes))
    summary = Capitalized(Lazy(partial(check_words, check)))
    if not table.narrating:
        return Stakes(summary, odds)
    details = aspect_details(table, check, against)
    if spec.successes:
        details = [
            _prolonged_words(spec.successes, spec.interval, later),
            *(_("For the first roll alone: {detail}", detail=detail) for detail in details),
        ]
    elif spec.interval:
        details.append(_("It takes {time}.", time=duration_words(spec.interval)))
    damage = _damage_details(attempt)
    routine = not (against or spec.successes or spec.interval or damage)
    warnings = _time_warnings(table, spec) if spec.interval else ()
    return Stakes(summary, odds, (*details, *damage), warnings, routine=routine)


def _later_chances(table: Table[Character], spec: RollSpec) -> Chances:
    """Those of each roll of a prolonged action after its first."""
    check = hero_check(table, spec, first=False)
    return roll_chances(check.goal, check.mode())


def _time_warnings(table: Table[Character], spec: RollSpec) -> tuple[Words, ...]:
    """Says so if the hero's wounds may change while the roll takes its time."""
    minutes = spec.interval * (_LIKELY_ROLLS * spec.successes or 1)
    if not table.hero.penalty or table.hero.mending + minutes < WEEK:
        return ()
    odds = _("These odds leave out that your wounds may mend or worsen meanwhile.")
    if not time_danger(table, minutes, resting=False):
        return (odds,)
    return odds, _("A bad week may kill you.")


def _offer(table: Table[Character], spec: RollSpec, attempt: Attempt, payoff: Payoff) -> Offer | None:
    if not (table.hero.own_abilities or table.hero.own_gear):
        return None

    def stakes(chosen: Abilities) -> Stakes:
        return _stakes(table, replace(spec, abilities=chosen), attempt)

    def chance(chosen: Abilities) -> Fraction:
        odds = stakes(chosen).odds
        return odds.success if odds else Fraction(0)

    def worth(chosen: Abilities) -> Fraction:
        return chance(chosen) + payoff.worth_of(modifier_of(chosen))

    occasions = occasions_of(spec.traits)
    return Offer(table, occasions, offered(table, occasions), stakes, chance, worth, payoff)


def _run(table: Table[Character], spec: RollSpec, attempt: Attempt) -> Procedure[Result]:
    payoff, check = payoff_of(table, attempt), None
    if offer := _offer(table, spec, attempt, payoff):
        spec = replace(spec, abilities=(yield from offer.choose(_RULE, attempt)))
        check = hero_check(table, spec, payoff)
        yield from pay(table, spec.abilities)
        if table.hero.down:
            return Result("failure", False)
    else:
        yield from before_roll(attempt, _RULE, partial(_stakes, table, spec, attempt))
    if attempt.forced:
        forced = "failure" if attempt.forced == "draw" and not can_draw(spec, payoff) else attempt.forced
        rolled, rolls, successes = yield from _forced(table, spec, forced)
    elif spec.successes or spec.interval:
        rolled, rolls, successes = yield from _prolonged(table, spec, payoff)
    else:
        rolled = yield from roll_once(table, spec, payoff, check=check)
        rolls, successes = 1, int(rolled.outcome in SUCCESSES)
    succeeded = rolled.outcome in SUCCESSES
    result = Result(
        rolled.outcome, succeeded, {"total": rolled.total, "rolls": rolls, "successes": successes}
    )
    if not succeeded and isinstance(skill := spec.traits[-1], str):
        yield from learn_from_failure(table.hero, skill)
    if rolled.outcome in ("critical", "fumble"):
        aspect = temporary.grant(table, table.hero, "boon" if succeeded else "bane", rolled.triple)
        result.notes = temporary.to_be_named(table.hero, aspect)
    return result


def _forced(table: Table[Character], spec: RollSpec, outcome: str) -> Procedure[tuple[RollResult, int, int]]:
    """Plays a roll whose outcome is dictated. Returns what `_prolonged` does."""
    succeeded = outcome in SUCCESSES
    rolls = max(1, spec.successes) if succeeded else 1
    yield from table.pass_time(rolls * spec.interval)
    temporary.use_aspect_against(table.hero, spec.against)
    yield forced_event(outcome)
    return RollResult(outcome, spec.difficulty - (not succeeded)), rolls, rolls * succeeded


def _prolonged(
    table: Table[Character], spec: RollSpec, payoff: Payoff
) -> Procedure[tuple[RollResult, int, int]]:
    """Plays a roll that takes time or several successes. Returns its result, its rolls and its successes."""
    successes = total = rolls = 0
    while rolls < MOST_ROLLS:
        yield from table.pass_time(spec.interval)
        if table.hero.down:
            break
        at_stake = payoff
        if spec.successes:
            # Only the last success can make the whole a critical, and a failure can be made up for.
            is_last = successes + 1 == spec.successes
            at_stake = Payoff(critical=payoff.critical and is_last, total=payoff.total)
        rolled = yield from roll_once(table, spec, at_stake, first=not rolls)
        rolls, total = rolls + 1, rolled.total
        successes += rolled.outcome in SUCCESSES
        if not spec.successes:
            return rolled, rolls, successes
        words = _("Successes so far: {successes} of {needed}.", successes=successes, needed=spec.successes)
        yield Event("rule", words, _PROLONGED, facts={"successes": successes, "rolls": rolls})
        if successes == spec.successes or rolled.outcome == "fumble":
            return rolled, rolls, successes
        if rolled.outcome == "critical":
            yield temporary.grant_hero(table, "boon", rolled.triple)
        if (yield _continue_question(table, spec, spec.successes - successes)) == _STOP.id:
            break
    yield Event("rule", _("The work is left unfinished."), _PROLONGED, "bad", facts={"outcome": "failure"})
    return RollResult("failure", total), rolls, successes


def _continue_question(table: Table[Character], spec: RollSpec, needed: int) -> Question:
    def stakes() -> Stakes:
        each = _later_chances(table, spec)
        odds = Odds(OUTCOMES, prolonged_chances(each, each, needed))
        return Stakes(
            _prolonged_words(needed, spec.interval, each), odds, warnings=_time_warnings(table, spec)
        )

    cost = _("It takes {time}.", time=duration_words(spec.interval)) if spec.interval else ""
    go_on = Option("continue", _("Keep at it"), cost, lambda: success_of(_later_chances(table, spec)))
    words = _.plural("{n} more success is needed.", "{n} more successes are needed.", needed)
    return Question(_PROLONGED, words, (go_on, _STOP), go_on.id, stakes)


def _prolonged_words(needed: int, interval: int, each: Chances) -> Words:
    words = _.plural(
        "It needs {n} success before any fumble, at {chance} a roll.",
        "It needs {n} successes before any fumble, at {chance} a roll.",
        needed,
        chance=percent(success_of(each)),
    )
    if not interval:
        return words
    return _("{task} Each roll takes {time}.", task=words, time=duration_words(interval))


def _damage_details(attempt: Attempt) -> list[Words]:
    """A warning for each `damage` to the hero in the roll's entries."""
    return [
        _("{outcome}: it can cost {points} damage.", outcome=OUTCOME_TITLES[entry], points=damage.points)
        for entry, outline in attempt.entries.items()
        if entry in OUTCOME_TITLES
        for verb, damage in outline.instructions
        if verb == "damage" and isinstance(damage, DamageSpec) and not damage.victim
    ]


ROLL = Risk(("roll", "tirar"), read_roll, _run, OUTCOMES, _stakes, close=temporary.close_roll)
