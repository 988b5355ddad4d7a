"""Drama points: what earns them, what they pay for, and the session that brings them back."""

from solo.rules.arguments import Arguments
from solo.rules.events import Event
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.systems.hitos.advancement import learn_from
from solo.systems.hitos.aspects import Aspect, AspectScope, invocable
from solo.systems.hitos.sheet import MOST_DRAMA, Character
from solo.systems.hitos.temporary import end_session
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "hitos.drama"

_LAST_DRAMA = _("it spends your last drama")


def change_drama(sheet: Character, points: int, reason: Words, rule: str = RULE) -> Procedure[None]:
    before = sheet.drama
    sheet.drama = max(0, min(MOST_DRAMA, before + points))
    change = sheet.drama - before
    if change:
        words = _("{reason} Drama {change:+d}, now {drama}.", reason=reason, change=change, drama=sheet.drama)
        yield Event("change", words, rule, "good" if change > 0 else "neutral", facts={"drama": sheet.drama})


def last_drama_warning(hero: Character) -> Words:
    """The warning for an option that costs a point."""
    return _LAST_DRAMA if hero.drama == 1 else ""


def pay_for(hero: Character, aspect: Aspect) -> Procedure[None]:
    """Pays for an invocation with a point of drama or, when none is left, by exhausting the aspect."""
    if hero.drama:
        reason = _("{name} invokes “{aspect}”.", name=hero.name, aspect=aspect.name)
        yield from change_drama(hero, -1, reason, "hitos.invoke")
    else:
        hero.exhausted.append(aspect.key)
        words = _(
            "{name} invokes “{aspect}” with no drama left, and exhausts it.",
            name=hero.name,
            aspect=aspect.name,
        )
        yield Event("change", words, "hitos.exhaustion", "mixed", facts={"exhausted": len(hero.exhausted)})
    yield from learn_from(hero, "invocation")


def new_session(table: Table[Character], sheet: Character) -> Procedure[None]:
    events = end_session(sheet)
    changed = sheet.exhausted or sheet.drama != sheet.starting_drama
    sheet.start_session()
    if sheet is table.hero:
        yield from events
    if changed:
        words = _(
            "{name} starts afresh: drama {drama}, and no aspect exhausted.",
            name=sheet.name,
            drama=sheet.drama,
        )
        yield Event("change", words, RULE, facts={"drama": sheet.drama, "exhausted": 0})


def _read_drama(arguments: Arguments) -> int:
    return arguments.head.need_number(-MOST_DRAMA, MOST_DRAMA)


def _run_drama(table: Table[Character], points: int) -> Procedure[None]:
    return change_drama(table.hero, points, _("The story takes a turn."))


def _pay_drama(table: Table[Character], points: int) -> Procedure[None]:
    return change_drama(table.hero, points, _("{name} pays for it.", name=table.hero.name))


def _cannot_pay(table: Table[Character], points: int) -> Words | None:
    return _("Not enough drama") if table.hero.drama + points < 0 else None


def _spends_the_last(table: Table[Character], points: int) -> Words | None:
    return _LAST_DRAMA if points and table.hero.drama + points == 0 else None


def _read_name(arguments: Arguments) -> str | None:
    return arguments.head.text()


def _run_complication(table: Table[Character], name: str | None) -> Procedure[None]:
    hero, rule = table.hero, "hitos.complication"
    if hero.complicated:
        yield Event("rule", _("Trouble again, but complications pay only once a scene."), rule)
        return
    hero.complicated = True
    trouble = name or hero.complication
    reason = _("“{aspect}” makes trouble.", aspect=trouble) if trouble else _("Things get complicated.")
    yield from change_drama(hero, 1, reason, rule)
    yield from learn_from(hero, "complication")


def _find_invocable(table: Table[Character], name: str) -> Aspect | None:
    return next(iter(invocable(table, AspectScope(listed_aspects=(name,))).values()), None)


def _cannot_invoke(table: Table[Character], name: str | None) -> Words | None:
    if _find_invocable(table, name) if name else table.hero.drama:
        return None
    return _("“{aspect}” cannot be invoked now", aspect=name) if table.hero.drama else _("No drama left")


def _run_invoke(table: Table[Character], name: str | None) -> Procedure[None]:
    hero, rule = table.hero, "hitos.story"
    if reason := _cannot_invoke(table, name):
        yield Event("rule", _("{reason}: nothing is spent.", reason=reason), rule)
    elif name and (aspect := _find_invocable(table, name)):
        yield from pay_for(hero, aspect)
    else:
        yield from change_drama(hero, -1, _("{name} brings something into the story.", name=hero.name), rule)
        yield from learn_from(hero, "invocation")


DRAMA = Verb(("drama",), _read_drama, _run_drama)
DRAMA_AS_COST = Verb(DRAMA.names, _read_drama, _pay_drama, _cannot_pay, _spends_the_last)
"""In a story, `drama -2` takes what there is. As an ability's cost, it must all be there."""
COMPLICATION = Verb(("complication", "complicación"), _read_name, _run_complication)
INVOKE = Verb(("invoke", "activar", "invocar"), _read_name, _run_invoke, _cannot_invoke)
