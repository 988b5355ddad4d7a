"""What `set`, the instructions and the rolls do to the cells."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from typing import Any

from msgspec import structs

from solo.authoring.deep.cells import DEAD, DOWN, ELAPSED, HERO, LIFE, RIGGED, UP, owner_of, spec_of
from solo.authoring.deep.counters import increment
from solo.authoring.deep.drifts import drift_of
from solo.authoring.deep.model import Model
from solo.authoring.deep.points import Fork, Move, Point, Rolling
from solo.authoring.deep.rehearsals import Effect, Opening, Pairs, Rehearsal, Setting, Verdict, verdict_of
from solo.authoring.deep.space import Cell, Change
from solo.authoring.deep.splits import Reader
from solo.authoring.deep.values import Values
from solo.rules.verbs import Result, Risk
from solo.rules.vocabulary import fold
from solo.story.common_verbs import verbs_of
from solo.story.expressions import Expression
from solo.story.ops import Assign, Do, Roll


class Actions:
    """A `wary` search lets a roll have any outcome, and whatever the rules do bring the hero down."""

    def __init__(self, model: Model, values: Values, wary: bool) -> None:
        self._model = model
        self._space = model.space
        self._values = values
        self._wary = wary
        self._systems = list(
            dict.fromkeys(model.adventure.cast[hero].system for hero in model.relevance.playable)
        )
        self.unsteady: set[Cell] = set()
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
        """The story's own dice may use up rigged faces, after which any face may come."""
        return self.put(point, RIGGED, ()) if any(expression.random for expression in expressions) else []

    def assign(self, point: Point, op: Assign) -> Fork:
        cell, scene = ("variable", op.variable), point.spot.scene
        sign, value = increment(op) or (0, op.value)

        def work_out(reader: Reader) -> Hashable:
            if self._values.is_doubted(op.value, scene):
                return None
            result = self._values.of(value, scene, reader)
            return sign * result if sign else self._model.counters.capped(cell, result)

        def follow(result: Any) -> list[Move]:
            changes = self.unrig(point, value)
            if result is not None:
                changes += self.shift(point, cell, result) if sign else self.put(point, cell, result)
            return [(changes, point.onward())]

        return Fork(self._values.splits.of(op.at, work_out), follow, op.at)

    def circumstances(self, reader: Reader) -> Setting:
        hero = reader.value(HERO) if len(self._systems) > 1 else None
        system = self._model.adventure.cast[hero].system if hero else self._systems[0]
        return Setting(system, reader.value(LIFE) != UP)

    def setting(self, op: Do | Roll, scene: str, reader: Reader, *, weighing: bool = False) -> Setting | None:
        """None if the hero's system cannot play it. A choice is weighed before any dice in it are thrown."""
        model, circumstances = self._model, self.circumstances(reader)
        reading = (op.instruction.readings or {}).get(circumstances.system)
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
        return Setting(circumstances.system, circumstances.down, inputs, plots, rigged)

    def do(self, point: Point, op: Do) -> Fork:
        verb, scene = op.instruction.verb, point.spot.scene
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
                rehearsal = self._model.rehearsals.do(op, self._within(point, setting))
                for changes, _verdict in self._outcomes(point, rehearsal, reviving=verb == "revive"):
                    yield [*changes, *self.unrig(point, *op.instruction.expressions())], after

        return Fork(self._values.splits.of(op.at, partial(self.setting, op, scene)), follow, op.at)

    def roll(self, point: Point, op: Roll) -> Fork:
        def opened(verdict: Verdict, opening: Opening | None) -> Point:
            rolls = (*point.spot.rolls, Rolling(op.key, op.instruction.verb, opening, verdict.due))
            return point.onward().moved(rolls=rolls).marked(op.key, op.in_label and not verdict.succeeded)

        def follow(setting: Setting | None) -> Iterator[Move]:
            if setting is None:
                yield [], point.onward()
            elif setting.down:
                changes, verdict = self._fail_outright(point, op, setting.system)
                yield changes, opened(verdict, None)
            else:
                rehearsal = self._model.rehearsals.roll(op, setting, every_outcome=self._wary)
                for changes, found in self._outcomes(point, rehearsal):
                    assert found is not None
                    yield changes, opened(found, Opening(op.at, setting.system, setting.inputs, found))

        return Fork(self._values.splits.of(op.at, partial(self.setting, op, point.spot.scene)), follow, op.at)

    def closing(self, point: Point, circumstances: Setting) -> Iterator[list[Change]]:
        rolling = point.spot.rolls[-1]
        risk = verbs_of(circumstances.system).get(rolling.verb)
        setting = self._within(point, circumstances)
        if setting.opening and isinstance(risk, Risk) and risk.close:
            setting = structs.replace(setting, entry=setting.opening.verdict.own_entry)
            rehearsal = self._model.rehearsals.close(risk, setting, rolling.exit is not None)
            yield from (changes for changes, _verdict in self._outcomes(point, rehearsal))
        else:
            yield []

    def changing_scene(self, point: Point, circumstances: Setting) -> list[Change]:
        return self._drifts(point, self._model.rehearsals.change_scene(circumstances).pairs[None])

    def _is_live(self, point: Point, cell: Cell) -> bool:
        horizons = self._model.horizons
        return horizons.holds(horizons.live(point.scenes), cell) and cell not in self._values.doubted

    def _input(self, given: Expression, scene: str, reader: Reader) -> Any:
        if given.type is bool:
            return reader.ask(self._values.truth(given, scene))
        return self._values.of(given, scene, reader)

    def _within(self, point: Point, setting: Setting) -> Setting:
        rolling = point.spot.rolls[-1] if point.spot.rolls else None
        if rolling and rolling.opening and rolling.opening.system == setting.system:
            return structs.replace(setting, opening=rolling.opening, entry=rolling.entry)
        return setting

    def _inventory(self, point: Point, op: Do) -> Fork:
        def work_out(reader: Reader) -> Hashable:
            reading = next(iter((op.instruction.readings or {}).values()))
            inputs = tuple(self._input(given, point.spot.scene, reader) for given in reading.inputs)
            name, count = reading.spec_for(inputs) if inputs else reading.spec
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
        for gauge, seen in self._model.specimens.seen.items():
            if owner_of(gauge) == "hero":
                changes += self.put(point, gauge, *seen[hero])
        return changes

    def _fail_outright(self, point: Point, op: Roll, system: str) -> tuple[list[Change], Verdict]:
        risk: Any = (op.instruction.readings or {})[system].verb
        outcome = risk.outcomes.plain_failure
        table = self._model.rehearsals.stage_with(())
        table.world.last = {"outcome": outcome, "succeeded": False}
        leaves = [(cell, leaf) for cell, leaf in self._model.relevance.leaves.items() if cell[0] == "last"]
        changes = [change for cell, leaf in leaves for change in self.put(point, cell, leaf.evaluate(table))]
        return changes, verdict_of(risk, op, system, Result(outcome, False))

    def _outcomes(
        self, point: Point, rehearsal: Rehearsal, *, reviving: bool = False
    ) -> Iterator[tuple[list[Change], Verdict | None]]:
        self._note_unsteady(list(rehearsal.effects))
        for effect in rehearsal.effects:
            changes = self._changes(point, effect) + self._drifts(point, rehearsal.pairs[effect.verdict])
            if self._wary:
                fates = (UP, DOWN, DEAD) if reviving else (DOWN, DEAD)
                changes.append(self._space.move(LIFE, fates, lambda life: (life, *fates)))  # noqa: B023
            yield changes, effect.verdict

    def _note_unsteady(self, effects: Sequence[Effect]) -> None:
        if len({effect.minutes for effect in effects}) > 1:
            self.unsteady.add(ELAPSED)
        if len({effect.clocks for effect in effects}) > 1:
            self.unsteady.update(("clock", clock) for effect in effects for clock, _amount in effect.clocks)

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
                aged = partial(self._model.rehearsals.aged, cell[1], effect.minutes)
                changes.append(self._space.move(cell, effect.minutes, aged))
        return changes

    def _drifts(self, point: Point, pairs: Pairs) -> list[Change]:
        specimens = self._model.specimens
        drifts = [
            (gauge, drift_of(pairs[gauge], specimens.values(gauge)))
            for gauge in specimens.gauges
            if self._is_live(point, gauge)
        ]
        return [self._space.move(gauge, drift, drift.successors) for gauge, drift in drifts if drift]
