"""What the player may change before an action roll."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.table import Table
from solo.rules.verbs import BACK, READY, ROLL, Attempt, before_roll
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
from solo.systems.blades.terms import ATTRIBUTE_OF, CONTROLLED, DESPERATE, EXTREME, ZERO, trait_label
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


def prepare(
    table: Table[Scoundrel],
    plan: Plan,
    attempt: Attempt,
    stakes: Callable[[], Stakes],
    ways_back: Sequence[Option] = (),
) -> Procedure[bool]:
    """Changes the plan until the player rolls, or takes one of `ways_back`, which returns False."""
    push_each, bargain = PUSH_EACH in table.optional_rules, BARGAIN in attempt.entries
    hurt, position = plan.hero.incapacitated, plan.opening_position
    effect = plan.effect()
    plain = not (table.narrating or plan.allies or ways_back or len(plan.action.traits) > 1)

    options: Sequence[Option]

    def advice() -> str:
        return _advice(plan, options)

    if plain and not hurt and not attempt.can_go_back:
        # A simulation's usual roll, where only the toggles can change: one question serves throughout.
        question, answerer = Question(RULE, READY, (), ROLL.id, stakes, advice), table.answerer
        while True:
            options = question.options = _roll_or_toggle(plan.taken, position, effect, bargain, push_each)
            answer = answerer(question) if answerer else (yield question)
            if answer == ROLL.id:
                return True
            plan.toggle(answer)
    while True:
        helped = plan.helper is not None
        options = _toggles(plan.taken, position, effect, hurt, helped, bargain, push_each)
        if not plain:
            options = [*_trait_options(plan), *options, *_assist_options(plan)]
            if table.narrating:
                options = [_priced(plan, attempt, option) for option in options]
            options += ways_back
        if not hurt or plan.can_act():
            answer = yield from before_roll(attempt, RULE, stakes, options, advice)
        else:
            default = PUSH_ACT if any(option.id == PUSH_ACT for option in options) else ASSIST
            offered = [*options, BACK] if attempt.can_go_back else options
            answer = yield Question("blades.harm", _TOO_HURT, offered, default, stakes, advice)
        if answer == ROLL.id:
            return True
        if ways_back and any(answer == option.id for option in ways_back):
            return False
        plan.toggle(answer)
        if answer in ATTRIBUTE_OF:
            effect = plan.unaided().effect()
            if effect == ZERO:
                plan.taken -= {FOR_POSITION}


@lru_cache(maxsize=2048)
def _roll_or_toggle(
    taken: frozenset[str], position: int, effect: int, bargain: bool, push_each: bool
) -> tuple[Option, ...]:
    return (ROLL, *_toggles(taken, position, effect, False, False, bargain, push_each))


@lru_cache(maxsize=2048)
def _toggles(
    taken: frozenset[str],
    position: int,
    effect: int,
    hurt: bool,
    helped: bool,
    bargain: bool,
    push_each: bool,
) -> tuple[Option, ...]:
    """Those that are on, and those that could be put on. `position` and `effect` are before any of them."""
    may_push = push_each or not taken & PUSHES
    # Under level 3 harm, a lone push has to go on acting at all.
    push_to_spare = may_push and (push_each or helped or not hurt)
    may_trade = FOR_EFFECT not in taken and FOR_POSITION not in taken
    room_above = effect + (PUSH_EFFECT in taken) + (FOR_EFFECT in taken) - (FOR_POSITION in taken) < EXTREME
    allowed = {
        PUSH_ACT: may_push and hurt and not helped,
        PUSH_DIE: push_to_spare and BARGAIN not in taken,
        PUSH_EFFECT: push_to_spare and room_above,
        BARGAIN: bargain and PUSH_DIE not in taken,
        FOR_EFFECT: may_trade and position < DESPERATE and room_above,
        FOR_POSITION: may_trade and position > CONTROLLED and effect > ZERO,
    }
    return tuple(replace(o, selected=o.id in taken) for o in _TOGGLES if o.id in taken or allowed[o.id])


def _trait_options(plan: Plan) -> list[Option]:
    traits = plan.traits()
    return [
        Option(
            trait,
            _("Use {action}", action=trait_label(trait)),
            dice_words(plan.toggled(trait).pool(plan.hero)),
            selected=trait == plan.trait,
        )
        for trait in traits
        if len(traits) > 1
    ]


def _assist_options(plan: Plan) -> list[Option]:
    options = []
    for option, ally in plan.helpers().items():
        if plan.helper is None or plan.helper is ally:
            detail = _("1 stress to {name}, who has {stress}: +1d", name=ally.name, stress=ally.stress)
            if plan.action.group:
                detail = _("{detail}, in place of their own roll", detail=detail)
            if ally.stress + ASSIST_COST >= STRESS_BOXES:
                detail = _("{detail}. It means a trauma", detail=detail)
            label, chosen = _("{name} assists", name=ally.name), plan.helper is ally
            options.append(Option(option, label, detail, None, chosen, option != ASSIST and not chosen))
    return options


def _priced(plan: Plan, attempt: Attempt, option: Option) -> Option:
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
    """It only ever puts options on, so following it ends."""
    off = {option.id for option in options if option.selected is False}
    stress = plan.hero.stress + PUSH_COST * len(plan.taken & PUSHES)
    helper = plan.helpers()[ASSIST] if ASSIST in off else None
    if not plan.can_act():
        return ASSIST if helper else PUSH_ACT
    at_deaths_door = plan.hero.row_for(plan.position()) == FATAL
    if at_deaths_door and FOR_POSITION in off and plan.hero.row_for(plan.position() - 1) < FATAL:
        return FOR_POSITION
    if plan.effect() == ZERO and not plan.action.setup:
        if PUSH_EFFECT in off and stress + PUSH_COST < STRESS_BOXES:
            return PUSH_EFFECT
        if FOR_EFFECT in off and plan.hero.row_for(plan.position() + 1) < FATAL:
            return FOR_EFFECT
    position = plan.position()
    if plan.action.group or plan.pool(plan.hero) >= position:
        return ROLL.id
    if helper and helper.stress + ASSIST_COST <= _SPARE_STRESS + position:
        return ASSIST
    return PUSH_DIE if PUSH_DIE in off and stress + PUSH_COST <= _SPARE_STRESS + position else ROLL.id
