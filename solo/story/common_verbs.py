"""The format's own instructions that act on the table, whatever the system."""

from functools import cache
from typing import Any

from msgspec import structs

from solo.rules.arguments import Arguments
from solo.rules.characters import MOST_OF_AN_ITEM
from solo.rules.clauses import no_arguments
from solo.rules.events import Event
from solo.rules.homebrew.model import Gear, own_key
from solo.rules.mistakes import Mistake
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.registry import get_system
from solo.rules.table import Table
from solo.rules.verbs import BACK, Risk, Tick, Verb
from solo.rules.vocabulary import Vocabulary, fold
from solo.story.elements import ELEMENT_VERBS
from solo.story.homebrew.verbs import HOMEBREW_VERBS
from solo.story.limits import MOST_SEGMENTS, MOST_SIDES
from solo.story.scenes import SCENE_VERBS
from solo.story.sessions import change_session
from solo.story.tables.verbs import TABLE_VERBS
from solo.words import Words, catalog

_ = catalog(__name__)

_KEEP = Vocabulary({"keep": "conservar"})


def _read_item(arguments: Arguments) -> tuple[str, int]:
    name = arguments.head.need_text(_("an item")).strip()
    return name, arguments.clauses[0].need_number(0, MOST_OF_AN_ITEM) if arguments.clauses else 1


def _read_gift(arguments: Arguments) -> tuple[str, int, bool, Gear | None]:
    name, count, keep = arguments.head.need_text(_("an item")).strip(), 1, False
    for clause in arguments.clauses:
        if clause.word(_KEEP):
            keep = True
        elif clause.opens_with_number():
            clause.claim("count")
            count = clause.need_number(0, MOST_OF_AN_ITEM)
        else:
            clause.unknown(_KEEP)
    gear = arguments.setting.homebrew(arguments.system).gear.get(own_key(name))
    return (
        name,
        count,
        keep,
        gear and structs.replace(gear, name=gear.name if fold(gear.name) == fold(name) else name),
    )


def _change_item(
    table: Table[Any], name: str, wanted: int, keep: bool = False, gear: Gear | None = None
) -> Procedure[None]:
    before = table.hero.count(name)
    table.hero.add_item(name, wanted, keep=keep)
    change = table.hero.count(name) - before
    if gear and change:
        table.hero.gain(gear)
    if change and table.narrating:
        item = name if abs(change) == 1 else f"{name} ×{abs(change)}"
        words = _("Gained: {item}.", item=item) if change > 0 else _("Gone: {item}.", item=item)
        if keep:
            words = _("Gained, and yours to keep: {item}.", item=item)
        yield Event(
            "item", words, tone="good" if change > 0 else "mixed", facts={"item": name, "change": change}
        )


def _read_tick(arguments: Arguments) -> Tick:
    clock, segments = arguments.head.need_clock(), arguments.head.number(0, MOST_SEGMENTS)
    return Tick(clock, segments, get_system(arguments.system).read_tick_clauses(arguments))


def _read_untick(arguments: Arguments) -> tuple[str, int]:
    clock, segments = arguments.head.need_clock(), arguments.head.number(0, MOST_SEGMENTS)
    return clock, -1 if segments is None else -segments


def _warn_and_pass(table: Table[Any], minutes: int, resting: bool) -> Procedure[None]:
    """A typed wait has no menu in which to show its warning, so it asks."""
    if not table.is_scripted and (danger := table.system.time_danger(table, minutes, resting)):
        go_on = Option("go-on", _("Let it pass"), warning=danger)
        reason = _("if you let that long pass, {danger}", danger=danger)
        yield Question("", _("That long, as things stand?"), [BACK, go_on], BACK.id, reason=reason)
    yield from table.pass_time(minutes, resting)


def _time_verb(names: tuple[str, str], resting: bool) -> Verb[int]:
    return Verb(
        names,
        lambda arguments: arguments.head.need_duration(),
        lambda table, minutes: (_warn_and_pass if table.free_play else Table.pass_time)(
            table, minutes, resting
        ),
        danger=lambda table, minutes: table.system.time_danger(table, minutes, resting),
    )


def _read_anyone(arguments: Arguments) -> str:
    found = arguments.head.character()
    return (
        found.id
        if found
        else arguments.head.unknown_name(_("a character"), arguments.setting.character_names())
    )


def _read_faces(arguments: Arguments) -> tuple[int, ...]:
    faces = []
    for clause in (arguments.head, *arguments.clauses):
        while (face := clause.number(1, MOST_SIDES)) is not None:
            faces.append(face)
    return tuple(faces)


def _join(table: Table[Any], who: str) -> Procedure[None]:
    if who not in table.world.party and who != table.hero.id:
        table.world.party.append(who)
        yield Event("party", _("{name} comes along.", name=table.character(who).name), facts={"joined": who})


def _leave(table: Table[Any], who: str) -> Procedure[None]:
    if who in table.world.party:
        table.world.party.remove(who)
        yield Event("party", _("{name} leaves.", name=table.character(who).name), facts={"left": who})


def _play_as(table: Table[Any], who: str) -> Procedure[None]:
    if who != table.hero.id:
        table.change_hero(who)
        yield Event("party", _("You now play as {name}.", name=table.hero.name), facts={"hero": who})


def _revive(table: Table[Any], _spec: None) -> Procedure[None]:
    if table.hero.down and not table.hero.dead:
        yield from table.system.revive(table, table.hero)


def _rig(table: Table[Any], faces: tuple[int, ...]) -> Procedure[None]:
    table.world.rigged = list(faces)
    if faces:
        is_typed = table.free_play and not table.is_scripted
        words = _("You have set the next dice.") if is_typed else _("The story has set the next dice.")
        yield Event("rigged", words, facts={"faces": faces})


COMMON_VERBS: list[Verb[Any]] = [
    Verb(("give", "dar"), _read_gift, lambda table, gift: _change_item(table, *gift)),
    Verb(("take", "quitar"), _read_item, lambda table, item: _change_item(table, item[0], -item[1])),
    Verb(("tick", "avanzar"), _read_tick, lambda table, tick: table.system.tick(table, tick)),
    Verb(("untick", "retroceder"), _read_untick, lambda table, untick: table.tick(untick[0], untick[1])),
    _time_verb(("wait", "esperar"), resting=False),
    _time_verb(("rest", "descansar"), resting=True),
    Verb(("session", "sesión"), no_arguments, change_session),
    Verb(("join", "unir"), _read_anyone, _join),
    Verb(("leave", "separar"), _read_anyone, _leave),
    Verb(("play as", "jugar como"), _read_anyone, _play_as),
    Verb(("revive", "reanimar"), no_arguments, _revive),
    Verb(("rig", "amañar"), _read_faces, _rig),
]
FREE_PLAY_VERBS = [*ELEMENT_VERBS, *SCENE_VERBS, *TABLE_VERBS]
"""No condition can read what they change. A system's own instruction of the same name comes first."""
COMMON_NAMES = frozenset(verb.names[0] for verb in (*COMMON_VERBS, *FREE_PLAY_VERBS))
COSTS = frozenset(("take", "tick", "untick", "trait", "trouble"))
"""Those of the format's own that an ability may cost."""


@cache
def verbs_of(system_id: str) -> dict[str, Verb[Any] | Risk[Any]]:
    """The instructions that a system can play, the format's own included, by English name."""
    verbs = (*FREE_PLAY_VERBS, *HOMEBREW_VERBS, *get_system(system_id).verbs, *COMMON_VERBS)
    return {verb.names[0]: verb for verb in verbs}


def as_cost(system_id: str, verb: Verb[Any]) -> Verb[Any]:
    """In a story, `take` takes what there is. As a cost, it must all be there."""
    if verb.names[0] == "take":
        return structs.replace(verb, blocked=_lacks)
    return next(
        (cost for cost in get_system(system_id).homebrew_rules.costs if cost.names == verb.names), verb
    )


def _lacks(table: Table[Any], item: tuple[str, int]) -> Words | None:
    return _("Not enough {item}", item=item[0]) if table.hero.count(item[0]) < item[1] else None


def needs_a_system(verb: str) -> Mistake:
    return Mistake(
        "bad-instruction",
        _("“{verb}” needs a rule system, and this adventure names none.", verb=verb),
        _("Add “system:” to the front matter."),
    )
