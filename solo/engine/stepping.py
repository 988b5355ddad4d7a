"""Runs the story a step at a time with no game behind it: an `Oracle` stands in for the data and the rules."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, Literal, NoReturn, Protocol

from msgspec import Struct, msgpack
from msgspec.structs import replace

from solo.engine.menus import Offer
from solo.engine.navigation import ENDED, SceneNavigator
from solo.engine.runner import Runner
from solo.engine.setup import new_state
from solo.engine.state import EntryQueue, Frame
from solo.engine.table import GameTable
from solo.rules.odds import Outcomes
from solo.rules.procedure import Procedure, Step
from solo.rules.table import OpenRoll
from solo.rules.verbs import EntrySummary, Result, Risk
from solo.story.adventure import Adventure, Ending, Scene
from solo.story.expressions import Expression
from solo.story.ops import Assign, Branch, Choice, Do, FallOff, Guard, Menu, Once, Roll

_FRAMES = msgpack.Decoder(Frame)


class Position(Struct, frozen=True, cache_hash=True):
    """Where play is, with none of its data."""

    hero: str
    scene: str
    step: int
    frame: bytes
    callers: tuple[bool, ...] = ()
    """For each frame that waits for a `return`, whether it is an interrupt's."""
    phase: Literal["step", "returned", "interrupted"] = "step"


class Oracle(Protocol):
    """Answers what the runner asks of a game, and is told what it does to one. Any method may raise to stop it."""

    def is_down(self) -> bool: ...

    def is_reprieved(self) -> bool: ...

    def holds(self, condition: Expression) -> bool: ...

    def assign(self, op: Assign) -> None: ...

    def spend(self, key: str) -> bool:
        """Returns whether it was spent already."""

    def choose(self, menu: Menu) -> Choice | None:
        """None if nothing in it is enabled."""

    def do(self, op: Do, roll: OpenRoll | None) -> str:
        """Returns who the hero is afterwards."""

    def roll(self, op: Roll, *, is_down: bool) -> Result: ...

    def close(self, key: str) -> None: ...

    def change_scene(self) -> None: ...

    def enter(self, scene: str) -> None: ...

    def is_interrupted(self) -> bool:
        """Checks the `when` scenes, and the built-in defeat."""

    def next_interrupt(self) -> str: ...

    def call(self, back: Position, *, interrupt: bool) -> None: ...

    def go_back(self, *, interrupt: bool) -> NoReturn:
        """A `return`, from a called scene or an `interrupt`."""


class Stuck(Exception):
    """The scene's own menu has nothing enabled."""


class _Interrupted(Exception):
    pass


class Stepper:
    """The game's own `Runner`, taken one step at a time."""

    def __init__(self, adventure: Adventure, oracle: Oracle) -> None:
        self._adventure = adventure
        self._oracle = oracle
        self._table = _Table(adventure, oracle)
        self._state = self._table.state
        self._navigator = _Navigator(self._table, self)
        self._runner = _Runner(self._table, self._navigator)
        self._scene, self._last_readers = cache(self._asking_scene), cache(self._find_last_readers)

    def start(self, hero: str) -> Position:
        self._table.stand_in.play_as(hero)
        self._state.frame, self._state.stack = Frame(self._adventure.start), []
        return self.position(0)

    def step(self, position: Position) -> Position | Ending:
        """Where one step leads. Raises `Stuck`, `Fault` and whatever the oracle does."""
        state, navigator = self._state, self._navigator
        state.frame, state.stack = (
            _FRAMES.decode(position.frame),
            [Frame("", interrupt=i) for i in position.callers],
        )
        navigator.scene, navigator.jumps = self._scene(position.scene), 0
        self._table.stand_in.play_as(position.hero)
        try:
            if position.phase == "interrupted":
                step = navigator.enter(self._oracle.next_interrupt(), interrupt=True)
            else:
                step = navigator.resume() if position.phase == "returned" else self._play(position)
        except _Interrupted:
            callers = tuple(frame.interrupt for frame in state.stack)
            first = self._adventure.interrupts[0].id
            return Position(state.world.hero, first, 0, msgpack.encode(Frame(first)), callers, "interrupted")
        return state.ending if step == ENDED and state.ending else self.position(step)

    def position(self, step: int, phase: Literal["step", "returned"] = "step") -> Position:
        """Drops from the frame what no later step can read, so that ways through a scene meet again."""
        state, frame = self._state, self._state.frame
        readers = self._last_readers(frame.scene)
        frame.marks = {mark for mark in frame.marks if readers.get(mark, -1) >= step}
        frame.at = frame.at if phase == "returned" else ""
        for queue in frame.rolls:
            queue.roll.outcome = queue.own_entry = ""
        encoded = msgpack.encode(frame, order="deterministic")
        callers = tuple(caller.interrupt for caller in state.stack)
        return Position(state.world.hero, frame.scene, step, encoded, callers, phase)

    def _play(self, position: Position) -> int:
        op, state = self._navigator.scene.ops[position.step], self._state
        if type(op) is Assign:
            self._oracle.assign(op)
            return position.step + 1
        state.world.spent = {op.key} if type(op) is Once and self._oracle.spend(op.key) else set()
        state.reprieved = type(op) is FallOff and self._oracle.is_reprieved()
        try:
            offer = next(self._runner.play(position.step, single_step=True))
        except StopIteration as finished:
            step: int = finished.value
            return step
        assert isinstance(offer, Offer)
        if not offer.enabled:
            raise Stuck
        return offer.enabled[0].to

    def _asking_scene(self, scene_id: str) -> Scene:
        """A scene whose guards ask the oracle."""

        def asking(condition: Expression) -> Expression:
            return replace(condition, evaluate=lambda _scope: self._oracle.holds(condition), random=False)

        scene = self._adventure.scenes[scene_id]
        ops = [
            replace(op, condition=asking(op.condition)) if type(op) is Guard and op.condition else op
            for op in scene.ops
        ]
        return replace(scene, ops=ops)

    def _find_last_readers(self, scene: str) -> dict[str, int]:
        """The last step that reads each mark."""
        ops = enumerate(self._adventure.scenes[scene].ops)
        return {op.key: step for step, op in ops if isinstance(op, Branch | Guard)}


class _StandIn:
    """As much of the hero, and of their system, as the runner itself uses."""

    def __init__(self, table: "_Table") -> None:
        self._table = table
        self.system = ""

    @property
    def down(self) -> bool:
        return self._table.oracle.is_down()

    def play_as(self, hero: str) -> None:
        self._table.world.hero, self.system = hero, self._table.adventure.cast[hero].system

    def change_scene(self, table: GameTable) -> tuple[()]:
        self._table.oracle.change_scene()
        return ()


class _Table(GameTable):
    def __init__(self, adventure: Adventure, oracle: Oracle) -> None:
        super().__init__(adventure, new_state(adventure, None, 0, None), narrating=False)
        self.oracle = oracle
        self.variables.clear()  # Nothing may be read but through the oracle.
        self.world.clocks.clear()
        self.stand_in = _StandIn(self)
        self.hero: Any = self.stand_in
        self.system: Any = self.stand_in

    def end_scene(self) -> tuple[()]:
        return self.stand_in.change_scene(self)


class _Navigator(SceneNavigator):
    def __init__(self, table: _Table, stepper: Stepper) -> None:
        super().__init__(table)
        self._oracle, self._stepper = table.oracle, stepper

    def enter(self, scene_id: str, interrupt: bool = False) -> int:
        self._oracle.enter(scene_id)
        return super().enter(scene_id, interrupt)

    def interrupt(self) -> None:
        state = self._state
        if (
            not any(frame.interrupt for frame in (state.frame, *state.stack))
            and self._oracle.is_interrupted()
        ):
            self._push(interrupt=True)
            raise _Interrupted

    def report_fall(self) -> None:
        """There is no observer to tell."""

    def _push(self, interrupt: bool = False) -> None:
        frame = self._state.frame
        back = self._stepper.position(self.scene.anchors.get(frame.at, len(self.scene.ops)), "returned")
        self._oracle.call(back, interrupt=interrupt)
        self._state.stack.append(frame)

    def _return(self) -> int:
        if self._state.stack:
            self._oracle.go_back(interrupt=self._state.frame.interrupt)
        return super()._return()


class _Runner(Runner):
    def __init__(self, table: _Table, navigator: _Navigator) -> None:
        super().__init__(table, can_go_back=False)
        self.navigator, self._oracle, self._hero = navigator, table.oracle, table.stand_in
        self._menus: Any = self

    def offer(self, menu: Menu) -> Offer:
        choice = self._oracle.choose(menu)
        return Offer(menu, [], [choice] if choice else [], {})

    def _do(self, op: Do) -> Iterable[Step]:
        rolls, system = self._state.frame.rolls, self._hero.system
        if system in (op.instruction.readings or ()):
            self._hero.play_as(
                self._oracle.do(op, rolls[-1].roll if rolls and rolls[-1].system == system else None)
            )
        return ()

    def _start_risk(
        self, op: Roll, step: int
    ) -> tuple[Procedure[Result], Outcomes, Mapping[str, EntrySummary], str] | None:
        system = self._hero.system
        reading = (op.instruction.readings or {}).get(system)
        if reading is None or not isinstance(reading.verb, Risk):
            return None
        is_down = self._oracle.is_down()
        result = _giving(self._oracle.roll(op, is_down=is_down))
        return result, reading.verb.outcomes, op.outlines.get(system) or {}, "" if is_down else system

    def _closing_rules(self, closing: EntryQueue) -> Iterable[Step]:
        if closing.system and closing.system == self._hero.system:
            self._oracle.close(closing.key)
        return ()


def _giving(value: Any) -> Procedure[Any]:
    yield from ()
    return value
