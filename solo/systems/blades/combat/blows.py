"""The instructions `attack` and `defend`: one blow given or taken, outside a fight."""

from functools import partial

from msgspec.structs import replace

from solo.rules.events import Event
from solo.rules.odds import Stakes
from solo.rules.procedure import Procedure
from solo.rules.sheet import Value
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result, Risk, before_roll
from solo.systems.blades.combat.exchange import RULE, act_against, blow_from, harm_of, land_blow, take_blow
from solo.systems.blades.combat.matchup import Matchup, scale_of
from solo.systems.blades.combat.narration import narrate
from solo.systems.blades.combat.spec import FightSpec, read_attack, read_defence
from solo.systems.blades.combat.tactics import loses_nerve
from solo.systems.blades.consequence import BAD_ENTRIES
from solo.systems.blades.options import choose_options
from solo.systems.blades.plan import initial_plan
from solo.systems.blades.prospect import Prospect, prospect_of
from solo.systems.blades.roll import close_roll
from solo.systems.blades.roll_spec import RollSpec
from solo.systems.blades.sheet import Scoundrel
from solo.systems.blades.stakes import action_stakes
from solo.systems.blades.teamwork import ready_allies
from solo.systems.blades.terms import ATTACK_OUTCOMES, DEFENCE_OUTCOMES, POSITION_NAMES
from solo.words import Words, catalog

_ = catalog(__name__)


def _attack_prospect(table: Table[Scoundrel], spec: FightSpec, attempt: Attempt) -> Prospect:
    foe = table.character(spec.foes[0])
    allies = [ally for ally in ready_allies(table) if ally is not foe]

    def strike(group: bool) -> RollSpec:
        scale = scale_of([table.hero, *(allies if group else ())]) - foe.scale
        matchup = Matchup(spec, foe, spec.starts_far(foe), scale=scale)
        return replace(matchup.strike(*matchup.usual_traits()), group=group)

    plan = initial_plan(strike(spec.roll.group), table.hero, allies)
    plan.other_spec = plan.other_spec and strike(True)
    return prospect_of(table, plan, attempt, harm_of(table, foe, spec), foe)


def _attack_stakes(table: Table[Scoundrel], spec: FightSpec, attempt: Attempt) -> Stakes:
    return action_stakes(_attack_prospect(table, spec, attempt))


def _attack(table: Table[Scoundrel], spec: FightSpec, attempt: Attempt) -> Procedure[Result]:
    prospect, foe = _attack_prospect(table, spec, attempt), table.character(spec.foes[0])
    yield from choose_options(prospect)
    if foe.stock and foe.down:
        # A stock foe who is down is replaced by a fresh one.
        foe.ticks, foe.down, foe.dead = 0, False, False
    result = yield from act_against(prospect, foe, spec.intent)
    # The effect is spent, so any later `reduced effect` falls on the next action.
    del result.notes["effect"]
    if result.notes["owed"]:
        threat = blow_from(table, foe, spec, int(result.notes["severity"]), prospect.plan.team())
        allies = [ally for ally in prospect.plan.allies if not ally.down]
        yield from take_blow(threat, foe, allies, spec.starts_far(foe))
        result.notes["owed"], result.last["resisted"] = False, table.world.last["resisted"]
    if result.succeeded and foe is not table.hero and loses_nerve(foe, spec.intent):
        foe.down = True
        yield from narrate(table, "flee", foe, table.hero, "good")
        yield Event("change", _("{name} breaks and runs.", name=foe.name), RULE, "good", brief="")
    return result


def _foe_down(table: Table[Scoundrel], spec: FightSpec) -> Words | None:
    foe = table.character(spec.foes[0])
    return _("{name} is out of the fight.", name=foe.name) if foe.down and not foe.stock else None


def _defence_stakes(table: Table[Scoundrel], spec: FightSpec, _attempt: Attempt) -> Stakes:
    foe = table.character(spec.foes[0])
    threat = blow_from(table, foe, spec, spec.position_against(foe))
    summary = _("{name} strikes: {harm}", name=foe.name, harm=threat.outlook(threat.size))
    details = (_("Resisting: {price}.", price=threat.resistance().price_words()),)
    danger = threat.consequence.danger(threat.size, table)
    warnings = (_("Unless it is lessened, {danger}.", danger=danger),) if danger else ()
    return Stakes(summary, None, details, warnings, dict.fromkeys(BAD_ENTRIES, threat.size))


def _defend(table: Table[Scoundrel], spec: FightSpec, attempt: Attempt) -> Procedure[Result]:
    yield from before_roll(attempt, RULE, partial(_defence_stakes, table, spec, attempt))
    foe = table.character(spec.foes[0])
    severity = spec.position_against(foe)
    threat = blow_from(table, foe, spec, severity)
    yield Event("rule", _("{name} strikes at {hero}.", name=foe.name, hero=table.hero.name), RULE, brief="")
    if attempt.forced:
        outcome, resisted = attempt.forced, attempt.forced != "failure"
        threat.size = {"partial": threat.size - 1, "failure": threat.size}.get(outcome, 0)
        yield from land_blow(threat, foe)
    else:
        threat.decisive = bool(attempt.entries) or table.is_read("last.outcome", "last.succeeded")
        allies = [ally for ally in ready_allies(table) if ally is not foe]
        yield from take_blow(threat, foe, allies, spec.starts_far(foe))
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
