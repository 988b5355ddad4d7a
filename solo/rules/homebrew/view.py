"""Own traits, abilities and gear, as the player sees them on a sheet."""

from typing import Any

from solo.rules.homebrew.abilities import make_ready, price_words, uses_left
from solo.rules.homebrew.model import Ability, Gear, OwnTrait
from solo.rules.homebrew.reading import KINDS
from solo.rules.sheet import Item, Sheet
from solo.rules.system import System
from solo.rules.table import Table
from solo.rules.view import Dots, Row, Section, Stat, Tag
from solo.words import Capitalized, Words, catalog, joined, listed

_ = catalog(__name__)

_MOST_DOTS = 10


def own_sections(table: Table[Any]) -> list[Section]:
    sheet = table.hero
    abilities = [
        Tag(each.name, _note(table, each), "neutral" if uses_left(sheet, each) else "bad")
        for each in sheet.own_abilities.values()
    ]
    sections = [
        Section(_("Traits"), [_trait_row(trait) for trait in sheet.own_traits.values()]),
        Section(_("Abilities"), abilities),
    ]
    return [section for section in sections if section.rows]


def _note(table: Table[Any], ability: Ability) -> Words:
    """What it gives is worked out for the hero as they stand, where the game can do that."""
    ready = make_ready(table, table.hero, ability) if ability.gives else None
    gives = ready and table.system.homebrew_rules.describe(ready.gives)
    parts = [
        price_words(table.hero, ability),
        ability.gives and _gives_words(table.system, ability, joined(gives) if gives else ability.gives),
    ]
    return joined(filter(None, parts), ": ") if any(parts) else ""


def _gives_words(system: System[Any], ability: Ability, gives: Words) -> Words:
    occasions = system.homebrew_rules.occasions
    rolls = listed(
        occasions.label(each) if each in occasions else each.replace("_", " ") for each in ability.on
    )
    return _("{gives} on {rolls}", gives=gives, rolls=rolls)


def _trait_row(trait: OwnTrait) -> Row:
    if trait.most > _MOST_DOTS:
        return Stat(trait.name, f"{trait.rating}/{trait.most}")
    return Dots(trait.name, trait.rating, trait.most)


def definition_words(system: System[Any], own: OwnTrait | Ability | Gear) -> Words:
    """All that there is to know of it, on one line."""
    parts: list[Words]
    if isinstance(own, OwnTrait):
        parts = [_("a trait of up to {most}", most=own.most)]
    elif isinstance(own, Gear):
        kind = joined(filter(None, [KINDS.label(own.kind), system.homebrew_rules.describe_gear(own)]))
        parts = [kind, *(_terms(system, own.ability) if own.ability else ())]
    else:
        parts = [*filter(None, [own.group]), *_terms(system, own)]
    terms = _("{terms}.", terms=Capitalized(joined(parts, "; "))) if parts else ""
    return joined(filter(None, [f"{own.name}:" if terms or own.about else own.name, terms, own.about]), " ")


def _terms(system: System[Any], ability: Ability) -> list[Words]:
    per = _("{n} a scene", n=ability.uses) if ability.per == "scene" else _("{n} a session", n=ability.uses)
    terms: list[tuple[object, Words]] = [
        (ability.on, _gives_words(system, ability, ability.gives)),
        (ability.always, _("always on")),
        (ability.cost, _("costs {cost}", cost=listed(ability.cost))),
        (ability.per, per),
        (ability.needs, _("needs {condition}", condition=ability.needs)),
    ]
    return [words for applies, words in terms if applies]


def item_row(system: System[Any], sheet: Sheet, item: Item) -> Tag:
    gear = sheet.gear(item.name)
    notes = [
        "×" + str(item.count) if item.count > 1 else "",
        gear and system.homebrew_rules.describe_gear(gear),
    ]
    return Tag(item.name, joined(filter(None, notes)) if any(notes) else "")
