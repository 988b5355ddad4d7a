"""A character to and from the adventure format's YAML."""

import re
from typing import Any

from solo.rules.fields import Field
from solo.rules.vocabulary import did_you_mean, loosely
from solo.systems.hitos.gauges import is_reserved
from solo.systems.hitos.sheet import HIGHEST_SKILL, MOST_DRAMA, MOST_EXPERIENCE, USUAL_DRAMA, Character, Trait
from solo.systems.hitos.terms import CHARACTERISTICS, SKILLS, WRITTEN_CHARACTERISTICS
from solo.words import catalog

_ = catalog(__name__)

MOST_ARMOR = 99
MOST_MILESTONES = 4
HIGHEST_CHARACTERISTIC = 40

_TRAIT = re.compile(r"([0-9]{1,3})(?:[\s,:]+(.*))?", re.DOTALL)
_SKILL_NAME = re.compile(r"[^\W\d]\w*")
_QUOTED = re.compile(r'"[^"]*"|“[^“”]*”|\([^()]*\)')


def read_sheet(fields: Field) -> Character:
    """All but `weapon` and `armor`, which may name gear and so are read with the homebrew."""
    sheet = Character(concept=fields.get("concept", "concepto").text())
    characteristics = fields.get("characteristics", "características")
    for characteristic, field in characteristics.named(WRITTEN_CHARACTERISTICS):
        _read_trait(field, sheet, characteristic, HIGHEST_CHARACTERISTIC)
    for field in fields.get("skills", "habilidades").pairs():
        _read_skill(field, sheet)
    milestones = fields.get("milestones", "hitos")
    sheet.milestones = [text for field in milestones.each() if (text := field.text())]
    if len(sheet.milestones) > MOST_MILESTONES:
        milestones.complain(
            _("A character has at most {most} milestones.", most=MOST_MILESTONES),
            _("Put quotes around a milestone that holds a comma."),
        )
    sheet.complication = fields.get("complication", "complicación").text()
    sheet.drama = sheet.starting_drama = fields.get("drama").integer(0, MOST_DRAMA, USUAL_DRAMA)
    sheet.medic = fields.get("medic", "sanador", "sanadora", "médico", "médica").flag()
    sheet.damage = fields.get("damage", "daño").integer(0, sheet.resistance)
    sheet.consolidated = fields.get("consolidated", "consolidado").integer(0, sheet.damage)
    sheet.down = sheet.stable = sheet.state == "dying"
    sheet.experience = fields.get("experience", "experiencia").integer(0, MOST_EXPERIENCE)
    return sheet


def write_sheet(sheet: Character) -> dict[str, Any]:
    traits = {
        trait.name or key: f"{sheet.score(key)} {trait.aspect}" if trait.aspect else sheet.score(key)
        for key, trait in sheet.traits.items()
    }
    gear = sheet.gear(sheet.wielded) if sheet.weapon == "unarmed" else None
    written = {
        "concept": sheet.concept,
        "characteristics": {key: text for key, text in traits.items() if key in CHARACTERISTICS},
        "skills": {key: text for key, text in traits.items() if key not in CHARACTERISTICS},
        "milestones": list(sheet.milestones),
        "complication": sheet.complication,
        "drama": sheet.starting_drama,
        "weapon": gear.name if gear and gear.kind == "weapon" else sheet.weapon,
        "armor": sheet.armor,
        "medic": sheet.medic,
        "damage": sheet.damage,
        "consolidated": sheet.consolidated,
        "experience": sheet.experience,
    }
    return {key: value for key, value in written.items() if value or key == "drama"}


def _read_skill(field: Field, sheet: Character) -> None:
    skill = SKILLS.find(field.name) or loosely(field.name).replace(" ", "_")
    if skill in sheet.traits and skill not in CHARACTERISTICS:
        field.complain(_("The skill “{name}” is given twice.", name=field.name))
    elif skill in SKILLS:
        _read_trait(field, sheet, skill, HIGHEST_SKILL)
    elif is_reserved(skill) or not _SKILL_NAME.fullmatch(skill):
        field.complain(
            _("“{name}” cannot be the name of a skill.", name=field.name),
            _("Use plain words that name no other value of the sheet."),
        )
    else:
        if guess := did_you_mean(field.name, SKILLS.every_spelling()):
            field.complain(_("“{name}” is read as a new skill.", name=field.name), guess, serious=False)
        _read_trait(field, sheet, skill, HIGHEST_SKILL, field.name)


def _read_trait(field: Field, sheet: Character, key: str, highest: int, name: str = "") -> None:
    match = _TRAIT.fullmatch(field.text("0" if field else ""))
    if match is None or int(match[1]) > highest:
        field.complain(
            _(
                "“{name}” should start with a whole number from 0 to {highest}.",
                name=field.name,
                highest=highest,
            ),
            _("Its aspect, if it has one, follows the number: “5 Built like a door”."),
        )
        return
    aspect = match[2] or ""
    if _QUOTED.fullmatch(aspect):
        aspect = aspect[1:-1]
    sheet.traits[key] = Trait(int(match[1]), aspect.strip(), name)
