"""Tells whether play may get into a region, while following as few cells as it can.

It hides all the cells, and looks for a way there. If the way is closed once they are shown, it follows
the few that close it, and looks again.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct

from solo.authoring.deep.cells import Cell
from solo.authoring.deep.graph import Edge, Graph, Node, Region, meets
from solo.authoring.deep.space import States


class _Way(Struct):
    first: Node | None
    """None if it is only the last part of a way."""
    edges: Sequence[Edge]
    last: Node


class Reach:
    def __init__(self, graph: Graph, start: Region, goal: Region, likely: Collection[Cell] = ()) -> None:
        """It follows the `likely` cells from the first."""
        self._graph, self._space = graph, graph.space
        self._start, self._goal = start, goal
        self.followed = {*likely, *(cell for cell in self._space.columns if cell[0] == "caller")}

    def is_possible(self, steps: float) -> bool | None:
        """None if it cannot tell within so many steps. Following every cell is either quick or hopeless."""
        for part, attempt in ((0.05, self._follow_all), (0.65, self._refine), (0.3, self._follow_all)):
            with self._space.budget.at_most(part * steps):
                return attempt()
        return None

    def _follow_all(self) -> bool:
        if is_possible := self._find_way(self._space.columns) is not None:
            self.followed.update(self._space.columns)
        return is_possible

    def _refine(self) -> bool:
        while (way := self._find_way(self.followed)) is not None:
            closed = self._closed_part(way, self._space.columns)
            if closed is None:
                return True
            self.followed.update(self._closing_cells(closed))
        return False

    def by_choices(self) -> Iterator[Region]:
        """The states from which it may take no choice to get there, then at most one, and so on."""
        hidden, put_off = self._space.bits_outside(self.followed), {}
        found = {node: states.exists(hidden) for node, states in self._goal.items()}

        def gain(node: Node, edge: Edge, states: States) -> States:
            if edge.is_choice:
                put_off[edge] = node
            return self._space.nothing if edge.is_choice else edge.before(states).exists(hidden)

        changed = list(found)
        while changed:
            for _node in self._graph.spread(found, gain, changed):
                pass
            yield found
            gains = [(node, edge.before(found[edge.target]).exists(hidden)) for edge, node in put_off.items()]
            changed = [node for node, states in gains if self._graph.add(found, node, states)]
            put_off.clear()

    def _find_way(self, followed: Collection[Cell]) -> _Way | None:
        """One that the followed cells allow."""
        hidden = self._space.bits_outside(followed)
        goal = {node: states.exists(hidden) for node, states in self._goal.items()}
        start = {node: states.exists(hidden) for node, states in self._start.items()}
        found, history = dict(goal), defaultdict(list)
        latest: tuple[Edge, States, States]

        def gain(node: Node, edge: Edge, states: States) -> States:
            nonlocal latest
            latest = edge, edge.before(states).exists(hidden), states
            return latest[1]

        for node in () if meets(found, start) else self._graph.spread(found, gain):
            history[node].append(latest)
            if node in start and meets(found, start):
                break
        for node, states in start.items():
            if meets(found, {node: states}):
                first, edges = node, []
                while not meets(goal, {node: states}):
                    self._space.budget.spend(4 + len(history[node]))
                    edge, gained, onward = next(
                        each for each in history[node] if (each[1] & states).satisfiable()
                    )
                    node, states = edge.target, edge.after(states & gained).exists(hidden) & onward
                    edges.append(edge)
                return _Way(first, edges, node)
        return None

    def _closed_part(self, way: _Way, cells: Collection[Cell]) -> _Way | None:
        """The shortest last part of a way that these cells close, if they do."""
        hidden = self._space.bits_outside(cells)
        states = self._goal[way.last].exists(hidden)
        for index in reversed(range(len(way.edges))):
            self._space.budget.spend(3)
            if not (states := way.edges[index].before(states).exists(hidden)).satisfiable():
                return _Way(None, way.edges[index:], way.last)
        return way if way.first and not (states & self._start[way.first]).satisfiable() else None

    def _closing_cells(self, way: _Way) -> list[Cell]:
        """A few cells that are enough to close a way. It leaves out halves of them, then quarters, and so on."""
        cells = [cell for cell in self._space.columns if cell not in self.followed]
        size = len(cells)
        while size > 1:
            size, first = (size + 1) // 2, 0
            while first < len(cells):
                fewer = cells[:first] + cells[first + size :]
                if self._closed_part(way, {*self.followed, *fewer}) is None:
                    first += size
                else:
                    cells = fewer
        return cells
