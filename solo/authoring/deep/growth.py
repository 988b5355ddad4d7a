"""Finds the steps that may take a number or a text past its limit without play going on and on."""

from solo.story.adventure import Adventure
from solo.story.expressions import Expression
from solo.story.limits import LARGEST_NUMBER, LONGEST_TEXT
from solo.story.ops import Assign, Guard, expressions_of

_ROUNDS = 64
"""How often each assignment is taken to be made. Doubling passes either limit in fewer, and counting does not."""
_READING = 100_000
"""The size that is allowed for a number that the rules or the dice give, or the time."""
_TYPED = 200
_ENDLESS = 2 * LARGEST_NUMBER


def fast_growing(adventure: Adventure) -> set[int]:
    """Their positions. It goes by sizes alone: a number's absolute value, and a text's length."""
    ops = [op for scene in adventure.scenes.values() for op in scene.ops if isinstance(op, Assign | Guard)]
    assigned = {id(op.value): op for op in ops if type(op) is Assign}.values()
    sizes = {name: _size_of(value) for name, value in adventure.variables.items()}

    def size(node: Expression) -> int:
        if node.kind in ("constant", "variable"):
            return _size_of(node.name) if node.kind == "constant" else sizes[str(node.name)]
        if node.kind not in ("operator", "function") or node.name in ("dice", "table", "ask"):
            return 1 if node.type is bool else _TYPED if node.type is str else _READING
        parts = list(map(size, node.operands))
        results = {"+": sum(parts), "-": sum(parts), "*": parts[0] * parts[-1], "/": parts[0], "%": parts[-1]}
        return 1 if node.type is bool else min(_ENDLESS, results.get(str(node.name), max(parts)))

    for _round in range(_ROUNDS):
        before = dict(sizes)
        for op in assigned:
            sizes[op.variable] = max(sizes[op.variable], size(op.value))
        if sizes == before:
            break
    return {
        op.at
        for op in ops
        for expression in expressions_of(op)
        for node in expression.walk()
        if node.kind == "operator"
        and node.name in ("+", "-", "*")
        and size(node) > (LONGEST_TEXT if node.type is str else LARGEST_NUMBER)
    }


def _size_of(value: object) -> int:
    return max(1, abs(value) if isinstance(value, int) else len(str(value)))
