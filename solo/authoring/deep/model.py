"""An adventure's data as cells: their values in a real game, and their order in a diagram."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from typing import Any

from solo.authoring.deep.budget import Budget
from solo.authoring.deep.cells import (
    DEAD,
    DOWN,
    LIFE,
    MIXED,
    REPRIEVED,
    UP,
    Cell,
    actions_of,
    cells_in,
    spec_of,
)
from solo.authoring.deep.domains import Domains
from solo.authoring.deep.instructions import Instructions
from solo.authoring.deep.relevance import Relevance
from solo.authoring.deep.space import Space, States
from solo.authoring.deep.values import Values
from solo.engine.search import GameTable, State, new_state, table_of
from solo.rules.vocabulary import fold
from solo.story.adventure import Adventure
from solo.story.ops import Assign, Do, Menu, Once

DEEPEST_PROVED_CALLS = 6
MOST_CALLERS = 1 << 14
_FEW_VALUES = 32
OF_THE_ENGINE = ("caller", "life", "reprieved", "risen", "due", "mixed")


class Model:
    def __init__(
        self, adventure: Adventure, relevance: Relevance, instructions: Instructions, budget: Budget
    ) -> None:
        self.adventure, self.relevance, self.instructions = adventure, relevance, instructions
        played_as = [
            spec_of(op.instruction) for op in actions_of(adventure) if op.instruction.verb == "play as"
        ]
        self.owners = (
            list(dict.fromkeys([*(h.id for h in adventure.heroes), *played_as])) if played_as else []
        )
        """The heroes who must be told apart, since play passes from one to another."""
        self.blockers: dict[Cell, Callable[[GameTable], bool]] = {}
        """For each cell that says whether a rule disables a choice: how to ask the rule."""
        self.starts = {hero.id: self._start(hero.id) for hero in adventure.heroes}
        starts = [
            {cell: self._read(cell, table) for cell in relevance.cells} for table in self.starts.values()
        ]
        self._domains = Domains(adventure, relevance, starts)
        self.space = Space(self._domain, budget)
        self.values = cache(self._values)
        for cell in self._in_order():
            for owner in self.owners or [""]:
                self.space.column(self.owned(owner, cell))

    def owned(self, hero: str, cell: Cell) -> Cell:
        return (*cell, hero) if cell[0] == "item" and self.owners else cell

    def state_of(self, state: State) -> States:
        """A real game's state, with its callers and the order of its `when`s left open."""
        table, columns = table_of(self.adventure, state), self.space.columns
        self.space.budget.spend(len(columns))
        return self.space.state(
            {cell: self._read(cell, table) for cell in columns if cell[0] not in ("caller", "mixed")}
        )

    def interrupt_cells(self) -> set[Cell]:
        """Those that decide where play can be interrupted."""
        whens = (scene.when for scene in self.adventure.interrupts if scene.when)
        watched = {cell for when in whens for cell in cells_in(when, self.adventure.start)}
        return watched | {cell for cell in self.space.columns if cell[0] in OF_THE_ENGINE}

    def is_small(self, cell: Cell) -> bool:
        """Whether it has few enough values to count through them."""
        return cell[0] == "caller" or len(self.space.column(cell).values) <= _FEW_VALUES

    def details(self) -> list[Cell]:
        """The cells that seldom bear on whether play can get on: the flags, texts and items that no `when` reads."""
        counters = {
            ("variable", name) for name, value in self.adventure.variables.items() if type(value) is int
        }
        steering = counters | self.interrupt_cells()
        return [
            cell
            for cell in self.space.columns
            if cell not in steering and cell[0] not in ("clock", "elapsed")
        ]

    def _values(self, hero: str) -> Values:
        return Values(self.adventure, self.space, partial(self.owned, hero), self.instructions.is_lucky)

    def _start(self, hero: str) -> GameTable:
        table = table_of(self.adventure, new_state(self.adventure, hero, 0, None))
        table.prepare_cast()
        table.visits[self.adventure.start] = 1
        return table

    def _domain(self, cell: Cell) -> Sequence[Any]:
        if cell[0] == "caller":
            return range(MOST_CALLERS)
        return self._domains.of(cell[:2] if cell[0] == "item" else cell)

    def _read(self, cell: Cell, table: GameTable) -> Any:
        match cell:
            case ("life",):
                return DEAD if table.hero.dead else DOWN if table.hero.down else UP
            case ("reprieved",):
                return table.state.reprieved
            case ("item", name, *owner):
                return (table.character(owner[0]) if owner else table.hero).count(name)
            case ("visits", scene):
                return table.visits.get(scene, 0)
            case ("spent", key):
                return key in table.world.spent
            case ("risen", scene):
                return scene in table.state.risen
            case ("due", scene):
                return scene in table.state.due
            case ("blocked" | "barred", *_which):
                return self.blockers[cell](table)
        return self.relevance.cells[cell].evaluate(table)

    def _in_order(self) -> Iterable[Cell]:
        """What is read everywhere comes first. The rest follows the story, so that what changes together is close."""
        yield from (("caller", depth) for depth in range(DEEPEST_PROVED_CALLS))
        yield from (LIFE, REPRIEVED, MIXED)
        for scene in self.adventure.interrupts:
            yield from cells_in(scene.when, self.adventure.start) if scene.when else ()
            yield from (("risen", scene.id), ("due", scene.id))
        yield from (cell for cell in self.relevance.cells if cell[0] in ("clock", "elapsed"))
        for cell in self._written():
            if cell in self.relevance.cells or cell[0] == "spent":
                yield cell

    def _written(self) -> Iterator[Cell]:
        for scene in self.adventure.scenes.values():
            yield "visits", scene.id
            choices = (c for op in scene.ops if type(op) is Menu for c in op.choices)
            spent = {c.to: c.key for c in choices if c.key in self.instructions.spendable}
            for step, op in enumerate(scene.ops):
                if step in spent:
                    yield "spent", spent[step]
                if type(op) is Once and step in self.relevance.steps[scene.id]:
                    yield "spent", op.key
                elif type(op) is Assign:
                    yield "variable", op.variable
                elif type(op) is Do and op.instruction.verb in ("give", "take"):
                    yield "item", fold(spec_of(op.instruction)[0])
