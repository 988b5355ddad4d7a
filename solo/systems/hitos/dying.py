"""Dying: the test each round, first aid, and coming round."""

from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.systems.hitos.aspects import AspectScope
from solo.systems.hitos.check import Check, difficulty_words, parts_of, sum_of
from solo.systems.hitos.explain import roll_event
from solo.systems.hitos.invocation import hero_throw, npc_throw, use_aspect_against
from solo.systems.hitos.odds import MeetDifficulty
from solo.systems.hitos.resistance import harm_tone, is_on_our_side, track_event
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.stamina import stamina_test
from solo.systems.hitos.temporary import grant_for_dice
from solo.words import catalog

_ = catalog(__name__)

RULE = "hitos.dying"
DYING_DIFFICULTY = 15
FIRST_AID_DIFFICULTY = 12
MOST_ROUNDS = 200
"""Whoever lasts this long is stable."""

_DYING = (_("The dying test their Stamina each round: a failure is death, and a critical stabilises them."),)
_FIRST_AID = (_("First aid that succeeds stabilises the dying."),)


def dying_test(table: Table[Character], sheet: Character) -> Procedure[None]:
    """One round of dying."""
    outcome, _dice = yield from stamina_test(table, sheet, DYING_DIFFICULTY, RULE, _DYING)
    if outcome == "critical":
        yield stabilise(sheet)
    elif outcome != "success":
        sheet.dead = True
        tone = harm_tone(table, sheet)
        yield Event(
            "change", _("{name} dies.", name=sheet.name), RULE, tone, facts={"who": sheet.id, "dead": True}
        )


def stabilise(sheet: Character) -> Event:
    sheet.stable = True
    words = _("{name} is stable: out of action, but out of danger.", name=sheet.name)
    return Event("change", words, RULE, "mixed", facts={"who": sheet.id, "stable": True})


def first_aid_check(medic: Character) -> Check:
    """Only a medic's profession is of any use."""
    parts = parts_of(medic, ("intellect", "profession") if medic.medic else ("intellect",))
    bonus, aim = sum_of(parts), difficulty_words(FIRST_AID_DIFFICULTY)
    return Check(
        medic,
        parts,
        bonus,
        MeetDifficulty(FIRST_AID_DIFFICULTY - bonus),
        aim,
        AspectScope(("intellect", "profession")),
    )


def give_first_aid(table: Table[Character], medic: Character, patient: Character) -> Procedure[None]:
    check = first_aid_check(medic)
    yield Event("rule", _("{medic} works to save {patient}.", medic=medic.name, patient=patient.name), RULE)
    if medic is table.hero:
        dice = yield from hero_throw(table, check, use_aspect_against(medic, None))
    else:
        dice = yield from npc_throw(check)
    need = FIRST_AID_DIFFICULTY - check.bonus
    if table.narrating:
        yield roll_event(check, dice, dice.reading.outcome(need), RULE, _FIRST_AID)
    if medic is table.hero:
        yield from grant_for_dice(table, dice)
    if dice.reading.succeeds(need):
        yield stabilise(patient)


def resolve_dying(table: Table[Character], sheet: Character) -> Procedure[None]:
    """The rounds after the first test, with no fight to space them out."""
    for _round in range(MOST_ROUNDS):
        for medic in _medics_for(table, sheet):
            if sheet.unstable:
                yield from give_first_aid(table, medic, sheet)
        if not sheet.unstable:
            return
        yield from dying_test(table, sheet)
    if sheet.unstable:
        yield stabilise(sheet)


def revive(sheet: Character) -> Event:
    """A fresh mark goes, if there is one."""
    sheet.damage = min(sheet.damage, sheet.resistance - 1)
    sheet.consolidated = min(sheet.consolidated, sheet.damage)
    sheet.down = sheet.stable = False
    return track_event(sheet, _("{name} comes round.", name=sheet.name), RULE, "good")


def _medics_for(table: Table[Character], patient: Character) -> list[Character]:
    if not is_on_our_side(table, patient):
        return []
    party = (table.hero, *table.allies())
    return [sheet for sheet in party if isinstance(sheet, Character) and sheet.medic and not sheet.down]
