"""How much work a search may do. It counts steps, never seconds, so that every machine gives the same answer."""

from collections.abc import Iterator
from contextlib import contextmanager

DEFAULT_STEPS = 10_000_000


class OutOfBudget(Exception):
    """The whole budget has been spent."""


class OverAllowance(Exception):
    """One part of the work has spent all that `Budget.at_most` allowed it."""


class Budget:
    def __init__(self, steps: int) -> None:
        self.steps = steps
        self.spent = 0
        self._allowed: int | None = None

    def spend(self, steps: int = 1) -> None:
        self.spent += steps
        if self.spent > self.steps:
            raise OutOfBudget
        if self._allowed is not None and self.spent > self._allowed:
            raise OverAllowance

    @property
    def is_over_allowance(self) -> bool:
        return self._allowed is not None and self.spent > self._allowed

    @contextmanager
    def at_most(self, steps: int) -> Iterator[None]:
        outer = self._allowed
        self._allowed = self.spent + steps if outer is None else min(outer, self.spent + steps)
        try:
            yield
        finally:
            self._allowed = outer
