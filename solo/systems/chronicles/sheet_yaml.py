"""A sheet to and from the adventure format's YAML."""

from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from solo.rules.arguments import LONGEST_WAIT
from solo.rules.fields import Field
from solo.rules.homebrew.model import Homebrew
from solo.rules.homebrew.sheets import named_gear
from solo.rules.vocabulary import Vocabulary
from solo.systems.chronicles.armory import ARMOR_NAMES, NO_WEAPON, WEAPON_NAMES, own_id
from solo.systems.chronicles.conditions import SCOPES, canonical
from solo.systems.chronicles.objects import MOST_DURABILITY, MOST_SIZE
from solo.systems.chronicles.sheet import BEATS_PER_EXPERIENCE, Character, Condition
from solo.systems.chronicles.terms import ATTRIBUTES, DAMAGE, KINDS, MOST_DOTS, SKILLS
from solo.words import catalog

_ = catalog(__name__)

_NONE = Vocabulary({"none": ("ninguna", "sin armadura", *NO_WEAPON.every_spelling())})
_PLAIN_KEYS = (
    *("attributes", "skills", "specialties", "size", "species_factor"),
    *("virtue", "vice", "mask", "dirge", "aspirations", "kind"),
    *("off_hand", "piercing", "bite", "armor", "helmet", "grapples", "remorseless", "beats", "experiences"),
    *DAMAGE,
)


def read_sheet(fields: Field) -> Character:
    attributes, skills = fields.get("attributes", "atributos"), fields.get("skills", "habilidades")
    specialties = fields.get("specialties", "especialidades", "specialities")
    sheet = Character(
        attributes={name: dots.integer(1, MOST_DOTS, 1) for name, dots in attributes.named(ATTRIBUTES)},
        skills={name: dots.integer(0, MOST_DOTS) for name, dots in skills.named(SKILLS)},
        specialties={skill: _texts(names) for skill, names in specialties.named(SKILLS)},
        size=fields.get("size", "tamaño").integer(1, MOST_SIZE, 5),
        species_factor=fields.get("species_factor", "factor_de_especie").integer(0, 30, 5),
        virtue=fields.get("virtue", "virtud").text(),
        vice=fields.get("vice", "vicio").text(),
        aspirations=_texts(fields.get("aspirations", "aspiraciones")),
        kind=fields.get("kind", "tipo", "clase").word(KINDS, "mortal"),
        grapples=fields.get("grapples", "hace_presa").flag(),
        remorseless=fields.get("remorseless", "implacable").flag(),
        beats=fields.get("beats", "hitos").integer(0, BEATS_PER_EXPERIENCE - 1),
        experiences=fields.get("experiences", "experiencias").integer(0, 1_000_000),
        conditions=[_read_condition(entry) for entry in fields.get("conditions", "condiciones").each()],
    )
    full = sheet.full_willpower
    sheet.willpower_spent = full - fields.get("willpower", "voluntad").integer(0, full, full)
    _read_blood(fields, sheet)
    for kind, spellings in reversed(DAMAGE.spellings.items()):
        room = sheet.health - sheet.wounds - (kind == "aggravated")
        setattr(sheet, kind, fields.get(kind, *spellings).integer(0, room))
    return sheet


def _texts(field: Field) -> list[str]:
    return [text for entry in field.each() if (text := entry.text())]


def _read_blood(fields: Field, sheet: Character) -> None:
    potency, vitae = fields.get("blood_potency", "potencia_de_sangre"), fields.get("vitae")
    if sheet.is_vampire:
        sheet.blood_potency = potency.integer(0, 10, 1)
        sheet.vitae = vitae.integer(0, 75, sheet.full_vitae)
        # Released adventures may have notes of their own under keys like these.
        mask = fields.get("mask", "máscara", guessable=False)
        dirge = fields.get("dirge", "elegía", guessable=False)
        sheet.mask, sheet.dirge = (field.text() if field.is_text else "" for field in (mask, dirge))
        return
    for field in (potency, vitae):
        if field.integer(0, 75):
            field.complain(_("Only a vampire has “{key}”.", key=field.name), _("Add “kind: vampire”."))


def read_arms(fields: Field, sheet: Character, known: Homebrew) -> None:
    """The rest of a sheet, which may name own gear."""
    weapon, bite = fields.get("weapon", "arma"), fields.get("bite", "mordisco")
    if weapon.is_mapping:
        sheet.weapon = weapon.get("name", "nombre").text()
        durability, size = weapon.get("durability", "durabilidad"), weapon.get("size", "tamaño")
        if not (sheet.weapon and durability and size):
            weapon.complain(_("An improvised weapon needs a name, a durability and a size."))
        sheet.makeshift = (durability.integer(1, MOST_DURABILITY, 1), size.integer(1, MOST_DURABILITY, 1))
    else:
        sheet.weapon = _read_gear(weapon, sheet, known, "weapon")
    sheet.off_hand = _read_gear(fields.get("off_hand", "otra_mano"), sheet, known, "weapon")
    sheet.piercing = fields.get("piercing", "perforante").integer(0, 5)
    sheet.bite = bite.integer(0, 5) if bite else None
    sheet.armor = _read_gear(fields.get("armor", "armadura", "armour"), sheet, known, "armor")
    sheet.helmet = fields.get("helmet", "casco").flag()


def _read_gear(field: Field, sheet: Character, known: Homebrew, kind: str) -> str:
    if own := named_gear(field, sheet, known, kind):
        return own_id(own)
    hints = {own.name: () for own in (*sheet.own_gear.values(), *known.gear.values()) if own.kind == kind}
    gear = (
        field.word(Vocabulary(hints) | (ARMOR_NAMES if kind == "armor" else WEAPON_NAMES) | _NONE)
        if field
        else ""
    )
    return "" if gear in _NONE else gear


def _read_condition(entry: Field) -> Condition:
    if not entry.is_mapping:
        return Condition(canonical(entry.text()))
    condition = Condition(
        canonical(entry.get("name", "nombre").text()),
        entry.get("about", "sobre").text(),
        entry.get("dice", "dados").integer(-5, 5),
        entry.get("trait", "rasgo").word(SCOPES),
        entry.get("persistent", "persistente").flag(),
        entry.get("minutes", "minutos").integer(0, LONGEST_WAIT),
    )
    if not condition.name:
        entry.complain(_("A Condition needs a name."))
    for pair, guess in entry.unasked():
        pair.complain(_("A Condition has no “{key}”.", key=pair.name), guess)
    return condition


def write_sheet(sheet: Character) -> dict[str, Any]:
    blank, sheet = Character(), replace(sheet, **sheet.arms_held())
    written = {key: getattr(sheet, key) for key in _PLAIN_KEYS if getattr(sheet, key) != getattr(blank, key)}
    if sheet.is_vampire:
        written |= {"blood_potency": sheet.blood_potency, "vitae": sheet.vitae}
    if sheet.willpower_spent:
        written["willpower"] = sheet.willpower
    if sheet.makeshift:
        durability, size = sheet.makeshift
        written["weapon"] = {"name": sheet.weapon, "durability": durability, "size": size}
    elif sheet.weapon:
        written["weapon"] = sheet.weapon
    if sheet.conditions:
        written["conditions"] = sheet.conditions
    plain: dict[str, Any] = to_builtins(written)
    return plain
