"""The instructions that add, change and remove the people, places, threads and clocks of a game."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Struct, structs

from solo.rules.arguments import Arguments
from solo.rules.campaign import Campaign, Element, Kind
from solo.rules.characters import character_id
from solo.rules.creation import random_sheet
from solo.rules.events import Event
from solo.rules.mistakes import Mistake
from solo.rules.procedure import Procedure
from solo.rules.registry import get_system
from solo.rules.sheet import Sheet
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.rules.vocabulary import Vocabulary, did_you_mean, fold, loosely, slug
from solo.story.limits import LONGEST_NAME, LONGEST_TEXT, MOST_ELEMENTS, MOST_SEGMENTS
from solo.words import Capitalized, Words, catalog

_ = catalog(__name__)

KINDS = Vocabulary({"person": "persona", "place": "lugar", "thread": "hilo", "clock": "reloj"})
SHEET_CLAUSES = Vocabulary({"as": "como", "random": "al azar"})
_ANEW = Vocabulary({"anew": "de nuevo"})
_USUAL_SEGMENTS = 4


class ElementSpec(Struct):
    kind: Kind
    name: str
    notes: str | None = None
    size: int | None = None
    like: str = ""
    """The character whose sheet a person takes."""
    random: bool = False
    traits: tuple[tuple[str, str], ...] = ()


def element_key(name: str) -> str:
    return character_id(name) or fold(name)


def find_element(campaign: Campaign, typed: str) -> str:
    """The key of the element with this name, or of the only one that has these words in its name. Raises `Mistake`."""
    elements = campaign.elements
    found = [key for key in (_named(campaign, typed),) if key]
    found = found or [key for key, element in elements.items() if has_words(element.name, typed)]
    if len(found) == 1:
        return found[0]
    if found:
        first, second = (elements[key].name for key in found[:2])
        message = _("“{typed}” could be “{first}” or “{second}”.", typed=typed, first=first, second=second)
        raise Mistake("unknown-name", message, _("Give more of the name."))
    hint = did_you_mean(typed, (element.name for element in elements.values()))
    raise Mistake(
        "unknown-name", _("No person, place, thread or clock is called “{typed}”.", typed=typed), hint
    )


def has_words(name: str, words: str) -> bool:
    return bool(slug(words)) and f"-{fold(slug(words))}-" in f"-{fold(slug(name))}-"


def _named(campaign: Campaign, name: str) -> str | None:
    """A renamed element keeps its key, so the key of a name is only the first place to look."""
    usual, wanted, elements = element_key(name), loosely(name), campaign.elements
    if usual in elements and loosely(elements[usual].name) == wanted:
        return usual
    return next((key for key, element in elements.items() if fold(element.name) == fold(name)), None)


def read_name(arguments: Arguments) -> str:
    return _checked(arguments.head.need_text(_("a name")))


def _checked(typed: str) -> str:
    name = " ".join(typed.split())
    if not name or len(name) > LONGEST_NAME:
        raise Mistake("bad-instruction", _("A name has from 1 to {most} characters.", most=LONGEST_NAME))
    return name


def _read_new(kind: Kind, arguments: Arguments) -> ElementSpec:
    spec = ElementSpec(kind, read_name(arguments))
    if kind == "clock":
        spec.size = arguments.head.number(1, MOST_SEGMENTS)
    known = SHEET_CLAUSES | get_system(arguments.system).person_traits if kind == "person" else Vocabulary({})
    for clause in arguments.clauses:
        if (notes := clause.text()) is not None:
            spec.notes = notes.strip()
        elif kind == "clock":
            spec.size = clause.need_number(1, MOST_SEGMENTS)
        elif (word := clause.word(known) or clause.unknown(known)) == "as":
            spec.like = clause.need_character().id
        elif word == "random":
            spec.random = True
        else:
            spec.traits += ((word, clause.need_text(_("its description"))),)
    return spec


def _add(table: Table[Any], spec: ElementSpec) -> Procedure[None]:
    """Naming one again opens it, and brings a person into the scene."""
    campaign = table.world.story
    key = _named(campaign, spec.name) or _free_key(table, spec)
    known = campaign.elements.get(key)
    if known and known.kind != spec.kind:
        message = _("“{name}” is taken, by a {kind}.", name=known.name, kind=KINDS.label(known.kind))
        raise Mistake("bad-instruction", message, _("Choose another name."))
    if not known and len(campaign.elements) >= MOST_ELEMENTS:
        message = _("A game may have {most} people, places, threads and clocks.", most=MOST_ELEMENTS)
        raise Mistake("too-large", message, _("Remove some that are closed."))
    element = known or Element(spec.kind, spec.name)
    notes = element.notes if (spec.notes or "") in element.notes else _added(element.notes, spec.notes or "")
    campaign.elements[key] = structs.replace(element, notes=notes, closed=False, segments=(0, 0))
    if spec.kind == "clock":
        _open_clock(table, key, element, spec.size)
    if spec.kind == "person" and key not in campaign.present:
        campaign.present.append(key)
    yield _changed(table, key, "opened" if known else "added")
    if spec.like or spec.random or spec.traits:
        yield from _give_sheet(table, key, spec)


def _free_key(table: Table[Any], spec: ElementSpec) -> str:
    """A person takes up the character of that name that the story has, unless it is the hero or a stock foe."""
    key, world = element_key(spec.name), table.world

    def is_taken() -> bool:
        sheet = world.cast.get(key)
        if sheet and (spec.kind != "person" or sheet.stock or sheet is table.hero):
            return True
        return key in world.story.elements or (key in world.clocks and spec.kind != "clock")

    while is_taken():
        key += "_"
    return key


def _open_clock(table: Table[Any], key: str, element: Element, size: int | None) -> None:
    world = table.world
    if key in world.clocks and key not in world.made_clocks:
        return  # The story declares it.
    filled, was = (
        element.segments if element.closed else (world.clocks.get(key, 0), world.made_clocks.get(key))
    )
    table.add_clock(key, size or was or _USUAL_SEGMENTS)
    world.clocks[key] = 0 if table.is_scripted else min(filled, table.clock_sizes[key])


def _give_sheet(table: Table[Any], key: str, spec: ElementSpec) -> Procedure[None]:
    elements, cast = table.world.story.elements, table.world.cast
    name, traits = elements[key].name, spec.traits
    if key == table.hero.id:
        raise Mistake("bad-instruction", _("{name} is the hero, whose sheet cannot be replaced.", name=name))
    if spec.like or spec.random or key not in cast:
        sheet = table.as_written(spec.like) if spec.like else _generated(table, key)
        words = _("{name} has the sheet of: {like}.", name=name, like=sheet.name)
        sheet.copy_of, sheet.id, sheet.name, sheet.role, sheet.stock = spec.like, key, name, "npc", False
        table.add_character(sheet)
        traits = elements[key].traits + traits
        if not table.is_scripted:  # A kit may not want to give away what someone is.
            yield Event("change", words if spec.like else _("{name} has a new sheet.", name=name))
    said = (*(each for each in elements[key].traits if each not in spec.traits), *spec.traits)
    elements[key] = structs.replace(elements[key], traits=said)
    for trait, text in traits:
        yield from table.system.describe_person(cast[key], trait, text)


def _generated(table: Table[Any], key: str) -> Sheet:
    creation = table.system.create()
    if creation is None:
        raise Mistake(
            "bad-instruction", _("This system cannot make a sheet."), _("Use “as” and a stock foe.")
        )
    sheet: Sheet = random_sheet(creation, table.random(key))
    sheet.system = table.system.id
    return sheet


def _read_with_text(what: Words, arguments: Arguments) -> tuple[str, str]:
    name, clause = read_name(arguments), (arguments.clauses or [arguments.head])[0]
    text = clause.text()
    return name, clause.need_text(what) if text is None else text.strip()


def _read_notes(arguments: Arguments) -> tuple[str, str, bool]:
    name, text = _read_with_text(_("the notes"), arguments)
    return name, text, any(clause.word(_ANEW) for clause in arguments.clauses[1:])


def _write_notes(table: Table[Any], spec: tuple[str, str, bool]) -> Procedure[None]:
    """Adds to the notes, unless they are written anew."""
    elements, key = table.world.story.elements, find_element(table.world.story, spec[0])
    notes = _added("" if spec[2] or not spec[1] else elements[key].notes, spec[1])
    elements[key] = structs.replace(elements[key], notes=notes)
    yield _changed(table, key, "noted")


def _added(notes: str, more: str) -> str:
    notes += ("" if not notes else "; " if notes[-1].isalnum() else " ") + more
    if len(notes) > LONGEST_TEXT:
        raise Mistake("too-large", _("A text may have {most} characters.", most=LONGEST_TEXT))
    return notes


def _rename(table: Table[Any], spec: tuple[str, str]) -> Procedure[None]:
    campaign, name = table.world.story, _checked(spec[1])
    key = find_element(campaign, spec[0])
    if (taken := _named(campaign, name)) not in (None, key):
        message = _(
            "“{name}” is taken, by a {kind}.", name=name, kind=KINDS.label(campaign.elements[taken].kind)
        )
        raise Mistake("bad-instruction", message, _("Choose another name."))
    was = campaign.elements[key]
    campaign.elements[key] = structs.replace(was, name=name)
    if was.kind == "person" and key in table.world.cast:
        table.world.cast[key].name = name
    words = _("“{was}” is now “{name}”.", was=was.name, name=name)
    yield Event("element", words, facts={"kind": was.kind, "name": name, "change": "renamed"})


def _close(table: Table[Any], name: str, change: str = "closed") -> Procedure[None]:
    world, key = table.world, find_element(table.world.story, name)
    element = structs.replace(world.story.elements[key], closed=True)
    if element.kind == "clock" and key in world.made_clocks:
        element = structs.replace(element, segments=(world.clocks.pop(key), world.made_clocks.pop(key)))
        del table.clock_sizes[key]
    world.story.elements[key] = element
    world.story.present = [other for other in world.story.present if other != key]
    if element.kind == "person":
        world.party = [other for other in world.party if other != key]
    yield _changed(table, key, change)


def _remove(table: Table[Any], name: str) -> Procedure[None]:
    key = find_element(table.world.story, name)
    yield from _close(table, name, "removed")
    if table.world.story.elements.pop(key).kind == "person" and key != table.hero.id:
        table.world.cast.pop(key, None)


def _reopen(table: Table[Any], name: str) -> Procedure[None]:
    element = table.world.story.elements[find_element(table.world.story, name)]
    return _add(table, ElementSpec(element.kind, element.name))


def _changed(table: Table[Any], key: str, change: str) -> Event:
    element = table.world.story.elements[key]
    name: Words = element.name
    if element.kind == "clock" and key in table.world.clocks:
        filled, size = table.world.clocks[key], table.clock_sizes[key]
        name = _("{clock}, {filled} of {size}", clock=name, filled=filled, size=size)
    values = {"kind": Capitalized(KINDS.label(element.kind)), "name": name}
    if change in ("closed", "removed"):
        words = _("Closed: {name}.", **values) if change == "closed" else _("Removed: {name}.", **values)
    elif element.notes:
        notes = element.notes + "." * element.notes[-1].isalnum()
        words = _("{kind}: {name}. {notes}", notes=Capitalized(notes), **values)
    else:
        words = _("{kind}: {name}.", **values)
    return Event("element", words, facts={"kind": element.kind, "name": element.name, "change": change})


def _adding(kind: Kind, *names: str) -> Verb[ElementSpec]:
    read: Callable[[Arguments], ElementSpec] = partial(_read_new, kind)
    return Verb(names, read, _add)


ELEMENT_VERBS: list[Verb[Any]] = [
    _adding("person", "npc", "pnj"),
    _adding("place", "place", "lugar"),
    _adding("thread", "thread", "hilo"),
    _adding("clock", "clock", "reloj"),
    Verb(("notes", "notas"), _read_notes, _write_notes),
    Verb(("rename", "renombrar"), partial(_read_with_text, _("the new name")), _rename),
    Verb(("close", "cerrar"), read_name, _close),
    Verb(("reopen", "reabrir"), read_name, _reopen),
    Verb(("remove", "eliminar"), read_name, _remove),
]
