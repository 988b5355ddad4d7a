"""Stress, and the traumas that it and possession leave."""

from typing import Any

from solo.rules.arguments import WEEK
from solo.rules.events import Event
from solo.rules.procedure import Option, Procedure, Question, ask
from solo.rules.table import Table
from solo.rules.verbs import MAY_KILL
from solo.systems.blades.sheet import STRESS_BOXES, TRAUMA_BOXES, Scoundrel
from solo.systems.blades.terms import TRAUMAS, clamp
from solo.words import Capitalized, Words, catalog

_ = catalog(__name__)

PUSH_COST = 2
_ANY_TRAUMA = _("every trauma counts the same, so take the one that you want to play")
PUSH_PRICE = _("Each push costs 2 stress.")
ASSIST_COST = 1
LAST_STRESS = _("it spends your last stress: a trauma")
MAY_TRAUMATIZE = _("it may put you down with a trauma")

_TRAUMA_DETAILS = {
    "haunted": _("Old nights keep coming back, even by day"),
    "soft": _("The stomach for this work is gone"),
    "vicious": _("Cruelty has become a habit"),
    "cold": _("Pleas and friendships no longer reach you"),
    "reckless": _("Danger has stopped looking like a reason"),
    "unstable": _("Nobody can guess your next mood, you included"),
    "obsessed": _("One thing crowds out all the rest"),
    "paranoid": _("Every kindness looks like bait"),
}
_TRAUMA_OPTIONS = [
    Option(trauma, Capitalized(TRAUMAS.label(trauma)), _TRAUMA_DETAILS[trauma]) for trauma in TRAUMAS
]
_WHICH_TRAUMA = _("A trauma. What mark does it leave?")
_LAST_BOX = _("The ninth box of stress is a trauma. Stress then returns to 0, and any excess is lost.")
_A_WEEK_POSSESSED = _("Each full week of possession is a trauma.")


def change_stress(table: Table[Any], sheet: Scoundrel, amount: int, rule: str, why: Words) -> Procedure[None]:
    """Marks or clears stress. A full track stays full until `settle_stress` makes it a trauma."""
    before = sheet.stress
    if before >= STRESS_BOXES:
        return
    sheet.stress = clamp(before + amount, 0, STRESS_BOXES)
    if table.narrating and (change := sheet.stress - before):
        values = {"name": sheet.name, "count": abs(change), "stress": sheet.stress, "boxes": STRESS_BOXES}
        if change > 0:
            words = _("{name} takes {count} stress ({stress} of {boxes}).", **values)
        else:
            words = _("{name} clears {count} stress ({stress} of {boxes}).", **values)
        facts = {"character": sheet.id, "stress": sheet.stress, "change": change}
        yield Event("change", words, rule, "mixed" if change > 0 else "good", why=[why], facts=facts)


def stress_danger(hero: Scoundrel, amount: int) -> Words | None:
    """A warning, if this much stress would fill the hero's track."""
    if not hero.stress < STRESS_BOXES <= hero.stress + amount:
        return None
    return MAY_KILL if hero.possessed and len(hero.traumas) + 1 >= TRAUMA_BOXES else MAY_TRAUMATIZE


def possession_danger(hero: Scoundrel, minutes: int) -> Words | None:
    weeks = (hero.minutes_possessed + minutes) // WEEK if hero.possessed else 0
    if not weeks:
        return None
    return MAY_KILL if len(hero.traumas) + weeks >= TRAUMA_BOXES else _("the spirit will leave a trauma")


def settle_stress(table: Table[Any], sheet: Scoundrel) -> Procedure[None]:
    """Turns a full track into a trauma, which takes its owner out."""
    if sheet.stress < STRESS_BOXES:
        return
    sheet.stress = 0
    if sheet.dead or sheet.retired:
        return
    sheet.down = True
    yield from _take_trauma(table, sheet, "blades.trauma", _LAST_BOX)
    if not sheet.dead and not sheet.retired:
        words = _("{name} is out of the action, and stress returns to 0.", name=sheet.name)
        yield Event("change", words, "blades.trauma", "bad", facts={"character": sheet.id, "stress": 0})


def settle_unless_acting(table: Table[Any], sheet: Scoundrel) -> Procedure[None]:
    """Settles stress, except for someone in the middle of an action, who sees it through first."""
    if table.roll is None or table.roll.notes.get("roller") != sheet.id:
        yield from settle_stress(table, sheet)


def endure_possession(table: Table[Any], sheet: Scoundrel, minutes: int) -> Procedure[None]:
    weeks, sheet.minutes_possessed = divmod(sheet.minutes_possessed + minutes, WEEK)
    for _week in range(min(weeks, TRAUMA_BOXES - len(sheet.traumas))):
        yield from _take_trauma(table, sheet, "blades.possession", _A_WEEK_POSSESSED)


def _take_trauma(table: Table[Any], sheet: Scoundrel, rule: str, why: Words) -> Procedure[None]:
    options = [option for option in _TRAUMA_OPTIONS if option.id not in sheet.traumas]
    trauma = options[0].id
    if sheet is table.hero:
        trauma = yield from ask(
            Question(rule, _WHICH_TRAUMA, options, trauma, reason=_ANY_TRAUMA, free_choice=True)
        )
    sheet.traumas.append(trauma)
    sheet.indulged = True
    words = _(
        "{name} takes a trauma: {trauma} ({count} of {boxes}).",
        name=sheet.name,
        trauma=TRAUMAS.label(trauma),
        count=len(sheet.traumas),
        boxes=TRAUMA_BOXES,
    )
    yield Event("change", words, rule, "bad", why=[why], facts={"character": sheet.id, "trauma": trauma})
    if len(sheet.traumas) < TRAUMA_BOXES:
        return
    sheet.down = True
    if sheet.possessed:
        sheet.dead = True
        words = _("A fourth trauma is more than a possessed body can bear. {name} dies.", name=sheet.name)
    else:
        sheet.retired = True
        words = _("With a fourth trauma, {name} leaves this life of crime for good.", name=sheet.name)
    yield Event("change", words, rule, "bad", facts={"character": sheet.id})
