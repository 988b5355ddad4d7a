"""The columns of a `gear` block, and own gear as instructions name it."""

from solo.rules.arguments import Arguments, Clause
from solo.rules.fields import Field
from solo.rules.homebrew.model import Columns, Gear
from solo.rules.vocabulary import Vocabulary
from solo.systems.chronicles.armory import Armor, Weapon, own_id, own_row
from solo.systems.chronicles.equipment import MOST_EQUIPMENT_DICE, own_tool
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_STRENGTH, _AVAILABILITY = ("fuerza", 1, 5, 1), ("disponibilidad", 0, 5, 0)
_NUMBERS: dict[str, dict[str, tuple[str, int, int, int]]] = {
    "weapon": {
        "damage": ("daño", 0, 10, 0),
        "initiative": ("iniciativa", -10, 0, 0),
        "strength": _STRENGTH,
        "size": ("tamaño", 1, 10, 1),
        "availability": _AVAILABILITY,
        "short_range": ("alcance_corto", 0, 500, 0),
        "capacity": ("cargador", 0, 200, 0),
    },
    "armor": {
        "general": ("general", 0, 10, 0),
        "ballistic": ("antibalas", 0, 10, 0),
        "strength": _STRENGTH,
        "defense": ("defensa", -5, 0, 0),
        "speed": ("velocidad", -5, 0, 0),
        "availability": _AVAILABILITY,
    },
    "tool": {
        "bonus": ("bonificación", 0, MOST_EQUIPMENT_DICE, 1),
        "availability": _AVAILABILITY,
        "durability": ("durabilidad", 0, 10, 0),
        "size": ("tamaño", 0, 30, 0),
        "structure": ("estructura", 0, 40, 0),
    },
}
"""Each column's Spanish name, its least and most, and its default."""
_QUALITIES = Vocabulary(
    {
        "9-again": ("repetir 9", "again 9"),
        "aerodynamic": ("aerodinámica", "aerodinámico"),
        "automatic": ("automática", "automático"),
        "blade": "filo",
        "brawl": "pelea",
        "grapple": "presa",
        "guard": "guardia",
        "loose rounds": "balas sueltas",
        "piercing": "perforante",
        "reach": "alcance",
        "shield": "escudo",
        "slow": ("lenta", "lento"),
        "stun": "aturdir",
        "two-handed": ("dos manos", "a dos manos"),
    }
)
_COVERED = Vocabulary(
    {
        "torso": "torso",
        "arm": ("brazos", "brazo", "arms"),
        "leg": ("piernas", "pierna", "legs"),
        "head": "cabeza",
    }
)


def read_gear(kind: str, fields: Field) -> Columns:
    numbers = {
        key: fields.get(key, spanish).integer(least, most, default)
        for key, (spanish, least, most, default) in _NUMBERS[kind].items()
    }
    if kind == "armor":
        return {**numbers, "covers": _words(fields.get("covers", "cubre"), _COVERED) or ["torso"]}
    if kind == "tool":
        return {**numbers, "structure": numbers["structure"] or numbers["durability"] + numbers["size"]}
    if bool(numbers["short_range"]) != bool(numbers["capacity"]):
        given = fields.get("short_range", "alcance_corto") or fields.get("capacity", "cargador")
        given.complain(_("A firearm needs both a “short_range” and a “capacity”."))
    return {**numbers, "qualities": _words(fields.get("qualities", "cualidades"), _QUALITIES)}


def _words(field: Field, valid: Vocabulary) -> list[str]:
    return [word for entry in field.each() if (word := entry.word(valid))]


def weapon_words(weapon: Weapon) -> Words:
    return _("Damage +{damage}, Strength {strength}", damage=weapon.damage, strength=weapon.strength)


def armor_words(armor: Armor) -> Words:
    words = _("General {general}, ballistic {ballistic}", general=armor.general, ballistic=armor.ballistic)
    return joined([words, _("{n:+d} Defense", n=armor.defense)]) if armor.defense else words


def describe_gear(gear: Gear) -> Words:
    if gear.kind == "tool":
        return _.plural("{n:+d} die", "{n:+d} dice", own_tool(gear).bonus)
    return armor_words(own_row(gear, Armor)) if gear.kind == "armor" else weapon_words(own_row(gear, Weapon))


def declared_gear(arguments: Arguments, *kinds: str) -> dict[str, Gear]:
    """The own gear of these kinds that a block defines or a character has, by key."""
    setting = arguments.setting
    sheets = [sheet for sheet in setting.cast.values() if sheet.own_gear and sheet.system == arguments.system]
    sources = (*(sheet.own_gear for sheet in sheets), setting.homebrew(arguments.system).gear)
    return {key: gear for source in sources for key, gear in source.items() if gear.kind in kinds}


def read_own_or_listed(
    clause: Clause, known: dict[str, Gear], listed: Vocabulary, what: Words
) -> tuple[str, Gear | None]:
    """The id of a weapon or an armor, with its definition if it is own gear."""
    own = {own_id(gear): gear for gear in known.values()}
    found = clause.need_word(Vocabulary(dict.fromkeys(own, ())) | listed if own else listed, what)
    return found, own.get(found)
