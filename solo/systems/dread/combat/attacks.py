"""One attack within a fight, where a defense spends the defender's turn."""

from collections.abc import Collection
from fractions import Fraction

from msgspec import structs

from solo.rules.combat.fight import FLEE, SURRENDER
from solo.rules.combat.narration import Telling
from solo.rules.events import Event
from solo.rules.procedure import Option, Procedure, ask
from solo.systems.dread.combat import exchange, explain
from solo.systems.dread.combat.ability_choice import choose_for_attack, choose_for_defense
from solo.systems.dread.combat.battlefield import Battlefield
from solo.systems.dread.combat.damage import (
    Forecast,
    chance_landed_by,
    chance_of_wound,
    forecast,
    forecast_after,
)
from solo.systems.dread.combat.defending import defense_question
from solo.systems.dread.combat.narration import tell_blow
from solo.systems.dread.combat.rolls import (
    AttackMode,
    CombatRoll,
    Defenses,
    attack_with,
    defenseless,
    defenses,
    usual_defense,
)
from solo.systems.dread.dice import Thrown
from solo.systems.dread.sheet import Survivor
from solo.words import Words, catalog

_ = catalog(__name__)

_FREAK_COUNTER = Fraction(1, 100)
"""Almost any armed foe could kill with five hits against none, and a warning on every turn would go unread."""


def prepare_attack(
    field: Battlefield, attacker: Survivor, victim: Survivor, chosen: AttackMode
) -> tuple[CombatRoll, Defenses]:
    """The attack and the defenses against it. The fight's circumstances are added to the `chosen` mode."""
    mode = structs.replace(
        chosen,
        dangerous=field.has_surprise(attacker),
        pulled=chosen.pulled or field.pulls_blows(attacker),
        point_blank=field.adjacent(attacker, victim),
        aimed=field.stance(attacker).aiming_at == victim.id,
    )
    table = field.fight.table
    attack = attack_with(table, attacker, field.weapon(attacker), mode)
    if not field.stance(victim).has_turn:
        return attack, defenseless(table, victim)
    return attack, defenses(
        table, victim, field.weapon(victim), attack, field.has_cover, field.pulls_blows(victim)
    )


def expected_defense(field: Battlefield, offered: Defenses) -> CombatRoll:
    """The defense that a non-player makes, or the hero's default."""
    defender = offered["take"].sheet
    if defender is field.hero:
        return next(iter(offered.values()))
    if field.wants_to_flee(defender) and "dodge" in offered:
        return offered["dodge"]
    return usual_defense(offered)


def forecast_attack(field: Battlefield, attacker: Survivor, victim: Survivor, mode: AttackMode) -> Forecast:
    attack, offered = prepare_attack(field, attacker, victim, mode)
    return forecast(attack.stats, expected_defense(field, offered).stats)


def chance_to_hurt(field: Battlefield, attacker: Survivor, victim: Survivor, mode: AttackMode) -> Fraction:
    return chance_of_wound(forecast_attack(field, attacker, victim, mode), "attacker")


def attack_warning(field: Battlefield, attack: CombatRoll, offered: Defenses) -> Words:
    """What the hero's own attack may cost them."""
    defense = expected_defense(field, offered)
    landings = forecast(attack.stats, defense.stats) if defense.stats.harms else ()
    return explain.danger(landings, "defender", defense, _FREAK_COUNTER) or explain.last_shot(attack)


def play_attack(field: Battlefield, attack: CombatRoll, offered: Defenses) -> Procedure[bool]:
    """Plays an attack, and returns whether it lands. The caller spends the attacker's turn."""
    fight, victim = field.fight, offered["take"].sheet
    fight.state.surprise = False
    if attack.sheet is field.hero:
        attack = yield from choose_for_attack(fight.table, attack, expected_defense(field, offered))
    telling, turn_spent = Telling(fight.table), not field.stance(victim).has_turn
    done, fleeing = yield from telling.hold(_exchange(field, attack, offered))
    if not done:
        return False
    yield from tell_blow(fight.table, telling, done, turn_spent)
    landed = done.landing.by == "attacker"
    yield from field.leave_if_beaten(victim)
    yield from field.leave_if_beaten(attack.sheet)
    if done.defense.kind == "dodge" and fight.can_fight(victim):
        if fleeing and not landed and not victim.prone:
            yield from field.escape(victim)
        elif attack.distant:
            yield field.hide(victim)
    return landed


def _exchange(
    field: Battlefield, attack: CombatRoll, offered: Defenses
) -> Procedure[tuple[exchange.Exchange | None, bool]]:
    """Returns how it came out, or None for a surrender, and whether the victim is trying to get away."""
    fight, defense = field.fight, expected_defense(field, offered)
    victim = defense.sheet
    thrown = yield from exchange.throw_attack(fight.table, attack, defense)
    fleeing = field.wants_to_flee(victim)
    if not field.stance(victim).has_turn:
        yield Event("rule", _("{name} has no turn left to defend with.", name=victim.name), "dread.turns")
    elif victim is field.hero:
        answer = yield from _ask_defense(field, attack, thrown, offered)
        if answer == SURRENDER.id:
            yield from fight.surrender()
            return None, False
        fleeing = answer == FLEE.id
        defense = offered["dodge" if fleeing else answer]
    if victim is field.hero:
        defense = yield from choose_for_defense(fight.table, attack, thrown, defense)
    if defense.kind != "take":
        field.stance(victim).spend_turn()
    return (yield from exchange.answer_attack(fight.table, attack, thrown, defense)), fleeing


def _ask_defense(field: Battlefield, attack: CombatRoll, thrown: Thrown, offered: Defenses) -> Procedure[str]:
    ways_out: list[Option] = []
    for way in field.fight.ways_out():
        if way is not FLEE:
            ways_out.append(way)
        elif "dodge" in offered and not field.hero.prone:
            ways_out.append(_dodge_and_flee(attack, thrown, offered["dodge"]))
    question = defense_question(attack, thrown, offered, in_fight=True, others=ways_out)
    if way_out := advised_way_out(field.hero, [way.id for way in ways_out]):
        question.advice = lambda: way_out
    return ask(question)


def _dodge_and_flee(attack: CombatRoll, thrown: Thrown, dodge: CombatRoll) -> Option:
    landings = forecast_after(attack.stats, thrown.score, dodge.stats)
    return structs.replace(
        FLEE,
        detail=_("Dodge, and get away if it misses"),
        chance=lambda: 1 - chance_landed_by(landings, "attacker"),
        minor=False,
        warning=explain.danger(landings, "attacker", attack),
    )


def advised_way_out(hero: Survivor, offered: Collection[str]) -> str | None:
    """The way out to advise, if any: flee once badly hurt, and surrender if one more blow could kill."""
    if SURRENDER.id in offered and hero.maimed >= max(1, hero.boxes - 1):
        return SURRENDER.id
    agile_enough = hero.attribute("agility") - hero.penalty >= 2
    return FLEE.id if FLEE.id in offered and hero.penalty >= 2 and agile_enough else None
