"""Stamina tests, which wounds do not hinder and which leave no temporary aspect."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from msgspec import Struct

from solo.rules.events import Tone
from solo.rules.homebrew.hooks import RESISTANCE
from solo.rules.procedure import Procedure, Throw
from solo.rules.table import Table
from solo.systems.hitos.abilities import Abilities, ability_parts, bearing
from solo.systems.hitos.aspects import AspectScope
from solo.systems.hitos.check import Check, difficulty_check
from solo.systems.hitos.dice import SIDES, Dice
from solo.systems.hitos.explain import roll_event
from solo.systems.hitos.invocation import apply_favor, hero_throw
from solo.systems.hitos.odds import success_chance
from solo.systems.hitos.offers import choose_for_check, offered, pay
from solo.systems.hitos.payoff import LIFE
from solo.systems.hitos.sheet import Character
from solo.words import Words, catalog

_ = catalog(__name__)

_DICE = Throw(3, SIDES, _("a Stamina test"))
_SCOPE = AspectScope(("strength", "will"))


class StaminaTest(Struct, frozen=True):
    difficulty: int
    rule: str
    why: Words
    occasion: str
    """What an ability's `on` calls it, besides `resistance`."""

    def chance(self, table: Table[Character], sheet: Character) -> Fraction:
        check = self._check(table, sheet, ())
        return success_chance(check.goal, check.mode())

    def roll(
        self, table: Table[Character], sheet: Character, margin: Callable[[Dice], Words | None] | None = None
    ) -> Procedure[tuple[str, Dice]]:
        """Makes the test, and returns its outcome and its dice. Only one with a `Check.margin` takes drama."""
        can_choose = sheet is table.hero and (sheet.own_abilities or sheet.own_gear)
        chosen = (yield from self._choose(table)) if can_choose else ()
        check = self._check(table, sheet, chosen)
        yield from pay(table, chosen)
        check.margin = margin
        dice = (yield from hero_throw(table, check)) if margin else Dice((yield _DICE))
        if check.favor and not margin:
            yield from apply_favor(check, dice)
        outcome = dice.reading.outcome(self.difficulty - check.bonus)
        if table.narrating:
            tone: Tone | None = None if sheet is table.hero else "neutral"
            yield roll_event(check, dice, outcome, self.rule, [self.why], tone=tone)
        return outcome, dice

    def _check(self, table: Table[Character], sheet: Character, chosen: Abilities) -> Check:
        abilities = bearing(table, sheet, (RESISTANCE, self.occasion), chosen)
        parts = [(_("Stamina"), sheet.stamina), *ability_parts(abilities)]
        check = difficulty_check(sheet, parts, self.difficulty, _SCOPE)
        check.note(abilities)
        return check

    def _choose(self, table: Table[Character]) -> Procedure[Abilities]:
        occasions = (RESISTANCE, self.occasion)
        # Damage as a cost would call for this very test again.
        harmless = [
            r for r in offered(table, occasions) if all(v.names[0] != "damage" for v, _spec in r.costs)
        ]
        check_with = partial(self._check, table, table.hero)
        return choose_for_check(
            table, self.rule, occasions, harmless, check_with, payoff=LIFE, details=(self.why,)
        )
