"""The action roll, from the stakes to the consequence that no entry named."""

from collections.abc import Sequence

from solo.rules.odds import Stakes
from solo.rules.procedure import Procedure
from solo.rules.sheet import Value
from solo.rules.table import OpenRoll, Table
from solo.rules.verbs import Attempt, Result, Risk
from solo.systems.blades.advancement import mark_xp
from solo.systems.blades.boosts import pay_for
from solo.systems.blades.consequence import unwritten_consequence
from solo.systems.blades.dice import OUTCOME_OF, score, throw_for
from solo.systems.blades.explain import action_event, group_member_event
from solo.systems.blades.facing import suffer
from solo.systems.blades.fortune import fortune_stakes, roll_fortune
from solo.systems.blades.options import choose_options
from solo.systems.blades.outcome import play_out
from solo.systems.blades.plan import PUSHES, Plan, initial_plan
from solo.systems.blades.prospect import Prospect, prospect_of
from solo.systems.blades.roll_spec import RollSpec, read_roll
from solo.systems.blades.sheet import STRESS_BOXES, Scoundrel
from solo.systems.blades.stakes import action_stakes
from solo.systems.blades.stress import ASSIST_COST, PUSH_COST, PUSH_PRICE, change_stress, settle_stress
from solo.systems.blades.teamwork import ready_allies
from solo.systems.blades.terms import (
    ATTRIBUTE_OF,
    BARGAIN,
    DESPERATE,
    EFFECT_NAMES,
    EXTREME,
    OUTCOMES,
    POSITION_NAMES,
)
from solo.systems.blades.threat import Threat, team_in
from solo.words import catalog

_ = catalog(__name__)

_PURPOSE = _("Action roll")
_ASSISTED = _("Assisting costs the helper 1 stress.")
_LED = _("The leader takes 1 stress for each who rolled 1 to 3.")
_WAS_DESPERATE = _("A desperate roll marks 1 xp.")
_ALWAYS_COSTS = _(
    "A roll of 5 or less always has a consequence: a worse position, or from desperate, level 3 harm."
)


def roll(table: Table[Scoundrel], spec: RollSpec, attempt: Attempt) -> Procedure[Result]:
    if spec.fortune:
        return (yield from roll_fortune(table, spec, attempt))
    prospect = prospect_of(table, initial_plan(spec, table.hero, ready_allies(table)), attempt)
    yield from choose_options(prospect)
    return (yield from resolve(prospect))


def roll_stakes(table: Table[Scoundrel], spec: RollSpec, attempt: Attempt) -> Stakes:
    if spec.fortune:
        return fortune_stakes(table, spec)
    return action_stakes(prospect_of(table, initial_plan(spec, table.hero, ready_allies(table)), attempt))


def resolve(prospect: Prospect) -> Procedure[Result]:
    """Pays for the plan and throws it.

    The result's notes are for the instructions in its entries. `owed` says that a consequence is due
    which no entry names, `waived` names an entry whose consequences do not come, and `resisted` is there once a
    `reduced effect` has been faced. `team` holds the ids of the others who rolled.
    """
    table, plan, attempt = prospect.table, prospect.plan, prospect.attempt
    hero, position, effect = plan.hero, plan.position(), plan.effect()
    pushes = len(plan.taken & PUSHES)
    if pushes:
        yield from change_stress(table, hero, pushes * PUSH_COST, "blades.push", PUSH_PRICE)
    if plan.helper:
        yield from change_stress(table, plan.helper, ASSIST_COST, "blades.assist", _ASSISTED)
    if plan.chosen:
        yield from pay_for(table, plan.chosen)

    faces: Sequence[int] = ()
    failures = 0
    if team := plan.team():
        outcome, failures = yield from _throw_for_group(table, plan, attempt.forced)
    elif attempt.forced:
        outcome = attempt.forced
    else:
        pool = plan.pool(hero)
        faces = yield throw_for(pool, _PURPOSE)
        outcome = OUTCOME_OF[score(pool, faces)]
    if outcome == "critical":
        effect = min(EXTREME, effect + 1)
    if table.narrating:
        yield action_event(plan, outcome, effect, faces)

    if hero.worse_position or hero.reduced_effect or hero.setup:
        hero.worse_position, hero.reduced_effect, hero.setup = 0, 0, ""
    if hero.engagement and not plan.spec.setup:
        hero.engagement = 0
    for ally in table.allies() if table.world.party else ():
        ally.worse_position = 0
        yield from settle_stress(table, ally)
    if failures:
        yield from change_stress(table, hero, failures, "blades.group", _LED)
    if position == DESPERATE:
        yield from mark_xp(table, hero, 1, _WAS_DESPERATE)

    last: dict[str, Value] = {
        "position": POSITION_NAMES[position],
        "effect": EFFECT_NAMES[effect],
        "pushed": pushes > 0,
        "assisted": plan.helper is not None,
    }
    notes: dict[str, Value] = {
        "roller": hero.id,
        "severity": position,
        "effect": effect,
        "attribute": ATTRIBUTE_OF.get(plan.trait, "resolve"),
        "owed": False,
    }
    result = Result(outcome, False, last, notes, (BARGAIN,) if BARGAIN in plan.taken else (), abandoned=True)
    if team:
        notes["team"] = " ".join(ally.id for ally in team)
    yield from play_out(prospect, result)
    return result


def _throw_for_group(table: Table[Scoundrel], plan: Plan, forced: str | None) -> Procedure[tuple[str, int]]:
    """Throws a group action. Returns the best outcome, and how many scoundrels rolled 1 to 3."""
    rollers = [plan.hero, *plan.team()]
    if forced:
        return forced, len(
            [roller for roller in rollers if not roller.is_cohort]
        ) if forced == "failure" else 0
    scores, failures = [], 0
    for roller in rollers:
        pool = plan.pool(roller)
        faces = yield throw_for(pool, _("Group action: {name}", name=roller.name))
        scores.append(score(pool, faces))
        failures += OUTCOME_OF[scores[-1]] == "failure" and not roller.is_cohort
        if table.narrating:
            yield group_member_event(plan, roller, faces)
    return OUTCOME_OF[max(scores)], failures


def close_roll(table: Table[Scoundrel], closing: OpenRoll) -> Procedure[None]:
    """Once a roll's entries have run: the consequence still owed, then the trauma for a full stress track."""
    notes = closing.notes
    roller = table.character(str(notes["roller"]))
    story_turned = closing.leaves and closing.outcome == "failure" and closing.entry == "failure"
    if notes.get("owed") and not story_turned and roller is table.hero and not roller.down:
        severity = int(notes["severity"])
        consequence = unwritten_consequence(severity)
        attribute = "prowess" if severity == DESPERATE else str(notes["attribute"])
        threat = Threat(table, consequence, consequence.sized(severity), attribute, roller, _ALWAYS_COSTS)
        threat.sharers = team_in(table, notes)
        yield from suffer(threat, ready_allies(table))
    if roller.stress >= STRESS_BOXES:
        yield from settle_stress(table, roller)


ROLL = Risk(("roll", "tirar"), read_roll, roll, OUTCOMES, roll_stakes, close=close_roll)
