"""Between adventures: what a hero keeps, and what Experiences can buy."""

from solo.rules.creation import Advance
from solo.rules.sheet import copy_sheet
from solo.systems.chronicles.sheet import Character, Condition
from solo.systems.chronicles.specialties import SUGGESTED, suggestions_for
from solo.systems.chronicles.terms import ATTRIBUTES, MOST_DOTS, SKILLS, TRAIT_NAMES
from solo.words import catalog, joined

_ = catalog(__name__)

_ATTRIBUTE_COST, _SKILL_COST, _SPECIALTY_COST, _POTENCY_COST = 4, 2, 1, 5
_RESET_FIELDS = (
    *("bashing", "lethal", "aggravated", "treated", "recovery", "afflictions"),
    *("environment", "exposed_minutes", "weathered", "unhealing"),
    *("willpower_spent", "vice_used", "virtue_uses", "suffered"),
    *("impression", "maneuver", "tries", "botched", "things", "touched", "set_aside"),
)


def carry_over(sheet: Character) -> Character:
    """The hero some weeks later: healed, scarred by aggravated wounds, and rid of what was destroyed."""
    kept, blank = copy_sheet(sheet), Character()
    for name in _RESET_FIELDS:
        setattr(kept, name, getattr(blank, name))
    kept.down = kept.dead
    kept.vitae = max(kept.vitae, kept.full_vitae // 2)
    kept.conditions = [held for held in kept.conditions if held.persistent]
    if sheet.aggravated and all(held.name != "scarred" for held in kept.conditions):
        kept.conditions.append(Condition("scarred", persistent=True))
    if sheet.set_aside is not None:
        kept.weapon, kept.makeshift = sheet.set_aside, None
    if sheet.is_broken(kept.weapon):
        kept.weapon, kept.makeshift = "", None
    kept.off_hand, kept.armor = (
        "" if sheet.is_broken(name) else name for name in (kept.off_hand, kept.armor)
    )
    kept.items = {key: item for key, item in kept.items.items() if not sheet.is_broken(item.name)}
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
        if sheet.dots(skill)
        for term in suggestions_for(sheet, skill)
    ]
    return dots + specialties


def advance(sheet: Character, advance: Advance) -> None:
    trait, _colon, specialty = advance.id.partition(":")
    sheet.experiences -= advance.cost
    if specialty:
        term = next(term for term in SUGGESTED[trait] if term.english == specialty)
        sheet.specialties.setdefault(trait, []).append(str(term))
    elif trait == "blood potency":
        sheet.blood_potency += 1
    else:
        (sheet.skills if trait in SKILLS else sheet.attributes)[trait] = sheet.dots(trait) + 1
