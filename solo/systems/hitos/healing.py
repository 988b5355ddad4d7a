"""Getting better: rest, sleep, and the weekly tests."""

from collections.abc import Sequence

from solo.rules.arguments import HOUR, WEEK
from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.sheet import copy_sheet
from solo.rules.table import Table
from solo.rules.verbs import MAY_KILL
from solo.systems.hitos.dice import HIGH, LOW, MIDDLE, SIDES, Dice
from solo.systems.hitos.dying import dying_round, resolve_dying
from solo.systems.hitos.resistance import consolidate, damage_event, erase, mark, shock_words
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.stamina import StaminaTest
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "hitos.recovery"
REST = 4 * HOUR
SLEEP = 8 * HOUR
WEEKLY_TESTS = {
    "wounded": StaminaTest(
        10,
        RULE,
        _("Each week the wounded recover the middle die, or the high one with a critical or an aspect."),
        "recovery",
    ),
    "incapacitated": StaminaTest(
        15,
        RULE,
        _("Each week the incapacitated recover the low die, or the middle one with a critical or an aspect."),
        "recovery",
    ),
}


def pass_time(table: Table[Character], sheet: Character, minutes: int, resting: bool) -> Procedure[None]:
    """Applies each kind of recovery that fits in the time: a rest, then each week's, then sleep."""
    if not sheet.damage or sheet.down:
        return
    healthy_since = 0
    heals_fully = sheet.state == "healthy" and minutes >= SLEEP
    if resting and minutes >= REST and sheet.fresh and not heals_fully:
        yield recover_from_shock(sheet)
        healthy_since = REST
    passed = 0
    while sheet.damage and not sheet.down and passed + WEEK - sheet.mending <= minutes:
        healthy_since = passed = passed + WEEK - sheet.mending
        sheet.mending = 0
        yield from _pass_week(table, sheet)
    if resting and sheet.damage and sheet.state == "healthy" and minutes - healthy_since >= SLEEP:
        yield heal_fully(sheet)
    elif sheet.damage and not sheet.down:
        sheet.mending += minutes - passed


def time_danger(table: Table[Character], minutes: int, resting: bool) -> Words | None:
    """Whether fumbled weekly tests could leave the hero dying in this time."""
    hero = table.hero
    weeks = (hero.mending + minutes) // WEEK
    if not weeks or hero.down:
        return None
    rested = copy_sheet(hero)
    consolidate(rested)
    return MAY_KILL if rested.state in WEEKLY_TESTS and weeks * SIDES >= rested.resistance_left else None


def _pass_week(table: Table[Character], sheet: Character) -> Procedure[None]:
    """However busy a week is, it has its nights of rest."""
    if sheet.fresh and sheet.state != "healthy":
        yield recover_from_shock(sheet)
    if sheet.state == "healthy":
        yield heal_fully(sheet)
        return
    yield from weekly_test(table, sheet)
    if sheet.unstable:
        yield from dying_round(table, sheet)
        yield from resolve_dying(table, sheet)


def recover(sheet: Character, points: int, why: Sequence[Words] = ()) -> Procedure[None]:
    if erased := erase(sheet, points):
        news = _("{name} recovers {points}.", name=sheet.name, points=erased)
        yield damage_event(sheet, news, RULE, "good", why)


def recover_from_shock(sheet: Character, rule: str = RULE) -> Event:
    fresh = sheet.fresh
    erased = consolidate(sheet)
    rest = fresh - erased
    if rest:
        news = _("{name} recovers {points}; {rest} consolidated.", name=sheet.name, points=erased, rest=rest)
    else:
        news = _("{name} recovers {points}.", name=sheet.name, points=erased)
    return damage_event(sheet, news, rule, "good", [shock_words(fresh)])


def heal_fully(sheet: Character, rule: str = RULE) -> Event:
    erase(sheet, sheet.damage)
    why = _("Eight hours of rest clear every mark from someone who is healthy.")
    return damage_event(sheet, _("{name} heals fully.", name=sheet.name), rule, "good", [why])


def weekly_test(table: Table[Character], sheet: Character) -> Procedure[None]:
    test, rank = WEEKLY_TESTS[sheet.state], MIDDLE if sheet.state == "wounded" else LOW

    def margin(dice: Dice) -> Words | None:
        points = dice.values[rank + (dice.reading.grade > 0)]
        return _("recover more than {points}", points=points) if points < sheet.damage else None

    outcome, dice = yield from test.roll(table, sheet, margin if sheet is table.hero else None)
    if outcome == "fumble":
        before, points = sheet.damage, dice.faces[HIGH]
        mark(sheet, points)
        sheet.consolidated = min(sheet.damage, sheet.consolidated + sheet.damage - before)
        news = _("{name} takes a turn for the worse, and loses {points}.", name=sheet.name, points=points)
        yield damage_event(sheet, news, RULE, "bad", [_("A fumbled weekly test costs the high die.")])
    elif outcome != "failure":
        if outcome == "critical" or dice.mode == "for":
            rank += 1
        yield from recover(sheet, dice.values[rank], [test.why])
