"""Attacks made out of turn: readied actions, and shots down a line of fire."""

from functools import partial

from solo.rules.events import Event
from solo.rules.procedure import Option, Procedure, Question
from solo.systems.dread.fight.clash import PLAIN, Intent, chance_to_land, clash, plan
from solo.systems.dread.fight.ground import Ground
from solo.systems.dread.sheet import Survivor
from solo.words import catalog

_ = catalog(__name__)

_HOLD = Option("hold", _("Hold your fire"))


def provoke(ground: Ground, actor: Survivor, trigger: str, crosses: bool = False) -> Procedure[bool]:
    """Lets opponents react to a `move` or an `attack`, and returns whether the actor may go on with it."""
    had_turn = ground.stance(actor).has_turn
    for watcher in ground.opponents(actor):
        stance = ground.stance(watcher)
        if stance.readied_for == trigger and (ground.can_shoot(watcher) or ground.adjacent(watcher, actor)):
            stance.readied_for = ""
            yield Event("rule", _("{name} was waiting for that.", name=watcher.name), "dread.readied")
            yield from clash(ground, *plan(ground, watcher, actor, PLAIN))
        elif crosses and watches(ground, watcher, actor):
            yield from _shoot_down_line(ground, watcher, actor)
        else:
            continue
        if ground.verdict() or not ground.can_fight(actor) or ground.stance(actor).has_turn != had_turn:
            ground.stance(actor).moved = True
            return False
        if actor.prone and trigger == "move":
            return False
    return True


def watches(ground: Ground, watcher: Survivor, mover: Survivor) -> bool:
    """Whether moving would cross the watcher's line of fire."""
    stance = ground.stance(watcher)
    can_borrow = stance.has_turn or not stance.owes_turn
    return (
        stance.line_bonus is not None
        and can_borrow
        and ground.can_shoot(watcher)
        and not ground.adjacent(watcher, mover)
    )


def _shoot_down_line(ground: Ground, watcher: Survivor, mover: Survivor) -> Procedure[None]:
    stance = ground.stance(watcher)
    intent = Intent(bonus=stance.line_bonus or 0)
    yield Event(
        "rule",
        _("{name} crosses {watcher}'s line of fire.", name=mover.name, watcher=watcher.name),
        "dread.cover",
    )
    if watcher is ground.hero:
        chance = partial(chance_to_land, ground, watcher, mover, intent)
        shoot = Option("shoot", _("Shoot"), _("It uses up your next turn"), chance)
        if (yield Question("dread.cover", _("Shoot now?"), [shoot, _HOLD], shoot.id)) == _HOLD.id:
            return
    stance.owes_turn = not stance.has_turn
    stance.spend_turn()
    yield from clash(ground, *plan(ground, watcher, mover, intent))
