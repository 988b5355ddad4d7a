"""What the passing of time does to a character."""

from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.systems.chronicles import conditions, doors, hazards, healing, hunger, resources
from solo.systems.chronicles.danger import at_worst
from solo.systems.chronicles.sheet import Character
from solo.words import Words


def pass_time(table: Table[Character], sheet: Character, minutes: int, resting: bool) -> Procedure[None]:
    if sheet.maneuver:
        yield from doors.count_hostility(sheet, minutes)
    left = minutes
    while left and not sheet.dead:
        if not (sheet.wounds or sheet.conditions or sheet.afflictions or sheet.environment):
            break
        step = hazards.minutes_until_next(sheet, left)
        left -= step
        yield from conditions.pass_time(sheet, step)
        yield from healing.recover(sheet, step)
        yield from hazards.pass_time(table, sheet, step)
    if resting and sheet.willpower_spent and not sheet.dead:
        yield from resources.shift_willpower(sheet, resources.sleeps_in(minutes))
    if resting and hunger.pays_to_wake(table, sheet):
        yield from hunger.wake(sheet, resources.sleeps_in(minutes))


def time_danger(table: Table[Character], minutes: int, resting: bool = False) -> Words | None:
    """What bleeding, afflictions, the environment and hunger may do to the hero in this much time."""
    hero = table.hero
    hungers = resting and hunger.pays_to_wake(table, hero)
    if not minutes or not (hero.afflictions or hero.environment or hero.bleeding or hungers):
        return None
    return at_worst(hero, lambda sheet: pass_time(table, sheet, minutes, resting))
