"""A sheet to and from a `character` block."""

from typing import Any

from solo.rules.fields import Field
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
    _read_rerolls(fields.get("rerolls", "relanza"), sheet)
    sheet.full_self_control = fields.get("self_control", "autocontrol").integer(0, MOST_SELF_CONTROL, 5)
    _read_gear(fields, sheet)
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
        if trait in sheet.skills or trait in sheet.resources:
            sheet.rerolls[roll] = trait
        else:
            named.complain(_("“{trait}” is not a skill or resource of this sheet.", trait=named.text()))


def _warn_of_misspellings(attributes: Field) -> None:
    """A sheet may add attributes, so a misspelt one would otherwise pass for a new one."""
    for pair in attributes.pairs():
        if not ATTRIBUTES.find(pair.name) and (guess := did_you_mean(pair.name, ATTRIBUTES.every_spelling())):
            pair.complain(_("“{trait}” is read as a new attribute.", trait=pair.name), guess, serious=False)


def _read_gear(fields: Field, sheet: Survivor) -> None:
    sheet.weapon = fields.get("weapon", "arma").word(WEAPON_NAMES, "unarmed")
    shots = sheet.wielded.shots
    sheet.shots_fired = shots - fields.get("ammo", "munición").integer(0, shots, shots)
    armor = fields.get("armor", "armadura", "armour")
    sheet.full_armor = (
        armor.integer(0, MOST_ARMOR) if armor.is_number else ARMORS[armor.word(ARMOR_NAMES, "none")]
    )


def write_sheet(sheet: Survivor) -> dict[str, Any]:
    def spelt(ratings: dict[str, int]) -> dict[str, int]:
        return {sheet.spellings.get(trait, trait): rating for trait, rating in ratings.items()}

    when_set = {
        "skills": spelt(sheet.skills),
        "resources": spelt(sheet.resources),
        "rerolls": {roll: sheet.spellings.get(trait, trait) for roll, trait in sheet.rerolls.items()},
        "armor": sheet.armor,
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
        "weapon": sheet.weapon,
        **({"ammo": sheet.ammo} if sheet.shots_fired else {}),
        **{key: value for key, value in when_set.items() if value},
    }
