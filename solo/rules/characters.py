"""Characters to and from the adventure format's YAML, and those that systems ship."""

from functools import cache
from typing import Any, cast

from solo.rules.combat.lines import read_lines
from solo.rules.fields import Field, read_yaml
from solo.rules.homebrew.sheets import HomebrewSource, read_own, write_own
from solo.rules.registry import find_system, get_system, system_ids
from solo.rules.sheet import TACTICS, Role, Sheet, copy_sheet
from solo.rules.system import System
from solo.rules.vocabulary import Vocabulary, did_you_mean, fold, one_of, slug
from solo.words import catalog

_ = catalog(__name__)

ROLES = Vocabulary({"hero": ("héroe", "heroína"), "ally": ("aliado", "aliada"), "npc": "pnj"})
MOST_OF_AN_ITEM = 1_000_000


def character_id(name: str) -> str:
    return fold(slug(name)).replace("-", "_")


def read_system(field: Field, default: System[Any]) -> System[Any] | None:
    """The system that a `system` key names. None, after a complaint, if it is not installed."""
    typed = field.text()
    system = default if not typed else get_system("") if fold(typed) in ("none", "ninguno") else None
    system = system or find_system(typed)
    if system is None:
        hint = did_you_mean(typed, system_ids()) or one_of(system_ids())
        field.complain(_("There is no system called “{typed}”.", typed=typed), hint)
    return system


def read_character(
    fields: Field, default_system: System[Any], homebrew: HomebrewSource | None = None
) -> Sheet | None:
    """A sheet from a `character` block. None if it lacks a name or a system."""
    name = fields.get("name", "nombre").text()
    system = read_system(fields.get("system", "sistema"), default_system)
    if not name:
        fields.complain(_("A character needs a name."), _("Add a line such as “name: Wren”."))
    if not name or system is None:
        return None
    sheet: Sheet = system.read_sheet(fields)
    sheet.name, sheet.system = name, system.id
    sheet.id = character_id(fields.get("id").text(name)) or "character"
    sheet.role = cast(Role, fields.get("role", "rol", "papel").word(ROLES, "npc"))
    sheet.blurb = fields.get("blurb", "descripción", "description").text()
    sheet.tactics = fields.get("tactics", "táctica", "tácticas").word(TACTICS, sheet.tactics)
    _read_items(fields.get("items", "objetos"), sheet)
    read_own(fields, sheet, system, homebrew or HomebrewSource())
    # A released adventure may have a note of its own, such as `likes`, that must not become a misspelling.
    sheet.lines = read_lines(fields.get("lines", "frases", guessable=False))
    if fields.get("dead", "muerto", "muerta").flag():
        sheet.dead = sheet.down = True
    for pair, guess in fields.unasked():
        # A near miss has lost something that the author meant; anything else may be their own note.
        pair.complain(_("A character has no “{key}”.", key=pair.name), guess, serious=guess is not None)
    return sheet


def _read_items(items: Field, sheet: Sheet) -> None:
    for item in [items] if items.is_mapping else items.each():
        if item.is_mapping:
            for pair in item.pairs():
                sheet.add_item(pair.name, pair.integer(0, MOST_OF_AN_ITEM, 1))
        elif item.text():
            sheet.add_item(item.text(), 1)


def write_character(sheet: Sheet) -> dict[str, Any]:
    """What `read_character` reads back."""
    written: dict[str, Any] = {"name": sheet.name, "role": sheet.role, "system": sheet.system or "none"}
    if sheet.id != character_id(sheet.name):
        written["id"] = sheet.id
    if sheet.blurb:
        written["blurb"] = sheet.blurb
    if sheet.tactics != Sheet().tactics:
        written["tactics"] = sheet.tactics
    system = get_system(sheet.system)
    written |= system.write_sheet(sheet) | write_own(sheet, system)
    if sheet.dead:
        written["dead"] = True
    if sheet.items:
        written["items"] = {item.name: item.count for item in sheet.items.values()}
    if sheet.lines:
        written["lines"] = sheet.lines
    return written


def ready_made_heroes(system: System[Any], language: str = "en") -> list[Sheet]:
    return [copy_sheet(sheet) for sheet in _shipped(system, "heroes", language)]


def stock_foes(system: System[Any], language: str = "en") -> list[Sheet]:
    """The foes that a system ships, for any adventure to name. Each has one id in every language."""
    foes = [copy_sheet(sheet) for sheet in _shipped(system, "foes", language)]
    for foe in foes:
        foe.stock = True
    return foes


@cache
def _shipped(system: System[Any], kind: str, language: str) -> list[Sheet]:
    paths = (system.folder / f"{kind}.{language}.yaml", system.folder / f"{kind}.yaml")
    path = next((path for path in paths if path.exists()), None)
    if path is None:
        return []
    fields, complaints = read_yaml(path.read_text(encoding="utf-8"), kind)
    sheets = [read_character(entry, system, HomebrewSource(language=language)) for entry in fields.each()]
    if complaints:
        raise ValueError(f"{path}:{complaints[0].line + 1}: {complaints[0].message}")
    return [sheet for sheet in sheets if sheet]
