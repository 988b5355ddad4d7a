"""Finds the cells that keep a step from repeating, where repeating it would bring new values without end."""

from collections.abc import Callable, Iterator

from solo.authoring.deep.relevance import Relevance
from solo.authoring.deep.space import Cell
from solo.story.adventure import Adventure, Scene
from solo.story.expressions import Expression
from solo.story.ops import Do, Guard, Leave, Menu, Once, Op


def repeat_guards(adventure: Adventure, relevance: Relevance, grows: Callable[[Op], bool]) -> set[Cell]:
    """The cells of the conditions around each step that `grows` a value, and around each link to its scene."""
    scenes = adventure.scenes.values()
    bare = {scene.id for scene in scenes if any(map(grows, _before_the_menu(scene)))}
    found: set[Cell] = set()
    for scene in scenes:
        steps = [
            step
            for step, op in enumerate(scene.ops)
            if grows(op) or (type(op) is Leave and op.exit.target in bare and op.exit.how != "end")
        ]
        for start, end, cells in _gates(scene, relevance) if steps else ():
            if any(start <= step < end for step in steps):
                found.update(cells)
    return found


def subplots(adventure: Adventure, relevance: Relevance) -> dict[Cell, set[Cell]]:
    """For each plot state, the story's own cells that keep it from taking new values without end."""

    def cells_of(person: str) -> set[Cell]:
        found = repeat_guards(
            adventure, relevance, lambda op: type(op) is Do and person in relevance.subjects(op.instruction)
        )
        return {cell for cell in found if cell[0] not in ("plot", "gauge")}

    return {cell: cells_of(cell[1]) for cell in relevance.cells if cell[0] == "plot"}


def _before_the_menu(scene: Scene) -> Iterator[Op]:
    for op in scene.ops:
        if type(op) is Menu:
            return
        yield op


def _gates(scene: Scene, relevance: Relevance) -> Iterator[tuple[int, int, list[Cell]]]:
    """Each stretch of steps that runs only on a condition, with the cells of that condition."""

    def read(*conditions: Expression | None) -> list[Cell]:
        nodes = (node for condition in conditions if condition for node in condition.walk())
        return [cell for node in nodes for cell in relevance.cells_of(node, scene.id) if cell[0] != "elapsed"]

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
