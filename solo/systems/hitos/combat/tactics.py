"""What foes and allies do with their turns."""

from typing import TYPE_CHECKING

from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.systems.hitos.dying import give_first_aid
from solo.systems.hitos.sheet import Character
from solo.words import catalog

if TYPE_CHECKING:
    from solo.systems.hitos.combat.fight import HitosFight

_ = catalog(__name__)

RULE = "hitos.tactics"


def act(fight: "HitosFight", fighter: Character) -> Procedure[None]:
    if fighter.tactics == "flees when hurt" and fighter.state != "healthy":
        return _run_away(fight, fighter)
    if fighter.medic and (patients := fight.patients(fighter)):
        return give_first_aid(fight.table, fighter, patients[0])
    opponents = fight.opponents(fighter)
    within_reach = [other for other in opponents if fight.can_reach(fighter, other)]
    if within_reach:
        return fight.attack(fighter, pick_target(fight, fighter, within_reach))
    if fighter.tactics == "keeps its distance":
        return fight.hold_back(fighter)
    return fight.close_in(fighter, pick_target(fight, fighter, opponents))


def pick_target(fight: "HitosFight", fighter: Character, targets: list[Character]) -> Character:
    """Whom a fighter goes for. The hero's side takes the foe nearest to falling; foes spread out."""
    if fight.is_friend(fighter):
        return min(targets, key=lambda foe: foe.resistance_left)
    return targets[fight.state.foes.index(fighter.id) % len(targets)]


def _run_away(fight: "HitosFight", fighter: Character) -> Procedure[None]:
    fight.leave(fighter, "fled")
    yield Event("rule", _("{name} has had enough, and runs.", name=fighter.name), RULE)
