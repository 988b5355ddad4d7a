"""What foes and allies do with their turns."""

from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.systems.hitos.combat.skirmish import Skirmish
from solo.systems.hitos.dying import give_first_aid
from solo.systems.hitos.sheet import Character
from solo.words import catalog

_ = catalog(__name__)


def act(fight: Skirmish, fighter: Character) -> Procedure[None]:
    if fighter.tactics == "flees when hurt" and fighter.state != "healthy":
        return _run_away(fight, fighter)
    if fighter.medic and (patients := fight.dying_beside(fighter)):
        return give_first_aid(fight.table, fighter, patients[0])
    opponents = fight.opponents(fighter)
    within_reach = [other for other in opponents if fight.can_reach(fighter, other)]
    if within_reach:
        return fight.attack(fighter, pick_target(fight, fighter, within_reach))
    if fighter.tactics == "keeps its distance":
        return fight.hold_back(fighter)
    return fight.close_in(fighter, pick_target(fight, fighter, opponents))


def pick_target(fight: Skirmish, fighter: Character, targets: list[Character]) -> Character:
    """The hero's side finishes off whoever is nearest to falling; foes share out the hero's side."""
    if fight.is_friend(fighter):
        return min(targets, key=lambda foe: foe.resistance - foe.damage)
    place = [foe.id for foe in fight.foes].index(fighter.id)
    return targets[place % len(targets)]


def _run_away(fight: Skirmish, fighter: Character) -> Procedure[None]:
    fight.gone[fighter.id] = _("fled")
    yield Event("rule", _("{name} has had enough, and runs.", name=fighter.name), "hitos.tactics")
