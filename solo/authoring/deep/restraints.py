"""Finds the cells that keep a step from repeating, where repeating it would bring new values without end."""

from collections.abc import Iterator

from solo.authoring.deep.model import Model
from solo.authoring.deep.space import Cell
from solo.story.adventure import Scene
from solo.story.expressions import Expression
from solo.story.ops import Assign, Do, Guard, Leave, Menu, Once, Op


def restraints(model: Model) -> set[Cell]:
    """Those around each such step, and around each link to its scene."""
    scenes = model.adventure.scenes.values()
    bare = {scene.id for scene in scenes if any(_breeds(op, model) for op in _before_the_menu(scene))}
    found: set[Cell] = set()
    for scene in scenes:
        steps = [
            step
            for step, op in enumerate(scene.ops)
            if _breeds(op, model) or (type(op) is Leave and op.exit.target in bare and op.exit.how != "end")
        ]
        for start, end, cells in _gates(scene, model) if steps else ():
            if any(start <= step < end for step in steps):
                found.update(cells)
    return found


def _breeds(op: Op, model: Model) -> bool:
    if type(op) is Assign:
        cell = ("variable", op.variable)
        return (
            op.value.type is int
            and op.value.kind != "constant"
            and cell in model.space.columns
            and cell not in model.counters.caps
        )
    return type(op) is Do and bool(model.relevance.subjects(op.instruction))


def _before_the_menu(scene: Scene) -> Iterator[Op]:
    for op in scene.ops:
        if type(op) is Menu:
            return
        yield op


def _gates(scene: Scene, model: Model) -> Iterator[tuple[int, int, list[Cell]]]:
    """Each stretch of steps that runs only on a condition, with the cells of that condition."""

    def read(*conditions: Expression | None) -> list[Cell]:
        nodes = (node for condition in conditions if condition for node in condition.walk())
        return [
            cell
            for node in nodes
            for cell in model.relevance.cells_of(node, scene.id)
            if cell[0] != "elapsed"
        ]

    for step, op in enumerate(scene.ops):
        if type(op) is Once:
            yield step, op.to, [("spent", op.key)]
        elif type(op) is Guard:
            yield step, op.to, read(op.condition)
        elif type(op) is Menu:
            ends = [*(choice.to for choice in op.choices[1:]), op.to]
            for choice, end in zip(op.choices, ends, strict=True):
                needs = (need.expression for need in choice.needs)
                yield choice.to, end, [("spent", choice.key), *read(*choice.guards, *needs)]
