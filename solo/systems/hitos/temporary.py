"""Aspects that come and go: those of criticals and fumbles, Sequels, and those of a scene."""

from msgspec import Struct

from solo.rules.arguments import Arguments
from solo.rules.events import Event, Tone
from solo.rules.procedure import Procedure
from solo.rules.sheet import Value
from solo.rules.table import OpenRoll, Table
from solo.rules.verbs import Verb
from solo.rules.vocabulary import Vocabulary, fold
from solo.systems.hitos.dice import CRITICAL, Dice
from solo.systems.hitos.resistance import is_on_our_side
from solo.systems.hitos.sheet import Character, Kind, Temporary
from solo.words import Term, Words, catalog

_ = catalog(__name__)

RULE = "hitos.temporary"
SESSION, THIS_SCENE, NEXT_SCENE = 0, 1, 2
KIND_TONES: dict[Kind, Tone] = {"boon": "good", "bane": "bad", "sequel": "bad", "scene": "neutral"}

_DEFAULT_NAMES = {
    "boon": Term("On a roll", "En racha"),
    "bane": Term("Rattled", "Nervios de punta"),
    "sequel": Term("Off balance", "Sin equilibrio"),
}
_TIME_LEFT = {
    SESSION: _("this session"),
    THIS_SCENE: _("this scene"),
    NEXT_SCENE: _("this scene and the next"),
}
_CLAUSES = Vocabulary({"session": "sesión", "remove": "quitar"})


class AspectSpec(Struct, frozen=True):
    """The arguments of `aspect`."""

    name: str
    clause: str | None


def name_of(aspect: Temporary) -> Words:
    return aspect.name or _DEFAULT_NAMES[aspect.kind]


def keys_of(aspect: Temporary) -> tuple[str, ...]:
    """The folded names that match an aspect. One with a default name has a key for each language."""
    if aspect.name:
        return (fold(aspect.name),)
    stock = _DEFAULT_NAMES[aspect.kind]
    return fold(stock.english), fold(stock.spanish)


def time_left(aspect: Temporary) -> Words:
    return _TIME_LEFT[aspect.scenes]


def grant(table: Table[Character], holder: Character, kind: Kind, triple: bool) -> Temporary:
    """Gives the aspect that a critical or a fumble leaves, without announcing it."""
    aspect = _add(holder, kind, SESSION if triple else NEXT_SCENE)
    aspect.looming = kind != "boon" and is_on_our_side(table, holder)
    return aspect


def grant_hero(table: Table[Character], kind: Kind, triple: bool) -> Event:
    """Gives the hero such an aspect and announces it at once, where no entry could name it."""
    return announce(table, table.hero, grant(table, table.hero, kind, triple))


def grant_for_dice(table: Table[Character], dice: Dice) -> Procedure[None]:
    """As `grant_hero`, if the dice are a critical or a fumble."""
    if dice.reading.grade:
        yield grant_hero(table, "boon" if dice.reading.grade == CRITICAL else "bane", dice.is_triple)


def to_be_named(holder: Character, aspect: Temporary) -> dict[str, Value]:
    """The `Result.notes` that let a roll's entry name a new aspect before it is announced."""
    return {"holder": holder.id, "aspect": aspect.serial}


def announce(table: Table[Character], holder: Character, aspect: Temporary) -> Event:
    name, time = name_of(aspect), time_left(aspect)
    if aspect.kind == "scene":
        words = _("“{aspect}” is in play for {time}.", aspect=name, time=time)
    elif aspect.kind == "sequel":
        words = _(
            "{name} suffers the Sequel “{aspect}” for {time}.", name=holder.name, aspect=name, time=time
        )
    else:
        words = _("{name} gains the aspect “{aspect}” for {time}.", name=holder.name, aspect=name, time=time)
    tone = KIND_TONES[aspect.kind] if holder is table.hero else "neutral"
    rule = "hitos.sequels" if aspect.kind == "sequel" else RULE
    return Event("change", words, rule, tone, facts={"who": holder.id, "temporary": len(holder.temporary)})


def close_roll(table: Table[Character], roll: OpenRoll) -> Procedure[None]:
    """Announces the roll's new aspect, if no entry has named it."""
    if unnamed := _take_unnamed(table, roll):
        yield announce(table, *unnamed)


def aspect_against(roller: Character, written: Words | None = None) -> Words | None:
    """The aspect that goes against the next throw: the one `written` in the roll, else one left by a fumble."""
    return written or next((name_of(aspect) for aspect in roller.temporary if aspect.looming), None)


def use_aspect_against(roller: Character, written: Words | None = None) -> Words | None:
    """As `aspect_against`, for a throw that is being made. A temporary aspect goes against only one."""
    if not written:
        for aspect in roller.temporary:
            if aspect.looming:
                aspect.looming = False
                return name_of(aspect)
    return written


def end_scene(sheet: Character) -> list[Event]:
    over = [aspect for aspect in sheet.temporary if aspect.scenes == THIS_SCENE]
    events = [_drop(sheet, aspect) for aspect in over]
    for aspect in sheet.temporary:
        aspect.scenes = max(SESSION, aspect.scenes - 1)
    return events


def end_session(sheet: Character) -> list[Event]:
    return [_drop(sheet, aspect) for aspect in list(sheet.temporary)]


def _add(holder: Character, kind: Kind, scenes: int) -> Temporary:
    aspect = Temporary(1 + max((held.serial for held in holder.temporary), default=0), kind, scenes)
    holder.temporary.append(aspect)
    return aspect


def _drop(holder: Character, aspect: Temporary) -> Event:
    holder.temporary.remove(aspect)
    words = _("“{aspect}” is no longer in play.", aspect=name_of(aspect))
    return Event("change", words, RULE, facts={"who": holder.id, "temporary": len(holder.temporary)})


def _take_unnamed(table: Table[Character], roll: OpenRoll) -> tuple[Character, Temporary] | None:
    """The aspect that `to_be_named` noted, and its holder. It is given only once."""
    serial = roll.notes.pop("aspect", None)
    if serial is None:
        return None
    holder = table.character(str(roll.notes["holder"]))
    return next(((holder, held) for held in holder.temporary if held.serial == serial), None)


def _read_aspect(arguments: Arguments) -> AspectSpec:
    name = arguments.head.need_text(_("the aspect's name"))
    found = None
    for clause in arguments.clauses:
        clause.claim("duration")
        found = clause.word(_CLAUSES) or clause.unknown(_CLAUSES)
    return AspectSpec(name, found)


def _run_aspect(table: Table[Character], spec: AspectSpec) -> Procedure[None]:
    key, roll = fold(spec.name), table.roll
    if spec.clause == "remove":
        for held in [held for held in table.hero.temporary if key in keys_of(held)]:
            yield _drop(table.hero, held)
        return
    unnamed = _take_unnamed(table, roll) if roll and roll.entry in ("critical", "fumble") else None
    holder, aspect = unnamed or (table.hero, _add(table.hero, "scene", THIS_SCENE))
    aspect.name = spec.name
    if spec.clause == "session":
        aspect.scenes = SESSION
    _merge_same_name(holder, aspect)
    yield announce(table, holder, aspect)


def _merge_same_name(holder: Character, aspect: Temporary) -> None:
    """Folds the holder's aspects of the same name into this one, which lasts as long as the longest."""
    twins = [held for held in holder.temporary if held is not aspect and keys_of(held) == keys_of(aspect)]
    for twin in twins:
        aspect.scenes = max(twin.scenes, aspect.scenes) if twin.scenes and aspect.scenes else SESSION
        aspect.looming |= twin.looming
        if aspect.kind == "scene":
            aspect.kind = twin.kind
        holder.temporary.remove(twin)


ASPECT = Verb(("aspect", "aspecto"), _read_aspect, _run_aspect)
