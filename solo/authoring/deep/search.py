"""Spreads sets of states along the moves: forwards from a new game, and backwards from where they lead."""

from collections import deque
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from heapq import heappop, heappush
from typing import TypeAlias

from msgspec import Struct, field

from solo.authoring.deep.flow import Flow
from solo.authoring.deep.points import Fork, Move, Point, Stop
from solo.authoring.deep.space import Cell, Change, States
from solo.authoring.deep.splits import FAULT
from solo.authoring.deep.widening import Widening
from solo.rules.mistakes import Mistake
from solo.story.ops import Choice

_Results: TypeAlias = tuple[Hashable, ...]
_NODES_A_STEP = 20
"""Work on a large diagram costs more of the budget."""


class Edge(Struct):
    source: "Node"
    fork: Fork
    results: _Results
    changes: Sequence[Change]
    target: "Node"


class Node(Struct, eq=False):
    """A point or a stop in the graph of the story, with the states found there."""

    place: Point | Stop
    number: int
    rank: int
    states: States
    """The states that play can have here."""
    forks: list[tuple[Fork, dict[_Results, list[Edge]]]] | None = None
    incoming: list[Edge] = field(default_factory=list)


Region: TypeAlias = dict[Node, States]
Widen: TypeAlias = Callable[[States], States]


class _Agenda:
    """The nodes with new states to pass on. It finishes each stretch of the story before the next."""

    def __init__(self, direction: int) -> None:
        self._direction = direction
        self._added: Region = {}
        self._heap: list[tuple[int, int, int, Node]] = []
        self._sweep = self._position = 0

    def add(self, node: Node, states: States) -> None:
        if node in self._added:
            self._added[node] |= states
            return
        self._added[node] = states
        position = self._direction * node.number
        heappush(
            self._heap,
            (self._direction * node.rank, self._sweep + (position <= self._position), position, node),
        )

    def __iter__(self) -> Iterator[tuple[Node, States]]:
        while self._heap:
            _rank, self._sweep, self._position, node = heappop(self._heap)
            yield node, self._added.pop(node)


class _SmallestFirst:
    """An agenda for a backward search, which passes on all that is `found` at a node, smallest diagram first.

    A partial set has a large diagram, so this puts it off until it is complete.
    """

    def __init__(self, found: Region) -> None:
        self._found = found
        self._sizes: dict[Node, int] = {}
        self._changed: dict[Node, None] = {}
        self._heap: list[tuple[bool, int, int, Node]] = []

    def add(self, node: Node, states: States) -> None:
        self._changed[node] = None

    def __iter__(self) -> Iterator[tuple[Node, States]]:
        while self._heap or self._changed:
            for node in self._changed:
                size = self._found[node].node_count() * 100 // node.states.node_count()
                if self._sizes.get(node) != size:
                    self._sizes[node] = size
                    heappush(self._heap, (self._found[node] != node.states, size, -node.number, node))
            self._changed.clear()
            _partial, size, _number, node = heappop(self._heap)
            if self._sizes.get(node) == size:
                del self._sizes[node]
                yield node, self._found[node]


class Search:
    """The states that play can have at each point of a story.

    If `widened`, it holds more than play can reach, so ask `is_reached` of any that matter.
    """

    def __init__(self, flow: Flow, *, widened: bool, exact: Collection[Cell] = ()) -> None:
        self.flow = flow
        self.widened = widened
        self.exact = exact
        self._space = flow.model.space
        self._budget = flow.model.budget
        point, self.first_states = flow.beginning()
        self._widening = Widening(flow.model, exact) if widened else None
        self.nodes: dict[Point | Stop, Node] = {}
        self.start = self._node(point)

    def explore(self) -> bool:
        """Searches forwards from a new game. Returns False if it must start again.

        May raise `OutOfBudget`, keeping what it has found.
        """
        agenda, widen = _Agenda(1), self._widening and self._widening.keeping(())
        self.start.states = widen(self.first_states) if widen else self.first_states
        agenda.add(self.start, self.start.states)
        for node, added in agenda:
            weight = 1 + added.node_count() // _NODES_A_STEP
            arrivals: Region = {}
            for edge, subset in self._partition(node, added):
                self._budget.spend(weight + len(edge.changes))
                for change in edge.changes:
                    subset = change.after(subset)
                arrivals[edge.target] = arrivals.get(edge.target, self._space.nothing) | subset
            for target, states in arrivals.items():
                if (fresh := target.states.imp_strict(widen(states) if widen else states)).satisfiable():
                    if self._widening:
                        fresh = target.states.imp_strict(self._widening.decoupled(target.states | fresh))
                    target.states |= fresh
                    agenda.add(target, fresh)
            if self._widening and self._widening.is_stale:
                return False
        return True

    def is_reached(self, goal: Region) -> bool:
        """Whether a new game can come to one of these states."""
        if not self.widened or not goal:
            return bool(goal)
        return any(
            node is self.start and (added & self.first_states).satisfiable()
            for node, added in self._spread_back(goal, {})
        )

    def listing(self, choice: Choice) -> Region:
        """The states at a choice's menu."""
        return {node: node.states for node, _edges in self._forks_of(choice)}

    def offering(self, choice: Choice) -> Region:
        """The states in which a choice is enabled."""
        found: Region = {}
        for node, edges in self._forks_of(choice):
            for edge in (edge for edge in edges if not isinstance(edge.target.place, Stop)):
                enabled = node.states & edge.fork.split.cases[edge.results]
                found[node] = found.get(node, self._space.nothing) | enabled
        return found

    def _forks_of(self, choice: Choice) -> Iterator[tuple[Node, list[Edge]]]:
        for node, _point in self.menus():
            for fork, edges in node.forks or ():
                if fork.choice is choice:
                    yield node, [edge for group in edges.values() for edge in group]

    def stops(self, *kinds: str) -> Region:
        found = (
            node for node in self.nodes.values() if isinstance(node.place, Stop) and node.place.kind in kinds
        )
        return {node: node.states for node in found if node.states.satisfiable()}

    def menus(self) -> Iterator[tuple[Node, Point]]:
        for point, node in self.nodes.items():
            if isinstance(point, Point) and point.phase == "offer":
                yield node, point

    def leading_to(self, goal: Region, within: Region | None = None) -> Region:
        """The states from which play can come to one of these, themselves included."""
        found: Region = {}
        deque(self._spread_back(goal, found, within=within, agenda=_SmallestFirst(found)), maxlen=0)
        return found

    def outside(self, region: Region, within: Region | None = None) -> Region:
        nothing = self._space.nothing
        whole = {node: node.states for node in self.nodes.values()} if within is None else within
        rest = ((node, region.get(node, nothing).imp_strict(states)) for node, states in whole.items())
        return {node: states for node, states in rest if states.satisfiable()}

    def distinguishing(self, region: Region) -> set[Cell]:
        """The widened cells that tell these states from others."""
        widen = self._widening
        return {cell for states in region.values() for cell in widen.cells_of(states)} if widen else set()

    def widenings_for(self, goal: Region) -> list[Widen]:
        """Ways to widen a backward search, from the roughest to the finest."""
        if self._widening is None:
            return []
        distinguishing = self.distinguishing(goal)
        once = {cell for cell in self._space.columns if cell[0] == "spent"}
        return [self._widening.keeping(cells) for cells in ((), distinguishing, distinguishing | once)]

    def layers(self, goal: Region, widen: Widen | None = None) -> Iterator[Region]:
        """The states that are no choice away from these, then one choice, and so on."""
        found: Region = {}
        while goal:
            before, beyond = dict(found), dict[Node, States]()
            deque(self._spread_back(goal, found, beyond, widen=widen), maxlen=0)
            if layer := self.outside(before, found):
                yield layer
            goal = beyond

    def _spread_back(
        self,
        goal: Region,
        found: Region,
        beyond: Region | None = None,
        within: Region | None = None,
        widen: Widen | None = None,
        agenda: _Agenda | _SmallestFirst | None = None,
    ) -> Iterator[tuple[Node, States]]:
        """Searches backwards, adding to `found` and yielding each addition.

        Given `beyond`, it stops at each choice, and puts the states before the choice there.
        """
        agenda, nothing = agenda or _Agenda(-1), self._space.nothing

        def add(node: Node, states: States) -> None:
            known = found.get(node, nothing)
            if (fresh := known.imp_strict(widen(states) if widen else states)).satisfiable():
                found[node] = known | fresh
                agenda.add(node, fresh)

        for node, states in goal.items():
            add(node, states)
        for node, added in agenda:
            yield node, added
            weight = 1 + added.node_count() // _NODES_A_STEP
            for edge in node.incoming:
                source, states = edge.source, added
                allowed = source.states if within is None else within.get(source, nothing)
                if found.get(source, nothing) == allowed:
                    continue
                self._budget.spend(weight + len(edge.changes))
                for change in reversed(edge.changes):
                    states = change.before(states)
                states = states & edge.fork.split.cases[edge.results] & allowed
                if beyond is not None and edge.fork.choice and not isinstance(node.place, Stop):
                    beyond[source] = beyond.get(source, nothing) | states
                else:
                    add(source, states)

    def _partition(self, node: Node, states: States) -> Iterator[tuple[Edge, States]]:
        if isinstance(node.place, Stop):
            return
        if node.forks is None:
            node.forks = [(fork, {}) for fork in self.flow.forks(node.place)]
        for fork, edges in node.forks:
            fork.split.learn(states)
            for results, case in list(fork.split.cases.items()):
                if edges.get(results) == []:
                    continue
                self._budget.spend()
                if (subset := states & case).satisfiable():
                    if results not in edges:
                        edges[results] = self._edges(node, node.place, fork, results)
                    yield from ((edge, subset) for edge in edges[results])
                    if subset == states:
                        break

    def _edges(self, node: Node, point: Point, fork: Fork, results: _Results) -> list[Edge]:
        moves: dict[tuple[tuple[Change, ...], Point | Stop], None] = {}
        fault = Stop("fault", point.frame.scene, fork.at)
        followed: list[Move]
        for result in results:
            try:
                followed = [((), fault)] if result is FAULT else list(fork.follow(result))
            except Mistake:
                followed = [((), fault)]
            for changes, place in followed:
                moves[tuple(changes), self.flow.skip_ahead(place) if isinstance(place, Point) else place] = (
                    None
                )
        edges = [Edge(node, fork, results, changes, self._node(place)) for changes, place in moves]
        for edge in edges:
            edge.target.incoming.append(edge)
        return edges

    def _node(self, place: Point | Stop) -> Node:
        """The node of a place. An interrupt ranks with the scene that it interrupts."""
        if place not in self.nodes:
            rank = self.flow.model.liveness.rank[place.scenes[0]] if isinstance(place, Point) else 0
            self.nodes[place] = Node(place, len(self.nodes), rank, self._space.nothing)
        return self.nodes[place]


def explore_until_stable(make: Callable[[], Search]) -> Search:
    while not (search := make()).explore():
        pass
    return search
