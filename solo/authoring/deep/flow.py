"""A scene's steps as moves between points, as the engine's `Runner` takes them."""

from collections.abc import Collection, Iterator
from functools import cache

from msgspec import structs

from solo.authoring.deep.actions import Actions
from solo.authoring.deep.effects import Setting
from solo.authoring.deep.model import Model
from solo.authoring.deep.navigation import Navigation
from solo.authoring.deep.offers import Offers
from solo.authoring.deep.points import Fork, Move, Point, SearchFrame, Stop
from solo.authoring.deep.space import Cell, States
from solo.authoring.deep.values import Values
from solo.engine.search import new_state, scratch_table
from solo.story.ops import (
    Assign,
    Branch,
    Do,
    Entries,
    Exit,
    Goto,
    Guard,
    Leave,
    Mark,
    Menu,
    Once,
    Op,
    Roll,
)


class Flow:
    """The story as a graph of moves between points.

    Given `uncertain` cells, it is pessimistic: it trusts nothing that was only estimated from the samples.
    """

    def __init__(self, model: Model, uncertain: Collection[Cell] | None = None) -> None:
        self.model = model
        self._scenes = model.adventure.scenes
        self._values = Values(model, uncertain or ())
        self.actions = Actions(model, self._values, pessimistic=uncertain is not None)
        self._offers = Offers(model, self._values, self.actions, pessimistic=uncertain is not None)
        self._navigation = Navigation(model, self._values, self.actions)
        self._last_readers = cache(self._find_last_readers)

    def beginning(self) -> tuple[Point, States]:
        model, adventure = self.model, self.model.adventure
        point, states = Point(SearchFrame(adventure.start)), model.space.nothing
        for hero in adventure.heroes:
            table = scratch_table(adventure, new_state(adventure, hero.id, 0, None).world)
            table.prepare_cast()
            table.visits[adventure.start] = 1
            states |= model.space.state(model.values_in(table, model.liveness.live(point.scenes)))
        return self.skip_ahead(point), states

    def op_at(self, point: Point) -> Op:
        return self._scenes[point.frame.scene].ops[point.frame.step]

    def skip_ahead(self, point: Point) -> Point:
        """Goes past the steps that neither read nor change a cell."""
        if point.phase != "step":
            return point
        while (onward := self._skip_one(point)) is not None:
            point = onward
        frame, readers = point.frame, self._last_readers(point.frame.scene)
        op = self.op_at(point)
        if type(op) is Menu and op.repeats:
            return point.moved(marks=())
        return point.moved(marks=tuple(mark for mark in frame.marks if readers.get(mark, -1) >= frame.step))

    def forks(self, point: Point) -> list[Fork]:
        op, navigation = self.op_at(point), self._navigation
        scene = self._scenes[point.frame.scene]
        if point.phase == "travel":
            return [navigation.travel(point)]
        if point.phase == "revived":
            return [navigation.end_reprieve(point)]
        if point.phase == "returned":
            return [self._resume(point)]
        if type(op) is Menu:
            if point.phase == "offer":
                return list(self._offers.forks(point, op))
            return [navigation.check_whens(point, structs.replace(point, phase="offer"))]
        if type(op) is Leave:
            return [navigation.leave(point.onward() if op.exit.how == "call" else point, op.exit, op.at)]
        if type(op) is Assign:
            return [self.actions.assign(point, op)]
        if isinstance(op, Do | Roll):
            return [self.actions.do(point, op) if isinstance(op, Do) else self.actions.roll(point, op)]
        if isinstance(op, Guard | Once):
            return [self._guard(point, op) if isinstance(op, Guard) else self._once(point, op)]
        if type(op) is Entries:
            return [self._close(point, op)]
        return [navigation.fall_off(point, Stop("stuck", scene.id, scene.at))]

    def _skip_one(self, point: Point) -> Point | None:
        frame, op = point.frame, self.op_at(point)
        if frame.step not in self.model.relevance.steps[frame.scene]:
            return point.moved(step=op.to) if isinstance(op, Guard | Once) else point.onward()
        if type(op) is Goto:
            return point.moved(step=op.to)
        if type(op) is Mark:
            return point.onward().marked(op.key, True)
        if type(op) is Branch:
            taken = (op.key in frame.marks) == op.marked
            return point.moved(step=op.to if taken else frame.step + 1).marked(op.key, False)
        if type(op) is Guard and op.later and op.key in frame.marks:
            return point.moved(step=op.to)
        if type(op) is Guard and op.condition is None:
            return point.onward().marked(op.key, bool(op.key))
        if type(op) is Entries:
            return self._next_entry(point, op)
        if type(op) is Leave and frame.rolls and op.exit.how != "call":
            return self._put_off(point, op.exit)
        return None

    def _next_entry(self, point: Point, op: Entries) -> Point | None:
        rolls = point.frame.rolls
        if not rolls or rolls[-1].key != op.key:
            return point.moved(step=op.to)
        if not rolls[-1].due:
            return None
        name, *due = rolls[-1].due
        rolling = structs.replace(rolls[-1], entry=name, due=tuple(due))
        entry = op.entries.get(name)
        return point.moved(step=entry.to if entry else point.frame.step, rolls=(*rolls[:-1], rolling))

    def _put_off(self, point: Point, exit: Exit) -> Point:
        """Holds a way out back until the roll's other entries have run."""
        *outer, rolling = point.frame.rolls
        if rolling.exit is None or exit.how == "end" != rolling.exit.how:
            rolling = structs.replace(rolling, exit=exit)
        return point.moved(step=self._scenes[point.frame.scene].anchors[rolling.key], rolls=(*outer, rolling))

    def _close(self, point: Point, op: Entries) -> Fork:
        *outer, rolling = point.frame.rolls
        closed = point.moved(rolls=tuple(outer), step=op.to)
        if rolling.exit and outer:
            closed = self._put_off(closed, rolling.exit)
        elif rolling.exit:
            closed = structs.replace(
                closed.moved(pending=rolling.exit, step=point.frame.step), phase="returned"
            )

        def follow(base_setting: Setting) -> Iterator[Move]:
            return ((changes, closed) for changes in self.actions.closing(point, base_setting))

        return Fork(
            self._values.splits.of("table", self.actions.base_setting),
            follow,
            self._scenes[point.frame.scene].at,
        )

    def _resume(self, point: Point) -> Fork:
        frame, scene = point.frame, self._scenes[point.frame.scene]
        here = point.moved(pending=None)
        if frame.pending:
            return self._navigation.leave(here, frame.pending, scene.at)
        return (
            self._navigation.always(([], here), scene.at)
            if frame.rolls
            else self._navigation.check_whens(here, here)
        )

    def _guard(self, point: Point, op: Guard) -> Fork:
        assert op.condition is not None
        changes = self.actions.unrig(point, op.condition)

        def follow(holds: bool) -> list[Move]:
            onward = point.onward() if holds else point.moved(step=op.to)
            return [(changes, onward.marked(op.key, holds and bool(op.key)))]

        return Fork(self._values.truth(op.condition, point.frame.scene), follow, op.at)

    def _once(self, point: Point, op: Once) -> Fork:
        cell = ("spent", op.key)

        def follow(spent: bool) -> list[Move]:
            return [
                ([], point.moved(step=op.to))
                if spent
                else (self.actions.put(point, cell, True), point.onward())
            ]

        return Fork(self._values.splits.of(cell, lambda reader: reader.value(cell)), follow, 0)

    def _find_last_readers(self, scene: str) -> dict[str, int]:
        """The last step that reads each mark."""
        ops = self._scenes[scene].ops
        steps = sorted(self.model.relevance.steps[scene])
        return {op.key: step for step in steps if isinstance(op := ops[step], Branch | Guard)}
