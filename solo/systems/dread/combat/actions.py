"""The one action of a turn. Each action returns whether it succeeded, which decides who goes next."""

from fractions import Fraction

from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.systems.dread import sheet_verbs
from solo.systems.dread.abilities import pool_for
from solo.systems.dread.combat import movement
from solo.systems.dread.combat.attacks import play_attack, prepare_attack
from solo.systems.dread.combat.battlefield import Battlefield
from solo.systems.dread.combat.exchange import fire
from solo.systems.dread.combat.reactions import allow_reactions
from solo.systems.dread.combat.rolls import PLAIN, AttackMode
from solo.systems.dread.contest import choose_for_contest, contest
from solo.systems.dread.dice import Pool, Traits
from solo.systems.dread.health import stand_up
from solo.systems.dread.odds import contest_chance, mean_hits
from solo.systems.dread.sheet import Survivor
from solo.words import catalog

_ = catalog(__name__)

_RUNNING = Traits("agility", "acrobatics")


def begin_turn(field: Battlefield, fighter: Survivor) -> tuple[Event, ...]:
    """Ends any readied attack or line of fire. Whoever is prone spends the move on getting up."""
    field.state.acting = fighter.id
    stance = field.stance(fighter)
    stance.readied_for, stance.line_bonus, stance.moved = "", None, fighter.prone
    return stand_up(fighter)


def attack(
    field: Battlefield, attacker: Survivor, victim: Survivor, mode: AttackMode = PLAIN
) -> Procedure[bool]:
    """Attacks, after closing in or leaving cover if the attack needs that."""
    if field.must_close_in(attacker, victim, mode):
        in_place = yield from movement.close_in(field, attacker, victim)
    else:
        in_place = yield from movement.leave_cover(field, attacker)
    goes_ahead = in_place and (yield from allow_reactions(field, attacker, "attack"))
    if not (goes_ahead and field.fight.can_fight(victim)):
        return False
    roll, offered = prepare_attack(field, attacker, victim, mode)
    stance = field.stance(attacker)
    stance.spend_turn()
    if mode.thrown:
        stance.empty_handed = True
        stance.thrown.append(attacker.wielded.id)
    landed = yield from play_attack(field, roll, offered)
    if roll.fires and attacker.ammo:
        stance.line_bonus = 0
    return landed


def aim(field: Battlefield, shooter: Survivor, victim: Survivor) -> Procedure[bool]:
    if not (yield from movement.leave_cover(field, shooter)):
        return False
    stance = field.stance(shooter)
    stance.spend_turn()
    stance.aiming_at = victim.id
    words = _("{name} takes aim at {victim}.", name=shooter.name, victim=victim.name)
    yield Event("rule", words, "dread.shooting")
    return True


def reload(field: Battlefield, shooter: Survivor) -> Procedure[bool]:
    field.stance(shooter).spend_turn()
    yield sheet_verbs.reload(shooter)
    return True


def can_lay_covering_fire(field: Battlefield, shooter: Survivor) -> bool:
    """Whether every opponent is in cover, and there is a shot to open a line of fire and one to hold it."""
    return shooter.ammo > 1 and field.can_be_in_open(shooter) and not field.exposed_to(shooter)


def lay_covering_fire(field: Battlefield, shooter: Survivor) -> Procedure[bool]:
    if not (yield from movement.leave_cover(field, shooter)):
        return False
    stance = field.stance(shooter)
    stance.spend_turn()
    stance.line_bonus = shooter.wielded.covering_bonus
    yield Event("rule", _("{name} lays down covering fire.", name=shooter.name), "dread.cover")
    yield from fire(shooter)
    return True


def ready(field: Battlefield, fighter: Survivor, trigger: str) -> Procedure[bool]:
    if not (yield from movement.leave_cover(field, fighter)):
        return False
    stance = field.stance(fighter)
    stance.spend_turn()
    stance.readied_for = trigger
    if trigger == "move":
        words = _("{name} readies an attack for whoever moves.", name=fighter.name)
    else:
        words = _("{name} readies an attack for whoever attacks.", name=fighter.name)
    yield Event("rule", words, "dread.readied")
    return True


def do_nothing(field: Battlefield, fighter: Survivor) -> Procedure[bool]:
    field.stance(fighter).spend_turn()
    yield Event("rule", _("{name} takes no action.", name=fighter.name), "dread.turns")
    return False


def _running(field: Battlefield, fighter: Survivor) -> Pool:
    return pool_for(field.fight.table, fighter, _RUNNING)


def _chaser(field: Battlefield) -> Pool | None:
    """The pool of the fastest foe at the hero's reach, if there is one."""
    chasers = [_running(field, foe) for foe in field.engaged_with(field.hero)]
    return max(chasers, key=lambda pool: mean_hits(*pool.strength), default=None)


def chance_to_outrun(field: Battlefield) -> Fraction:
    chaser = _chaser(field)
    if not chaser:
        return Fraction(1)
    return contest_chance(_running(field, field.hero).strength, chaser.strength)


def flee(field: Battlefield, fighter: Survivor) -> Procedure[bool]:
    """Runs from the fight. Only the hero is chased, and whoever is in cover slips away unseen."""
    words = _("{name} turns to run.", name=fighter.name)
    if not (field.stance(fighter).covered or (yield from movement.start_move(field, fighter, words))):
        return False
    field.stance(fighter).spend_turn()
    if fighter is field.hero and (chaser := _chaser(field)):
        table, words = field.fight.table, _("Can you outrun {name}?", name=chaser.sheet.name)
        own = yield from choose_for_contest(table, _running(field, fighter), chaser, words)
        race = yield from contest(table, own, chaser, "dread.leaving")
        if not race.won:
            return False
    yield from field.escape(fighter)
    return True
