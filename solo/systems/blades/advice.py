"""What a careful player does before an action roll, knowing only what is on the table."""

from collections.abc import Sequence

from solo.rules.procedure import Option
from solo.rules.verbs import ROLL
from solo.systems.blades.boost_options import boost_advice
from solo.systems.blades.plan import ASSIST, FOR_EFFECT, FOR_POSITION, PUSH_ACT, PUSH_DIE, PUSH_EFFECT
from solo.systems.blades.prospect import Prospect
from solo.systems.blades.setups import ALLY_SETUP, setup_volunteers
from solo.systems.blades.sheet import MODERATE, STRESS_BOXES
from solo.systems.blades.stress import ASSIST_COST, PUSH_COST
from solo.systems.blades.terms import CONTROLLED, EXTREME, LIMITED, STANDARD, ZERO

# A careful player spends only up to these marks, and keeps the rest for resisting and for the story.
_FOR_A_LUXURY, _FOR_A_NEED, _FOR_A_LIFE = 2, 4, STRESS_BOXES - 1
_FOR_AN_ALLY = 6


def roll_advice(prospect: Prospect, options: Sequence[Option]) -> str:
    """It never takes an option off, so following it ends."""
    plan = prospect.plan
    off = {option.id for option in options if not option.selected and not option.moot}
    if plan.boosts:
        safe, grave = off - {o.id for o in options if o.warning}, prospect.is_grave(plan.position())
        if boost := boost_advice(prospect, safe, grave, _FOR_A_LIFE if grave else _FOR_A_NEED):
            return boost
    if plan.opening_effect <= LIMITED and plan.effect() == ZERO and not plan.spec.setup:
        return _lift_from_zero(prospect, off)
    if not plan.can_act():
        return ASSIST if ASSIST in off else PUSH_ACT
    grave = prospect.is_grave(plan.position())
    if ALLY_SETUP in off and _wants_a_setup(prospect):
        return ALLY_SETUP
    return _for_effect(prospect, off, grave) or _for_dice(prospect, off, grave) or ROLL.id


def _lift_from_zero(prospect: Prospect, off: set[str]) -> str:
    """Buys some effect, and else nothing that the roll can be made without."""
    plan = prospect.plan
    affordable = plan.stress_after_costs() + PUSH_COST < STRESS_BOXES
    if ALLY_SETUP in off and _wants_a_setup(prospect):
        return ALLY_SETUP
    if PUSH_EFFECT in off and affordable:
        return PUSH_EFFECT
    if not plan.can_act() and ASSIST in off and affordable:
        return ASSIST
    if FOR_EFFECT in off and not prospect.is_grave(plan.position() + 1):
        return FOR_EFFECT
    return ROLL.id if plan.can_act() else ASSIST if ASSIST in off else PUSH_ACT


def _wants_a_setup(prospect: Prospect) -> bool:
    """Whether the roll would fall short, and an ally could mend that without risking severe harm."""
    plan, gains, effect = prospect.plan, prospect.leverage.gains, prospect.plan.effect()
    falls_short = not plan.taken and effect < STANDARD and gains[effect + 1] != gains[effect]
    return falls_short and setup_volunteers(prospect)[ALLY_SETUP].row_for(plan.position()) <= MODERATE


def _for_effect(prospect: Prospect, off: set[str], grave: bool) -> str | None:
    """Gives up effect that is idle or too dear, and buys effect that gets a better entry or fills a clock."""
    plan = prospect.plan
    if FOR_POSITION in plan.taken or off.isdisjoint((PUSH_EFFECT, FOR_EFFECT, FOR_POSITION)):
        return None
    position, effect, gains = plan.position(), plan.effect(), prospect.leverage.gains
    may_give_up = FOR_POSITION in off and effect - 1 > ZERO
    if may_give_up and (
        gains[effect - 1] == gains[effect] or (grave and not prospect.is_grave(position - 1))
    ):
        return FOR_POSITION
    if effect == EXTREME or gains[effect + 1] == gains[effect]:
        return None
    needed = effect < STANDARD or prospect.fills_a_clock(effect + 1)
    if FOR_EFFECT in off and needed and position == CONTROLLED and not prospect.is_grave(position + 1):
        return FOR_EFFECT
    spare = _FOR_A_NEED if needed else _FOR_A_LUXURY if prospect.outline.shape.graded else 0
    if PUSH_EFFECT in off and not grave and plan.stress_after_costs() + PUSH_COST <= spare:
        return PUSH_EFFECT
    return None


def _for_dice(prospect: Prospect, off: set[str], grave: bool) -> str | None:
    """Calls on the crew before the hero's own stress, and on that only for a poor pool or a grave risk."""
    plan = prospect.plan
    pool, spare = plan.pool(plan.hero), _FOR_A_LIFE if grave else _FOR_A_NEED
    if plan.spec.group:
        return None
    if plan.group_option in off and pool <= 0 and not plan.helper:
        led = plan.toggled(plan.group_option)
        if led.stress_at_worst() <= spare and max(map(led.pool, led.team())) > 1:
            return plan.group_option
    helper = plan.helpers()[ASSIST] if ASSIST in off else None
    if helper and (grave or pool <= 2) and helper.stress + ASSIST_COST <= max(spare, _FOR_AN_ALLY):
        return ASSIST
    if PUSH_DIE in off and (grave or pool <= 1) and plan.stress_after_costs() + PUSH_COST <= spare:
        return PUSH_DIE
    return None
