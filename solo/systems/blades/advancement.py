"""Earning experience, and spending it."""

from typing import Any

from solo.rules.creation import Advance
from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.systems.blades.sheet import MOST_DOTS, MOST_XP, Scoundrel
from solo.systems.blades.terms import ACTIONS, trait_label
from solo.words import Words, catalog

_ = catalog(__name__)

DOT_COST = 6
LAST_DOT_COST = 12


def mark_xp(table: Table[Any], sheet: Scoundrel, amount: int, why: Words) -> Procedure[None]:
    sheet.xp = min(MOST_XP, sheet.xp + amount)
    if amount and table.narrating:
        words = _("{name} marks {count} xp ({xp} in all).", name=sheet.name, count=amount, xp=sheet.xp)
        facts = {"character": sheet.id, "xp": sheet.xp}
        yield Event("change", words, "blades.experience", "good", why=[why], facts=facts)


def advances(sheet: Scoundrel) -> list[Advance]:
    raised = ((action, sheet.actions.get(action, 0) + 1) for action in ACTIONS)
    return [
        Advance(
            action,
            _("Raise {action} to {dots}", action=trait_label(action), dots=dots),
            LAST_DOT_COST if dots == MOST_DOTS else DOT_COST,
        )
        for action, dots in raised
        if dots <= MOST_DOTS
    ]


def advance(sheet: Scoundrel, bought: Advance) -> None:
    sheet.xp -= bought.cost
    sheet.actions[bought.id] = sheet.actions.get(bought.id, 0) + 1
