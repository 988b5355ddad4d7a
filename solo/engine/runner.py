"""Runs a scene's steps, from one story prompt to the next."""

from collections.abc import Callable, Generator, Iterable, Mapping
from typing import Any

from solo.engine.faults import Fault
from solo.engine.menus import Menus, Offer
from solo.engine.stage import Stage
from solo.engine.state import RollInPlay
from solo.engine.travel import ENDED, Traveller
from solo.rules.events import Event
from solo.rules.mistakes import Mistake
from solo.rules.odds import Outcomes
from solo.rules.procedure import Procedure, Step
from solo.rules.table import OpenRoll
from solo.rules.verbs import Attempt, Outline, Result, Risk, Verb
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

_RAISING = frozenset(("revive", "play as"))


class Runner:
    def __init__(self, stage: Stage, can_go_back: bool) -> None:
        self._stage = stage
        self._state = stage.state
        self._can_go_back = can_go_back
        self._menus = Menus(stage)
        self.travel = Traveller(stage)

    def play(self, step: int) -> Generator[Step | Offer, Any, None]:  # noqa: C901
        """Plays to an ending. An `Offer` is answered with the step that its choice starts at.

        It is one long branch because it is the hot loop.
        """
        stage, travel, state = self._stage, self.travel, self._state
        offer, interrupts = self._menus.offer, stage.adventure.interrupts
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
                    frame, stage.roll = state.frame, None
                    frame.at = op.key
                    if frame.marks and op.key == SCENE_MENU:
                        frame.marks.clear()
                    if (interrupts or stage.hero.down) and (interrupted := travel.interrupt()) is not None:
                        step = interrupted
                    elif (found := offer(op)).enabled or op.key == SCENE_MENU:
                        step = yield found
                        travel.jumps = 0
                    else:
                        step = op.to
                elif kind is Entries:
                    rolls = state.frame.rolls
                    if not rolls or rolls[-1].key != op.key:
                        step = op.to
                    elif rolls[-1].due:
                        step = self._next_entry(op, rolls[-1]) or step - 1
                    else:
                        yield from self._closing(rolls[-1])
                        step = self._close(op)
                elif kind is Do:
                    yield from self._do(op)
                elif kind is Roll:
                    if attempt := self._attempt(op):
                        rolling, outcomes, entries, system = attempt
                        self._open(op, (yield from rolling), outcomes, entries, system)
                elif kind is Goto:
                    step = op.to
                elif kind is Assign:
                    value = (
                        (yield from stage.evaluate(op.value)) if op.value.random else op.value.evaluate(stage)
                    )
                    stage.variables[op.variable] = value
                elif kind is Guard:
                    step = step if (yield from self._passes(op)) else op.to
                else:
                    step = self._steer(op, step)
        except Mistake as mistake:
            place = stage.adventure.place(getattr(op, "at", travel.scene.at))
            raise Fault(Diagnostic("error", mistake.code, place, mistake.message, mistake.hint)) from None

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

    def _run_with_inputs(self, reading: Reading, *more: Attempt) -> Procedure[Any]:
        values = []
        for expression in reading.inputs:
            values.append((yield from self._stage.evaluate(expression)))
        run: Callable[..., Procedure[Any]] = reading.verb.run
        return (yield from run(self._stage, reading.spec_for(tuple(values)), *more))

    # `_do` and `_attempt` hand over the rule's own generator: each layer around it would slow every answer.

    def _do(self, op: Do) -> Iterable[Step]:
        stage, rolls = self._stage, self._state.frame.rolls
        readings, system = op.instruction.readings, stage.hero.system
        reading = readings.get(system) if readings else None
        if reading is None or not isinstance(reading.verb, Verb):
            return ()
        stage.choice = op.choice
        stage.roll = rolls[-1].roll if rolls and rolls[-1].system == system else None
        doing = self._run_with_inputs(reading) if reading.inputs else reading.verb.run(stage, reading.spec)
        return self._raise_hero(doing) if op.instruction.verb in _RAISING else doing

    def _raise_hero(self, doing: Procedure[None]) -> Procedure[None]:
        yield from doing
        self.travel.end_reprieve()

    def _attempt(self, op: Roll) -> tuple[Procedure[Result], Outcomes, Mapping[str, Outline], str] | None:
        """The roll to play, and then what `_open` needs. None if the hero's system has no such roll."""
        stage, hero = self._stage, self._stage.hero
        readings = op.instruction.readings
        reading = readings.get(hero.system) if readings else None
        if reading is None or not isinstance(risk := reading.verb, Risk):
            return None
        entries = op.outlines.get(hero.system) or {}
        stage.choice, stage.roll, stage.open_paragraph = op.choice, None, -1
        if hero.down:
            return _cannot_roll(hero.name, risk.outcomes), risk.outcomes, entries, ""
        forced = stage.forced
        if forced is not None:
            forced, stage.forced = forced and _outcome(risk.outcomes, forced), None
        attempt = Attempt(entries, self._can_go_back and op.in_label, forced, op.choice != "")
        rolling = (
            self._run_with_inputs(reading, attempt)
            if reading.inputs
            else risk.run(stage, reading.spec, attempt)
        )
        return rolling, risk.outcomes, entries, hero.system

    def _open(
        self, op: Roll, result: Result, outcomes: Outcomes, entries: Mapping[str, Outline], system: str
    ) -> None:
        stage, frame = self._stage, self._state.frame
        outcome, succeeded = result.outcome, result.succeeded
        last = stage.world.last = result.last.copy()
        last["outcome"], last["succeeded"] = outcome, succeeded
        if stage.watcher:
            stage.watcher.rolled(op, result)
        if succeeded or not op.in_label:
            frame.marks.discard(op.key)
        else:
            frame.marks.add(op.key)
        own = (
            ""
            if result.abandoned
            else outcome
            if outcome in entries
            else outcomes.entry_for(outcome, entries) or ""
        )
        due = [name for name in result.first if name in entries] if result.first else []
        if own:
            due.append(own)
        if ALWAYS in entries:
            due.append(ALWAYS)
        opened = OpenRoll(outcome, succeeded, result.notes)
        frame.rolls.append(RollInPlay(op.key, op.instruction.verb, system, opened, due, own))

    def _next_entry(self, op: Entries, playing: RollInPlay) -> int | None:
        """None if an edit has removed the entry that was due."""
        name = playing.roll.entry = playing.due.pop(0)
        entry = op.entries.get(name)
        if entry is None:
            return None
        if self._stage.watcher:
            self._stage.watcher.ran(entry)
        return entry.to

    def _closing(self, closing: RollInPlay) -> Iterable[Step]:
        """What the rules do once a roll's entries have run."""
        stage = self._stage
        if closing.system and closing.system == stage.hero.system:
            risk = verbs_of(closing.system)[closing.verb]
            if isinstance(risk, Risk) and risk.close:
                stage.roll, closing.roll.entry = closing.roll, closing.own_entry
                return risk.close(stage, closing.roll)
        return ()

    def _close(self, op: Entries) -> int:
        rolls = self._state.frame.rolls
        closing = rolls.pop()
        self._stage.roll = None
        if closing.exit is None:
            return op.to
        if rolls:
            return self._leave_after_roll(closing.exit)
        self._state.frame.at = ""
        return self.travel.leave(closing.exit)


def _cannot_roll(name: str, outcomes: Outcomes) -> Procedure[Result]:
    yield Event("rule", _("{name} is down, and cannot roll.", name=name), tone="bad")
    return Result(outcomes.plain_failure, False)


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
