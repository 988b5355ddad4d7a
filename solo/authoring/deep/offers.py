"""Which of a menu's choices a state offers."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from solo.authoring.deep.actions import Actions
from solo.authoring.deep.cells import HERO
from solo.authoring.deep.model import Model
from solo.authoring.deep.points import Fork, Move, Point, Stop
from solo.authoring.deep.splits import Reader, Split
from solo.authoring.deep.values import Values
from solo.story.ops import Choice, Do, Menu, Roll


class Offers:
    def __init__(self, model: Model, values: Values, actions: Actions, pessimistic: bool) -> None:
        self._model = model
        self._values = values
        self._actions = actions
        self._pessimistic = pessimistic

    def forks(self, point: Point, menu: Menu) -> Iterator[Fork]:
        scene = self._model.adventure.scenes[point.frame.scene]
        ordinary = [choice for choice in menu.choices if not choice.last_resort]

        def last_resort(choice: Choice, reader: Reader) -> Any:
            return self._none_enabled(ordinary, scene.id, reader) and reader.ask(
                self._enabled(choice, scene.id)
            )

        for choice in menu.choices:
            split = self._enabled(choice, scene.id)
            if choice.last_resort:
                split = self._values.splits.of(("else", choice.at), partial(last_resort, choice))
            yield Fork(split, partial(self._take, point, choice), choice.at, choice)
        empty = self._values.splits.of(
            ("empty", id(menu)), partial(self._none_enabled, menu.choices, scene.id)
        )
        onward = Stop("stuck", scene.id, scene.at) if menu.repeats else point.moved(step=menu.to)
        yield Fork(empty, lambda is_empty: [([], onward)] if is_empty else [], scene.at)

    def _take(self, point: Point, choice: Choice, enabled: bool) -> Iterator[Move]:
        if enabled:
            spending = self._actions.put(point, ("spent", choice.key), True) if choice.once else []
            yield spending, point.moved(step=choice.to)

    def _none_enabled(self, choices: list[Choice], scene: str, reader: Reader) -> bool:
        # The plainest first, since one that is always enabled settles it.
        plainest = sorted(choices, key=lambda c: c.once + len(c.guards) + len(c.needs) + len(c.actions))
        return not any(reader.ask(self._enabled(choice, scene)) for choice in plainest)

    def _enabled(self, choice: Choice, scene: str) -> Split:
        return self._values.splits.of(("enabled", choice.at), partial(self._is_enabled, choice, scene))

    def _is_enabled(self, choice: Choice, scene: str, reader: Reader) -> bool:
        spent = ("spent", choice.key)
        if spent in self._model.space.columns and reader.value(spent):
            return False
        base_setting = self._actions.base_setting(reader) if choice.actions else None
        if base_setting and any(
            base_setting.system not in (op.instruction.readings or ()) for op in choice.actions
        ):
            return False
        conditions = [*choice.guards, *(need.expression for need in choice.needs if need.expression)]
        if not all(reader.ask(self._values.truth(condition, scene)) for condition in conditions):
            return False
        if base_setting and base_setting.down and choice.roll:
            return False
        return not (
            base_setting
            and any(self._is_blocked(op, base_setting.system, scene, reader) for op in choice.actions)
        )

    def _is_blocked(self, op: Do | Roll, system: str, scene: str, reader: Reader) -> bool:
        if not (op.instruction.readings or {})[system].verb.blocked:
            return False
        if self._pessimistic:
            return reader.either((False, True))
        setting, gauge = (
            self._actions.setting(op, scene, reader, weighing=True),
            self._model.deciders.get(op.at),
        )
        assert setting is not None
        known = gauge and (reader.value(HERO), gauge, reader.value(gauge))
        return reader.either(self._model.sampler.blocked(op, setting, known or None))
