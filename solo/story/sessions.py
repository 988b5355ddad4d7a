"""The instruction `session`: what the rules refresh between two evenings, and in free play, spending experience."""

from typing import Any

from solo.rules.events import Event
from solo.rules.homebrew.advances import all_advances, apply_advance
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.table import Table
from solo.words import catalog

_ = catalog(__name__)

_MOST_IN_VIEW = 7
_SAVE_IT = Option("done", _("Keep it for later"))


def change_session(table: Table[Any], _spec: None) -> Procedure[None]:
    if not table.free_play:
        yield Event("session", _("A new session begins."))
    for sheet in list(table.world.cast.values()):
        sheet.ability_uses.clear()
        if not sheet.dead:
            refreshing = table.systems[sheet.system].new_session(table, sheet)
            is_here = sheet is table.hero or sheet.id in table.world.party
            yield from refreshing if is_here or not table.free_play else _unseen(refreshing)
    if table.free_play:
        yield from _spend_experience(table)
        table.world.story.sessions += 1
        number = table.world.story.sessions
        yield Event("session", _("End of session {number}.", number=number), facts={"session": number})


def _unseen(procedure: Procedure[None]) -> Procedure[None]:
    """Plays a rule for someone whom the player need not hear about."""
    reply = None
    while True:
        try:
            step = procedure.send(reply)
        except StopIteration:
            return
        reply = None if isinstance(step, Event) else (yield step)


def _spend_experience(table: Table[Any]) -> Procedure[None]:
    system, hero = table.system, table.hero
    while system.can_adventure(hero):
        points = system.experience(hero)
        advances = all_advances(system, hero, table.learnable())
        affordable = {a.id.replace(" ", "-"): a for a in advances if a.cost <= points}
        if not affordable:
            return
        options = [Option(key, a.label, _("costs {cost}", cost=a.cost)) for key, a in affordable.items()]
        for option in options[_MOST_IN_VIEW:]:
            option.minor = True
        words = _("{name} has {points} experience to spend.", name=hero.name, points=points)
        reason = _("experience keeps, so buy what you roll most, or save for something dearer")
        question = Question("", words, [_SAVE_IT, *options], _SAVE_IT.id, reason=reason, free_choice=True)
        bought = affordable.get((yield question))
        if bought is None:
            return
        apply_advance(system, hero, bought)
        yield Event("change", _("Bought: {advance}.", advance=bought.label), tone="good")
