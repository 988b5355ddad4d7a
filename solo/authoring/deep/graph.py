"""A graph of forks over sets of states, and the states from which play may, or surely can, get somewhere."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from typing import TypeAlias

from msgspec import Struct, field

from solo.authoring.deep.space import Change, Space, States

_NODES_A_STEP = 16


class Edge(Struct, eq=False):
    target: "Node"
    when: States
    """The states in which it may be taken."""
    changes: Sequence[Change] = ()
    sure: States | None = None
    """From a node that is `chosen`: the states in which it is sure to be open."""
    is_choice: bool = False
    is_once: bool = False
    """No game can take it twice."""

    def before(self, states: States) -> States:
        """The states from which it may lead to one of these."""
        for change in reversed(self.changes) if states.satisfiable() else ():
            states = change.before(states)
        return states & self.when

    def after(self, states: States) -> States:
        states &= self.when
        for change in self.changes:
            states = change.after(states)
        return states


class Node(Struct, eq=False):
    """A fork. The player or the dice pick its way if it is `chosen`; else any that the state allows may be taken."""

    scene: str
    edges: list[Edge] = field(default_factory=list)
    chosen: bool = False
    is_called: bool = False
    """It is in a called scene or an interrupt."""
    is_shared: bool = False
    """It serves many places, as a `return` does, and where it leads depends on which of them play came from."""
    shortcuts: Sequence["Node"] = ()
    """For a call or an interrupt: where the shared nodes may lead, when play comes from here."""

    def followers(self) -> list["Node"]:
        onward = [] if self.is_shared else [edge.target for edge in self.edges]
        return [*onward, *self.shortcuts]


Region: TypeAlias = dict[Node, States]
Gain: TypeAlias = Callable[[Node, Edge, States], States]
"""Given a node, one of its edges and the states found at that edge's target: those that the node gains."""
_Source: TypeAlias = tuple[int, int, Node, Edge]
"""An edge with its node, after that node's rank and its own number there."""


def meets(one: Mapping[Node, States], other: Mapping[Node, States]) -> bool:
    return any((states & one[node]).satisfiable() for node, states in other.items() if node in one)


class Graph:
    """Every search goes backwards from its goal, so that its sets mention only the cells that bear on the goal."""

    def __init__(self, space: Space, starts: Sequence[Node], kept: Iterable[Node]) -> None:
        """Nodes that only lead on are left out, unless they are `kept`."""
        self.space = space
        self._kept = {*kept, *starts}
        self.nodes: list[Node] = []
        """Each mostly comes after those that it leads to."""
        self._sources: dict[Node, list[_Source]] = defaultdict(list)
        self._gather(starts)
        for rank, node in enumerate(self.nodes):
            for number, edge in enumerate(node.edges):
                self._sources[edge.target].append((rank, number, node, edge))
        self._mark_one_way_edges()

    def spread(self, found: Region, gain: Gain, changed: Iterable[Node] | None = None) -> Iterator[Node]:
        """Grows `found` backwards until nothing is added, and yields each node as it grows.

        It goes by rank, sweep after sweep, but follows a chain at once, so that a hub's choices build on one another.
        """
        waiting: list[tuple[int, _Source]] = []
        queued: set[Edge] = set()
        now, grown = (0, (-1, 0)), list(found if changed is None else changed)
        while grown or waiting:
            if grown:
                sources = self._sources[target := grown.pop()]
                is_due = len(sources) == 1 and not target.is_shared
            else:
                sweep, source = heappop(waiting)
                now, sources = (sweep, source[:2]), [source]
                is_due = True
                queued.remove(source[3])
            if is_due:
                _rank, _number, node, edge = sources[0]
                if self.add(found, node, gain(node, edge, found[edge.target])):
                    grown.append(node)
                    yield node
                continue
            for source in sources:
                if source[3] not in queued:
                    queued.add(source[3])
                    heappush(waiting, (now[0] + (source[:2] <= now[1]), source))

    def add(self, found: Region, node: Node, states: States) -> bool:
        before = found.get(node, self.space.nothing)
        if (both := states | before) == before:
            self.space.budget.spend(2)
            return False
        found[node] = both
        self.space.budget.spend(4 + self.space.size_of(states) // _NODES_A_STEP)
        return True

    def bound(self, start: Region, hidden: States) -> Region:
        """All the states that play may reach, and more, since it does not follow the `hidden` bits."""
        found = {node: states.exists(hidden) for node, states in start.items()}
        waiting = set(found)
        while not waiting.isdisjoint(self.nodes):
            for node in reversed(self.nodes):
                if node in waiting:
                    waiting.remove(node)
                    onward = ((edge.target, edge.after(found[node]).exists(hidden)) for edge in node.edges)
                    waiting.update([target for target, states in onward if self.add(found, target, states)])
        return found

    def may_get_on(self, sure: Region) -> Region:
        """The states from which play may come to an exit, or to an edge that it can never take again."""
        return self._getting_on(dict(sure), lambda node, edge, states: edge.before(states))

    def can_get_on(self, exits: Region, menus: Container[Node], detail: States) -> Region:
        """Those from which the player can do so with some luck, however all that is unknown goes.

        A first pass leaves aside the ways from `menus` that depend on the bits in `detail`. Few turn out to be needed.
        """
        failing: dict[Edge, States] = {}

        def gain(node: Node, edge: Edge, states: States) -> States:
            failing[edge] = missing = edge.before(~states)
            if node.chosen:
                return (edge.when if edge.sure is None else edge.sure) & ~missing
            return ~self.space.any_of(failing.get(each, each.when) for each in node.edges)

        def plain_gain(node: Node, edge: Edge, states: States) -> States:
            states = gain(node, edge, states)
            return states.forall(detail) if node in menus else states

        return self._getting_on(self._getting_on(dict(exits), plain_gain), gain)

    def _getting_on(self, found: Region, gain: Gain) -> Region:
        everything = self.space.everything

        def gain_by(node: Node, edge: Edge, states: States) -> States:
            is_done = edge.is_once or found.get(node) == everything
            return self.space.nothing if is_done else gain(node, edge, states)

        for node in self.nodes:
            for edge in (edge for edge in node.edges if edge.is_once):
                self.add(found, node, gain(node, edge, everything))
        for _node in self.spread(found, gain_by):
            pass
        return found

    def _gather(self, starts: Sequence[Node]) -> None:
        seen: set[Node] = set()
        path = [(starts[0], iter(starts))]
        while path:
            if (node := next(path[-1][1], None)) is None:
                self.nodes.append(path.pop()[0])
            elif node not in seen:
                seen.add(node)
                for edge in node.edges:
                    self._shorten(edge)
                path.append((node, iter(node.followers())))
        self.nodes.pop()

    def _shorten(self, edge: Edge) -> None:
        """Takes an edge past the nodes that have only one way on."""
        passed = set()
        while len((node := edge.target).edges) == 1 and node not in self._kept and node not in passed:
            onward = node.edges[0]
            if node.chosen or node.shortcuts or onward.changes or not onward.when.valid():
                return
            passed.add(node)
            edge.target = onward.target

    def _mark_one_way_edges(self) -> None:
        """Marks the edges that lie on no cycle. Those within a called scene do not count: it may be called again."""
        leaders: dict[Node, list[Node]] = defaultdict(list)
        for node in self.nodes:
            for follower in node.followers():
                leaders[follower].append(node)
        component: dict[Node, Node] = {}
        for root in reversed(self.nodes):
            waiting = [root]
            while waiting:
                if (node := waiting.pop()) not in component:
                    component[node] = root
                    waiting += leaders[node]
        for node in (node for node in self.nodes if not node.is_shared):
            for edge in node.edges:
                edge.is_once |= not edge.target.is_called and component[edge.target] is not component[node]
