"""How much work a search may do. It counts steps, never seconds, so that every machine gives the same answer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

DEFAULT_STEPS = 10_000_000
_STEPS_A_REPORT = 100_000


class OutOfBudget(Exception):
    """All that was allowed has been spent."""


class Budget:
    def __init__(self, steps: int, on_progress: Callable[[], None] | None = None) -> None:
        self.steps = steps
        self.spent = 0
        self._limit = steps + 1
        self._on_progress = on_progress
        self._next_report = _STEPS_A_REPORT

    def spend(self, steps: int = 1) -> None:
        self.spent += steps
        if self.spent > self._limit:
            raise OutOfBudget
        if self.spent > self._next_report and self._on_progress:
            self._next_report = self.spent + _STEPS_A_REPORT
            self._on_progress()

    def allowance(self, share: float) -> int:
        """The steps for a task that a small budget makes no smaller: this share of the default, or of a larger one."""
        return int(share * max(self.steps, DEFAULT_STEPS))

    @contextmanager
    def at_most(self, steps: float) -> Iterator[None]:
        """Leaves its block quietly once that has spent so many steps. An enclosing block's limit leaves that one."""
        outer, own = self._limit, min(self.steps, self.spent + int(steps))
        self._limit = min(outer, own)
        try:
            yield
        except OutOfBudget:
            self.spent = min(self.spent, self._limit)
            if own >= outer:
                raise
        finally:
            self._limit = outer
