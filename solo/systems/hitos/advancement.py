"""Experience, and what a hero takes to the next adventure. The rules give no figures, so these are ours."""

from msgspec.structs import replace

from solo.rules.arguments import Arguments
from solo.rules.creation import Advance
from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.sheet import copy_sheet
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.systems.hitos.resistance import consolidate, erase, revive
from solo.systems.hitos.sheet import HIGHEST_SKILL, MOST_EXPERIENCE, Character, Trait
from solo.systems.hitos.terms import CHARACTERISTICS, TRAITS
from solo.words import Words, catalog

_ = catalog(__name__)

SKILL_COST = 3
CHARACTERISTIC_COST = 6
ABILITY_COST = 6

_REASONS = {
    "wound": _("the session's first wound"),
    "invocation": _("the session's first invocation"),
    "complication": _("the session's first complication"),
}


def learn_from(hero: Character, cause: str) -> Procedure[None]:
    """Awards a point for a wound, an invocation or a complication, each at most once a session."""
    if cause not in hero.learned_from:
        hero.learned_from.append(cause)
        yield _earn(hero, 1, _REASONS[cause])


def learn_from_failure(hero: Character, skill: str) -> Procedure[None]:
    """Awards a point for failing a roll, at most once a session for each skill."""
    if (cause := f"failed {skill}") not in hero.learned_from:
        hero.learned_from.append(cause)
        yield _earn(hero, 1, _("the session's first failure at {skill}", skill=hero.label(skill)))


def advances(sheet: Character) -> list[Advance]:
    return [
        Advance(
            trait,
            _("{trait} to {score}", trait=sheet.label(trait), score=sheet.score(trait) + 1),
            CHARACTERISTIC_COST if trait in CHARACTERISTICS else SKILL_COST,
        )
        for trait in dict.fromkeys([*TRAITS, *sheet.traits])
        if sheet.score(trait) < HIGHEST_SKILL and trait not in sheet.own_traits
    ]


def advance(sheet: Character, advance: Advance) -> None:
    trait = sheet.traits.get(advance.id, Trait(0))
    sheet.traits[advance.id] = replace(trait, score=sheet.score(advance.id) + 1)
    sheet.experience -= advance.cost


def carry_over(sheet: Character) -> Character:
    """The hero in a new session, after a long rest. Only wounds that take weeks to heal remain."""
    rested = copy_sheet(sheet)
    rested.start_session()
    rested.temporary, rested.mending = [], 0
    if not rested.dead:
        if rested.down:
            revive(rested)
        consolidate(rested)
        if rested.state == "healthy":
            erase(rested, rested.damage)
    return rested


def _earn(hero: Character, points: int, reason: Words) -> Event:
    hero.experience = min(MOST_EXPERIENCE, hero.experience + points)
    words = _("Experience +{points}, for {reason}.", points=points, reason=reason)
    return Event("change", words, "hitos.experience", facts={"experience": hero.experience})


def _read_award(arguments: Arguments) -> int:
    return arguments.head.need_number(1, 99)


def _run_award(table: Table[Character], points: int) -> Procedure[None]:
    yield _earn(table.hero, points, _("what the story has taught"))


EXPERIENCE = Verb(("experience", "experiencia", "xp"), _read_award, _run_award)
