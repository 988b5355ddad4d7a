"""The instructions `table` and `dice`, which throw the game's dice and tell the result."""

from collections.abc import Callable
from typing import Any

from solo.rules.arguments import Arguments
from solo.rules.events import Event
from solo.rules.mistakes import Mistake
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.story.tables.catalog import Tables
from solo.story.tables.formulas import Formula, read_formula
from solo.words import catalog

_ = catalog(__name__)


def tables_of(arguments: Arguments) -> Callable[[], Tables]:
    """The setting is always the story's `Declarations`, of which systems are shown less."""
    tables: Callable[[], Tables] = getattr(arguments.setting, "tables")  # noqa: B009
    return tables


def _read_table(arguments: Arguments) -> tuple[str, Callable[[], Tables]]:
    name, tables = arguments.head.need_text(_("a table's name")), tables_of(arguments)
    tables().need(name)
    return name, tables


def _draw(_table: Table[Any], spec: tuple[str, Callable[[], Tables]]) -> Procedure[None]:
    source = spec[1]().need(spec[0])
    drawn = yield from source.draw()
    facts = {"table": source.name, "result": drawn.text}
    yield Event("table", f"{source.name}: {drawn.text}", dice=drawn.dice, why=drawn.steps, facts=facts)


def _read_dice(arguments: Arguments) -> Formula:
    typed = arguments.head.text() or arguments.head.take_rest()
    if formula := read_formula(typed):
        return formula
    raise Mistake(
        "bad-instruction", _("“{typed}” is not a throw of dice.", typed=typed), _("Write it as 2d6+1.")
    )


def _throw(_table: Table[Any], formula: Formula) -> Procedure[None]:
    total, dice = yield from formula.throw(formula.text)
    yield Event("dice", f"{formula.text}: {total}", dice=dice, facts={"dice": formula.text, "total": total})


TABLE_VERBS: list[Verb[Any]] = [
    Verb(("table", "tabla"), _read_table, _draw),
    Verb(("dice", "dados"), _read_dice, _throw),
]
