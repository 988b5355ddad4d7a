"""One simulated run, told as a playthrough."""

from collections.abc import Iterator
from textwrap import fill

from msgspec import Struct

from solo.authoring.simulation.runs import Plan, Run
from solo.authoring.simulation.tally import Tally, Trouble
from solo.engine.prompts import PromptOption
from solo.engine.search import Offer, Policy, SearchGame
from solo.engine.table import Passage
from solo.rules.events import Event
from solo.rules.odds import percent
from solo.rules.procedure import Question
from solo.story.adventure import Adventure, Ending
from solo.story.ops import Choice
from solo.words import catalog

_ = catalog(__name__)

_WIDTH = 100


class Playthrough(Struct):
    seed: int
    hero: str
    choices: int
    ending: Ending | None
    problem: Trouble | None
    lines: list[str]


def replay(adventure: Adventure, plan: Plan, seed: int, explaining: bool = False) -> Playthrough:
    """Plays the run with this seed as text. `explaining` adds the working of each roll."""
    run = Run(adventure, plan, seed, Tally(), narrating=True)
    narrator = run.policy = _Narrator(run.policy, run.game, explaining)
    trouble = run.play()
    narrator.catch_up()
    if trouble:
        narrator.lines += ["", f"! {trouble.message}"]
    state = run.game.state
    return Playthrough(seed, plan.hero_for(seed), state.choices, state.ending, trouble, narrator.lines)


class _Narrator:
    """Writes down what a policy is shown, and what it takes."""

    def __init__(self, policy: Policy, game: SearchGame, explaining: bool) -> None:
        self._policy = policy
        self._game = game
        self._explaining = explaining
        self.lines: list[str] = []

    def choose(self, offer: Offer) -> Choice:
        self.catch_up()
        choice = self._policy.choose(offer)
        self.lines.append("")
        for option in self._game.prompt().options:
            self._write(_menu_line(option), "  > " if option.choice is choice else "    ", "       ")
        self.lines.append("")
        return choice

    def answer(self, question: Question) -> str:
        self.catch_up()
        answer = self._policy.answer(question)
        label = next((option.label for option in question.options if option.id == answer), answer)
        if question.foregone() is None:
            self._write(f"{question.words} > {label}", "    ? ", "      ")
        return answer

    def catch_up(self) -> None:
        for event in self._game.table.take_events():
            if event.type in ("scene", "text", "ending"):
                self.lines += [""] if self.lines and self.lines[-1] else []
                self.lines += _story_lines(event)
                continue
            dice = " ".join(
                f"({die.face})" if die.mark == "replaced" else str(die.face) for die in event.dice
            )
            self._write(f"[{dice}] {event.words}" if dice else str(event.words), "    · ", "      ")
            for step in event.why if self._explaining else ():
                self._write(str(step), "        ", "          ")

    def _write(self, text: str, first: str, later: str) -> None:
        self.lines += fill(text, _WIDTH, initial_indent=first, subsequent_indent=later).split("\n")


def _menu_line(option: PromptOption) -> str:
    line = f"{option.id}. {option.label}"
    if not option.enabled:
        return str(_("{choice} [disabled: {reason}]", choice=line, reason=option.reason))
    if stakes := option.stakes and option.stakes():
        return (
            f"{line} [{stakes.summary}; {percent(stakes.odds.success)}]"
            if stakes.odds and stakes.odds.outcomes.successes
            else f"{line} [{stakes.summary}]"
        )
    return line


def _story_lines(event: Event) -> Iterator[str]:
    if not isinstance(event.words, Passage):
        yield f"## {event.words}" if event.type == "scene" else f"** {event.words} **"
        return
    shape = event.words.shape
    margin = "> " * shape.quotes + "  " * shape.indent
    text = f"{shape.marker} {event.words}" if shape.marker else str(event.words)
    for line in text.split("\n"):
        wrapped = fill(line, _WIDTH, initial_indent=margin, subsequent_indent=margin)
        yield from [margin + line] if shape.kind == "code" else wrapped.split("\n")
