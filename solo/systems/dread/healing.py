"""What treatment and time do to wounds."""

from typing import Any

from solo.rules.arguments import DAY, HOUR
from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import MAY_KILL
from solo.systems.dread.abilities import automatic_pool
from solo.systems.dread.ability_choice import why_impossible
from solo.systems.dread.health import (
    Wounds,
    apply_gore,
    change_event,
    fortitude_roll,
    is_hero,
    is_with_hero,
    stand_up,
    suffer,
    wounds_kill,
)
from solo.systems.dread.odds import Strength
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import BLEEDING_INTERVAL
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "dread.healing"
REST_PER_BRUISE = 4 * HOUR
KNOCKED_OUT_FOR = HOUR

_BLEEDING = _(
    "An untreated maimed wound calls for 3 hits on Fortitude every 10 minutes, or there is another."
)
_MENDING = _("Once a day, 3 hits on Fortitude turn a treated maimed wound into an injured one.")


def treat(sheet: Survivor) -> tuple[Event, ...]:
    if not sheet.untreated:
        return ()
    sheet.dressed, sheet.stabilized, sheet.minutes_bleeding = True, sheet.maimed > 0, 0
    words = _("{name}'s wounds are treated, and can start to heal.", name=sheet.name)
    return (change_event(sheet, words, RULE, "good", treated=True),)


def heal(sheet: Survivor, wounds: Wounds) -> tuple[Event, ...]:
    healed = Wounds(wounds.level, min(wounds.count, sheet.wounds(wounds.level)))
    if sheet.dead or not healed.count:
        return ()
    left = sheet.wounds(healed.level) - healed.count
    setattr(sheet, healed.level, left)
    _reset_healing_timers(sheet)
    words = _("{name} recovers from {wounds}.", name=sheet.name, wounds=healed.words)
    return (change_event(sheet, words, RULE, "good", level=healed.level, left=left, penalty=sheet.penalty),)


def _reset_healing_timers(sheet: Survivor) -> None:
    """Clears the treatment and the time counted for wounds that are gone, so none counts for the next."""
    if not sheet.bruised:
        sheet.minutes_rested = 0
    if not sheet.maimed:
        sheet.stabilized, sheet.minutes_bleeding = False, 0
        if not sheet.injured:
            sheet.dressed, sheet.minutes_mending = False, 0


def recover_if_able(table: Table[Any], sheet: Survivor) -> tuple[Event, ...]:
    """Lets someone who is down act again, once nothing keeps them down."""
    too_hurt = sheet.maimed and not sheet.relentless and not is_hero(table, sheet)
    if not sheet.down or sheet.dead or sheet.minutes_unconscious or too_hurt:
        return ()
    sheet.down = False
    return (change_event(sheet, _("{name} can act again.", name=sheet.name), RULE, "good", down=False),)


def pass_time(table: Table[Any], sheet: Survivor, minutes: int, resting: bool) -> Procedure[None]:
    """Lets wounds worsen and heal. Those who are not with the hero do not bleed, and recover unseen."""
    if not (sheet.bruised or sheet.injured or sheet.maimed or sheet.prone or sheet.down):
        return
    apply_gore(table, sheet)
    present = is_with_hero(table, sheet)
    if present:
        yield from _bleed(table, sheet, minutes)
    if sheet.dead:
        return
    yield from _mend(table, sheet, minutes)
    sheet.minutes_unconscious = max(0, sheet.minutes_unconscious - minutes)
    recovery = [*(_rest(sheet, minutes) if resting else ()), *recover_if_able(table, sheet), *stand_up(sheet)]
    if present:
        yield from recovery


def time_danger(table: Table[Survivor], minutes: int, resting: bool = False) -> Words | None:
    """Warns where the hero could bleed to death in this time."""
    hero = table.hero
    rolls = (hero.minutes_bleeding + minutes) // BLEEDING_INTERVAL
    return MAY_KILL if hero.bleeding and wounds_kill(hero, Wounds("maimed", rolls)) else None


def _bleed(table: Table[Any], sheet: Survivor, minutes: int) -> Procedure[None]:
    if not sheet.bleeding:
        return
    rolls, sheet.minutes_bleeding = divmod(sheet.minutes_bleeding + minutes, BLEEDING_INTERVAL)
    verdicts = (_("The untreated wound worsens"), _("The untreated wound holds for now"))
    declined: set[Strength] = set()
    for _roll in range(rolls):
        pool = automatic_pool(table, sheet, "bleeding")
        if not (yield from fortitude_roll(table, pool, RULE, _BLEEDING, verdicts, declined)):
            yield from suffer(table, sheet, Wounds("maimed", 1), may_fall=False)
        if sheet.dead:
            return


def _mend(table: Table[Any], sheet: Survivor, minutes: int) -> Procedure[None]:
    if not (sheet.dressed or sheet.stabilized):
        return
    days, sheet.minutes_mending = divmod(sheet.minutes_mending + minutes, DAY)
    verdicts = (_("No better today"), _("The wound is closing"))
    declined: set[Strength] = set()
    for _day in range(days):
        if sheet.dressed:
            yield from heal(sheet, Wounds("injured", 1))
        pool = automatic_pool(table, sheet, "mending")
        if sheet.stabilized and sheet.injured < sheet.boxes and not why_impossible(table, pool):
            if (yield from fortitude_roll(table, pool, RULE, _MENDING, verdicts, declined)):
                yield _mend_maimed_wound(sheet)
        elif not (sheet.dressed and sheet.injured):
            if sheet.stabilized:
                words = _("{name} is too badly hurt to mend unaided.", name=sheet.name)
                yield Event("rule", words, RULE, "bad")
            return


def _mend_maimed_wound(sheet: Survivor) -> Event:
    sheet.dressed = sheet.dressed or not sheet.injured
    sheet.maimed -= 1
    sheet.injured += 1
    _reset_healing_timers(sheet)
    words = _("One of {name}'s maimed wounds becomes an injured one.", name=sheet.name)
    return change_event(
        sheet, words, RULE, "good", maimed=sheet.maimed, injured=sheet.injured, penalty=sheet.penalty
    )


def _rest(sheet: Survivor, minutes: int) -> tuple[Event, ...]:
    if not sheet.bruised:
        return ()
    healed, sheet.minutes_rested = divmod(sheet.minutes_rested + minutes, REST_PER_BRUISE)
    return heal(sheet, Wounds("bruised", healed))
