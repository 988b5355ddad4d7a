"""Runs something again and again, until it has gone every way that it can."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import TypeVar

T = TypeVar("T")


class Paths:
    """Iterate over it, and in each run make every decision with `pick`. A run must depend only on its picks."""

    def __init__(self) -> None:
        self._picks: list[int] = []
        self._widths: list[int] = []

    def __iter__(self) -> Iterator[None]:
        while True:
            self._widths.clear()
            yield
            while self._picks and self._picks[-1] + 1 == self._widths[len(self._picks) - 1]:
                self._picks.pop()
            if not self._picks:
                return
            self._picks[-1] += 1

    @property
    def estimate(self) -> int:
        """How many there are in all, if they are like this one so far."""
        return prod(self._widths)

    def pick(self, options: Sequence[T]) -> T:
        if len(self._widths) == len(self._picks):
            self._picks.append(0)
        self._widths.append(len(options))
        return options[self._picks[len(self._widths) - 1]]
