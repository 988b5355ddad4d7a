"""What foes and allies do with their turns."""

from typing import TYPE_CHECKING

from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.systems.hitos.combat.narration import narrate
from solo.systems.hitos.dying import give_first_aid
from solo.systems.hitos.sheet import Character
from solo.words import catalog

if TYPE_CHECKING:
    from solo.systems.hitos.combat.fight import HitosFight

_ = catalog(__name__)

RULE = "hitos.tactics"


def act(fight: "HitosFight", fighter: Character) -> Procedure[None]:
    if _has_had_enough(fighter):
        return _run_away(fight, fighter)
    if fighter.medic and (patients := fight.patients(fighter)):
        return give_first_aid(fight.table, fighter, patients[0])
    if target := next_target(fight, fighter):
        return fight.attack(fighter, target)
    if fighter.tactics == "keeps its distance":
        return fight.hold_back(fighter)
    return fight.close_in(fighter, pick_target(fight, fighter, fight.opponents(fighter)))


def next_target(fight: "HitosFight", fighter: Character) -> Character | None:
    """Whom a foe or an ally would attack, as things stand."""
    within_reach = [other for other in fight.opponents(fighter) if fight.can_reach(fighter, other)]
    return (
        pick_target(fight, fighter, within_reach) if within_reach and not _has_had_enough(fighter) else None
    )


def pick_target(fight: "HitosFight", fighter: Character, targets: list[Character]) -> Character:
    """Whom a fighter goes for. The hero's side takes the foe nearest to falling; foes spread out."""
    if fight.is_friend(fighter):
        return min(targets, key=lambda foe: foe.resistance_left)
    return targets[fight.state.foes.index(fighter.id) % len(targets)]


def _has_had_enough(fighter: Character) -> bool:
    return fighter.tactics == "flees when hurt" and fighter.state != "healthy"


def _run_away(fight: "HitosFight", fighter: Character) -> Procedure[None]:
    fight.leave(fighter, "fled")
    yield from narrate(fight.table, "flee", fighter, fight.opponents(fighter)[0], RULE)
    yield Event("rule", _("{name} has had enough, and runs.", name=fighter.name), RULE, brief="")
