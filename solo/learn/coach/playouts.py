"""Plays one option out to the end of its fight or long action, on dice of the coach's own."""

from collections import Counter
from contextlib import suppress
from random import Random
from zlib import crc32

from msgspec import Struct

from solo.engine.search import EndlessQuestions, Offer, SearchGame
from solo.learn.coach.position import Position
from solo.rules.procedure import Option, Procedure, Question, Throw
from solo.rules.verbs import Attempt, Result
from solo.story.ops import Choice

_MOST_TRIES = 30
"""Of a roll that is repeated towards a goal."""


class Playout(Struct, frozen=True):
    reached: bool
    down: bool
    then: Option | None
    """The next move from the same menu, or from the one that the option leads straight to."""


class _CarefulPlayer:
    """Takes the rules' advice. It seeds the dice turn by turn, so that playouts of two options share their luck."""

    def __init__(self, game: SearchGame, seed: int, rule: str) -> None:
        self._game, self._seed, self._rule = game, seed, rule
        self._seeded = Counter[str]()
        self._is_first = True
        self.then: Option | None = None

    def choose(self, offer: Offer) -> Choice:
        raise AssertionError("A playout ends before the story goes on.")

    def answer(self, question: Question) -> str:
        state, advised = self._game.state, question.advised()
        at_once, self._is_first = self._is_first and not state.drawn, False
        if state.drawn:
            fight = state.world.fight
            turn = f"{fight.round} {fight.acting}" if fight else ""
            self._seeded[turn] += 1
            self._game.reseed(self._seed << 32 | crc32(f"{turn} {self._seeded[turn]}".encode()))
        if self.then is None and (at_once or question.rule == self._rule):
            self.then = next((o for o in question.options if o.id == advised and o.selected is None), None)
        return advised


def play_out(position: Position, option_id: str, seed: int) -> Playout:
    game, stop = position.after(option_id, seed)
    player = _CarefulPlayer(game, seed, position.question.rule)
    with suppress(EndlessQuestions):
        game.play(player, 0)
    table, goal = game.table, position.goal
    reached: bool | None = bool(stop.result and stop.result.succeeded)
    if goal and goal.verdict and position.risk:
        random = Random(seed)
        for _try in range(_MOST_TRIES):
            if (reached := goal.verdict(table)) is not None or table.hero.down:
                break
            _run_carefully(position.risk.run(table, position.spec, Attempt()), random)
    return Playout(bool(reached), table.hero.down, player.then)


def _run_carefully(risk: Procedure[Result], random: Random) -> None:
    """Runs a risk with no story around it."""
    reply: object = None
    with suppress(StopIteration):
        while True:
            step = risk.send(reply)
            if isinstance(step, Throw):
                reply = [random.randint(1, step.sides) for _die in range(step.count)]
            else:
                reply = step.advised() if isinstance(step, Question) else None
