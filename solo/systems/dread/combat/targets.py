"""Whom an action is aimed at: the obvious choice, and the question to the player."""

from functools import partial

from solo.rules.combat.turns import option_id
from solo.rules.procedure import Option, Procedure, Question, ask
from solo.systems.dread.combat.attacks import chance_to_land
from solo.systems.dread.combat.battlefield import Battlefield
from solo.systems.dread.combat.rolls import AttackMode
from solo.systems.dread.sheet import Survivor
from solo.words import catalog

_ = catalog(__name__)


def usual_target(field: Battlefield, fighter: Survivor, targets: list[Survivor]) -> Survivor:
    """Whoever is aimed at, else whoever is nearest, and of those whoever has yet to act."""
    aimed_at = field.stance(fighter).aiming_at
    return max(
        targets,
        key=lambda other: (
            other.id == aimed_at,
            field.adjacent(fighter, other),
            field.stance(other).has_turn,
        ),
    )


def choose_target(
    field: Battlefield, actor: Survivor, targets: list[Survivor], mode: AttackMode | None = None
) -> Procedure[Survivor]:
    """Asks the player. For an attack, give its `mode`: each option then shows the chance to land."""
    by_id = {option_id("target", foe): foe for foe in targets}
    chances = {name: partial(chance_to_land, field, actor, foe, mode) for name, foe in by_id.items() if mode}
    defenseless = _("No turn left to defend with")
    options = [
        Option(name, foe.name, "" if field.stance(foe).has_turn else defenseless, chances.get(name))
        for name, foe in by_id.items()
    ]
    default = option_id("target", usual_target(field, actor, targets))
    advice = partial(max, by_id, key=lambda name: (chances[name](), name == default)) if mode else None
    answer = yield from ask(Question("dread.turns", _("Which of them?"), options, default, advice=advice))
    return by_id[answer]
