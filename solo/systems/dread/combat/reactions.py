"""Attacks made out of turn: readied actions, and shots down a line of fire."""

from functools import partial

from solo.rules.events import Event
from solo.rules.procedure import Option, Procedure, Question
from solo.systems.dread.combat.attacks import attack_warning, chance_to_hurt, play_attack, prepare_attack
from solo.systems.dread.combat.battlefield import Battlefield
from solo.systems.dread.combat.explain import AMMUNITION
from solo.systems.dread.combat.rolls import PLAIN, AttackMode
from solo.systems.dread.sheet import Survivor
from solo.words import catalog

_ = catalog(__name__)

_HOLD = Option("hold", _("Hold your fire"))


def allow_reactions(
    field: Battlefield, actor: Survivor, trigger: str, crosses: bool = False
) -> Procedure[bool]:
    """Lets opponents react to a `move` or an `attack`, and returns whether the actor may go on with it."""
    fight, had_turn = field.fight, field.stance(actor).has_turn
    for watcher in fight.opponents(actor):
        stance = field.stance(watcher)
        if stance.readied_for == trigger and (field.can_shoot(watcher) or field.adjacent(watcher, actor)):
            stance.readied_for = ""
            yield Event("rule", _("{name} was waiting for that.", name=watcher.name), "dread.readied")
            yield from play_attack(field, *prepare_attack(field, watcher, actor, PLAIN))
        elif crosses and has_line_of_fire(field, watcher, actor):
            yield from _shoot_down_line(field, watcher, actor)
        else:
            continue
        if fight.verdict() or not fight.can_fight(actor) or field.stance(actor).has_turn != had_turn:
            field.stance(actor).moved = True
            return False
        if actor.prone and trigger == "move":
            return False
    return True


def has_line_of_fire(field: Battlefield, watcher: Survivor, mover: Survivor) -> bool:
    """Whether moving would cross the watcher's line of fire."""
    stance = field.stance(watcher)
    has_turn_to_spend = stance.has_turn or not stance.owes_turn
    holds_line = stance.line_bonus is not None and field.can_shoot(watcher)
    return holds_line and has_turn_to_spend and not field.adjacent(watcher, mover)


def _shoot_down_line(field: Battlefield, watcher: Survivor, mover: Survivor) -> Procedure[None]:
    stance = field.stance(watcher)
    mode = AttackMode(modifiers=((_("covering fire"), stance.line_bonus),)) if stance.line_bonus else PLAIN
    words = _("{name} crosses {watcher}'s line of fire.", name=mover.name, watcher=watcher.name)
    yield Event("rule", words, "dread.cover")
    if watcher is field.hero:
        chance = partial(chance_to_hurt, field, watcher, mover, mode)
        warning = attack_warning(field, *prepare_attack(field, watcher, mover, mode))
        detail = _("The chance is to hurt; it uses up your next turn")
        shoot = Option("shoot", _("Shoot"), detail, chance, warning=warning, spends=True, price=AMMUNITION)
        if (yield Question("dread.cover", _("Shoot now?"), [shoot, _HOLD], shoot.id)) == _HOLD.id:
            return
    stance.owes_turn = not stance.has_turn
    stance.spend_turn()
    yield from play_attack(field, *prepare_attack(field, watcher, mover, mode))
