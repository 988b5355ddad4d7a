"""What the passing of time and of sessions does to a character."""

from solo.rules.procedure import Procedure
from solo.systems.chronicles import conditions, doors, hazards, healing, resources
from solo.systems.chronicles.sheet import Character, Stage


def pass_time(table: Stage, sheet: Character, minutes: int, resting: bool) -> Procedure[None]:
    if sheet.maneuver:
        yield from doors.fester(sheet, minutes)
    left = minutes
    while (
        left
        and not sheet.dead
        and (sheet.wounds or sheet.conditions or sheet.afflictions or sheet.environment)
    ):
        step = hazards.minutes_until_next(sheet, left)
        left -= step
        yield from conditions.age(sheet, step)
        yield from healing.recover(sheet, step)
        yield from hazards.endure(table, sheet, step)
    if resting and sheet.willpower_spent and not sheet.dead:
        yield from resources.sleep(sheet, minutes)


def new_session(sheet: Character) -> Procedure[None]:
    sheet.virtue_uses, sheet.vice_used, sheet.suffered = 0, False, []
    yield from ()
