"""Own traits, abilities and gear, as the player sees them on a sheet."""

from typing import Any

from solo.rules.homebrew.abilities import price_words, uses_left
from solo.rules.homebrew.model import OwnTrait
from solo.rules.sheet import Item, Sheet
from solo.rules.system import System
from solo.rules.view import Dots, Row, Section, Stat, Tag
from solo.words import catalog, joined

_ = catalog(__name__)

_MOST_DOTS = 10


def own_sections(sheet: Sheet) -> list[Section]:
    abilities = [
        Tag(each.name, price_words(sheet, each), "neutral" if uses_left(sheet, each) else "bad")
        for each in sheet.own_abilities.values()
    ]
    sections = [
        Section(_("Traits"), [_trait_row(trait) for trait in sheet.own_traits.values()]),
        Section(_("Abilities"), abilities),
    ]
    return [section for section in sections if section.rows]


def _trait_row(trait: OwnTrait) -> Row:
    if trait.most > _MOST_DOTS:
        return Stat(trait.name, f"{trait.rating}/{trait.most}")
    return Dots(trait.name, trait.rating, trait.most)


def item_row(system: System[Any], sheet: Sheet, item: Item) -> Tag:
    gear = sheet.gear(item.name)
    notes = [
        "×" + str(item.count) if item.count > 1 else "",
        gear and system.homebrew_rules.describe_gear(gear),
    ]
    return Tag(item.name, joined(filter(None, notes)) if any(notes) else "")
