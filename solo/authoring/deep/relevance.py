"""Finds the steps and the state that can affect play, as opposed to its text."""

from collections.abc import Collection, Iterator

from solo.authoring.deep.cells import Cell, cell_of
from solo.authoring.deep.growth import fast_growing
from solo.story.adventure import Adventure, Scene
from solo.story.expressions import Expression
from solo.story.ops import Assign, Guard, Once, Op, Say, expressions_of


class Relevance:
    """The steps that matter and the cells that they read, found by going over the story until nothing is added."""

    def __init__(self, adventure: Adventure, also: Collection[int] = ()) -> None:
        """The guards at the positions in `also` matter even if they decide only text."""
        self._adventure = adventure
        self._also = also
        self.growing = fast_growing(adventure)
        """The positions of the steps that may soon take a value past its limit."""
        self.cells: dict[Cell, Expression] = {}
        """Each with an expression that reads it."""
        self.steps: dict[str, set[int]] = {scene: set() for scene in adventure.scenes}
        for when in (scene.when for scene in adventure.interrupts if scene.when):
            reads_visits = any(node.kind == "visits" for node in when.walk())
            for scene in adventure.scenes if reads_visits else [adventure.start]:
                self._note(when, scene)
        waiting = list(adventure.scenes.values())
        while waiting:
            known = len(self.cells)
            waiting = [scene for scene in waiting if self._survey(scene)]
            waiting = waiting if len(self.cells) == known else list(adventure.scenes.values())

    def played(self) -> Iterator[tuple[Scene, Op]]:
        """Each step that matters."""
        for scene in self._adventure.scenes.values():
            yield from ((scene, scene.ops[step]) for step in sorted(self.steps[scene.id]))

    def compares_texts_plainly(self) -> bool:
        """Whether every text variable that matters is only ever asked if it equals a text in quotes."""
        whens = (scene.when for scene in self._adventure.interrupts if scene.when)
        reads = compared = 0
        for expression in (*whens, *(each for _scene, op in self.played() for each in expressions_of(op))):
            for node in expression.walk():
                reads += node.kind == "variable" and node.type is str
                if node.kind == "operator" and node.name in ("==", "!="):
                    sides = {(operand.kind, operand.type) for operand in node.operands}
                    compared += sides == {("variable", str), ("constant", str)}
        return reads == compared

    def skip(self, scene: Scene, step: int) -> int:
        """The first step from this one on that matters."""
        while step not in self.steps[scene.id]:
            op = scene.ops[step]
            step = op.to if isinstance(op, Guard | Once) else step + 1
        return step

    def _survey(self, scene: Scene) -> bool:
        """Returns whether more steps turn out to matter. It goes backwards, so a guard's body comes first."""
        steps = self.steps[scene.id]
        before, nearest = len(steps), len(scene.ops)
        chains: set[str] = set()
        for step, op in reversed(list(enumerate(scene.ops))):
            if step not in steps and self._matters(op, nearest, chains):
                steps.add(step)
                for expression in expressions_of(op):
                    self._note(expression, scene.id)
            if step in steps:
                nearest = step
                if type(op) is Guard and op.later:
                    chains.add(op.key)
        return len(steps) > before

    def _matters(self, op: Op, nearest: int, chains: set[str]) -> bool:
        if type(op) is Guard:
            return nearest < op.to or op.key in chains or op.at in self._also or self._may_fail(op)
        if type(op) is Assign:
            return ("variable", op.variable) in self.cells or self._may_fail(op)
        return nearest < op.to if type(op) is Once else type(op) is not Say

    def _note(self, expression: Expression, scene: str) -> None:
        for node in expression.walk():
            if cell := cell_of(node, scene):
                self.cells.setdefault(cell, node)

    def _may_fail(self, op: Guard | Assign) -> bool:
        """Whether it may pass a limit, divide by zero, or meet a value of the wrong type."""
        return op.at in self.growing or any(
            node.type is object
            or (node.kind == "operator" and node.name in ("/", "%") and node.operands[1].kind != "constant")
            for expression in expressions_of(op)
            for node in expression.walk()
        )
