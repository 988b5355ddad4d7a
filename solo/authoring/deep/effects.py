"""Turns an instruction's bounds into changes to the cells, and says in which states a rule disables a choice."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from math import inf
from typing import Any

from solo.authoring.deep.cells import DEAD, DOWN, ELAPSED, LIFE, UP, Cell, reading_of
from solo.authoring.deep.model import Model
from solo.authoring.deep.space import Cases, Change
from solo.authoring.deep.vague import Numbers, calculated, is_vague
from solo.authoring.deep.values import FAULT
from solo.engine.search import GameTable
from solo.rules.bounds import Bounds, Names
from solo.rules.mistakes import Mistake
from solo.rules.table import OpenRoll
from solo.rules.verbs import Result
from solo.rules.vocabulary import fold
from solo.story.ops import Do, Roll

_MOST_READINGS = 500
_VERDICT = (("last", "outcome"), ("last", "succeeded"))
_AFTER_HARM = {UP: (UP, DOWN, DEAD), DOWN: (UP, DOWN, DEAD), DEAD: (DEAD,)}
_AFTER_REVIVAL = {UP: (UP,), DOWN: (UP, DOWN), DEAD: (DEAD,)}


class Effects:
    """The changes that instructions make while one hero is played."""

    def __init__(self, model: Model, hero: str) -> None:
        self._model, self._hero = model, hero
        self._space, self._values = model.space, model.values(hero)
        self.system = model.adventure.cast[hero].system
        self.add = cache(self._add)
        self.change_sheets = cache(self._change_sheets)
        self.forget_last_roll = self._space.forget(lambda cell: cell[0] == "last")

    def inputs(self, op: Do | Roll, scene: str) -> Cases:
        """The values of its `(EXPR)` and `if` clauses, some of them vague. `FAULT` if they cannot be read."""
        values = self._values
        cases: Cases = {(): self._space.everything}
        for each in reading_of(op, self.system).inputs:
            part = values.merged(values.of(each, scene))
            if each.type is not bool and len(cases) * len(part) > _MOST_READINGS:
                part = values.mapped(lambda _number: [Numbers()], part)
            cases = values.paired(lambda known, value: [(*known, value)], cases, part)
        return values.mapped(partial(self._checked, op), cases)

    def spec(self, op: Do | Roll, inputs: tuple[Any, ...]) -> Any:
        """A vague number is read as 1."""
        reading = reading_of(op, self.system)
        return (
            reading.spec_for(tuple(1 if is_vague(each) else each for each in inputs))
            if inputs
            else reading.spec
        )

    def bounds(self, op: Do | Roll, inputs: tuple[Any, ...], roll: OpenRoll | None = None) -> Bounds:
        instructions = self._model.instructions
        bounds = instructions.bounds(op, self.system, self.spec(op, inputs), roll)
        return (
            instructions.for_any_numbers(bounds, op.instruction.verb)
            if any(map(is_vague, inputs))
            else bounds
        )

    def blocked(self, op: Do | Roll, inputs: tuple[Any, ...]) -> Cases:
        """Whether its rule disables a choice that has it in its label."""
        everything, bounds = self._space.everything, self.bounds(op, inputs)
        if not reading_of(op, self.system).verb.blocked or bounds.blocking == "never":
            return {False: everything}
        if self._model.instructions.reads_more or any(map(is_vague, inputs)):
            return {False: everything, True: everything}
        kind = "blocked" if bounds.blocking == "changing" else "barred"
        cell = (kind, op.instruction.verb, op.at, self.system, inputs)
        self._model.blockers[cell] = partial(self._is_blocked, op, inputs)
        return self._space.column(cell).cases

    def changes(self, op: Do | Roll, bounds: Bounds, *, chosen: bool = False) -> list[Change]:
        """If `chosen`, the player keeps its ticks as narrow as they can."""
        changes = list(self.change_sheets(bounds.changes))
        for clock, spread in bounds.ticks.items():
            amounts = spread.chosen[0] if chosen and spread.chosen else spread.possible
            changes += self.add(("clock", clock), tuple(amounts))
        least, most = bounds.minutes
        if most != 0:
            changes += self.add(ELAPSED, (least if least == most else Numbers(least, most or inf),))
        if items := bounds.items:
            changes.append(self._space.forget(lambda cell: cell[0] == "item" and cell[1] in items))
        if bounds.loses_choice and op.choice:
            spent = self._space.holding(("spent", op.choice))
            changes.append(
                self._space.assign({("spent", op.choice): {True: self._space.everything, False: ~spent}})
            )
        return changes

    def own_changes(self, verb: str, spec: Any) -> list[Change]:
        """What the format's own instructions do exactly, beyond their bounds."""
        if verb in ("give", "take"):
            return self.add(("item", fold(spec[0])), (spec[1] if verb == "give" else -spec[1],))
        if verb == "revive":
            by_name = self._space.forget(lambda cell: cell[0] == "sheet" and cell[1].endswith(".down"))
            return [self._moved(LIFE, _AFTER_REVIVAL.__getitem__), by_name]
        if verb == "play as":
            return [
                self._space.forget(
                    lambda cell: cell[0] in ("life", "barred") or cell == ("sheet", "hero.name")
                )
            ]
        return []

    def verdict(self, result: Result) -> dict[Cell, Any]:
        """What a result gives those of the last roll's values that are followed."""
        values = zip(_VERDICT, (result.outcome, result.succeeded), strict=True)
        return {cell: value for cell, value in values if cell in self._model.relevance.cells}

    def _checked(self, op: Do | Roll, inputs: tuple[Any, ...]) -> list[Any]:
        self._space.budget.spend(20)
        try:
            self.spec(op, inputs)
        except Mistake:
            return [FAULT]
        return [inputs]

    def _change_sheets(self, names: Names) -> list[Change]:
        def is_changed(cell: Cell) -> bool:
            if cell[0] == "sheet":
                return (name := cell[1].partition(".")[2]) in names and name != "name"
            return cell[0] in ("query", "blocked", "last") and cell[1] in names and cell not in _VERDICT

        if not names:
            return []
        harm = [self._moved(LIFE, _AFTER_HARM.__getitem__)] if "down" in names else []
        return [self._space.forget(is_changed), *harm]

    def _add(self, cell: Cell, amounts: Sequence[Any]) -> list[Change]:
        """Adds any one of the amounts to a count, which stops at 0, or to a clock, which stops at its size too."""
        if cell not in self._model.relevance.cells:
            return []
        most = self._model.adventure.clocks[cell[1]] if cell[0] == "clock" else inf

        def sums(value: Any) -> Iterable[Any]:
            for amount in amounts:
                if not (is_vague(value) or is_vague(amount)):
                    yield max(0, min(most, value + amount))
                elif isinstance(total := calculated("+", value, amount), Numbers) and total.least < 0:
                    yield calculated("max", total, 0)
                else:
                    yield total

        return [self._moved(self._model.owned(self._hero, cell), sums)]

    def _moved(self, cell: Cell, successors: Any) -> Change:
        return self._space.assign({cell: self._values.mapped(successors, self._space.column(cell).cases)})

    def _is_blocked(self, op: Do | Roll, inputs: tuple[Any, ...], table: GameTable) -> bool:
        blocked, table.choice = reading_of(op, self.system).verb.blocked, op.choice
        return table.hero.system == self.system and bool(blocked and blocked(table, self.spec(op, inputs)))
