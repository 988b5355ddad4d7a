"""Abilities and items as options of an action roll, and when a careful player takes one."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from solo.rules.homebrew.abilities import ReadyAbility, ability_option, can_pay
from solo.rules.procedure import Option
from solo.systems.blades.load import ReadyItem
from solo.systems.blades.plan import Plan
from solo.systems.blades.prospect import Prospect
from solo.systems.blades.sheet import STRESS_BOXES
from solo.systems.blades.stress import LAST_STRESS
from solo.systems.blades.terms import STANDARD
from solo.words import catalog

_ = catalog(__name__)

NO_USE = _("It would change nothing in this roll.")
_CHEAP_COSTS = ("stress", "declare", "special armor")
"""What comes back between scores. Advice leaves any other price for a grave risk."""


def _on_offer(plan: Plan) -> list[ReadyAbility]:
    return plan.boosts.bearing(plan.boosts.offered, plan.trait) if plan.boosts else []


def boost_options(prospect: Prospect) -> Iterator[Option]:
    table, plan = prospect.table, prospect.plan
    has_item = any(isinstance(ready, ReadyItem) for ready in plan.abilities(plan.hero))
    for ready in _on_offer(plan):
        selected = ready in plan.chosen
        if not selected and (
            (has_item and isinstance(ready, ReadyItem)) or not can_pay(table, [*plan.chosen, ready])
        ):
            continue
        after = plan.toggled(ready.id)
        moot = "" if selected or _gains(prospect, after) else NO_USE
        option = ability_option(table, ready, selected, partial(prospect.chance, after), moot)
        if not selected and after.stress_after_costs() >= STRESS_BOXES > plan.stress_after_costs():
            option = replace(option, warning=LAST_STRESS)
        yield option


def _gains(prospect: Prospect, after: Plan) -> bool:
    """Whether this plan differs from the present one in anything that counts."""
    plan, leverage = prospect.plan, prospect.leverage
    less, more = sorted((plan.effect(), after.effect()))
    better, worse = sorted((plan.position(), after.position()))
    steps = leverage.effect_steps_with_criticals if after.can_be_critical() else leverage.effect_steps
    return (
        after.pool(after.hero) != plan.pool(plan.hero)
        or any(steps[less:more])
        or any(leverage.position_steps[plan.effect()][better:worse])
        or (after.extra_ticks() != plan.extra_ticks() and not prospect.fills_a_clock(plan.effect()))
    )


def boost_advice(prospect: Prospect, off: set[str], grave: bool, spare_stress: int) -> str | None:
    """One that has no drawback, if it is free, or the roll is in need and the price bearable."""
    plan = prospect.plan
    in_need = grave or prospect.foe is not None or plan.pool(plan.hero) <= 1 or plan.effect() < STANDARD
    for ready in _on_offer(plan):
        gives, verbs = ready.gives, [verb.names[0] for verb, _spec in ready.costs]
        if ready.id not in off or min(gives.dice, gives.effect, gives.position, gives.harm) < 0:
            continue
        stress = plan.toggled(ready.id).stress_after_costs()
        bearable = stress <= max(spare_stress, plan.stress_after_costs()) and _is_bearable(verbs, grave)
        if not ready.ability.cost or (in_need and bearable):
            return ready.id
    return None


def _is_bearable(verbs: Sequence[str], grave: bool) -> bool:
    return "harm" not in verbs and (grave or all(verb in _CHEAP_COSTS for verb in verbs))
