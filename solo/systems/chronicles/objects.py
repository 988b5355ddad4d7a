"""Objects: breaking them, repairing them, and taking up weapons and armor."""

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.arguments import Arguments
from solo.rules.clauses import keywords, targeted_verb
from solo.rules.events import Event
from solo.rules.homebrew.model import Gear, own_key
from solo.rules.mistakes import bad_instruction
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.rules.vocabulary import Vocabulary
from solo.systems.chronicles.armory import ARMOR_NAMES, NO_WEAPON, WEAPON_NAMES
from solo.systems.chronicles.clauses import TO
from solo.systems.chronicles.equipment import GEAR, own_tool, thing_key
from solo.systems.chronicles.events import changed
from solo.systems.chronicles.health import MOST_DAMAGE
from solo.systems.chronicles.own_gear import declared_gear, read_own_or_listed
from solo.systems.chronicles.sheet import Character, Thing
from solo.systems.chronicles.terms import DAMAGE
from solo.words import catalog

_ = catalog(__name__)

MOST_DURABILITY, MOST_SIZE = 10, 30
_IGNORED_BY_CROWBAR = 2
_DURABILITIES = {"wood": 1, "plastic": 1, "glass": 1, "stone": 2, "aluminium": 2, "steel": 3, "iron": 3}
_DIMENSIONS = Vocabulary({"durability": "durabilidad", "size": "tamaño"})
_SMASH = _DIMENSIONS | Vocabulary(
    {
        "wood": "madera",
        "plastic": "plástico",
        "glass": "cristal",
        "stone": "piedra",
        "aluminium": ("aluminio", "aluminum"),
        "steel": "acero",
        "iron": "hierro",
        "reinforced": "refuerzo",
        "piercing": "perforante",
        "pried": "con palanca",
        "aggravated": DAMAGE.spellings["aggravated"],
    }
)
_EQUIPPABLE = WEAPON_NAMES | ARMOR_NAMES | NO_WEAPON | Vocabulary({"no armor": "sin armadura"})


class SmashSpec(Struct, frozen=True):
    name: str
    damage: int
    durability: int
    structure: int
    ignored: int
    """The points of Durability that the blow ignores."""
    pried: bool


class EquipSpec(Struct, frozen=True):
    item: str
    makeshift: tuple[int, int] | None = None
    """The Durability and Size of an improvised weapon."""
    own: Gear | None = None


def _read_smash(arguments: Arguments) -> SmashSpec:
    name, damage = arguments.head.need_text(_("an object")), arguments.head.need_number(0, MOST_DAMAGE)
    given: dict[str, int] = {}
    for word, clause in keywords(arguments.clauses, _SMASH):
        if clause.conditional and word in (*_DIMENSIONS, *_DURABILITIES):
            raise bad_instruction(_("An object's figures cannot end in “if”."))
        if word in _DURABILITIES:
            clause.claim("durability")
            given["durability"] = _DURABILITIES[word]
        elif word in ("pried", "aggravated"):
            given[word] = 1
        else:
            given[word] = clause.need_number(0, MOST_SIZE if word == "size" else MOST_DURABILITY)
    own = declared_gear(arguments, "tool").get(own_key(name))
    gear, layers = own_tool(own) if own else GEAR.get(thing_key(name)), given.get("reinforced", 0)
    if "durability" in given and "size" in given:
        durability, structure = given["durability"], given["durability"] + given["size"]
    elif gear and gear.structure and not given.keys() & set(_DIMENSIONS):
        durability, structure = gear.durability, gear.structure
    else:
        hint = _("Add, for instance, “, wood, size 5” or “, durability 3, size 2”.")
        raise bad_instruction(_("“{name}” needs a Durability and a Size.", name=name), hint)
    ignored = durability + layers if "aggravated" in given else given.get("piercing", 0)
    return SmashSpec(name, damage, durability + layers, max(1, structure + layers), ignored, "pried" in given)


def _smash(table: Table[Character], spec: SmashSpec) -> Procedure[None]:
    hero = table.hero
    thing = hero.things.setdefault(thing_key(spec.name), Thing(spec.name, spec.durability, spec.structure))
    has_crowbar = hero.can_use("crowbar") or (hero.weapon == "crowbar" and hero.wielded)
    levered = _IGNORED_BY_CROWBAR - hero.is_damaged("crowbar") if spec.pried and has_crowbar else 0
    durability = max(0, thing.durability - spec.ignored - levered)
    dealt = max(0, spec.damage - durability)
    thing.damage = min(thing.structure, thing.damage + dealt)
    table.world.last["damage"] = dealt
    why = _(
        "Damage {damage} − Durability {durability} = {dealt}.",
        damage=spec.damage,
        durability=durability,
        dealt=dealt,
    )
    yield replace(_report(hero, thing), why=[why])


def _report(hero: Character, thing: Thing) -> Event:
    left = thing.structure - thing.damage
    if thing.broken:
        words = _("{thing}: destroyed.", thing=thing.name)
    else:
        words = _("{thing}: Structure {left} of {full}.", thing=thing.name, left=left, full=thing.structure)
    return changed(hero, words, "objects", object=thing.name, structure=left)


def _read_repair(arguments: Arguments) -> tuple[str, int]:
    name, points = arguments.head.need_text(_("an object")), arguments.head.number(0, MOST_DAMAGE)
    return name, MOST_DAMAGE if points is None else points


def _repair(table: Table[Character], spec: tuple[str, int]) -> Procedure[None]:
    thing = table.hero.thing(spec[0])
    if thing and thing.damage:
        thing.damage = max(0, thing.damage - spec[1])
        yield _report(table.hero, thing)


def _read_equip(arguments: Arguments) -> tuple[str, EquipSpec]:
    wearer, dimensions = "", {}
    for word, clause in keywords(arguments.clauses, TO | _DIMENSIONS, bare_name="to"):
        if clause.conditional and word != "to":
            raise bad_instruction(_("An object's figures cannot end in “if”."))
        if word == "to":
            wearer = clause.need_character().id
        else:
            dimensions[word] = clause.need_number(1, MOST_DURABILITY)
    if not dimensions:
        known = declared_gear(arguments, "weapon", "armor")
        item, own = read_own_or_listed(arguments.head, known, _EQUIPPABLE, _("a weapon or an armor"))
        return wearer, EquipSpec(item, own=own)
    name = arguments.head.need_text(_("an object"))
    if len(dimensions) < len(tuple(_DIMENSIONS)):
        raise bad_instruction(_("“{name}” needs a Durability and a Size.", name=name))
    return wearer, EquipSpec(name, (dimensions["durability"], dimensions["size"]))


def _equip(table: Table[Character], sheet: Character, spec: EquipSpec) -> Procedure[None]:
    if spec.own and not sheet.gear(spec.own.name):
        sheet.gain(spec.own)
    is_armor = spec.own.kind == "armor" if spec.own else spec.item in ARMOR_NAMES or spec.item == "no armor"
    if is_armor and not spec.makeshift:
        sheet.armor = "" if spec.item == "no armor" else spec.item
    else:
        if not (spec.makeshift and sheet.makeshift):
            sheet.set_aside = sheet.weapon if spec.makeshift else None
        sheet.weapon, sheet.makeshift = "" if spec.item == "nothing" else spec.item, spec.makeshift
    words = _("{name} now has: {item}.", name=sheet.name, item=_EQUIPPABLE.label(spec.item))
    yield changed(sheet, words, "weapons", weapon=sheet.weapon, armor=sheet.armor)


VERBS = (
    Verb(("smash", "romper"), _read_smash, _smash),
    Verb(("repair", "reparar"), _read_repair, _repair),
    targeted_verb(("equip", "equipar"), _read_equip, _equip),
)
