"""Where faces come from: a seed and a counter, a script, or the player's own dice."""

import re
from collections import deque
from collections.abc import Iterable, Sequence
from functools import lru_cache

from solo.rules.procedure import Throw
from solo.words import Words, catalog

_ = catalog(__name__)

_MASK = 2**64 - 1
_GOLDEN = 0x9E3779B97F4A7C15


class Dice:
    """Where a game gets its faces: `script` first; then the player if `ask`, a fault if `strict`, or else the seed."""

    def __init__(self, script: Iterable[int] = (), *, ask: bool = False, strict: bool = False) -> None:
        self.script = deque(script)
        self.ask = ask
        self.strict = strict


@lru_cache(maxsize=64)
def stream(seed: int, name: int = 0) -> int:
    """The start of one of a seed's independent streams."""
    return _mix((_mix(seed & _MASK) + name * _GOLDEN) & _MASK)


def faces(start: int, drawn: int, count: int, sides: int) -> list[int]:
    """The faces that follow the first `drawn` of a stream, by SplitMix64. So undo and reloading never reroll."""
    thrown: list[int] = []
    counter = start + drawn * _GOLDEN
    for _die in range(count):
        z = counter = (counter + _GOLDEN) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        thrown.append(((z ^ (z >> 31)) * sides >> 64) + 1)
    return thrown


def _mix(value: int) -> int:
    return faces(value, 0, 1, 2**64)[0] - 1


def read_faces(typed: str, request: Throw) -> list[int] | None:
    """What a player typed, if it is the right number of faces. A d10's 0 is its 10."""
    numbers = re.split(r"[\s,;]+", typed.strip(" \t\r\n,;[]"))
    if not all(re.fullmatch(r"[0-9]{1,4}", number) for number in numbers):
        return None
    thrown = [10 if request.sides == 10 and number == "0" else int(number) for number in numbers]
    return thrown if can_show(request, thrown) else None


def can_show(request: Throw, thrown: Sequence[int]) -> bool:
    return len(thrown) == request.count and all(1 <= face <= request.sides for face in thrown)


def request_words(request: Throw) -> Words:
    return _.plural(
        "Throw {n}d{sides} ({purpose}), and give its face, from 1 to {sides}.",
        "Throw {n}d{sides} ({purpose}), and give the {n} faces, each from 1 to {sides}.",
        request.count,
        sides=request.sides,
        purpose=request.purpose,
    )
