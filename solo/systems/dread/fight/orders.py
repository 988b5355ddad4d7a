"""The hero's orders to allies."""

from collections.abc import Iterator
from functools import partial

from solo.rules.events import Event
from solo.rules.procedure import Option, Procedure
from solo.systems.dread.fight import actions, moves, tactics
from solo.systems.dread.fight.clash import PLAIN, chance_to_land
from solo.systems.dread.fight.ground import Ground
from solo.systems.dread.fight.plays import Play, choose_target, option_id
from solo.systems.dread.sheet import Survivor
from solo.words import catalog

_ = catalog(__name__)


def orders(ground: Ground) -> Iterator[Play]:
    for ally in ground.side(True)[1:]:
        if not ground.stance(ally).has_turn:
            continue
        detail = _("They act now, and then you go on; if they refuse, you lose your turn")
        if ground.targets(ally):
            option = Option(option_id("order", ally), _("Order {name} to attack", name=ally.name), detail)
            yield Play(option, partial(_order, ground, ally, True))
        if ground.can_take_cover(ally):
            label = _("Order {name} into cover", name=ally.name)
            yield Play(
                Option(option_id("shelter", ally), label, detail, minor=True),
                partial(_order, ground, ally, False),
            )


def _order(ground: Ground, ally: Survivor, to_attack: bool) -> Procedure[bool]:
    victim = None
    if to_attack:
        victim = yield from choose_target(
            ground, ally, ground.targets(ally), partial(chance_to_land, ground, ally, intent=PLAIN)
        )
    charging = victim is not None and PLAIN.needs_reach(ground, ally) and not ground.adjacent(ally, victim)
    succeeded = False
    if tactics.obeys(ground, ally, charging):
        yield Event("rule", _("{name} follows your order.", name=ally.name), "dread.orders")
        yield from actions.begin_turn(ground, ally)
        yield from actions.attack(ground, ally, victim) if victim else moves.take_cover(ground, ally)
    else:
        yield Event(
            "rule",
            _("{name} ignores your order, and your turn is lost.", name=ally.name),
            "dread.orders",
            "bad",
        )
        ground.stance(ground.hero).spend_turn()
        ground.stance(ground.hero).moved = True
        yield from actions.begin_turn(ground, ally)
        succeeded = yield from tactics.play_turn(ground, ally)
    ground.stance(ally).has_turn = False
    ground.acting = ground.hero
    return succeeded
