"""Writes what was played as a walkthrough."""

import json
from collections import deque
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct, field

from solo.authoring.walkthrough.blocks import Walkthrough
from solo.authoring.walkthrough.coverage import Coverage
from solo.authoring.walkthrough.matching import choices_holding, option_named
from solo.authoring.walkthrough.steps import straight
from solo.authoring.walkthrough.verdicts import run_walkthrough
from solo.engine.checkpoints import Answer, Checkpoint, state_of
from solo.engine.faults import Refusal
from solo.engine.menus import Offer
from solo.engine.search import SearchGame
from solo.engine.setup import new_state
from solo.engine.typed_answers import text_of_answer
from solo.rules.mistakes import Mistake
from solo.rules.procedure import AUTO_ID, Question, Throw
from solo.story.adventure import Adventure
from solo.story.ops import Choice
from solo.story.prose import UNSEEN, Run
from solo.story.source import Place
from solo.words import catalog

_ = catalog(__name__)

_NOWHERE = Place("", 0, 1)
_SPANISH = {
    "as": "como",
    "start": "empezar",
    "dice": "dados",
    "choose": "elegir",
    "type": "escribir",
    "gets": "saca",
    "with": "con",
    "expect": "esperar",
    "at": "en",
    "ended": "fin",
    "victory": "victoria",
    "defeat": "derrota",
}
_NOT_REPLAYABLE = _(
    "This game cannot be played again from its start: the adventure was edited, or the game was altered, on the way."
)


class _Turn(Struct):
    """What was played from one story prompt to the next."""

    choice: str = ""
    verb: str = "choose"
    outcome: str = ""
    throws: list[list[int]] = field(default_factory=list)
    answers: list[tuple[Question, str]] = field(default_factory=list)

    def listed(self) -> list[str]:
        """The options to write after `with`. A default is listed only where the next would be taken too soon.

        After `auto` all are listed, since a walkthrough would else answer each hand-back with `auto` again.
        """
        listed: deque[str] = deque()
        automatic = next(
            (n for n, (_q, taken) in enumerate(self.answers) if taken == AUTO_ID), len(self.answers)
        )
        for number, (question, taken) in reversed(list(enumerate(self.answers))):
            if (
                number > automatic
                or taken != question.default
                or (listed and option_named(listed[0].strip('"').partition(" ")[0], question.options))
            ):
                listed.appendleft(taken)
        return list(listed)


class Recorder:
    """Plays recorded answers again, to learn what each of them answered. Raises `Refusal` if one does not fit."""

    def __init__(self, adventure: Adventure, hero: str, start: str, answers: Iterable[Answer]) -> None:
        self._adventure = adventure
        self._start = "" if start == adventure.start else start
        self._hero = hero
        self._turns = [_Turn()]
        self._forced = ""
        self._rolls = Coverage()
        self.game = SearchGame(adventure, new_state(adventure, hero, 0, start), observer=self._rolls)
        for answer in answers:
            self._repeat(answer)

    def walkthrough(self, name: str, *, thorough: bool = False) -> Walkthrough:
        """The steps, then an `expect` of where play came to; if `thorough`, of the variables and clocks too."""
        steps = [*self._steps(), *self._expectations(thorough)]
        return Walkthrough(" ".join(name.replace("`", "'").split()), _NOWHERE, steps)

    def _word(self, word: str) -> str:
        return _SPANISH.get(word, word) if self._adventure.language == "es" else word

    def _repeat(self, answer: Answer) -> None:
        waiting, turn, rolls = self.game.waiting, self._turns[-1], self._rolls.rolls
        forced = self.game.state.forced
        if isinstance(waiting, Offer) and (found := [c for c in waiting.enabled if c.key == answer.choice]):
            self._turns.append(turn := _Turn(self._name(found[0])))
            self._forced = forced
        elif isinstance(waiting, Question) and waiting.present_text is not None:
            text = text_of_answer(waiting, f"{answer.option} {answer.text}")
            self._turns.append(turn := _Turn(f'"{text}"', "type"))
        elif isinstance(waiting, Question):
            turn.answers.append(
                (waiting, f'"{answer.option} {answer.text}"' if answer.text else answer.option)
            )
        elif isinstance(waiting, Throw):
            turn.throws.append(answer.faces[len(self.game.state.world.rigged) :])
        elif not answer.forced:
            raise Refusal(_NOT_REPLAYABLE)
        try:
            self.game.step(answer)
        except Refusal:
            raise Refusal(_NOT_REPLAYABLE) from None
        if self._rolls.rolls > rolls:
            turn.outcome = self._forced

    def _name(self, choice: Choice) -> str:
        """How `choose` names a choice: by fixed words of its label that no other has, else by its number."""
        shown = self.game.prompt().options
        seen = (part for part in choice.label if not (isinstance(part, Run) and part.style & UNSEEN))
        stretches = "".join(part.text if isinstance(part, Run) else "\0" for part in seen).split("\0")
        for text in sorted(map(straight, stretches), key=len, reverse=True):
            holding = choices_holding(text, [option for option in shown if option.enabled]) if text else []
            if len(holding) == 1 and holding[0].choice is choice and '" ' not in text and '",' not in text:
                return f'"{text}"'
        return next(option.id for option in shown if option.choice is choice)

    def _steps(self) -> Iterator[str]:
        word = self._word
        if len(self._adventure.heroes) > 1:
            yield f"{word('as')} {self._hero}"
        for turn in self._turns:
            options = f" {word('with')} {', '.join(listed)}" if (listed := turn.listed()) else ""
            if not turn.choice and (self._start or options):
                yield f"{word('start')} {self._start}".rstrip() + options
            if faces := "  ".join(" ".join(map(str, thrown)) for thrown in turn.throws if thrown):
                yield f"{word('dice')} {faces}"
            if turn.choice:
                outcome = turn.outcome and f" {word('gets')} {turn.outcome}"
                yield f"{word(turn.verb)} {turn.choice}{outcome}{options}"

    def _expectations(self, thorough: bool) -> Iterator[str]:
        word, state = self._word, self.game.state
        yield f"{word('expect')} {word('at')} {state.frame.scene}"
        if state.ending:
            yield f"{word('expect')} {word('ended')} {word(state.ending.kind)}"
        starts = {**dict.fromkeys(self._adventure.clocks, 0), **self._adventure.variables}
        for name, value in {**state.world.clocks, **state.variables}.items() if thorough else ():
            claim = f"{name} == {json.dumps(value, ensure_ascii=False)}"
            if value != starts[name] and self._holds(claim):
                yield f"{word('expect')} {claim}"

    def _holds(self, claim: str) -> bool:
        """Whether an `expect` would pass, which it may not for a text that cannot stand between quotes."""
        try:
            return bool(self._adventure.reader().expression(claim).evaluate(self.game.table))
        except Mistake:
            return False


def record_game(adventure: Adventure, checkpoints: Sequence[Checkpoint], name: str) -> Walkthrough:
    """A walkthrough of a game up to its last story prompt or its ending, which has been seen to pass.

    `checkpoints` are the game's `past` and then its `checkpoint`. Raises `Refusal`.
    """
    first, last = state_of(checkpoints[0].snapshot), state_of(checkpoints[-1].snapshot)
    if len(checkpoints) < 2:
        raise Refusal(_("This game has not yet come to its first choice."))
    if first.world.hero not in (hero.id for hero in adventure.heroes):
        raise Refusal(_("A walkthrough can play only the adventure's own heroes."))
    answers = (answer for checkpoint in checkpoints[:-1] for answer in checkpoint.answers)
    recorder = Recorder(adventure, first.world.hero, first.frame.scene, answers)
    state = recorder.game.state
    walkthrough = recorder.walkthrough(name, thorough=True)
    same = (state.frame.scene, state.ending, state.variables) == (
        last.frame.scene,
        last.ending,
        last.variables,
    )
    if not same or not run_walkthrough(adventure, walkthrough).passed:
        raise Refusal(_NOT_REPLAYABLE)
    return walkthrough
