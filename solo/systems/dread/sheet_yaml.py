"""A sheet to and from a `character` block."""

from typing import Any

from msgspec import structs

from solo.rules.fields import Field
from solo.rules.homebrew.model import Homebrew, own_key
from solo.rules.homebrew.sheets import named_gear
from solo.rules.vocabulary import Vocabulary, did_you_mean, loosely
from solo.systems.dread.sheet import BOXES, DEFENSES, MOST_EXPERIENCE, MOST_SCARS, MOST_SELF_CONTROL, Survivor
from solo.systems.dread.terms import (
    ATTRIBUTES,
    AUTOMATIC_ROLL_NAMES,
    HIGHEST_ATTRIBUTE,
    HIGHEST_SKILL,
    LEVEL_NAMES,
    LEVELS,
    SKILLS,
)
from solo.systems.dread.weapons import ARMOR_NAMES, ARMORS, MOST_ARMOR, WEAPON_NAMES
from solo.words import catalog

_ = catalog(__name__)


def read_sheet(fields: Field) -> Survivor:
    sheet = Survivor()
    attributes = fields.get("attributes", "atributos")
    sheet.attributes = _read_traits(attributes, sheet, ATTRIBUTES, 1, HIGHEST_ATTRIBUTE)
    _warn_of_misspellings(attributes)
    sheet.skills = _read_traits(fields.get("skills", "habilidades"), sheet, SKILLS, 0, HIGHEST_SKILL)
    resources = fields.get("resources", "recursos")
    sheet.resources = _read_traits(resources, sheet, SKILLS, 0, HIGHEST_SKILL)
    for trait in sorted(sheet.skills.keys() & sheet.resources.keys()):
        resources.complain(_("“{trait}” is both a skill and a resource.", trait=sheet.label(trait)))
    sheet.full_self_control = fields.get("self_control", "autocontrol").integer(0, MOST_SELF_CONTROL, 5)
    sheet.defends = fields.get("defends", "defiende", "defensa").word(DEFENSES)
    sheet.relentless = fields.get("relentless", "implacable").flag()
    sheet.leader = fields.get("leader", "líder").flag()
    for level, count in fields.get("wounds", "heridas").named(LEVEL_NAMES):
        setattr(sheet, level, count.integer(0, BOXES))
    sheet.experience = fields.get("xp", "px", "experience", "experiencia").integer(0, MOST_EXPERIENCE)
    sheet.scars = fields.get("scars", "cicatrices").integer(0, MOST_SCARS)
    return sheet


def _read_traits(field: Field, sheet: Survivor, known: Vocabulary, low: int, high: int) -> dict[str, int]:
    ratings: dict[str, int] = {}
    for pair in field.pairs():
        trait = _trait_id(pair.name, known)
        if not trait.isidentifier():
            hint = _("Use letters, digits and spaces, and start with a letter.")
            pair.complain(_("“{trait}” cannot be the name of a trait.", trait=pair.name), hint)
        elif trait in ratings:
            pair.complain(_("“{trait}” is given twice.", trait=pair.name))
        elif not pair:
            pair.complain(
                _("“{trait}” needs a number from {low} to {high}.", trait=pair.name, low=low, high=high)
            )
        else:
            ratings[trait] = pair.integer(low, high, low)
            if trait not in known:
                sheet.spellings[trait] = pair.name
    return ratings


def _trait_id(name: str, known: Vocabulary) -> str:
    return known.find(name) or loosely(name).replace(" ", "_")


def _read_rerolls(field: Field, sheet: Survivor) -> None:
    for roll, named in field.named(AUTOMATIC_ROLL_NAMES):
        trait = _trait_id(named.text(), SKILLS)
        if trait in sheet.skills or trait in sheet.resources or trait in sheet.own_traits:
            sheet.rerolls[roll] = trait
        else:
            named.complain(_("“{trait}” is not a skill or resource of this sheet.", trait=named.text()))


def _warn_of_misspellings(attributes: Field) -> None:
    """A sheet may add attributes, so a misspelt one would otherwise pass for a new one."""
    for pair in attributes.pairs():
        if not ATTRIBUTES.find(pair.name) and (guess := did_you_mean(pair.name, ATTRIBUTES.every_spelling())):
            pair.complain(_("“{trait}” is read as a new attribute.", trait=pair.name), guess, serious=False)


def read_arms(fields: Field, sheet: Survivor, known: Homebrew) -> None:
    """The keys that may name own traits and gear, which the sheet now has."""
    _merge_own_traits(sheet, known)
    _read_rerolls(fields.get("rerolls", "relanza"), sheet)
    weapon, armor = fields.get("weapon", "arma"), fields.get("armor", "armadura", "armour")
    if gear := named_gear(weapon, sheet, known, "weapon"):
        sheet.drawn = own_key(gear.name)
    else:
        sheet.weapon = weapon.word(WEAPON_NAMES, "unarmed")
    shots = sheet.wielded.shots
    sheet.set_ammo(fields.get("ammo", "munición").integer(0, shots, shots))
    if gear := named_gear(armor, sheet, known, "armor"):
        sheet.worn = own_key(gear.name)
    elif armor.is_number:
        sheet.full_armor = armor.integer(0, MOST_ARMOR)
    else:
        sheet.full_armor = ARMORS[armor.word(ARMOR_NAMES, "none")]


def _merge_own_traits(sheet: Survivor, known: Homebrew) -> None:
    """An attribute, skill or resource of the sheet's own is the own trait of that name, if there is one."""
    for ratings in (sheet.attributes, sheet.skills, sheet.resources):
        for key in [key for key in ratings if key in sheet.spellings]:
            if trait := sheet.own_traits.get(key) or known.traits.get(key):
                rating = max(ratings.pop(key), sheet.own_rating(key))
                sheet.gain(structs.replace(trait, rating=rating, most=max(rating, trait.most)))
                del sheet.spellings[key]


def write_sheet(sheet: Survivor) -> dict[str, Any]:
    def spelt(ratings: dict[str, int]) -> dict[str, int]:
        return {sheet.spellings.get(trait, trait): rating for trait, rating in ratings.items()}

    # Each key holds one thing. Own gear that does not fit there is still among the items.
    worn = sheet.gear(sheet.worn)
    drawn = sheet.gear(sheet.drawn) if sheet.weapon == "unarmed" else None
    armed = sheet if drawn else structs.replace(sheet, drawn="")
    when_set = {
        "skills": spelt(sheet.skills),
        "resources": spelt(sheet.resources),
        "rerolls": {roll: sheet.spellings.get(trait, trait) for roll, trait in sheet.rerolls.items()},
        "armor": worn.name if worn and not sheet.full_armor else sheet.full_armor - sheet.armor_lost,
        "defends": sheet.defends,
        "relentless": sheet.relentless,
        "leader": sheet.leader,
        "wounds": {level: sheet.wounds(level) for level in LEVELS if sheet.wounds(level)},
        "xp": sheet.experience,
        "scars": sheet.scars,
    }
    return {
        "attributes": spelt(sheet.attributes),
        "self_control": sheet.self_control,
        "weapon": drawn.name if drawn else sheet.weapon,
        **({} if armed.is_fully_loaded else {"ammo": armed.ammo}),
        **{key: value for key, value in when_set.items() if value},
    }
