"""A character's own traits, abilities and gear: in their YAML, in expressions, and as the player sees them."""

from collections.abc import Iterable, Iterator
from operator import methodcaller
from typing import Any

from msgspec import Struct, field, structs, to_builtins

from solo.rules.fields import Field
from solo.rules.homebrew.model import Ability, Gear, Homebrew, OwnTrait, own_key
from solo.rules.homebrew.reading import (
    COST,
    GIVES,
    LONGEST_NAME,
    MOST_RATING,
    ON,
    read_ability,
    read_gear,
    read_trait,
    shipped_abilities,
    why_taken,
    write_ability,
    write_gear,
)
from solo.rules.sheet import Gauge, Sheet
from solo.rules.system import System
from solo.rules.vocabulary import MOST_GUESSES, did_you_mean, loosely
from solo.words import catalog

_ = catalog(__name__)

_TRAIT_KEYS = (("traits", "rasgos"), ("disciplines", "disciplinas"), ("merits", "méritos"))
_ABILITIES, _GEAR = ("abilities", "capacidades"), ("gear", "equipo")
_DEFINING_KEYS = (*ON, *COST, *GIVES, "kind", "tipo")


class HomebrewSource(Struct):
    """The definitions that characters may name, and the abilities that they spell out instead."""

    by_system: dict[str, Homebrew] = field(default_factory=dict)
    language: str = "en"
    inline: list[tuple[System[Any], Ability, Field]] = field(default_factory=list)
    """Their instructions are yet to be checked."""
    unknown_names: int = 0
    """A guess reads every definition, so only the first few get one."""

    def of(self, system_id: str) -> Homebrew:
        return self.by_system.get(system_id) or Homebrew()


def read_own(fields: Field, sheet: Sheet, system: System[Any], source: HomebrewSource) -> None:
    """These keys were once free for an author's notes, so a value of another shape gets only a warning."""
    known = source.of(system.id)
    for spellings in _TRAIT_KEYS:
        for pair in _entries(fields, spellings, "{gloom: 2}"):
            _read_trait(pair, sheet, system, known)
    entries = _entries(fields, _ABILITIES, "[Iron gaze]")
    abilities = shipped_abilities(system, source.language).abilities | known.abilities if entries else {}
    for entry in entries:
        if _is_definition(entry):
            sheet.gain(ability := read_ability(entry, system))
            source.inline.append((system, ability, entry))
        else:
            _gain_named(entry, sheet, abilities, source, is_meant=bool(known.abilities))
    for entry in _entries(fields, _GEAR, "[Bone saw]"):
        if _is_definition(entry):
            sheet.gain(gear := read_gear(entry, system))
            source.inline += [(system, gear.ability, entry)] if gear.ability else []
        else:
            _gain_named(entry, sheet, known.gear, source, is_meant=bool(known.gear))
    for item in list(sheet.items.values()) if known.gear else ():
        if (key := own_key(item.name)) in known.gear and key not in sheet.own_gear:
            sheet.gain(structs.replace(known.gear[key], name=item.name))
    system.homebrew_rules.read_arms(fields, sheet, known)


def _entries(fields: Field, spellings: tuple[str, str], example: str) -> list[Field]:
    if fields.was_asked(*spellings):
        return []  # The system has a key of its own by this name.
    value = fields.get(*spellings, guessable=False)
    if value and value.is_mapping != example.startswith("{"):
        message = _(
            "“{key}” is ignored, since it is not written as {example}.", key=value.name, example=example
        )
        value.complain(message, serious=False)
        return []
    return value.pairs() if value.is_mapping else value.each()


def _is_definition(entry: Field) -> bool:
    return entry.is_mapping and any(loosely(pair.name) in _DEFINING_KEYS for pair in entry.pairs())


def _read_trait(pair: Field, sheet: Sheet, system: System[Any], known: Homebrew) -> None:
    key, name = own_key(pair.name), pair.name.replace("_", " ")
    base = known.traits.get(key) or OwnTrait(name[:1].upper() + name[1:], 0, system.homebrew_rules.most)
    rating = int(pair.text().replace("−", "-")) if pair.is_number else -1
    if objection := why_taken(name, system):
        pair.complain(objection, serious=False)
    elif not key or len(name) > LONGEST_NAME:
        pair.complain(_("“{name}” cannot be the name of a trait.", name=name[:LONGEST_NAME]), serious=False)
    elif pair.is_mapping and (pair.get("rating", "valor") or pair.get("most", "máximo", "max")):
        sheet.own_traits[key] = read_trait(pair, system, base)
    elif key in known.traits:
        sheet.own_traits[key] = structs.replace(base, rating=pair.integer(0, base.most, base.rating))
    elif 0 <= rating <= MOST_RATING:
        sheet.own_traits[key] = structs.replace(base, rating=rating, most=max(rating, base.most))
    else:
        message = _("“{name}” is ignored: a trait's rating is from 0 to {most}.", name=name, most=MOST_RATING)
        pair.complain(message, serious=False)


def _gain_named(
    entry: Field,
    sheet: Sheet,
    known: dict[str, Ability] | dict[str, Gear],
    source: HomebrewSource,
    is_meant: bool,
) -> None:
    typed = entry.text() if entry.is_text else ""
    if found := known.get(own_key(typed)):
        sheet.gain(found)
        return
    source.unknown_names += 1
    may_guess = source.unknown_names <= MOST_GUESSES
    hint = did_you_mean(typed, (each.name for each in known.values())) if may_guess else None
    hint = hint or _("Write an “ability” or “gear” block with that name.")
    entry.complain(_("Nothing defines “{name}”.", name=typed or entry.name), hint, serious=is_meant)


def named_gear(value: Field, sheet: Sheet, known: Homebrew, kind: str) -> Gear | None:
    """The own gear of this kind that a key such as `weapon` names, which the character then carries."""
    key = own_key(value.text()) if value.is_text else ""
    gear = sheet.own_gear.get(key) or known.gear.get(key)
    if gear is None or gear.kind != kind:
        return None
    sheet.gain(gear)
    return gear


def write_own(sheet: Sheet, system: System[Any]) -> dict[str, Any]:
    written = {
        "traits": {trait.name: _write_trait(trait, system) for trait in sheet.own_traits.values()},
        "abilities": [write_ability(each) | {"on": list(each.on)} for each in sheet.own_abilities.values()],
        "gear": [write_gear(gear) for gear in sheet.carried_gear()],
    }
    return {key: value for key, value in written.items() if value}


def _write_trait(trait: OwnTrait, system: System[Any]) -> Any:
    if trait == OwnTrait(trait.name, trait.rating, system.homebrew_rules.most):
        return trait.rating
    written = {"rating": trait.rating, "most": trait.most} | to_builtins(trait)
    del written["name"]
    return written


def trait_gauges(keys: Iterable[str]) -> Iterator[Gauge[Any]]:
    return (Gauge((key,), methodcaller("own_rating", key)) for key in keys)
