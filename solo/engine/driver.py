"""Keeps a runner going: answers its throws, gathers its events, and stops at what needs the player."""

from collections.abc import Callable, Generator
from functools import partial
from typing import Any, cast

from msgspec import convert, to_builtins

from solo.engine.checkpoints import Answer
from solo.engine.dice import Dice, can_show, faces, stream
from solo.engine.faults import Fault, Refusal, refusing_mistakes
from solo.engine.menus import Offer
from solo.engine.observer import Halt, Observer
from solo.engine.runner import Runner
from solo.engine.state import TOP, State
from solo.engine.table import GameTable
from solo.rules.events import Event, RoundStart
from solo.rules.procedure import PickThrow, Question, Step, Throw
from solo.rules.sheet import Value, copy_without_lines
from solo.rules.verbs import BACK
from solo.story.adventure import FREE_PLAY, Adventure
from solo.story.diagnostics import Diagnostic
from solo.story.ops import SCENE_MENU, Choice
from solo.story.typed import compile_typed
from solo.words import Words, catalog

_ = catalog(__name__)

MOST_QUESTIONS = 20_000
"""How many a simulated player is asked between two story choices."""
_NO_CHOICE = _("No choice here can be taken.")


class EndlessQuestions(Exception):
    """A simulated player's answers keep the rules asking for ever."""


class Driver:
    """Runs the story until it needs the player, and throws the dice. `Game` and `SearchGame` add the history.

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
        observer: Observer | None = None,
    ) -> None:
        self.state = state
        self.table = GameTable(adventure, state, narrating, observer)
        self.table.prepare_cast()
        self.dice = dice or Dice()
        self.waiting: Offer | Question | Throw | None = None
        self.fault: Diagnostic | None = None
        self.log: list[Answer] | None = None
        """Where each answer and each throw is recorded."""
        self.stops_at_throws = False
        """Wait for the faces of every throw, as when they are on record."""
        self.answerer: Callable[[Question], str] | None = None
        """A simulated player, who answers the rules without play stopping."""
        self.thrower: Callable[[State, Throw], list[int]] | None = None
        """Gives the faces of every throw, in place of the seed and of any that the story has set."""
        self.on_round: Callable[[], None] | None = None
        """Called as each round of a fight begins."""
        self._runner = Runner(self.table, can_go_back)
        self._navigator = self._runner.navigator
        self._start = stream(state.seed)
        self._procedure: Generator[Step | Offer, Any, int] | None = None

    def begin(self) -> None:
        """Plays on from where the state stands: a new game's first scene, a menu, or a round of a fight."""
        state, navigator = self.state, self._navigator
        if state.ending:
            return
        if state.risk:
            if state.risk.step >= len(navigator.scene.ops):
                self._compile(state.risk.source)
            self._run(state.risk.step)
        elif state.frame.at == TOP:
            self._run(navigator.enter(state.frame.scene))
        else:
            self._run(navigator.scene.anchors[state.frame.at])

    def reseed(self, seed: int, drawn: int = 0) -> None:
        self.state.seed, self.state.drawn, self._start = seed, drawn, stream(seed)

    def take(self, answer: Answer) -> None:
        """Records an answer and plays it. Raises `Refusal`, with nothing changed, if it does not fit here."""
        play = self._action_for(answer)
        if self.log is not None:
            self.log.append(answer)
        play()
        if not answer.only_forces and not isinstance(self.waiting, Question | Throw):
            self.state.forced = ""

    def choose(self, choice: Choice) -> None:
        """Plays one of the choices on offer, unchecked and unrecorded."""
        state, table = self.state, self.table
        state.turn += 1
        state.choices += 1
        if choice.once:
            state.world.spent.add(choice.key)
        if table.observer:
            table.observer.chose(choice)
        if table.narrating:
            table.start_printing()
        self._advance(choice.to)

    def answer_if_automatic(self) -> None:
        """Throws the dice that are waiting, or has the `answerer` answer, where that needs no player."""
        waiting = self.waiting
        if isinstance(waiting, Throw) and (thrown := self._throw(waiting)) is not None:
            self._advance(thrown)
        elif isinstance(waiting, Question) and self.answerer:
            self._advance(self.answerer(waiting))

    def _action_for(self, answer: Answer) -> Callable[[], None]:
        """What playing an answer does, once it is known to fit."""
        waiting = self.waiting
        if answer.only_forces:
            return partial(setattr, self.state, "forced", answer.forced)
        if isinstance(waiting, Offer):
            if choice := next((choice for choice in waiting.enabled if choice.key == answer.choice), None):
                return partial(self.choose, choice)
            if answer.instruction is not None:
                return partial(self._perform, self._compile(answer.instruction))
            if answer.jump in self.table.adventure.scenes:
                return partial(self._jump, answer.jump)
            if answer.assign:
                return partial(self._assign, *answer.assign)
            if answer.sheet:
                return partial(self._change_sheet, answer.sheet)
        elif answer.is_command:
            raise Refusal(_("This can be done only where the story offers its choices."))
        elif isinstance(waiting, Question):
            if answer.option != BACK.id and any(option.id == answer.option for option in waiting.options):
                return partial(
                    self._reply, f"{answer.option} {answer.text}" if answer.text else answer.option
                )
        elif isinstance(waiting, Throw) and can_show(waiting, answer.faces):
            return partial(self._use_faces, answer)
        raise Refusal(_("That answer does not fit what is asked."))

    def _reply(self, option_id: str) -> None:
        self.state.turn += 1
        self._advance(option_id)

    def _use_faces(self, thrown: Answer) -> None:
        state = self.state
        del state.world.rigged[: len(thrown.faces)]
        state.drawn += len(thrown.faces)
        state.turn += bool(thrown.label)
        self._advance(list(thrown.faces))

    def _compile(self, instruction: str) -> int:
        """Adds a typed instruction to the scene being played, and returns its first step."""
        table, frame = self.table, self.state.frame
        scene = table.adventure.scenes[frame.scene]
        is_one_menu = SCENE_MENU in scene.anchors and not scene.menus
        menu = SCENE_MENU if is_one_menu and not frame.rolls else frame.at
        with refusing_mistakes():
            typed = compile_typed(
                table.adventure, table.world, scene, instruction, scene.anchors.get(menu, 0)
            )
        for foe in typed.newcomers:
            table.add_character(copy_without_lines(foe))
        self._navigator.scene, self._navigator.endings = typed.scene, typed.endings
        return len(scene.ops)

    def _perform(self, step: int) -> None:
        self._count_typed()
        self._run(step)

    def _count_typed(self) -> None:
        """In free play, what is typed is a choice like any other."""
        self.state.turn += self.table.free_play
        self.state.choices += self.table.free_play

    def _change_sheet(self, fields: dict[str, Any]) -> None:
        hero = self.table.hero
        self.state.world.cast[hero.id] = convert(to_builtins(hero) | fields, type(hero))
        self.table.change_hero(hero.id)
        self.begin()

    def _jump(self, scene: str) -> None:
        self._count_typed()
        self.state.stack.clear()
        self._run(self._navigator.enter(scene))

    def _assign(self, name: str, value: Value) -> None:
        if name in self.state.world.clocks:
            self.state.world.clocks[name] = int(value)
        else:
            self.state.variables[name] = value
        self.begin()

    def _run(self, step: int) -> None:
        self.table.start_printing()
        self.fault = None
        self._procedure = self._runner.play(step)
        self._advance(None)

    def _advance(self, reply: Any) -> None:
        """Sends the runner a reply, and keeps it going for as long as it needs nothing from outside."""
        table, procedure, answerer = self.table, self._procedure, self.answerer
        assert procedure is not None
        asked = 0
        try:
            while True:
                step = procedure.send(reply)
                if type(step) is Offer:
                    self.waiting = step
                    if not step.enabled and table.scene_id != FREE_PLAY:
                        self._stop("stuck", _NO_CHOICE, _("Add one with `else` in its label."))
                    return
                if type(step) is Question:
                    table.open_paragraph = -1
                    if answerer is None:
                        self.waiting = step
                        return
                    if (asked := asked + 1) > MOST_QUESTIONS:
                        raise EndlessQuestions(_("The rules go on asking: {question}", question=step.words))
                    reply = answerer(step)
                elif isinstance(step, Throw):
                    table.open_paragraph = table.open_paragraph if type(step) is PickThrow else -1
                    self.waiting = step
                    if self.stops_at_throws or (reply := self._throw(step)) is None:
                        return
                else:
                    reply = None
                    if table.narrating:
                        table.events.append(cast(Event, step))
                    if self.on_round and type(step) is RoundStart:
                        self.on_round()
        except (StopIteration, Halt):
            self.waiting = None
        except Fault as fault:
            self.waiting, self.fault = None, fault.diagnostic

    def _throw(self, request: Throw) -> list[int] | None:
        """The faces for a throw: rigged, scripted or seeded. None if play must wait for the player's, or stop."""
        if self.thrower:
            return self._record(self.thrower(self.state, request))
        state, dice, count = self.state, self.dice, request.count
        thrown = faces(self._start, state.drawn, count, request.sides)
        rigged = state.world.rigged
        if not (rigged or dice.script or dice.ask or dice.strict):
            return self._record(thrown)
        known = state.world.rigged_faces(request)
        scripted = list(dice.script)[: count - len(known)]
        if any(face > request.sides or face < 1 for face in scripted):
            message = _("A d{sides} cannot show {face}.", sides=request.sides, face=max(scripted))
            return self._stop("bad-dice", message)
        if len(known + scripted) < count and type(request) is not PickThrow:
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
        place = self.table.adventure.place(self._navigator.scene.at)
        self.fault = Diagnostic("error", code, place, message, hint)
        if not isinstance(self.waiting, Offer):
            self.waiting = None
        return None
