"""Keeps a runner going: answers its throws, gathers its events, and stops at what needs the player."""

from collections.abc import Generator
from typing import Any, cast

from solo.engine.checkpoints import Answer
from solo.engine.dice import Dice, Pick, faces, stream
from solo.engine.faults import Fault
from solo.engine.menus import Offer
from solo.engine.runner import Runner
from solo.engine.state import TOP, State
from solo.engine.table import GameTable
from solo.rules.events import Event
from solo.rules.procedure import Question, Step, Throw
from solo.story.adventure import Adventure
from solo.story.diagnostics import Diagnostic
from solo.story.ops import Choice
from solo.words import Words, catalog

_ = catalog(__name__)


class Driver:
    """Play with no past and no checks on its answers. `Game` adds those; a simulation needs neither.

    `waiting` is None at an ending, or after a `fault`. A stuck menu has both a `fault` and its `Offer`.
    """

    def __init__(
        self,
        adventure: Adventure,
        state: State,
        dice: Dice | None = None,
        *,
        narrating: bool = False,
        can_go_back: bool = False,
    ) -> None:
        self.state = state
        self.table = GameTable(adventure, state, narrating)
        for sheet in state.world.cast.values():
            self.table.systems[sheet.system].prepare(self.table, sheet)
        self.dice = dice or Dice()
        self.waiting: Offer | Question | Throw | None = None
        self.fault: Diagnostic | None = None
        self.log: list[Answer] | None = None
        """Where each throw is recorded."""
        self.replaying = False
        """Stop at every throw, whose faces are on record."""
        self.runner = Runner(self.table, can_go_back)
        self._start = stream(state.seed)
        self._procedure: Generator[Step | Offer, Any, None] | None = None

    def begin(self) -> None:
        """Starts a new game, or takes a snapshot up at its menu."""
        frame, navigator = self.state.frame, self.runner.navigator
        if not self.state.ending:
            self.run(navigator.enter(frame.scene) if frame.at == TOP else navigator.scene.anchors[frame.at])

    def reseed(self, seed: int) -> None:
        self.state.seed, self.state.drawn, self._start = seed, 0, stream(seed)

    def choose(self, choice: Choice) -> None:
        state, table = self.state, self.table
        state.turn += 1
        state.choices += 1
        if choice.once:
            state.world.spent.add(choice.key)
        if table.observer:
            table.observer.chose(choice)
        if type(self.waiting) is not Offer:
            return self.run(choice.to)
        if table.narrating:
            table.start_printing()
        return self._advance(choice.to)

    def reply(self, option_id: str) -> None:
        self.state.turn += 1
        self._advance(option_id)

    def supply(self, thrown: list[int]) -> None:
        """Answers the `Throw` that is waiting."""
        del self.state.world.rigged[: len(thrown)]
        self._advance(self._record(thrown))

    def throw_waiting(self) -> None:
        """Throws what is waiting, unless it is for the player to."""
        if isinstance(self.waiting, Throw) and (thrown := self._throw(self.waiting)) is not None:
            self._advance(thrown)

    def run(self, step: int) -> None:
        self.table.start_printing()
        self.fault = None
        self._procedure = self.runner.play(step)
        self._advance(None)

    def _advance(self, reply: Any) -> None:
        table, procedure = self.table, self._procedure
        assert procedure is not None
        try:
            while True:
                step = procedure.send(reply)
                if type(step) is Offer:
                    self.waiting = step
                    if not step.enabled:
                        self._stop(
                            "stuck", _("No choice here can be taken."), _("Add one with `else` in its label.")
                        )
                    return
                if type(step) is Question:
                    table.open_paragraph = -1
                    if table.answerer is None:
                        self.waiting = step
                        return
                    reply = table.answerer(step)
                elif isinstance(step, Throw):
                    table.open_paragraph = table.open_paragraph if type(step) is Pick else -1
                    self.waiting = step
                    if self.replaying or (reply := self._throw(step)) is None:
                        return
                else:
                    reply = None
                    if table.narrating:
                        table.events.append(cast(Event, step))
        except StopIteration:
            self.waiting = None
        except Fault as fault:
            self.waiting, self.fault = None, fault.diagnostic

    def _throw(self, request: Throw) -> list[int] | None:
        """None where play must wait for the player's dice, or stop."""
        state, dice, count = self.state, self.dice, request.count
        thrown = faces(self._start, state.drawn, count, request.sides)
        rigged = state.world.rigged
        if not (rigged or dice.script or dice.ask or dice.strict):
            return self._record(thrown)
        # The story's own dice cannot know what a player's choices will throw.
        known = [min(face, request.sides) for face in rigged[:count]]
        scripted = list(dice.script)[: count - len(known)]
        if any(face > request.sides or face < 1 for face in scripted):
            message = _("A d{sides} cannot show {face}.", sides=request.sides, face=max(scripted))
            return self._stop("bad-dice", message)
        if len(known + scripted) < count and type(request) is not Pick:
            if dice.strict:
                values = {
                    "count": count,
                    "sides": request.sides,
                    "purpose": request.purpose,
                    "left": len(scripted),
                }
                return self._stop(
                    "bad-dice", _("Play needs {count}d{sides} ({purpose}); queued: {left}.", **values)
                )
            if dice.ask and not known:
                return None
        del rigged[:count]
        for _face in scripted:
            dice.script.popleft()
        return self._record(known + scripted + thrown[len(known + scripted) :])

    def _record(self, thrown: list[int]) -> list[int]:
        self.state.drawn += len(thrown)
        if self.log is not None:
            self.log.append(Answer(faces=list(thrown)))
        return thrown

    def _stop(self, code: str, message: Words, hint: Words | None = None) -> list[int] | None:
        place = self.table.adventure.place(self.runner.navigator.scene.at)
        self.fault = Diagnostic("error", code, place, message, hint)
        if not isinstance(self.waiting, Offer):
            self.waiting = None
        return None
