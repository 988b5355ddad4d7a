"""The instruction `roll`."""

from msgspec.structs import replace

from solo.rules.arguments import duration_words
from solo.rules.odds import Odds, Stakes
from solo.rules.procedure import Procedure
from solo.rules.verbs import Attempt, Result, Risk
from solo.systems.chronicles import doors
from solo.systems.chronicles.action import (
    NOTHING,
    Action,
    available_boosts,
    choose_boosts,
    offer_drama,
    pay,
    perform,
    reward,
)
from solo.systems.chronicles.extended import Task
from solo.systems.chronicles.odds import Check, odds_of
from solo.systems.chronicles.pools import (
    CIRCUMSTANCES,
    DICE,
    WILLPOWER,
    Side,
    Source,
    side_of,
    specialty_sources,
    tool_sources,
)
from solo.systems.chronicles.resources import WILLPOWER_DICE, WILLPOWER_RESISTANCE, remark, shift_willpower
from solo.systems.chronicles.roll_spec import Recipe, RollSpec, read_roll
from solo.systems.chronicles.sheet import Character, Stage
from solo.systems.chronicles.traits import OUTCOMES, SUCCESSES, TRAIT_NAMES
from solo.words import Words, catalog

_ = catalog(__name__)

_EARLIER_TRIES = _("earlier tries")


def recipe_side(sheet: Character, recipe: Recipe) -> Side:
    side = side_of(sheet, *recipe.traits)
    if recipe.dice or not recipe.traits:
        side.sources.insert(len(side.sources) if recipe.traits else 0, (DICE, recipe.dice))
    return side


def resistance_sources(
    sheet: Character, traits: tuple[str, ...], tolerance: bool, willpower: bool
) -> list[Source]:
    labels = [(TRAIT_NAMES[trait], sheet.dots(trait)) for trait in _with_tolerance(sheet, traits, tolerance)]
    if willpower:
        labels.append((WILLPOWER, WILLPOWER_RESISTANCE))
    return [(_("{name}'s {trait}", name=sheet.name, trait=label), -dots) for label, dots in labels]


def _with_tolerance(sheet: Character, traits: tuple[str, ...], tolerance: bool) -> tuple[str, ...]:
    adds = tolerance and sheet.blood_potency and "blood potency" not in traits
    return (*traits, "blood potency") if adds else traits


def _spender(table: Stage, spec: RollSpec) -> Recipe | None:
    """The opposing pool that its owner spends Willpower on."""
    for recipe in (spec.rival, spec.resistance) if spec.their_willpower else ():
        if (
            recipe
            and recipe.owner
            and recipe.owner != table.hero.id
            and table.character(recipe.owner).willpower
        ):
            return recipe
    return None


def _own_side(sheet: Character, spec: RollSpec) -> Side:
    side = recipe_side(sheet, spec.pool)
    side.again, side.rote = spec.again, spec.rote
    if spec.specialties:
        side.sources += specialty_sources(sheet, spec.pool.traits, spec.specialties)
    if spec.modifier:
        side.sources.append((CIRCUMSTANCES, spec.modifier))
    return side


def _rival_side(table: Stage, spec: RollSpec, rival: Recipe) -> Side:
    if not rival.owner:
        return Side(_("The opposition"), (), [(DICE, rival.dice)])
    sheet = table.character(rival.owner)
    side = recipe_side(sheet, replace(rival, traits=_with_tolerance(sheet, rival.traits, spec.tolerance)))
    return side.plus(WILLPOWER, WILLPOWER_DICE) if _spender(table, spec) is rival else side


def _try_key(table: Stage, spec: RollSpec) -> str:
    return table.choice or "+".join((*spec.pool.traits, str(spec.pool.dice)))


def assemble(table: Stage, spec: RollSpec) -> Action:
    hero = table.hero
    action = Action(_own_side(hero, spec))
    sources = action.side.sources
    if spec.tools:
        sources += tool_sources(hero, spec.tools)
    if spec.pressed and not spec.needed and (tries := hero.tries.get(_try_key(table, spec))):
        sources.append((_EARLIER_TRIES, -tries))
    if spec.teamwork:
        action.helpers = [_own_side(ally, spec) for ally in table.allies()]
        action.rule = "chronicles.teamwork"
    if resistance := spec.resistance:
        if resistance.owner:
            spends = _spender(table, spec) is resistance
            sources += resistance_sources(
                table.character(resistance.owner), resistance.traits, spec.tolerance, spends
            )
        if resistance.dice:
            sources.append((_("resistance"), -resistance.dice))
        action.rule = "chronicles.resisted"
    if spec.rival:
        action.rival, action.rule = _rival_side(table, spec, spec.rival), "chronicles.contested"
    if spec.needed:
        action.rule = "chronicles.extended"
    if spec.target:
        sources += doors.door_sources(table, spec)
        action.rule = "chronicles.forcing" if spec.forcing else "chronicles.doors"
    return action


def _details(table: Stage, spec: RollSpec) -> list[Words]:
    details = doors.door_stakes(table, spec) if spec.target else []
    if spec.interval and not spec.needed:
        details.append(_("It takes {time}.", time=duration_words(spec.interval)))
    if spec.pressed and not spec.needed:
        details.append(_("Each try costs the next one a die."))
    return details


def _task(table: Stage, spec: RollSpec, action: Action) -> Task:
    return Task(table, spec, action, _try_key(table, spec), _details(table, spec))


def _stakes(table: Stage, spec: RollSpec, attempt: Attempt) -> Stakes:
    action = assemble(table, spec)
    if reason := doors.obstacle(table, spec):
        return Stakes(reason, _certain_failure(action))
    return (
        _task(table, spec, action).stakes() if spec.needed else action.stakes(NOTHING, _details(table, spec))
    )


def _certain_failure(action: Action) -> Odds:
    return odds_of(Check(action.side.pool(), spent=frozenset({"shaken"})))


def _run(table: Stage, spec: RollSpec, attempt: Attempt) -> Procedure[Result]:
    if spec.target and (reason := doors.obstacle(table, spec)):
        yield remark(_("{reason}: there is no roll.", reason=reason), "doors", "bad")
        return Result("failure", False)
    hero, action = table.hero, assemble(table, spec)
    task = _task(table, spec, action) if spec.needed else None
    stakes = task.stakes if task else lambda spent: action.stakes(spent, _details(table, spec))
    spent = yield from choose_boosts(hero, attempt, action.rule, stakes, available_boosts(hero))
    if spender := _spender(table, spec):
        yield from shift_willpower(table.character(spender.owner), -1)
    if spent:
        yield from pay(hero, spent)
    if task:
        reading = yield from task.run(attempt, spent)
    else:
        reading = yield from perform(table, action, spent, attempt.forced)
        reading.outcome = yield from offer_drama(reading.outcome)
        if spec.pressed:
            key = _try_key(table, spec)
            hero.tries[key] = hero.tries.get(key, 0) + 1
    outcome = reading.outcome
    yield from reward(hero, outcome)
    if spec.target:
        yield from doors.knock(table, spec, outcome)
    if spec.interval and not task:
        yield from table.pass_time(spec.interval)
    return Result(outcome, outcome in SUCCESSES, {"successes": reading.successes})


ROLL = Risk(("roll", "tirar"), read_roll, _run, OUTCOMES, _stakes, doors.obstacle)
