"""Making a hero, and improving one between adventures."""

from collections.abc import Generator, Mapping
from itertools import permutations
from typing import Any

from solo.rules.creation import Advance, Allot, Choice, Creation, CreationStep, Pick, Write
from solo.rules.sheet import copy_sheet
from solo.rules.vocabulary import fold
from solo.systems.chronicles.armory import WEAPON_NAMES, WEAPONS
from solo.systems.chronicles.equipment import GEAR_NAMES
from solo.systems.chronicles.sheet import Character, Condition
from solo.systems.chronicles.specialties import SUGGESTED, specialty_key
from solo.systems.chronicles.traits import (
    ATTRIBUTES,
    ATTRIBUTES_BY_CATEGORY,
    CATEGORIES,
    MOST_DOTS,
    SKILLS,
    SKILLS_BY_CATEGORY,
    TRAIT_NAMES,
)
from solo.words import Capitalized, Words, catalog, joined

_ = catalog(__name__)

ATTRIBUTE_DOTS, SKILL_DOTS, SPECIALTIES = (5, 4, 3), (11, 7, 4), 3
_ATTRIBUTE_COST, _SKILL_COST, _SPECIALTY_COST, _POTENCY_COST = 4, 2, 1, 5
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
    else:
        sheet.virtue = yield Write(_("Virtue"), _VIRTUES, _("Living up to it gives back all your Willpower."))
        while not sheet.vice or fold(sheet.vice) == fold(sheet.virtue):
            vices = [vice for vice in _VICES if fold(str(vice)) != fold(sheet.virtue)]
            sheet.vice = yield Write(
                _("Vice"), vices, _("It must differ from your Virtue, and gives back 1 Willpower.")
            )
    sheet.aspirations = [
        (yield Write(_("Aspiration"), _ASPIRATIONS, _("Something that you mean to achieve.")))
    ]
    yield from _outfit(sheet)
    return sheet


def _allot(
    what: Words, groups: Mapping[str, tuple[str, ...]], budgets: tuple[int, ...], free: int
) -> Generator[CreationStep, Any, dict[str, int]]:
    orders = [
        Choice(
            "-".join(order),
            joined(
                joined([Capitalized(CATEGORIES.label(c)), dots], " ")
                for c, dots in zip(order, budgets, strict=True)
            ),
        )
        for order in permutations(CATEGORIES)
    ]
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


def _specialize(sheet: Character, number: int) -> Generator[CreationStep, Any, None]:
    skills = [Choice(skill, TRAIT_NAMES[skill]) for skill in sheet.skills]
    title = _("Specialty {number} of 3: in which Skill?", number=number)
    skill: str = yield Pick(title, skills, _("A specialty adds a die where it applies."))
    held = sheet.specialties.setdefault(skill, [])
    while True:
        name: str = yield Write(
            _("A specialty of {skill}", skill=TRAIT_NAMES[skill]), _unlearnt(sheet, skill)
        )
        if specialty_key(name) not in map(specialty_key, held):
            held.append(name)
            return


def _unlearnt(sheet: Character, skill: str) -> list[Words]:
    held = {specialty_key(name) for name in sheet.specialties.get(skill, ())}
    return [term for term in SUGGESTED[skill] if specialty_key(term.english) not in held]


def _outfit(sheet: Character) -> Generator[CreationStep, Any, None]:
    weapons = [
        Choice(
            w.id,
            Capitalized(w.name),
            _("Damage +{damage}, Strength {strength}", damage=w.damage, strength=w.strength),
        )
        for w in map(WEAPONS.__getitem__, _STARTING_WEAPONS)
    ]
    weapon: str = yield Pick(_("A weapon"), [Choice("none", _("Bare hands")), *weapons])
    sheet.weapon = "" if weapon == "none" else weapon
    gear = [Choice(name, Capitalized(GEAR_NAMES.label(name))) for name in _STARTING_GEAR]
    sheet.add_item(str(GEAR_NAMES.label((yield Pick(_("A piece of equipment"), gear)))), 1)


def carry_over(sheet: Character) -> Character:
    """Weeks go by: wounds heal, aggravated ones leave scars, and only listed equipment is kept."""
    kept, blank = copy_sheet(sheet), Character()
    for name in (
        *(
            "bashing",
            "lethal",
            "aggravated",
            "treated",
            "recovery",
            "afflictions",
            "environment",
            "exposed_minutes",
        ),
        *("weathered", "willpower_spent", "vice_used", "virtue_uses", "suffered", "impression", "maneuver"),
        *("tries", "botched", "things", "touched"),
    ):
        setattr(kept, name, getattr(blank, name))
    kept.down = kept.dead
    kept.vitae = max(kept.vitae, kept.full_vitae // 2)
    kept.conditions = [held for held in kept.conditions if held.persistent]
    if sheet.aggravated and all(held.name != "scarred" for held in kept.conditions):
        kept.conditions.append(Condition("scarred", persistent=True))
    kept.items = {
        key: item for key, item in kept.items.items() if GEAR_NAMES.find(key) or WEAPON_NAMES.find(key)
    }
    return kept


def advances(sheet: Character) -> list[Advance]:
    costs = dict.fromkeys(ATTRIBUTES, _ATTRIBUTE_COST) | dict.fromkeys(SKILLS, _SKILL_COST)
    if sheet.is_vampire:
        costs["blood potency"] = _POTENCY_COST
    dots = [
        Advance(trait, joined([TRAIT_NAMES[trait], sheet.dots(trait) + 1], " "), cost)
        for trait, cost in costs.items()
        if sheet.dots(trait) < MOST_DOTS
    ]
    specialties = [
        Advance(
            f"{skill}:{term.english}",
            _("Specialty: {skill} ({name})", skill=TRAIT_NAMES[skill], name=term),
            _SPECIALTY_COST,
        )
        for skill in SKILLS
        for term in (SUGGESTED[skill] if sheet.dots(skill) else ())
        if term in _unlearnt(sheet, skill)
    ]
    return dots + specialties


def advance(sheet: Character, bought: Advance) -> None:
    trait, _colon, specialty = bought.id.partition(":")
    sheet.experiences -= bought.cost
    if specialty:
        term = next(term for term in SUGGESTED[trait] if term.english == specialty)
        sheet.specialties.setdefault(trait, []).append(str(term))
    elif trait == "blood potency":
        sheet.blood_potency += 1
    else:
        (sheet.skills if trait in SKILLS else sheet.attributes)[trait] = sheet.dots(trait) + 1
