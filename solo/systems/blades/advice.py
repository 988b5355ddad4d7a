"""What a careful player does before an action roll, knowing only what is on the table."""

from collections.abc import Sequence

from solo.rules.procedure import Option
from solo.rules.verbs import ROLL
from solo.systems.blades.plan import ASSIST, FOR_EFFECT, FOR_POSITION, PUSH_ACT, PUSH_DIE, PUSH_EFFECT
from solo.systems.blades.prospect import Prospect
from solo.systems.blades.sheet import STRESS_BOXES
from solo.systems.blades.stress import ASSIST_COST, PUSH_COST
from solo.systems.blades.terms import CONTROLLED, STANDARD, ZERO

_SPARE_STRESS = 4
"""A careful player spends on a roll only up to here, and keeps the rest for resisting and for the story."""
_ALLY_SPARE_STRESS = 6
_ENOUGH_DICE = 3


def roll_advice(prospect: Prospect, options: Sequence[Option]) -> str:
    """It never takes an option off, so following it ends."""
    plan = prospect.plan
    off = {option.id for option in options if option.selected is False and not option.moot}
    if plan.effect() == ZERO and not plan.spec.setup:
        return _lift_from_zero(prospect, off)
    if not plan.can_act():
        return ASSIST if ASSIST in off else PUSH_ACT
    grave = any(prospect.dangers(plan.position()))
    return _for_effect(prospect, off, grave) or _for_dice(prospect, off, grave) or ROLL.id


def _lift_from_zero(prospect: Prospect, off: set[str]) -> str:
    """Buys some effect, and else nothing that the roll can be made without."""
    plan = prospect.plan
    affordable = plan.stress_after_pushes() + PUSH_COST < STRESS_BOXES
    if PUSH_EFFECT in off and affordable:
        return PUSH_EFFECT
    if not plan.can_act() and ASSIST in off and affordable:
        return ASSIST
    if FOR_EFFECT in off and not any(prospect.dangers(plan.position() + 1)):
        return FOR_EFFECT
    return ROLL.id if plan.can_act() else ASSIST if ASSIST in off else PUSH_ACT


def _for_effect(prospect: Prospect, off: set[str], grave: bool) -> str | None:
    """Gives up effect that is idle or too dear, and buys effect that gets a better entry or fills a clock."""
    plan = prospect.plan
    position, effect, gains = plan.position(), plan.effect(), prospect.gains()
    if FOR_POSITION in off and effect - 1 > ZERO:
        if gains[effect - 1] == gains[effect] or (grave and not any(prospect.dangers(position - 1))):
            return FOR_POSITION
    if (
        not off & {PUSH_EFFECT, FOR_EFFECT}
        or gains[effect + 1] == gains[effect]
        or FOR_POSITION in plan.taken
    ):
        return None
    if (
        FOR_EFFECT in off
        and position == CONTROLLED
        and effect < STANDARD
        and not any(prospect.dangers(position + 1))
    ):
        return FOR_EFFECT
    fills = effect + 2 < len(gains) and gains[effect + 1] == gains[-1] and not prospect.outline.graded
    worth_it = fills or prospect.outline.graded or effect < STANDARD
    spare = _SPARE_STRESS + fills - 2 * (effect >= STANDARD and not fills)
    if PUSH_EFFECT in off and worth_it and not grave and plan.stress_after_pushes() + PUSH_COST <= spare:
        return PUSH_EFFECT
    return None


def _for_dice(prospect: Prospect, off: set[str], grave: bool) -> str | None:
    plan = prospect.plan
    pool, position = plan.pool(plan.hero), plan.position()
    if plan.spec.group or (pool >= _ENOUGH_DICE and not grave):
        return None
    if ASSIST in off and plan.helpers()[ASSIST].stress + ASSIST_COST <= _ALLY_SPARE_STRESS + 2 * grave:
        if grave or pool <= position:
            return ASSIST
    spare = _SPARE_STRESS + 3 * grave
    if PUSH_DIE in off and (grave or pool < position) and plan.stress_after_pushes() + PUSH_COST <= spare:
        return PUSH_DIE
    return None
