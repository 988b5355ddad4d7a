"""Plays one option out to the end of its fight or long action, on dice of the coach's own."""

from collections import Counter
from contextlib import suppress
from typing import TypeAlias
from zlib import crc32

from msgspec import Struct, msgpack, structs

from solo.engine.dice import faces, stream
from solo.engine.search import EndlessQuestions, Halt, Offer, State
from solo.learn.coach.position import Position, turn_of
from solo.rules.procedure import Option, Procedure, Question, Throw
from solo.rules.verbs import Attempt, Result
from solo.story.ops import Choice

_MOST_TRIES = 30
"""Of a roll that is repeated towards a goal."""
_THROW_SPAN = 256
"""How much of the stream each throw has to itself."""

Endings: TypeAlias = dict[int, tuple[bool, bool, int]]
"""How an adventure's playouts have ended, by the hash of a seed and a round's opening state.

Each is `reached`, `down` and the last round. A playout that comes to one of those states can only end the same
way, so sharing them saves time, and changes no result.
"""


class Playout(Struct, frozen=True):
    reached: bool
    down: bool
    then: Option | None
    """The next move from the same menu, or from the one that the option leads straight to."""
    rounds: int = 0
    """How many more of the fight began."""


class TurnDice:
    """Fair dice that follow from a seed, the turn, and a throw's place in the turn.

    Two games with one seed therefore share their luck, even once one has thrown more dice than the other.
    """

    def __init__(self, seed: int) -> None:
        self._start = stream(seed)
        self.thrown = Counter[str]()

    def throw(self, state: State, request: Throw) -> list[int]:
        turn = turn_of(state)
        self.thrown[turn] += 1
        place = crc32(f"{turn} {self.thrown[turn]}".encode())
        return faces(self._start, place * _THROW_SPAN, request.count, request.sides)


class _CarefulPlayer:
    """Takes the rules' advice, and notes its next move."""

    def __init__(self, position: Position, state: State, dice: TurnDice) -> None:
        self._position, self._state, self._dice = position, state, dice
        self._is_first = True
        self.then: Option | None = None

    def choose(self, offer: Offer) -> Choice:
        raise AssertionError("A playout ends before the story goes on.")

    def answer(self, question: Question) -> str:
        advised = question.advised()
        at_once, self._is_first = self._is_first and not self._dice.thrown, False
        at_once = at_once and turn_of(self._state) == self._position.turn
        if self.then is None and (at_once or question.rule == self._position.question.rule):
            self.then = next((o for o in question.options if o.id == advised and o.selected is None), None)
        return advised


def prepares(option: Option) -> bool:
    """Whether it is better told together with the move that follows it."""
    return option.selected is not None or not option.chance


def play_out(position: Position, option_id: str, seed: int, endings: Endings | None = None) -> Playout:
    game, stop = position.after(option_id)
    dice, known = TurnDice(seed), {} if endings is None else endings
    player = _CarefulPlayer(position, game.state, dice)
    needs_next = any(option.id == option_id and prepares(option) for option in position.question.options)
    fight = game.state.world.fight
    first_round = fight.round if fight else 0
    openings: list[int] = []

    def stop_if_known() -> None:
        if player.then or not needs_next:
            opening = structs.replace(game.state, seed=seed, drawn=0, turn=0, choices=0)
            openings.append(hash(msgpack.encode(opening)))
            if openings[-1] in known:
                raise Halt

    with suppress(EndlessQuestions):
        game.play(player, 0, thrower=dice.throw, on_round=None if endings is None else stop_if_known)
    if not (ending := known.get(openings[-1]) if openings else None):
        table, goal = game.table, position.goal
        reached: bool | None = bool(stop.result and stop.result.succeeded)
        if goal and goal.verdict and position.risk:
            for _try in range(_MOST_TRIES):
                if (reached := goal.verdict(table)) is not None or table.hero.down:
                    break
                _run_carefully(position.risk.run(table, position.spec, Attempt()), dice, game.state)
        ending = bool(reached), table.hero.down, fight.round if fight else 0
    known.update(dict.fromkeys(openings, ending))
    is_reached, is_down, last_round = ending
    return Playout(is_reached, is_down, player.then, last_round - first_round)


def _run_carefully(risk: Procedure[Result], dice: TurnDice, state: State) -> None:
    """Runs a risk with no story around it."""
    reply: object = None
    with suppress(StopIteration):
        while True:
            step = risk.send(reply)
            if isinstance(step, Throw):
                reply = dice.throw(state, step)
            else:
                reply = step.advised() if isinstance(step, Question) else None
