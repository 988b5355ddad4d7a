"""The hero's orders to allies."""

from collections.abc import Iterator
from functools import partial

from solo.rules.combat.turns import Move, option_id
from solo.rules.events import Event
from solo.rules.procedure import Option, Procedure
from solo.systems.dread.combat import actions, movement, tactics
from solo.systems.dread.combat.battlefield import Battlefield
from solo.systems.dread.combat.rolls import PLAIN
from solo.systems.dread.combat.targets import choose_target
from solo.systems.dread.sheet import Survivor
from solo.words import catalog

_ = catalog(__name__)

RULE = "dread.orders"
_DETAIL = _("They act now, and then you go on; if they refuse, you lose your turn")


def orders(field: Battlefield) -> Iterator[Move[bool]]:
    """The orders that the hero can give now."""
    for ally in field.side(True):
        if ally is field.hero or not field.stance(ally).has_turn:
            continue
        if field.targets(ally):
            option = Option(option_id("order", ally), _("Order {name} to attack", name=ally.name), _DETAIL)
            yield Move(option, partial(_order_attack, field, ally))
        if field.can_take_cover(ally):
            label = _("Order {name} into cover", name=ally.name)
            option = Option(option_id("shelter", ally), label, _DETAIL, minor=True)
            yield Move(option, partial(_give_order, field, ally, None))


def _order_attack(field: Battlefield, ally: Survivor) -> Procedure[bool]:
    victim = yield from choose_target(field, ally, field.targets(ally), PLAIN)
    return (yield from _give_order(field, ally, victim))


def _give_order(field: Battlefield, ally: Survivor, victim: Survivor | None) -> Procedure[bool]:
    """The order is to attack the `victim` or, with none, to take cover."""
    succeeded = False
    if _obeys(field, ally, victim):
        yield Event("rule", _("{name} follows your order.", name=ally.name), RULE)
        yield from actions.begin_turn(field, ally)
        yield from actions.attack(field, ally, victim) if victim else movement.take_cover(field, ally)
    else:
        yield Event(
            "rule", _("{name} ignores your order, and your turn is lost.", name=ally.name), RULE, "bad"
        )
        field.stance(field.hero).spend_turn()
        field.stance(field.hero).moved = True
        yield from actions.begin_turn(field, ally)
        succeeded = yield from tactics.play_turn(field, ally)
    field.stance(ally).has_turn = False
    field.state.acting = field.hero.id
    return succeeded


def _obeys(field: Battlefield, ally: Survivor, victim: Survivor | None) -> bool:
    """An ally obeys unless out of self-control, trying to flee, or told to charge against its tactics."""
    if not ally.self_control or field.wants_to_flee(ally):
        return False
    return not (victim and ally.tactics == "keeps its distance" and field.must_close_in(ally, victim, PLAIN))
