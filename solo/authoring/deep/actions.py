"""What `set`, the instructions and the rolls do to the cells."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec import structs

from solo.authoring.deep.cells import DEAD, DOWN, ELAPSED, HERO, LIFE, RIGGED, UP, owner_of, spec_of
from solo.authoring.deep.counters import increment
from solo.authoring.deep.effects import Effect, Opening, Pairs, Sampled, Setting, Verdict, verdict_of
from solo.authoring.deep.gauge_changes import gauge_change
from solo.authoring.deep.model import Model
from solo.authoring.deep.points import EntryQueueState, Fork, Move, Point
from solo.authoring.deep.space import Cell, Change
from solo.authoring.deep.splits import Reader
from solo.authoring.deep.values import Values
from solo.rules.verbs import Result, Risk
from solo.rules.vocabulary import fold
from solo.story.common_verbs import verbs_of
from solo.story.expressions import ASK, Expression
from solo.story.ops import Assign, Do, Roll
from solo.story.texts import ANY_OTHER_TEXT


class Actions:
    """The moves of the steps that change cells.

    If `pessimistic`, any roll may have any outcome, and any rule may bring the hero down.
    """

    def __init__(self, model: Model, values: Values, pessimistic: bool) -> None:
        self._model = model
        self._space = model.space
        self._values = values
        self._pessimistic = pessimistic
        self._systems = list(
            dict.fromkeys(model.adventure.cast[hero].system for hero in model.relevance.playable)
        )
        self.varying: set[Cell] = set()
        """The clocks, and the time, that a rule was seen to move by more than one amount."""

    def put(self, point: Point, cell: Cell, *values: Hashable) -> list[Change]:
        return [self._space.put(cell, *values)] if self._is_live(point, cell) else []

    def shift(self, point: Point, cell: Cell, amount: int) -> list[Change]:
        if not amount or not self._is_live(point, cell):
            return []
        if cell[0] == "clock":
            size = self._model.adventure.clocks[cell[1]]
            return [self._space.move(cell, amount, lambda filled: [max(0, min(size, filled + amount))])]
        return [
            self._space.move(cell, amount, lambda value: self._model.counters.shifted(cell, value, amount))
        ]

    def unrig(self, point: Point, *expressions: Expression) -> list[Change]:
        """Clears the rigged faces, if these expressions throw dice that may use them up."""
        return self.put(point, RIGGED, ()) if any(expression.random for expression in expressions) else []

    def assign(self, point: Point, op: Assign) -> Fork:
        cell, scene = ("variable", op.variable), point.frame.scene
        sign, value = increment(op) or (0, op.value)

        def work_out(reader: Reader) -> Hashable:
            if self._values.is_uncertain(op.value, scene):
                return None
            if (value.kind, value.name) == ("function", ASK):
                return reader.either((ANY_OTHER_TEXT, *self._model.adventure.texts_tested(op.variable)))
            result = self._values.of(value, scene, reader)
            return sign * result if sign else self._model.counters.capped(cell, result)

        def follow(result: Any) -> list[Move]:
            changes = self.unrig(point, value)
            if result is not None:
                changes += self.shift(point, cell, result) if sign else self.put(point, cell, result)
            return [(changes, point.onward())]

        return Fork(self._values.splits.of(op.at, work_out), follow, op.at)

    def base_setting(self, reader: Reader) -> Setting:
        hero = reader.value(HERO) if len(self._systems) > 1 else None
        system = self._model.adventure.cast[hero].system if hero else self._systems[0]
        return Setting(system, reader.value(LIFE) != UP)

    def setting(self, op: Do | Roll, scene: str, reader: Reader, *, weighing: bool = False) -> Setting | None:
        """What a step's rule would find in this state. None if the hero's system cannot play the step.

        `weighing` is for a choice that is only being offered, whose dice have not been thrown.
        """
        model, base_setting = self._model, self.base_setting(reader)
        reading = (op.instruction.readings or {}).get(base_setting.system)
        if reading is None:
            return None
        given = [] if weighing and any(part.random for part in reading.inputs) else reading.inputs
        if weighing and model.relevance.subjects(op.instruction):
            given = []  # The subject's plot state blocks it, whichever clauses apply.
        inputs = tuple(self._input(part, scene, reader) for part in given)
        if inputs:
            reading.spec_for(inputs)  # It may find a number out of range.
        plots = tuple((who, reader.value(("plot", who))) for who in model.relevance.subjects(op.instruction))
        rigged = reader.value(RIGGED) if model.relevance.rigs and not weighing else ()
        return Setting(base_setting.system, base_setting.down, inputs, plots, rigged)

    def do(self, point: Point, op: Do) -> Fork:
        verb, scene = op.instruction.verb, point.frame.scene
        if verb in ("give", "take"):
            return self._inventory(point, op)

        def follow(setting: Setting | None) -> Iterator[Move]:
            after = structs.replace(
                point.onward(), phase="revived" if verb in ("revive", "play as") else "step"
            )
            if setting is None:
                yield [], point.onward()
            elif verb == "play as":
                yield self._change_hero(point, spec_of(op.instruction)), after
            else:
                sampled = self._model.sampler.do(op, self._within(point, setting))
                for changes, _verdict in self._outcomes(point, sampled, reviving=verb == "revive"):
                    yield [*changes, *self.unrig(point, *op.instruction.expressions())], after

        return Fork(self._values.splits.of(op.at, partial(self.setting, op, scene)), follow, op.at)

    def roll(self, point: Point, op: Roll) -> Fork:
        def opened(verdict: Verdict, opening: Opening | None) -> Point:
            rolls = (*point.frame.rolls, EntryQueueState(op.key, op.instruction.verb, opening, verdict.due))
            return point.onward().moved(rolls=rolls).marked(op.key, op.in_label and not verdict.succeeded)

        def follow(setting: Setting | None) -> Iterator[Move]:
            if setting is None:
                yield [], point.onward()
            elif setting.down:
                changes, verdict = self._fail_outright(point, op, setting.system)
                yield changes, opened(verdict, None)
            else:
                sampled = self._model.sampler.roll(op, setting, every_outcome=self._pessimistic)
                for changes, found in self._outcomes(point, sampled):
                    assert found is not None
                    yield changes, opened(found, Opening(op.at, setting.system, setting.inputs, found))

        return Fork(
            self._values.splits.of(op.at, partial(self.setting, op, point.frame.scene)), follow, op.at
        )

    def closing(self, point: Point, base_setting: Setting) -> Iterator[list[Change]]:
        rolling = point.frame.rolls[-1]
        risk = verbs_of(base_setting.system).get(rolling.verb)
        setting = self._within(point, base_setting)
        if setting.opening and isinstance(risk, Risk) and risk.close:
            setting = structs.replace(setting, entry=setting.opening.verdict.own_entry)
            sampled = self._model.sampler.close(risk, setting, rolling.exit is not None)
            yield from (changes for changes, _verdict in self._outcomes(point, sampled))
        else:
            yield []

    def changing_scene(self, point: Point, base_setting: Setting) -> list[Change]:
        return self._gauge_changes(point, self._model.sampler.change_scene(base_setting).pairs[None])

    def _is_live(self, point: Point, cell: Cell) -> bool:
        liveness = self._model.liveness
        return liveness.holds(liveness.live(point.scenes), cell) and cell not in self._values.uncertain

    def _input(self, given: Expression, scene: str, reader: Reader) -> Any:
        if given.type is bool:
            return reader.ask(self._values.truth(given, scene))
        return self._values.of(given, scene, reader)

    def _within(self, point: Point, setting: Setting) -> Setting:
        rolling = point.frame.rolls[-1] if point.frame.rolls else None
        if rolling and rolling.opening and rolling.opening.system == setting.system:
            return structs.replace(setting, opening=rolling.opening, entry=rolling.entry)
        return setting

    def _inventory(self, point: Point, op: Do) -> Fork:
        def work_out(reader: Reader) -> Hashable:
            reading = next(iter((op.instruction.readings or {}).values()))
            inputs = tuple(self._input(given, point.frame.scene, reader) for given in reading.inputs)
            name, count, *_keep = reading.spec_for(inputs) if inputs else reading.spec
            return self._values.item(fold(name), reader), count if op.instruction.verb == "give" else -count

        def follow(change: tuple[Cell, int]) -> list[Move]:
            return [
                (
                    self.shift(point, *change) + self.unrig(point, *op.instruction.expressions()),
                    point.onward(),
                )
            ]

        return Fork(self._values.splits.of(op.at, work_out), follow, op.at)

    def _change_hero(self, point: Point, hero: str) -> list[Change]:
        changes = self.put(point, HERO, hero)
        for gauge, seen in self._model.samples.seen.items():
            if owner_of(gauge) == "hero":
                changes += self.put(point, gauge, *seen[hero])
        return changes

    def _fail_outright(self, point: Point, op: Roll, system: str) -> tuple[list[Change], Verdict]:
        risk: Any = (op.instruction.readings or {})[system].verb
        outcome = risk.outcomes.plain_failure
        table = self._model.sampler.table_with(())
        table.world.last = {"outcome": outcome, "succeeded": False}
        leaves = [(cell, leaf) for cell, leaf in self._model.relevance.leaves.items() if cell[0] == "last"]
        changes = [change for cell, leaf in leaves for change in self.put(point, cell, leaf.evaluate(table))]
        return changes, verdict_of(risk, op, system, Result(outcome, False))

    def _outcomes(
        self, point: Point, sampled: Sampled, *, reviving: bool = False
    ) -> Iterator[tuple[list[Change], Verdict | None]]:
        self._note_varying(list(sampled.effects))
        for effect in sampled.effects:
            changes = self._changes(point, effect) + self._gauge_changes(point, sampled.pairs[effect.verdict])
            if self._pessimistic:
                fates = (UP, DOWN, DEAD) if reviving else (DOWN, DEAD)
                changes.append(self._space.move(LIFE, fates, lambda life: (life, *fates)))  # noqa: B023
            yield changes, effect.verdict

    def _note_varying(self, effects: Sequence[Effect]) -> None:
        if len({effect.minutes for effect in effects}) > 1:
            self.varying.add(ELAPSED)
        if len({effect.clocks for effect in effects}) > 1:
            self.varying.update(("clock", clock) for effect in effects for clock, _amount in effect.clocks)

    def _changes(self, point: Point, effect: Effect) -> list[Change]:
        changes = self.shift(point, ELAPSED, effect.minutes) + self.put(point, RIGGED, effect.rigged)
        for clock, amount in effect.clocks:
            changes += self.shift(point, ("clock", clock), amount)
        for name, value in effect.last:
            changes += self.put(point, ("last", name), value)
        for key in effect.spent:
            changes += self.put(point, ("spent", key), True)
        plots = dict(effect.plots)
        for cell in self._model.cells:
            if cell[0] == "plot" and cell[1] in plots:
                changes += self.put(point, cell, plots[cell[1]])
            elif cell[0] == "plot" and effect.minutes and self._is_live(point, cell):
                aged = partial(self._model.sampler.aged, cell[1], effect.minutes)
                changes.append(self._space.move(cell, effect.minutes, aged))
        return changes

    def _gauge_changes(self, point: Point, pairs: Pairs) -> list[Change]:
        samples = self._model.samples
        changes = [
            (gauge, gauge_change(pairs[gauge], samples.values(gauge)))
            for gauge in samples.gauges
            if self._is_live(point, gauge)
        ]
        return [self._space.move(gauge, change, change.successors) for gauge, change in changes if change]
