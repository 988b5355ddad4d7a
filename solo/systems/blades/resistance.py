"""The resistance roll, and what it is likely to cost."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from msgspec import Struct

from solo.rules.events import Event
from solo.rules.homebrew.abilities import ReadyAbility
from solo.rules.odds import Odds, Outcomes, percent
from solo.rules.procedure import MOST_DICE, Procedure
from solo.rules.table import Table
from solo.rules.vocabulary import Vocabulary
from solo.systems.blades.dice import CRITICAL, dice_words, marked_dice, score, throw_for
from solo.systems.blades.explain import explain_dice, explain_reading, explain_shift
from solo.systems.blades.gives import shifts_of, total
from solo.systems.blades.odds import score_chances
from solo.systems.blades.sheet import STRESS_BOXES, Scoundrel
from solo.systems.blades.stress import change_stress
from solo.systems.blades.terms import clamp, trait_label
from solo.words import Words, catalog, joined

_ = catalog(__name__)

RULE = "blades.resistance"
_PURPOSE = _("Resistance roll")
_PRICE = _("Resisting always works; the dice only set its price in stress.")


def stress_cost(scored: int, relief: int = 0) -> int:
    return -1 if scored == CRITICAL else max(0, 6 - scored - relief)


LEAST_STRESS_AT_RISK = STRESS_BOXES - stress_cost(1)
"""With less, no resistance roll can bring a trauma."""


def _cost_name(cost: int) -> str:
    return "clearing_1_stress" if cost < 0 else f"{cost}_stress"


_COSTS = Vocabulary(
    {_cost_name(-1): "eliminar_1_de_estrés"} | {_cost_name(cost): f"{cost}_de_estrés" for cost in range(6)}
)


@cache
def cost_odds(pool: int, stress: int, relief: int = 0) -> Odds:
    """The chance of each price. Those that stop short of a trauma count as the successes."""
    bearable = [_cost_name(cost) for cost in range(-1, 6) if stress + cost < STRESS_BOXES]
    chances = dict.fromkeys(map(_cost_name, range(5, -2, -1)), Fraction())
    for scored, chance in score_chances(pool).items():
        chances[_cost_name(stress_cost(scored, relief))] += chance
    return Odds(Outcomes(_COSTS, _COSTS, bearable, {}, expected=None), chances)


@cache
def trauma_chance(pool: int, stress: int, relief: int = 0) -> Fraction:
    return Fraction(1) if stress >= STRESS_BOXES else 1 - cost_odds(pool, stress, relief).success


@cache
def _trauma_warning(pool: int, stress: int, relief: int) -> Words:
    return _("{chance} chance of a trauma", chance=percent(trauma_chance(pool, stress, relief)))


class Resistance(Struct, gc=False):
    """A resistance roll that someone could make."""

    sheet: Scoundrel
    attribute: str
    abilities: Sequence[ReadyAbility] = ()
    unpaid: int = 0
    """The stress that one of those abilities is yet to cost."""

    @property
    def pool(self) -> int:
        rating = self.sheet.rating(self.attribute)
        return clamp(rating + total(self.abilities, "dice"), 0, MOST_DICE) if self.abilities else rating

    @property
    def relief(self) -> int:
        return -total(self.abilities, "stress") if self.abilities else 0

    def odds(self) -> Odds:
        return cost_odds(self.pool, self.sheet.stress + self.unpaid, self.relief)

    def trauma_chance(self) -> Fraction:
        return trauma_chance(self.pool, self.sheet.stress + self.unpaid, self.relief)

    def trauma_warning(self) -> Words:
        """A clause, if resisting could mark the last box of stress."""
        stress, relief = self.sheet.stress + self.unpaid, self.relief
        if self.sheet.stress >= STRESS_BOXES or stress + stress_cost(1, relief) < STRESS_BOXES:
            return ""
        return _trauma_warning(self.pool, stress, relief)

    def usual_price(self) -> Words:
        mean = sum(stress_cost(scored, self.relief) * p for scored, p in score_chances(self.pool).items())
        whole, tenths = divmod(round(10 * max(Fraction(), mean)), 10)
        return _("{whole}.{tenths} stress on average", whole=whole, tenths=tenths)

    def rolled(self) -> Words:
        return joined([trait_label(self.attribute), dice_words(self.pool)])

    def price_words(self) -> Words:
        price, risk = joined([self.rolled(), self.usual_price()], ": "), self.trauma_warning()
        return joined([price, risk]) if risk else price


def resist(
    table: Table[Scoundrel], sheet: Scoundrel, attribute: str, abilities: Sequence[ReadyAbility] = ()
) -> Procedure[None]:
    roll = Resistance(sheet, attribute, abilities)
    faces: list[int] = yield throw_for(roll.pool, _PURPOSE)
    cost = stress_cost(score(roll.pool, faces), roll.relief)
    if table.narrating:
        yield _roll_event(roll, faces, cost)
    yield from change_stress(table, sheet, cost, RULE, _PRICE)


def explain_attribute(sheet: Scoundrel, attribute: str) -> Words:
    values = {"attribute": trait_label(attribute), "dice": dice_words(sheet.rating(attribute))}
    return _("{attribute} gives {dice}: one for each of its actions that has a dot.", **values)


def _roll_event(roll: Resistance, faces: list[int], cost: int) -> Event:
    sheet, attribute, pool = roll.sheet, roll.attribute, roll.pool
    values = {"name": sheet.name, "attribute": trait_label(attribute), "cost": cost}
    arithmetic: list[Words]
    if cost < 0:
        words = _("{name} resists with {attribute}: a critical, which clears 1 stress.", **values)
        arithmetic = [_("A critical costs nothing, and clears 1 stress.")]
    else:
        words, face = _("{name} resists with {attribute}, for {cost} stress.", **values), score(pool, faces)
        arithmetic = [
            _("The price is 6 minus that die: 6 - {face} = {cost} stress.", face=face, cost=6 - face),
            *map(explain_shift, shifts_of(roll.abilities, "stress")),
        ]
    why = [
        explain_attribute(sheet, attribute),
        *explain_dice(shifts_of(roll.abilities, "dice"), pool),
        explain_reading(pool, faces),
        _PRICE,
        *arithmetic,
        _("The outlook was: {price}.", price=roll.price_words()),
    ]
    facts = {"character": sheet.id, "attribute": attribute, "pool": pool, "stress": cost}
    return Event("roll", words, RULE, "good" if cost <= 0 else "mixed", marked_dice(pool, faces), why, facts)
