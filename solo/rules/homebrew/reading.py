"""Reads the YAML of a trait, an ability or a piece of gear, and writes it back."""

from collections.abc import Iterator
from functools import cache
from typing import Any, cast

import pyromark
from msgspec import to_builtins

from solo.rules.fields import Field, read_yaml
from solo.rules.homebrew.model import Ability, Gear, Homebrew, OwnTrait, own_key
from solo.rules.system import System
from solo.rules.vocabulary import Vocabulary, loosely
from solo.words import Words, catalog

_ = catalog(__name__)

FENCES = Vocabulary({"trait": "rasgo", "ability": "capacidad", "gear": "equipo"})
MOST_RATING = 100
LONGEST_NAME = 60
_MOST_XP = 999
_MOST_USES = 20
_MOST_COSTS = 5
_MOST_OCCASIONS = 100
_LONGEST_ABOUT = 10_000
_LIMITS = Vocabulary({"scene": "escena", "session": "sesión"})
KINDS = Vocabulary({"weapon": "arma", "armor": ("armadura", "armour"), "tool": "herramienta"})
ON, NEEDS, COST, GIVES = ("on", "en"), ("needs", "requiere"), ("cost", "coste", "costo"), ("gives", "da")


def fenced_blocks(markdown: bytes) -> Iterator[tuple[str, str, int]]:
    """Each fenced block's first word, its text, and the offset of its opening fence."""
    word, text, offset = "", "", 0
    events: Any = pyromark.events_with_range(markdown.decode())
    for event, span in events:
        if isinstance(event, str):
            continue
        if isinstance(start := event.get("Start"), dict) and isinstance(start.get("CodeBlock"), dict):
            word, text, offset = start["CodeBlock"]["Fenced"].strip().partition(" ")[0], "", span["start"]
        elif word and "Text" in event:
            text += event["Text"]
        elif word:
            yield word, text, offset
            word = ""


def read_name(fields: Field) -> str:
    field = fields.get("name", "nombre")
    name = " ".join(field.text().split())
    if not own_key(name) or len(name) > LONGEST_NAME:
        message = _("This needs a name of up to {most} characters, with a letter in it.", most=LONGEST_NAME)
        field.complain(message, _("Add a line such as “name: Iron gaze”."))
    return name


def read_trait(fields: Field, system: System[Any], base: OwnTrait) -> OwnTrait:
    """`base` gives its name, and whatever the fields leave out."""
    most = fields.get("most", "máximo", "max").integer(1, MOST_RATING, base.most)
    rating = fields.get("rating", "valor").integer(0, most, min(most, base.rating))
    trait = OwnTrait(base.name, rating, most, _read_xp(fields, base.xp), _read_about(fields) or base.about)
    _refuse_unread(fields, _("A trait"))
    return trait


def why_taken(name: str, system: System[Any]) -> Words | None:
    """Why an own trait cannot have this name."""
    taken = ("name", "nombre", "down", "dead", *(n for gauge in system.gauges([]) for n in gauge.names))
    if loosely(name) in map(loosely, taken) or system.homebrew_rules.occasions.find(name):
        return _("“{name}” already means something in this game.", name=name)
    return None


def read_ability(fields: Field, system: System[Any]) -> Ability:
    ability = _read_use(fields, system, read_name(fields), _read_about(fields))
    _refuse_unread(fields, _("An ability"))
    return ability


def read_gear(fields: Field, system: System[Any]) -> Gear:
    name, kind = read_name(fields), fields.get("kind", "tipo", "type")
    if not kind:
        kind.complain(_("Gear needs a “kind”."), KINDS.hint(""))
    word = kind.word(KINDS)
    ability = _read_use(fields, system, name, "")
    columns = system.homebrew_rules.read_gear(word, fields) if word else {}
    gear = Gear(
        name, cast(Any, word or "tool"), _read_about(fields), columns, ability if ability.on else None
    )
    if ability.cost and not ability.on:
        fields.get(*COST).complain(_("Gear has a cost only for what it “gives”."))
    if word:
        _refuse_unread(fields, _("Gear of this kind"))
    return gear


def _read_use(fields: Field, system: System[Any], name: str, about: str) -> Ability:
    on, cost, gives = fields.get(*ON), fields.get(*COST), fields.get(*GIVES)
    always, uses = fields.get("always", "siempre"), fields.get("uses", "usos")
    occasions = [each.strip() for entry in on.each() for each in entry.text().split(",")]
    if len(occasions) > _MOST_OCCASIONS:
        on.complain(_("An ability may bear on {most} kinds of roll.", most=_MOST_OCCASIONS))
        del occasions[1:]
    ability = Ability(
        name,
        about,
        tuple(system.homebrew_rules.occasions.find(each) or own_key(each) for each in occasions if each),
        fields.get(*NEEDS).text().strip("` "),
        tuple(_instructions(cost)),
        ", ".join(_instructions(gives)),
        always.flag(),
        cast(Any, fields.get("per", "por").word(_LIMITS)),
        uses.integer(1, _MOST_USES, 1),
        _read_xp(fields, None),
        fields.get("group", "grupo").text(),
    )
    if ability.gives and not ability.on:
        gives.complain(_("Nothing says which rolls this is for."), _("Add a line such as “on: [any]”."))
    if ability.on and not ability.gives:
        on.complain(_("Nothing says what this gives to those rolls."), _("Add “gives”, or remove “on”."))
    if ability.always and (ability.cost or ability.per):
        always.complain(_("What is always on has no cost and no limit."))
    if uses and not ability.per:
        uses.complain(_("Nothing says when these uses come back."), _("Add “per: scene” or “per: session”."))
    if len(ability.cost) > _MOST_COSTS:
        cost.complain(_("A cost has at most {most} instructions.", most=_MOST_COSTS))
    return ability


def _instructions(field: Field) -> list[str]:
    return [text for entry in field.each() if (text := entry.text().strip("` "))]


def _read_about(fields: Field) -> str:
    field = fields.get("about", "descripción", "description", "blurb")
    about = " ".join(field.text().split())
    if len(about) > _LONGEST_ABOUT:
        field.complain(_("A description may have {most} characters.", most=_LONGEST_ABOUT))
    return about


def _read_xp(fields: Field, default: int | None) -> int | None:
    xp = fields.get("xp", "px")
    return xp.integer(0, _MOST_XP) if xp else default


def _refuse_unread(fields: Field, what: Words) -> None:
    for pair, guess in fields.unasked():
        pair.complain(_("{what} has no “{key}”.", what=what, key=pair.name), guess or fields.asked_keys())


def add_definition(homebrew: Homebrew, fence: str, fields: Field, system: System[Any]) -> Ability | None:
    """Reads a block into `homebrew`. Returns the ability that it holds, if any, which is yet to be checked."""
    name = fields.get("name", "nombre")
    key = own_key(name.text())
    if key and homebrew.find(name.text()):
        name.complain(_("“{name}” is defined twice.", name=name.text()))
    if fence == "ability":
        homebrew.abilities[key] = read_ability(fields, system)
        return homebrew.abilities[key]
    if fence == "gear":
        homebrew.gear[key] = read_gear(fields, system)
        return homebrew.gear[key].ability
    if objection := why_taken(name.text(), system):
        name.complain(objection)
    homebrew.traits[key] = read_trait(
        fields, system, OwnTrait(read_name(fields), 0, system.homebrew_rules.most)
    )
    return None


def write_ability(ability: Ability) -> dict[str, Any]:
    written: dict[str, Any] = to_builtins(ability)
    return {key: list(value) if isinstance(value, tuple) else value for key, value in written.items()}


def write_gear(gear: Gear) -> dict[str, Any]:
    written = {"name": gear.name, "kind": gear.kind} | ({"about": gear.about} if gear.about else {})
    return written | gear.columns | (write_ability(gear.ability) if gear.ability else {})


@cache
def shipped_abilities(system: System[Any], language: str) -> Homebrew:
    """Those in the system's `abilities.md`, which any character may have."""
    paths = (system.folder / f"abilities.{language}.md", system.folder / "abilities.md")
    path, shipped = next((path for path in paths if path.exists()), None), Homebrew()
    for word, text, _offset in fenced_blocks(path.read_bytes()) if path else ():
        if FENCES.find(word) == "ability":
            fields, complaints = read_yaml(text, word)
            add_definition(shipped, "ability", fields, system)
            if complaints:
                raise ValueError(f"{path}: {text.splitlines()[0]}: {complaints[0].message}")
    return shipped
