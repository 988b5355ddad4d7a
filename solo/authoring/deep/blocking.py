"""Finds the value of a sheet that decides whether the rules disable a choice, so that it can be followed."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from contextlib import suppress

from solo.authoring.deep.relevance import Relevance
from solo.authoring.deep.samples import SampleSheets
from solo.engine.search import GameTable
from solo.rules.homebrew.sheets import trait_gauges
from solo.rules.mistakes import Mistake
from solo.story.adventure import Adventure
from solo.story.expressions import Expression
from solo.story.ops import Choice, Do, Menu, Roll


def deciding_gauges(
    adventure: Adventure, relevance: Relevance, samples: SampleSheets
) -> Iterator[tuple[str, Do | Roll, Expression]]:
    """Each deciding gauge, with its scene and its step. Only a menu that might be left empty needs them."""
    for scene, menu in relevance.played():
        if type(menu) is Menu and not any(map(_is_always_enabled, menu.choices)):
            for op in (op for choice in menu.choices for op in choice.actions):
                # A step with a subject is blocked by that subject's plot state, which is followed anyway.
                if not relevance.subjects(op.instruction) and (name := _deciding_gauge(op, samples)):
                    with suppress(Mistake):
                        yield scene.id, op, adventure.reader().expression(f"hero.{name}")


def _is_always_enabled(choice: Choice) -> bool:
    readings = (reading for op in choice.actions for reading in (op.instruction.readings or {}).values())
    return not (
        choice.guards or choice.needs or choice.once or any(reading.verb.blocked for reading in readings)
    )


def _deciding_gauge(op: Do | Roll, samples: SampleSheets) -> str | None:
    """The gauge that best predicts whether a step is blocked, and of those, the one with fewest values."""
    for system, reading in (op.instruction.readings or {}).items():
        if not (blocked := reading.verb.blocked):
            continue
        tables = [samples.table(world) for world in samples.worlds(system, False)]
        samples.budget.spend(len(tables))
        verdicts = [(table, bool(blocked(table, reading.spec))) for table in tables]
        if len({verdict for _table, verdict in verdicts}) > 1:
            return min(_ranked(verdicts))[-1]
    return None


def _ranked(verdicts: list[tuple[GameTable, bool]]) -> Iterator[tuple[int, int, str]]:
    first = verdicts[0][0]
    for gauge in (*first.system.gauges([first.hero]), *trait_gauges(first.hero.own_traits)):
        groups: dict[Hashable, list[bool]] = defaultdict(list)
        for table, verdict in verdicts:
            groups[table.hero.id, gauge.read(table.hero)].append(verdict)
        yield sum(len(group) for group in groups.values() if len(set(group)) > 1), len(groups), gauge.names[0]
