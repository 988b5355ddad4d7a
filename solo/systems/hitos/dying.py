"""Dying: the test each round, and first aid."""

from fractions import Fraction
from functools import partial

from solo.rules.events import Event
from solo.rules.odds import percent
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.table import Table
from solo.systems.hitos.abilities import Abilities, bearing, occasions_of
from solo.systems.hitos.aspects import AspectScope
from solo.systems.hitos.check import Check, difficulty_check, parts_of
from solo.systems.hitos.explain import roll_event
from solo.systems.hitos.invocation import hero_throw, npc_throw
from solo.systems.hitos.odds import success_chance
from solo.systems.hitos.offers import choose_for_check, offered, pay
from solo.systems.hitos.payoff import LIFE
from solo.systems.hitos.resistance import harm_tone, is_on_our_side
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.stamina import StaminaTest
from solo.systems.hitos.temporary import aspect_against, grant_for_dice, use_aspect_against
from solo.systems.hitos.terms import SUCCESSES
from solo.words import Lazy, catalog

_ = catalog(__name__)

RULE = "hitos.dying"
DYING_TEST = StaminaTest(
    15,
    RULE,
    _("The dying test their Stamina each round: a failure is death, and a critical stabilises them."),
    "dying",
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


def resolve_dying(table: Table[Character], sheet: Character, at_hand: bool = True) -> Procedure[None]:
    """Outside a fight, plays round after round until someone who is unstable is stable or dead.

    The party tends its own. Anyone else it tends if they are `at_hand` and a hero who is a medic chooses to.
    """
    if not sheet.unstable:
        return
    tended = is_on_our_side(table, sheet)
    if not tended and at_hand and table.hero.medic and not table.hero.down:
        tended = (yield _offer_first_aid(table, sheet)) == "first-aid"
    for _round in range(MOST_ROUNDS):
        if not sheet.unstable:
            return
        for medic in _medics(table) if tended else ():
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


def unsettle(table: Table[Character], sheet: Character) -> Event:
    """Sets someone who was stable dying again."""
    sheet.stable = False
    words = _("{name} is no longer stable.", name=sheet.name)
    return Event("change", words, RULE, harm_tone(table, sheet), facts={"who": sheet.id, "stable": False})


def first_aid_chance(table: Table[Character]) -> Fraction:
    """The hero's."""
    check = _first_aid_check(table, table.hero, ())
    return success_chance(check.goal, check.mode(aspect_against(table.hero)))


def _first_aid_traits(medic: Character) -> tuple[str, ...]:
    """Only a trained medic adds their Profession."""
    return ("intellect", "profession") if medic.medic else ("intellect",)


def _first_aid_check(table: Table[Character], medic: Character, chosen: Abilities) -> Check:
    traits = _first_aid_traits(medic)
    abilities = bearing(table, medic, occasions_of(traits), chosen)
    scope = AspectScope(("intellect", "profession"))
    check = difficulty_check(medic, parts_of(medic, traits, 0, abilities), FIRST_AID_DIFFICULTY, scope, LIFE)
    check.note(abilities)
    return check


def give_first_aid(table: Table[Character], medic: Character, patient: Character) -> Procedure[None]:
    check_with = partial(_first_aid_check, table, medic)
    yield Event("rule", _("{medic} works to save {patient}.", medic=medic.name, patient=patient.name), RULE)
    if medic is table.hero:
        occasions = occasions_of(_first_aid_traits(medic))
        abilities, against = offered(table, occasions), aspect_against(medic)
        chosen = yield from choose_for_check(table, RULE, occasions, abilities, check_with, against, LIFE)
        check = check_with(chosen)
        yield from pay(table, chosen)
        if medic.down:
            return
        dice = yield from hero_throw(table, check, use_aspect_against(medic))
    else:
        check = check_with(())
        dice = yield from npc_throw(check)
    outcome = check.goal.outcome(dice.reading)
    if table.narrating:
        yield roll_event(check, dice, outcome, RULE, [_("First aid that succeeds stabilises the dying.")])
    if medic is table.hero:
        yield from grant_for_dice(table, dice)
    if outcome in SUCCESSES:
        yield stabilise(patient)


def _offer_first_aid(table: Table[Character], patient: Character) -> Question:
    chance = partial(first_aid_chance, table)
    options = (
        Option("leave", _("Stand by")),
        Option("first-aid", _("Give first aid to {name}", name=patient.name), _("One try a round"), chance),
    )
    words = _("{name} is dying.", name=patient.name)
    reason = Lazy(
        lambda: _("it works {chance} of the time, and then they stop dying", chance=percent(chance()))
    )
    return Question(RULE, words, options, "leave", advice=lambda: "first-aid", reason=reason)


def _medics(table: Table[Character]) -> list[Character]:
    party = (table.hero, *table.allies())
    return [sheet for sheet in party if isinstance(sheet, Character) and sheet.medic and not sheet.down]
