"""Caps the numbers that only count, so that a loop which adds to one still has an end.

At its cap a counter means “this or more”, where every comparison that the story makes has one result.
"""

from collections import defaultdict

from solo.authoring.deep.cells import spec_of
from solo.authoring.deep.relevance import Relevance
from solo.authoring.deep.space import Cell
from solo.rules.vocabulary import fold
from solo.story.adventure import Adventure
from solo.story.expressions import COMPARISONS, Expression
from solo.story.ops import Assign, Do, Guard, Menu, Op, expressions_of

_COUNTERS = ("variable", "item", "visits", "visited", "elapsed")
_MOST_SLACK = 100
_COMPUTED_STEP = 12


def increment(op: Assign) -> tuple[int, Expression] | None:
    """The sign and the amount of a `+=` or `-=`."""
    value = op.value
    if value.kind == "operator" and value.name in ("+", "-") and value.type is int:
        left, right = value.operands
        if (left.kind, left.name) == ("variable", op.variable):
            return (1 if value.name == "+" else -1), right
    return None


class Counters:
    """Works out the cap of each counter, from the comparisons and the steps in the story."""

    def __init__(self, adventure: Adventure, relevance: Relevance) -> None:
        self._relevance = relevance
        self._largest: dict[Cell, int] = defaultdict(int)
        self._steps: dict[Cell, list[int]] = defaultdict(list)
        self._exact: set[Cell] = set()
        self._negative: set[Cell] = set()
        self._sums: list[list[Cell]] = []
        self._fixed = _fixed_sizes(adventure)
        for name, start in adventure.variables.items():
            self._note_value(("variable", name), start)
        for hero in relevance.playable:
            for name, item in adventure.cast[hero].items.items():
                for owner in relevance.owners:
                    self._note_value(("item", owner, name), item.count)
        for scene in adventure.interrupts:
            self._read(scene.when, None, tested=True)
        for scene, op in relevance.played():
            self._survey(op, scene.id)
        for terms in self._sums:
            if not self._negative.isdisjoint(terms):
                self._exact.update(terms)
        self.caps = {
            cell: self._cap(cell)
            for cell in relevance.cells
            if cell[0] in _COUNTERS and cell not in self._exact
        }

    def capped(self, cell: Cell, value: object) -> object:
        cap = self.caps.get(cell)
        return max(-cap, min(cap, value)) if cap and type(value) is int else value

    def shifted(self, cell: Cell, value: int, amount: int) -> list[object]:
        cap, results = self.caps.get(cell), [value + amount]
        if cap and abs(value) == cap and value * amount < 0:
            # It may have been any distance past its cap.
            nearest = max(-cap, min(cap, value + amount))
            results = list(range(min(value, nearest), max(value, nearest) + 1))
        return [self.capped(cell, max(0, result) if cell[0] == "item" else result) for result in results]

    def _cap(self, cell: Cell) -> int:
        """A counter that goes both ways has room for all its steps, so that only a loop loses count."""
        rises = sum(step for step in self._steps[cell] if step > 0)
        falls = -sum(step for step in self._steps[cell] if step < 0)
        return self._largest[cell] + 1 + (min(_MOST_SLACK, max(rises, falls)) if rises and falls else 0)

    def _survey(self, op: Op, scene: str) -> None:
        if type(op) is Assign:
            self._survey_assignment(op, scene)
            return
        if type(op) is Do and op.instruction.verb in ("give", "take"):
            name, count, *_keep = spec_of(op.instruction)
            count = _COMPUTED_STEP if expressions_of(op) else count
            for owner in self._relevance.owners:
                self._steps["item", owner, fold(name)].append(
                    count if op.instruction.verb == "give" else -count
                )
        for expression in expressions_of(op):
            self._read(expression, scene, tested=isinstance(op, Guard | Menu))

    def _survey_assignment(self, op: Assign, scene: str) -> None:
        cell = ("variable", op.variable)
        sign, value = increment(op) or (0, op.value)
        self._read(value, scene, tested=False)
        if value.kind != "constant":
            self._negative.add(cell)
            self._steps[cell] += [_COMPUTED_STEP, -_COMPUTED_STEP] if sign else []
        elif sign:
            self._steps[cell].append(sign * int(value.name))
            if self._steps[cell][-1] < 0:
                self._negative.add(cell)
        else:
            self._note_value(cell, value.name)

    def _note_value(self, cell: Cell, value: object) -> None:
        if isinstance(value, int):
            self._largest[cell] = max(self._largest[cell], abs(value))
            if value < 0:
                self._negative.add(cell)

    def _read(self, node: Expression | None, scene: str | None, *, tested: bool) -> None:
        """Notes how an expression uses counters. `tested` says that only its truth counts."""
        if node is None:
            return
        if node.kind in _COUNTERS and node.type is int and not tested:
            self._exact.update(self._relevance.cells_of(node, scene))
        if node.kind == "operator" and node.name in COMPARISONS and self._read_comparison(node, scene):
            return
        logical = node.kind == "operator" and node.name in ("and", "or", "not", "truth")
        for index, operand in enumerate(node.operands):
            chooses = (node.kind, node.name, index) == ("operator", "if", 0)
            self._read(operand, scene, tested=logical or chooses)

    def _read_comparison(self, node: Expression, scene: str | None) -> bool:
        for side, other in (node.operands, node.operands[::-1]):
            is_constant = other.kind == "constant" and type(other.name) is int
            if is_constant or (
                other.kind == "variable" and other.name in self._fixed and side.kind != "constant"
            ):
                terms = _terms(
                    side, abs(int(other.name)) if is_constant else self._fixed[other.name], alone=True
                )
                if terms is None:
                    return False
                self._read(other, scene, tested=False)
                bounds = [(c, bound) for leaf, bound in terms for c in self._relevance.cells_of(leaf, scene)]
                for cell, bound in bounds:
                    self._note_value(cell, bound)
                if len(terms) > 1:
                    self._sums.append([cell for cell, _bound in bounds])
                return True
        return False


def _fixed_sizes(adventure: Adventure) -> dict[object, int]:
    """The largest size of each variable that is given only plain numbers, as a shop's price is."""
    sizes: dict[object, int] = {
        name: abs(start) for name, start in adventure.variables.items() if type(start) is int
    }
    for op in (op for scene in adventure.scenes.values() for op in scene.ops if type(op) is Assign):
        if op.variable in sizes and op.value.kind == "constant":
            sizes[op.variable] = max(sizes[op.variable], abs(int(op.value.name)))
        else:
            sizes.pop(op.variable, None)
    return sizes


def _terms(node: Expression, bound: int, *, alone: bool) -> list[tuple[Expression, int]] | None:
    """The counters of a sum, each with a size past which the sum is past `bound`. None for other arithmetic."""
    if node.kind in (*_COUNTERS, "clock") and all(operand.kind == "constant" for operand in node.operands):
        return [(node, bound)]
    if node.kind != "operator" or node.name not in ("+", "-", "*", "/"):
        return None
    left, right = node.operands
    if right.kind == "constant" and type(right.name) is int:
        if node.name in ("+", "-") and (alone or (node.name == "+" and right.name >= 0)):
            return _terms(left, bound + abs(right.name), alone=alone)
        if node.name in ("*", "/") and right.name > 0:
            return _terms(left, bound if node.name == "*" else (bound + 1) * right.name, alone=alone)
    elif node.name == "+":
        first, second = _terms(left, bound, alone=False), _terms(right, bound, alone=False)
        return None if first is None or second is None else first + second
    return None
