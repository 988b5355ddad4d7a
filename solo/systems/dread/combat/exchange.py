"""Plays an exchange, which is one attack and the defense against it, in a fight or out of one."""

from fractions import Fraction

from msgspec import Struct, structs

from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.systems.dread.combat import explain
from solo.systems.dread.combat.damage import Landing, chance_landed_by, chance_of_wound, forecast_after, land
from solo.systems.dread.combat.rolls import CombatRoll
from solo.systems.dread.dice import Drawback, Thrown, throw_pool
from solo.systems.dread.explain import odds_line, roll_event
from solo.systems.dread.healing import KNOCKED_OUT_FOR
from solo.systems.dread.health import DEAD, change_event, harm_tone, shift_self_control, suffer
from solo.systems.dread.sheet import Survivor
from solo.words import catalog, joined

_ = catalog(__name__)

RULE = "dread.blows"
DEFENSE_RULE = "dread.defense"

_TOO_HARD = Drawback(_("More hits could maim or kill"))


class Exchange(Struct, frozen=True):
    """How an exchange came out."""

    attack: CombatRoll
    defense: CombatRoll
    landing: Landing
    attack_hits: int
    defense_hits: int


def throw_attack(table: Table[Survivor], attack: CombatRoll, expected: CombatRoll) -> Procedure[Thrown]:
    """Throws the attacker's dice. The odds that it shows assume the `expected` defense.

    Its events are not shown even if a question comes first, since the blow's narration will tell of them.
    """

    def chance_given(hits: int) -> Fraction:
        return chance_landed_by(forecast_after(attack.stats, (hits, False), expected.stats), "attacker")

    def find_drawback(hits: int, most: int) -> Drawback | None:
        if not attack.spares:
            return None
        kept, best = (forecast_after(attack.stats, (n, False), expected.stats) for n in (hits, most))
        harder = any(
            chance_of_wound(best, "attacker", level) > chance_of_wound(kept, "attacker", level)
            for level in ("maimed", DEAD)
        )
        return _TOO_HARD if harder else None

    if table.narrating:
        yield Event("rule", explain.announce(attack, expected.sheet.name), RULE, brief="")
    thrown = yield from throw_pool(
        attack.pool, chance_given if attack.sheet is table.hero else None, find_drawback
    )
    if table.narrating:
        odds = joined([explain.defense_label(expected), odds_line(attack.pool, chance_given)], ": ")
        yield structs.replace(roll_event(thrown, RULE, [explain.reach_rule(attack), odds]), brief="")
    for event in spend_shot(attack):
        yield structs.replace(event, brief="")
    return thrown


def spend_shot(roll: CombatRoll) -> tuple[Event, ...]:
    return fire(roll.sheet) if roll.fires and roll.pool.target and roll.sheet.ammo else ()


def fire(sheet: Survivor) -> tuple[Event, ...]:
    sheet.set_ammo(sheet.ammo - 1)
    words = _.plural("{name} has {n} shot left.", "{name} has {n} shots left.", sheet.ammo, name=sheet.name)
    return (change_event(sheet, words, "dread.shooting", ammo=sheet.ammo),)


def answer_attack(
    table: Table[Survivor], attack: CombatRoll, thrown: Thrown, defense: CombatRoll
) -> Procedure[Exchange]:
    """Throws the defender's dice, and applies the result."""

    def chance_given(hits: int) -> Fraction:
        return Fraction(land(attack.stats, thrown.score, defense.stats, (hits, False)).by != "attacker")

    def find_drawback(hits: int, most: int) -> Drawback | None:
        kept, best = (land(attack.stats, thrown.score, defense.stats, (n, False)) for n in (hits, most))
        harder = best.by == "defender" and best.severity in ("maimed", DEAD) and best.wounds != kept.wounds
        return _TOO_HARD if defense.spares and harder else None

    answer = yield from throw_pool(
        defense.pool, chance_given if defense.sheet is table.hero else None, find_drawback
    )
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
    return Exchange(attack, defense, landing, thrown.hits, answer.hits)


def _inflict(
    table: Table[Survivor], landing: Landing, winner: CombatRoll, victim: Survivor, may_fall: bool
) -> Procedure[None]:
    if landing.raw_damage and victim.armor:
        victim.wear_down_armor()
        words = _("{name}'s armor wears down to {armor}.", name=victim.name, armor=victim.armor)
        yield change_event(victim, words, "dread.armor", armor=victim.armor)
    if not landing.wounds.count:
        return
    knocked_out = winner.mode.knockout and landing.severity != "bruised"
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
