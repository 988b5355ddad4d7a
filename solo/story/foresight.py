"""Reads ahead through a scene's steps, as the game stands, to tell the player what they would do."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from solo.rules.mistakes import Mistake
from solo.story.expressions import Expression, Scope
from solo.story.ops import Branch, Do, Guard, Mark, Menu, Once, Op
from solo.story.readings import Reading


def steps_ahead(ops: Sequence[Op], start: int, end: int, scope: Scope) -> Iterator[Op]:
    """The steps up to the first menu, but for those under a guard that does not hold now, or a spent `once`."""
    marks = set()
    while start < end and type(op := ops[start]) is not Menu:
        yield op
        start += 1
        if type(op) is Mark:
            marks.add(op.key)
        elif type(op) is Branch:
            start = op.to if (op.key in marks) == op.marked else start
        elif type(op) is Once:
            start = op.to if op.key in scope.world.spent else start
        elif type(op) is Guard:
            held = not (op.later and op.key in marks) and (op.condition is None or holds(op.condition, scope))
            marks |= {op.key} if held else set()
            start = op.to if held is False else start


def instructions_ahead(ops: Sequence[Op], start: int, end: int, scope: Scope) -> list[tuple[str, Any]]:
    """Those of `steps_ahead` that the hero's system plays, each as its verb and its spec."""
    acts = (op.instruction for op in steps_ahead(ops, start, end, scope) if type(op) is Do)
    system = scope.hero.system
    played = (act for act in acts if act.readings and system in act.readings)
    return [(act.verb, _spec_now(act.readings[system], scope)) for act in played if act.readings]


def _spec_now(reading: Reading, scope: Scope) -> Any:
    """As written, if its inputs cannot be told."""
    with suppress(Mistake):
        return reading.present_spec(scope)
    return reading.spec


def holds(condition: Expression, scope: Scope) -> bool | None:
    """None if it cannot be told: it throws dice, or has a fault that play will report."""
    try:
        return None if condition.random else bool(condition.evaluate(scope))
    except Mistake:
        return None
