"""Plays a walkthrough's steps on a real game."""

from collections import deque

from solo.authoring.walkthrough.coverage import Coverage
from solo.authoring.walkthrough.expectations import Unmet, verify
from solo.authoring.walkthrough.matching import choices_holding, listing, option_named
from solo.authoring.walkthrough.steps import Act, As, Expect, Faces, Seed, Start, read_step
from solo.engine.commands import perform
from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.engine.navigation import ending_words
from solo.engine.prompts import PromptOption
from solo.engine.setup import new_state
from solo.rules.events import Event
from solo.rules.procedure import Question
from solo.rules.verbs import AUTO, BACK
from solo.story.adventure import Adventure
from solo.story.declarations import scene_key
from solo.words import catalog, joined

_ = catalog(__name__)

_MOST_QUESTIONS = 100_000
_REMEMBERED = 12


def _with_own_words(listed: str, question: Question) -> str:
    """An answer such as `write The Late Callers`, if this question takes it."""
    first = listed.partition(" ")[0]
    return listed if any(option.takes_text and option.id == first for option in question.options) else ""


class Player:
    """Plays steps, starting the game at the first that needs it. A step that fails raises `Refusal`."""

    def __init__(self, adventure: Adventure, coverage: Coverage | None = None) -> None:
        self._adventure = adventure
        self._declared = adventure.reader().declared
        self._coverage = coverage or Coverage()
        self._dice = Dice(strict=True)
        self._hero: str | None = None
        self._start: Start | None = None
        self._seed = 0
        self._game: Game | None = None
        self.shown: list[Event] = []
        """The events since the last `choose` or `do` began."""
        self.lately: deque[Event] = deque(maxlen=_REMEMBERED)

    @property
    def game(self) -> Game:
        if self._game is None:
            start = self._start or Start("", "", [])
            self._game = Game.new(
                self._adventure,
                hero=self._hero,
                seed=self._seed,
                dice=self._dice,
                start=start.scene,
                observer=self._coverage,
            )
            self._follow(self._game.events, start.options)
        return self._game

    def step(self, line: str) -> None:
        declared = self._declared
        match step := read_step(line, lambda name: declared.find_variable(name) or declared.find_clock(name)):
            case As() | Start():
                self._set_up(step)
            case Faces():
                self._dice.script += step.faces
            case Seed():
                self._seed, self._dice.strict = step.seed, False
                if self._game:
                    self._game.reseed(step.seed)
            case Act():
                self._act(step)
            case Expect():
                verify(step, self.game, self.shown)

    def finish(self) -> None:
        if self.game and self._dice.script:
            raise Refusal(_("Dice were left over: {faces}.", faces=joined(self._dice.script, " ")))

    def _set_up(self, step: As | Start) -> None:
        if self._game or (self._hero if isinstance(step, As) else self._start):
            raise Refusal(_("“as” and “start” come once each, before any “choose”, “do” or “expect”."))
        if isinstance(step, As):
            self._hero = step.hero
        elif scene_key(step.text) in self._declared.scenes:
            self._start = Start(step.text, step.text, [])
        else:
            self._start = step
        # A wrong name is a fault of this line, not of the one that begins the game.
        new_state(self._adventure, self._hero, 0, self._start.scene if self._start else None)

    def _act(self, step: Act) -> None:
        game = self.game
        if game.ending:
            raise Unmet(_("play to go on"), _("“{label}”", label=ending_words(game.ending)))
        asked = game.prompt.words if game.prompt and game.prompt.kind == "text" else None
        if asked and step.verb != "type":
            raise Unmet(_("the story's choices"), _("the question “{text}”, for a “type” step", text=asked))
        if step.verb == "type" and not asked:
            raise Unmet(_("a question to type an answer to"), _("none"))
        typed = self._find(step.subject).id if step.verb == "choose" else str(step.subject)
        rolls = self._coverage.rolls
        if step.outcome:
            game.force(step.outcome)
        self._follow(perform(game, typed) if step.verb == "do" else game.answer(typed), step.options)
        if step.outcome and self._coverage.rolls == rolls:
            raise Unmet(_("a roll to get “{outcome}”", outcome=step.outcome), _("no roll"))

    def _find(self, subject: str | int) -> PromptOption:
        shown = self.game.prompt.options if self.game.prompt else []
        enabled = [choice for choice in shown if choice.enabled]
        if isinstance(subject, int):
            found = [choice for choice in shown if choice.id == str(subject)]
        else:
            found = choices_holding(subject, enabled) or choices_holding(subject, shown)
        if not found:
            raise Unmet(_("a choice “{text}”", text=subject), listing(enabled))
        if not found[0].enabled:
            disabled = _("“{label}”, disabled ({reason})", label=found[0].label, reason=found[0].reason)
            raise Unmet(_("a choice “{text}”", text=subject), disabled)
        if len(found) > 1:
            raise Unmet(_("just one choice that holds “{text}”", text=subject), listing(found))
        return found[0]

    def _follow(self, events: list[Event], listed: list[str]) -> None:
        """Answers the rules' questions, up to the next menu."""
        game, wanted = self.game, deque(listed)
        self.shown = []
        passed: dict[str, None] = {}
        automatic = None
        for _question in range(_MOST_QUESTIONS):
            self.shown += events
            self.lately += events
            question = game.prompt.question if game.prompt else None
            if question is None:
                break
            passed |= dict.fromkeys(option.id for option in question.options)
            option = option_named(wanted[0], question.options) if wanted else None
            answer = option.id if option else _with_own_words(wanted[0], question) if wanted else ""
            if answer:
                wanted.popleft()
                passed.clear()
            # Auto-play hands back in danger, but a step that asks for it means the whole of that fight.
            fight = game.state.world.fight
            answer = answer or (AUTO.id if fight and fight is automatic else question.default)
            automatic = fight if answer == AUTO.id else automatic
            events = self._answer(answer)
        else:
            raise Refusal(_("The rules go on asking questions without end."))
        if game.fault and game.fault.code != "stuck":
            raise Refusal(game.fault.message if game.fault.code == "bad-dice" else game.fault.headline())
        if wanted:
            offered = (
                _("These were: {options}.", options=joined(passed)) if passed else _("Nothing was asked.")
            )
            raise Refusal(
                _("The option “{option}” was never on offer. {offered}", option=wanted[0], offered=offered)
            )

    def _answer(self, option: str) -> list[Event]:
        queued = deque(self._dice.script)
        events = self.game.answer(option)
        if option == BACK.id:
            self._dice.script = queued
        return events
