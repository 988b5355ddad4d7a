"""The action roll, from the stakes to the consequence that no entry named."""

from collections.abc import Sequence

from solo.rules.events import Event
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.sheet import Value
from solo.rules.table import OpenRoll, Table
from solo.rules.verbs import Attempt, Result, Risk
from solo.systems.blades.advancement import mark_xp
from solo.systems.blades.consequence import BAD_ENTRIES, REDUCED_EFFECT, Consequence, unwritten_consequence
from solo.systems.blades.dice import OUTCOME_OF, score, throw_for
from solo.systems.blades.entries import (
    Entries,
    consequences_in,
    course_of,
    futile_course,
    is_graded,
    reads_effect,
    written_consequences,
)
from solo.systems.blades.explain import action_event, group_member_event
from solo.systems.blades.fortune import fortune_stakes, roll_fortune
from solo.systems.blades.options import choose_options
from solo.systems.blades.plan import BARGAIN, PUSHES, Plan, initial_plan
from solo.systems.blades.roll_spec import RollSpec, read_roll
from solo.systems.blades.sheet import STRESS_BOXES, Scoundrel
from solo.systems.blades.stakes import action_stakes
from solo.systems.blades.stress import ASSIST_COST, PUSH_COST, PUSH_PRICE, change_stress, settle_stress
from solo.systems.blades.teamwork import ready_allies
from solo.systems.blades.terms import (
    ATTRIBUTE_OF,
    CONTROLLED,
    DESPERATE,
    EFFECT_NAMES,
    EXTREME,
    OUTCOMES,
    POSITION_NAMES,
    ZERO,
)
from solo.systems.blades.threat import Threat, suffer, written_threat
from solo.words import catalog

_ = catalog(__name__)

_PURPOSE = _("Action roll")
_ASSISTED = _("Assisting costs the helper 1 stress.")
_LED = _("The leader takes 1 stress for each who rolled 1 to 3.")
_WAS_DESPERATE = _("A desperate roll marks 1 xp.")
_ALWAYS_COSTS = _(
    "A roll of 5 or less always has a consequence: a worse position, or from desperate, level 3 harm."
)
_WITHDRAW = Question(
    "blades.position",
    _("From a controlled position you see the trouble coming. Go on?"),
    [
        Option("press-on", _("Press on"), _("Succeed, and face the consequence")),
        Option("withdraw", _("Withdraw"), _("No success, and no consequence")),
    ],
    "press-on",
)
_SET_UP = Question(
    "blades.setup",
    _("The setup works. What does the next action gain?"),
    [
        Option("setup-effect", _("Effect"), _("+1 effect")),
        Option("setup-position", _("Position"), _("Position a step better")),
    ],
    "setup-effect",
)


def roll(table: Table[Scoundrel], spec: RollSpec, attempt: Attempt) -> Procedure[Result]:
    if spec.fortune:
        return (yield from roll_fortune(table, spec, attempt))
    plan = initial_plan(spec, table.hero, ready_allies(table))
    yield from choose_options(table, plan, attempt, lambda: action_stakes(plan, attempt))
    return (yield from resolve(table, plan, attempt))


def roll_stakes(table: Table[Scoundrel], spec: RollSpec, attempt: Attempt) -> Stakes:
    if spec.fortune:
        return fortune_stakes(table, spec)
    return action_stakes(initial_plan(spec, table.hero, ready_allies(table)), attempt)


def resolve(
    table: Table[Scoundrel], plan: Plan, attempt: Attempt, strikes: bool = False
) -> Procedure[Result]:
    """Pays for the plan and throws it.

    The result's notes are for the instructions in its entries. `owed` says that a consequence is due
    which no entry names, `waived` names an entry whose consequences do not come, and `resisted` is there once a
    `reduced effect` has been faced. A roll that `strikes` a foe uses its effect before any entry runs.
    """
    hero, position, effect = plan.hero, plan.position(), plan.effect()
    pushes = len(plan.taken & PUSHES)
    if pushes:
        yield from change_stress(table, hero, pushes * PUSH_COST, "blades.push", PUSH_PRICE)
    if plan.helper:
        yield from change_stress(table, plan.helper, ASSIST_COST, "blades.assist", _ASSISTED)

    faces: Sequence[int] = ()
    failures = 0
    if plan.spec.group and plan.team():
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
    may_withdraw = outcome == "partial" and position == CONTROLLED and attempt.can_abandon
    if may_withdraw and (yield _WITHDRAW) == "withdraw":
        yield Event("rule", _("{name} backs off, no worse for it.", name=hero.name), "blades.position")
    else:
        yield from _play_out(table, plan, attempt, result, strikes)
    return result


def _play_out(
    table: Table[Scoundrel], plan: Plan, attempt: Attempt, result: Result, strikes: bool
) -> Procedure[None]:
    """Settles what the roll achieves, which entries run, and the consequences that no entry will bring."""
    entries, outcome, notes = attempt.entries, result.outcome, result.notes
    effect = int(notes["effect"])
    if outcome == "partial" and outcome in entries and (strikes or is_graded(entries)):
        yield from _reduce_effect_first(table, entries, result)
        effect = int(notes["effect"]) if is_graded(entries) else effect
    if effect == ZERO and outcome != "failure" and not plan.spec.setup and not reads_effect(entries):
        yield Event("rule", _("At zero effect, it gets nothing done."), "blades.effect", "bad")
        course = futile_course(entries, outcome, not attempt.can_abandon or table.choice in table.world.spent)
        notes["waived"] = "failure"
    else:
        course = course_of(entries, outcome, effect)
    result.succeeded, result.abandoned = course.achieved, not course.entries
    if course.entries:
        result.first += course.entries[:-1]
        result.entry = course.entries[-1]
    if course.achieved and plan.spec.setup:
        yield from _set_up(plan.hero)
    notes["owed"] = outcome in BAD_ENTRIES and not written_consequences(entries, course, outcome)
    for consequence in consequences_in(entries, course.borrowed):
        if consequence.kind != REDUCED_EFFECT or "resisted" not in notes:
            yield from _face_now(table, consequence, result)


def _reduce_effect_first(table: Table[Scoundrel], entries: Entries, result: Result) -> Procedure[None]:
    """Faces each `reduced effect` of the `partial` entry while it can still change what the roll gets."""
    for consequence in consequences_in(entries, "partial"):
        if consequence.kind == REDUCED_EFFECT:
            yield from _face_now(table, consequence, result)
            result.notes["resisted"] = result.last["resisted"]


def _face_now(table: Table[Scoundrel], consequence: Consequence, result: Result) -> Procedure[None]:
    """Plays a consequence before the entries, with the roll open as it will be for them."""
    threat = written_threat(table, consequence, result.notes)
    if threat.size > 0 and not threat.bearer.down:
        table.roll = OpenRoll(result.outcome, True, result.notes)
        yield from suffer(threat, ready_allies(table) if threat.bearer is table.hero else [])
        table.roll = None
        result.last["effect"] = EFFECT_NAMES[int(result.notes["effect"])]
    result.last["resisted"] = table.world.last.get("resisted", False)


def _throw_for_group(table: Table[Scoundrel], plan: Plan, forced: str | None) -> Procedure[tuple[str, int]]:
    """Throws a group action. Returns the best outcome, and how many rolled 1 to 3."""
    rollers = [plan.hero, *plan.team()]
    if forced:
        return forced, len(rollers) if forced == "failure" else 0
    scores = []
    for roller in rollers:
        pool = plan.pool(roller)
        faces = yield throw_for(pool, _("Group action: {name}", name=roller.name))
        scores.append(score(pool, faces))
        if table.narrating:
            yield group_member_event(plan, roller, faces)
    return OUTCOME_OF[max(scores)], [OUTCOME_OF[scored] for scored in scores].count("failure")


def _set_up(hero: Scoundrel) -> Procedure[None]:
    gain: str = yield _SET_UP
    hero.setup = gain.removeprefix("setup-")
    if hero.setup == "effect":
        words = _("The next action gains a level of effect.")
    else:
        words = _("The next action starts from a better position.")
    yield Event("change", words, "blades.setup", "good")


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
        yield from suffer(threat, ready_allies(table))
    if roller.stress >= STRESS_BOXES:
        yield from settle_stress(table, roller)


ROLL = Risk(("roll", "tirar"), read_roll, roll, OUTCOMES, roll_stakes, close=close_roll)
