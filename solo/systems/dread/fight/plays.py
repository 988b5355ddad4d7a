"""What the player's menus in a fight are made of."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from msgspec import Struct

from solo.rules.procedure import Option, Procedure, Question, ask
from solo.systems.dread.fight import tactics
from solo.systems.dread.fight.ground import Ground
from solo.systems.dread.sheet import Survivor
from solo.words import catalog

_ = catalog(__name__)


class Play(Struct, frozen=True):
    option: Option
    run: Callable[[], Procedure[bool]]


def option_id(prefix: str, fighter: Survivor) -> str:
    return f"{prefix}-{fighter.id.replace('_', '-')}"


def choose_target(
    ground: Ground,
    actor: Survivor,
    targets: list[Survivor],
    chance: Callable[[Survivor], Fraction] | None = None,
) -> Procedure[Survivor]:
    by_id = {option_id("target", foe): foe for foe in targets}
    options = [
        Option(
            name,
            foe.name,
            "" if ground.stance(foe).has_turn else _("No turn left to defend with"),
            partial(chance, foe) if chance else None,
        )
        for name, foe in by_id.items()
    ]
    default = option_id("target", tactics.pick_target(ground, actor, targets))
    advice = partial(max, by_id, key=lambda name: (chance(by_id[name]), name == default)) if chance else None
    return by_id[
        (yield from ask(Question("dread.turns", _("Which of them?"), options, default, advice=advice)))
    ]
