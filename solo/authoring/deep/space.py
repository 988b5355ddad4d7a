"""Sets of states as decision diagrams, and the changes that lead from one set to another.

A state gives each cell a value. Values are numbered as they turn up, so a cell may hold anything hashable.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, Protocol, TypeAlias

from oxidd.bcdd import BCDDFunction, BCDDManager
from oxidd.util import BooleanOperator

from solo.authoring.deep.budget import Budget

States: TypeAlias = BCDDFunction
Cell: TypeAlias = tuple[str, ...]
"""A kind, then whatever names it: `("clock", "alarm")`."""
Sample: TypeAlias = Sequence[bool | None]
"""The bits of one state."""

_MOST_NODES = 1 << 25
_CACHED_OPERATIONS = 1 << 20
_AND = BooleanOperator.AND


class Change(Protocol):
    """What a move does to one cell, applied forwards or backwards to a set of states."""

    cell: Cell
    """Empty for a change that only forgets cells."""
    amount: int
    """What it adds to the cell, if that is all that it does."""

    def after(self, states: States) -> States: ...

    def before(self, states: States) -> States: ...


class _Column:
    """One cell's bits. Each has a second beside it, for the value that the cell is about to take."""

    def __init__(self, manager: BCDDManager, width: int) -> None:
        numbers = manager.add_vars(2 * width)
        self.numbers = numbers[::2]
        self.bits = [manager.var(number) for number in self.numbers]
        self.next_bits = [manager.var(number) for number in numbers[1::2]]
        self.all_bits = self.all_next_bits = self.same = manager.true()
        for bit, next_bit in zip(self.bits, self.next_bits, strict=True):
            self.all_bits, self.all_next_bits = self.all_bits & bit, self.all_next_bits & next_bit
            self.same &= bit.equiv(next_bit)
        self.values: list[Any] = []
        self.holding: dict[Hashable, tuple[States, States]] = {}


class Space:
    """Makes the sets of states and the changes for one layout of cells."""

    def __init__(self, widths: Mapping[Cell, int], budget: Budget) -> None:
        manager = BCDDManager(_MOST_NODES, _CACHED_OPERATIONS, 1)
        self.budget = budget
        self.everything, self.nothing = manager.true(), manager.false()
        self.columns = {cell: _Column(manager, width) for cell, width in widths.items()}
        self.overflowed: dict[Cell, None] = {}
        """The cells that ran out of room, so that some states were dropped."""
        self._changes: dict[Hashable, Change] = {}

    def holding(self, cell: Cell, value: Hashable, *, after: bool = False) -> States:
        column = self.columns[cell]
        if value not in column.holding:
            code = len(column.values)
            if code >> len(column.bits):
                self.overflowed[cell] = None
                return self.nothing
            column.values.append(value)
            column.holding[value] = self._encode(column.bits, code), self._encode(column.next_bits, code)
        return column.holding[value][after]

    def value(self, cell: Cell, sample: Sample) -> Any:
        column = self.columns[cell]
        code = 0
        for number in column.numbers:
            code = code << 1 | bool(sample[number])
        return column.values[code]

    def state(self, values: Mapping[Cell, Hashable]) -> States:
        state = self.everything
        for cell in reversed(self.columns):
            if cell in values:
                state &= self.holding(cell, values[cell])
        return state

    def put(self, cell: Cell, *values: Hashable) -> Change:
        """Gives the cell any one of the values."""
        key = ("put", cell, values)
        if key not in self._changes:
            held = self.nothing
            for value in values:
                held |= self.holding(cell, value)
            self._changes[key] = _Put(self.columns[cell].all_bits, held, cell)
        return self._changes[key]

    def forget(self, cells: Sequence[Cell]) -> Change:
        """Merges the states that differ only in these cells."""
        bits = self.everything
        for cell in reversed(cells):
            bits &= self.columns[cell].all_bits
        return _Put(bits, self.everything)

    def move(self, cell: Cell, key: Hashable, successors: Callable[[Any], Iterable[Hashable]]) -> Change:
        """Gives the cell any successor of its value. `key` stands for the function: the amount, if it adds."""
        if (cell, key) not in self._changes:
            self._changes[cell, key] = _Move(self, cell, key if type(key) is int else 0, successors)
        return self._changes[cell, key]

    def _encode(self, bits: Sequence[States], code: int) -> States:
        encoded = self.everything
        for place, bit in enumerate(reversed(bits)):
            encoded &= bit if code >> place & 1 else ~bit
        return encoded


class _Put:
    def __init__(self, bits: States, held: States, cell: Cell = ()) -> None:
        self.cell, self.amount = cell, 0
        self._bits = bits
        self._held = held

    def after(self, states: States) -> States:
        return states.exists(self._bits) & self._held

    def before(self, states: States) -> States:
        return states.apply_exists(_AND, self._held, self._bits)


class _Move:
    """Changes a cell by a function, which it calls for each value as that first turns up."""

    def __init__(
        self, space: Space, cell: Cell, amount: int, successors: Callable[[Any], Iterable[Hashable]]
    ) -> None:
        self.cell, self.amount = cell, amount
        self._space = space
        self._column = space.columns[cell]
        self._successors = successors
        self._unknown = space.everything
        self._relation = space.nothing
        self._idle = True

    def after(self, states: States) -> States:
        column = self._column
        while (sample := (states & self._unknown).pick_cube()) is not None:
            self._learn(self._space.value(self.cell, sample))
        if self._idle:
            return states
        next_bits = states.apply_exists(_AND, self._relation, column.all_bits)
        return next_bits.apply_exists(_AND, column.same, column.all_next_bits)

    def before(self, states: States) -> States:
        if self._idle:
            return states
        column = self._column
        next_bits = states.apply_exists(_AND, column.same, column.all_bits)
        return next_bits.apply_exists(_AND, self._relation, column.all_next_bits)

    def _learn(self, value: Hashable) -> None:
        space, cell = self._space, self.cell
        space.budget.spend()
        origin = space.holding(cell, value)
        self._unknown &= ~origin
        for successor in self._successors(value):
            self._idle &= successor == value
            self._relation |= origin & space.holding(cell, successor, after=True)
