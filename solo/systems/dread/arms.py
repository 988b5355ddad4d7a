"""The instructions that change weapon and armor."""

from solo.rules.arguments import Arguments
from solo.rules.clauses import read_target, targeted_verb
from solo.rules.events import Event
from solo.rules.homebrew.model import Gear, own_key
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.rules.vocabulary import Vocabulary
from solo.systems.dread.health import change_event
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import ON
from solo.systems.dread.weapons import ARMOR_ITEMS, ARMOR_NAMES, ARMORS, MOST_ARMOR, WEAPON_NAMES
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "dread.carried"

_NOT_CARRIED = _("You do not carry that")


def wield(sheet: Survivor, weapon: str) -> Event:
    """Takes a carried weapon in hand, or else goes back to the sheet's own."""
    sheet.drawn = weapon if weapon in sheet.carried_weapons() else ""
    return _weapon_event(sheet, RULE)


def wear(sheet: Survivor, armor: str) -> Event:
    sheet.worn = armor
    return _armor_event(sheet, RULE)


def _weapon_event(sheet: Survivor, rule: str) -> Event:
    weapon = sheet.wielded
    words = _(
        "{name}'s weapon: {weapon}, ×{multiplier}.",
        name=sheet.name,
        weapon=weapon.label,
        multiplier=weapon.multiplier,
    )
    return change_event(sheet, words, rule, weapon=weapon.id)


def _armor_event(sheet: Survivor, rule: str) -> Event:
    words = _("{name}'s armor: {points}.", name=sheet.name, points=sheet.armor)
    return change_event(sheet, words, rule, armor=sheet.armor)


def _read_name(arguments: Arguments, kind: str, usual: Vocabulary, what: Words) -> str | Gear:
    """Own gear of this kind that a block defines or a sheet has, or else one of the `usual` names."""
    setting = arguments.setting
    held = {key: gear for sheet in setting.cast.values() for key, gear in sheet.own_gear.items()}
    own = {k: g for k, g in (held | setting.homebrew(arguments.system).gear).items() if g.kind == kind}
    names = usual | Vocabulary({key: gear.name for key, gear in own.items()}) if own else usual
    found = arguments.head.need_word(names, what)
    return own.get(found, found)


def _read_weapon(arguments: Arguments) -> tuple[str, str | Gear]:
    return read_target(arguments.clauses, ON)[0], _read_name(arguments, "weapon", WEAPON_NAMES, _("a weapon"))


def _equip(table: Table[Survivor], sheet: Survivor, weapon: str | Gear) -> Procedure[None]:
    if isinstance(weapon, Gear):
        sheet.drawn = _give_new(sheet, weapon)
    else:
        sheet.weapon, sheet.shots_fired, sheet.drawn = weapon, 0, ""
    yield _weapon_event(sheet, "dread.weapons")


def _read_armor(arguments: Arguments) -> tuple[str, int | Gear]:
    target, points = read_target(arguments.clauses, ON)[0], arguments.head.number(0, MOST_ARMOR)
    if points is not None:
        return target, points
    found = _read_name(arguments, "armor", ARMOR_NAMES, _("a kind of armor, or a number"))
    return target, found if isinstance(found, Gear) else ARMORS[found]


def _put_on_armor(table: Table[Survivor], sheet: Survivor, armor: int | Gear) -> Procedure[None]:
    if isinstance(armor, Gear):
        sheet.worn = _give_new(sheet, armor)
    else:
        sheet.full_armor, sheet.armor_lost, sheet.worn = armor, 0, ""
    yield _armor_event(sheet, "dread.armor")


def _give_new(sheet: Survivor, gear: Gear) -> str:
    """Gives it loaded and whole, and returns its key."""
    sheet.gain(sheet.gear(gear.name) or gear)
    sheet.gear_used.pop(own_key(gear.name), None)
    return own_key(gear.name)


def _read_carried(arguments: Arguments, kind: str, usual: Vocabulary, what: Words) -> str:
    found = _read_name(arguments, kind, usual, what)
    return own_key(found.name) if isinstance(found, Gear) else found


def _cannot_wield(table: Table[Survivor], weapon: str) -> Words | None:
    hero = table.hero
    return None if weapon == hero.weapon or weapon in hero.carried_weapons() else _NOT_CARRIED


def _wield(table: Table[Survivor], weapon: str) -> Procedure[None]:
    if not _cannot_wield(table, weapon):
        yield wield(table.hero, weapon)


def _cannot_wear(table: Table[Survivor], armor: str) -> Words | None:
    return None if armor in table.hero.carried_armor() else _NOT_CARRIED


def _wear(table: Table[Survivor], armor: str) -> Procedure[None]:
    if not _cannot_wear(table, armor):
        yield wear(table.hero, armor)


ARMS_VERBS = (
    targeted_verb(("weapon", "arma"), _read_weapon, _equip),
    targeted_verb(("armor", "armadura"), _read_armor, _put_on_armor),
    Verb(
        ("wield", "empuñar"),
        lambda given: _read_carried(given, "weapon", WEAPON_NAMES, _("a weapon")),
        _wield,
        _cannot_wield,
    ),
    Verb(
        ("wear", "ponerse"),
        lambda given: _read_carried(given, "armor", ARMOR_ITEMS, _("a piece of armor")),
        _wear,
        _cannot_wear,
    ),
)
