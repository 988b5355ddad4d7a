"""Taking damage: massive damage, shrugging it off, and the instructions `damage` and `heal`."""

from collections.abc import Sequence

from msgspec import Struct

from solo.rules.arguments import Arguments
from solo.rules.events import Event
from solo.rules.odds import Stakes, percent
from solo.rules.procedure import Option, Procedure, Question, ask
from solo.rules.sheet import copy_sheet
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.rules.vocabulary import Vocabulary
from solo.systems.hitos.advancement import learn_from
from solo.systems.hitos.drama import change_drama
from solo.systems.hitos.dying import DYING_DIFFICULTY, dying_test, resolve_dying, stabilise
from solo.systems.hitos.healing import WEEKLY_TESTS, heal_fully, recover_from_shock, weekly_test
from solo.systems.hitos.odds import MeetDifficulty, roll_chances, success_of
from solo.systems.hitos.resistance import consolidate, erase, harm_tone, mark, state_words, track_event
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.stamina import stamina_test
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "hitos.health"
MASSIVE_DIFFICULTY = 12
MOST_DAMAGE = 999
NONLETHAL = Vocabulary({"nonlethal": ("no letal", "sin matar", "non-lethal", "to subdue")})

_SHRUG = "hitos.shrug-off"
_MASSIVE = (
    _(
        "One blow that reaches the victim's Stamina calls for this test. A failure costs all their Resistance."
    ),
)
_BEAR_IT = Option("accept", _("Bear it"))


class DamageSpec(Struct, frozen=True):
    """The spec of `damage` and of `heal`."""

    points: int
    victim: str | None = None
    lethal: bool = True


def take_damage(
    table: Table[Character], victim: Character, points: int, lethal: bool = True, why: Sequence[Words] = ()
) -> Procedure[None]:
    """Up to the first test of someone who is left dying."""
    if points <= 0 or victim.dead:
        return
    was_down = victim.down
    tone = harm_tone(table, victim)
    mark(victim, points)
    if table.narrating:
        yield track_event(
            victim, _("{name} takes {points}.", name=victim.name, points=points), RULE, tone, why
        )
    if was_down:
        return
    if points >= victim.stamina:
        outcome, _dice = yield from stamina_test(table, victim, MASSIVE_DIFFICULTY, "hitos.massive", _MASSIVE)
        if outcome in ("failure", "fumble") and not victim.down:
            mark(victim, victim.resistance - victim.damage)
            yield track_event(
                victim, _("Massive damage: {name} collapses.", name=victim.name), "hitos.massive", tone
            )
    if victim is table.hero and victim.drama:
        yield from _offer_to_shrug(table, victim)
    if victim.down and lethal:
        yield from dying_test(table, victim)
    elif victim.down:
        yield stabilise(victim)
    elif victim is table.hero:
        yield from learn_from(victim, "wound")


def _offer_to_shrug(table: Table[Character], hero: Character) -> Procedure[None]:
    healings = _healings(hero)
    if not healings:
        return
    shrug = Option(
        "shrug-off", _("It is not as bad as it looks"), _("1 drama: {healing}", healing=healings[0].label)
    )

    def advice() -> str:
        worth_it = hero.fresh and (
            hero.down or (hero.drama > 1 and _after_shock(hero).penalty < hero.penalty)
        )
        return shrug.id if worth_it else _BEAR_IT.id

    words = _(
        "{name} has {damage} damage of {resistance} ({state}).",
        name=hero.name,
        damage=hero.damage,
        resistance=hero.resistance,
        state=state_words(hero),
    )
    if (
        yield Question(_SHRUG, words, (_BEAR_IT, shrug), _BEAR_IT.id, lambda: _shrug_stakes(hero), advice)
    ) != shrug.id:
        return
    yield from change_drama(hero, -1, _("It is not as bad as it looks."), _SHRUG)
    best = "heal-fully" if hero.consolidated and hero.state == "healthy" else healings[0].id
    healing = yield from ask(
        Question(_SHRUG, _("Which healing?"), healings, healings[0].id, advice=lambda: best)
    )
    if healing == "heal-week":
        yield from weekly_test(table, hero)
    else:
        yield heal_fully(hero, _SHRUG) if healing == "heal-fully" else recover_from_shock(hero, _SHRUG)


def _healings(hero: Character) -> list[Option]:
    """Sleep and the weekly test are for consolidated damage."""
    healings = []
    if hero.fresh:
        healings.append(
            Option("heal-shock", _("erase {points} and consolidate the rest", points=(hero.fresh + 1) // 2))
        )
    if hero.consolidated and hero.state == "healthy":
        healings.append(Option("heal-fully", _("heal fully, as after a night's sleep")))
    elif hero.consolidated and (test := WEEKLY_TESTS.get(hero.state)):
        goal = MeetDifficulty(test.difficulty - hero.stamina)
        healings.append(
            Option(
                "heal-week",
                _("make a weekly test now"),
                chance=lambda: success_of(roll_chances(goal, "plain")),
            )
        )
    return healings


def _after_shock(hero: Character) -> Character:
    after = copy_sheet(hero)
    consolidate(after)
    return after


def _shrug_stakes(hero: Character) -> Stakes:
    after = _after_shock(hero)
    summary = _(
        "Shrugging it off leaves {damage} damage ({state})", damage=after.damage, state=state_words(after)
    )
    if not hero.down:
        return Stakes(summary, None)
    death = 1 - success_of(roll_chances(MeetDifficulty(DYING_DIFFICULTY - hero.stamina), "plain"))
    return Stakes(
        summary, None, (_("Each round of dying has a {chance} chance of death.", chance=percent(death)),)
    )


def _read_harm(arguments: Arguments, may_spare: bool = True) -> DamageSpec:
    points = arguments.head.need_number(0, MOST_DAMAGE)
    victim, lethal = None, True
    for clause in arguments.clauses:
        if may_spare and clause.word(NONLETHAL):
            lethal = False
        else:
            clause.claim("victim")
            victim = clause.need_character().id
    return DamageSpec(points, victim, lethal)


def _run_damage(table: Table[Character], harm: DamageSpec) -> Procedure[None]:
    victim = table.character(harm.victim) if harm.victim else table.hero
    yield from take_damage(table, victim, harm.points, harm.lethal)
    if victim.unstable:
        yield from resolve_dying(table, victim)


def _read_heal(arguments: Arguments) -> DamageSpec:
    return _read_harm(arguments, may_spare=False)


def _run_heal(table: Table[Character], care: DamageSpec) -> Procedure[None]:
    patient = table.character(care.victim) if care.victim else table.hero
    if patient.dead:
        yield Event("rule", _("{name} is past any help.", name=patient.name), RULE)
    elif points := erase(patient, care.points):
        yield track_event(
            patient,
            _("{name} recovers {points}.", name=patient.name, points=points),
            "hitos.recovery",
            "good",
        )


DAMAGE = Verb(("damage", "daño", "dañar"), _read_harm, _run_damage)
HEAL = Verb(("heal", "curar"), _read_heal, _run_heal)
