"""One blow given or taken: `attack` and `defend`, and the halves of an exchange that fights share."""

from solo.rules.events import Event
from solo.rules.odds import Stakes
from solo.rules.procedure import Procedure
from solo.rules.sheet import Value
from solo.rules.table import Table
from solo.rules.verbs import Attempt, Result, Risk, before_roll
from solo.systems.blades.combat.spec import (
    FLEES_WHEN_HURT,
    KILL,
    ROUT,
    SPAR,
    FightSpec,
    Matchup,
    read_attack,
    read_defence,
    scale_of,
)
from solo.systems.blades.consequence import HARM, Consequence
from solo.systems.blades.instructions import TICKS_BY_EFFECT, progress_words
from solo.systems.blades.options import prepare
from solo.systems.blades.plan import Plan, draft
from solo.systems.blades.resistance import price_words
from solo.systems.blades.roll import close, resolve
from solo.systems.blades.sheet import FATAL, SEVERE, Scoundrel, ready_allies
from solo.systems.blades.stakes import action_stakes
from solo.systems.blades.stress import settle_stress
from solo.systems.blades.terms import ATTACK_OUTCOMES, DEFENCE_OUTCOMES, POSITION_NAMES, TICKS
from solo.systems.blades.threat import Threat, answer, land, severity_words
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "blades.blows"


def blow_of(foe: Scoundrel, spec: FightSpec) -> Consequence:
    return Consequence(HARM, None, foe.wound, lethal=spec.lethal)


def breaks(foe: Scoundrel, intent: str) -> bool:
    """Whether a foe who is still standing has had enough."""
    return not foe.down and foe.ticks * 2 >= foe.clock and (intent == ROUT or foe.tactics == FLEES_WHEN_HURT)


def wear_down(table: Table[Scoundrel], foe: Scoundrel, effect: int, intent: str) -> Procedure[None]:
    before, foe.ticks = foe.ticks, min(foe.clock, foe.ticks + TICKS[effect])
    if table.narrating:
        values = {"name": foe.name, "filled": foe.ticks, "size": foe.clock, "change": foe.ticks - before}
        words = _("{name}'s clock: {filled} of {size} ({change:+d}).", **values)
        facts = {"character": foe.id, "filled": foe.ticks, "size": foe.clock}
        why = [progress_words(effect), TICKS_BY_EFFECT]
        yield Event("change", words, RULE, "good" if effect else "neutral", why=why, facts=facts)
    if foe.ticks == foe.clock:
        yield from overcome(foe, intent)


def overcome(foe: Scoundrel, intent: str) -> Procedure[None]:
    if not foe.dead:
        foe.ticks, foe.down, foe.dead = foe.clock, True, intent == KILL
        words = (
            _("{name} dies.", name=foe.name) if foe.dead else _("{name} is out of the fight.", name=foe.name)
        )
        yield Event("change", words, RULE, "good", facts={"character": foe.id})


def threat_from(table: Table[Scoundrel], foe: Scoundrel, spec: FightSpec, severity: int) -> Threat:
    return Threat(table, blow_of(foe, spec), severity, "prowess", table.hero, severity_words(severity))


def take_blow(threat: Threat, allies: list[Scoundrel], spec: FightSpec) -> Procedure[bool]:
    yield from answer(threat, allies)
    return (yield from _land_blow(threat, spec))


def _land_blow(threat: Threat, spec: FightSpec) -> Procedure[bool]:
    """Returns whether the bearer yields, as someone sparring does sooner than take severe harm."""
    row = threat.bearer.row_for(threat.size) if threat.size > 0 else 0
    yields = spec.intent == SPAR and row >= SEVERE
    if yields:
        yield Event("rule", _("The blow is pulled, and {name} yields.", name=threat.bearer.name), RULE, "bad")
    elif row == FATAL and not spec.lethal:
        threat.bearer.down = True
        words = _("{name} is knocked senseless, but left alive.", name=threat.bearer.name)
        yield Event("change", words, RULE, "bad", facts={"character": threat.bearer.id})
    else:
        yield from land(threat)
    if threat.bearer is not threat.table.hero:
        yield from settle_stress(threat.table, threat.bearer)
    return yields


def _attack_plan(table: Table[Scoundrel], spec: FightSpec) -> tuple[Plan, Scoundrel]:
    foe = table.character(spec.foes[0])
    allies = [ally for ally in ready_allies(table) if ally is not foe]
    scale = scale_of([table.hero, *(allies if spec.action.group else ())]) - foe.scale
    matchup = Matchup(spec, foe, spec.starts_far(foe), scale=scale)
    return draft(matchup.strike(*matchup.usual_traits()), table.hero, allies), foe


def _attack_stakes(table: Table[Scoundrel], spec: FightSpec, attempt: Attempt) -> Stakes:
    plan, foe = _attack_plan(table, spec)
    return action_stakes(plan, attempt, blow_of(foe, spec), True)


def _attack(table: Table[Scoundrel], spec: FightSpec, attempt: Attempt) -> Procedure[Result]:
    plan, foe = _attack_plan(table, spec)
    yield from prepare(
        table, plan, attempt, lambda: action_stakes(plan, attempt, blow_of(foe, spec), True), ()
    )
    result = yield from resolve(table, plan, attempt)
    if foe.stock and foe.down:
        # Another of the same kind.
        foe.ticks, foe.down, foe.dead = 0, False, False
    # The effect is spent here, so a `reduced effect` in the entries falls on the next action.
    effect = int(result.notes.pop("effect"))
    if result.succeeded and foe is not table.hero:
        yield from wear_down(table, foe, effect, spec.intent)
        if breaks(foe, spec.intent):
            foe.down = True
            yield Event("change", _("{name} breaks and runs.", name=foe.name), RULE, "good")
    if result.notes["owed"]:
        threat = threat_from(table, foe, spec, int(result.notes["severity"]))
        yield from take_blow(threat, [ally for ally in plan.allies if not ally.down], spec)
        result.notes["owed"], result.last["resisted"] = False, table.world.last["resisted"]
    return result


def _already_down(table: Table[Scoundrel], spec: FightSpec) -> Words | None:
    foe = table.character(spec.foes[0])
    return _("{name} is out of the fight.", name=foe.name) if foe.down and not foe.stock else None


def _defence_stakes(table: Table[Scoundrel], spec: FightSpec, _attempt: Attempt) -> Stakes:
    foe = table.character(spec.foes[0])
    threat = threat_from(table, foe, spec, spec.position_against(foe))
    summary = _("{name} strikes: {harm}", name=foe.name, harm=threat.outlook(threat.size))
    return Stakes(summary, None, (_("Resisting: {price}.", price=price_words(table.hero, "prowess")),))


def _defend(table: Table[Scoundrel], spec: FightSpec, attempt: Attempt) -> Procedure[Result]:
    yield from before_roll(attempt, RULE, lambda: _defence_stakes(table, spec, attempt))
    foe = table.character(spec.foes[0])
    severity = spec.position_against(foe)
    threat = threat_from(table, foe, spec, severity)
    yield Event("rule", _("{name} strikes at {hero}.", name=foe.name, hero=table.hero.name), RULE)
    if attempt.forced:
        outcome, resisted = attempt.forced, attempt.forced != "failure"
        threat.size = {"partial": severity - 1, "failure": severity}.get(outcome, 0)
        yield from _land_blow(threat, spec)
    else:
        yield from take_blow(threat, [ally for ally in ready_allies(table) if ally is not foe], spec)
        resisted = bool(table.world.last["resisted"])
        unhurt = threat.size == 0 or threat.bearer is not table.hero
        outcome = "success" if unhurt else "partial" if resisted else "failure"
    last: dict[str, Value] = {"position": POSITION_NAMES[severity], "resisted": resisted}
    notes: dict[str, Value] = {"roller": table.hero.id, "severity": severity, "attribute": "prowess"}
    return Result(outcome, outcome != "failure", last, notes)


ATTACK = Risk(
    ("attack", "atacar"), read_attack, _attack, ATTACK_OUTCOMES, _attack_stakes, _already_down, close
)
DEFEND = Risk(
    ("defend", "defender"), read_defence, _defend, DEFENCE_OUTCOMES, _defence_stakes, _already_down, close
)
