"""The one move of a turn. Each function returns whether the move was completed."""

from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.systems.dread.combat.battlefield import Battlefield
from solo.systems.dread.combat.reactions import allow_reactions
from solo.systems.dread.sheet import Survivor
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "dread.movement"


def start_move(field: Battlefield, mover: Survivor, words: Words, crosses: bool = True) -> Procedure[bool]:
    """Spends the move, and lets opponents react to it. `crosses` is whether it crosses their lines of fire."""
    stance = field.stance(mover)
    stance.moved, stance.covered = True, False
    stance.stop_waiting()
    yield Event("rule", words, RULE)
    return (yield from allow_reactions(field, mover, "move", crosses))


def close_in(field: Battlefield, mover: Survivor, other: Survivor) -> Procedure[bool]:
    words = _("{name} closes in on {other}.", name=mover.name, other=other.name)
    if not (yield from start_move(field, mover, words)):
        return False
    field.stance(mover).spot = field.stance(other).spot
    for reached in field.engaged_with(mover):
        field.stance(reached).covered = False
    return (yield from allow_reactions(field, mover, "move"))


def back_off(field: Battlefield, mover: Survivor) -> Procedure[bool]:
    if not (yield from start_move(field, mover, _("{name} backs away.", name=mover.name))):
        return False
    field.stance(mover).spot = field.state.empty_spot()
    return True


def take_cover(field: Battlefield, mover: Survivor) -> Procedure[bool]:
    words = _("{name} makes for cover.", name=mover.name)
    if not (yield from start_move(field, mover, words, crosses=False)):
        return False
    yield field.hide(mover)
    return True


def leave_cover(field: Battlefield, mover: Survivor) -> Procedure[bool]:
    """Steps into the open. For whoever is already there, it takes no move."""
    if not field.stance(mover).covered:
        return True
    return (yield from start_move(field, mover, _("{name} breaks cover.", name=mover.name)))
