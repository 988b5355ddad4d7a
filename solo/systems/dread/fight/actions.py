"""The one action of a turn. Each returns whether it succeeded, which decides who goes next."""

from fractions import Fraction

from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.systems.dread import upkeep
from solo.systems.dread.blows.exchange import fire
from solo.systems.dread.contest import contest
from solo.systems.dread.fight import moves
from solo.systems.dread.fight.clash import PLAIN, Intent, clash, plan
from solo.systems.dread.fight.ground import Ground
from solo.systems.dread.fight.reactions import provoke
from solo.systems.dread.odds import contest_chance, mean_hits
from solo.systems.dread.pool import Pool, Traits, assemble
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.wounds import stand_up
from solo.words import catalog

_ = catalog(__name__)

_RUNNING = Traits("agility", "acrobatics")


def begin_turn(ground: Ground, fighter: Survivor) -> tuple[Event, ...]:
    """Last turn's watch ends, and whoever is on the ground spends the move on getting up."""
    ground.acting = fighter
    stance = ground.stance(fighter)
    stance.readied_for, stance.line_bonus, stance.moved = "", None, fighter.prone
    return stand_up(fighter)


def attack(ground: Ground, attacker: Survivor, victim: Survivor, intent: Intent = PLAIN) -> Procedure[bool]:
    """Takes the move that the attack needs, if any."""
    if intent.needs_reach(ground, attacker) and not ground.adjacent(attacker, victim):
        in_place = yield from moves.close_in(ground, attacker, victim)
    else:
        in_place = yield from moves.leave_cover(ground, attacker)
    if not (in_place and (yield from provoke(ground, attacker, "attack")) and ground.can_fight(victim)):
        return False
    stroke, offered = plan(ground, attacker, victim, intent)
    stance = ground.stance(attacker)
    stance.spend_turn()
    stance.empty_handed |= intent.thrown
    landed = yield from clash(ground, stroke, offered)
    if stroke.fires and attacker.ammo:
        stance.line_bonus = 0
    return landed


def aim(ground: Ground, shooter: Survivor, victim: Survivor) -> Procedure[bool]:
    if not (yield from moves.leave_cover(ground, shooter)):
        return False
    stance = ground.stance(shooter)
    stance.spend_turn()
    stance.aiming_at = victim.id
    yield Event(
        "rule", _("{name} takes aim at {victim}.", name=shooter.name, victim=victim.name), "dread.shooting"
    )
    return True


def reload(ground: Ground, shooter: Survivor) -> Procedure[bool]:
    ground.stance(shooter).spend_turn()
    yield upkeep.reload(shooter)
    return True


def can_lay_covering_fire(ground: Ground, shooter: Survivor) -> bool:
    """One shot opens the line, and another must be left to hold it."""
    return shooter.ammo > 1 and ground.can_show(shooter) and not ground.exposed_to(shooter)


def lay_covering_fire(ground: Ground, shooter: Survivor) -> Procedure[bool]:
    if not (yield from moves.leave_cover(ground, shooter)):
        return False
    stance = ground.stance(shooter)
    stance.spend_turn()
    stance.line_bonus = shooter.arms.covering_bonus
    yield Event("rule", _("{name} lays down covering fire.", name=shooter.name), "dread.cover")
    yield from fire(shooter)
    return True


def ready(ground: Ground, fighter: Survivor, trigger: str) -> Procedure[bool]:
    if not (yield from moves.leave_cover(ground, fighter)):
        return False
    stance = ground.stance(fighter)
    stance.spend_turn()
    stance.readied_for = trigger
    if trigger == "move":
        words = _("{name} readies an attack for whoever moves.", name=fighter.name)
    else:
        words = _("{name} readies an attack for whoever attacks.", name=fighter.name)
    yield Event("rule", words, "dread.readied")
    return True


def hold_back(ground: Ground, fighter: Survivor) -> Procedure[bool]:
    ground.stance(fighter).spend_turn()
    yield Event("rule", _("{name} takes no action.", name=fighter.name), "dread.turns")
    return False


def _pursuit(ground: Ground) -> Pool | None:
    """The fastest of those at the hero's side."""
    chasers = [assemble(foe, _RUNNING) for foe in ground.engaged_with(ground.hero)]
    return max(chasers, key=lambda pool: mean_hits(*pool.strength), default=None)


def chance_to_outrun(ground: Ground) -> Fraction:
    chaser = _pursuit(ground)
    return (
        contest_chance(assemble(ground.hero, _RUNNING).strength, chaser.strength) if chaser else Fraction(1)
    )


def flee(ground: Ground, fighter: Survivor) -> Procedure[bool]:
    """Only the hero is chased. Whoever is in cover slips away unseen."""
    words = _("{name} turns to run.", name=fighter.name)
    if not (ground.stance(fighter).covered or (yield from moves.set_off(ground, fighter, words))):
        return False
    ground.stance(fighter).spend_turn()
    if fighter is ground.hero and (chaser := _pursuit(ground)):
        race = yield from contest(ground.table, assemble(fighter, _RUNNING), chaser, "dread.leaving")
        if not race.won:
            return False
    yield ground.escape(fighter)
    return True
