"""Throwing a pool of d10s and counting its successes."""

from collections.abc import Sequence

from msgspec import Struct

from solo.rules.events import Die
from solo.rules.procedure import MOST_DICE, Procedure, Throw
from solo.words import Words, catalog

_ = catalog(__name__)

SIDES = 10
TARGET = 8
EXCEPTIONAL = 5
INSPIRED_EXCEPTIONAL = 3
MOST_HELP = 20
BOTCHED_HELP = -4

_REROLLS, _ADDED = _("Rote rerolls"), _("Added dice")


class Pool(Struct, frozen=True):
    size: int
    """Below 1, it is a chance die."""
    again: int = 10
    rote: bool = False

    @property
    def as_thrown(self) -> "Pool":
        """A chance die is the same however far below 1 the pool is, and adds no dice."""
        return self if self.size > 0 else Pool(0, 10, self.rote)

    def plus(self, dice: int) -> "Pool":
        return Pool(min(MOST_DICE, self.size + dice), self.again, self.rote) if dice else self


class RolledPool(Struct):
    """The dice of one roll, as they fell."""

    pool: Pool
    first: Sequence[int]
    rerolls: Sequence[int]
    added: Sequence[int]
    successes: int
    botched: bool = False
    """Whether it was a chance die that showed a 1."""

    def dice(self) -> list[Die]:
        target = TARGET if self.pool.size > 0 else SIDES
        return [
            Die(SIDES, face, "counts" if face >= target else "replaced" if self.rerolls else "idle")
            for face in self.first
        ] + [
            Die(SIDES, face, "counts" if face >= target else "idle", extra=True)
            for face in (*self.rerolls, *self.added)
        ]


def throw_pool(pool: Pool, purpose: Words) -> Procedure[RolledPool]:
    if pool.size < 1:
        return (yield from _throw_chance_die(pool, purpose))
    first: list[int] = yield Throw(pool.size, SIDES, purpose)
    hits = [face for face in first if face >= TARGET]
    rerolls: list[int] = []
    if pool.rote and len(hits) < pool.size:
        rerolls = yield Throw(pool.size - len(hits), SIDES, _REROLLS)
        hits += [face for face in rerolls if face >= TARGET]
    successes = len(hits)
    added: list[int] = []
    # Only loaded dice could reach the bound.
    while hits and max(hits) >= pool.again and len(added) < MOST_DICE * SIDES:
        faces: list[int] = yield Throw(sum(face >= pool.again for face in hits), SIDES, _ADDED)
        added += faces
        hits = [face for face in faces if face >= TARGET]
        successes += len(hits)
    return RolledPool(pool, first, rerolls, added, successes)


def _throw_chance_die(pool: Pool, purpose: Words) -> Procedure[RolledPool]:
    first: list[int] = yield Throw(1, SIDES, purpose)
    rerolls: list[int] = []
    if pool.rote and 1 < first[0] < SIDES:
        rerolls = yield Throw(1, SIDES, _REROLLS)
    face = (rerolls or first)[0]
    return RolledPool(pool, first, rerolls, (), int(face == SIDES), face == 1)


def grade(successes: int, opposing: int, spent: frozenset[str]) -> tuple[str, int]:
    """The outcome and the successes of a roll that is not botched, allowing for the Conditions spent on it."""
    if not successes and ("steadfast" in spent or "informed" in spent):
        return ("failure" if opposing else "success"), 1
    if successes <= opposing:
        return "failure", successes
    needed = 1 if "informed" in spent else INSPIRED_EXCEPTIONAL if "inspired" in spent else EXCEPTIONAL
    return ("exceptional" if successes >= needed else "success"), successes


def help_dice(successes: int, botched: bool) -> int:
    """The dice that teamwork adds to a roll, given how the helpers did."""
    return min(successes, MOST_HELP) + BOTCHED_HELP * botched
