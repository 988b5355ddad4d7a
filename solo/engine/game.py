"""A game as a player has it: a prompt, checked answers, undo, and a checkpoint to store."""

from collections import deque
from collections.abc import Sequence
from typing import Any, Self

from solo.engine.checkpoints import RULES_REVISION, Answer, Checkpoint, Past, snapshot_of, state_of
from solo.engine.dice import Dice, read_faces, request_words
from solo.engine.driver import Driver
from solo.engine.faults import Refusal
from solo.engine.menus import Offer
from solo.engine.migration import StateMigrator
from solo.engine.observer import Observer
from solo.engine.prompts import Prompt, PromptOption, make_prompt
from solo.engine.setup import new_state
from solo.engine.state import TOP, Frame, State
from solo.engine.table import GameTable
from solo.engine.typed_answers import TYPED_ID
from solo.rules.events import Event
from solo.rules.procedure import Question, Throw
from solo.rules.sheet import Sheet
from solo.rules.verbs import BACK
from solo.story.adventure import Adventure, Ending
from solo.story.diagnostics import Diagnostic
from solo.story.source import clean
from solo.words import catalog, joined

_ = catalog(__name__)

_LONGEST_OWN_WORDS = 500
_SHOWN_OF_A_LOOP = 200
"""How many events of an endless loop are kept. The rest would only repeat them."""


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
        self._driver: Driver
        self._observer = observer
        self._edition = f"{adventure.fingerprint}-{RULES_REVISION}"
        self._prompt: Prompt | None = None
        self._scripts_by_depth: dict[int, tuple[int, ...]] = {}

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
        """Starts a game. `hero` names one of the adventure's, or is the player's own; the default is the first."""
        game = cls(adventure, dice, past, observer)
        game._start_from(new_state(adventure, hero, seed, start))
        game._finish_call()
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
        """Takes up a stored game, or raises `BadSnapshot`.

        `events` is empty if nothing has changed since. Otherwise it tells again all that follows the last
        story prompt, with a `notice` of anything that an edit or new rules have cost.
        """
        game = cls(adventure, dice, past, None)
        notices = game._restore(checkpoint)
        if checkpoint.answers and not notices and (dropped := game._replay(checkpoint)):
            message = _(
                "The adventure or its rules have changed, so these answers were dropped: {answers}.",
                answers=joined(dropped, "; "),
            )
            game.table.events.insert(
                len(game.table.events) if game.checkpoint.answers else 0, Event("notice", message)
            )
        game._finish_call(notices)
        return game

    @property
    def state(self) -> State:
        return self._driver.state

    @property
    def table(self) -> GameTable:
        return self._driver.table

    @property
    def hero(self) -> Sheet:
        hero: Sheet = self._driver.table.hero
        return hero

    @property
    def scene(self) -> str:
        return self.state.frame.scene

    @property
    def scene_title(self) -> str:
        """In a campaign, it is the one that the player gave."""
        if self.adventure.free_play:
            return self.state.world.campaign.scene if self.state.world.campaign else ""
        scene = self.adventure.scenes.get(self.scene)
        return scene.shown_title if scene else self.scene

    @property
    def ending(self) -> Ending | None:
        return self.state.ending

    @property
    def fault(self) -> Diagnostic | None:
        """Why play cannot go on, though it has not ended."""
        return self._driver.fault

    @property
    def prompt(self) -> Prompt | None:
        """What the game is asking. None at an ending, and after any fault but a stuck menu."""
        if self._prompt is None and self._driver.waiting is not None:
            self._prompt = make_prompt(self.table, self._driver.waiting)
        return self._prompt

    def answer(self, typed: str) -> list[Event]:
        """Takes an option's id, the faces thrown, or the text asked for. Raises `Refusal` for anything else."""
        prompt = self.prompt
        if prompt is None:
            raise Refusal(_("The story has ended.") if self.ending else _("Play cannot go on from here."))
        if prompt.throw:
            return self._answer_dice(typed, prompt.throw)
        if prompt.kind == "text":
            text = _own_words(typed) or _own_words(prompt.default or "")
            if not 0 < len(text) <= _LONGEST_OWN_WORDS:
                raise Refusal(_("Type an answer, in up to {most} characters.", most=_LONGEST_OWN_WORDS))
            return self.take(
                Answer(option=TYPED_ID, text=text, label=text), Event("answer", text, facts={"id": TYPED_ID})
            )
        taken, text = _find(prompt.options, typed.strip())
        if taken.id == BACK.id:
            return self._go_back()
        label = text or str(taken.label)
        answer = (
            Answer(choice=taken.choice.key, label=label)
            if taken.choice
            else Answer(option=taken.id, text=text, label=label)
        )
        echo = Event("choice" if taken.choice else "answer", text or taken.label, facts={"id": taken.id})
        events = self.take(answer, echo)
        if taken.option and taken.option.selected is not None and self.prompt and self.prompt.question:
            self.prompt.continues = self.prompt.options[0].id == prompt.options[0].id
        return events

    def take(self, answer: Answer, *echo: Event) -> list[Event]:
        """Plays and records any kind of answer. The events start with `echo`. Raises `Refusal` if it does not fit."""
        self._driver.take(answer)
        return self._finish_call(echo)

    def take_or_refuse(self, answer: Answer, *echo: Event) -> list[Event]:
        """As `take`, at a story prompt. If the answer meets a fault at once, it is taken back and refused."""
        self._driver.take(answer)
        if (fault := self.fault) is None:
            return self._finish_call(echo)
        self._restore(self.checkpoint)
        self._prompt = None
        raise Refusal(joined(filter(None, (fault.message, fault.hint)), " "))

    def pass_over(self) -> list[Event] | None:
        """Answers the open question if only one of its options is not moot. None if it needs the player."""
        waiting = self._driver.waiting
        foregone = waiting.foregone() if isinstance(waiting, Question) else None
        if foregone is None or foregone == BACK.id:
            return None
        return self.take(Answer(option=foregone))

    def force(self, outcome: str | None) -> None:
        """Dictates the outcome of the next risk that play comes to."""
        self._driver.take(Answer(forced=outcome or ""))

    def reseed(self, seed: int) -> None:
        self._driver.reseed(seed)

    @property
    def at_story_prompt(self) -> bool:
        return isinstance(self._driver.waiting, Offer)

    @property
    def undo_depth(self) -> int:
        """The depth of the story prompt before this one; 0 if there is none."""
        return max(0, len(self.past) - bool(self.at_story_prompt or self.ending))

    @property
    def can_undo(self) -> bool:
        return self.undo_depth > 0

    def undo(self) -> list[Event]:
        """Back to the story prompt before. The same choice will then meet the same dice."""
        return self.rewind(self.undo_depth)

    def rewind(self, depth: int) -> list[Event]:
        """Back to the story prompt at which `len(past)` was `depth`; the first is 1."""
        if not 1 <= depth <= len(self.past):
            raise Refusal(_("There is no earlier choice to go back to."))
        checkpoint = self.checkpoint
        while len(self.past) > depth:
            checkpoint = self.past.pop()
        notices = self._restore(checkpoint)
        return self._finish_call([Event("undo", _("Back to an earlier choice.")), *notices])

    def _answer_dice(self, typed: str, request: Throw) -> list[Event]:
        thrown = read_faces(typed, request)
        if thrown is None:
            raise Refusal(request_words(request))
        return self.take(Answer(faces=thrown, label=" ".join(map(str, thrown))))

    def _go_back(self) -> list[Event]:
        turn = self.state.turn + 1
        self._restore(self.checkpoint)
        self.state.turn = self.checkpoint.snapshot["turn"] = turn
        return self._finish_call([Event("back", _("You think again."))])

    def _start_from(self, state: State, *, replaying: bool = False) -> None:
        self.checkpoint = Checkpoint(snapshot_of(state), self._edition)
        script = self._scripts_by_depth.setdefault(len(self.past), tuple(self.dice.script))
        self.dice.script = deque(script)
        self._driver = Driver(
            self.adventure, state, self.dice, narrating=True, can_go_back=True, observer=self._observer
        )
        self._driver.log, self._driver.stops_at_throws = self.checkpoint.answers, replaying
        self._at_start = state.frame.at == TOP
        self._driver.begin()

    def _restore(self, checkpoint: Checkpoint) -> list[Event]:
        """Takes up the checkpoint's snapshot, or the latest before it whose place is still there."""
        state = first = state_of(checkpoint.snapshot)
        lost = first.frame.scene
        if checkpoint.edition != self._edition or not _matches(state, self.adventure):
            migrator = StateMigrator(self.adventure)
            while not migrator.migrate(state):
                state = state_of(self.past.pop().snapshot) if self.past else _restarted(state, self.adventure)
        self._start_from(state, replaying=state is first and state.frame.at == TOP)
        if state is first:
            return []
        message = _(
            "The adventure has changed, and your place in “{lost}” is gone. Play goes back to “{scene}”.",
            lost=lost,
            scene=self.adventure.scenes[self.scene].title,
        )
        return [Event("notice", message)]

    def _replay(self, checkpoint: Checkpoint) -> list[str]:
        """Gives the stored answers again, as far as they fit. Returns the labels of those that are dropped."""
        waiting = deque(checkpoint.answers)
        # After an edit, an answer that seems to fit might go to a different question. A typed one cannot.
        is_typed = self.adventure.free_play and waiting[0].instruction is not None
        # A release edits its own adventures along with the rules, and must not cost the player a fight for that.
        fingerprint, _dash, revision = checkpoint.edition.partition("-")
        is_upgrade = revision not in ("", str(RULES_REVISION))
        if is_typed or is_upgrade or fingerprint == self.adventure.fingerprint:
            self._driver.stops_at_throws = True
            while waiting and self._repeat(waiting[0]):
                waiting.popleft()
            if waiting and not any(answer.label for answer in waiting):
                return [" ".join(str(face) for answer in waiting for face in answer.faces)]
        if checkpoint.edition == self._edition and not waiting:
            self.table.take_events()
        return [answer.label for answer in waiting if answer.label]

    def _repeat(self, answer: Answer) -> bool:
        """Replays one stored answer, and adds the event that echoes it. Returns False if it no longer fits."""
        events, offer = self.table.events, self._driver.waiting
        told = len(events)
        try:
            self._driver.take(answer)
        except Refusal:
            return False
        if answer.instruction and answer.label.startswith("/"):
            events.insert(told, Event("choice", answer.label))
        elif answer.option and answer.label:
            events.insert(told, Event("answer", answer.label, facts={"id": answer.option}))
        elif answer.choice and isinstance(offer, Offer):
            number = [choice.key for choice in offer.shown].index(answer.choice) + 1
            events.insert(told, Event("choice", answer.label, facts={"id": str(number)}))
        return True

    def _finish_call(self, before: Sequence[Event] = ()) -> list[Event]:
        """Starts a new checkpoint if play has come to a story prompt or an ending."""
        driver = self._driver
        if driver.stops_at_throws:
            driver.stops_at_throws = False
            driver.answer_if_automatic()
        self._prompt = None
        if driver.fault and driver.fault.code in ("endless-loop", "too-large"):
            del self.table.events[_SHOWN_OF_A_LOOP - len(before) :]
        self.events = [*before, *self.table.take_events()]
        if driver.fault:
            facts: dict[str, Any] = {"code": driver.fault.code}
            self.events.append(Event("error", driver.fault.headline(), tone="bad", facts=facts))
        if (isinstance(driver.waiting, Offer) or self.ending) and (self._at_start or self.checkpoint.answers):
            self.past.append(self.checkpoint)
            self.checkpoint = Checkpoint(snapshot_of(self.state), self._edition)
            driver.log, self._at_start = self.checkpoint.answers, False
            self._scripts_by_depth.pop(len(self.past), None)
            if self.dice.script:
                self._scripts_by_depth[len(self.past)] = tuple(self.dice.script)
        return self.events


def _own_words(typed: str) -> str:
    return " ".join(clean(typed).split())


def _find(options: Sequence[PromptOption], typed: str) -> tuple[PromptOption, str]:
    """The option that was typed, and the player's words after it if it takes any."""
    first, _space, text = typed.partition(" ")
    if writing := next((o for o in options if o.id == first and o.option and o.option.takes_text), None):
        text = _own_words(text)
        if not 0 < len(text) <= _LONGEST_OWN_WORDS:
            raise Refusal(
                _(
                    "Give your words after “{id}”, in up to {most} characters.",
                    id=first,
                    most=_LONGEST_OWN_WORDS,
                )
            )
        return writing, text
    taken = next((option for option in options if option.id == typed), None)
    if taken is None:
        ids = joined(option.id for option in options if option.enabled)
        raise Refusal(
            _("“{typed}” is not an option here. The options are: {ids}.", typed=typed[:40], ids=ids)
        )
    if not taken.enabled:
        raise Refusal(_("That choice is disabled: {reason}", reason=taken.reason))
    return taken, ""


def _matches(state: State, adventure: Adventure) -> bool:
    """Whether a state names only what the adventure has, and so needs no migration."""
    frames = (state.frame, *state.stack)
    return (
        all(type(state.variables.get(name)) is type(start) for name, start in adventure.variables.items())
        and state.world.clocks.keys() == {*adventure.clocks, *state.world.made_clocks}
        and all(scene in adventure.scenes for scene in state.due)
        and all(
            frame.scene in adventure.scenes
            and frame.at in adventure.scenes[frame.scene].anchors
            and not (frame.rolls or frame.pending)
            for frame in frames
        )
    )


def _restarted(state: State, adventure: Adventure) -> State:
    """The same state at the adventure's start, for a game whose place is gone and that has no past to go back to."""
    state = state_of(snapshot_of(state))
    state.frame, state.stack, state.visits = Frame(adventure.start), [], {}
    return state
