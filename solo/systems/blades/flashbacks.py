"""The optional rule `flashbacks`: before an action roll, the hero turns out to have prepared for it."""

from collections.abc import Iterator

from solo.rules.events import Event
from solo.rules.odds import percent
from solo.rules.procedure import Option, Procedure
from solo.systems.blades.boost_options import NO_USE
from solo.systems.blades.dice import OUTCOME_OF, TONES, VERDICTS, dice_words, marked_dice, score, throw_for
from solo.systems.blades.explain import explain_reading
from solo.systems.blades.odds import odds_of
from solo.systems.blades.plan import Plan
from solo.systems.blades.prospect import Prospect
from solo.systems.blades.setups import set_up, what_helps
from solo.systems.blades.sheet import STRESS_BOXES
from solo.systems.blades.stress import LAST_STRESS, change_stress
from solo.systems.blades.terms import DESPERATE
from solo.words import Words, catalog

_ = catalog(__name__)

FLASHBACKS = "flashbacks"
RULE = "blades.flashbacks"
COSTS = {"flashback-0": 0, "flashback-1": 1, "flashback-2": 2}
_LABELS = (_("Flashback: a lucky chance"), _("Flashback: some groundwork"), _("Flashback: a careful scheme"))
_PRICE = _("The more that a flashback takes for granted, the more stress it costs.")
_WORKS = _("On 4 or better, a flashback sets this roll up.")


def _pool(plan: Plan, cost: int) -> int:
    return max(1, plan.rating(plan.hero)) if cost else 1


def flashback_options(prospect: Prospect) -> Iterator[Option]:
    plan = prospect.plan
    if plan.was_set_up or plan.hero.setup or plan.spec.setup:
        return
    for option, cost in COSTS.items():
        # The free one is a gamble, and a desperate hero has nothing left to lose on it.
        if cost or plan.opening_position < DESPERATE:
            yield Option(
                option,
                _LABELS[cost],
                _detail(plan, cost),
                moot="" if any(what_helps(prospect)) else NO_USE,
                warning=LAST_STRESS if cost and plan.stress_after_costs() + cost >= STRESS_BOXES else "",
                spends=cost > 0,
                price=_("{n} stress", n=cost) if cost else "",
            )


def _detail(plan: Plan, cost: int) -> Words:
    chance = percent(odds_of(_pool(plan, cost)).success)
    return (
        _("{chance} for effect or position; else a worse position", chance=chance),
        _("1 stress: {chance} for effect or position", chance=chance),
        _("2 stress: effect or position, for certain"),
    )[cost]


def flash_back(prospect: Prospect, cost: int) -> Procedure[None]:
    table, plan, hero = prospect.table, prospect.plan, prospect.plan.hero
    yield Event("rule", _("{name} thought of this, earlier.", name=hero.name), RULE)
    yield from change_stress(table, hero, cost, RULE, _PRICE)
    outcome = "success" if cost == max(COSTS.values()) else prospect.attempt.forced
    if not outcome:
        pool = _pool(plan, cost)
        faces = yield throw_for(pool, _("Flashback"))
        outcome = OUTCOME_OF[score(pool, faces)]
        words = _("The flashback, on {dice}: {verdict}.", dice=dice_words(pool), verdict=VERDICTS[outcome])
        why, facts = [explain_reading(pool, faces), _WORKS], {"outcome": outcome, "pool": pool}
        yield Event("roll", words, RULE, TONES[outcome], marked_dice(pool, faces), why, facts)
    if outcome != "failure":
        yield from set_up(hero, *what_helps(prospect))
    elif not cost:
        hero.worse_position += 1
        yield Event("change", _("It left a trace: the position is a step worse."), RULE, "bad")
    plan.follow_setup()
