"""What this game tells the engine of homebrew: its occasions, the columns of its gear, and its prices."""

from msgspec.structs import replace

from solo.rules.fields import Field
from solo.rules.homebrew.hooks import OCCASIONS, HomebrewRules
from solo.rules.homebrew.model import Columns, Gear, Homebrew
from solo.rules.homebrew.sheets import named_gear
from solo.rules.table import Table
from solo.rules.vocabulary import one_of
from solo.systems.hitos import abilities
from solo.systems.hitos.advancement import ABILITY_COST, SKILL_COST
from solo.systems.hitos.drama import DRAMA_AS_COST
from solo.systems.hitos.sheet import HIGHEST_SKILL, Character
from solo.systems.hitos.sheet_yaml import MOST_ARMOR
from solo.systems.hitos.terms import TRAITS
from solo.systems.hitos.weapons import DICE_READ, MOST_EXTRA_DICE, WEAPONS, own_weapon
from solo.words import Words, catalog

_ = catalog(__name__)


def unite_skills(table: Table[Character], sheet: Character) -> None:
    """Makes a skill that is also a `trait` one thing: the trait holds its rating, and the skill only its aspect."""
    for key in [key for key, skill in sheet.traits.items() if key not in TRAITS and skill.score]:
        skill = sheet.traits[key]
        if key not in sheet.own_traits and (block := table.learnable().traits.get(key)):
            sheet.gain(replace(block, rating=skill.score, most=max(block.most, skill.score)))
        if key in sheet.own_traits:
            sheet.traits[key] = replace(skill, score=0)


def _read_gear(kind: str, fields: Field) -> Columns:
    if kind == "armor":
        armor = fields.get("armor", "armadura", "armour")
        if not armor:
            armor.complain(_("Armor needs to say what it stops."), _("Add a line such as “armor: 2”."))
        return {"armor": armor.integer(0, MOST_ARMOR)}
    if kind == "tool":
        return {}
    return {
        "dice": _read_dice(fields.get("dice", "dados", "damage", "daño")),
        "extra_dice": fields.get("extra_dice", "dados_extra").integer(0, MOST_EXTRA_DICE),
        "ranged": fields.get("ranged", "a_distancia").flag(),
    }


def _read_dice(field: Field) -> str:
    typed = sorted(field.text().replace("+", "").replace(" ", "").replace("c", "C"))
    found = next((dice for dice in DICE_READ if sorted(dice) == typed), None)
    if found is None:
        message = _("A weapon's “dice” are those of the attack that it reads: low (m), middle (C), high (M).")
        field.complain(message, one_of(DICE_READ))
    return found or "m"


def _describe_gear(gear: Gear) -> Words:
    if gear.kind == "weapon":
        weapon = own_weapon(gear)
        damage = weapon.damage_words()
        return _("{damage}, ranged", damage=damage) if weapon.ranged else damage
    return _("armor {armor}", armor=gear.columns["armor"]) if gear.kind == "armor" else ""


def _read_arms(fields: Field, sheet: Character, known: Homebrew) -> None:
    weapon, armor = fields.get("weapon", "arma"), fields.get("armor", "armadura", "armour")
    if gear := named_gear(weapon, sheet, known, "weapon"):
        sheet.wielded = gear.name
    else:
        sheet.weapon = weapon.word(WEAPONS, "unarmed")
    if not named_gear(armor, sheet, known, "armor"):
        sheet.armor = armor.integer(0, MOST_ARMOR)


def _spend(sheet: Character, experience: int) -> None:
    sheet.experience -= experience


HOMEBREW = HomebrewRules(
    occasions=OCCASIONS | TRAITS | abilities.OWN_OCCASIONS,
    read_gives=abilities.read_gives,
    describe=abilities.describe,
    misfit=abilities.misfit,
    option_ids=("accept", "invoke", "cancel", "attack", "wait", "flee", "surrender", "continue", "stop"),
    costs=(DRAMA_AS_COST,),
    gained=("drama",),
    read_gear=_read_gear,
    describe_gear=_describe_gear,
    read_arms=_read_arms,
    most=HIGHEST_SKILL,
    trait_cost=lambda rating: SKILL_COST,
    ability_cost=ABILITY_COST,
    spend=_spend,
)
