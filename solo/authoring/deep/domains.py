"""Picks the values that each cell is followed through. Any choice is sound, since vague values cover the rest."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import gcd, inf, lcm, prod
from typing import Any

from msgspec import Struct, field

from solo.authoring.deep.cells import DEAD, DOWN, ELAPSED, LIFE, OF_THE_RULES, UP, Cell, cell_of, spec_of
from solo.authoring.deep.relevance import Relevance
from solo.authoring.deep.vague import Numbers, Texts
from solo.rules.vocabulary import fold
from solo.story.adventure import Adventure
from solo.story.expressions import Expression
from solo.story.graph import reachable
from solo.story.ops import Assign, Do, Roll, expressions_of

_MOST_NUMBERS = 3_000
"""How many of a cell's numbers are told apart, and how many of its remainders."""
_MOST_SLACK = 24
"""How far a counter that also falls is followed beyond the numbers that it is compared with."""
_LOGICAL = ("and", "or", "not", "truth")


class _Use(Struct):
    """What the story does with one cell."""

    reach: int = 1
    """Past this size, no number that it meets is told apart from another."""
    divisor: int = 1
    texts: set[str] = field(default_factory=set)
    given: list[Any] = field(default_factory=list)
    """The plain values that it starts with, or is set to."""
    amounts: list[int] = field(default_factory=list)
    """What is added to it."""
    is_computed: bool = False


class Domains:
    """The values of each cell: the exact ones in order, and then the vague."""

    def __init__(
        self, adventure: Adventure, relevance: Relevance, starts: Sequence[Mapping[Cell, Any]]
    ) -> None:
        self._adventure = adventure
        self._cells = relevance.cells
        self._uses: dict[Cell, _Use] = defaultdict(_Use)
        self._companions: dict[Any, list[Any]] = defaultdict(list)
        for cell in self._cells:
            self._uses[cell].given += [start[cell] for start in starts]
        for scene in adventure.interrupts:
            for where in adventure.scenes if any(cell[0] == "visits" for cell in self._cells) else [""]:
                self._note_reading(scene.when, where)
        for scene, op in relevance.played():
            if type(op) is Assign:
                self._note_assignment(op, scene.id)
            elif isinstance(op, Do | Roll):
                self._note_action(op)
            for expression in () if type(op) is Assign else expressions_of(op):
                self._note_reading(expression, scene.id)

    def of(self, cell: Cell) -> list[Any]:
        if cell == LIFE:
            return [UP, DOWN, DEAD]
        kind = self._cells[cell].type if cell in self._cells else bool
        if cell[0] == "clock":
            return list(range(self._adventure.clocks[cell[1]] + 1))
        if kind is bool and cell[0] != "item":
            return [False, True]
        use, group = self._uses[cell], [self._uses[each] for each in reachable(self._companions, [cell])]
        if cell[0] == "variable" and not (use.amounts or use.is_computed):
            return sorted(set(use.given))
        named = {text for each in group for text in (*each.texts, *each.given) if isinstance(text, str)}
        texts = [*sorted(named), Texts(frozenset(named))]
        if kind is str:
            return texts
        return [*self._numbers(cell, group), *texts] if kind is object else self._numbers(cell, group)

    def _numbers(self, cell: Cell, group: Sequence[_Use]) -> list[Any]:
        use = self._uses[cell]
        given = [value for value in use.given if isinstance(value, int)] or [0]
        is_free = use.is_computed or cell[0] in OF_THE_RULES
        stride = 1 if is_free or cell[0] == "item" else gcd(*use.amounts, *(n - given[0] for n in given)) or 1
        falls = is_free or any(amount < 0 for amount in use.amounts)
        sizes = [abs(n) for each in group for n in (each.reach, *each.given) if isinstance(n, int)]
        slack = sum(abs(amount) for each in group for amount in each.amounts) if falls or group[1:] else 0
        reach = min(max(sizes) + min(slack, _MOST_SLACK * stride), _MOST_NUMBERS * stride)
        divisor = lcm(stride, *(each.divisor for each in group))
        if sum(bool(each.amounts) for each in group) > 1:
            divisor = lcm(
                divisor, *(amount for each in group for amount in each.amounts if 0 < abs(amount) < 6)
            )
        divisor = divisor if divisor <= _MOST_NUMBERS * stride else stride
        is_signed = falls and cell[0] not in ("item", "elapsed")
        least = -reach if is_signed else max(-reach, min(*given, reach) if cell[0] == "variable" else 0)
        exact = range(least + (given[0] - least) % stride, reach + 1, stride)
        remainders = range(given[0] % stride, divisor, stride)
        ends = [(reach + 1, inf), (-inf, least - 1)][: 1 + (is_signed or min(given) < least)]
        return [*exact, *(Numbers(*end, divisor, remainder) for end in ends for remainder in remainders)]

    def _note_action(self, op: Do | Roll) -> None:
        verb, is_fixed = op.instruction.verb, not op.instruction.expressions()
        if verb in ("give", "take"):
            name, count, *_rest = spec_of(op.instruction)
            self._uses["item", fold(name)].amounts.append(count if verb == "give" else -count)
        elif verb in ("wait", "rest") and is_fixed:
            self._uses[ELAPSED].amounts.append(spec_of(op.instruction))
        elif verb not in ("tick", "untick", "join", "leave"):
            self._uses[ELAPSED].amounts.append(1)

    def _note_assignment(self, op: Assign, scene: str) -> None:
        cell, use = ("variable", op.variable), self._uses["variable", op.variable]
        for value in _alternatives(op.value):
            if value.kind == "constant":
                use.given.append(value.name)
            elif (amounts := _added(value, op.variable)) is not None:
                use.amounts += amounts
            else:
                use.is_computed = True
                self._note_together(value, scene, cell)
        for node in op.value.walk():
            if node.kind in ("operator", "function") and node.name in ("if", "nth"):
                self._note_reading(node.operands[0], scene)

    def _note_reading(self, expression: Expression | None, scene: str) -> None:
        if expression and expression.kind == "operator" and expression.name in _LOGICAL:
            for operand in expression.operands:
                self._note_reading(operand, scene)
        elif expression:
            self._note_together(expression, scene)

    def _note_together(self, expression: Expression, scene: str, *others: Cell) -> None:
        """Notes that the cells in an expression meet its constants, and one another."""
        nodes = list(expression.walk())
        found = [(cell_of(node, scene), node) for node in nodes]
        cells = [
            *others,
            *(cell for cell, node in found if cell and node.type is not bool and cell[0] != "clock"),
        ]
        scale, divisor = prod(_divisors(nodes, "/")), lcm(*_divisors(nodes, "%"))
        reach, divisor = scale * sum(map(self._size, nodes)), divisor if divisor == 1 else scale * divisor
        for cell in cells:
            use = self._uses[cell]
            use.reach, use.divisor = max(use.reach, reach), lcm(use.divisor, divisor)
            use.texts.update(
                node.name for node in nodes if node.kind == "constant" and isinstance(node.name, str)
            )
            self._companions[cell] += cells

    def _size(self, node: Expression) -> int:
        """How much a part of an expression may add to it, leaving aside the cells that have no limit."""
        if node.kind == "clock":
            return self._adventure.clocks[str(node.name)]
        if node.kind == "function" and node.name in ("dice", "nth"):
            return max(map(abs, totals_of(node))) if node.name == "dice" else len(node.operands)
        return (
            abs(node.name) if node.kind == "constant" and type(node.name) is int else int(node.type is bool)
        )


class _Loaded:
    """A scope whose dice all fall low, but for those of one throw."""

    def __init__(self, high: int) -> None:
        self._left = high

    def draw(self, count: int, sides: int, picking: bool) -> list[int]:
        self._left -= 1
        return [sides if self._left == -1 else 1] * count


def totals_of(dice: Expression) -> range:
    """All that a `dice(…)` can come to."""
    scopes: list[Any] = [_Loaded(high) for high in range(-1, str(dice.operands[0].name).lower().count("d"))]
    low, *raised = map(dice.evaluate, scopes)
    return range(low + sum(min(0, n - low) for n in raised), low + sum(max(0, n - low) for n in raised) + 1)


def _divisors(nodes: Sequence[Expression], sign: str) -> list[int]:
    divisors = (node.operands[1].name for node in nodes if (node.kind, node.name) == ("operator", sign))
    return [abs(divisor) for divisor in divisors if type(divisor) is int and divisor]


def _alternatives(value: Expression) -> Iterator[Expression]:
    if value.kind in ("operator", "function") and value.name in ("pick", "nth", "if"):
        for branch in value.operands[value.name != "pick" :]:
            yield from _alternatives(branch)
    else:
        yield value


def _added(value: Expression, variable: str) -> list[int] | None:
    """The amounts, if it only adds plain numbers or dice to the variable."""
    if value.kind != "operator" or value.name not in ("+", "-") or value.type is not int:
        return None
    held, amounts = value.operands[0], []
    for amount in _alternatives(value.operands[1]):
        if (amount.kind, amount.name) == ("function", "dice"):
            totals = totals_of(amount)
            amounts += [*totals[:2], totals[-1]]
        elif amount.kind == "constant":
            amounts.append(int(amount.name))
        else:
            return None
    is_own = (held.kind, held.name) == ("variable", variable)
    return [amount if value.name == "+" else -amount for amount in amounts] if is_own else None
