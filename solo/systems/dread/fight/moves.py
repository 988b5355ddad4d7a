"""The one move of a turn. Each returns whether it was completed."""

from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.systems.dread.fight.ground import Ground
from solo.systems.dread.fight.reactions import provoke
from solo.systems.dread.sheet import Survivor
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "dread.movement"


def set_off(ground: Ground, mover: Survivor, words: Words, crosses: bool = True) -> Procedure[bool]:
    stance = ground.stance(mover)
    stance.moved, stance.covered = True, False
    stance.drop_guard()
    yield Event("rule", words, RULE)
    return (yield from provoke(ground, mover, "move", crosses))


def close_in(ground: Ground, mover: Survivor, other: Survivor) -> Procedure[bool]:
    if not (
        yield from set_off(
            ground, mover, _("{name} closes in on {other}.", name=mover.name, other=other.name)
        )
    ):
        return False
    ground.stance(mover).spot = ground.stance(other).spot
    for reached in ground.engaged_with(mover):
        ground.stance(reached).covered = False
    return (yield from provoke(ground, mover, "move"))


def back_off(ground: Ground, mover: Survivor) -> Procedure[bool]:
    if not (yield from set_off(ground, mover, _("{name} backs away.", name=mover.name))):
        return False
    ground.stance(mover).spot = next(ground.fresh_spots)
    return True


def take_cover(ground: Ground, mover: Survivor) -> Procedure[bool]:
    if not (yield from set_off(ground, mover, _("{name} makes for cover.", name=mover.name), crosses=False)):
        return False
    yield ground.hide(mover)
    return True


def leave_cover(ground: Ground, mover: Survivor) -> Procedure[bool]:
    """Whoever is already in the open has no need to move."""
    if not ground.stance(mover).covered:
        return True
    return (yield from set_off(ground, mover, _("{name} breaks cover.", name=mover.name)))
