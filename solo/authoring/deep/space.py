"""Sets of states as decision diagrams, and the changes that lead from one to another."""

import os
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache, partial
from operator import call
from typing import Any, TypeAlias

from msgspec import Struct
from oxidd.bcdd import BCDDFunction, BCDDManager
from oxidd.util import BooleanOperator

from solo.authoring.deep.budget import Budget
from solo.authoring.deep.cells import Cell
from solo.authoring.deep.vague import Numbers, compared, is_vague

States: TypeAlias = BCDDFunction
Cases: TypeAlias = dict[Any, States]
"""Each value that something may have, and the states in which it may. They overlap where it is not known."""

_MOST_NODES, _CACHED_OPERATIONS = 1 << 22, 1 << 17
_RECENT_RESULTS = 4096
"""Few, since the nodes of each stay in use."""
_MOST_BITS = 10_000
"""Operations recurse through the bits."""
_AND = BooleanOperator.AND


class Change(Struct):
    """What a step does to the cells: the states that may come `before` some, and those that may come `after`."""

    before: Callable[[States], States]
    after: Callable[[States], States]


class Column:
    """One cell's bits. Each has a second beside it, for the value that the cell is about to take."""

    def __init__(self, manager: BCDDManager, values: Sequence[Any]) -> None:
        self._manager = manager
        self.values = values
        width = (len(values) - 1).bit_length()
        if manager.num_vars() + 2 * width > _MOST_BITS:
            raise MemoryError
        numbers = manager.add_vars(2 * width)
        self.numbers = numbers[::2], numbers[1::2]
        self._from: dict[tuple[int, bool], States] = {}

    # Most stories never use their callers' columns, which have thousands of values each.

    @cached_property
    def _exact(self) -> list[int]:
        return [value for value in self.values if isinstance(value, int)]

    @cached_property
    def _codes(self) -> dict[Any, int]:
        return {value: code for code, value in enumerate(self.values)}

    @cached_property
    def cases(self) -> Cases:
        return {value: self._between(code, code + 1, False) for code, value in enumerate(self.values)}

    def holding(self, value: Any, after: bool = False) -> States:
        """The states in which the cell has this value, or any that a vague one stands for."""
        if (code := self._codes.get(value)) is not None:
            return self._between(code, code + 1, after)
        found, codes = self._manager.false(), range(len(self._exact), len(self.values))
        if isinstance(value, Numbers):
            first, end = bisect_left(self._exact, value.least), bisect_right(self._exact, value.most)
            if value.step == 1:
                found = self._between(first, end, after)
            else:
                codes = [*range(first, end), *codes]  # type: ignore[assignment]
        for code in codes:
            own = self.values[code]
            if (is_vague(own) or is_vague(value)) and True in compared("==", own, value):
                found |= self._between(code, code + 1, after)
        assert found.satisfiable(), value
        return found

    def _between(self, first: int, end: int, after: bool) -> States:
        return self._at_least(first, after) & ~self._at_least(end, after)

    def _at_least(self, code: int, after: bool) -> States:
        """The codes past the last value stand for that value, so that every state is a valid one."""
        if code >= len(self.values):
            return self._manager.false()
        if (code, after) not in self._from:
            found = self._manager.true()
            for place, number in enumerate(reversed(self.numbers[after])):
                bit = self._manager.var(number)
                found = bit & found if code >> place & 1 else bit | found
            self._from[code, after] = found
        return self._from[code, after]


class Space:
    """Makes sets of states and changes. A cell gets its bits when it is first used, and the order matters."""

    def __init__(self, domain: Callable[[Cell], Sequence[Any]], budget: Budget) -> None:
        # The manager's idle worker would otherwise reserve a gigabyte.
        os.environ.setdefault("OXIDD_STACK_SIZE", str(1 << 25))
        self._manager = BCDDManager(_MOST_NODES, _CACHED_OPERATIONS, 1)
        self._domain = domain
        self.budget = budget
        self.everything, self.nothing = self._manager.true(), self._manager.false()
        self.columns: dict[Cell, Column] = {}
        # One set passes along many edges, and the manager caches neither its size nor a whole substitution.
        self._recent: Callable[..., Any] = lru_cache(_RECENT_RESULTS)(call)
        self.size_of: Callable[[States], int] = partial(self._recent, States.node_count)

    def column(self, cell: Cell) -> Column:
        if cell not in self.columns:
            self.columns[cell] = Column(self._manager, self._domain(cell))
            self.budget.spend(1 + len(self.columns[cell].values) // 100)
        return self.columns[cell]

    def holding(self, cell: Cell, value: Any = True) -> States:
        return self.column(cell).holding(value)

    def any_of(self, sets: Iterable[States]) -> States:
        found = self.nothing
        for states in sets:
            found |= states
        return found

    def state(self, values: Mapping[Cell, Any]) -> States:
        found = self.everything
        for cell, column in reversed(self.columns.items()):
            found &= column.holding(values[cell]) if cell in values else self.everything
        return found

    def put(self, values: Mapping[Cell, Any]) -> Change:
        held, bits = self.everything, self.bits(values)
        for cell, value in values.items():
            held &= self.holding(cell, value)
        return Change(
            lambda states: states.apply_exists(_AND, held, bits), lambda states: states.exists(bits) & held
        )

    def assign(self, values: Mapping[Cell, Cases]) -> Change:
        """Gives each cell, all at once, any value that its cases allow."""
        relation, var = self.everything, self._manager.var
        pairs: list[tuple[int, int]] = []
        for cell, cases in values.items():
            column = self.column(cell)
            self.budget.spend(4 * len(cases))
            relation &= self.any_of(when & column.holding(value, True) for value, when in cases.items())
            pairs += zip(*column.numbers, strict=True)
        to_next = BCDDFunction.make_substitution([(now, var(after)) for now, after in pairs])
        to_now = BCDDFunction.make_substitution([(after, var(now)) for now, after in pairs])
        bits, next_bits = self.bits(values), self.bits(values, after=True)

        def before(states: States) -> States:
            return states.substitute(to_next).apply_exists(_AND, relation, next_bits)

        def after(states: States) -> States:
            return states.apply_exists(_AND, relation, bits).substitute(to_now)

        return Change(partial(self._recent, before), partial(self._recent, after))

    def forget(self, is_forgotten: Callable[[Cell], bool]) -> Change:
        """Gives these cells any values. It looks at the cells only when it is first used, by when all are known."""
        bits = cache(lambda: self.bits(list(filter(is_forgotten, self.columns))))
        return Change(lambda states: states.exists(bits()), lambda states: states.exists(bits()))

    def bits_outside(self, cells: Container[Cell]) -> States:
        return self.bits([cell for cell in self.columns if cell not in cells])

    def bits(self, cells: Iterable[Cell], after: bool = False) -> States:
        found = self.everything
        for number in sorted((n for cell in cells for n in self.column(cell).numbers[after]), reverse=True):
            self.budget.spend()
            found &= self._manager.var(number)
        return found
