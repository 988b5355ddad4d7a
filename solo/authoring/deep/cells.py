"""The parts of a game's state that a search tells apart, and which of them an expression reads."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, structs

from solo.authoring.deep.space import Cell
from solo.story.adventure import Adventure
from solo.story.expressions import Expression
from solo.story.instructions import Instruction
from solo.story.ops import Do, Roll

HERO: Cell = ("hero",)
LIFE: Cell = ("gauge", "(life)")
"""Whether the hero is `UP`, `DOWN` or `DEAD`."""
ELAPSED: Cell = ("elapsed",)
RIGGED: Cell = ("rigged",)
UP, DOWN, DEAD = "up", "down", "dead"
ANYONE = ""
"""The owner of the items, in an adventure whose hero never changes."""


def gauge_cell(node: Expression) -> Cell | None:
    """The cell that a sheet value or a query reads. None for a query whose text is computed."""
    if node.kind == "query":
        asked = node.operands[0]
        return ("gauge", f"hero.{node.name}({asked.name})") if asked.kind == "constant" else None
    return LIFE if node.name in ("hero.down", "hero.dead") else ("gauge", str(node.name))


def owner_of(gauge: Cell) -> str:
    """Whose sheet a gauge is on: a character's id, or `hero`."""
    return "hero" if gauge == LIFE else gauge[1].partition(".")[0]


def actions_of(adventure: Adventure) -> Iterator[Do | Roll]:
    for scene in adventure.scenes.values():
        yield from (op for op in scene.ops if isinstance(op, Do | Roll) and op.instruction.readings)


def spec_of(instruction: Instruction) -> Any:
    """The arguments of one of the format's own instructions, which every system reads alike."""
    return next(iter((instruction.readings or {}).values())).spec


def names_in(instruction: Instruction) -> list[str]:
    """Every text in an instruction's arguments, among them the ids of its characters and clocks."""
    names, waiting = [], [reading.spec for reading in (instruction.readings or {}).values()]
    while waiting:
        part = waiting.pop()
        if isinstance(part, str):
            names.append(part)
        elif isinstance(part, Struct):
            waiting += structs.astuple(part)
        elif isinstance(part, tuple | list):
            waiting += part
    return list(dict.fromkeys(names))
