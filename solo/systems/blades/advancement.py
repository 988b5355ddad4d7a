"""Earning and spending experience, and what a scoundrel takes to the next adventure."""

from solo.rules.creation import Advance
from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.sheet import copy_sheet
from solo.rules.table import Table
from solo.systems.blades.health import lower_harm
from solo.systems.blades.sheet import MOST_DOTS, MOST_XP, Scoundrel
from solo.systems.blades.terms import ACTIONS, trait_label
from solo.words import Words, catalog

_ = catalog(__name__)

DOT_COST = 6
LAST_DOT_COST = 12
ABILITY_COST = 8


def mark_xp(table: Table[Scoundrel], sheet: Scoundrel, amount: int, why: Words) -> Procedure[None]:
    sheet.xp = min(MOST_XP, sheet.xp + amount)
    if amount and table.narrating:
        words = _("{name} marks {count} xp ({xp} in all).", name=sheet.name, count=amount, xp=sheet.xp)
        facts = {"character": sheet.id, "xp": sheet.xp}
        yield Event("change", words, "blades.experience", "good", why=[why], facts=facts)


def dot_cost(dots: int) -> int:
    return LAST_DOT_COST if dots >= MOST_DOTS else DOT_COST


def spend(sheet: Scoundrel, xp: int) -> None:
    sheet.xp -= xp


def advances(sheet: Scoundrel) -> list[Advance]:
    raised = ((action, sheet.actions.get(action, 0) + 1) for action in ACTIONS)
    return [
        Advance(
            action,
            _("Raise {action} to {dots}", action=trait_label(action), dots=dots),
            dot_cost(dots),
        )
        for action, dots in raised
        if dots <= MOST_DOTS
    ]


def advance(sheet: Scoundrel, advance: Advance) -> None:
    spend(sheet, advance.cost)
    sheet.actions[advance.id] = sheet.actions.get(advance.id, 0) + 1


def carry_over(sheet: Scoundrel) -> Scoundrel:
    """The hero as the next adventure finds them, after one long downtime."""
    rested = copy_sheet(sheet)
    lower_harm(rested)
    rested.stress = rested.healing = rested.armor_marked = rested.ticks = 0
    rested.worse_position = rested.reduced_effect = rested.minutes_possessed = 0
    rested.possessed = rested.indulged = rested.special_marked = rested.friend_busy = False
    rested.unpack()
    if rested.crew:
        rested.crew.at_hand = ""
    rested.setup, rested.withdrawn = "", []
    rested.down = rested.dead or rested.retired
    return rested
