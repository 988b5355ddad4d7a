"""Setups: what one gives the next action, and an ally's own roll to set the hero up."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from solo.rules.events import Event
from solo.rules.procedure import Option, Procedure, Question
from solo.systems.blades.boost_options import NO_USE
from solo.systems.blades.consequence import BAD_ENTRIES, HARM, Consequence
from solo.systems.blades.dice import OUTCOME_OF, dice_words, score, throw_for
from solo.systems.blades.explain import action_event, explain_severity
from solo.systems.blades.facing import suffer
from solo.systems.blades.plan import Plan, initial_plan
from solo.systems.blades.prospect import Prospect, add_boosts
from solo.systems.blades.roll_spec import RollSpec
from solo.systems.blades.sheet import FATAL, Scoundrel
from solo.systems.blades.teamwork import named_options
from solo.systems.blades.terms import ACTIONS, EXTREME, trait_label
from solo.systems.blades.threat import Threat
from solo.words import catalog

_ = catalog(__name__)

RULE = "blades.setup"
ALLY_SETUP = "ally-setup"
_EFFECT = Option("setup-effect", _("Effect"), _("+1 effect"))
_POSITION = Option("setup-position", _("Position"), _("Position a step better"))
_WHICH_GAIN = _("The setup works. What does the next action gain?")
_MORE_DONE = _("a success then gets more done, while a better position only softens what goes wrong")
_ONLY_POSITION = _("more effect would be wasted, and a better position softens what goes wrong")
_PURPOSE = _("Setup roll")
_BRUISES = Consequence(HARM, None)


def set_up(hero: Scoundrel, effect_helps: bool = True, position_helps: bool = True) -> Procedure[None]:
    """Asks what a setup that has worked gives the hero's next action."""
    gains = ((_EFFECT, effect_helps), (_POSITION, position_helps))
    options = [option if helps else replace(option, moot=NO_USE) for option, helps in gains]
    default = _POSITION if position_helps and not effect_helps else _EFFECT
    reason = _MORE_DONE if default is _EFFECT else _ONLY_POSITION
    gain: str = yield Question(RULE, _WHICH_GAIN, options, default.id, reason=reason)
    hero.setup = gain.removeprefix("setup-")
    if hero.setup == "effect":
        words = _("The next action gains a level of effect.")
    else:
        words = _("The next action starts from a better position.")
    yield Event("change", words, RULE, "good")


def setup_volunteers(prospect: Prospect) -> dict[str, Scoundrel]:
    """The allies who could set this roll up, by option id. None will risk a blow that would finish them."""
    plan = prospect.plan
    if plan.was_set_up or plan.hero.setup or plan.spec.setup:
        return {}
    risk, position = prospect.blow or _BRUISES, plan.opening_position
    able = [
        ally
        for ally in plan.allies
        if ally is not plan.helper and risk.row(risk.sized(position), ally) < FATAL
    ]
    return named_options(ALLY_SETUP, able)


def setup_options(prospect: Prospect) -> Iterator[Option]:
    volunteers = setup_volunteers(prospect)
    moot = bool(volunteers) and not any(what_helps(prospect))
    for option, ally in volunteers.items():
        offer = _setup_option(option, ally.name, moot)
        if prospect.table.narrating:
            theirs = _plan_for(ally, prospect)
            detail = _(
                "{action}, {dice}; risks level {level} harm",
                action=trait_label(theirs.trait),
                dice=dice_words(theirs.pool(ally)),
                level=theirs.position(),
            )
            offer = replace(offer, detail=detail)
        yield offer


@lru_cache(maxsize=256)
def _setup_option(option: str, name: str, moot: bool) -> Option:
    label = _("{name} sets you up", name=name)
    return Option(option, label, minor=option != ALLY_SETUP, moot=NO_USE if moot else "")


def ally_sets_up(prospect: Prospect, ally: Scoundrel) -> Procedure[None]:
    """The ally rolls from the hero's position. A 4 or better sets the hero up, and a 5 or less hurts the ally."""
    table, plan = prospect.table, prospect.plan
    theirs = _plan_for(ally, prospect)
    pool, position = theirs.pool(ally), theirs.position()
    faces: list[int] = [] if prospect.attempt.forced else (yield throw_for(pool, _PURPOSE))
    outcome = prospect.attempt.forced or OUTCOME_OF[score(pool, faces)]
    if table.narrating:
        told = action_event(theirs, outcome, theirs.effect(), faces)
        yield replace(told, rule=RULE)
    if outcome != "failure":
        yield from set_up(plan.hero, *what_helps(prospect))
    if outcome in BAD_ENTRIES:
        blow, why = prospect.blow or _BRUISES, explain_severity(position)
        yield from suffer(Threat(table, blow, blow.sized(position), "prowess", ally, why), [])
    plan.follow_setup()


def what_helps(prospect: Prospect) -> tuple[bool, bool]:
    """Whether a level of effect could matter to the roll, beside a push and a trade, and whether position could."""
    leverage, effect, position = (
        prospect.leverage,
        prospect.plan.opening_effect,
        prospect.plan.opening_position,
    )
    by_position = leverage.position_steps[min(effect, EXTREME)][position - 1]
    by_position = by_position and position > prospect.plan.best_position()
    return any(leverage.effect_steps_with_criticals[max(0, effect - 1) :]), by_position


def _plan_for(ally: Scoundrel, prospect: Prospect) -> Plan:
    """The ally's roll, with their best action."""
    plan = initial_plan(
        RollSpec(tuple(ACTIONS), position=prospect.plan.opening_position, setup=True), ally, []
    )
    add_boosts(prospect.table, plan)
    return plan
