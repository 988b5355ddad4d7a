"""One attack within a fight, where a defense spends the defender's turn."""

from fractions import Fraction
from functools import partial

from msgspec import Struct, structs

from solo.rules.events import Event
from solo.rules.fight import FLEE, SURRENDER
from solo.rules.procedure import Option, Procedure, ask
from solo.systems.dread.blows import exchange
from solo.systems.dread.blows.stroke import (
    Defenses,
    Manner,
    Stroke,
    attack_with,
    defenseless,
    defenses,
    usual_defense,
)
from solo.systems.dread.fight.ground import Ground
from solo.systems.dread.pool import Modifier, Thrown
from solo.systems.dread.sheet import Survivor
from solo.words import catalog

_ = catalog(__name__)

_COVERING_FIRE = _("covering fire")


class Intent(Struct, frozen=True):
    """What the attacker chooses; the ground settles the rest."""

    pulled: bool = False
    knockout: bool = False
    thrown: bool = False
    bonus: int = 0

    def needs_reach(self, ground: Ground, attacker: Survivor) -> bool:
        return self.knockout or not (self.thrown or ground.can_shoot(attacker))


PLAIN = Intent()


def plan(ground: Ground, attacker: Survivor, victim: Survivor, intent: Intent) -> tuple[Stroke, Defenses]:
    modifiers: tuple[Modifier, ...] = ((_COVERING_FIRE, intent.bonus),) if intent.bonus else ()
    manner = Manner(
        dangerous=ground.has_surprise(attacker),
        pulled=intent.pulled or ground.pulls(attacker),
        knockout=intent.knockout,
        point_blank=ground.adjacent(attacker, victim),
        aimed=ground.stance(attacker).aiming_at == victim.id,
        thrown=intent.thrown,
        modifiers=modifiers,
    )
    attack = attack_with(attacker, ground.weapon(attacker), manner)
    if not ground.stance(victim).has_turn:
        return attack, defenseless(victim)
    return attack, defenses(victim, ground.weapon(victim), attack, ground.has_cover, ground.pulls(victim))


def expected_defense(ground: Ground, offered: Defenses) -> Stroke:
    defender = offered["take"].sheet
    if defender is ground.hero:
        return next(iter(offered.values()))
    return offered["dodge"] if ground.wants_out(defender) and "dodge" in offered else usual_defense(offered)


def chance_to_land(ground: Ground, attacker: Survivor, victim: Survivor, intent: Intent) -> Fraction:
    attack, offered = plan(ground, attacker, victim, intent)
    return exchange.chance_to_land(attack, expected_defense(ground, offered))


def clash(ground: Ground, attack: Stroke, offered: Defenses) -> Procedure[bool]:
    """Whether the attack lands. The attacker's own turn is the caller's to spend."""
    table, defense = ground.table, expected_defense(ground, offered)
    attacker, victim = attack.sheet, defense.sheet
    ground.ambushers = []
    thrown = yield from exchange.throw_attack(table, attack, defense)
    fleeing = ground.wants_out(victim)
    if not ground.stance(victim).has_turn:
        yield Event("rule", _("{name} has no turn left to defend with.", name=victim.name), "dread.turns")
    elif victim is ground.hero:
        answer = yield from _ask_defense(ground, attack, thrown, offered)
        if answer == SURRENDER.id:
            ground.conceded = "surrendered"
            return False
        fleeing = answer == FLEE.id
        defense = offered["dodge" if fleeing else answer]
    if defense.kind != "take":
        ground.stance(victim).spend_turn()
    done = yield from exchange.answer_attack(table, attack, thrown, defense)
    landed = done.landing.by == "attacker"
    yield from ground.retire_if_beaten(victim)
    yield from ground.retire_if_beaten(attacker)
    if defense.kind == "dodge" and ground.can_fight(victim):
        if fleeing and not landed and not victim.prone:
            yield ground.escape(victim)
        elif attack.distant:
            yield ground.hide(victim)
    return landed


def _ask_defense(ground: Ground, attack: Stroke, thrown: Thrown, offered: Defenses) -> Procedure[str]:
    ways_out: list[Option] = []
    for way in ground.ways_out():
        if way is not FLEE:
            ways_out.append(way)
        elif "dodge" in offered and not ground.hero.prone:
            chance = partial(exchange.chance_to_hold, attack, thrown, offered["dodge"])
            ways_out.append(structs.replace(way, detail=_("Dodge, and get away if it misses"), chance=chance))
    question = exchange.defense_question(attack, thrown, offered, True, ways_out)
    if way_out := advised_way_out(ground, ways_out):
        question.advice = lambda: way_out
    return ask(question)


def advised_way_out(ground: Ground, options: list[Option]) -> str | None:
    """A careful hero runs once badly hurt, and gives up only when one more blow could kill."""
    hero, offered = ground.hero, {option.id for option in options}
    if SURRENDER.id in offered and hero.maimed >= max(1, hero.boxes - 1):
        return SURRENDER.id
    agile_enough = hero.attribute("agility") - hero.penalty >= 2
    return FLEE.id if FLEE.id in offered and hero.penalty >= 2 and agile_enough else None
