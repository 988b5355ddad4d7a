"""Runs the `test` blocks of an adventure."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from solo.engine.asides import evaluate, perform
from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.engine.game import Game
from solo.engine.prompts import Offered
from solo.engine.stage import Watcher
from solo.rules.events import Event
from solo.rules.vocabulary import fold, loosely
from solo.story.adventure import Adventure
from solo.story.declarations import scene_key
from solo.story.diagnostics import Report
from solo.story.markdown import Document
from solo.story.source import Place, Source, read_text
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_QUOTES = str.maketrans("“”‘’", "\"\"''")


class Walkthrough(Struct):
    name: str
    place: Place
    steps: Sequence[str]


class Verdict(Struct):
    walkthrough: Walkthrough
    line: int
    message: Words | None
    """None if it passed."""


def walkthroughs_of(adventure: Adventure) -> Iterator[Walkthrough]:
    for block in adventure.tests:
        yield Walkthrough(block.info, adventure.place(block.at), block.text.split("\n"))
    for source in adventure.sources:
        if source.path and (beside := source.path.with_suffix(".test.md")).exists():
            tests = Source(str(beside), read_text(beside))
            for block in Document(tests, 0, Report([tests])).tests:
                yield Walkthrough(block.info, tests.place(block.at), block.text.split("\n"))


def run_walkthrough(
    adventure: Adventure, walkthrough: Walkthrough, watcher: Watcher | None = None
) -> Verdict:
    player = Player(adventure, watcher)
    line = walkthrough.place.line
    try:
        for line, step in enumerate(walkthrough.steps, walkthrough.place.line + 1):  # noqa: B007
            player.step(step)
        line = walkthrough.place.line
        player.finish()
    except Refusal as failure:
        return Verdict(walkthrough, line, failure.message)
    return Verdict(walkthrough, walkthrough.place.line, None)


class Player:
    """Plays a walkthrough's steps. One that fails raises `Refusal`."""

    def __init__(self, adventure: Adventure, watcher: Watcher | None = None) -> None:
        self._adventure = adventure
        self._watcher = watcher
        self._dice = Dice(strict=True)
        self._hero: str | None = None
        self._start: str | None = None
        self._seed = 0
        self._game: Game | None = None
        self.shown: list[Event] = []
        """Since the last `choose` or `do` began."""

    @property
    def game(self) -> Game:
        if self._game is None:
            self._game = Game.new(
                self._adventure,
                hero=self._hero,
                seed=self._seed,
                dice=self._dice,
                start=self._start,
                watcher=self._watcher,
            )
            self._follow(self._game.events, [])
        return self._game

    def step(self, text: str) -> None:
        verb, _space, rest = text.translate(_QUOTES).strip().partition(" ")
        if verb == "as":
            self._hero = rest.strip('" ')
        elif verb == "start":
            self._start = rest.strip('" ')
        elif verb == "dice":
            self._dice.script += map(int, re.findall(r"\d+", rest))
        elif verb == "seed":
            self._seed, self._dice.strict = int(rest), False
            if self._game:
                self._game.driver.reseed(self._seed)
        elif match := re.fullmatch(r'choose "(.*)"(?: gets (\S+))?(?: with (.*))?', f"{verb} {rest}"):
            self._choose(match[1], match[2], match[3] or "")
        elif match := re.fullmatch(r"do `(.*)`(?: with (.*))?", f"{verb} {rest}"):
            self._follow(perform(self.game, match[1]), _options(match[2] or ""))
        elif verb == "expect":
            if not self._holds(rest):
                raise Refusal(_("Not so: {step}", step=text))
        elif verb:
            raise Refusal(_("“{step}” is not a step.", step=text))

    def finish(self) -> None:
        if self.game and self._dice.script:
            raise Refusal(_("Dice were left over: {faces}.", faces=joined(self._dice.script, " ")))

    def _enabled(self, text: str) -> list[Offered]:
        options = [o for o in self.game.prompt.options if o.enabled] if self.game.prompt else []
        return [option for option in options if fold(text) in fold(str(option.label))]

    def _choose(self, text: str, outcome: str | None, options: str) -> None:
        matching = self._enabled(text)
        if len(matching) != 1:
            raise Refusal(_("{count} enabled choices hold “{text}”.", count=len(matching), text=text))
        if outcome:
            self.game.force(outcome)
        self._follow(self.game.answer(matching[0].id), _options(options))

    def _follow(self, events: list[Event], wanted: list[str]) -> None:
        game, self.shown = self.game, list(events)
        while (prompt := game.prompt) and prompt.kind == "rules":
            listed = next(
                (o.id for o in prompt.options if wanted and loosely(o.id) == loosely(wanted[0])), None
            )
            del wanted[: bool(listed)]
            self.shown += game.answer(listed or prompt.default or "")
        if game.fault and game.fault.code != "stuck":
            raise Refusal(game.fault.message)
        if wanted:
            raise Refusal(_("The option “{option}” was never on offer.", option=wanted[0]))

    def _holds(self, claim: str) -> bool:
        game = self.game
        if match := re.fullmatch(r'(no )?(text|choice) "(.*)"', claim):
            told = (str(e.words) for e in self.shown if e.type not in ("choice", "answer", "scene"))
            found = (
                self._enabled(match[3])
                if match[2] == "choice"
                else match[3] in " ".join(told).translate(_QUOTES)
            )
            return bool(found) != bool(match[1])
        if claim.startswith("at "):
            return scene_key(game.scene) == scene_key(claim[3:])
        if match := re.fullmatch(r"ended ?(\w*)", claim):
            return game.ending is not None and match[1] in ("", game.ending.kind)
        return bool(evaluate(game, claim))


def _options(listed: str) -> list[str]:
    return [option.strip() for option in listed.split(",") if option.strip()]
