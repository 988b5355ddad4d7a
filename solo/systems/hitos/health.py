"""Taking damage: massive damage, shrugging it off, and the instructions `damage` and `heal`."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from solo.rules.arguments import Arguments
from solo.rules.events import Event
from solo.rules.odds import Stakes, percent
from solo.rules.procedure import Option, Procedure, Question, ask
from solo.rules.sheet import copy_sheet
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.systems.hitos.advancement import learn_from
from solo.systems.hitos.drama import change_drama
from solo.systems.hitos.dying import DYING_TEST, dying_round, resolve_dying, stabilise
from solo.systems.hitos.healing import WEEKLY_TESTS, heal_fully, recover, recover_from_shock, weekly_test
from solo.systems.hitos.resistance import consolidate, damage_event, harm_tone, mark, state_words
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.stamina import StaminaTest
from solo.systems.hitos.terms import NONLETHAL, SUCCESSES
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "hitos.health"
MOST_DAMAGE = 999

_SHRUG = "hitos.shrug-off"
_MASSIVE = StaminaTest(
    12,
    "hitos.massive",
    _(
        "One blow that reaches the victim's Stamina calls for this test. A failure costs all their Resistance."
    ),
)


class DamageSpec(Struct, frozen=True):
    """The arguments of `damage` and of `heal`."""

    points: int
    victim: str
    """Empty for the hero."""
    lethal: bool


def take_damage(
    table: Table[Character], victim: Character, points: int, lethal: bool = True, why: Sequence[Words] = ()
) -> Procedure[None]:
    """Marks damage and plays what follows, as far as the first test of someone who is left dying."""
    if points <= 0 or victim.dead:
        return
    was_down = victim.down
    tone = harm_tone(table, victim)
    mark(victim, points)
    if table.narrating:
        news = _("{name} takes {points}.", name=victim.name, points=points)
        yield damage_event(victim, news, RULE, tone, why)
    if was_down:
        return
    if points >= victim.stamina:
        outcome, _dice = yield from _MASSIVE.roll(table, victim)
        if outcome not in SUCCESSES and not victim.down:
            mark(victim, victim.resistance_left)
            news = _("Massive damage: {name} collapses.", name=victim.name)
            yield damage_event(victim, news, _MASSIVE.rule, tone)
    if victim is table.hero and victim.drama:
        yield from _offer_to_shrug_off(table, victim)
    if victim.down and lethal:
        yield from dying_round(table, victim)
    elif victim.down:
        yield stabilise(victim)
    elif victim is table.hero:
        yield from learn_from(victim, "wound")


def _offer_to_shrug_off(table: Table[Character], hero: Character) -> Procedure[None]:
    healings = _healings(hero)
    if not healings:
        return

    def advice() -> str:
        worth_it = hero.down or (hero.drama > 1 and _after_shock(hero).penalty < hero.penalty)
        return "shrug-off" if hero.fresh and worth_it else "accept"

    price = _("1 drama: {healing}", healing=healings[0].label)
    options = (Option("accept", _("Bear it")), Option("shrug-off", _("It is not as bad as it looks"), price))
    words = _(
        "{name} has {damage} damage of {resistance} ({state}).",
        name=hero.name,
        damage=hero.damage,
        resistance=hero.resistance,
        state=state_words(hero),
    )
    answer = yield Question(_SHRUG, words, options, "accept", partial(_shrug_stakes, hero), advice)
    if answer == "shrug-off":
        yield from _shrug_off(table, hero, healings)


def _shrug_off(table: Table[Character], hero: Character, healings: list[Option]) -> Procedure[None]:
    yield from change_drama(hero, -1, _("It is not as bad as it looks."), _SHRUG)
    usual = healings[0].id
    best = "heal-fully" if hero.consolidated and hero.state == "healthy" else usual
    healing = yield from ask(Question(_SHRUG, _("Which healing?"), healings, usual, advice=lambda: best))
    if healing == "heal-week":
        yield from weekly_test(table, hero)
    else:
        yield heal_fully(hero, _SHRUG) if healing == "heal-fully" else recover_from_shock(hero, _SHRUG)


def _healings(hero: Character) -> list[Option]:
    """What shrugging off can buy: a rest for fresh damage, and sleep or a weekly test for consolidated."""
    healings = []
    if hero.fresh:
        label = _("erase {points} and consolidate the rest", points=(hero.fresh + 1) // 2)
        healings.append(Option("heal-shock", label))
    if hero.consolidated and hero.state == "healthy":
        healings.append(Option("heal-fully", _("heal fully, as after a night's sleep")))
    elif hero.consolidated and (test := WEEKLY_TESTS.get(hero.state)):
        healings.append(Option("heal-week", _("make a weekly test now"), chance=partial(test.chance, hero)))
    return healings


def _after_shock(hero: Character) -> Character:
    """A copy of the hero as `heal-shock` would leave them."""
    after = copy_sheet(hero)
    consolidate(after)
    return after


def _shrug_stakes(hero: Character) -> Stakes:
    after = _after_shock(hero)
    state = state_words(after)
    summary = _("Shrugging it off leaves {damage} damage ({state})", damage=after.damage, state=state)
    if not hero.down:
        return Stakes(summary, None)
    death = percent(1 - DYING_TEST.chance(hero))
    return Stakes(summary, None, (_("Each round of dying has a {chance} chance of death.", chance=death),))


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


def _run_heal(table: Table[Character], spec: DamageSpec) -> Procedure[None]:
    patient = table.target(spec.victim)
    if patient.dead:
        yield Event("rule", _("{name} is past any help.", name=patient.name), RULE)
    else:
        yield from recover(patient, spec.points)


DAMAGE = Verb(("damage", "daño", "dañar"), _read_damage, _run_damage)
HEAL = Verb(("heal", "curar"), partial(_read_damage, allow_nonlethal=False), _run_heal)
