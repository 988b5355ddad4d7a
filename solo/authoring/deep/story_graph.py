"""Builds the graph of all that play may do, by running each of the engine's steps with every answer that it may get."""

from collections import defaultdict
from collections.abc import Container, Hashable
from contextlib import suppress
from functools import cache, partial
from typing import Any, NoReturn

from msgspec import Struct
from msgspec.structs import replace

from solo.authoring.deep.cells import DEAD, LIFE, OF_THE_RULES, REPRIEVED, reading_of, spec_of
from solo.authoring.deep.conditions import Conditions
from solo.authoring.deep.effects import Effects
from solo.authoring.deep.forks import Exits, Forks, Joined
from solo.authoring.deep.graph import Edge, Graph, Node, Region
from solo.authoring.deep.model import DEEPEST_PROVED_CALLS, MOST_CALLERS, OF_THE_ENGINE, Model
from solo.authoring.deep.space import States
from solo.authoring.deep.vague import is_unbounded
from solo.engine.search import Fault, Position, Stepper, Stuck
from solo.rules.bounds import Bounds
from solo.rules.table import OpenRoll
from solo.rules.verbs import Result
from solo.story.adventure import DOWN, Ending
from solo.story.expressions import ASK, Expression
from solo.story.ops import Assign, Choice, Do, Menu, Roll

_STEPS_A_PATH = 20
_MOST_POSITIONS = 150_000
_BOUNDING = 0.1
"""The share of the budget for following what the `when`s read. Past that, they are taken to read anything."""


class Stop(Struct, frozen=True):
    """Where play is `stuck` or meets a `fault`; or may, past what is followed of `deep` calls or a value's `growth`."""

    kind: str
    scene: str
    at: int


class StoryGraph(Struct):
    graph: Graph
    start: Region
    any_hero: Region
    """The start, with nothing known of the sheets."""
    bound: Region
    """Play never leaves it."""
    endings: list[Node]
    stops: dict[Stop, Node]
    menus: dict[tuple[str, str], list[Node]]
    """By scene and key."""
    events: dict[Hashable, Region]
    """Where each of the wanted events happens."""


def story_graph(model: Model, wanted: Container[Hashable]) -> StoryGraph:
    """`wanted` holds events as `Sightings` names them."""
    return _Builder(model, wanted).build()


class _Builder:
    """The `Oracle` of a `Stepper`. It answers each question in every way that the cells allow."""

    def __init__(self, model: Model, wanted: Container[Hashable]) -> None:
        self._model, self._wanted = model, wanted
        self._adventure, self._space = model.adventure, model.space
        self._stepper = Stepper(model.adventure, self)
        self._for_hero = cache(self._rules_for)
        self._nodes: dict[Position, Node] = {}
        self._waiting: list[Position] = []
        self._stops: dict[Stop, Node] = {}
        self._endings: dict[str, Node] = {}
        self._menus: dict[tuple[str, str], list[Node]] = defaultdict(list)
        self._events: dict[Hashable, Region] = defaultdict(dict)
        self._callers: dict[tuple[int, bool], dict[Position, int]] = defaultdict(dict)
        self._returns: dict[tuple[int, bool], dict[str, Node]] = defaultdict(dict)
        self._closings: dict[tuple[str, str, str], Bounds] = {}
        self._interruptible: list[Node] = []

    def build(self) -> StoryGraph:
        model, space = self._model, self._space
        firsts = {sheet.system: sheet.id for sheet in reversed(self._adventure.heroes)}
        starts = {
            sheet.id: self._node_at(self._stepper.start(sheet.id if model.owners else firsts[sheet.system]))
            for sheet in self._adventure.heroes
        }
        while self._waiting:
            self._expand(self._waiting.pop())
        start = dict.fromkeys(starts.values(), space.nothing)
        for hero, node in starts.items():
            start[node] |= model.state_of(model.starts[hero].state)
            self._note(("scene", node.scene), node, space.everything)
        unknown = space.forget(lambda cell: cell[0] in (*OF_THE_RULES, "blocked", "barred"))
        any_hero = {node: unknown.after(states) for node, states in start.items()}
        kept = [node for nodes in (*self._menus.values(), *self._events.values()) for node in nodes]
        kept += (node for position, node in self._nodes.items() if position.phase == "interrupted")
        bound = self._prune(Graph(space, list(start), kept), any_hero)
        return StoryGraph(
            Graph(space, list(start), kept),
            start,
            any_hero,
            bound,
            list(self._endings.values()),
            self._stops,
            self._menus,
            self._events,
        )

    def _prune(self, graph: Graph, start: Region) -> Region:
        """Drops the edges that no game takes. Above all, it finds where each `when` can interrupt."""
        space, cells, bound = self._space, self._model.interrupt_cells(), None
        followed = [cell for cell in cells if cell[0] not in OF_THE_RULES and self._model.is_small(cell)]
        with space.budget.at_most(space.budget.steps * _BOUNDING):
            bound = graph.bound(start, space.bits_outside(followed))
        bound = bound or graph.bound(
            start, space.bits_outside([cell for cell in cells if cell[0] in OF_THE_ENGINE])
        )
        for node, states in bound.items():
            node.edges = [edge for edge in node.edges if (edge.when & states).satisfiable()]
        for node in (node for node in self._interruptible if node in bound and node.edges):
            shared, states = node.edges[0].target, node.edges[0].after(bound[node])
            shared.is_shared = True
            node.shortcuts = [
                *node.shortcuts,
                *(e.target for e in shared.edges if (e.when & states).satisfiable()),
            ]
        return bound

    # What the engine asks

    def is_down(self) -> bool:
        return bool(self._forks.test({False: ~self._conditions.down, True: self._conditions.down}))

    def is_reprieved(self) -> bool:
        return bool(self._forks.test(self._space.column(REPRIEVED).cases))

    def holds(self, condition: Expression) -> bool:
        self._note(("guard", self._at), self._forks.cursor, self._space.everything)
        if holds := self._forks.fork(
            lambda node: self._forks.branch(node, self._values.truth(condition, node.scene))
        ):
            self._note(("held", self._at), self._forks.cursor, self._space.everything)
        return bool(holds)

    def assign(self, op: Assign) -> None:
        def build(node: Node) -> Exits:
            cell, onward, space = ("variable", op.variable), self._forks.new_node(), self._space
            is_asked = (op.value.kind, op.value.name) == ("function", ASK)
            throws = self._values.answers(op.variable) if is_asked else self._values.of(op.value, node.scene)
            for way, cases in self._forks.falls(node, throws):
                changes = [space.assign({cell: cases})] if cell in self._model.relevance.cells else []
                self._forks.join(way, onward, space.any_of(cases.values()), changes)
                if op.at in self._model.relevance.growing:
                    self._forks.join(
                        way, self._stop("growth"), space.any_of(cases[v] for v in cases if is_unbounded(v))
                    )
            return [(None, onward)]

        self._forks.fork(build)

    def spend(self, key: str) -> bool:
        was_spent = self._forks.test(self._space.column(("spent", key)).cases)
        self._forks.change(lambda: [] if was_spent else [self._space.put({("spent", key): True})])
        return bool(was_spent)

    def choose(self, menu: Menu) -> Choice | None:
        def build(node: Node) -> Exits:
            offerings, empty, faults = self._conditions.offerings(menu, node.scene)
            choosing, space = self._forks.new_node(chosen=True), self._space
            exits: list[tuple[Choice | None, Node]] = []
            for offering in (each for each in offerings if each.possible.satisfiable()):
                choice, taken = offering.choice, self._forks.new_node()
                changes = [space.put({("spent", choice.key): True})] if choice.once else []
                choosing.edges.append(
                    Edge(taken, offering.possible, changes, offering.sure, True, choice.once)
                )
                exits.append((choice, taken))
                self._note(("offered", choice.key), node, offering.possible)
            self._forks.join(node, choosing, space.any_of(each.possible for each in offerings))
            self._forks.may_fail(node, faults)
            self._menus[node.scene, menu.key].append(node)
            self._note(("menu", node.scene, menu.key), node, space.everything)
            return [*exits, *self._forks.branch(node, [{None: empty}])]

        choice: Choice | None = self._forks.fork(build)
        return choice

    def do(self, op: Do, roll: OpenRoll | None) -> str:
        def build(node: Node) -> Exits:
            onward, effects, space = self._forks.new_node(), self._effects, self._space
            for inputs, way in self._readings(node, op):
                bounds = effects.bounds(op, inputs, roll)
                own = effects.own_changes(verb, effects.spec(op, inputs))
                way.edges.append(Edge(onward, space.everything, [*own, *effects.changes(op, bounds)]))
                if any(spread.chosen for spread in bounds.ticks.values()):
                    way.chosen, alive = True, ~space.holding(LIFE, DEAD)
                    way.edges.append(Edge(onward, alive, effects.changes(op, bounds, chosen=True)))
            return [(None, onward)]

        verb = op.instruction.verb
        self._forks.fork(build)
        hero: str = spec_of(op.instruction) if verb == "play as" else self._position.hero
        if verb in ("revive", "play as"):
            self._forks.change(partial(self._for_hero(hero)[1].after_revival, self._position.scene))
        return hero

    def roll(self, op: Roll, *, is_down: bool) -> Result:
        def build(node: Node) -> Exits:
            exits: dict[Hashable, tuple[Result, Node]] = {}
            if is_down:
                self._forks.join(node, self._result(op, Result(risk.outcomes.plain_failure, False), exits))
            for inputs, way in () if is_down else self._readings(node, op):
                bounds = self._effects.bounds(op, inputs)
                self._closings[self._effects.system, node.scene, op.key] = bounds
                self._add_results(way, op, bounds, inputs, exits)
            return list(exits.values())

        risk: Any = reading_of(op, self._effects.system).verb
        result: Result = self._forks.fork(build)
        verdict, effects = self._effects.verdict(result), self._effects
        self._forks.change(
            lambda: [effects.forget_last_roll, *([self._space.put(verdict)] if verdict else [])]
        )
        return result

    def close(self, key: str) -> None:
        bounds = self._closings[self._effects.system, self._position.scene, key]
        self._forks.change(lambda: self._effects.change_sheets(bounds.changes))

    def change_scene(self) -> None:
        effects = self._effects
        self._forks.change(
            lambda: effects.change_sheets(self._model.instructions.of_scene_change(effects.system).changes)
        )

    def enter(self, scene: str) -> None:
        self._note(("scene", scene), self._forks.cursor, self._space.everything)
        self._forks.change(lambda: self._effects.add(("visits", scene), (1,)))

    def is_interrupted(self) -> bool:
        def build(node: Node) -> Exits:
            conditions, checked = self._conditions, self._forks.new_node()
            changes, faults = conditions.check_whens(node.scene)
            self._forks.may_fail(node, faults)
            self._forks.join(node, checked, changes=changes)
            self._forks.join(checked, self._ending(DOWN), conditions.defeat)
            goes_on = ~(conditions.interrupted | conditions.defeat)
            return self._forks.branch(checked, [{True: conditions.interrupted, False: goes_on}])

        return bool(self._forks.fork(build))

    def next_interrupt(self) -> str:
        scene: str = self._forks.test(self._conditions.first_due)
        self._note(("when", scene), self._forks.cursor, self._space.everything)
        self._forks.change(partial(self._conditions.begin, scene))
        return scene

    def call(self, back: Position, *, interrupt: bool) -> None:
        depth = len(back.callers)
        callers, back = self._callers[depth, interrupt], replace(back, hero="")
        if depth >= DEEPEST_PROVED_CALLS or len(callers) >= MOST_CALLERS:
            self._forks.end_at(self._stop("deep"))
        if back not in callers:
            callers[back] = len(callers)
            for hero, node in self._returns[depth, interrupt].items():
                self._add_return(node, hero, back, callers[back])
        heroes = self._model.owners or [self._position.hero]
        self._forks.cursor.shortcuts = [self._node_at(replace(back, hero=hero)) for hero in heroes]
        self._interruptible += [self._forks.cursor] * interrupt
        self._forks.change(lambda: [self._space.put({("caller", depth): callers[back]})])

    def go_back(self, *, interrupt: bool) -> NoReturn:
        position = self._position
        if interrupt and position.scene in self._adventure.rescuers:
            self._forks.change(lambda: [self._space.put({REPRIEVED: False})])
        returns = self._returns[len(position.callers) - 1, interrupt]
        if position.hero not in returns:
            # It is `chosen`, since the caller decides.
            node = returns[position.hero] = self._forks.new_node(chosen=True, is_shared=True)
            for back, code in self._callers[len(position.callers) - 1, interrupt].items():
                self._add_return(node, position.hero, back, code)
        self._forks.end_at(returns[position.hero], [self._effects.forget_last_roll])

    # Rolls

    def _readings(self, node: Node, op: Do | Roll) -> Exits:
        """A node for each way in which its clauses can come out."""
        return self._forks.branch(node, [self._effects.inputs(op, node.scene)])

    def _add_results(
        self,
        node: Node,
        op: Roll,
        bounds: Bounds,
        inputs: tuple[Any, ...],
        exits: dict[Hashable, tuple[Result, Node]],
    ) -> None:
        """The player aims for one part of the results, and any in that part may come."""
        spread, space = bounds.results, self._space
        assert spread
        aims = [(space.everything, part) for part in (spread.possible, *spread.chosen)]
        if spread.lucky and self._model.instructions.is_lucky:
            unblocked = ~self._effects.blocked(op, inputs).get(True, space.nothing)
            aims += [(unblocked, part) for part in spread.lucky]
        node.chosen, changes = True, self._effects.changes(op, bounds)
        parts = {
            tuple(dict.fromkeys(self._result(op, each, exits) for each in part)): sure
            for sure, part in aims[::-1]
        }
        for targets, sure in parts.items():
            aim = self._forks.new_node(edges=[Edge(target, space.everything) for target in targets])
            self._forks.join(node, aim, sure, changes)

    def _result(self, op: Roll, result: Result, exits: dict[Hashable, tuple[Result, Node]]) -> Node:
        """Results that the story cannot tell apart share a node."""
        system = self._effects.system
        risk: Any = reading_of(op, system).verb
        due, _own = result.entries_due(risk.outcomes, op.outlines.get(system) or {})
        key = (tuple(due), result.succeeded, *result.notes.items(), *self._effects.verdict(result).values())
        return exits.setdefault(key, (result, self._forks.new_node()))[1]

    # Nodes and paths

    def _rules_for(self, hero: str) -> tuple[Effects, Conditions]:
        effects = Effects(self._model, hero)
        return effects, Conditions(self._model, hero, effects)

    def _node_at(self, position: Position) -> Node:
        if position.phase == "step":
            step = self._model.relevance.skip(self._adventure.scenes[position.scene], position.step)
            position = position if step == position.step else replace(position, step=step)
        if position not in self._nodes:
            if len(self._nodes) == _MOST_POSITIONS:
                raise MemoryError
            self._nodes[position] = Node(position.scene, is_called=bool(position.callers))
            self._waiting.append(position)
        return self._nodes[position]

    def _expand(self, position: Position) -> None:
        scene, self._position = self._adventure.scenes[position.scene], position
        self._effects, self._conditions = self._for_hero(position.hero)
        self._values = self._model.values(position.hero)
        self._at: int = (
            getattr(scene.ops[position.step], "at", scene.at) if position.phase == "step" else scene.at
        )
        self._forks = Forks(self._space, self._nodes[position], partial(self._stop, "fault"))
        for _run in self._forks.runs():
            self._space.budget.spend(_STEPS_A_PATH)
            with suppress(Joined):
                self._forks.end_at(self._follow(position))

    def _follow(self, position: Position) -> Node:
        try:
            onward = self._stepper.step(position)
        except (Stuck, Fault) as error:
            return self._stop(
                "stuck" if isinstance(error, Stuck) or error.diagnostic.code == "stuck" else "fault"
            )
        return self._ending(onward.id) if isinstance(onward, Ending) else self._node_at(onward)

    def _add_return(self, node: Node, hero: str, back: Position, code: int) -> None:
        called_from = self._space.holding(("caller", len(back.callers)), code)
        self._forks.join(node, self._node_at(replace(back, hero=hero)), called_from)

    def _ending(self, ending: str) -> Node:
        node = self._endings.setdefault(ending, Node(""))
        self._note(("ending", ending), node, self._space.everything)
        return node

    def _stop(self, kind: str) -> Node:
        scene = self._position.scene
        return self._stops.setdefault(Stop(kind, scene, self._at), Node(scene))

    def _note(self, event: Hashable, node: Node, states: States) -> None:
        if event in self._wanted:
            self._events[event][node] = states
