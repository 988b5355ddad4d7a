"""Making a hero, step by step."""

from collections.abc import Generator, Mapping
from itertools import permutations
from typing import Any

from solo.rules.creation import Allot, Choice, Creation, CreationStep, Pick, Write
from solo.rules.vocabulary import fold
from solo.systems.chronicles.armory import WEAPONS
from solo.systems.chronicles.equipment import GEAR_NAMES
from solo.systems.chronicles.own_gear import weapon_words
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.specialties import specialty_key, suggestions_for
from solo.systems.chronicles.terms import (
    ATTRIBUTES_BY_CATEGORY,
    CATEGORIES,
    MOST_DOTS,
    SKILLS_BY_CATEGORY,
    TRAIT_NAMES,
)
from solo.words import Capitalized, Words, catalog, joined

_ = catalog(__name__)

ATTRIBUTE_DOTS, SKILL_DOTS, SPECIALTIES = (5, 4, 3), (11, 7, 4), 3
_STARTING_WEAPONS = ("knife", "brass knuckles", "baton", "crowbar", "machete", "light revolver")
_STARTING_GEAR = (
    "flashlight",
    "smartphone",
    "first aid kit",
    "lockpicks",
    "handcuffs",
    "climbing gear",
    "disguise",
)
_VIRTUES = (_("Brave"), _("Generous"), _("Honest"), _("Hopeful"), _("Loyal"), _("Patient"))
_VICES = (_("Cruel"), _("Greedy"), _("Hasty"), _("Nosy"), _("Stubborn"), _("Vain"))
_MASKS = (_("Night owl"), _("Good listener"), _("Old money"), _("Lost soul"), _("Fixer"), _("Flirt"))
_DIRGES = (_("Mourner"), _("Watchdog"), _("Collector"), _("Debtor"), _("Witness"), _("Runaway"))
_ASPIRATIONS = (_("Pay off an old debt"), _("Find someone who vanished"), _("Be believed, just once"))
_KINDS = (
    Choice("mortal", _("Mortal"), _("Heals with time, and draws Willpower from a Virtue and a Vice")),
    Choice("vampire", _("Vampire"), _("Shrugs off weapons, but heals only by spending blood")),
)


def create() -> Creation[Character]:
    sheet = Character(kind=(yield Pick(_("Living or dead?"), _KINDS)))
    sheet.attributes = yield from _allot(_("Attributes"), ATTRIBUTES_BY_CATEGORY, ATTRIBUTE_DOTS, 1)
    sheet.skills = yield from _allot(_("Skills"), SKILLS_BY_CATEGORY, SKILL_DOTS, 0)
    for number in range(1, SPECIALTIES + 1):
        yield from _specialize(sheet, number)
    if sheet.is_vampire:
        sheet.blood_potency = 1
        sheet.vitae = sheet.full_vitae
        sheet.mask = yield Write(
            _("Mask"),
            _MASKS,
            _("The face that you show the living. Playing the part gives back 1 Willpower."),
        )
        sheet.dirge = yield Write(
            _("Dirge"),
            _DIRGES,
            _("Who you are beneath it. Staying true to that gives back all your Willpower."),
        )
    else:
        sheet.virtue = yield Write(_("Virtue"), _VIRTUES, _("Living up to it gives back all your Willpower."))
        while not sheet.vice or fold(sheet.vice) == fold(sheet.virtue):
            vices = [vice for vice in _VICES if fold(str(vice)) != fold(sheet.virtue)]
            sheet.vice = yield Write(
                _("Vice"), vices, _("It must differ from your Virtue, and gives back 1 Willpower.")
            )
    aspiration = yield Write(_("Aspiration"), _ASPIRATIONS, _("Something that you mean to achieve."))
    sheet.aspirations = [aspiration]
    yield from _choose_equipment(sheet)
    return sheet


def _allot(
    what: Words, groups: Mapping[str, tuple[str, ...]], budgets: tuple[int, ...], free: int
) -> Generator[CreationStep, Any, dict[str, int]]:
    """Shares out the dots of the Attributes or the Skills, each of which starts with `free` dots."""
    orders = [Choice("-".join(order), _budget_words(order, budgets)) for order in permutations(CATEGORIES)]
    order: str = yield Pick(_("{what}: where do the most dots go?", what=what), orders)
    advice = (
        _("Two dots are average.")
        if free
        else _("A Skill with no dots costs 3 dice if it is Mental, and 1 otherwise.")
    )
    dots: dict[str, int] = {}
    for category, points in zip(order.split("-"), budgets, strict=True):
        traits = [Choice(trait, TRAIT_NAMES[trait]) for trait in groups[category]]
        title = joined([what, CATEGORIES.label(category)], ": ")
        dots |= yield Allot(title, traits, points, free, MOST_DOTS, advice)
    return {trait: dots[trait] for traits in groups.values() for trait in traits if dots[trait]}


def _budget_words(order: tuple[str, ...], budgets: tuple[int, ...]) -> Words:
    shares = zip(order, budgets, strict=True)
    return joined(joined([Capitalized(CATEGORIES.label(category)), dots], " ") for category, dots in shares)


def _specialize(sheet: Character, number: int) -> Generator[CreationStep, Any, None]:
    skills = [Choice(skill, TRAIT_NAMES[skill]) for skill in sheet.skills]
    title = _("Specialty {number} of 3: in which Skill?", number=number)
    skill: str = yield Pick(title, skills, _("A specialty adds a die where it applies."))
    held = sheet.specialties.setdefault(skill, [])
    while True:
        title = _("A specialty of {skill}", skill=TRAIT_NAMES[skill])
        name: str = yield Write(title, suggestions_for(sheet, skill))
        if specialty_key(name) not in map(specialty_key, held):
            held.append(name)
            return


def _choose_equipment(sheet: Character) -> Generator[CreationStep, Any, None]:
    weapons = [
        Choice(w.id, Capitalized(w.name), weapon_words(w))
        for w in map(WEAPONS.__getitem__, _STARTING_WEAPONS)
    ]
    weapon: str = yield Pick(_("A weapon"), [Choice("none", _("Bare hands")), *weapons])
    sheet.weapon = "" if weapon == "none" else weapon
    gear = [Choice(name, Capitalized(GEAR_NAMES.label(name))) for name in _STARTING_GEAR]
    sheet.add_item(str(GEAR_NAMES.label((yield Pick(_("A piece of equipment"), gear)))), 1)
