"""How allies and foes spend their turns."""

from solo.rules.procedure import Procedure
from solo.systems.dread.fight import actions, moves
from solo.systems.dread.fight.clash import PLAIN, Intent
from solo.systems.dread.fight.ground import Ground
from solo.systems.dread.sheet import Survivor

WORTH_AIMING = 3
"""How far Focus must stand above Agility to be worth a turn."""


def pick_target(ground: Ground, fighter: Survivor, candidates: list[Survivor]) -> Survivor:
    """Whoever is aimed at, else whoever is nearest, and of those whoever has yet to act."""
    aimed_at = ground.stance(fighter).aiming_at
    return max(
        candidates,
        key=lambda other: (
            other.id == aimed_at,
            ground.adjacent(fighter, other),
            ground.stance(other).has_turn,
        ),
    )


def should_aim(ground: Ground, shooter: Survivor) -> bool:
    if not ground.can_shoot(shooter) or ground.stance(shooter).aiming_at or ground.engaged_with(shooter):
        return False
    steadier = shooter.attribute("focus") - (shooter.attribute("agility") - shooter.penalty) >= WORTH_AIMING
    return steadier and not ground.has_surprise(shooter)


def obeys(ground: Ground, ally: Survivor, charging: bool) -> bool:
    """Nobody obeys in a panic, and whoever keeps their distance will not charge."""
    if not ally.self_control or ground.wants_out(ally):
        return False
    return not (charging and ally.tactics == "keeps its distance")


def play_turn(ground: Ground, fighter: Survivor) -> Procedure[bool]:
    if ground.wants_out(fighter) and ground.can_move(fighter):
        return actions.flee(ground, fighter)
    if fighter.tactics == "keeps its distance":
        return _keep_distance(ground, fighter)
    return _press_on(ground, fighter)


def _attack(ground: Ground, fighter: Survivor, targets: list[Survivor]) -> Procedure[bool]:
    victim = pick_target(ground, fighter, targets)
    stuns = ground.has_surprise(fighter) and ground.pulls(fighter) and not ground.can_shoot(fighter)
    return actions.attack(ground, fighter, victim, Intent(knockout=True) if stuns else PLAIN)


def _press_on(ground: Ground, fighter: Survivor) -> Procedure[bool]:
    if not fighter.ammo and ground.can_reload(fighter) and not ground.engaged_with(fighter):
        return (yield from actions.reload(ground, fighter))
    better_up_close = ground.weapon(fighter).point_blank_multiplier and not ground.engaged_with(fighter)
    if (better_up_close or not ground.targets(fighter)) and ground.can_move(fighter):
        yield from moves.close_in(ground, fighter, pick_target(ground, fighter, ground.opponents(fighter)))
        if not ground.can_act(fighter):
            return False
    targets = ground.targets(fighter)
    return (yield from _attack(ground, fighter, targets) if targets else actions.hold_back(ground, fighter))


def _keep_distance(ground: Ground, fighter: Survivor) -> Procedure[bool]:
    ranged = ground.can_shoot(fighter) or ground.can_reload(fighter)
    if ranged and ground.engaged_with(fighter) and ground.can_move(fighter):
        yield from (
            moves.take_cover(ground, fighter)
            if ground.has_cover and not fighter.ammo
            else moves.back_off(ground, fighter)
        )
        if not ground.can_act(fighter):
            return False
    succeeded = yield from _act_from_afar(ground, fighter)
    stance = ground.stance(fighter)
    watching = stance.aiming_at or stance.readied_for or stance.line_bonus
    under_fire = any(ground.can_shoot(other) for other in ground.opponents(fighter))
    if (
        ranged
        and under_fire
        and not watching
        and ground.can_fight(fighter)
        and ground.can_take_cover(fighter)
        and not ground.verdict()
    ):
        yield from moves.take_cover(ground, fighter)
    return succeeded


def _act_from_afar(ground: Ground, fighter: Survivor) -> Procedure[bool]:
    if not fighter.ammo and ground.can_reload(fighter):
        return actions.reload(ground, fighter)
    targets = ground.targets(fighter) if ground.can_shoot(fighter) else ground.engaged_with(fighter)
    if targets and should_aim(ground, fighter):
        return actions.aim(ground, fighter, pick_target(ground, fighter, targets))
    if targets:
        return _attack(ground, fighter, targets)
    if fighter.arms.covering_bonus and actions.can_lay_covering_fire(ground, fighter):
        return actions.lay_covering_fire(ground, fighter)
    stays_hidden = ground.stance(fighter).covered and not (
        ground.can_shoot(fighter) and ground.can_move(fighter)
    )
    return actions.hold_back(ground, fighter) if stays_hidden else actions.ready(ground, fighter, "move")
