"""How much work a search may do. It counts steps, never seconds, so that every machine gives the same answer."""

DEFAULT_STEPS = 10_000_000


class OutOfBudget(Exception):
    pass


class Budget:
    def __init__(self, steps: int) -> None:
        self.steps = steps
        self.spent = 0

    def spend(self, steps: int = 1) -> None:
        self.spent += steps
        if self.spent > self.steps:
            raise OutOfBudget
