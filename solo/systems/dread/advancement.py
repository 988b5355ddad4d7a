"""Earning and spending experience, and what a hero takes to the next adventure. All of it is our ruling."""

from msgspec import structs

from solo.rules.creation import Advance
from solo.rules.events import Event
from solo.rules.sheet import copy_sheet
from solo.systems.dread.sheet import MOST_EXPERIENCE, MOST_SCARS, Survivor
from solo.systems.dread.terms import ATTRIBUTES, HIGHEST_ATTRIBUTE, HIGHEST_SKILL, SKILLS
from solo.words import Capitalized, catalog

_ = catalog(__name__)

RULE = "dread.experience"
ATTRIBUTE_COST = 8
COST_PER_POINT = 2
"""A skill or resource costs this times its new rating."""
ABILITY_COST = 6

_TEMPORARY_FIELDS = (
    *("down", "self_control_lost", "shots_fired", "armor_lost", "learned_from", "prone", "just_fell"),
    *("gear_used", "bruised", "injured", "maimed", "gore", "dressed", "stabilized"),
    *("minutes_rested", "minutes_mending", "minutes_bleeding", "minutes_unconscious"),
)


def earn(hero: Survivor, points: int) -> int:
    """Adds experience up to the most that a sheet holds, and returns how much was added."""
    gained = min(points, MOST_EXPERIENCE - hero.experience)
    hero.experience += gained
    return gained


def learn_from_failure(hero: Survivor, attribute: str | int) -> tuple[Event, ...]:
    if not isinstance(attribute, str) or attribute in hero.learned_from or hero.dead or not earn(hero, 1):
        return ()
    hero.learned_from.append(attribute)
    words = _(
        "A first failure with {attribute}: +1 experience.", attribute=Capitalized(hero.label(attribute))
    )
    return (Event("change", words, RULE, facts={"who": hero.id, "xp": hero.experience}),)


def carry_over(sheet: Survivor) -> Survivor:
    fresh = Survivor()
    rested = structs.replace(copy_sheet(sheet), **{name: getattr(fresh, name) for name in _TEMPORARY_FIELDS})
    rested.scars = min(MOST_SCARS, sheet.scars + sheet.maimed)
    rested.down = rested.dead
    return rested


def advances(sheet: Survivor) -> list[Advance]:
    def offer(kind: str, trait: str, rating: int, cost: int) -> Advance:
        label = _("{trait} to {rating}", trait=Capitalized(sheet.label(trait)), rating=rating)
        return Advance(f"{kind}:{trait}", label, cost)

    attributes = {trait: sheet.attribute(trait) for trait in (*ATTRIBUTES, *sheet.attributes)}
    skills = {trait: sheet.points(trait) for trait in (*sheet.skills, *sheet.resources, *SKILLS)}
    return [
        *(
            offer("attribute", t, n + 1, ATTRIBUTE_COST)
            for t, n in attributes.items()
            if n < HIGHEST_ATTRIBUTE
        ),
        *(offer("skill", t, n + 1, COST_PER_POINT * (n + 1)) for t, n in skills.items() if n < HIGHEST_SKILL),
    ]


def advance(sheet: Survivor, advance: Advance) -> None:
    kind, _colon, trait = advance.id.partition(":")
    if kind == "attribute":
        sheet.attributes[trait] = sheet.attribute(trait) + 1
    else:
        ratings = sheet.resources if trait in sheet.resources else sheet.skills
        ratings[trait] = sheet.points(trait) + 1
    spend(sheet, advance.cost)


def spend(sheet: Survivor, experience: int) -> None:
    sheet.experience -= experience


def own_trait_cost(rating: int) -> int:
    """A skill's price as far as skills go, and an attribute's beyond."""
    return COST_PER_POINT * rating if rating <= HIGHEST_SKILL else ATTRIBUTE_COST
