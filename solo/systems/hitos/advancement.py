"""Experience: earning it and spending it. The rules give no figures, so all of these are ours."""

from msgspec.structs import replace

from solo.rules.arguments import Arguments
from solo.rules.creation import Advance
from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.systems.hitos.sheet import HIGHEST_SKILL, Character, Trait
from solo.systems.hitos.sheet_yaml import MOST_EXPERIENCE
from solo.systems.hitos.terms import CHARACTERISTICS, TRAITS
from solo.words import Words, catalog

_ = catalog(__name__)

SKILL_COST = 3
CHARACTERISTIC_COST = 6

_REASONS = {
    "wound": _("the session's first wound"),
    "invocation": _("the session's first invocation"),
    "complication": _("the session's first complication"),
}


def learn_from(hero: Character, occasion: str) -> Procedure[None]:
    """Each kind of occasion is worth a point, once a session."""
    if occasion not in hero.learned_from:
        hero.learned_from.append(occasion)
        yield _earn(hero, 1, _REASONS[occasion])


def advances(sheet: Character) -> list[Advance]:
    return [
        Advance(
            trait,
            _("{trait} to {score}", trait=sheet.label(trait), score=sheet.score(trait) + 1),
            CHARACTERISTIC_COST if trait in CHARACTERISTICS else SKILL_COST,
        )
        for trait in dict.fromkeys([*TRAITS, *sheet.traits])
        if sheet.score(trait) < HIGHEST_SKILL
    ]


def advance(sheet: Character, bought: Advance) -> None:
    sheet.traits[bought.id] = replace(sheet.traits.get(bought.id, Trait(0)), score=sheet.score(bought.id) + 1)
    sheet.experience -= bought.cost


def _earn(hero: Character, points: int, reason: Words) -> Event:
    hero.experience = min(MOST_EXPERIENCE, hero.experience + points)
    words = _("Experience +{points}, for {reason}.", points=points, reason=reason)
    return Event("change", words, "hitos.experience", facts={"experience": hero.experience})


def _read_award(arguments: Arguments) -> int:
    return arguments.head.need_number(1, 99)


def _award(table: Table[Character], points: int) -> Procedure[None]:
    yield _earn(table.hero, points, _("what the story has taught"))


EXPERIENCE = Verb(("experience", "experiencia", "xp"), _read_award, _award)
