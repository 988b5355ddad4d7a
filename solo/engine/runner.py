"""Runs a scene's steps, from one story prompt to the next."""

from collections.abc import Generator, Iterable, Mapping
from typing import Any

from solo.engine.faults import Fault
from solo.engine.game_master import refereed
from solo.engine.menus import Menus, Offer
from solo.engine.navigation import ENDED, SceneNavigator
from solo.engine.state import EntryQueue, UnresolvedRisk
from solo.engine.table import GameTable
from solo.rules.events import Event
from solo.rules.mistakes import Mistake
from solo.rules.odds import Outcomes
from solo.rules.procedure import Procedure, Step
from solo.rules.table import OpenRoll
from solo.rules.verbs import Attempt, EntrySummary, Result, Risk, Verb
from solo.story.common_verbs import verbs_of
from solo.story.diagnostics import Diagnostic
from solo.story.ops import (
    SCENE_END,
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

_REVIVING = frozenset(("revive", "play as"))


class Runner:
    """The interpreter of a game's steps. It yields whatever needs an answer, and a `Driver` gives that."""

    def __init__(self, table: GameTable, can_go_back: bool) -> None:
        self._table = table
        self._state = table.state
        self._can_go_back = can_go_back
        self._menus = Menus(table)
        self.navigator = SceneNavigator(table)

    def play(self, step: int, single_step: bool = False) -> Generator[Step | Offer, Any, int]:  # noqa: C901
        """Plays to an ending, or a `single_step`, and returns the next step.

        An `Offer` is answered with the step that its choice starts at. It is one long branch, being the hot loop.
        """
        table, navigator, state = self._table, self.navigator, self._state
        offer, interrupts = self._menus.offer, table.adventure.interrupts
        navigator.jumps = 0
        op: Any = None
        try:
            while step != ENDED and not (single_step and op is not None):
                op = navigator.scene.ops[step]
                step += 1
                kind = type(op)
                if kind is Say:
                    if table.narrating:
                        table.say(op)
                elif kind is Guard:
                    if op.later and op.key in state.frame.marks:
                        step = op.to
                        continue
                    test = op.condition
                    holds = test is None or (
                        (yield from table.evaluate(test)) if test.random else test.evaluate(table)
                    )
                    self._note_guard(op, holds)
                    step = step if holds else op.to
                elif kind is Leave:
                    if state.frame.rolls and op.exit.how != "call":
                        step = self._leave_after_roll(op.exit)
                    else:
                        state.frame.at = op.key
                        step = navigator.leave(op.exit)
                elif kind is Menu:
                    frame, table.roll = state.frame, None
                    frame.at = op.key
                    if frame.marks and op.repeats:
                        frame.marks.clear()
                    if (interrupts or table.hero.down) and (interrupted := navigator.interrupt()) is not None:
                        step = interrupted
                    elif (found := offer(op)).enabled or op.repeats:
                        step = yield found
                        navigator.jumps = 0
                    else:
                        step = op.to
                elif kind is Entries:
                    rolls = state.frame.rolls
                    if not rolls or rolls[-1].key != op.key:
                        step = op.to
                    elif rolls[-1].due:
                        step = self._next_entry(op, rolls[-1]) or step - 1
                    else:
                        yield from self._closing_rules(rolls[-1])
                        step = self._close_roll(op)
                elif kind is Do:
                    yield from self._do(op)
                elif kind is Roll:
                    if attempt := self._start_risk(op, step - 1):
                        rolling, outcomes, entries, system = attempt
                        self._open_roll(op, (yield from rolling), outcomes, entries, system)
                elif kind is Goto:
                    step = op.to
                elif kind is Assign:
                    value = (
                        (yield from table.evaluate(op.value)) if op.value.random else op.value.evaluate(table)
                    )
                    table.variables[op.variable] = value
                else:
                    step = self._branch(op, step)
        except Mistake as mistake:
            navigator.report_fall()
            place = table.adventure.place(getattr(op, "at", navigator.scene.at))
            raise Fault(Diagnostic("error", mistake.code, place, mistake.message, mistake.hint)) from None
        return step

    def _branch(self, op: Op, step: int) -> int:
        marks = self._state.frame.marks
        if type(op) is Branch:
            marked = op.key in marks
            marks.discard(op.key)
            return op.to if marked == op.marked else step
        if type(op) is Mark:
            marks.add(op.key)
            return step
        if type(op) is Once:
            spent = op.key in self._table.world.spent
            self._table.world.spent.add(op.key)
            return op.to if spent else step
        if self._table.hero.down and not self._state.reprieved:
            self._state.frame.at = SCENE_END
            if (interrupted := self.navigator.interrupt()) is not None:
                return interrupted
        raise Mistake("stuck", _("Play has reached the end of this scene with nowhere to go."))

    def _note_guard(self, guard: Guard, holds: bool) -> None:
        marks = self._state.frame.marks
        if holds and self._table.observer:
            self._table.observer.passed(guard)
        if holds and guard.key:
            marks.add(guard.key)
        else:
            marks.discard(guard.key)

    def _leave_after_roll(self, exit: Exit) -> int:
        """Puts off leaving until the roll's other entries have run."""
        open_roll = self._state.frame.rolls[-1]
        if open_roll.exit is None or exit.how == "end" != open_roll.exit.how:
            open_roll.exit = exit
        open_roll.roll.leaves = True
        return self.navigator.scene.anchors[open_roll.key]

    def _inputs(self, reading: Reading) -> Procedure[tuple[Any, ...]]:
        table, values = self._table, []
        for each in reading.inputs:
            values.append((yield from table.evaluate(each)) if each.random else each.evaluate(table))
        return tuple(values)

    def _do_with_inputs(self, reading: Reading, verb: Verb[Any]) -> Procedure[None]:
        yield from verb.run(self._table, reading.spec_for((yield from self._inputs(reading))))

    def _roll_with_inputs(
        self, reading: Reading, risk: Risk[Any], attempt: Attempt, playing: UnresolvedRisk
    ) -> Procedure[Result]:
        playing.inputs = playing.inputs or (yield from self._inputs(reading))
        return (yield from risk.run(self._table, reading.spec_for(playing.inputs), attempt))

    # `_do` and `_start_risk` hand over the rule's own generator: each layer around it would slow every answer.

    def _do(self, op: Do) -> Iterable[Step]:
        table, rolls = self._table, self._state.frame.rolls
        readings, system = op.instruction.readings, table.hero.system
        reading = readings.get(system) if readings else None
        if reading is None or not isinstance(reading.verb, Verb):
            return ()
        table.choice, table.step = op.choice, op
        table.roll = rolls[-1].roll if rolls and rolls[-1].system == system else None
        doing = (
            self._do_with_inputs(reading, reading.verb)
            if reading.inputs
            else reading.verb.run(table, reading.spec)
        )
        return self._revive_hero(doing) if op.instruction.verb in _REVIVING else doing

    def _revive_hero(self, doing: Procedure[None]) -> Procedure[None]:
        yield from doing
        self.navigator.hero_revived()

    def _start_risk(
        self, op: Roll, step: int
    ) -> tuple[Procedure[Result], Outcomes, Mapping[str, EntrySummary], str] | None:
        """The roll to play, and then what `_open_roll` needs. None if the hero's system has no such roll."""
        table, hero = self._table, self._table.hero
        readings = op.instruction.readings
        reading = readings.get(hero.system) if readings else None
        if reading is None or not isinstance(risk := reading.verb, Risk):
            return None
        entries = op.outlines.get(hero.system) or {}
        table.choice, table.step, table.roll, table.open_paragraph = op.choice, op, None, -1
        if hero.down:
            return _cannot_roll(hero.name, risk.outcomes), risk.outcomes, entries, ""
        state = self._state
        if state.risk:  # Play is going on from a copy that was made in a fight.
            attempt = Attempt(entries, False, None, op.choice != "")
        else:
            state.risk, forced = UnresolvedRisk(step, op.instruction.source), None
            if state.forced:
                forced, state.forced = _outcome(risk.outcomes, state.forced), ""
            attempt = Attempt(
                entries, self._can_go_back and op.in_label, forced, op.choice != "", op.can_retry
            )
        if table.free_play and not table.is_scripted:
            attempt.can_go_back = self._can_go_back and attempt.forced is None and not state.world.fight
            risk = refereed(table, risk)
        rolling = (
            self._roll_with_inputs(reading, risk, attempt, state.risk)
            if reading.inputs
            else risk.run(table, reading.spec, attempt)
        )
        return rolling, risk.outcomes, entries, hero.system

    def _open_roll(
        self, op: Roll, result: Result, outcomes: Outcomes, entries: Mapping[str, EntrySummary], system: str
    ) -> None:
        table, frame = self._table, self._state.frame
        outcome, succeeded, self._state.risk = result.outcome, result.succeeded, None
        last = table.world.last = result.last.copy()
        last["outcome"], last["succeeded"] = outcome, succeeded
        if table.observer:
            table.observer.rolled(op, result)
        if succeeded or not op.in_label:
            frame.marks.discard(op.key)
        else:
            frame.marks.add(op.key)
        due, own = result.entries_due(outcomes, entries)
        opened = OpenRoll(outcome, succeeded, result.notes)
        frame.rolls.append(EntryQueue(op.key, op.instruction.verb, system, opened, due, own))

    def _next_entry(self, op: Entries, playing: EntryQueue) -> int | None:
        """The first step of the entry that is due. None if an edit has removed it."""
        name = playing.roll.entry = playing.due.pop(0)
        entry = op.entries.get(name)
        if entry is None:
            return None
        if self._table.observer:
            self._table.observer.ran(entry)
        return entry.to

    def _closing_rules(self, closing: EntryQueue) -> Iterable[Step]:
        """What the rules do once a roll's entries have run."""
        table = self._table
        if closing.system and closing.system == table.hero.system:
            risk = verbs_of(closing.system)[closing.verb]
            if isinstance(risk, Risk) and risk.close:
                table.roll, closing.roll.entry = closing.roll, closing.own_entry
                return risk.close(table, closing.roll)
        return ()

    def _close_roll(self, op: Entries) -> int:
        rolls = self._state.frame.rolls
        closing = rolls.pop()
        self._table.roll = None
        if closing.exit is None:
            return op.to
        if rolls:
            return self._leave_after_roll(closing.exit)
        self._state.frame.at = ""
        return self.navigator.leave(closing.exit)


def _cannot_roll(name: str, outcomes: Outcomes) -> Procedure[Result]:
    yield Event("rule", _("{name} is down, and cannot roll.", name=name), tone="bad")
    return Result(outcomes.plain_failure, False)


def _outcome(outcomes: Outcomes, typed: str) -> str:
    """The result that a forced outcome names. A fallback, such as Core Dread's `fumble`, means its nearest result."""
    name = outcomes.names.find(typed)
    if name in outcomes.results:
        return name
    nearest = [result for result in outcomes.results if name and outcomes.fallbacks.get(result) == name]
    if not nearest:
        message = _("This roll has no outcome “{typed}”.", typed=typed)
        raise Mistake("unknown-outcome", message, outcomes.names.hint(typed))
    return nearest[0]
