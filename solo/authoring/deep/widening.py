"""Keeps a forward search small, by letting the cells that make it large take every value at once.

The search then covers more than play can reach, and quickly. Its moves stay exact, so going backwards from a
suspect state says whether a new game really leads there.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from math import gcd
from types import SimpleNamespace
from typing import Any

from solo.authoring.deep.cells import ELAPSED, LIFE
from solo.authoring.deep.model import Model
from solo.authoring.deep.repeat_guards import repeat_guards
from solo.authoring.deep.space import Cell, States
from solo.story.expressions import Expression
from solo.story.ops import Assign, Menu, Once, Op

_MOST_VALUES = 256


class Widening:
    """Widens sets of states. What the `when`s read stays exact, or each would seem to interrupt everywhere."""

    def __init__(self, model: Model, exact: Collection[Cell]) -> None:
        self._model = model
        space = self._space = model.space
        self._once = {op.key for _scene, op in model.relevance.played() if type(op) is Once}
        menus = (op for _scene, op in model.relevance.played() if type(op) is Menu)
        self._once.update(choice.key for menu in menus for choice in menu.choices if choice.once)
        bounding = repeat_guards(model.adventure, model.relevance, self._grows).union(exact)
        self._exact = bounding.union(model.relevance.watched, *model.subplots.values())
        groups = [{plot, *cells} for plot, cells in model.subplots.items()]
        groups.append(set(model.cells).difference(*groups) | bounding.union(model.relevance.watched))
        self._groups = [
            space.forget([cell for cell in model.cells if cell not in group])
            for group in (groups if len(model.subplots) > 1 else ())
        ]
        domains = {cell: values for cell in model.cells if (values := self._domain(cell))}
        self._valid = {cell: self._any_of(cell, values) for cell, values in domains.items()}
        self._periods = self._find_periods()
        self._forget_time = space.forget([ELAPSED] if self._periods else [])
        self._open = [
            *(cell for cell in domains if cell[0] == "gauge"),
            *([ELAPSED] if self._periods else []),
        ]
        self._sizes = self._present_sizes()

    @property
    def is_stale(self) -> bool:
        """Whether a gauge or the time has taken an unforeseen value, so that the search must start again."""
        return self._present_sizes() != self._sizes

    def _present_sizes(self) -> list[int]:
        return [len(self._space.columns[cell].values) for cell in self._open]

    def decoupled(self, states: States) -> States:
        """Adds every combination of the subplots in these states, which is cheaper than following them together."""
        if not self._groups:
            return states
        mixed = self._space.everything
        for group in self._groups:
            mixed &= group.after(states)
        return mixed

    def keeping(self, cells: Collection[Cell]) -> Callable[[States], States]:
        """A function that widens every cell that it can, but for these."""
        space = self._space
        lost = [cell for cell in self._valid if cell not in cells]
        forget, valid = space.forget(lost), space.everything
        for cell in reversed(lost):
            valid &= self._valid[cell]
        periods = [] if ELAPSED in cells else self._periods

        def widen(states: States) -> States:
            states = forget.after(states) & valid
            widened = space.nothing if periods else states
            for period in periods:
                widened |= self._forget_time.after(states & period) & period
            return widened

        return widen

    def cells_of(self, states: States) -> list[Cell]:
        """The cells that it could widen, and that matter to these states."""
        cells = [*self._valid, ELAPSED]
        return [cell for cell in cells if self.keeping({*cells} - {cell})(states) != states]

    def _grows(self, op: Op) -> bool:
        if type(op) is not Assign or op.value.type is not int or op.value.kind == "constant":
            return False
        cell = ("variable", op.variable)
        return cell in self._space.columns and cell not in self._model.counters.caps

    def _domain(self, cell: Cell) -> Sequence[Any]:
        """Every value that a cell can have; none for one that stays exact."""
        adventure, kind = self._model.adventure, cell[0]
        cap = self._model.counters.caps.get(cell, 0)
        if cell in self._exact:
            return ()
        if kind == "spent":
            return (False, True) if cell[1] in self._once else ()
        if kind == "gauge" and cell != LIFE:
            return self._readings(cell)
        if kind == "clock":
            return range(adventure.clocks[cell[1]] + 1)
        if kind == "variable" and type(start := adventure.variables[cell[1]]) is not int:
            return (False, True) if type(start) is bool else ()
        if kind in ("variable", "item", "visits") and 0 < cap <= _MOST_VALUES:
            return range(-cap if kind == "variable" else 0, cap + 1)
        return ()

    def _readings(self, gauge: Cell) -> Sequence[Any]:
        kind = self._model.relevance.leaves[gauge].type
        if kind is not int:
            return (False, True) if kind is bool else ()
        known = [*self._model.samples.values(gauge), *self._space.columns[gauge].values]
        return range(min(known), max(known) + 1) if max(known) - min(known) < _MOST_VALUES // 2 else ()

    def _find_periods(self) -> list[States]:
        """The stretches of time that no `when` tells apart; none if time stays exact."""
        model, cap = self._model, self._model.counters.caps.get(ELAPSED)
        tests = [
            test for scene in model.adventure.interrupts if scene.when for test in _time_tests(scene.when)
        ]
        if not cap or not all(_reads_only_time(test) and test.type is bool for test in tests):
            return []
        column = self._space.columns[ELAPSED]
        unit = gcd(*model.samples.durations, *(minutes for minutes in column.values if minutes != cap)) or cap
        if cap // unit + 2 > 1 << len(column.bits):
            return []
        periods: dict[tuple[bool, ...], list[int]] = defaultdict(list)
        for minutes in (*range(0, cap, unit), cap):
            scope: Any = SimpleNamespace(world=SimpleNamespace(elapsed=minutes))
            periods[tuple(test.evaluate(scope) for test in tests)].append(minutes)
        return [self._any_of(ELAPSED, period) for period in periods.values()]

    def _any_of(self, cell: Cell, values: Sequence[Any]) -> States:
        states = self._space.nothing
        for value in values:
            states |= self._space.holding(cell, value)
        return states


def _time_tests(node: Expression) -> Iterator[Expression]:
    if node.kind == "operator" and node.name in ("and", "or", "not"):
        for operand in node.operands:
            yield from _time_tests(operand)
    elif any(part.kind == "elapsed" for part in node.walk()):
        yield node


def _reads_only_time(node: Expression) -> bool:
    return all(part.kind in ("elapsed", "constant", "operator") for part in node.walk())
