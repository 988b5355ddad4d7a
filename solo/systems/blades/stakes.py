"""What the player is told before an action roll."""

from solo.rules.odds import Stakes
from solo.rules.verbs import Attempt, Tick
from solo.systems.blades.consequence import (
    BAD_ENTRIES,
    Consequence,
    tick_consequence,
    unwritten_consequence,
)
from solo.systems.blades.dice import dice_words
from solo.systems.blades.entries import course_of, written_consequences
from solo.systems.blades.plan import BARGAIN, PUSH_ACT, PUSHES, Plan
from solo.systems.blades.sheet import STRESS_BOXES
from solo.systems.blades.stress import PUSH_COST
from solo.systems.blades.terms import (
    CONTROLLED,
    DESPERATE,
    TICKS,
    ZERO,
    effect_label,
    position_label,
    trait_label,
)
from solo.words import Words, catalog, joined

_ = catalog(__name__)


def action_stakes(
    plan: Plan, attempt: Attempt, blow: Consequence | None = None, ticks_foe: bool = False
) -> Stakes:
    """The roll's odds and dangers. `blow` is a foe's harm, dealt where the entries name no consequence."""
    if not plan.can_act():
        plan = plan.toggled(PUSH_ACT)
    position, effect = plan.position(), plan.effect()
    pool = dice_words(plan.pool(plan.hero))
    summary = _(
        "{pool} · {position} · {effect} effect",
        pool=joined([trait_label(plan.trait), pool]) if plan.trait else pool,
        position=position_label(position),
        effect=effect_label(effect),
    )
    return Stakes(summary, plan.odds(), (*_dangers(plan, attempt, blow), *_remarks(plan, attempt, ticks_foe)))


def bargain_price(attempt: Attempt) -> Words:
    outline = attempt.entries[BARGAIN]
    prices: list[Words] = []
    for _verb, spec in outline.instructions:
        if isinstance(spec, Tick):
            prices.append(tick_consequence(spec).words(1 if spec.segments is None else spec.segments))
        elif isinstance(spec, Consequence):
            prices.append(_("harm") if spec.size is None else spec.words(spec.size))
    if not prices:
        return outline.text or _("a price that the story sets")
    listed = joined(prices)
    return _("{text} ({prices})", text=outline.text, prices=listed) if outline.text else listed


def _dangers(plan: Plan, attempt: Attempt, blow: Consequence | None) -> list[Words]:
    partial, failure = (_danger(plan, attempt, outcome, blow) for outcome in BAD_ENTRIES)
    if partial == failure:
        return [_("On 5 or less: {danger}.", danger=partial)]
    return [_("On 4 or 5: {danger}.", danger=partial), _("On 1 to 3: {danger}.", danger=failure)]


def _danger(plan: Plan, attempt: Attempt, outcome: str, blow: Consequence | None) -> Words:
    """The consequences that an outcome would bring."""
    consequences = written_consequences(
        attempt.entries, course_of(attempt.entries, outcome, plan.effect()), outcome
    )
    if not consequences:
        entry = attempt.entries.get(outcome)
        if outcome == "failure" and entry and entry.leaves and not blow:
            return _("the story takes a turn for the worse")
        consequences = [blow or unwritten_consequence(plan.position())]
    return joined((_outlook(plan, consequence) for consequence in consequences), "; ")


def _outlook(plan: Plan, consequence: Consequence) -> Words:
    size = consequence.sized(plan.position())
    return consequence.words(size) if consequence.victim else consequence.outlook(size, plan.hero)


def _remarks(plan: Plan, attempt: Attempt, ticks_foe: bool) -> list[Words]:
    remarks: list[Words] = []
    position, effect = plan.position(), plan.effect()
    verbs = {verb for outline in attempt.entries.values() for verb, _spec in outline.instructions}
    if plan.spec.setup:
        remarks.append(_("On 4 or better, the next action gains effect or position."))
    elif effect == ZERO:
        remarks.append(_("At zero effect, even a success gets nothing done."))
    elif ticks_foe or "progress" in verbs:
        remarks.append(_.plural("Success is worth {n} tick.", "Success is worth {n} ticks.", TICKS[effect]))
    if plan.pool(plan.hero) == 0:
        remarks.append(_("With no dice, you throw two and keep the lower."))
    if team := plan.team():
        rollers = joined(_("{name} ({dice})", name=a.name, dice=dice_words(plan.pool(a))) for a in team)
        remarks.append(_("Also rolling: {rollers}. Each 1 to 3 costs you 1 stress.", rollers=rollers))
    if position == CONTROLLED and attempt.can_abandon:
        remarks.append(_("On 4 or 5 you may withdraw instead."))
    if position == DESPERATE:
        remarks.append(_("A desperate roll marks 1 xp."))
    if cost := PUSH_COST * len(plan.taken & PUSHES):
        remarks.append(push_remark(plan.hero.stress, cost))
    return remarks


def push_remark(stress: int, cost: int) -> Words:
    if stress + cost >= STRESS_BOXES:
        return _("Pushing costs {cost} stress: a trauma, once this action is over.", cost=cost)
    return _("Pushing costs {cost} stress, from {now} to {then}.", cost=cost, now=stress, then=stress + cost)
