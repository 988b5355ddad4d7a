"""The exact chance of winning a social maneuver, by opening its Doors one by one or by forcing them."""

from fractions import Fraction
from functools import cache, partial

from msgspec.structs import replace

from solo.rules.arguments import duration_words
from solo.rules.odds import percent
from solo.rules.table import Table
from solo.rules.verbs import LongGoal, Route
from solo.systems.chronicles import doors
from solo.systems.chronicles.roll import assemble
from solo.systems.chronicles.roll_spec import RollSpec
from solo.systems.chronicles.sheet import Character
from solo.words import Words, catalog

_ = catalog(__name__)

_EVERY_DOOR = _("you open every Door")
_HELP_COUNTED = 10
"""How many dice beyond the hero's own can be lost before their helpers' luck stops making a difference that shows."""


def long_goal(spec: RollSpec) -> LongGoal | None:
    def verdict(table: Table[Character]) -> bool | None:
        target = table.character(spec.target)
        return True if doors.is_persuaded(target) else False if doors.why_blocked(table, spec) else None

    return LongGoal(_EVERY_DOOR, verdict, partial(_route, spec), spec.forcing) if spec.target else None


def _route(spec: RollSpec, table: Table[Character]) -> Route:
    other = replace(spec, forcing=not spec.forcing, leverage=0)
    chance = _chance(table, spec)
    values = {"chance": percent(chance), "other": percent(_chance(table, other))}
    rival: Words
    if spec.forcing:
        terms = _("forces them in one roll, and a failure is final")
        rival = _(
            "With nothing spent, forcing the Doors works {chance} of the time, and a failure is final. "
            "Opening them one by one with the same pool, if the story allows it, works {other}.",
            **values,
        )
    else:
        minutes = doors.roll_minutes(table, spec)
        terms = _("one by one, {time} a roll", time=duration_words(minutes)) if minutes else _("one by one")
        rival = _(
            "With nothing spent, opening the Doors one by one works {chance} of the time. "
            "Forcing them with the same pool, if the story allows it, works {other}, and a failure is final.",
            **values,
        )
    return Route(chance, terms, "" if doors.why_blocked(table, other) else rival)


def _chance(table: Table[Character], spec: RollSpec) -> Fraction:
    """If the roll is repeated for as long as it can be, and nothing is spent on it."""
    action, closed = assemble(table, spec), doors.closed_doors(table.character(spec.target))
    if spec.forcing:
        return action.odds().success
    most_lost = max(0, action.side.dice) + _HELP_COUNTED * bool(action.helpers)

    @cache
    def onward(left: int, lost: int) -> Fraction:
        if left <= 0:
            return Fraction(1)
        if lost > most_lost:
            return onward(left, most_lost)
        odds = replace(action, side=action.side.plus("", -lost)).odds().chances
        one, two, fails = (odds.get(name, Fraction()) for name in ("success", "exceptional", "failure"))
        tried = lost + spec.pressed
        opens = one * onward(left - 1, tried) + two * onward(left - 2, tried)
        if lost < most_lost:
            return opens + fails * onward(left, tried + 1)
        # A chance die has no dice to lose, so a failure changes nothing.
        return opens and opens / (1 - fails)

    return onward(closed, 0)
