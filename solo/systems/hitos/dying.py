"""Dying: the test each round, and first aid."""

from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.systems.hitos.aspects import AspectScope
from solo.systems.hitos.check import Check, difficulty_check, parts_of
from solo.systems.hitos.explain import roll_event
from solo.systems.hitos.invocation import hero_throw, npc_throw
from solo.systems.hitos.resistance import harm_tone, is_on_our_side
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.stamina import StaminaTest
from solo.systems.hitos.temporary import grant_for_dice, use_aspect_against
from solo.systems.hitos.terms import SUCCESSES
from solo.words import catalog

_ = catalog(__name__)

RULE = "hitos.dying"
DYING_TEST = StaminaTest(
    15,
    RULE,
    _("The dying test their Stamina each round: a failure is death, and a critical stabilises them."),
)
FIRST_AID_DIFFICULTY = 12
MOST_ROUNDS = 200
"""Whoever lasts this long is stable."""


def dying_round(table: Table[Character], sheet: Character) -> Procedure[None]:
    """One round's test for someone who is dying."""
    outcome, _dice = yield from DYING_TEST.roll(table, sheet)
    if outcome == "critical":
        yield stabilise(sheet)
    elif outcome != "success":
        sheet.dead = True
        facts = {"who": sheet.id, "dead": True}
        yield Event("change", _("{name} dies.", name=sheet.name), RULE, harm_tone(table, sheet), facts=facts)


def resolve_dying(table: Table[Character], sheet: Character) -> Procedure[None]:
    """Outside a fight, plays round after round until someone who is unstable is stable or dead."""
    for _round in range(MOST_ROUNDS):
        if not sheet.unstable:
            return
        for medic in _medics_for(table, sheet):
            yield from give_first_aid(table, medic, sheet)
            if sheet.stable:
                return
        yield from dying_round(table, sheet)
    if sheet.unstable:
        yield stabilise(sheet)


def stabilise(sheet: Character) -> Event:
    sheet.stable = True
    words = _("{name} is stable: out of action, but out of danger.", name=sheet.name)
    return Event("change", words, RULE, "mixed", facts={"who": sheet.id, "stable": True})


def first_aid_check(medic: Character) -> Check:
    """The throw for first aid, to which only a trained medic adds their Profession."""
    parts = parts_of(medic, ("intellect", "profession") if medic.medic else ("intellect",))
    return difficulty_check(medic, parts, FIRST_AID_DIFFICULTY, AspectScope(("intellect", "profession")))


def give_first_aid(table: Table[Character], medic: Character, patient: Character) -> Procedure[None]:
    check = first_aid_check(medic)
    yield Event("rule", _("{medic} works to save {patient}.", medic=medic.name, patient=patient.name), RULE)
    if medic is table.hero:
        dice = yield from hero_throw(table, check, use_aspect_against(medic))
    else:
        dice = yield from npc_throw(check)
    outcome = check.goal.outcome(dice.reading)
    if table.narrating:
        yield roll_event(check, dice, outcome, RULE, [_("First aid that succeeds stabilises the dying.")])
    if medic is table.hero:
        yield from grant_for_dice(table, dice)
    if outcome in SUCCESSES:
        yield stabilise(patient)


def _medics_for(table: Table[Character], patient: Character) -> list[Character]:
    if not is_on_our_side(table, patient):
        return []
    party = (table.hero, *table.allies())
    return [sheet for sheet in party if isinstance(sheet, Character) and sheet.medic and not sheet.down]
