"""Stamina tests, which wounds do not hinder and which leave no temporary aspect."""

from collections.abc import Callable
from fractions import Fraction

from msgspec import Struct

from solo.rules.events import Tone
from solo.rules.procedure import Procedure, Throw
from solo.rules.table import Table
from solo.systems.hitos.aspects import AspectScope
from solo.systems.hitos.check import difficulty_check
from solo.systems.hitos.dice import SIDES, Dice
from solo.systems.hitos.explain import roll_event
from solo.systems.hitos.invocation import hero_throw
from solo.systems.hitos.odds import MeetDifficulty, success_chance
from solo.systems.hitos.sheet import Character
from solo.words import Words, catalog

_ = catalog(__name__)

_DICE = Throw(3, SIDES, _("a Stamina test"))
_SCOPE = AspectScope(("strength", "will"))


class StaminaTest(Struct, frozen=True):
    difficulty: int
    rule: str
    why: Words

    def chance(self, sheet: Character) -> Fraction:
        return success_chance(MeetDifficulty(self.difficulty - sheet.stamina))

    def roll(
        self, table: Table[Character], sheet: Character, margin: Callable[[Dice], Words | None] | None = None
    ) -> Procedure[tuple[str, Dice]]:
        """Makes the test, and returns its outcome and its dice. Only one with a `Check.margin` takes an aspect."""
        check = difficulty_check(sheet, [(_("Stamina"), sheet.stamina)], self.difficulty, _SCOPE)
        check.margin = margin
        dice = (yield from hero_throw(table, check)) if margin else Dice((yield _DICE))
        outcome = dice.reading.outcome(self.difficulty - check.bonus)
        if table.narrating:
            tone: Tone | None = None if sheet is table.hero else "neutral"
            yield roll_event(check, dice, outcome, self.rule, [self.why], tone=tone)
        return outcome, dice
