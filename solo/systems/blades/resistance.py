"""The resistance roll, and what it is likely to cost."""

from fractions import Fraction
from functools import cache

from solo.rules.events import Event
from solo.rules.odds import Odds, Outcomes, percent
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.vocabulary import Vocabulary
from solo.systems.blades.dice import CRITICAL, SCORES, dice_words, marked_dice, score, throw_for
from solo.systems.blades.explain import explain_reading
from solo.systems.blades.odds import score_chances
from solo.systems.blades.sheet import STRESS_BOXES, Scoundrel
from solo.systems.blades.stress import change_stress
from solo.systems.blades.terms import trait_label
from solo.words import Words, catalog, joined

_ = catalog(__name__)

RULE = "blades.resistance"
_PURPOSE = _("Resistance roll")
_PRICE = _("Resisting always works; the dice only set its price in stress.")


def stress_cost(scored: int) -> int:
    return -1 if scored == CRITICAL else 6 - scored


def _cost_name(cost: int) -> str:
    return "clearing_1_stress" if cost < 0 else f"{cost}_stress"


_COSTS = Vocabulary(
    {_cost_name(-1): "eliminar_1_de_estrés"} | {_cost_name(cost): f"{cost}_de_estrés" for cost in range(6)}
)


@cache
def cost_odds(pool: int, stress: int) -> Odds:
    """The chance of each price. Those that stop short of a trauma count as the successes."""
    bearable = [_cost_name(stress_cost(s)) for s in SCORES if stress + stress_cost(s) < STRESS_BOXES]
    chances = {_cost_name(stress_cost(scored)): chance for scored, chance in score_chances(pool).items()}
    return Odds(Outcomes(_COSTS, _COSTS, bearable, {}, expected=None), chances)


@cache
def trauma_chance(pool: int, stress: int) -> Fraction:
    return Fraction(1) if stress >= STRESS_BOXES else 1 - cost_odds(pool, stress).success


def trauma_warning(sheet: Scoundrel, attribute: str) -> Words:
    """A clause, if resisting could mark the last box of stress."""
    if not STRESS_BOXES > sheet.stress >= STRESS_BOXES - stress_cost(1):
        return ""
    return _trauma_warning(sheet.rating(attribute), sheet.stress)


@cache
def _trauma_warning(pool: int, stress: int) -> Words:
    return _("{chance} chance of a trauma", chance=percent(trauma_chance(pool, stress)))


def usual_price(sheet: Scoundrel, attribute: str) -> Words:
    chances = score_chances(sheet.rating(attribute))
    whole, tenths = divmod(round(10 * sum(stress_cost(scored) * p for scored, p in chances.items())), 10)
    return _("{whole}.{tenths} stress on average", whole=whole, tenths=tenths)


def price_words(sheet: Scoundrel, attribute: str) -> Words:
    rolled = joined([trait_label(attribute), dice_words(sheet.rating(attribute))])
    price, risk = joined([rolled, usual_price(sheet, attribute)], ": "), trauma_warning(sheet, attribute)
    return joined([price, risk]) if risk else price


def resist(table: Table[Scoundrel], sheet: Scoundrel, attribute: str) -> Procedure[None]:
    pool = sheet.rating(attribute)
    faces: list[int] = yield throw_for(pool, _PURPOSE)
    cost = stress_cost(score(pool, faces))
    if table.narrating:
        yield _roll_event(sheet, attribute, faces, cost)
    yield from change_stress(table, sheet, cost, RULE, _PRICE)


def explain_attribute(sheet: Scoundrel, attribute: str) -> Words:
    values = {"attribute": trait_label(attribute), "dice": dice_words(sheet.rating(attribute))}
    return _("{attribute} gives {dice}: one for each of its actions that has a dot.", **values)


def _roll_event(sheet: Scoundrel, attribute: str, faces: list[int], cost: int) -> Event:
    pool = sheet.rating(attribute)
    values = {"name": sheet.name, "attribute": trait_label(attribute), "cost": cost}
    if cost < 0:
        words = _("{name} resists with {attribute}: a critical, which clears 1 stress.", **values)
        arithmetic = _("A critical costs nothing, and clears 1 stress.")
    else:
        words = _("{name} resists with {attribute}, for {cost} stress.", **values)
        arithmetic = _("The price is 6 minus that die: 6 - {face} = {cost} stress.", face=6 - cost, cost=cost)
    why = [
        explain_attribute(sheet, attribute),
        explain_reading(pool, faces),
        _PRICE,
        arithmetic,
        _("The outlook was: {price}.", price=price_words(sheet, attribute)),
    ]
    facts = {"character": sheet.id, "attribute": attribute, "pool": pool, "stress": cost}
    return Event("roll", words, RULE, "good" if cost <= 0 else "mixed", marked_dice(pool, faces), why, facts)
