"""An adventure's state as cells: how large each is, how it starts, and how it reads in a real game."""

from collections.abc import Hashable, Iterable

from solo.authoring.deep.blocking import deciding_gauges
from solo.authoring.deep.budget import Budget
from solo.authoring.deep.cells import ANYONE, ELAPSED, HERO, LIFE, RIGGED, owner_of
from solo.authoring.deep.counters import Counters
from solo.authoring.deep.effects import EffectSampler
from solo.authoring.deep.liveness import Liveness
from solo.authoring.deep.relevance import Relevance
from solo.authoring.deep.repeat_guards import subplots
from solo.authoring.deep.samples import SampleSheets, life_of
from solo.authoring.deep.space import Cell, Space
from solo.engine.search import GameTable
from solo.story.adventure import Adventure

_WIDTHS = {"spent": 1, "risen": 1, "elapsed": 12, "plot": 10}
_USUAL_WIDTH, _WIDEST = 8, 14
_FIRST = ("hero", "gauge", "rigged", "last", "risen", "elapsed", "clock")
"""What is read everywhere comes first in a diagram, where it is quickest to reach."""


class Model:
    """Everything that a search needs to know of an adventure before it starts."""

    def __init__(self, adventure: Adventure, budget: Budget, also: Iterable[tuple[str, int]] = ()) -> None:
        """It `also` follows these steps, each given with its scene, though they change nothing."""
        self.adventure = adventure
        self.budget = budget
        relevance = self.relevance = Relevance(adventure, also)
        self.counters = Counters(adventure, relevance)
        self.samples = SampleSheets(adventure, relevance, budget)
        self.deciders: dict[int, Cell] = {}
        """The gauge that says whether the rules block a step, by the step's place."""
        for scene, op, gauge in list(deciding_gauges(adventure, relevance, self.samples)):
            relevance.note(relevance.reads[scene], gauge, scene)
            self.deciders[op.at] = relevance.cells_of(gauge, scene)[0]
        if not {*self.deciders.values()} <= {*self.samples.gauges}:
            self.samples = SampleSheets(adventure, relevance, budget)
        self.sampler = EffectSampler(adventure, relevance, self.samples)
        self.plot_gauges = {
            gauge
            for gauge in self.samples.gauges
            if owner_of(gauge) in relevance.plotted and gauge not in self.samples.without_plot
        }
        """The gauges that follow from their owner's plot state, and so need no cell."""
        always = [HERO, LIFE, *(("risen", scene.id) for scene in adventure.interrupts), *relevance.watched]
        always += [RIGGED] if relevance.rigs else []
        # Cells that are read together stay together, which keeps the diagrams small.
        read = dict.fromkeys(cell for reads in relevance.reads.values() for cell in reversed(reads))
        groups = (group for cell in read for group in ([cell], *relevance.companions.get(cell, ())))
        by_scene = [cell for group in groups for cell in group]
        cells = [cell for cell in dict.fromkeys([*always, *by_scene]) if cell not in self.plot_gauges]
        self.subplots = subplots(adventure, relevance)
        self.cells = sorted(cells, key=self._order)
        self.liveness = Liveness(adventure, self.cells, relevance.reads, always)
        self.space = Space({cell: self._width(cell) for cell in self.cells}, budget)

    def values_in(self, table: GameTable, live: int) -> dict[Cell, Hashable]:
        return {cell: self._read(cell, table) for cell in self.liveness.cells_in(live)}

    def _order(self, cell: Cell) -> tuple[int, bool]:
        """Sorts the cells for the diagrams. Keeping each subplot's together stops it multiplying with the next."""
        if cell[0] in _FIRST:
            return _FIRST.index(cell[0]), False
        owners = (
            n for n, (plot, cells) in enumerate(self.subplots.items(), 1) if cell == plot or cell in cells
        )
        return len(_FIRST) + next(owners, 0), cell[0] != "plot"

    def _width(self, cell: Cell) -> int:
        kind = cell[0]
        leaf = self.relevance.leaves.get(cell)
        if cell in (HERO, LIFE):
            return max(2, len(self.relevance.playable).bit_length())
        if (leaf and leaf.type is bool) or (
            kind == "variable" and type(self.adventure.variables[cell[1]]) is bool
        ):
            return 1
        if kind == "clock":
            return self.adventure.clocks[cell[1]].bit_length()
        if kind == "variable" and isinstance(self.adventure.variables[cell[1]], str):
            return _USUAL_WIDTH
        if cap := self.counters.caps.get(cell):
            return min(_WIDEST, (2 * cap if kind == "variable" else cap).bit_length())
        return _WIDTHS.get(kind, _USUAL_WIDTH)

    def _read(self, cell: Cell, table: GameTable) -> Hashable:
        world, state = table.world, table.state
        value: object
        match cell:
            case ("hero",):
                value = world.hero
            case ("variable", name):
                value = state.variables[name]
            case ("clock", name):
                value = world.clocks[name]
            case ("item", owner, name):
                value = (table.hero if owner == ANYONE else table.character(owner)).count(name)
            case ("visits", scene):
                value = state.visits.get(scene, 0)
            case ("spent", key):
                value = key in world.spent
            case ("risen", scene):
                value = scene in state.risen
            case ("plot", character):
                value = self.sampler.plot_of(table, character)
            case _ if cell in (ELAPSED, RIGGED, LIFE):
                value = {ELAPSED: world.elapsed, RIGGED: tuple(world.rigged), LIFE: life_of(table.hero)}[cell]
            case _:
                value = self.relevance.leaves[cell].evaluate(table)
        return self.counters.capped(cell, value)
