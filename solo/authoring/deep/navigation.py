"""Jumps, calls, returns and interrupts, as the engine's `SceneNavigator` makes them."""

from collections.abc import Hashable, Iterator
from functools import partial

from msgspec import structs

from solo.authoring.deep.actions import Actions
from solo.authoring.deep.cells import LIFE, UP
from solo.authoring.deep.effects import Setting
from solo.authoring.deep.model import Model
from solo.authoring.deep.points import ENDED, Fork, Move, Point, SearchFrame, Stop
from solo.authoring.deep.space import Cell
from solo.authoring.deep.splits import Reader
from solo.authoring.deep.values import Values
from solo.rules.sheet import Value
from solo.story.adventure import Scene
from solo.story.ops import Exit, Leave

_Last = tuple[tuple[Cell, Value], ...]
_Seen = tuple[tuple[tuple[str, bool], ...], bool, _Last]
"""The `when`s that have risen or fallen; whether the hero is down; and `last`, if a scene may interrupt."""

DEEPEST = 12
_MOST_REPEATS = 2


class Navigation:
    def __init__(self, model: Model, values: Values, actions: Actions) -> None:
        self._model = model
        self._adventure = model.adventure
        self._values = values
        self._actions = actions
        whens = [scene.when for scene in model.adventure.interrupts if scene.when]
        self._local = any(node.kind == "visits" for when in whens for node in when.walk())
        self._uncertain_whens = [
            scene.id
            for scene in model.adventure.interrupts
            if scene.when and values.is_uncertain(scene.when, None)
        ]
        """The scenes whose `when` is uncertain, so that they may interrupt anywhere."""
        self._returning = {
            scene.id
            for scene in model.adventure.interrupts
            if any(type(op) is Leave and op.exit.how == "return" for op in scene.ops)
        }

    def always(self, move: Move, at: int) -> Fork:
        return Fork(self._values.splits.of("always", lambda reader: True), lambda _always: [move], at)

    def fall_off(self, point: Point, stuck: Stop) -> Fork:
        """The move past the end of a scene, which only a hero who could not roll reaches."""
        if point.reprieved:
            return self.always(([], stuck), stuck.at)
        return self.check_whens(point, stuck)

    def enter(self, point: Point, arrived: Point) -> Move:
        liveness, scene = self._model.liveness, arrived.frame.scene
        changes = self._actions.shift(arrived, ("visits", scene), 1)
        if dead := liveness.cells_in(liveness.live(point.scenes) & ~liveness.live(arrived.scenes)):
            changes.insert(0, self._model.space.forget(dead))
        return changes, arrived

    def leave(self, point: Point, exit: Exit, at: int) -> Fork:
        """Takes a way out. `point` is at the step that a `call` comes back to."""
        if exit.how in ("end", "return"):
            return self.always(([], ENDED) if exit.how == "end" else self._return(point, at), at)
        # Where a jump was made is of no more use, and forgetting it merges points.
        leaving = point.moved(pending=exit, **({"step": 0, "marks": ()} if exit.how == "jump" else {}))
        travelling = structs.replace(leaving, phase="travel")
        return self.travel(travelling) if point.frame.rolls else self.check_whens(leaving, travelling)

    def travel(self, point: Point) -> Fork:
        exit, scene = point.frame.pending, self._adventure.scenes[point.frame.scene]
        assert exit is not None

        def call(last: _Last) -> Iterator[Move]:
            yield self._push(point.moved(pending=None), SearchFrame(exit.target), last)

        def jump(base_setting: Setting) -> Iterator[Move]:
            arrived = Point(
                SearchFrame(exit.target),
                () if point.frame.interrupt else point.stack,
                point.due,
                point.reprieved,
            )
            changes, _arrived = self.enter(point, arrived)
            yield [*changes, *self._actions.changing_scene(arrived, base_setting)], arrived

        if exit.how == "jump":
            return Fork(self._values.splits.of("table", self._actions.base_setting), jump, scene.at)
        cells = self._last_cells(point)
        return Fork(self._values.splits.of(("last", cells), partial(_read_last, cells)), call, scene.at)

    def check_whens(self, point: Point, otherwise: Point | Stop) -> Fork:
        """Lets a `when` scene interrupt, or ends the game if the hero is down; else goes on to `otherwise`."""
        splits, scene = self._values.splits, self._adventure.scenes[point.frame.scene]
        if any(frame.interrupt for frame in (point.frame, *point.stack)):
            return self.always(([], otherwise), scene.at)
        here, cells = scene.id if self._local else "", self._last_cells(point)

        def see(reader: Reader) -> _Seen:
            turns = [
                (when.id, reader.ask(splits.of(("turn", when.id, here), partial(self._turn, when, scene.id))))
                for when in self._adventure.interrupts
                if when.id not in self._uncertain_whens
            ]
            turned = tuple((when, risen) for when, risen in turns if risen is not None)
            saving = (
                point.due
                or self._uncertain_whens
                or any(risen and when in self._returning for when, risen in turned)
            )
            return turned, reader.value(LIFE) != UP, _read_last(cells, reader) if saving else ()

        split = splits.of(("look", here, cells, bool(point.due)), see)
        return Fork(split, partial(self._interrupt, point, otherwise), scene.at)

    def end_reprieve(self, point: Point) -> Fork:
        scene = self._adventure.scenes[point.frame.scene]
        rescuers = [when for when in self._adventure.interrupts if when.id in self._adventure.rescuers]

        def fallen(reader: Reader) -> Hashable:
            if reader.value(LIFE) != UP:
                return ()
            return tuple(
                s.id for s in rescuers if s.when and not reader.ask(self._values.truth(s.when, scene.id))
            )

        def follow(scenes: tuple[str, ...]) -> list[Move]:
            changes = [self._model.space.put(("risen", when), False) for when in scenes]
            return [(changes, structs.replace(point, reprieved=False, phase="step"))]

        return Fork(self._values.splits.of(("revived", scene.id), fallen), follow, scene.at)

    def _turn(self, when: Scene, scene: str, reader: Reader) -> bool | None:
        assert when.when is not None
        holds: bool = reader.ask(self._values.truth(when.when, scene))
        return None if holds == reader.value(("risen", when.id)) else holds

    def _interrupt(self, point: Point, otherwise: Point | Stop, seen: _Seen) -> Iterator[Move]:
        turned, down, last = seen
        rescuers = self._adventure.rescuers
        changes = [self._model.space.put(("risen", when), risen) for when, risen in turned]
        due = (*point.due, *(when for when, risen in turned if risen))
        reprieved = point.reprieved and down
        if down and not reprieved and rescuers.isdisjoint((*due, *self._uncertain_whens)):
            yield [], ENDED
            return
        if not due:
            goes_on = (
                otherwise if isinstance(otherwise, Stop) else structs.replace(otherwise, reprieved=reprieved)
            )
            yield changes, goes_on
        for scene in (*due[:1], *self._uncertain_whens):
            rest = due if scene in self._uncertain_whens else due[1:]
            waiting = Point(point.frame, point.stack, rest, reprieved or (down and scene in rescuers))
            interrupt = SearchFrame(scene, interrupt=True)
            if scene in self._returning:
                entering, arrived = self._push(waiting, interrupt, last)
            else:
                entering, arrived = self.enter(point, Point(interrupt, (), rest, waiting.reprieved))
            yield [*changes, *entering], arrived

    def _push(self, point: Point, frame: SearchFrame, last: _Last) -> Move:
        caller = structs.replace(point.frame, last=last)
        if len(point.stack) >= DEEPEST or point.scenes.count(caller.scene) > _MOST_REPEATS:
            return [], Stop("overflow", caller.scene, self._adventure.scenes[caller.scene].at)
        return self.enter(point, Point(frame, (*point.stack, caller), point.due, point.reprieved))

    def _return(self, point: Point, at: int) -> Move:
        if not point.stack:
            return [], Stop("fault", point.frame.scene, at)
        rescued = point.frame.interrupt and point.frame.scene in self._adventure.rescuers
        caller = point.stack[-1]
        back = Point(
            structs.replace(caller, last=()),
            point.stack[:-1],
            point.due,
            point.reprieved and not rescued,
            "returned",
        )
        liveness = self._model.liveness
        dead = liveness.cells_in(liveness.live(point.scenes) & ~liveness.live(back.scenes))
        changes = [change for cell, value in caller.last for change in self._actions.put(back, cell, value)]
        return [*changes, self._model.space.forget(dead)], back

    def _last_cells(self, point: Point) -> tuple[Cell, ...]:
        liveness = self._model.liveness
        return tuple(cell for cell in liveness.cells_in(liveness.live(point.scenes)) if cell[0] == "last")


def _read_last(cells: tuple[Cell, ...], reader: Reader) -> _Last:
    return tuple((cell, reader.value(cell)) for cell in cells)
