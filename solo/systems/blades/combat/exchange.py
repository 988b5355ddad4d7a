"""The two halves of an exchange of blows: ticks on the foe's clock, and harm to the hero's side."""

from collections.abc import Sequence

from solo.rules.combat.narration import Telling
from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Result
from solo.systems.blades.boosts import harm_dealt
from solo.systems.blades.combat.narration import narrate, tell_action, tell_wound
from solo.systems.blades.combat.spec import KILL, SPAR, FightSpec
from solo.systems.blades.consequence import HARM, Consequence
from solo.systems.blades.explain import TICKS_BY_EFFECT, explain_severity, explain_shift, explain_ticks
from solo.systems.blades.facing import lessen
from solo.systems.blades.gives import shifts_of
from solo.systems.blades.plan import Plan
from solo.systems.blades.prospect import Prospect
from solo.systems.blades.roll import resolve
from solo.systems.blades.sheet import FATAL, Scoundrel
from solo.systems.blades.stress import settle_stress
from solo.systems.blades.threat import Threat, land, share_harm
from solo.words import catalog, joined

_ = catalog(__name__)

RULE = "blades.blows"


def harm_of(table: Table[Scoundrel], foe: Scoundrel, spec: FightSpec) -> Consequence:
    """The harm that a foe deals, at whatever severity the roll has."""
    extra = sum(levels for _ability, levels in harm_dealt(table, foe))
    return Consequence(HARM, None, foe.wound, lethal=spec.lethal, pulled=spec.intent == SPAR, extra=extra)


def act_against(prospect: Prospect, foe: Scoundrel, intent: str) -> Procedure[Result]:
    """The hero's half: the roll, and its ticks if it is a strike."""
    table, telling, before = prospect.table, Telling(prospect.table), foe.ticks
    result = yield from telling.hold(resolve(prospect))
    strikes = result.succeeded and prospect.foe is not None and foe is not table.hero
    if strikes:
        yield from telling.hold(_tick_foe(table, prospect.plan, foe, int(result.notes["effect"])))
    if table.narrating:
        yield from tell_action(telling, prospect, foe, result, foe.ticks - before)
    if strikes and foe.ticks == foe.clock:
        yield from overcome(table, foe, intent)
    return result


def _tick_foe(table: Table[Scoundrel], plan: Plan, foe: Scoundrel, effect: int) -> Procedure[None]:
    before, foe.ticks = foe.ticks, min(foe.clock, foe.ticks + plan.ticks(effect))
    if table.narrating:
        values = {"name": foe.name, "filled": foe.ticks, "size": foe.clock, "change": foe.ticks - before}
        words = _("{name}'s clock: {filled} of {size} ({change:+d}).", **values)
        facts = {"character": foe.id, "filled": foe.ticks, "size": foe.clock}
        extras = shifts_of(plan.abilities(plan.hero), "harm") if effect else ()
        why = [explain_ticks(effect), *map(explain_shift, extras), TICKS_BY_EFFECT]
        yield Event("change", words, RULE, "good" if effect else "neutral", why=why, facts=facts)


def overcome(table: Table[Scoundrel], foe: Scoundrel, intent: str) -> Procedure[None]:
    """Puts a foe down, or kills them if that is the intent."""
    if not foe.dead:
        foe.ticks, foe.down, foe.dead = foe.clock, True, intent == KILL
        name = foe.name
        yield from narrate(table, "fall", foe, table.hero, "good")
        words = _("{name} dies.", name=name) if foe.dead else _("{name} is out of the fight.", name=name)
        yield Event(
            "change", words, RULE, "good", facts={"character": foe.id}, brief=None if foe.dead else ""
        )


def blow_from(
    table: Table[Scoundrel], foe: Scoundrel, spec: FightSpec, severity: int, team: Sequence[Scoundrel] = ()
) -> Threat:
    blow, why = harm_of(table, foe, spec), explain_severity(severity)
    if blow.extra:
        why = joined([why, *map(explain_shift, harm_dealt(table, foe))], " ")
    return Threat(table, blow, blow.sized(severity), "prowess", table.hero, why, team)


def take_blow(threat: Threat, foe: Scoundrel, allies: list[Scoundrel], far: bool) -> Procedure[bool]:
    """Lets the player lessen a blow, and then lands it. Returns whether its bearer yields."""
    moment = "last blow" if foe.down else "attack"
    yield from narrate(threat.table, moment, foe, threat.bearer, "bad", "far" if far else "any")
    yield from lessen(threat, allies)
    return (yield from land_blow(threat, foe))


def land_blow(threat: Threat, foe: Scoundrel) -> Procedure[bool]:
    """Marks a blow's harm. Returns whether its bearer yields, as one who spars does before severe harm."""
    table, bearer, blow = threat.table, threat.bearer, threat.consequence
    row = blow.row(threat.size, bearer)
    yields = blow.pulled and row == FATAL
    if yields:
        yield Event("rule", _("The blow is pulled, and {name} yields.", name=bearer.name), RULE, "bad")
    else:
        yield from tell_wound(table, bearer, foe, row)
    if row < FATAL or blow.lethal:
        yield from land(threat)
    else:
        if not yields:
            bearer.down = True
            words = _("{name} is knocked senseless, but left alive.", name=bearer.name)
            yield Event("change", words, RULE, "bad", facts={"character": bearer.id})
        yield from share_harm(threat)
    if bearer is not table.hero:
        yield from settle_stress(table, bearer)
    return yields
