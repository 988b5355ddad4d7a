"""The sentences that tell of an exchange of blows."""

from pathlib import Path

from solo.rules.combat.narration import Narrator, Telling
from solo.rules.events import Event, Tone
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Result
from solo.systems.blades.dice import TONES, VERDICTS
from solo.systems.blades.prospect import Prospect
from solo.systems.blades.sheet import FATAL, LESSER, SEVERE, Scoundrel
from solo.systems.blades.terms import ACTIONS_OF, trait_label
from solo.words import Words, catalog, joined

_ = catalog(__name__)

NARRATOR = Narrator(Path(__file__).parent.parent / "data" / "narration.yaml")
_RULE = "blades.blows"
_BODILY = (*ACTIONS_OF["prowess"], "hunt", "tinker")
"""The actions that wound. The others wear a foe down by words, wits or the ghost field."""


def narrate(
    table: Table[Scoundrel], moment: str, who: Scoundrel, foe: Scoundrel, tone: Tone, kind: str = "any"
) -> Procedure[None]:
    if table.narrating:
        yield Event("narration", NARRATOR.line(table, moment, who, foe, kind), _RULE, tone)


def tell_wound(table: Table[Scoundrel], bearer: Scoundrel, foe: Scoundrel, row: int) -> Procedure[None]:
    """Tells how one of the hero's side takes harm that reaches this row."""
    moment = "fall" if row == FATAL else "hurt" if row else "unhurt"
    return narrate(table, moment, bearer, foe, "bad" if row else "good", _weight(row))


def tell_action(
    telling: Telling, prospect: Prospect, foe: Scoundrel, result: Result, ticks: int
) -> Procedure[None]:
    """Tells of the hero's roll. What it cost in stress or earned in xp stays in sight, as do the allies' dice."""
    plan = prospect.plan
    working: Words = joined([trait_label(plan.trait), VERDICTS[result.outcome]], ": ")
    if prospect.foe:
        values = {"name": foe.name, "filled": foe.ticks, "size": foe.clock}
        working = joined([working, _("{name} {filled} of {size}", **values)], " · ")
    in_group = "team" in result.notes
    for event in telling.tell(_sentence(prospect, foe, result, ticks), working, _RULE, TONES[result.outcome]):
        assert isinstance(event, Event)
        if in_group and event.rule == "blades.group" and event.type == "rule":
            event.brief = working
        elif event.rule not in (_RULE, "blades.action-roll"):
            event.brief = None
        yield event


def _sentence(prospect: Prospect, foe: Scoundrel, result: Result, ticks: int) -> Words:
    table, hero, trait = prospect.table, prospect.plan.hero, prospect.plan.trait
    bodily, cut_short = trait in _BODILY, result.outcome != "failure" and not result.succeeded

    def line(moment: str, who: Scoundrel = hero, kind: str = trait) -> Words:
        return NARRATOR.line(table, moment, who, foe if who is hero else hero, kind)

    if cut_short or (prospect.foe and result.succeeded and not ticks):
        parts = [line("in vain")]
    elif not prospect.foe:
        kind = "setup" if prospect.plan.spec.setup else "flee"
        parts = [line("maneuver" if result.succeeded else "thwarted", kind=kind)]
    elif not result.succeeded:
        parts = [line("miss" if bodily else "ignored")]
    else:
        parts = [line("attack" if bodily else "press")]
        if foe.ticks < foe.clock:
            parts.append(line("hurt" if bodily else "shaken", foe, _weight(ticks)))
    if result.outcome == "success" and foe.ticks < foe.clock:
        parts.append(line("miss", foe, "foe"))
    return joined(parts, " ")


def _weight(level: int) -> str:
    """The kind of wound that a level of harm, or so many ticks, makes."""
    return "light" if level == LESSER else "heavy" if level >= SEVERE else "any"
