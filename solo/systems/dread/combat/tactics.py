"""How allies and foes spend their turns."""

from fractions import Fraction

from solo.rules.procedure import Procedure
from solo.systems.dread.combat import actions, movement
from solo.systems.dread.combat.attacks import chance_to_hurt
from solo.systems.dread.combat.battlefield import Battlefield
from solo.systems.dread.combat.reactions import has_line_of_fire
from solo.systems.dread.combat.rolls import PLAIN, AttackMode, attack_with
from solo.systems.dread.combat.targets import usual_target
from solo.systems.dread.dice import chance_of_hits
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import NEEDED

WORTH_AIMING = 3
"""How far Focus must stand above Agility to be worth a turn."""


def should_aim(field: Battlefield, shooter: Survivor) -> bool:
    if not field.can_shoot(shooter) or field.stance(shooter).aiming_at or field.engaged_with(shooter):
        return False
    steadier = shooter.attribute("focus") - (shooter.attribute("agility") - shooter.penalty) >= WORTH_AIMING
    return steadier and not field.has_surprise(shooter)


def should_back_off(field: Battlefield, shooter: Survivor) -> bool:
    """Whether a shot is better spent from a distance, where nobody can block it and it opens a line of fire."""
    if not field.can_shoot(shooter) or field.weapon(shooter).point_blank_multiplier:
        return False
    if field.has_surprise(shooter) or field.stance(shooter).aiming_at or is_under_fire(field, shooter):
        return False
    shot = attack_with(field.fight.table, shooter, field.weapon(shooter), PLAIN)
    return chance_of_hits(NEEDED, shot.pool) > Fraction(1, 2)


def should_throw(field: Battlefield, thrower: Survivor) -> bool:
    """Whether to give up a weapon: it will likely hurt the last foe, who cannot be reached, or not unshot."""
    foe, *others = field.fight.opponents(thrower)
    if others or (foe in field.within_reach(thrower) and not has_line_of_fire(field, foe, thrower)):
        return False
    return chance_to_hurt(field, thrower, foe, AttackMode(thrown=True)) > Fraction(1, 2)


def is_under_fire(field: Battlefield, fighter: Survivor) -> bool:
    return any(map(field.can_shoot, field.fight.opponents(fighter)))


def will_all_follow(field: Battlefield) -> bool:
    """Whether, if a lone hero backed away now, every foe would close in and strike just the same this round."""
    return len(field.side(True)) == 1 and all(
        field.adjacent(foe, field.hero)
        and field.stance(foe).has_turn
        and field.can_move(foe)
        and not (foe.wielded.shots or foe.tactics == "keeps its distance" or field.wants_to_flee(foe))
        for foe in field.side(False)
    )


def play_turn(field: Battlefield, fighter: Survivor) -> Procedure[bool]:
    """Plays a non-player's turn by its `tactics`, and returns whether its action succeeded."""
    if field.wants_to_flee(fighter) and field.can_move(fighter):
        return actions.flee(field, fighter)
    if fighter.tactics == "keeps its distance":
        return _keep_distance(field, fighter)
    return _press_on(field, fighter)


def _attack(field: Battlefield, fighter: Survivor, targets: list[Survivor]) -> Procedure[bool]:
    victim = usual_target(field, fighter, targets)
    stuns = field.has_surprise(fighter) and field.pulls_blows(fighter) and not field.can_shoot(fighter)
    return actions.attack(field, fighter, victim, AttackMode(knockout=True) if stuns else PLAIN)


def _press_on(field: Battlefield, fighter: Survivor) -> Procedure[bool]:
    if not fighter.ammo and field.can_reload(fighter) and not field.engaged_with(fighter):
        return (yield from actions.reload(field, fighter))
    better_up_close = field.weapon(fighter).point_blank_multiplier and not field.engaged_with(fighter)
    if (better_up_close or not field.targets(fighter)) and field.can_move(fighter):
        victim = usual_target(field, fighter, field.fight.opponents(fighter))
        yield from movement.close_in(field, fighter, victim)
        if not field.can_act(fighter):
            return False
    targets = field.targets(fighter)
    return (yield from _attack(field, fighter, targets) if targets else actions.do_nothing(field, fighter))


def _keep_distance(field: Battlefield, fighter: Survivor) -> Procedure[bool]:
    ranged = field.can_shoot(fighter) or field.can_reload(fighter)
    if ranged and field.engaged_with(fighter) and field.can_move(fighter):
        retreat = movement.take_cover if field.has_cover and not fighter.ammo else movement.back_off
        yield from retreat(field, fighter)
        if not field.can_act(fighter):
            return False
    succeeded = yield from _act_from_afar(field, fighter)
    stance = field.stance(fighter)
    waiting = stance.aiming_at or stance.readied_for or stance.line_bonus
    wants_cover = ranged and not waiting and is_under_fire(field, fighter)
    still_fighting = field.fight.can_fight(fighter) and not field.fight.verdict()
    if wants_cover and still_fighting and field.can_take_cover(fighter):
        yield from movement.take_cover(field, fighter)
    return succeeded


def _act_from_afar(field: Battlefield, fighter: Survivor) -> Procedure[bool]:
    if not fighter.ammo and field.can_reload(fighter):
        return actions.reload(field, fighter)
    targets = field.targets(fighter) if field.can_shoot(fighter) else field.engaged_with(fighter)
    if targets and should_aim(field, fighter):
        return actions.aim(field, fighter, usual_target(field, fighter, targets))
    if targets:
        return _attack(field, fighter, targets)
    if fighter.wielded.covering_bonus and actions.can_lay_covering_fire(field, fighter):
        return actions.lay_covering_fire(field, fighter)
    if field.stance(fighter).covered and not (field.can_shoot(fighter) and field.can_move(fighter)):
        return actions.do_nothing(field, fighter)
    return actions.ready(field, fighter, "move")
