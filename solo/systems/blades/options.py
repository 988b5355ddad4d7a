"""What the player may change before an action roll."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from msgspec.structs import replace

from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.table import Table
from solo.rules.verbs import BACK, READY, ROLL, Attempt
from solo.systems.blades.dice import dice_words
from solo.systems.blades.plan import (
    ASSIST,
    BARGAIN,
    FOR_EFFECT,
    FOR_POSITION,
    PUSH_ACT,
    PUSH_DIE,
    PUSH_EFFECT,
    PUSHES,
    Plan,
)
from solo.systems.blades.sheet import FATAL, STRESS_BOXES, Scoundrel
from solo.systems.blades.stakes import bargain_price
from solo.systems.blades.stress import ASSIST_COST, PUSH_COST
from solo.systems.blades.terms import CONTROLLED, DESPERATE, EXTREME, ZERO, trait_label
from solo.words import catalog

_ = catalog(__name__)

RULE = "blades.action-roll"
PUSH_EACH = "push-each"
PUSH_FOR_A_DIE = Option(PUSH_DIE, _("Push for a die"), _("2 stress: +1d"), selected=False)
_TOGGLES = (
    Option(PUSH_ACT, _("Push through the harm"), _("2 stress: act despite level 3 harm")),
    PUSH_FOR_A_DIE,
    Option(PUSH_EFFECT, _("Push for effect"), _("2 stress: +1 effect")),
    Option(BARGAIN, _("Take the devil's bargain")),
    Option(FOR_EFFECT, _("Trade position for effect"), _("Position a step worse: +1 effect")),
    Option(FOR_POSITION, _("Trade effect for position"), _("-1 effect: position a step better")),
)
_TOO_HURT = _("With level 3 harm, acting takes a push or an ally's help.")
_SPARE_STRESS = 3
"""A careful player spends on dice only up to here, and keeps the rest of the track for resisting."""


def choose_options(
    table: Table[Scoundrel],
    plan: Plan,
    attempt: Attempt,
    stakes: Callable[[], Stakes],
    ways_back: tuple[Option, ...] = (),
) -> Procedure[bool]:
    """Lets the player change the plan until they roll. Returns False if they take one of `ways_back`."""
    position, hurt = plan.opening_position, plan.hero.incapacitated
    bargain, push_each = BARGAIN in attempt.entries, PUSH_EACH in table.optional_rules
    several_actions = len(plan.traits) > 1
    if attempt.can_go_back:
        ways_back += (BACK,)

    def advice() -> str:
        return _advice(plan, options)

    while True:
        helped = plan.helper is not None
        options = _toggles(plan.taken, position, plan.opening_effect, hurt, helped, bargain, push_each)
        if several_actions:
            options = (*_action_options(plan), *options)
        if plan.allies:
            options = (*options, *_assist_options(plan))
        if table.narrating:
            options = tuple(_priced(plan, attempt, option) for option in options)
        options += ways_back

        if hurt and not plan.can_act():
            default = PUSH_ACT if any(option.id == PUSH_ACT for option in options) else ASSIST
            answer = yield Question("blades.harm", _TOO_HURT, options, default, stakes, advice)
        else:
            answer = yield Question(RULE, READY, [ROLL, *options], ROLL.id, stakes, advice)

        if answer == ROLL.id:
            attempt.can_go_back = False
            return True
        if ways_back and any(answer == option.id for option in ways_back):
            return False
        plan.toggle(answer)


@cache
def _toggles(
    taken: frozenset[str],
    position: int,
    effect: int,
    hurt: bool,
    helped: bool,
    bargain: bool,
    push_each: bool,
) -> tuple[Option, ...]:
    """The pushes, bargain and trades that are on or could be. `position` and `effect` are before any of them."""
    may_push = push_each or not taken & PUSHES
    # Under level 3 harm, a lone push has to go on acting at all.
    push_to_spare = may_push and (push_each or helped or not hurt)
    may_trade = FOR_EFFECT not in taken and FOR_POSITION not in taken
    added = (PUSH_EFFECT in taken) + (FOR_EFFECT in taken) - (FOR_POSITION in taken)
    room_above = min(effect, EXTREME) + added < EXTREME
    allowed = {
        PUSH_ACT: may_push and hurt and not helped,
        PUSH_DIE: push_to_spare and BARGAIN not in taken,
        PUSH_EFFECT: push_to_spare and room_above,
        BARGAIN: bargain and PUSH_DIE not in taken,
        FOR_EFFECT: may_trade and position < DESPERATE and room_above,
        FOR_POSITION: may_trade and position > CONTROLLED and effect > ZERO,
    }
    return tuple(replace(o, selected=o.id in taken) for o in _TOGGLES if o.id in taken or allowed[o.id])


def _action_options(plan: Plan) -> Iterator[Option]:
    for trait in plan.traits:
        label, dice = _("Use {action}", action=trait_label(trait)), plan.toggled(trait).pool(plan.hero)
        yield Option(trait, label, dice_words(dice), selected=trait == plan.trait)


def _assist_options(plan: Plan) -> Iterator[Option]:
    """Each ally who could assist, or the one who does."""
    for option, ally in plan.helpers().items():
        chosen = plan.helper is ally
        if chosen or plan.helper is None:
            detail = _("1 stress to {name}, who has {stress}: +1d", name=ally.name, stress=ally.stress)
            if plan.spec.group:
                detail = _("{detail}, in place of their own roll", detail=detail)
            if ally.stress + ASSIST_COST >= STRESS_BOXES:
                detail = _("{detail}. It means a trauma", detail=detail)
            label = _("{name} assists", name=ally.name)
            yield Option(option, label, detail, selected=chosen, minor=option != ASSIST and not chosen)


def _priced(plan: Plan, attempt: Attempt, option: Option) -> Option:
    """The option with what it would cost just now, and the chance of success that it would leave."""
    detail = option.detail
    if option.id == BARGAIN:
        detail = _("+1d, and whatever you roll: {price}", price=bargain_price(attempt))
    elif option.id in PUSHES:
        pushes = len((plan.taken | {option.id}) & PUSHES)
        if plan.hero.stress + pushes * PUSH_COST >= STRESS_BOXES:
            detail = _("{detail}. It means a trauma", detail=detail)
    after = plan.toggled(option.id)
    return replace(option, detail=detail, chance=lambda: after.odds().success)


def _advice(plan: Plan, options: Sequence[Option]) -> str:
    """What a careful player takes. It never takes an option off, so following it ends."""
    off = {option.id for option in options if option.selected is False}
    stress = plan.hero.stress + PUSH_COST * len(plan.taken & PUSHES)
    helper = plan.helpers()[ASSIST] if ASSIST in off else None
    if not plan.can_act():
        return ASSIST if helper else PUSH_ACT
    could_die = plan.hero.row_for(plan.position()) == FATAL
    if could_die and FOR_POSITION in off and plan.hero.row_for(plan.position() - 1) < FATAL:
        return FOR_POSITION
    if plan.effect() == ZERO and not plan.spec.setup:
        if PUSH_EFFECT in off and stress + PUSH_COST < STRESS_BOXES:
            return PUSH_EFFECT
        if FOR_EFFECT in off and plan.hero.row_for(plan.position() + 1) < FATAL:
            return FOR_EFFECT
    position = plan.position()
    if plan.spec.group or plan.pool(plan.hero) >= position:
        return ROLL.id
    if helper and helper.stress + ASSIST_COST <= _SPARE_STRESS + position:
        return ASSIST
    return PUSH_DIE if PUSH_DIE in off and stress + PUSH_COST <= _SPARE_STRESS + position else ROLL.id
