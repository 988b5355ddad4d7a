"""Foresees whether a rule could kill the hero or put them down."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from solo.rules.arguments import Arguments
from solo.rules.clauses import targeted_verb
from solo.rules.events import Event
from solo.rules.procedure import Procedure, Throw
from solo.rules.sheet import copy_sheet
from solo.rules.table import Table
from solo.rules.verbs import MAY_KILL, MAY_PUT_DOWN, Spec, Verb
from solo.systems.chronicles.sheet import Character
from solo.words import Words

_FAILING_FACE = 2


def at_worst(hero: Character, rule: Callable[[Character], Procedure[None]]) -> Words | None:
    """Plays a rule on a copy of the hero, with every die failing, and says how bad that gets.

    The copy is not the table's hero, so the rule asks nothing.
    """
    sheet, falls = copy_sheet(hero), False
    playing = rule(sheet)
    faces = None
    with suppress(StopIteration):
        while True:
            step = playing.send(faces)
            faces = [_FAILING_FACE] * step.count if isinstance(step, Throw) else None
            falls = falls or (isinstance(step, Event) and sheet.down and not hero.down)
    if (sheet.dead and not hero.dead) or (sheet.bleeding and not hero.bleeding):
        return MAY_KILL
    return MAY_PUT_DOWN if falls else None


def harmful_verb(
    names: tuple[str, ...],
    read: Callable[[Arguments], tuple[str, Spec]],
    run: Callable[[Table[Character], Character, Spec], Procedure[None]],
) -> Verb[tuple[str, Spec]]:
    """A `targeted_verb` that warns of what it may do to the hero. `run` must change only the sheet that it is given."""

    def danger(table: Table[Character], aimed: tuple[str, Spec]) -> Words | None:
        if table.target(aimed[0]) is not table.hero:
            return None
        return at_worst(table.hero, lambda sheet: run(table, sheet, aimed[1]))

    return replace(targeted_verb(names, read, run), danger=danger)
