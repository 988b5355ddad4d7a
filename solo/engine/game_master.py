"""Plays a typed risk in free play, where the system stands in for a game master."""

from typing import Any

from msgspec import structs

from solo.engine.table import GameTable
from solo.rules.procedure import Procedure
from solo.rules.verbs import Attempt, Result, Risk


class Improviser:
    """The `GameMaster` that a system's `referee` is lent."""

    def __init__(self, table: GameTable) -> None:
        self._table = table

    def suggest(self, table_name: str) -> str:
        return self._table.adventure.tables().suggest(table_name, self._table.random(table_name))

    def perform(self, instruction: str) -> Procedure[None]:
        table = self._table
        reading = (table.adventure.reader(table.world).instruction(instruction).readings or {})[
            table.hero.system
        ]
        if isinstance(reading.verb, Risk):
            yield from reading.verb.run(table, reading.spec, Attempt())
        else:
            yield from reading.verb.run(table, reading.spec)


def refereed(table: GameTable, risk: Risk[Any]) -> Risk[Any]:
    """The risk as the system's `referee` plays it. Its outcome also counts towards the scene's trouble."""

    def run(_table: object, spec: Any, attempt: Attempt) -> Procedure[Result]:
        result = yield from table.system.referee(table, Improviser(table), risk, spec, attempt)
        table.world.story.setbacks += -1 if result.succeeded else 1
        return result

    return structs.replace(risk, run=run)
