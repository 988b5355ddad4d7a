"""The instructions `attack` and `defend`: one blow given or taken, outside a fight."""

from functools import partial

from solo.rules.events import Event
from solo.rules.odds import Stakes
from solo.rules.procedure import Procedure
from solo.rules.sheet import Value
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result, Risk, before_roll
from solo.systems.blades.combat.exchange import RULE, blow_from, harm_of, land_blow, take_blow, tick_foe
from solo.systems.blades.combat.matchup import Matchup, scale_of
from solo.systems.blades.combat.spec import FightSpec, read_attack, read_defence
from solo.systems.blades.combat.tactics import loses_nerve
from solo.systems.blades.options import choose_options
from solo.systems.blades.plan import Plan, initial_plan
from solo.systems.blades.resistance import price_words
from solo.systems.blades.roll import close_roll, resolve
from solo.systems.blades.sheet import Scoundrel
from solo.systems.blades.stakes import action_stakes
from solo.systems.blades.teamwork import ready_allies
from solo.systems.blades.terms import ATTACK_OUTCOMES, DEFENCE_OUTCOMES, POSITION_NAMES
from solo.words import Words, catalog

_ = catalog(__name__)


def _attack_plan(table: Table[Scoundrel], spec: FightSpec) -> tuple[Plan, Scoundrel]:
    foe = table.character(spec.foes[0])
    allies = [ally for ally in ready_allies(table) if ally is not foe]
    scale = scale_of([table.hero, *(allies if spec.roll.group else ())]) - foe.scale
    matchup = Matchup(spec, foe, spec.starts_far(foe), scale=scale)
    return initial_plan(matchup.strike(*matchup.usual_traits()), table.hero, allies), foe


def _attack_stakes(table: Table[Scoundrel], spec: FightSpec, attempt: Attempt) -> Stakes:
    plan, foe = _attack_plan(table, spec)
    return action_stakes(plan, attempt, harm_of(foe, spec), ticks_foe=True)


def _attack(table: Table[Scoundrel], spec: FightSpec, attempt: Attempt) -> Procedure[Result]:
    plan, foe = _attack_plan(table, spec)
    stakes = partial(action_stakes, plan, attempt, harm_of(foe, spec), ticks_foe=True)
    yield from choose_options(table, plan, attempt, stakes)
    result = yield from resolve(table, plan, attempt, strikes=True)
    if foe.stock and foe.down:
        # A stock foe who is down is replaced by a fresh one.
        foe.ticks, foe.down, foe.dead = 0, False, False
    # The effect is spent here, so any later `reduced effect` falls on the next action.
    effect = int(result.notes.pop("effect"))
    if result.succeeded and foe is not table.hero:
        yield from tick_foe(table, foe, effect, spec.intent)
        if loses_nerve(foe, spec.intent):
            foe.down = True
            yield Event("change", _("{name} breaks and runs.", name=foe.name), RULE, "good")
    if result.notes["owed"]:
        threat = blow_from(table, foe, spec, int(result.notes["severity"]))
        yield from take_blow(threat, [ally for ally in plan.allies if not ally.down], spec)
        result.notes["owed"], result.last["resisted"] = False, table.world.last["resisted"]
    return result


def _foe_down(table: Table[Scoundrel], spec: FightSpec) -> Words | None:
    foe = table.character(spec.foes[0])
    return _("{name} is out of the fight.", name=foe.name) if foe.down and not foe.stock else None


def _defence_stakes(table: Table[Scoundrel], spec: FightSpec, _attempt: Attempt) -> Stakes:
    foe = table.character(spec.foes[0])
    threat = blow_from(table, foe, spec, spec.position_against(foe))
    summary = _("{name} strikes: {harm}", name=foe.name, harm=threat.outlook(threat.size))
    return Stakes(summary, None, (_("Resisting: {price}.", price=price_words(table.hero, "prowess")),))


def _defend(table: Table[Scoundrel], spec: FightSpec, attempt: Attempt) -> Procedure[Result]:
    yield from before_roll(attempt, RULE, partial(_defence_stakes, table, spec, attempt))
    foe = table.character(spec.foes[0])
    severity = spec.position_against(foe)
    threat = blow_from(table, foe, spec, severity)
    yield Event("rule", _("{name} strikes at {hero}.", name=foe.name, hero=table.hero.name), RULE)
    if attempt.forced:
        outcome, resisted = attempt.forced, attempt.forced != "failure"
        threat.size = {"partial": severity - 1, "failure": severity}.get(outcome, 0)
        yield from land_blow(threat, spec)
    else:
        yield from take_blow(threat, [ally for ally in ready_allies(table) if ally is not foe], spec)
        resisted = bool(table.world.last["resisted"])
        unhurt = threat.size == 0 or threat.bearer is not table.hero
        outcome = "success" if unhurt else "partial" if resisted else "failure"
    last: dict[str, Value] = {"position": POSITION_NAMES[severity], "resisted": resisted}
    notes: dict[str, Value] = {"roller": table.hero.id, "severity": severity, "attribute": "prowess"}
    return Result(outcome, outcome != "failure", last, notes)


ATTACK = Risk(
    ("attack", "atacar"), read_attack, _attack, ATTACK_OUTCOMES, _attack_stakes, _foe_down, close_roll
)
DEFEND = Risk(
    ("defend", "defender"), read_defence, _defend, DEFENCE_OUTCOMES, _defence_stakes, _foe_down, close_roll
)
