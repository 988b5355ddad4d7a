"""Three ten-sided dice, and which of them counts."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from solo.rules.events import Die

SIDES = 10
REROLLED_FROM = 6
"""An aspect against the hero takes every die this high."""
CRITICAL, ORDINARY, FUMBLE = 1, 0, -1

Mode: TypeAlias = Literal["plain", "for", "against"]
Faces: TypeAlias = tuple[int, int, int]
"""Low, middle and high."""
Ranks: TypeAlias = tuple[int, ...]
"""Some of the dice, by their place in `Faces`."""

REROLLS: dict[str, Ranks] = {
    "reroll-none": (),
    "reroll-low": (0,),
    "reroll-mid": (1,),
    "reroll-high": (2,),
    "reroll-low-mid": (0, 1),
    "reroll-low-high": (0, 2),
    "reroll-mid-high": (1, 2),
    "reroll-all": (0, 1, 2),
}


class Reading(NamedTuple):
    """Ordered as an opposed roll orders them."""

    grade: int
    die: int

    def outcome(self, need: int) -> str:
        """`need` is the difficulty, less all that is added to the die."""
        if self.grade:
            return "critical" if self.grade == CRITICAL else "fumble"
        return "success" if self.die >= need else "failure"

    def succeeds(self, need: int) -> bool:
        return self.grade == CRITICAL if self.grade else self.die >= need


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


def kept(faces: Faces, rerolled: Ranks) -> tuple[int, ...]:
    return tuple(face for rank, face in enumerate(faces) if rank not in rerolled)


def high_dice(faces: Faces) -> Ranks:
    return tuple(rank for rank, face in enumerate(faces) if face >= REROLLED_FROM)


class Dice:
    """One throw, with whatever an aspect has made of it."""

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
    def is_triple(self) -> bool:
        return self.faces[0] == self.faces[2]

    @property
    def counts_as_set(self) -> bool:
        """What counts is a double or triple, summed or made negative, and not one die."""
        return self.reading.die < 0 or self.reading.die > self.faces[2]

    def drawn(self) -> list[Die]:
        by_rank = sorted(range(3), key=self.first.__getitem__)
        replaced = {by_rank[rank] for rank in self.rerolled}
        counting = self.faces[1] if self.counts_as_set else self.reading.die
        to_mark = self.faces.count(counting) if self.counts_as_set else 1
        dice = []
        for place, face in enumerate([*self.first, *self.new_faces]):
            counts = place not in replaced and face == counting and to_mark > 0
            to_mark -= counts
            dice.append(
                Die(
                    SIDES,
                    face,
                    "replaced" if place in replaced else "counts" if counts else "idle",
                    place > 2,
                )
            )
        return dice
