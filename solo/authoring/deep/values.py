"""Evaluates expressions on the cells of a state."""

from collections.abc import Collection
from functools import partial
from typing import Any

from solo.authoring.deep.cells import ANYONE, DEAD, HERO, LIFE, UP, gauge_cell, owner_of
from solo.authoring.deep.model import Model
from solo.authoring.deep.space import Cell
from solo.authoring.deep.splits import Reader, Split, Splits
from solo.rules.mistakes import Mistake
from solo.rules.vocabulary import fold
from solo.story.expressions import COMPARISONS, Expression, arithmetic, comparison, constant

_NO_SCOPE: Any = None
_LOGICAL = ("and", "or", "not", "truth")
_REDUCERS: dict[object, Any] = {"min": min, "max": max, "abs": lambda numbers: abs(numbers[0])}


class _EveryTotal:
    """The scope in which a `dice(…)` or a `table(…)` is evaluated, so that it gives each total in turn."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    def draw(self, count: int, sides: int, picking: bool) -> list[int]:
        return [self._reader.either(range(count, count * sides + 1))]


class Values:
    """Evaluates expressions. A condition that reads an `uncertain` cell is taken to go both ways."""

    def __init__(self, model: Model, uncertain: Collection[Cell]) -> None:
        self._model = model
        self.uncertain = uncertain
        self.splits = Splits(model.space)

    def truth(self, condition: Expression, scene: str) -> Split:
        here = scene if any(node.kind == "visits" for node in condition.walk()) else ""
        return self.splits.of(("truth", id(condition), here), partial(self._holds, condition, scene))

    def is_uncertain(self, expression: Expression, scene: str | None) -> bool:
        cells_of = self._model.relevance.cells_of
        return bool(self.uncertain) and any(
            cell in self.uncertain for node in expression.walk() for cell in cells_of(node, scene)
        )

    def of(self, node: Expression, scene: str, reader: Reader) -> Any:
        if node.kind == "constant":
            return node.name
        if node.kind == "operator":
            return self._operate(node, scene, reader)
        if node.kind == "function":
            return self._call(node, scene, reader)
        if node.kind in ("sheet", "query"):
            return self._gauge(node, reader)
        if node.kind == "item":
            cell = self.item(fold(str(self.of(node.operands[0], scene, reader))), reader)
            return node.type(reader.value(cell) if cell in self._model.space.columns else 0)
        return reader.value(self._model.relevance.cells_of(node, scene)[0])

    def item(self, name: str, reader: Reader) -> Cell:
        return ("item", ANYONE if self._model.relevance.owners == [ANYONE] else reader.value(HERO), name)

    def _holds(self, node: Expression, scene: str, reader: Reader) -> bool:
        if not (node.kind == "operator" and node.name in _LOGICAL) and self.is_uncertain(node, scene):
            return reader.either((False, True))
        return bool(self.of(node, scene, reader))

    def _operate(self, node: Expression, scene: str, reader: Reader) -> Any:
        sign, operands = str(node.name), node.operands
        if sign in (*_LOGICAL, "if"):
            first = reader.ask(self.truth(operands[0], scene))
            if sign == "if":
                return self.of(operands[1 if first else 2], scene, reader)
            if sign in ("not", "truth"):
                return first == (sign == "truth")
            return first if first == (sign == "or") else reader.ask(self.truth(operands[1], scene))
        values = [self.of(operand, scene, reader) for operand in operands]
        if sign == "number":
            return _number(values[0])
        if sign == "typed":
            if type(values[0]) is not node.type:
                raise Mistake("bad-expression", "")
            return values[0]
        if sign in ("==", "!="):
            return COMPARISONS[sign](*values)
        build = comparison if sign in COMPARISONS else arithmetic
        return build(sign, constant(values[0]), constant(values[1])).evaluate(_NO_SCOPE)

    def _call(self, node: Expression, scene: str, reader: Reader) -> Any:
        if node.name in ("dice", "table"):
            scope: Any = _EveryTotal(reader)
            return node.evaluate(scope)
        if node.name == "pick":
            return self.of(reader.either(node.operands), scene, reader)
        if node.name == "nth":
            position = _number(self.of(node.operands[0], scene, reader))
            return self.of(node.operands[max(1, min(len(node.operands) - 1, position))], scene, reader)
        return int(
            _REDUCERS[node.name]([_number(self.of(operand, scene, reader)) for operand in node.operands])
        )

    def _gauge(self, node: Expression, reader: Reader) -> Any:
        cell = gauge_cell(node)
        if cell is None:
            return reader.either((False, True))
        if cell == LIFE:
            return reader.value(LIFE) == DEAD if node.name == "hero.dead" else reader.value(LIFE) != UP
        if cell in self._model.plot_gauges:
            # Asked, so that a sum over several people tells apart its terms and not their plot states.
            return reader.ask(self.splits.of(cell, partial(self._plot_gauge, node, owner_of(cell))))
        return reader.value(cell)

    def _plot_gauge(self, node: Expression, owner: str, reader: Reader) -> Any:
        plots = ((owner, reader.value(("plot", owner))),)
        return node.evaluate(self._model.sampler.table_with(plots, watching=False))


def _number(value: Any) -> Any:
    if isinstance(value, str):
        raise Mistake("bad-expression", "")
    return value
