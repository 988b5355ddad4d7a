"""Taking damage: massive damage, shrugging it off, and the instructions `damage` and `heal`."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from msgspec import Struct

from solo.rules.arguments import Arguments
from solo.rules.events import Event
from solo.rules.odds import Stakes, percent
from solo.rules.procedure import Option, Procedure, Question, ask
from solo.rules.sheet import copy_sheet
from solo.rules.table import Table
from solo.rules.verbs import MAY_KILL, MAY_PUT_DOWN, Verb
from solo.systems.hitos.advancement import learn_from
from solo.systems.hitos.drama import change_drama, last_drama_warning
from solo.systems.hitos.dying import DYING_TEST, dying_round, resolve_dying, stabilise, unsettle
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
_SHRUG_LABEL = _("It is not as bad as it looks")
_LESSER_HEALING = _("the same point of drama heals it all")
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
        outcome, _dice = yield from _MASSIVE.roll(table, victim)
        if outcome not in SUCCESSES and not victim.down:
            mark(victim, victim.resistance_left)
            news = _("Massive damage: {name} collapses.", name=victim.name)
            yield damage_event(victim, news, _MASSIVE.rule, tone)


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


def fall_chance(victim: Character, points: int, taken: int = 0) -> Fraction:
    """The chance that a blow of this much leaves someone down, after `taken` more damage than they have."""
    if points and points >= victim.resistance_left - taken:
        return Fraction(1)
    return 1 - _MASSIVE.chance(victim) if points >= victim.stamina else Fraction(0)


def fall_warning(victim: Character, points: int, lethal: bool) -> Words:
    """What a blow of this much may do to the hero, if it may fell them."""
    if victim.dead or not fall_chance(victim, points):
        return ""
    return MAY_KILL if lethal else "" if victim.down else MAY_PUT_DOWN


def offer_to_shrug_off(table: Table[Character], hero: Character, lethal: bool) -> Procedure[None]:
    healings = _healings(hero) if hero is table.hero and hero.drama else None
    if not healings:
        return

    def advice() -> str:
        worth_it = hero.down or (hero.drama > 1 and _after_shock(hero).penalty < hero.penalty)
        return "shrug-off" if hero.fresh and worth_it else "accept"

    price, warning = _("1 drama: {healing}", healing=healings[0].label), last_drama_warning(hero)
    options = [
        Option("accept", _("Bear it"), warning=MAY_KILL if hero.down and lethal else ""),
        Option("shrug-off", _SHRUG_LABEL, price, warning=warning, spends=True),
    ]
    if hero.state == "healthy":
        options[1].moot = _LESSER_HEALING
        options.append(
            Option("heal-fully", _SHRUG_LABEL, _("1 drama: heal fully"), warning=warning, spends=True)
        )
    words = _(
        "{name} has {damage} damage of {resistance} ({state}).",
        name=hero.name,
        damage=hero.damage,
        resistance=hero.resistance,
        state=state_words(hero),
    )
    answer = yield Question(_SHRUG, words, options, "accept", partial(_shrug_stakes, hero), advice)
    if answer != "accept":
        yield from change_drama(hero, -1, _("It is not as bad as it looks."), _SHRUG)
    if answer == "shrug-off":
        best = "heal-fully" if hero.consolidated and hero.state == "healthy" else healings[0].id
        which = Question(_SHRUG, _("Which healing?"), healings, healings[0].id, advice=lambda: best)
        answer = yield from ask(which)
    if answer == "heal-week":
        yield from weekly_test(table, hero)
    elif answer != "accept":
        yield heal_fully(hero, _SHRUG) if answer == "heal-fully" else recover_from_shock(hero, _SHRUG)


def _healings(hero: Character) -> list[Option]:
    """What `shrug-off` can buy: a rest for fresh damage, and sleep or a weekly test for consolidated."""
    healings, sleeps = [], hero.consolidated and hero.state == "healthy"
    if hero.fresh:
        label = _("erase {points} and consolidate the rest", points=(hero.fresh + 1) // 2)
        healings.append(Option("heal-shock", label, moot=_LESSER_HEALING if sleeps else ""))
    if sleeps:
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
    if hero.state == "healthy":
        return Stakes(_("Shrugging it off leaves no damage"), None)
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
