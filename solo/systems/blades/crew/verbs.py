"""What the crew's instructions share: that they need a crew, and how they tell of a change."""

from collections.abc import Callable

from solo.rules.arguments import Arguments
from solo.rules.events import Event, Tone
from solo.rules.procedure import Procedure, nothing
from solo.rules.table import Table
from solo.rules.verbs import Spec, Verb
from solo.systems.blades.crew.model import Crew
from solo.systems.blades.sheet import Scoundrel
from solo.words import Words, catalog

_ = catalog(__name__)

MOST_AT_ONCE = 99
_NO_CREW = _("There is no crew yet; in free play, “/crew” founds one")


def crew_verb(
    names: tuple[str, ...],
    read: Callable[[Arguments], Spec],
    run: Callable[[Table[Scoundrel], Crew, Spec], Procedure[None]],
    blocked: Callable[[Table[Scoundrel], Crew, Spec], Words | None] = lambda *_given: None,
) -> Verb[Spec]:
    """An instruction that does nothing to a hero with no crew."""
    return Verb(
        names,
        read,
        lambda table, spec: run(table, table.hero.crew, spec) if table.hero.crew else nothing(),
        lambda table, spec: blocked(table, table.hero.crew, spec) if table.hero.crew else _NO_CREW,
    )


def read_change(arguments: Arguments) -> int:
    return arguments.head.need_number(-MOST_AT_ONCE, MOST_AT_ONCE)


def read_amount(arguments: Arguments) -> int:
    return arguments.head.need_number(0, MOST_AT_ONCE)


def changed(words: Words, rule: str, good: bool | None, *why: Words, **facts: object) -> Event:
    tone: Tone = "mixed" if good is None else "good" if good else "bad"
    return Event("change", words, rule, tone, why=why, facts=facts)
