"""Plays an exchange, which is one attack and the defense against it, in a fight or out of one."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from msgspec import Struct, structs

from solo.rules.events import Event
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.table import Table
from solo.systems.dread.combat import explain
from solo.systems.dread.combat.damage import (
    Landing,
    chance_landed_by,
    forecast,
    forecast_after,
    land,
    worth_to_defender,
)
from solo.systems.dread.combat.rolls import CombatRoll, Defenses
from solo.systems.dread.dice import Thrown, throw_pool
from solo.systems.dread.explain import hits_words, odds_line, roll_event
from solo.systems.dread.healing import KNOCKED_OUT_FOR
from solo.systems.dread.health import change_event, harm_tone, shift_self_control, suffer
from solo.systems.dread.sheet import Survivor
from solo.words import Words, catalog, joined

_ = catalog(__name__)

RULE = "dread.blows"
DEFENSE_RULE = "dread.defense"


class Exchange(Struct, frozen=True):
    """How an exchange came out."""

    landing: Landing
    attack_hits: int
    defense_hits: int


def chance_to_land(attack: CombatRoll, defense: CombatRoll) -> Fraction:
    return chance_landed_by(forecast(attack.stats, defense.stats), "attacker")


def chance_to_avoid(attack: CombatRoll, thrown: Thrown, defense: CombatRoll) -> Fraction:
    """The chance that this defense keeps the attack from landing."""
    return 1 - chance_landed_by(forecast_after(attack.stats, thrown.score, defense.stats), "attacker")


def throw_attack(table: Table[Survivor], attack: CombatRoll, expected: CombatRoll) -> Procedure[Thrown]:
    """Throws the attacker's dice. The odds that it shows assume the `expected` defense."""

    def chance_given(hits: int) -> Fraction:
        return chance_landed_by(forecast_after(attack.stats, (hits, False), expected.stats), "attacker")

    if table.narrating:
        yield Event("rule", explain.announce(attack, expected.sheet.name), RULE)
    thrown = yield from throw_pool(attack.pool, chance_given if attack.sheet is table.hero else None)
    if table.narrating:
        odds = joined([explain.defense_label(expected), odds_line(attack.pool, chance_given)], ": ")
        yield roll_event(thrown, RULE, [explain.reach_rule(attack), odds])
    yield from spend_shot(attack)
    return thrown


def spend_shot(roll: CombatRoll) -> tuple[Event, ...]:
    return fire(roll.sheet) if roll.fires and roll.pool.target else ()


def fire(sheet: Survivor) -> tuple[Event, ...]:
    sheet.shots_fired += 1
    words = _.plural("{name} has {n} shot left.", "{name} has {n} shots left.", sheet.ammo, name=sheet.name)
    return (change_event(sheet, words, "dread.shooting", ammo=sheet.ammo),)


def best_defense(attack: CombatRoll, thrown: Thrown, offered: Defenses) -> str:
    """The defense to advise. A tie goes to doing nothing, which keeps the turn."""
    worth = {kind: worth_to_defender(attack.stats, thrown.score, s.stats) for kind, s in offered.items()}
    return max(worth, key=lambda kind: (worth[kind], kind == "take"))


def defense_question(
    attack: CombatRoll,
    thrown: Thrown,
    offered: Defenses,
    in_fight: bool = False,
    others: Sequence[Option] = (),
) -> Question:
    def stakes() -> Stakes:
        lines: list[Words] = []
        for defense in offered.values():
            landings = forecast_after(attack.stats, thrown.score, defense.stats)
            risks = joined(explain.risk_lines(landings, attack, defense), "; ")
            lines.append(joined([explain.defense_label(defense), risks], ". "))
        return Stakes(explain.summary(attack), None, tuple(lines))

    options = [
        Option(
            kind,
            explain.defense_label(defense),
            _describe_defense(defense, in_fight),
            partial(chance_to_avoid, attack, thrown, defense),
        )
        for kind, defense in offered.items()
    ]
    words = _(
        "{name} comes at you with {hits}. How do you answer?",
        name=attack.sheet.name,
        hits=hits_words(thrown.hits),
    )
    advice = partial(best_defense, attack, thrown, offered)
    return Question(DEFENSE_RULE, words, [*options, *others], options[0].id, stakes, advice, thrown.dice())


def _describe_defense(defense: CombatRoll, in_fight: bool) -> Words:
    if defense.kind == "take":
        return _("You keep your turn") if in_fight else ""
    costs = [explain.summary(defense)]
    costs += [_("spends a shot")] if defense.fires else []
    costs += [_("spends your turn")] if in_fight else []
    return joined(costs, "; ")


def answer_attack(
    table: Table[Survivor], attack: CombatRoll, thrown: Thrown, defense: CombatRoll
) -> Procedure[Exchange]:
    """Throws the defender's dice, and applies the result."""

    def chance_given(hits: int) -> Fraction:
        return Fraction(land(attack.stats, thrown.score, defense.stats, (hits, False)).by != "attacker")

    answer = yield from throw_pool(defense.pool, chance_given if defense.sheet is table.hero else None)
    if table.narrating and defense.kind != "take":
        explanation = [explain.DEFENSE_RULES[defense.kind], odds_line(defense.pool, chance_given)]
        event = roll_event(answer, DEFENSE_RULE, explanation)
        yield structs.replace(event, words=joined([explain.defense_label(defense), event.words], ". "))
    yield from spend_shot(defense)
    return (yield from apply_result(table, attack, thrown, defense, answer))


def apply_result(
    table: Table[Survivor],
    attack: CombatRoll,
    thrown: Thrown,
    defense: CombatRoll,
    answer: Thrown,
    may_fall: bool = True,
) -> Procedure[Exchange]:
    landing = land(attack.stats, thrown.score, defense.stats, answer.score)
    if landing.by != "nobody":
        sides = [(attack, thrown), (defense, answer)]
        (winner, won_with), (loser, lost_with) = sides if landing.by == "attacker" else reversed(sides)
        if table.narrating:
            tone = harm_tone(table, loser.sheet)
            yield explain.landing_event(landing, winner, won_with, loser, lost_with, tone)
        yield from _inflict(table, landing, winner, loser.sheet, may_fall)
    elif table.narrating:
        yield explain.miss_event(attack, thrown, defense, answer)
    return Exchange(landing, thrown.hits, answer.hits)


def _inflict(
    table: Table[Survivor], landing: Landing, winner: CombatRoll, victim: Survivor, may_fall: bool
) -> Procedure[None]:
    if landing.raw_damage and victim.armor:
        victim.armor_lost += 1
        words = _("{name}'s armor wears down to {armor}.", name=victim.name, armor=victim.armor)
        yield change_event(victim, words, "dread.armor", armor=victim.armor)
    if not landing.wounds.count:
        return
    knocked_out = winner.mode.knockout and landing.wounds.level != "bruised"
    yield from suffer(table, victim, landing.wounds, may_fall)
    if victim.dead:
        return
    if winner.mode.dangerous:
        yield from shift_self_control(victim, -1)
    if knocked_out:
        victim.down = victim.prone = True
        victim.minutes_unconscious = KNOCKED_OUT_FOR
        words = _("{name} is knocked out.", name=victim.name)
        yield change_event(victim, words, "dread.special-blows", harm_tone(table, victim), unconscious=True)
