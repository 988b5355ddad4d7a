"""Stamina tests, which wounds do not hinder and which leave no temporary aspect."""

from collections.abc import Sequence

from solo.rules.procedure import Procedure, Throw
from solo.rules.table import Table
from solo.systems.hitos.aspects import AspectScope
from solo.systems.hitos.check import Check, difficulty_words
from solo.systems.hitos.dice import SIDES, Dice
from solo.systems.hitos.explain import roll_event
from solo.systems.hitos.invocation import hero_throw
from solo.systems.hitos.odds import MeetDifficulty
from solo.systems.hitos.sheet import Character
from solo.words import Words, catalog

_ = catalog(__name__)

_STAMINA = _("Stamina")
_DICE = Throw(3, SIDES, _("a Stamina test"))
_BODY = AspectScope(("strength", "will"))


def stamina_test(
    table: Table[Character],
    sheet: Character,
    difficulty: int,
    rule: str,
    why: Sequence[Words],
    may_invoke: bool = False,
) -> Procedure[tuple[str, Dice]]:
    stamina = sheet.stamina
    check = Check(
        sheet,
        [(_STAMINA, stamina)],
        stamina,
        MeetDifficulty(difficulty - stamina),
        difficulty_words(difficulty),
        _BODY,
    )
    dice = (yield from hero_throw(table, check)) if may_invoke else Dice((yield _DICE))
    outcome = dice.reading.outcome(difficulty - stamina)
    if table.narrating:
        yield roll_event(check, dice, outcome, rule, why, tone=None if sheet is table.hero else "neutral")
    return outcome, dice
