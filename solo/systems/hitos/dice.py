"""Three ten-sided dice, and which of them counts."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from solo.rules.events import Die, Mark

SIDES = 10
REROLLED_FROM = 6
"""An aspect against the hero takes every die this high."""
CRITICAL, ORDINARY, FUMBLE = 1, 0, -1
LOW, MIDDLE, HIGH = 0, 1, 2

Mode: TypeAlias = Literal["plain", "for", "against"]
"""Whether an aspect bears on a throw, and which way."""
SHIFTS = {"plain": 0, "for": 1, "against": -1}
Faces: TypeAlias = tuple[int, int, int]
"""Low, middle and high."""
Ranks: TypeAlias = tuple[int, ...]
"""Some of the dice, by their place in `Faces`."""

REROLLS: dict[str, Ranks] = {
    "reroll-none": (),
    "reroll-low": (LOW,),
    "reroll-mid": (MIDDLE,),
    "reroll-high": (HIGH,),
    "reroll-low-mid": (LOW, MIDDLE),
    "reroll-low-high": (LOW, HIGH),
    "reroll-mid-high": (MIDDLE, HIGH),
    "reroll-all": (LOW, MIDDLE, HIGH),
}
USUAL_REROLLS = {
    "for": ("reroll-none", "reroll-low", "reroll-low-mid", "reroll-all"),
    "against": ("reroll-none", "reroll-high", "reroll-mid-high", "reroll-all"),
}


class Reading(NamedTuple):
    """What a throw is worth. Readings compare as they do in an opposed roll."""

    grade: int
    """`CRITICAL`, `ORDINARY` or `FUMBLE`."""
    die: int

    def outcome(self, need: int) -> str:
        """The outcome where the die must reach `need`: the difficulty, less all that is added to it."""
        if self.grade:
            return "critical" if self.grade == CRITICAL else "fumble"
        return "success" if self.die >= need else "failure"


def in_order(faces: Iterable[int]) -> Faces:
    low, middle, high = sorted(faces)
    return low, middle, high


@cache
def read(faces: Faces, mode: Mode) -> Reading:
    low, middle, high = faces
    # Any double takes in the middle die.
    alike = faces.count(middle)
    grade = CRITICAL if middle == SIDES else FUMBLE if middle == 1 else ORDINARY
    if mode == "for":
        return Reading(grade, max(high, middle * alike))
    if mode == "against":
        return Reading(grade, -middle if alike > 1 else low)
    return Reading(grade, middle)


@cache
def kept(faces: Faces, rerolled: Ranks) -> tuple[int, ...]:
    return tuple(face for rank, face in enumerate(faces) if rank not in rerolled)


def high_dice(faces: Faces) -> Ranks:
    return tuple(rank for rank, face in enumerate(faces) if face >= REROLLED_FROM)


class Dice:
    """One throw: the faces that came up `first`, and the `faces` that stand after any aspect."""

    def __init__(self, first: Sequence[int]) -> None:
        self.first = first
        self.mode: Mode = "plain"
        self.rerolled: Ranks = ()
        self.new_faces: Sequence[int] = ()
        self.faces = in_order(first)
        self.reading = read(self.faces, "plain")

    def apply_aspect(self, mode: Mode, rerolled: Ranks, new_faces: Sequence[int]) -> None:
        self.mode, self.rerolled, self.new_faces = mode, rerolled, new_faces
        self.faces = in_order([*kept(self.faces, rerolled), *new_faces])
        self.reading = read(self.faces, mode)

    @property
    def values(self) -> Faces:
        """The low, middle and high dice for damage and healing. An invoked double stands for the high one."""
        low, middle, high = self.faces
        return low, middle, self.reading.die if self.mode == "for" else high

    @property
    def is_triple(self) -> bool:
        return self.faces[LOW] == self.faces[HIGH]

    @property
    def counts_as_set(self) -> bool:
        """Whether what counts is a double or triple, summed or made negative, and not one die."""
        return self.reading.die < 0 or self.reading.die > self.faces[HIGH]

    def drawn(self) -> list[Die]:
        """The dice to show, in the order thrown, marked as counting, idle or replaced."""
        counting = self.faces[MIDDLE] if self.counts_as_set else self.reading.die
        to_mark = self.faces.count(counting) if self.counts_as_set else 1
        return list(_marked((*self.first, *self.new_faces), self.rerolled, counting, to_mark))


@lru_cache(maxsize=2048)
def _marked(thrown: tuple[int, ...], rerolled: Ranks, counting: int, to_mark: int) -> list[Die]:
    by_rank = sorted(range(3), key=thrown.__getitem__)
    replaced = {by_rank[rank] for rank in rerolled}
    dice = []
    for place, face in enumerate(thrown):
        counts = place not in replaced and face == counting and to_mark > 0
        to_mark -= counts
        mark: Mark = "replaced" if place in replaced else "counts" if counts else "idle"
        dice.append(Die(SIDES, face, mark, extra=place > 2))
    return dice
