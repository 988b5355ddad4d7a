"""Marking harm, and lowering it again."""

from msgspec.structs import replace

from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.systems.blades.sheet import FATAL, LESSER, MODERATE, SEVERE, Harm, Scoundrel
from solo.systems.blades.terms import trait_label
from solo.words import Words, catalog

_ = catalog(__name__)

WOUNDS_REOPEN = "wounds-reopen"
PENALTIES = {LESSER: _("less effect"), MODERATE: _("one die less"), SEVERE: _("needs help")}


def harm_words(level: int, name: str) -> Words:
    if name:
        return _("level {level} harm ({name})", level=level, name=name)
    return _("level {level} harm", level=level)


def mark_harm(table: Table[Scoundrel], victim: Scoundrel, harm: Harm) -> Procedure[None]:
    row = victim.row_for(harm.level)
    if row == FATAL:
        victim.dead = victim.down = True
    else:
        victim.harm.append(Harm(row, harm.name, harm.attribute))
    if table.narrating:
        yield _harm_event(victim, harm, row)
    if victim.healing and WOUNDS_REOPEN in table.optional_rules:
        victim.healing = 0
        yield Event("change", _("New harm empties the healing clock."), "blades.downtime", "bad")


def lower_harm(sheet: Scoundrel) -> None:
    sheet.harm = [replace(harm, level=harm.level - 1) for harm in sheet.harm if harm.level > LESSER]


def _harm_event(victim: Scoundrel, harm: Harm, row: int) -> Event:
    why: list[Words] = [
        _("The level {level} row is full, so the harm moves up one.", level=level)
        for level in range(harm.level, row)
    ]
    why.append(_penalty(row, trait_label(harm.attribute)))
    suffered = harm_words(row, harm.name)
    if row == FATAL:
        words = _("{name} suffers {harm} and dies.", name=victim.name, harm=suffered)
    elif row > harm.level:
        words = _("With no room below, {name} marks {harm}.", name=victim.name, harm=suffered)
    else:
        words = _("{name} marks {harm}.", name=victim.name, harm=suffered)
    facts = {"character": victim.id, "harm": row, "name": harm.name}
    return Event("change", words, "blades.harm", "bad", why=why, facts=facts)


def _penalty(row: int, attribute: Words) -> Words:
    if row == LESSER:
        return _("Level 1 harm costs {attribute} actions a level of effect.", attribute=attribute)
    if row == MODERATE:
        return _("Level 2 harm costs {attribute} actions a die.", attribute=attribute)
    if row == SEVERE:
        return _("Under level 3 harm, every action takes a push or an ally's help.")
    return _("Harm above level 3 is fatal.")
