"""What the player may change before an action roll, and which of those changes are no decision."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.procedure import Option, Procedure, Question
from solo.rules.verbs import BACK, READY, ROLL
from solo.systems.blades.advice import roll_advice
from solo.systems.blades.boost_options import boost_options
from solo.systems.blades.dice import dice_words
from solo.systems.blades.flashbacks import COSTS, FLASHBACKS, flash_back, flashback_options
from solo.systems.blades.leverage import Leverage, Steps
from solo.systems.blades.plan import (
    ASSIST,
    FOR_EFFECT,
    FOR_POSITION,
    PUSH_ACT,
    PUSH_DIE,
    PUSH_EFFECT,
    PUSHES,
    TOGGLES,
    Plan,
)
from solo.systems.blades.prospect import Prospect
from solo.systems.blades.setups import ALLY_SETUP, ally_sets_up, setup_options, setup_volunteers
from solo.systems.blades.sheet import LESSER, STRESS_BOXES, Scoundrel
from solo.systems.blades.stakes import action_stakes, bargain_price, entry_dangers, gain_words, rollers_words
from solo.systems.blades.stress import ASSIST_COST, LAST_STRESS, MAY_TRAUMATIZE, PUSH_COST
from solo.systems.blades.terms import (
    BARGAIN,
    DESPERATE,
    EXTREME,
    ZERO,
    position_label,
    trait_label,
)
from solo.words import Capitalized, Lazy, Words, catalog

_ = catalog(__name__)

RULE = "blades.action-roll"
PUSH_EACH = "push-each"
_FALLS_SHORT = _("your effect falls short, and their setup can raise it at no stress to you")
LEADING_PRICE = _("1 stress for each roller who fails")
_push = partial(Option, spends=True, price=_("2 stress"))
PUSH_FOR_A_DIE = _push(PUSH_DIE, _("Push for a die"), _("2 stress: +1d"), selected=False)
_TOGGLES = (
    _push(PUSH_ACT, _("Push through the harm"), _("2 stress: act despite level 3 harm")),
    PUSH_FOR_A_DIE,
    _push(PUSH_EFFECT, _("Push for effect"), _("2 stress: +1 effect")),
    Option(BARGAIN, _("Take the devil's bargain"), price=_("whatever the bargain asks")),
    Option(
        FOR_EFFECT,
        _("Trade position for effect"),
        _("Position a step worse: +1 effect"),
        price=_("a worse position"),
    ),
    Option(FOR_POSITION, _("Trade effect for position"), _("-1 effect: position a step better")),
)
_LEAD = _("Lead the group")
_TOO_HURT = _("With level 3 harm, acting takes a push or an ally's help.")
_FOR_NOTHING = _("it pays for a roll at zero effect")
_NO_MORE_EFFECT = _("More effect would get nothing more here.")
_NO_LESS_EFFECT = _("Less effect would cost nothing here.")
_NO_WORSE_POSITION = _("A worse position would cost nothing here.")
_NO_BETTER_POSITION = _("A better position would spare you nothing here.")
STILL_NO_DICE = _("You would still have no dice.")


class _AllyOptions(Struct):
    """Those that no push, bargain or trade changes."""

    assists: Sequence[Option]
    setups: Sequence[Option]


def choose_options(prospect: Prospect, ways_back: tuple[Option, ...] = ()) -> Procedure[bool]:
    """Lets the player change the plan until they roll. Returns False if they take one of `ways_back`."""
    plan, attempt = prospect.plan, prospect.attempt
    stakes = partial(action_stakes, prospect)
    if attempt.can_go_back:
        ways_back += (BACK,)

    def advice() -> str:
        return roll_advice(prospect, options)

    # Every other advice shows in the odds.
    reason = Lazy(lambda: _FALLS_SHORT if advice() == ALLY_SETUP else "")
    allies = _ally_options(prospect)
    while True:
        options = _options(prospect, allies) + ways_back
        if not plan.hero.harm or plan.can_act():
            answer = yield Question(RULE, READY, [ROLL, *options], ROLL.id, stakes, advice, reason=reason)
        else:
            offered = {option.id for option in options}
            # With nobody left to help, a push that went on something else has to come off first.
            default = next(way for way in (PUSH_ACT, ASSIST, PUSH_EFFECT, PUSH_DIE) if way in offered)
            answer = yield Question(
                "blades.harm",
                _TOO_HURT,
                options,
                default,
                stakes,
                None if default in plan.taken else advice,
                reason=reason,
            )

        if answer == ROLL.id:
            attempt.can_go_back = False
            return True
        if answer in TOGGLES:
            plan.toggle(answer)
            continue
        if any(answer == option.id for option in ways_back):
            return False
        if answer.startswith(ALLY_SETUP) and (ally := setup_volunteers(prospect).get(answer)):
            attempt.can_go_back, ways_back = False, ()
            yield from ally_sets_up(prospect, ally)
        elif answer in COSTS:
            attempt.can_go_back, ways_back = False, ()
            yield from flash_back(prospect, COSTS[answer])
        else:
            plan.toggle(answer)
        allies = _ally_options(prospect)


def _ally_options(prospect: Prospect) -> _AllyOptions | None:
    plan = prospect.plan
    return _AllyOptions([*_assist_options(plan)], [*setup_options(prospect)]) if plan.allies else None


def _options(prospect: Prospect, allies: _AllyOptions | None) -> tuple[Option, ...]:
    table, plan, hero = prospect.table, prospect.plan, prospect.plan.hero
    leverage, hurt = prospect.leverage, bool(hero.harm) and hero.incapacitated
    bargain = BARGAIN in prospect.attempt.entries
    criticals = leverage.criticals_matter and plan.can_be_critical()
    options = _toggles(
        plan.taken,
        plan.opening_position,
        plan.best_position(),
        plan.opening_effect,
        hurt,
        plan.helper is not None,
        bargain,
        PUSH_EACH in table.optional_rules,
        leverage,
        criticals,
    )
    if bargain or hurt or plan.chosen or hero.stress + PUSH_COST * (1 + len(plan.taken)) >= STRESS_BOXES:
        options = _warned(prospect, options)
    if len(plan.traits) > 1:
        options = (*_action_options(plan), *options)
    if allies:
        assists = _warned(prospect, allies.assists) if hurt else allies.assists
        options = (*options, *assists, *_group_option(plan), *allies.setups)
    if prospect.push_is_noticed or ((hero.harm or plan.spec.bonus or plan.boosts) and plan.dice(hero) < 0):
        options = tuple([_reconsidered(prospect, option, options) for option in options])
    if table.narrating:
        options = tuple(_priced(prospect, option) for option in options)
    if plan.boosts:
        options = (*boost_options(prospect), *options)
    if FLASHBACKS in table.optional_rules:
        options = (*options, *flashback_options(prospect))
    return options


@cache
def _toggles(
    taken: frozenset[str],
    position: int,
    best_position: int,
    effect: int,
    hurt: bool,
    helped: bool,
    bargain: bool,
    push_each: bool,
    leverage: Leverage,
    criticals: bool,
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
        PUSH_EFFECT: push_to_spare and room_above and PUSH_EFFECT not in taken,
        BARGAIN: bargain and PUSH_DIE not in taken,
        FOR_EFFECT: may_trade and position < DESPERATE and room_above,
        FOR_POSITION: may_trade and position > best_position and effect > ZERO,
    }
    moot = _moot_for_effect(
        effect + added,
        position,
        allowed[PUSH_EFFECT] + allowed[FOR_EFFECT],
        leverage.effect_steps_with_criticals if criticals else leverage.effect_steps,
        leverage.position_steps[min(EXTREME, effect + added)],
    )
    options = []
    for option in _TOGGLES:
        if option.id in taken:
            options.append(replace(option, selected=True))
        elif allowed[option.id]:
            options.append(replace(option, selected=False, moot=moot.get(option.id, "")))
    return tuple(options)


def _moot_for_effect(
    effect: int, position: int, reach: int, effect_steps: Steps, position_steps: Steps
) -> dict[str, Words]:
    """Why each push or trade is moot, if it is. A push and a trade may `reach` together what neither does alone."""
    moot: dict[str, Words] = {}
    if not any(effect_steps[effect : effect + reach]):
        moot[PUSH_EFFECT] = moot[FOR_EFFECT] = _NO_MORE_EFFECT
    if position < DESPERATE and not position_steps[position] and effect > ZERO:
        moot[FOR_EFFECT] = _NO_WORSE_POSITION
    if effect > ZERO and not effect_steps[effect - 1]:
        moot[FOR_POSITION] = _NO_LESS_EFFECT
    elif not position_steps[position - 1]:
        moot[FOR_POSITION] = _NO_BETTER_POSITION
    return moot


def _reconsidered(prospect: Prospect, option: Option, options: tuple[Option, ...]) -> Option:
    """Marks a die that leaves the hero with none, and clears the mark of what the story may notice."""
    plan, table = prospect.plan, prospect.table
    if option.id == PUSH_EFFECT and prospect.push_is_noticed:
        return replace(option, moot="")
    is_help = option.id.startswith(ASSIST)
    if option.selected or not (is_help or option.id == PUSH_DIE):
        return option
    off = {other.id for other in options if other.selected is False}
    dice = plan.dice(plan.hero) + (ASSIST in off) + (PUSH_DIE in off or BARGAIN in off)
    if dice > 0 or not plan.can_act() or table.is_read("last.assisted" if is_help else "last.pushed"):
        return option
    return replace(option, moot=STILL_NO_DICE)


def _warned(prospect: Prospect, options: Sequence[Option]) -> tuple[Option, ...]:
    plan, warned = prospect.plan, []
    stress = plan.stress_after_costs()
    in_vain = not plan.can_act() and prospect.is_futile(plan.effect()) and not _can_be_lifted(plan)
    for option in options:
        warning: Words = ""
        if option.id == BARGAIN:
            warning = next(entry_dangers(prospect, BARGAIN), "")
        elif option.id in PUSHES and stress + PUSH_COST * (not option.selected) >= STRESS_BOXES:
            warning = LAST_STRESS
        elif in_vain and option.id in (PUSH_ACT, ASSIST):
            warning = option.warning or _FOR_NOTHING
        warned.append(replace(option, warning=warning) if warning else option)
    return tuple(warned)


def _can_be_lifted(plan: Plan) -> bool:
    """Whether a hero who needs help to act could have it, and a push for effect too."""
    return bool(plan.helpers()) and plan.hero.stress + PUSH_COST < STRESS_BOXES


def _action_options(plan: Plan) -> list[Option]:
    hero, pools = plan.hero, tuple(map(plan.pool_with, plan.traits))
    hindered = hero.harm_at(LESSER) > 0 or bool(hero.withdrawn)
    # In a group the allies' dots count too.
    options = _actions(plan.traits, pools, plan.trait, hindered, plan.spec.group or bool(plan.boosts))
    return (
        [replace(option, label=_use(option.id, hero)) for option in options] if hero.own_traits else options
    )


@lru_cache(maxsize=4096)
def _actions(
    traits: tuple[str, ...], pools: tuple[int, ...], picked: str, hindered: bool, all_in_doubt: bool
) -> list[Option]:
    """They stay out of the way unless two tie for the most dice, or harm or a withdrawal may hinder one."""
    in_doubt = [pool == max(pools) or (pool > 0 and hindered) or all_in_doubt for pool in pools]
    return [
        Option(
            trait,
            _use(trait),
            dice_words(pool),
            selected=trait == picked,
            minor=not doubted or sum(in_doubt) < 2,
        )
        for trait, pool, doubted in zip(traits, pools, in_doubt, strict=True)
    ]


def _use(trait: str, hero: Scoundrel | None = None) -> Words:
    return _("Use {action}", action=trait_label(trait, hero))


def _assist_options(plan: Plan) -> Iterator[Option]:
    """Each ally who could assist, or the one who does."""
    for option, ally in plan.helpers().items():
        chosen = plan.helper is ally
        if chosen or plan.helper is None:
            yield _assist_option(option, ally.name, ally.stress, chosen, plan.spec.group)


@lru_cache(maxsize=1024)
def _assist_option(option: str, name: str, stress: int, chosen: bool, in_group: bool) -> Option:
    detail = _("1 stress to {name}, who has {stress}: +1d", name=name, stress=stress)
    if in_group:
        detail = _("{detail}, in place of their own roll", detail=detail)
    last = stress + ASSIST_COST >= STRESS_BOXES
    return Option(
        option,
        _("{name} assists", name=name),
        detail,
        selected=chosen,
        minor=option != ASSIST and not chosen,
        warning=_("it gives {name} a trauma", name=name) if last else "",
        spends=True,
        price=_("1 stress to {name}", name=name),
    )


def _group_option(plan: Plan) -> Iterator[Option]:
    if plan.other_spec and (plan.spec.group or plan.others()):
        warning = MAY_TRAUMATIZE if plan.stress_at_worst() >= STRESS_BOXES else ""
        yield Option(
            plan.group_option,
            _LEAD,
            selected=plan.spec.group,
            warning=warning,
            spends=True,
            price=LEADING_PRICE,
        )


def _priced(prospect: Prospect, option: Option) -> Option:
    """The option with what it would cost and get just now, and the chance of success that it would leave."""
    plan, detail = prospect.plan, option.detail
    if option.selected is None:
        return option
    taken = plan.toggled_on(option.id)
    if option.id == BARGAIN:
        detail = bargain_price(prospect)
    elif option.id == plan.group_option:
        detail = _("{rollers}; 1 stress for each 1 to 3", rollers=rollers_words(taken))
    elif option.id in (PUSH_EFFECT, FOR_EFFECT, FOR_POSITION):
        detail = _effect_detail(prospect, option, taken)
    after = plan.toggled(option.id)
    return replace(option, detail=detail, chance=lambda: prospect.chance(after))


def _effect_detail(prospect: Prospect, option: Option, taken: Plan) -> Words:
    """The price of a push or a trade, and what the other level of effect would get."""
    gain = gain_words(prospect, taken.effect(), brief=True)
    if not gain:
        return option.detail
    if prospect.is_futile(taken.effect()):
        gain = _("only a critical has any effect")
    if option.id == PUSH_EFFECT:
        return _("2 stress: {gain}", gain=gain)
    return _("{position}: {gain}", position=Capitalized(position_label(taken.position())), gain=gain)
