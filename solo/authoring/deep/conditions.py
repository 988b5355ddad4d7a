"""The engine's menus and its check of `when` scenes, restated for sets of states.

Run a state at a time, as its other steps are, each would fork once for every choice or `when`.
"""

from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from solo.authoring.deep.cells import LIFE, MIXED, REPRIEVED, UP, Cell, reading_of
from solo.authoring.deep.effects import Effects
from solo.authoring.deep.model import Model
from solo.authoring.deep.space import Cases, Change, States
from solo.authoring.deep.values import FAULT
from solo.story.expressions import Expression
from solo.story.ops import Choice, Menu


class Offering(Struct):
    """The states in which a choice may be enabled, and those in which it surely is."""

    choice: Choice
    possible: States
    sure: States


class Conditions:
    """The conditions as they stand while one hero is played."""

    def __init__(self, model: Model, hero: str, effects: Effects) -> None:
        self._model, self._effects = model, effects
        self._space, self._values = model.space, model.values(hero)
        self._whens = {scene.id: scene.when for scene in model.adventure.interrupts if scene.when}
        self._reads_visits = any(
            node.kind == "visits" for when in self._whens.values() for node in when.walk()
        )
        self._check = cache(self._check_whens)
        space, rescuers = self._space, model.adventure.rescuers
        self.down = ~space.holding(LIFE, UP) if effects.system or model.owners else space.nothing
        self.due = {scene: space.holding(("due", scene)) for scene in self._whens}
        self.defeat = (
            self.down & ~space.holding(REPRIEVED) & ~space.any_of(self.due[each] for each in rescuers)
        )
        self.interrupted = ~self.defeat & space.any_of(self.due.values())
        self.first_due: Cases = {}
        """They run in the story's order, unless some became due while others were waiting."""
        earlier = space.nothing
        for scene, due in self.due.items():
            self.first_due[scene], earlier = due & (space.holding(MIXED) | ~earlier), earlier | due

    def offerings(self, menu: Menu, scene: str) -> tuple[list[Offering], States, States]:
        """Each choice's, then the states in which none may be enabled, and those in which the game may stop."""
        space, found, faults = self._space, [], self._space.nothing
        for choice in menu.choices:
            possible = sure = space.everything
            for cases in self._requirements(choice, scene):
                faults |= possible & cases.get(FAULT, space.nothing)
                possible &= cases.get(True, space.nothing)
                sure &= possible & ~cases.get(False, space.nothing)
            found.append(Offering(choice, possible, sure))
        empty = ~space.any_of(each.sure for each in found)
        ordinary = [each for each in found if not each.choice.last_resort]
        for resort in (each for each in found if each.choice.last_resort):
            resort.possible &= ~space.any_of(each.sure for each in ordinary)
            resort.sure &= ~space.any_of(each.possible for each in ordinary)
        return found, empty, faults

    def check_whens(self, scene: str) -> tuple[list[Change], States]:
        """Notes which have become true. Also returns the states in which that may stop the game."""
        return self._check(scene if self._reads_visits else "")

    def begin(self, interrupt: str) -> list[Change]:
        changes = [self._space.put({("due", interrupt): False})]
        if interrupt in self._model.adventure.rescuers:
            changes.append(self._space.assign({REPRIEVED: _flag(self._space.holding(REPRIEVED) | self.down)}))
        return changes

    def after_revival(self, scene: str) -> list[Change]:
        """The rescuers may run again at the next fall."""
        cells = {REPRIEVED: _flag(self._space.nothing)}
        for rescuer in sorted(self._model.adventure.rescuers):
            risen, holds = self._space.holding(("risen", rescuer)), self._truth(self._whens[rescuer], scene)
            lapses = ~self.down & self._space.any_of(holds[case] for case in holds if case is not True)
            lasts = self.down | holds.get(True, self._space.nothing)
            cells["risen", rescuer] = {True: risen & lasts, False: ~risen | lapses}
        return [self._space.assign(cells)]

    def _requirements(self, choice: Choice, scene: str) -> Iterator[Cases]:
        space, effects = self._space, self._effects
        if choice.key in self._model.instructions.spendable:
            yield _flag(~space.holding(("spent", choice.key)))
        if any(effects.system not in (op.instruction.readings or ()) for op in choice.actions):
            yield _flag(space.nothing)
            return
        for condition in (*choice.guards, *(need.expression for need in choice.needs)):
            yield self._truth(condition, scene) if condition else _flag(space.everything)
        if choice.roll:
            yield _flag(~self.down)
        for op in choice.actions:
            if (reading := reading_of(op, effects.system)).verb.blocked:
                # Dice that are still to be thrown count for nothing.
                readings = {(): space.everything} if reading.is_random else effects.inputs(op, scene)
                yield self._values.merged(
                    {FAULT: states}
                    if inputs is FAULT
                    else {not blocked: states & when for blocked, when in effects.blocked(op, inputs).items()}
                    for inputs, states in readings.items()
                )

    def _check_whens(self, scene: str) -> tuple[list[Change], States]:
        space, faults = self._space, self._space.nothing
        cells: dict[Cell, Cases] = {REPRIEVED: _flag(space.holding(REPRIEVED) & self.down)}
        may_rise = space.nothing
        for name, when in self._whens.items():
            holds, risen, due = self._truth(when, scene), space.holding(("risen", name)), self.due[name]
            true, false = holds.get(True, space.nothing), holds.get(False, space.nothing)
            faults |= holds.get(FAULT, space.nothing)
            may_rise |= true & ~risen
            cells["risen", name] = {True: true, False: false}
            cells["due", name] = {True: due | (true & ~risen), False: ~due & (false | risen)}
        cells[MIXED] = _flag(space.any_of(self.due.values()) & (space.holding(MIXED) | may_rise))
        return [space.assign(cells)] if self._whens else [], faults

    def _truth(self, condition: Expression, scene: str) -> Cases:
        return self._values.merged(self._values.truth(condition, scene))


def _flag(states: States) -> Cases:
    return {True: states, False: ~states}
