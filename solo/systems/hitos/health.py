"""Taking damage: massive damage, what follows it, and the instructions `damage` and `heal`."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache, partial

from msgspec import Struct

from solo.rules.arguments import Arguments
from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import MAY_KILL, MAY_PUT_DOWN, Verb
from solo.systems.hitos.advancement import learn_from
from solo.systems.hitos.dying import dying_round, resolve_dying, stabilise, unsettle
from solo.systems.hitos.healing import recover
from solo.systems.hitos.resistance import damage_event, harm_tone, mark
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.shrug_off import offer_to_shrug_off
from solo.systems.hitos.stamina import StaminaTest
from solo.systems.hitos.terms import NONLETHAL, SUCCESSES
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "hitos.health"
MOST_DAMAGE = 999

MASSIVE_TEST = StaminaTest(
    12,
    "hitos.massive",
    _(
        "One blow that reaches the victim's Stamina calls for this test. A failure costs all their Resistance."
    ),
    "massive damage",
)


class DamageSpec(Struct, frozen=True):
    """The arguments of `damage` and of `heal`."""

    points: int
    victim: str
    """Empty for the hero."""
    lethal: bool


def take_damage(
    table: Table[Character], victim: Character, points: int, lethal: bool = True
) -> Procedure[None]:
    """Marks damage and plays what follows, as far as the first test of someone who is left dying."""
    if points <= 0 or victim.dead:
        return
    was_down = victim.down
    yield from wound(table, victim, points)
    if not was_down:
        yield from offer_to_shrug_off(table, victim, lethal)
    yield from after_wound(table, victim, lethal, was_down)


def wound(
    table: Table[Character], victim: Character, points: int, why: Sequence[Words] = ()
) -> Procedure[None]:
    """Marks damage, and tests for massive damage."""
    was_down, tone = victim.down, harm_tone(table, victim)
    mark(victim, points)
    if table.narrating:
        news = _("{name} takes {points}.", name=victim.name, points=points)
        yield damage_event(victim, news, RULE, tone, why)
    if points >= victim.stamina and not was_down:
        outcome, _dice = yield from MASSIVE_TEST.roll(table, victim)
        if outcome not in SUCCESSES and not victim.down:
            mark(victim, victim.resistance_left)
            news = _("Massive damage: {name} collapses.", name=victim.name)
            yield damage_event(victim, news, MASSIVE_TEST.rule, tone)


def after_wound(table: Table[Character], victim: Character, lethal: bool, was_down: bool) -> Procedure[None]:
    """Settles whether someone who has been wounded is dying, stable or still standing."""
    if not victim.down:
        if victim is table.hero:
            yield from learn_from(victim, "wound")
    elif lethal and (victim.stable or not was_down):
        if victim.stable:
            yield unsettle(table, victim)
        yield from dying_round(table, victim)
    elif not was_down:
        yield stabilise(victim)


@lru_cache(maxsize=1024)
def chance_to_fall(
    stamina: int, endures: Fraction, left: int, blows: tuple[tuple[tuple[int, Fraction], ...], ...]
) -> Fraction:
    """The chance of going down with this Resistance `left`, for someone who `endures` massive damage so often.

    Each blow gives the chance of each damage above 0.
    """
    if not blows:
        return Fraction(0)
    stands = (1 - sum(chance for _points, chance in blows[0])) * (
        1 - chance_to_fall(stamina, endures, left, blows[1:])
    )
    for points, chance in blows[0]:
        if points < left:
            afterwards = 1 - chance_to_fall(stamina, endures, left - points, blows[1:])
            stands += chance * afterwards * (endures if points >= stamina else 1)
    return 1 - stands


def fall_warning(victim: Character, points: int, lethal: bool) -> Words:
    """What a blow of this much may do to the hero, if it may fell them."""
    if victim.dead or points < max(1, min(victim.stamina, victim.resistance_left)):
        return ""
    return MAY_KILL if lethal else "" if victim.down else MAY_PUT_DOWN


def _read_damage(arguments: Arguments, allow_nonlethal: bool = True) -> DamageSpec:
    points = arguments.head.need_number(0, MOST_DAMAGE)
    victim, lethal = "", True
    for clause in arguments.clauses:
        if allow_nonlethal and clause.word(NONLETHAL):
            lethal = False
        else:
            clause.claim("victim")
            victim = clause.need_character().id
    return DamageSpec(points, victim, lethal)


def _run_damage(table: Table[Character], spec: DamageSpec) -> Procedure[None]:
    victim = table.target(spec.victim)
    yield from take_damage(table, victim, spec.points, spec.lethal)
    yield from resolve_dying(table, victim)


def _damage_danger(table: Table[Character], spec: DamageSpec) -> Words | None:
    at_hero = table.target(spec.victim) is table.hero
    return (at_hero and fall_warning(table.hero, spec.points, spec.lethal)) or None


def _run_heal(table: Table[Character], spec: DamageSpec) -> Procedure[None]:
    patient = table.target(spec.victim)
    if patient.dead:
        yield Event("rule", _("{name} is past any help.", name=patient.name), RULE)
    else:
        yield from recover(patient, spec.points)


DAMAGE = Verb(("damage", "daño", "dañar"), _read_damage, _run_damage, danger=_damage_danger)
HEAL = Verb(("heal", "curar"), partial(_read_damage, allow_nonlethal=False), _run_heal)
