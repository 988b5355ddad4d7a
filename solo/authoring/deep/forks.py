"""Grows the graph from one node, as a step of the story is run once for each way through it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NoReturn, TypeAlias

from solo.authoring.deep.graph import Edge, Node
from solo.authoring.deep.paths import Paths
from solo.authoring.deep.space import Cases, Change, Space, States
from solo.authoring.deep.values import FAULT, Throws

Exits: TypeAlias = Sequence[tuple[Any, Node]]
"""Each answer that the engine may get, and the node at which play goes on with it."""


class Joined(Exception):
    """This run has been joined to where it leads."""


class Forks:
    """Each run starts with the `cursor` at the root. Its questions add forks, or follow an earlier run's."""

    def __init__(self, space: Space, root: Node, fault: Callable[[], Node]) -> None:
        """`fault` gives the node for a game that stops here."""
        self._space, self._root, self._fault = space, root, fault
        self._paths = Paths()
        self._exits: dict[Node, Exits] = {}
        self.cursor = root

    def runs(self) -> Iterator[None]:
        for _run in self._paths:
            self.cursor = self._root
            yield

    def fork(self, build: Callable[[Node], Exits]) -> Any:
        """Returns this run's answer, and moves the cursor to its exit."""
        if self.cursor not in self._exits:
            self._exits[self.cursor] = build(self.cursor)
        if not self._exits[self.cursor]:
            raise Joined
        answer, self.cursor = self._paths.pick(self._exits[self.cursor])
        return answer

    def test(self, cases: Cases) -> Any:
        return self.fork(lambda node: self.branch(node, [cases]))

    def change(self, changes: Callable[[], Sequence[Change]]) -> None:
        self.fork(lambda node: [(None, self.join(node, self.new_node(), changes=changes()))])

    def end_at(self, target: Node, changes: Sequence[Change] = ()) -> NoReturn:
        self.join(self.cursor, target, changes=changes)
        raise Joined

    def branch(self, node: Node, throws: Throws) -> Exits:
        """An exit for each value that an expression may have."""
        exits: dict[Any, Node] = {}
        for way, cases in self.falls(node, throws):
            for value, states in cases.items():
                if states.satisfiable():
                    self.join(way, exits.setdefault(value, self.new_node()), states)
        return list(exits.items())

    def falls(self, node: Node, throws: Throws) -> Iterator[tuple[Node, Cases]]:
        """A node for each fall of the dice, with the cases in which the game does not stop."""
        node.chosen = len(throws) > 1
        for cases in throws:
            way = self.join(node, self.new_node()) if node.chosen else node
            self.may_fail(way, cases.get(FAULT, self._space.nothing))
            yield way, {value: states for value, states in cases.items() if value is not FAULT}

    def may_fail(self, node: Node, states: States) -> None:
        if states.satisfiable():
            self.join(node, self._fault(), states)

    def join(
        self, node: Node, target: Node, when: States | None = None, changes: Sequence[Change] = ()
    ) -> Node:
        when = self._space.everything if when is None else when
        if when.satisfiable():
            node.edges.append(Edge(target, when, changes))
        return target

    def new_node(self, **fields: Any) -> Node:
        return Node(self._root.scene, is_called=self._root.is_called, **fields)
