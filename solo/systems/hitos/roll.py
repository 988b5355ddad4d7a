"""The instruction `roll`: its stakes, its single or prolonged run, and what it leaves behind."""

from functools import partial

from solo.rules.arguments import duration_words
from solo.rules.events import Event
from solo.rules.odds import Odds, Stakes, percent
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result, Risk, before_roll
from solo.systems.hitos.action import RollResult, hero_check, roll_once
from solo.systems.hitos.aspects import can_invoke
from solo.systems.hitos.check import Check
from solo.systems.hitos.dice import Mode
from solo.systems.hitos.explain import parts_words
from solo.systems.hitos.health import DamageSpec
from solo.systems.hitos.invocation import aspect_against, use_aspect_against
from solo.systems.hitos.odds import (
    Chances,
    MeetDifficulty,
    OpposedFirst,
    prolonged_chances,
    roll_chances,
    success_of,
)
from solo.systems.hitos.roll_spec import RollSpec, read_roll
from solo.systems.hitos.sheet import Character, Kind
from solo.systems.hitos.temporary import announce, close_roll, grant, to_be_named
from solo.systems.hitos.terms import OUTCOME_NAMES, OUTCOMES, TONES
from solo.words import Capitalized, Words, catalog

_ = catalog(__name__)

MOST_ROLLS = 1000
"""A prolonged action that has not ended by then is given up."""

_PROLONGED = "hitos.prolonged"
_ASPECT_KINDS: dict[str, Kind] = {"critical": "boon", "fumble": "bane"}
_STOP = Option("stop", _("Give up"), _("It counts as a failure"))


def stakes(table: Table[Character], spec: RollSpec, attempt: Attempt) -> Stakes:
    check, goal = hero_check(table, spec)
    against = aspect_against(table.hero, spec.against) if spec.mode == "plain" else None
    mode: Mode = "against" if against else spec.mode
    chances = roll_chances(goal, mode)
    details = aspect_details(table, check, goal, against) if spec.mode == "plain" else []
    if spec.successes:
        later = roll_chances(goal, "plain")
        chances = prolonged_chances(chances, later, spec.successes)
        details = [
            _prolonged_words(spec.successes, spec.interval, later),
            *(_("For the first roll alone: {detail}", detail=detail) for detail in details),
        ]
    elif spec.interval:
        details.append(_("It takes {time}.", time=duration_words(spec.interval)))
    details += _harm_details(attempt)
    summary = _("{parts}, against {aim}", parts=parts_words(check.parts), aim=check.aim)
    return Stakes(Capitalized(summary), Odds(OUTCOMES, chances), tuple(details))


def aspect_details(
    table: Table[Character], check: Check, goal: MeetDifficulty | OpposedFirst, against: Words | None
) -> list[Words]:
    if against:
        details: list[Words] = [_("“{aspect}” works against this roll, and pays 1 drama.", aspect=against)]
        if table.hero.drama:
            chance = percent(success_of(roll_chances(goal, "plain")))
            details.append(_("Cancelling it instead costs 1 drama: {chance}.", chance=chance))
        return details
    if not can_invoke(table, check.scope):
        return []
    chance = percent(success_of(roll_chances(goal, "for")))
    return [_("Invoking an aspect after the dice: {chance}.", chance=chance)]


def run(table: Table[Character], spec: RollSpec, attempt: Attempt) -> Procedure[Result]:
    if attempt.can_go_back:
        yield from before_roll(attempt, "hitos.roll", partial(stakes, table, spec, attempt))
    if attempt.forced:
        rolled, rolls, successes = yield from _forced(table, spec, attempt.forced)
    elif spec.successes or spec.interval:
        rolled, rolls, successes = yield from _prolonged(table, spec)
    else:
        rolled = yield from roll_once(table, spec)
        rolls, successes = 1, int(rolled.outcome in OUTCOMES.successes)
    hero, succeeded = table.hero, rolled.outcome in OUTCOMES.successes
    result = Result(
        rolled.outcome, succeeded, {"total": rolled.total, "rolls": rolls, "successes": successes}
    )
    if rolled.outcome in _ASPECT_KINDS:
        result.notes = to_be_named(hero, grant(table, hero, _ASPECT_KINDS[rolled.outcome], rolled.triple))
    return result


def forced_event(outcome: str) -> Event:
    words = _("The outcome is set: {outcome}.", outcome=OUTCOME_NAMES.label(outcome))
    return Event("rule", words, "hitos.roll", TONES[outcome], facts={"outcome": outcome})


def _forced(table: Table[Character], spec: RollSpec, outcome: str) -> Procedure[tuple[RollResult, int, int]]:
    succeeded = outcome in OUTCOMES.successes
    rolls = max(1, spec.successes) if succeeded else 1
    yield from table.pass_time(rolls * spec.interval)
    use_aspect_against(table.hero, spec.against)
    yield forced_event(outcome)
    return RollResult(outcome, spec.difficulty - (not succeeded)), rolls, rolls * succeeded


def _prolonged(table: Table[Character], spec: RollSpec) -> Procedure[tuple[RollResult, int, int]]:
    """Also a single roll that takes time."""
    hero, successes, total, rolls = table.hero, 0, 0, 0
    while rolls < MOST_ROLLS:
        yield from table.pass_time(spec.interval)
        if hero.down:
            break
        rolled = yield from roll_once(table, spec, first=not rolls)
        rolls, total = rolls + 1, rolled.total
        successes += rolled.outcome in OUTCOMES.successes
        if not spec.successes:
            return rolled, rolls, successes
        words = _("Successes so far: {successes} of {needed}.", successes=successes, needed=spec.successes)
        yield Event("rule", words, _PROLONGED, facts={"successes": successes, "rolls": rolls})
        if successes == spec.successes or rolled.outcome == "fumble":
            return rolled, rolls, successes
        if rolled.outcome == "critical":
            yield announce(table, hero, grant(table, hero, "boon", rolled.triple))
        if (yield _continue_question(table, spec, spec.successes - successes)) == _STOP.id:
            break
    yield Event("rule", _("The work is left unfinished."), _PROLONGED, "bad", facts={"outcome": "failure"})
    return RollResult("failure", total), rolls, successes


def _continue_question(table: Table[Character], spec: RollSpec, needed: int) -> Question:
    def what_is_left() -> Stakes:
        each = roll_chances(hero_check(table, spec)[1], "plain")
        odds = Odds(OUTCOMES, prolonged_chances(each, each, needed))
        return Stakes(_prolonged_words(needed, spec.interval, each), odds)

    cost = _("It takes {time}.", time=duration_words(spec.interval)) if spec.interval else ""
    go_on = Option(
        "continue",
        _("Keep at it"),
        cost,
        lambda: success_of(roll_chances(hero_check(table, spec)[1], "plain")),
    )
    words = _.plural("{n} more success is needed.", "{n} more successes are needed.", needed)
    return Question(_PROLONGED, words, (go_on, _STOP), go_on.id, what_is_left)


def _prolonged_words(needed: int, interval: int, each: Chances) -> Words:
    chance = percent(success_of(each))
    words = _.plural(
        "It needs {n} success before any fumble, at {chance} a roll.",
        "It needs {n} successes before any fumble, at {chance} a roll.",
        needed,
        chance=chance,
    )
    return (
        _("{task} Each roll takes {time}.", task=words, time=duration_words(interval)) if interval else words
    )


def _harm_details(attempt: Attempt) -> list[Words]:
    return [
        _(
            "{outcome}: it can cost {points} damage.",
            outcome=Capitalized(OUTCOME_NAMES.label(entry)),
            points=harm.points,
        )
        for entry, outline in attempt.entries.items()
        if entry in OUTCOME_NAMES
        for verb, harm in outline.instructions
        if verb == "damage" and isinstance(harm, DamageSpec) and harm.victim is None
    ]


ROLL = Risk(("roll", "tirar"), read_roll, run, OUTCOMES, stakes, close=close_roll)
