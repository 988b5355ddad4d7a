"""Divides a set of states by the result of an ordinary function.

The function is run on one state, and its result holds for all that agree on the cells that it read.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

from solo.authoring.deep.space import Cell, Sample, Space, States
from solo.rules.mistakes import Mistake

T = TypeVar("T")

FAULT = ("fault",)
"""The result of a function that raised a `Mistake`."""


class Reader:
    """One state, as a split's function sees it."""

    def __init__(self, space: Space, sample: Sample, among: States) -> None:
        self._space = space
        self._sample = sample
        self._among = among
        self.alike = space.everything
        """The states that would have given every answer so far."""
        self._forks: list[list[int]] = []
        self._depth = 0

    def value(self, cell: Cell) -> Any:
        value = self._space.value(cell, self._sample)
        self.alike &= self._space.holding(cell, value)
        return value

    def ask(self, split: "Split") -> Any:
        """Another split's result for this state. Only that result tells states apart, not the cells that it read."""
        split.learn(self._among)
        results = Reader(self._space, self._sample, self._among).results(split.function)
        self.alike &= split.cases[results]
        result = self.either(results)
        if result is FAULT:
            raise Mistake("bad-expression", "")
        return result

    def either(self, options: Sequence[T]) -> T:
        """One of the options. The function is run again for each of the others."""
        if len(options) == 1:
            return options[0]
        if self._depth == len(self._forks):
            self._forks.append([0, len(options)])
        self._depth += 1
        return options[self._forks[self._depth - 1][0]]

    def results(self, function: "Callable[[Reader], Hashable]") -> tuple[Hashable, ...]:
        found: dict[Hashable, None] = {}
        while True:
            self._space.budget.spend()
            self._depth = 0
            try:
                found[function(self)] = None
            except Mistake:
                found[FAULT] = None
            while self._forks and self._forks[-1][0] + 1 == self._forks[-1][1]:
                self._forks.pop()
            if not self._forks:
                return tuple(found)
            self._forks[-1][0] += 1


class Split:
    """A function of a state, and the states known to give each of its results."""

    def __init__(self, space: Space, function: Callable[[Reader], Hashable]) -> None:
        self.function = function
        self.cases: dict[tuple[Hashable, ...], States] = {}
        """The states met so far, by the results that each can give."""
        self._space = space
        self._unknown = space.everything

    def learn(self, states: States) -> None:
        waiting = states & self._unknown
        while (sample := waiting.pick_cube()) is not None:
            reader = Reader(self._space, sample, states)
            results = reader.results(self.function)
            self.cases[results] = self.cases.get(results, self._space.nothing) | reader.alike
            self._unknown &= ~reader.alike
            waiting &= ~reader.alike


class Splits:
    """Shares each split among all the places that ask the same thing."""

    def __init__(self, space: Space) -> None:
        self._space = space
        self._known: dict[Hashable, Split] = {}

    def of(self, key: Hashable, function: Callable[[Reader], Hashable]) -> Split:
        if key not in self._known:
            self._known[key] = Split(self._space, function)
        return self._known[key]
