"""The menus that a fight puts to the player: what to do with a turn, and to whom."""

from collections.abc import Callable, Iterable
from typing import Generic

from msgspec import Struct

from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, Question, T, ask
from solo.rules.sheet import Sheet
from solo.words import Words


class Move(Struct, Generic[T], frozen=True):
    """An option of a turn's menu, with the rule that plays it."""

    option: Option
    play: Callable[[], Procedure[T]]


def choose_move(
    rule: str,
    words: Words,
    moves: Iterable[Move[T]],
    default: str = "",
    stakes: Callable[[], Stakes] | None = None,
    advice: Callable[[], str] | None = None,
) -> Procedure[T]:
    """Asks which move to make, and plays it. With no `default`, the first is the default."""
    offered = {move.option.id: move for move in moves}
    options = [move.option for move in offered.values()]
    answer = yield from ask(Question(rule, words, options, default or options[0].id, stakes, advice))
    return (yield from offered[answer].play())


def option_id(verb: str, fighter: Sheet) -> str:
    """The id of an option that is aimed at someone: `target-thug-2`."""
    return f"{verb}-{fighter.id.replace('_', '-')}"
