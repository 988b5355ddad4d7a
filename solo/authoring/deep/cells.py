"""The parts of a game's state that the story reads, and which of them an expression does."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from solo.story.adventure import Adventure
from solo.story.expressions import Expression
from solo.story.instructions import Instruction
from solo.story.ops import Do, Roll
from solo.story.readings import Reading

Cell: TypeAlias = tuple[Any, ...]
"""A kind, then whatever names it: `("clock", "alarm")`."""

LIFE: Cell = ("life",)
UP, DOWN, DEAD = "up", "down", "dead"
ELAPSED: Cell = ("elapsed",)
REPRIEVED: Cell = ("reprieved",)
MIXED: Cell = ("mixed",)
"""Whether the `when` scenes that are due may be out of the story's order."""
OF_THE_RULES = ("sheet", "query", "last")
"""The kinds of expression, and of cell, whose values the rules set."""


def cell_of(node: Expression, scene: str) -> Cell | None:
    """What this node itself reads. None if it reads nothing, or what it reads has a computed name."""
    kind, name = node.kind, str(node.name)
    if kind == "sheet" and name in ("hero.down", "hero.dead"):
        return LIFE
    if kind in ("variable", "clock", "last", "sheet") or (kind == "item" and name):
        return kind, name
    if kind in ("visits", "visited"):
        return "visits", scene if kind == "visits" else name
    if kind == "query" and node.operands[0].kind == "constant":
        return kind, name, node.operands[0].name
    return ELAPSED if kind == "elapsed" else None


def cells_in(expression: Expression, scene: str) -> Iterator[Cell]:
    return filter(None, (cell_of(node, scene) for node in expression.walk()))


def actions_of(adventure: Adventure) -> Iterator[Do | Roll]:
    for scene in adventure.scenes.values():
        yield from (op for op in scene.ops if isinstance(op, Do | Roll) and op.instruction.readings)


def spec_of(instruction: Instruction) -> Any:
    """The arguments of one of the format's own instructions, which every system reads alike."""
    return next(iter((instruction.readings or {}).values())).spec


def reading_of(op: Do | Roll, system: str) -> Reading:
    """An instruction as a system that can play it reads it."""
    return (op.instruction.readings or {})[system]
