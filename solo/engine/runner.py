"""Runs a scene's steps, from one story prompt to the next."""

from typing import Any

from solo.engine.faults import Fault
from solo.engine.menus import Offer, offer
from solo.engine.stage import Stage
from solo.engine.state import RollInPlay
from solo.engine.travel import ENDED, Traveller
from solo.rules.events import Event
from solo.rules.mistakes import Mistake
from solo.rules.odds import Outcomes
from solo.rules.procedure import Procedure
from solo.rules.table import OpenRoll
from solo.rules.verbs import Attempt, Result, Risk, Verb
from solo.story.common_verbs import verbs_of
from solo.story.diagnostics import Diagnostic
from solo.story.lists import ALWAYS
from solo.story.ops import (
    SCENE_END,
    SCENE_MENU,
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
    Say,
)
from solo.story.readings import Reading
from solo.words import catalog

_ = catalog(__name__)


class Runner:
    def __init__(self, stage: Stage, can_go_back: bool) -> None:
        self._stage = stage
        self._state = stage.state
        self._can_go_back = can_go_back
        self.travel = Traveller(stage)

    def play(self, step: int) -> Procedure[Offer | None]:
        """Returns the next menu, or None at an ending. It is one long branch because it is the hot loop."""
        stage, travel, state = self._stage, self.travel, self._state
        travel.jumps = 0
        op: Any = None
        try:
            while step != ENDED:
                op = travel.scene.ops[step]
                step += 1
                kind = type(op)
                if kind is Say:
                    if stage.narrating:
                        stage.say(op)
                elif kind is Leave:
                    if state.frame.rolls and op.exit.how != "call":
                        step = self._leave_after_roll(op.exit)
                    else:
                        state.frame.at = op.key
                        step = travel.leave(op.exit)
                elif kind is Menu:
                    reached = self._reach(op)
                    if type(reached) is Offer:
                        return reached
                    step = reached  # type: ignore[assignment]
                elif kind is Goto:
                    step = op.to
                elif kind is Assign:
                    value = (
                        (yield from stage.evaluate(op.value)) if op.value.random else op.value.evaluate(stage)
                    )
                    stage.variables[op.variable] = value
                elif kind is Entries:
                    entry = self._next_entry(op)
                    step = (yield from self._close(op)) if entry is None else entry
                elif kind is Roll:
                    yield from self._roll(op)
                elif kind is Do:
                    yield from self._do(op)
                elif kind is Guard:
                    step = step if (yield from self._passes(op)) else op.to
                else:
                    step = self._steer(op, step)
        except Mistake as mistake:
            place = stage.adventure.place(getattr(op, "at", travel.scene.at))
            raise Fault(Diagnostic("error", mistake.code, place, mistake.message, mistake.hint)) from None
        return None

    def _steer(self, op: Op, step: int) -> int:
        marks = self._state.frame.marks
        if type(op) is Branch:
            marked = op.key in marks
            marks.discard(op.key)
            return op.to if marked == op.marked else step
        if type(op) is Mark:
            marks.add(op.key)
            return step
        if type(op) is Once:
            spent = op.key in self._stage.world.spent
            self._stage.world.spent.add(op.key)
            return op.to if spent else step
        if self._stage.hero.down and not self._state.reprieved:
            self._state.frame.at = SCENE_END
            if (interrupted := self.travel.interrupt()) is not None:
                return interrupted
        raise Mistake("stuck", _("Play has reached the end of this scene with nowhere to go."))

    def _passes(self, guard: Guard) -> Procedure[bool]:
        marks = self._state.frame.marks
        if guard.later and guard.key in marks:
            return False
        holds = guard.condition is None or bool((yield from self._stage.evaluate(guard.condition)))
        if holds and guard.key:
            marks.add(guard.key)
        else:
            marks.discard(guard.key)
        return holds

    def _leave_after_roll(self, exit: Exit) -> int:
        """The roll's other entries run first."""
        open_roll = self._state.frame.rolls[-1]
        if open_roll.exit is None or exit.how == "end" != open_roll.exit.how:
            open_roll.exit = exit
        open_roll.roll.leaves = True
        return self.travel.scene.anchors[open_roll.key]

    def _reach(self, menu: Menu) -> Offer | int:
        stage, frame = self._stage, self._state.frame
        frame.at = menu.key
        stage.roll = None
        if menu.key == SCENE_MENU and frame.marks:
            frame.marks.clear()
        if (stage.adventure.interrupts or stage.hero.down) and (step := self.travel.interrupt()) is not None:
            return step
        found = offer(stage, menu)
        return found if found.enabled or menu.key == SCENE_MENU else menu.to

    def _spec(self, reading: Reading) -> Procedure[Any]:
        values = []
        for expression in reading.inputs:
            values.append((yield from self._stage.evaluate(expression)))
        return reading.spec_for(tuple(values))

    def _do(self, op: Do) -> Procedure[None]:
        stage, rolls = self._stage, self._state.frame.rolls
        reading = (op.instruction.readings or {}).get(stage.hero.system)
        if reading is None or not isinstance(reading.verb, Verb):
            return
        stage.choice = op.choice
        stage.roll = rolls[-1].roll if rolls and rolls[-1].system == stage.hero.system else None
        yield from reading.verb.run(
            stage, (yield from self._spec(reading)) if reading.inputs else reading.spec
        )
        if op.instruction.verb in ("revive", "play as"):
            self.travel.end_reprieve()

    def _roll(self, op: Roll) -> Procedure[None]:
        stage, frame = self._stage, self._state.frame
        system = stage.hero.system
        reading = (op.instruction.readings or {}).get(system)
        if reading is None or not isinstance(reading.verb, Risk):
            return
        risk, entries = reading.verb, op.outlines.get(system, {})
        stage.choice, stage.roll, stage.open_paragraph = op.choice, None, -1
        if stage.hero.down:
            yield Event("rule", _("{name} is down, and cannot roll.", name=stage.hero.name), tone="bad")
            result, system = Result(_plain_failure(risk.outcomes), False), ""
        else:
            forced, stage.forced = stage.forced and _outcome(risk.outcomes, stage.forced), None
            attempt = Attempt(entries, op.in_label and self._can_go_back, forced, bool(op.choice))
            result = yield from risk.run(
                stage, (yield from self._spec(reading)) if reading.inputs else reading.spec, attempt
            )
        stage.world.last = {**result.last, "outcome": result.outcome, "succeeded": result.succeeded}
        if stage.watcher:
            stage.watcher.rolled(op, result)
        if result.succeeded or not op.in_label:
            frame.marks.discard(op.key)
        else:
            frame.marks.add(op.key)
        own = "" if result.abandoned else risk.outcomes.entry_for(result.outcome, entries) or ""
        due = list(filter(entries.__contains__, (*result.first, own, ALWAYS)))
        opened = OpenRoll(result.outcome, result.succeeded, result.notes)
        frame.rolls.append(RollInPlay(op.key, op.instruction.verb, system, opened, due, own))

    def _next_entry(self, op: Entries) -> int | None:
        """None when the roll is ready to close."""
        rolls = self._state.frame.rolls
        if not rolls or rolls[-1].key != op.key:
            return op.to
        while rolls[-1].due:
            name = rolls[-1].roll.entry = rolls[-1].due.pop(0)
            if entry := op.entries.get(name):
                if self._stage.watcher:
                    self._stage.watcher.ran(entry)
                return entry.to
        return None

    def _close(self, op: Entries) -> Procedure[int]:
        stage, rolls = self._stage, self._state.frame.rolls
        closing = rolls[-1]
        if closing.system and closing.system == stage.hero.system:
            risk = verbs_of(closing.system)[closing.verb]
            if isinstance(risk, Risk) and risk.close:
                stage.roll, closing.roll.entry = closing.roll, closing.own_entry
                yield from risk.close(stage, closing.roll)
        rolls.pop()
        stage.roll = None
        if closing.exit is None:
            return op.to
        if rolls:
            return self._leave_after_roll(closing.exit)
        self._state.frame.at = ""
        return self.travel.leave(closing.exit)


def _plain_failure(outcomes: Outcomes) -> str:
    return "failure" if "failure" in outcomes.names else outcomes.results[-1]


def _outcome(outcomes: Outcomes, typed: str) -> str:
    """A name that results only fall back to, such as Core Dread's `fumble`, stands for the nearest that does."""
    name = outcomes.names.find(typed)
    if name in outcomes.results:
        return name
    nearest = [result for result in outcomes.results if name and outcomes.fallbacks.get(result) == name]
    if not nearest:
        message = _("This roll has no outcome “{typed}”.", typed=typed)
        raise Mistake("unknown-outcome", message, outcomes.names.hint(typed))
    return nearest[0]
