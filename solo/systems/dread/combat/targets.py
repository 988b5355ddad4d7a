"""Whom an action is aimed at: the obvious choice, and the question to the player."""

from functools import partial

from msgspec import structs

from solo.rules.combat.turns import option_id
from solo.rules.procedure import Option, Procedure, Question
from solo.systems.dread.combat.attacks import attack_warning, chance_to_hurt, prepare_attack
from solo.systems.dread.combat.battlefield import Battlefield
from solo.systems.dread.combat.rolls import AttackMode
from solo.systems.dread.sheet import Survivor
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_NO_DIFFERENT = _("No different from another of them")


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
    """Asks the player. For an attack, give its `mode`: each option then shows the chance to hurt."""
    if len(targets) == 1:
        return targets[0]
    by_id = {option_id("target", foe): foe for foe in targets}
    chances = {name: partial(chance_to_hurt, field, actor, foe, mode) for name, foe in by_id.items() if mode}
    options = []
    for place, (name, foe) in enumerate(by_id.items()):
        option = Option(name, foe.name, _describe(field, foe), chances.get(name))
        if any(_are_alike(field, foe, other) for other in targets[:place]):
            option.moot = _NO_DIFFERENT
        if mode and actor is field.hero:
            option.warning = attack_warning(field, *prepare_attack(field, actor, foe, mode))
        options.append(option)
    default = option_id("target", usual_target(field, actor, targets))

    def advice() -> str:
        return max(chances, key=lambda name: (chances[name](), name == default), default=default)

    words = _("Which of them? The chances are to hurt.") if mode else _("Which of them?")
    return by_id[(yield Question("dread.turns", words, options, default, advice=advice))]


def _describe(field: Battlefield, foe: Survivor) -> Words:
    turn = _("May still attack") if field.stance(foe).has_turn else _("No turn left to defend with")
    return joined([turn, _("leads")], "; ") if foe.id in field.state.leaders else turn


def _are_alike(field: Battlefield, foe: Survivor, other: Survivor) -> bool:
    """Whether two copies of one foe stand and fare the same, and neither leads or is aimed at."""
    singled_out = {*field.state.leaders, *(stance.aiming_at for stance in field.state.stances.values())}
    return (
        not singled_out & {foe.id, other.id}
        and not (field.fight.stays_in_story(foe) or field.fight.stays_in_story(other))
        and field.stance(foe) == field.stance(other)
        and structs.replace(foe, id=other.id, name=other.name) == other
    )
