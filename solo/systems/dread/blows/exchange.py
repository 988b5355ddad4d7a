"""Plays an exchange: the attack, the choice of defense, and what lands."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from msgspec import Struct, structs

from solo.rules.events import Event
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, Question, ask
from solo.rules.table import Table
from solo.systems.dread.blows import narration
from solo.systems.dread.blows.arithmetic import (
    Landing,
    Score,
    chance_landed_by,
    forecast,
    forecast_after,
    land,
    worth_to_defender,
)
from solo.systems.dread.blows.stroke import Defenses, Stroke
from solo.systems.dread.explain import hits_words, odds_line, roll_event
from solo.systems.dread.healing import KNOCKED_OUT_FOR
from solo.systems.dread.pool import Thrown, throw_pool
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.wounds import changed, harm_tone, shift_self_control, suffer
from solo.words import Words, catalog, joined

_ = catalog(__name__)

RULE = "dread.blows"
DEFENSE_RULE = "dread.defense"


class Exchange(Struct, frozen=True):
    landing: Landing
    attack_hits: int
    defense_hits: int


def score_of(thrown: Thrown) -> Score:
    return thrown.hits, thrown.flawless


def chance_to_land(attack: Stroke, defense: Stroke) -> Fraction:
    return chance_landed_by(forecast(attack.force, defense.force), "attacker")


def chance_to_hold(attack: Stroke, thrown: Thrown, defense: Stroke) -> Fraction:
    return 1 - chance_landed_by(forecast_after(attack.force, score_of(thrown), defense.force), "attacker")


def throw_attack(table: Table[Survivor], attack: Stroke, expected: Stroke) -> Procedure[Thrown]:
    """`expected` is the defense that the odds assume."""

    def prospect(hits: int) -> Fraction:
        return chance_landed_by(forecast_after(attack.force, (hits, False), expected.force), "attacker")

    if table.narrating:
        yield Event("rule", narration.announce(attack, expected.sheet.name), RULE)
    thrown = yield from throw_pool(attack.pool, prospect if attack.sheet is table.hero else None)
    if table.narrating:
        odds = joined([narration.defense_label(expected), odds_line(attack.pool, prospect)], ": ")
        yield roll_event(thrown, RULE, [narration.reach_rule(attack), odds])
    yield from spend_shot(attack)
    return thrown


def spend_shot(stroke: Stroke) -> tuple[Event, ...]:
    return fire(stroke.sheet) if stroke.fires and stroke.pool.target else ()


def fire(sheet: Survivor) -> tuple[Event, ...]:
    sheet.shots_fired += 1
    words = _.plural("{name} has {n} shot left.", "{name} has {n} shots left.", sheet.ammo, name=sheet.name)
    return (changed(sheet, words, "dread.shooting", ammo=sheet.ammo),)


def best_defense(attack: Stroke, thrown: Thrown, offered: Defenses) -> str:
    """Where nothing is to be gained, doing nothing keeps the turn."""
    worth = {kind: worth_to_defender(attack.force, score_of(thrown), s.force) for kind, s in offered.items()}
    return max(worth, key=lambda kind: (worth[kind], kind == "take"))


def defense_question(
    attack: Stroke, thrown: Thrown, offered: Defenses, in_fight: bool = False, others: Sequence[Option] = ()
) -> Question:
    def stakes() -> Stakes:
        lines: list[Words] = []
        for defense in offered.values():
            landings = forecast_after(attack.force, score_of(thrown), defense.force)
            risks = joined(narration.risk_lines(landings, attack, defense), "; ")
            lines.append(joined([narration.defense_label(defense), risks], ". "))
        return Stakes(narration.summary(attack), None, tuple(lines))

    options = [
        Option(
            kind,
            narration.defense_label(defense),
            _cost(defense, in_fight),
            partial(chance_to_hold, attack, thrown, defense),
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


def _cost(defense: Stroke, in_fight: bool) -> Words:
    if defense.kind == "take":
        return _("You keep your turn") if in_fight else ""
    costs = [narration.summary(defense)]
    costs += [_("spends a shot")] if defense.fires else []
    costs += [_("spends your turn")] if in_fight else []
    return joined(costs, "; ")


def choose_defense(attack: Stroke, thrown: Thrown, offered: Defenses) -> Procedure[Stroke]:
    return offered[(yield from ask(defense_question(attack, thrown, offered)))]


def answer_attack(
    table: Table[Survivor], attack: Stroke, thrown: Thrown, defense: Stroke
) -> Procedure[Exchange]:
    def prospect(hits: int) -> Fraction:
        return Fraction(land(attack.force, score_of(thrown), defense.force, (hits, False)).by != "attacker")

    answer = yield from throw_pool(defense.pool, prospect if defense.sheet is table.hero else None)
    if table.narrating and defense.kind != "take":
        reading = [narration.DEFENSE_RULES[defense.kind], odds_line(defense.pool, prospect)]
        event = roll_event(answer, DEFENSE_RULE, reading)
        yield structs.replace(event, words=joined([narration.defense_label(defense), event.words], ". "))
    yield from spend_shot(defense)
    return (yield from settle(table, attack, thrown, defense, answer))


def settle(
    table: Table[Survivor],
    attack: Stroke,
    thrown: Thrown,
    defense: Stroke,
    answer: Thrown,
    steadying: bool = True,
) -> Procedure[Exchange]:
    landing = land(attack.force, score_of(thrown), defense.force, score_of(answer))
    if landing.by == "nobody":
        if table.narrating:
            yield narration.miss_event(attack, thrown, defense, answer)
    else:
        sides = (
            (attack, thrown, defense, answer)
            if landing.by == "attacker"
            else (defense, answer, attack, thrown)
        )
        winner, victim = sides[0], sides[2].sheet
        if table.narrating:
            yield narration.landing_event(landing, *sides, harm_tone(table, victim))
        yield from _inflict(table, landing, winner, victim, steadying)
    return Exchange(landing, thrown.hits, answer.hits)


def _inflict(
    table: Table[Survivor], landing: Landing, winner: Stroke, victim: Survivor, steadying: bool
) -> Procedure[None]:
    if landing.force and victim.armor:
        victim.armor_lost += 1
        words = _("{name}'s armor wears down to {armor}.", name=victim.name, armor=victim.armor)
        yield changed(victim, words, "dread.armor", armor=victim.armor)
    if not landing.wounds.count:
        return
    knocked_out = winner.manner.knockout and landing.wounds.level != "bruised"
    yield from suffer(table, victim, landing.wounds, steadying)
    if victim.dead:
        return
    if winner.manner.dangerous:
        yield from shift_self_control(victim, -1)
    if knocked_out:
        victim.down = victim.prone = True
        victim.minutes_unconscious = KNOCKED_OUT_FOR
        words = _("{name} is knocked out.", name=victim.name)
        yield changed(victim, words, "dread.special-blows", harm_tone(table, victim), unconscious=True)
