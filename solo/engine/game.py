"""One playthrough."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, Self

from solo.engine.checkpoints import RULES_REVISION, Answer, Checkpoint, Past, snapshot_of, state_of
from solo.engine.dice import Dice, read_faces, request_words
from solo.engine.driver import Driver
from solo.engine.faults import Refusal
from solo.engine.menus import Offer
from solo.engine.migration import StateMigrator
from solo.engine.prompts import Offered, Prompt, make_prompt
from solo.engine.setup import new_state
from solo.engine.state import TOP, Frame, State
from solo.engine.table import GameTable, Observer
from solo.rules.events import Event
from solo.rules.procedure import Question, Throw
from solo.rules.sheet import Sheet
from solo.rules.verbs import BACK
from solo.story.adventure import Adventure, Ending
from solo.story.diagnostics import Diagnostic
from solo.words import catalog, joined

_ = catalog(__name__)

_SHOWN_OF_A_LOOP = 200
"""Events. The rest would only repeat them, in the transcript and on disk."""


class Game:
    """Offers a `prompt`, takes an `answer`, and returns the events that follow.

    To store a game, keep `checkpoint` and `past`; `Game.resume` takes it up at the very same prompt.
    """

    def __init__(
        self, adventure: Adventure, dice: Dice | None, past: Past | None, observer: Observer | None
    ) -> None:
        """Use `Game.new` or `Game.resume`."""
        self.adventure = adventure
        self.dice = dice or Dice()
        self.past: Past = [] if past is None else past
        """A checkpoint for the game's start, and for each story prompt that has been left behind."""
        self.events: list[Event] = []
        """What the last call brought about."""
        self.checkpoint: Checkpoint
        self.driver: Driver
        self._observer = observer
        self._edition = f"{adventure.fingerprint}-{RULES_REVISION}"
        self._prompt: Prompt | None = None
        self._scripts: dict[int, tuple[int, ...]] = {}

    @classmethod
    def new(
        cls,
        adventure: Adventure,
        *,
        hero: str | Sheet | None = None,
        seed: int = 0,
        dice: Dice | None = None,
        start: str | None = None,
        past: Past | None = None,
        observer: Observer | None = None,
    ) -> Self:
        """`hero` names one of the adventure's, or is the player's own; the default is the first."""
        game = cls(adventure, dice, past, observer)
        game._take_up(new_state(adventure, hero, seed, start))
        game._settle()
        return game

    @classmethod
    def resume(
        cls,
        adventure: Adventure,
        checkpoint: Checkpoint,
        past: Past | None = None,
        *,
        dice: Dice | None = None,
    ) -> Self:
        """`events` then holds only `notice`s of what an edit has cost. May raise `BadSnapshot`."""
        game = cls(adventure, dice, past, None)
        notices = game._restore(checkpoint)
        if checkpoint.answers and not notices and not game._replay(checkpoint):
            notices = game._restore(checkpoint)
            if labels := [answer.label for answer in checkpoint.answers if answer.label]:
                message = _(
                    "The adventure or its rules have changed, so these answers were dropped: {answers}.",
                    answers=joined(labels, "; "),
                )
                notices.append(Event("notice", message))
        game.driver.throw_waiting()
        game._settle(notices)
        return game

    @property
    def state(self) -> State:
        return self.driver.state

    @property
    def table(self) -> GameTable:
        return self.driver.table

    @property
    def hero(self) -> Sheet:
        hero: Sheet = self.driver.table.hero
        return hero

    @property
    def scene(self) -> str:
        return self.state.frame.scene

    @property
    def ending(self) -> Ending | None:
        return self.state.ending

    @property
    def fault(self) -> Diagnostic | None:
        """Why play cannot go on, though it has not ended."""
        return self.driver.fault

    @property
    def prompt(self) -> Prompt | None:
        """None at an ending, and after any fault but a stuck menu."""
        if self._prompt is None and self.driver.waiting is not None:
            self._prompt = make_prompt(self.table, self.driver.waiting)
        return self._prompt

    def answer(self, typed: str) -> list[Event]:
        """Takes an option's id, or the faces thrown. Raises `Refusal` for anything else."""
        prompt = self.prompt
        if prompt is None:
            raise Refusal(_("The story has ended.") if self.ending else _("Play cannot go on from here."))
        if prompt.throw:
            return self._answer_dice(typed, prompt.throw)
        taken = _find(prompt.options, typed.strip())
        if taken.id == BACK.id:
            return self._go_back()
        label = str(taken.label)
        self.table.events.append(
            Event("choice" if taken.choice else "answer", taken.label, facts={"id": taken.id})
        )
        if taken.choice:
            self.checkpoint.answers.append(Answer(choice=taken.choice.key, label=label))
            self.driver.choose(taken.choice)
        else:
            self.checkpoint.answers.append(Answer(option=taken.id, label=label))
            self.driver.reply(taken.id)
        return self._settle()

    def force(self, outcome: str | None) -> None:
        """Dictates the outcome of the next risk that play comes to."""
        self.table.forced = outcome
        self.checkpoint.answers.append(Answer(forced=outcome or ""))

    @property
    def can_undo(self) -> bool:
        return len(self.past) > (0 if self._has_left_prompt else 1)

    def undo(self) -> list[Event]:
        """Back to the story prompt before. The same choice will then meet the same dice."""
        if not self.can_undo:
            raise Refusal(_("There is no earlier choice to go back to."))
        return self.rewind(len(self.past) - (not self._has_left_prompt))

    def rewind(self, depth: int) -> list[Event]:
        """Back to the story prompt at which `len(past)` was `depth`; the first is 1."""
        if not 1 <= depth <= len(self.past):
            raise Refusal(_("There is no earlier choice to go back to."))
        checkpoint = self.checkpoint
        while len(self.past) > depth:
            checkpoint = self.past.pop()
        notices = self._restore(checkpoint)
        return self._settle([Event("undo", _("Back to an earlier choice.")), *notices])

    def intervene(self, change: Callable[[Driver], None]) -> list[Event]:
        """For authors' tools: `change` alters the state, or sets the driver running, at a story prompt."""
        if not isinstance(self.driver.waiting, Offer):
            raise Refusal(_("This can be done only where the story offers its choices."))
        # No answer on record leads here, so a game stored before the next story prompt resumes before it.
        self.checkpoint.edition = ""
        self.checkpoint.answers.append(Answer())
        change(self.driver)
        return self._settle()

    @property
    def _has_left_prompt(self) -> bool:
        waiting = self.driver.waiting
        return not isinstance(waiting, Offer) and not self.ending

    def _answer_dice(self, typed: str, request: Throw) -> list[Event]:
        thrown = read_faces(typed, request)
        if thrown is None:
            raise Refusal(request_words(request))
        self.state.turn += 1
        position = len(self.checkpoint.answers)
        self.driver.supply(thrown)
        self.checkpoint.answers[position].label = " ".join(map(str, thrown))
        return self._settle()

    def _go_back(self) -> list[Event]:
        turn = self.state.turn + 1
        self._restore(self.checkpoint)
        self.state.turn = self.checkpoint.snapshot["turn"] = turn
        return self._settle([Event("back", _("You think again."))])

    def _take_up(self, state: State, *, replaying: bool = False) -> None:
        self.checkpoint = Checkpoint(snapshot_of(state), self._edition)
        script = self._scripts.setdefault(len(self.past), tuple(self.dice.script))
        self.dice.script = deque(script)
        self.driver = Driver(self.adventure, state, self.dice, narrating=True, can_go_back=True)
        self.driver.log, self.driver.replaying = self.checkpoint.answers, replaying
        self.table.observer = self._observer
        self._fresh = state.frame.at == TOP
        self.driver.begin()

    def _restore(self, checkpoint: Checkpoint) -> list[Event]:
        """Takes up the checkpoint's snapshot, or the latest before it whose place is still there."""
        state = first = state_of(checkpoint.snapshot)
        lost = first.frame.scene
        if checkpoint.edition != self._edition or not _fits(state, self.adventure):
            migrator = StateMigrator(self.adventure)
            while not migrator.fit(state):
                state = state_of(self.past.pop().snapshot) if self.past else _restarted(state, self.adventure)
        self._take_up(state, replaying=state is first and state.frame.at == TOP)
        if state is first:
            return []
        message = _(
            "The adventure has changed, and your place in “{lost}” is gone. Play goes back to “{scene}”.",
            lost=lost,
            scene=self.adventure.scenes[self.scene].title,
        )
        return [Event("notice", message)]

    def _replay(self, checkpoint: Checkpoint) -> bool:
        """False if any answer does not fit what is asked."""
        if checkpoint.edition != self._edition:
            return False
        self.driver.replaying = True
        if not all(map(self._repeat, checkpoint.answers)):
            return False
        self.checkpoint.answers[:] = checkpoint.answers
        self.table.take_events()
        return True

    def _repeat(self, answer: Answer) -> bool:
        driver, waiting = self.driver, self.driver.waiting
        if answer.choice and isinstance(waiting, Offer):
            choice = next((choice for choice in waiting.enabled if choice.key == answer.choice), None)
            if choice:
                driver.choose(choice)
            return choice is not None
        if isinstance(waiting, Question) and answer.option in {o.id for o in waiting.options} - {BACK.id}:
            driver.reply(answer.option)
        elif isinstance(waiting, Throw) and read_faces(" ".join(map(str, answer.faces)), waiting):
            self.state.turn += bool(answer.label)
            driver.supply(list(answer.faces))
        elif answer.choice or answer.option or answer.faces:
            return False
        else:
            self.table.forced = answer.forced or None
        return True

    def _settle(self, before: Sequence[Event] = ()) -> list[Event]:
        """Starts a new checkpoint if play has come to a story prompt or an ending."""
        driver = self.driver
        if driver.replaying:
            driver.replaying = False
            driver.throw_waiting()
        self._prompt = None
        if driver.fault and driver.fault.code in ("endless-loop", "too-large"):
            del self.table.events[_SHOWN_OF_A_LOOP:]
        self.events = [*before, *self.table.take_events()]
        if driver.fault:
            facts: dict[str, Any] = {"code": driver.fault.code}
            self.events.append(Event("error", driver.fault.headline(), tone="bad", facts=facts))
        if (isinstance(driver.waiting, Offer) or self.ending) and (self._fresh or self.checkpoint.answers):
            self.past.append(self.checkpoint)
            self.checkpoint = Checkpoint(snapshot_of(self.state), self._edition)
            driver.log, self._fresh, self.table.forced = self.checkpoint.answers, False, None
            self._scripts.pop(len(self.past), None)
            if self.dice.script:
                self._scripts[len(self.past)] = tuple(self.dice.script)
        return self.events


def _find(options: Sequence[Offered], typed: str) -> Offered:
    taken = next((option for option in options if option.id == typed), None)
    if taken is None:
        ids = joined(option.id for option in options if option.enabled)
        raise Refusal(
            _("“{typed}” is not an option here. The options are: {ids}.", typed=typed[:40], ids=ids)
        )
    if not taken.enabled:
        raise Refusal(_("That choice is disabled: {reason}", reason=taken.reason))
    return taken


def _fits(state: State, adventure: Adventure) -> bool:
    """Whether a state that claims to be of this edition can be trusted to be."""
    frames = (state.frame, *state.stack)
    return (
        all(type(state.variables.get(name)) is type(start) for name, start in adventure.variables.items())
        and state.world.clocks.keys() == adventure.clocks.keys()
        and all(scene in adventure.scenes for scene in state.due)
        and all(
            frame.scene in adventure.scenes
            and frame.at in adventure.scenes[frame.scene].anchors
            and not (frame.rolls or frame.pending)
            for frame in frames
        )
    )


def _restarted(state: State, adventure: Adventure) -> State:
    """With no earlier checkpoint to go back to, the hero keeps all but their place."""
    state = state_of(snapshot_of(state))
    state.frame, state.stack, state.visits = Frame(adventure.start), [], {}
    return state
