"""The two halves of an exchange of blows: ticks on the foe's clock, and harm to the hero's side."""

from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.systems.blades.combat.spec import KILL, SPAR, FightSpec
from solo.systems.blades.consequence import HARM, Consequence
from solo.systems.blades.explain import TICKS_BY_EFFECT, explain_severity, explain_ticks
from solo.systems.blades.sheet import FATAL, SEVERE, Scoundrel
from solo.systems.blades.stress import settle_stress
from solo.systems.blades.terms import TICKS
from solo.systems.blades.threat import Threat, land, lessen
from solo.words import catalog

_ = catalog(__name__)

RULE = "blades.blows"


def harm_of(foe: Scoundrel, spec: FightSpec) -> Consequence:
    """The harm that a foe deals, at whatever severity the roll has."""
    return Consequence(HARM, None, foe.wound, lethal=spec.lethal)


def tick_foe(table: Table[Scoundrel], foe: Scoundrel, effect: int, intent: str) -> Procedure[None]:
    before, foe.ticks = foe.ticks, min(foe.clock, foe.ticks + TICKS[effect])
    if table.narrating:
        values = {"name": foe.name, "filled": foe.ticks, "size": foe.clock, "change": foe.ticks - before}
        words = _("{name}'s clock: {filled} of {size} ({change:+d}).", **values)
        facts = {"character": foe.id, "filled": foe.ticks, "size": foe.clock}
        why = [explain_ticks(effect), TICKS_BY_EFFECT]
        yield Event("change", words, RULE, "good" if effect else "neutral", why=why, facts=facts)
    if foe.ticks == foe.clock:
        yield from overcome(foe, intent)


def overcome(foe: Scoundrel, intent: str) -> Procedure[None]:
    """Puts a foe down, or kills them if that is the intent."""
    if not foe.dead:
        foe.ticks, foe.down, foe.dead = foe.clock, True, intent == KILL
        name = foe.name
        words = _("{name} dies.", name=name) if foe.dead else _("{name} is out of the fight.", name=name)
        yield Event("change", words, RULE, "good", facts={"character": foe.id})


def blow_from(table: Table[Scoundrel], foe: Scoundrel, spec: FightSpec, severity: int) -> Threat:
    return Threat(table, harm_of(foe, spec), severity, "prowess", table.hero, explain_severity(severity))


def take_blow(threat: Threat, allies: list[Scoundrel], spec: FightSpec) -> Procedure[bool]:
    """Lets the player lessen a blow, and then lands it. Returns whether its bearer yields."""
    yield from lessen(threat, allies)
    return (yield from land_blow(threat, spec))


def land_blow(threat: Threat, spec: FightSpec) -> Procedure[bool]:
    """Marks a blow's harm. Returns whether its bearer yields, as one who spars does before severe harm."""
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
