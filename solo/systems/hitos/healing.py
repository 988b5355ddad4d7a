"""Getting better: rest, sleep, and the weekly tests."""

from msgspec import Struct

from solo.rules.arguments import HOUR, WEEK
from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.sheet import copy_sheet
from solo.rules.table import Table
from solo.systems.hitos.dice import Dice
from solo.systems.hitos.dying import dying_test, resolve_dying, revive
from solo.systems.hitos.resistance import consolidate, erase, mark, shock_words, track_event
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.stamina import stamina_test
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "hitos.recovery"
REST = 4 * HOUR
SLEEP = 8 * HOUR


class WeeklyTest(Struct, frozen=True):
    difficulty: int
    rank: int
    """The die that is recovered, from 0 for the low one. A critical or an aspect takes the next."""
    why: Words


WEEKLY_TESTS = {
    "wounded": WeeklyTest(
        10,
        1,
        _("Each week the wounded recover the middle die, or the high one with a critical or an aspect."),
    ),
    "incapacitated": WeeklyTest(
        15,
        0,
        _("Each week the incapacitated recover the low die, or the middle one with a critical or an aspect."),
    ),
}


def pass_time(table: Table[Character], sheet: Character, minutes: int, resting: bool) -> Procedure[None]:
    if not sheet.damage or sheet.down:
        return
    healthy_since = 0
    heals_fully = sheet.state == "healthy" and minutes >= SLEEP
    if resting and minutes >= REST and sheet.fresh and not heals_fully:
        yield recover_from_shock(sheet)
        healthy_since = REST
    passed = 0
    while sheet.state in WEEKLY_TESTS and passed + WEEK - sheet.mending <= minutes:
        healthy_since = passed = passed + WEEK - sheet.mending
        sheet.mending = 0
        yield from weekly_test(table, sheet)
        if sheet.unstable:
            yield from dying_test(table, sheet)
            yield from resolve_dying(table, sheet)
    if sheet.state in WEEKLY_TESTS:
        sheet.mending += minutes - passed
    elif resting and sheet.damage and not sheet.down and minutes - healthy_since >= SLEEP:
        yield heal_fully(sheet)


def recover_from_shock(sheet: Character, rule: str = RULE) -> Event:
    fresh = sheet.fresh
    erased = consolidate(sheet)
    news = _(
        "{name} recovers {points}; {rest} consolidated.", name=sheet.name, points=erased, rest=fresh - erased
    )
    return track_event(sheet, news, rule, "good", [shock_words(fresh)])


def heal_fully(sheet: Character, rule: str = RULE) -> Event:
    erase(sheet, sheet.damage)
    why = _("Eight hours of rest clear every mark from someone who is healthy.")
    return track_event(sheet, _("{name} heals fully.", name=sheet.name), rule, "good", [why])


def weekly_test(table: Table[Character], sheet: Character) -> Procedure[None]:
    test = WEEKLY_TESTS[sheet.state]
    outcome, dice = yield from stamina_test(
        table, sheet, test.difficulty, RULE, [test.why], sheet is table.hero
    )
    if outcome == "fumble":
        before, points = sheet.damage, dice.faces[2]
        mark(sheet, points)
        sheet.consolidated = min(sheet.damage, sheet.consolidated + sheet.damage - before)
        news = _("{name} takes a turn for the worse, and loses {points}.", name=sheet.name, points=points)
        yield track_event(sheet, news, RULE, "bad", [_("A fumbled weekly test costs the high die.")])
    elif outcome != "failure":
        points = erase(sheet, _recovered(test, dice, outcome))
        yield track_event(
            sheet, _("{name} recovers {points}.", name=sheet.name, points=points), RULE, "good", [test.why]
        )


def between_adventures(hero: Character) -> Character:
    """A new session after a good rest. Only wounds that need weeks are carried on."""
    sheet = copy_sheet(hero)
    sheet.drama, sheet.complicated, sheet.mending = sheet.starting_drama, False, 0
    sheet.temporary, sheet.exhausted, sheet.learned_from = [], [], []
    if not sheet.dead:
        if sheet.down:
            revive(sheet)
        consolidate(sheet)
        if sheet.state == "healthy":
            erase(sheet, sheet.damage)
    return sheet


def _recovered(test: WeeklyTest, dice: Dice, outcome: str) -> int:
    rank = test.rank + (outcome == "critical" or dice.mode == "for")
    # An invoked double stands for the high die here as anywhere.
    return dice.reading.die if rank == 2 and dice.mode == "for" else dice.faces[rank]
