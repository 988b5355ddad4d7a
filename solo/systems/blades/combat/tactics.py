"""How foes react to the hero's roll: they close in, back away or run."""

from typing import TYPE_CHECKING

from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.systems.blades.combat.narration import narrate
from solo.systems.blades.combat.spec import FLEES_WHEN_HURT, KEEPS_AWAY, ROUT
from solo.systems.blades.sheet import Scoundrel
from solo.words import catalog

if TYPE_CHECKING:
    from solo.systems.blades.combat.fight import BladesFight

_ = catalog(__name__)


def foes_react(fight: "BladesFight", hero_failed: bool) -> Procedure[None]:
    far = fight.state.far
    for foe in fight.opponents(fight.hero):
        keeps_away = foe.tactics == KEEPS_AWAY
        if loses_nerve(foe, fight.spec.intent):
            yield from run_away(fight, foe)
        elif foe.id in far and not keeps_away:
            far.remove(foe.id)
            yield Event("rule", _("{name} closes in.", name=foe.name), fight.rule)
        elif foe.id not in far and keeps_away and hero_failed:
            far.add(foe.id)
            yield Event("rule", _("{name} backs away out of reach.", name=foe.name), fight.rule)


def loses_nerve(foe: Scoundrel, intent: str) -> bool:
    """Whether a foe who is still standing would sooner run than fight on."""
    return not foe.down and foe.half_beaten and (intent == ROUT or foe.tactics == FLEES_WHEN_HURT)


def run_away(fight: "BladesFight", fighter: Scoundrel) -> Procedure[None]:
    fight.leave(fighter, "ran")
    friendly = fight.is_friend(fighter)
    yield from narrate(
        fight.table, "flee", fighter, fight.foes[0] if friendly else fight.hero, "bad" if friendly else "good"
    )
    yield Event("rule", _("{name} breaks and runs.", name=fighter.name), fight.rule, brief="")
