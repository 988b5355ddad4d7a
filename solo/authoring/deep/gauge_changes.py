"""How an instruction moves one value of a sheet, as judged from the times that it was tried."""

from collections.abc import Collection, Hashable, Sequence
from typing import Any

from msgspec import Struct


class NumberChange(Struct, frozen=True):
    """A number moves by any of the `amounts`, within its bounds."""

    amounts: tuple[int, ...]
    lowest: int
    highest: int

    def successors(self, value: int) -> list[Hashable]:
        lowest, highest = min(value, self.lowest), max(value, self.highest)
        return [max(lowest, min(highest, value + amount)) for amount in self.amounts]


class ValueChange(Struct, frozen=True):
    """A value becomes what it was seen to become. One that was never seen may stay, or take any new value."""

    pairs: tuple[tuple[Any, Any], ...]

    def successors(self, value: Hashable) -> list[Hashable]:
        seen = [after for before, after in self.pairs if before == value]
        return seen or [value, *(after for before, after in self.pairs if before != after)]


def gauge_change(
    pairs: Collection[tuple[Any, Any]], values: Sequence[Any]
) -> NumberChange | ValueChange | None:
    """The simplest change that fits the `pairs` of values before and after each try.

    `values` are all that the gauge is known to take.
    """
    if all(before == after for before, after in pairs):
        return None
    if any(type(value) is not int for value in values):
        return ValueChange(tuple(sorted(pairs, key=repr)))
    amounts = {after - before for before, after in pairs}
    fixed = NumberChange((max(amounts, key=abs),), min(values), max(values))
    if all(fixed.successors(before) == [after] for before, after in pairs):
        return fixed
    for sign in (1, -1):
        if sizes := [sign * amount for amount in amounts if sign * amount > 0]:
            amounts.update(sign * size for size in range(min(sizes), max(sizes)))
    return NumberChange(tuple(sorted(amounts)), fixed.lowest, fixed.highest)
