"""Works out an expression for every state at once."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial, reduce
from itertools import product
from math import inf, prod
from typing import Any, TypeAlias

from solo.authoring.deep.cells import DEAD, LIFE, UP, Cell, cell_of
from solo.authoring.deep.domains import totals_of
from solo.authoring.deep.space import Cases, Space, States
from solo.authoring.deep.vague import Numbers, Texts, calculated, compared, is_text, is_vague, truths
from solo.rules.mistakes import Mistake
from solo.story.adventure import Adventure
from solo.story.expressions import ASK, COMPARISONS, Expression, arithmetic, comparison, constant

FAULT = ("fault",)
"""The value of an expression that stops the game."""
Throws: TypeAlias = list[Cases]
"""An expression's cases for each way that its dice can fall, or that the player can answer it."""

_MOST_THROWS = 400
_MOST_PAIRS = 40_000
_NO_SCOPE: Any = None


class Values:
    """Exact values go through the expression's own operators. Only vague ones are worked out here."""

    def __init__(
        self, adventure: Adventure, space: Space, owned: Callable[[Cell], Cell], lucky: bool
    ) -> None:
        """`owned` says whose an item is. Unless `lucky`, no fall of the dice is counted on."""
        self._adventure = adventure
        self._space = space
        self._owned = owned
        self._lucky = lucky

    def truth(self, condition: Expression, scene: str) -> Throws:
        return [self.mapped(truths, cases) for cases in self.of(condition, scene)]

    def answers(self, variable: str) -> Throws:
        """What the player may type at an `ask`."""
        tested = self._adventure.texts_tested(variable)
        return [{text: self._space.everything} for text in (*tested, Texts(frozenset(("", *tested))))]

    def of(self, node: Expression, scene: str) -> Throws:
        everything = self._space.everything
        if node.kind == "constant":
            return [{node.name: everything}]
        if cell := cell_of(node, scene):
            return [self._read(node, cell)]
        if node.kind in ("item", "query"):
            return [dict.fromkeys((False, True) if node.type is bool else [Numbers(0, inf)], everything)]
        if node.name in ("table", ASK):
            return [{Texts(): everything}]
        if node.name == "dice":
            totals = totals_of(node)
            is_few = len(totals) <= _MOST_THROWS and (self._lucky or len(totals) == 1)
            return [{n: everything} for n in (totals if is_few else [Numbers(totals[0], totals[-1])])]
        parts = [self.of(operand, scene) for operand in node.operands]
        if node.name == "pick":
            picks = [cases for part in parts for cases in part]
            return picks if self._lucky else [self.merged(picks)]
        if prod(map(len, parts)) > _MOST_THROWS:
            parts = [[self.merged(part)] for part in parts]
        found = (self._operate(node, operands) for operands in product(*parts))
        return list({tuple(cases.items()): cases for cases in found}.values())

    def merged(self, many: Iterable[Cases]) -> Cases:
        return self._gathered(case for cases in many for case in cases.items())

    def mapped(self, function: Callable[[Any], Iterable[Any]], cases: Cases) -> Cases:
        """`function` gives all that a value may become."""
        return self._gathered(
            (result, states)
            for value, states in cases.items()
            for result in ([FAULT] if value is FAULT else function(value))
        )

    def _read(self, node: Expression, cell: Cell) -> Cases:
        cases = self._space.column(self._owned(cell)).cases
        if cell == LIFE:
            return self.mapped(lambda life: [life == DEAD if node.name == "hero.dead" else life != UP], cases)
        return self.mapped(truths, cases) if cell[0] == "item" and node.type is bool else cases

    def _operate(self, node: Expression, operands: Sequence[Cases]) -> Cases:
        sign, first, everything = str(node.name), operands[0], self._space.everything
        if sign in ("and", "or", "not", "truth", "if"):
            branches = operands[1:] if sign == "if" else [self.mapped(truths, c) for c in operands[1:]]
            yes, no = {True: everything}, {False: everything}
            ways = {"and": (*branches, no), "or": (yes, *branches), "not": (no, yes), "truth": (yes, no)}
            then, otherwise = ways.get(sign, branches)
            return self._selected(self.mapped(truths, first), lambda holds: [then if holds else otherwise])
        if sign == "nth":
            return self._selected(self.mapped(_number, first), partial(_nth, operands[1:]))
        if sign == "typed":
            return self.mapped(partial(_typed, node), first)
        if sign in ("number", "abs") or len(operands) == 1:
            numbers = self.mapped(_number, first)
            return self.mapped(_absolute, numbers) if sign == "abs" else numbers
        joins_text = sign not in ("min", "max") and node.operands[0].type is node.operands[1].type is str
        if len(first) * len(operands[1]) > _MOST_PAIRS:
            operands = [self.mapped(_blurred, side) for side in operands]
        return reduce(partial(self.paired, partial(_apply, sign, joins_text)), operands)

    def _selected(self, selector: Cases, branches: Callable[[Any], Iterable[Cases]]) -> Cases:
        failing = [{FAULT: self._space.everything}]
        return self._gathered(
            (result, states & where)
            for value, states in selector.items()
            for branch in (failing if value is FAULT else branches(value))
            for result, where in branch.items()
        )

    def paired(self, apply: Callable[[Any, Any], Iterable[Any]], left: Cases, right: Cases) -> Cases:
        self._space.budget.spend(2 * len(left) * len(right))
        pairs = ((a, b, one & other) for a, one in left.items() for b, other in right.items())
        return self._gathered(
            (result, both)
            for a, b, both in pairs
            if both.satisfiable()
            for result in ([FAULT] if a is FAULT or b is FAULT else apply(a, b))
        )

    def _gathered(self, pairs: Iterable[tuple[Any, States]]) -> Cases:
        cases: Cases = {}
        for value, states in pairs:
            self._space.budget.spend()
            if states.satisfiable():
                cases[value] = cases[value] | states if value in cases else states
        return cases


def _apply(sign: str, takes_text: bool, left: Any, right: Any) -> Iterable[Any]:
    if sign not in ("==", "!=") and not takes_text and (is_text(left) or is_text(right)):
        return [FAULT]
    if not (is_vague(left) or is_vague(right)):
        return [_exactly(sign, left, right)]
    if sign in COMPARISONS:
        return compared(sign, left, right)
    if takes_text:
        return [Texts()]
    if sign in ("/", "%") and False in truths(right):
        return [FAULT, Numbers()] if right else [FAULT]
    return [calculated(sign, left, right)]


def _exactly(sign: str, left: Any, right: Any) -> Any:
    if sign in ("min", "max"):
        return int(min(left, right) if sign == "min" else max(left, right))
    if sign in ("==", "!="):
        return COMPARISONS[sign](left, right)
    try:
        build = comparison if sign in COMPARISONS else arithmetic
        return build(sign, constant(left), constant(right)).evaluate(_NO_SCOPE)
    except Mistake:
        return FAULT


def _number(value: Any) -> list[Any]:
    return [FAULT if is_text(value) else value]


def _absolute(value: Numbers | int) -> list[Any]:
    return [abs(value) if isinstance(value, int) else Numbers(max(0, value.least, -value.most), inf)]


def _blurred(value: Any) -> list[Any]:
    return [Texts() if is_text(value) else Numbers()]


def _typed(node: Expression, value: Any) -> list[Any]:
    if is_text(value) != (node.type is str):
        return [FAULT]
    if is_text(value) or not any(
        part.type in (int, bool) and part.type is not node.type for part in node.walk()
    ):
        return [value]
    # Cases do not tell 1 from true.
    return [FAULT, value] if node.type is int or value in (0, 1) else [FAULT]


def _nth(branches: Sequence[Cases], position: Numbers | int) -> Sequence[Cases]:
    ends = (position, position) if isinstance(position, int) else (position.least, position.most)
    first, last = (int(max(1, min(len(branches), end))) for end in ends)
    return branches[first - 1 : last]
