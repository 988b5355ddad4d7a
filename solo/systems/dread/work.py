"""The exact chances of work that takes several rolls, or takes time in which the hero bleeds."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import NamedTuple

from msgspec import Struct

from solo.systems.dread.odds import (
    Strength,
    at_least,
    contest_winner,
    decided_contests,
    hit_chances,
    steps_for,
)
from solo.systems.dread.terms import BLEEDING_INTERVAL, NEEDED

MOST_ROLLS_COUNTED = 100
"""Past this many, the exact fractions run to thousands of digits."""

_NEVER, _ALWAYS = Fraction(0), Fraction(1)


class Work(Struct, frozen=True):
    """All the numbers that set the odds. A list has an item for now, and one for each wound that can be survived."""

    own: tuple[Strength, ...]
    rival: Strength | None = None
    bleeding: tuple[Strength, ...] = ()
    """The roll against bleeding. Empty where there is none to count."""
    minutes: int = 0

    def can_be_counted(self, steps: int) -> bool:
        if not self.bleeding:
            return True
        lap = lcm(self.minutes, BLEEDING_INTERVAL)
        rolls = lap // self.minutes + lap // BLEEDING_INTERVAL
        return rolls * steps * (2 if self.rival else 1) <= MOST_ROLLS_COUNTED


class Position(NamedTuple):
    """How the work stands before a roll."""

    left: int
    rival_left: int
    minutes_bleeding: int = 0
    wounds: int = 0
    """Those that bleeding has added."""


class Leg(NamedTuple):
    """What one roll does to the work."""

    steps: int
    rival_steps: int
    ruins: bool


class Prospects(NamedTuple):
    """The chances of finishing alive, and of bleeding to death, for someone who never stops."""

    success: Fraction
    death: Fraction


def leg_alone(hits: int) -> Leg:
    return Leg(steps_for(hits) if hits >= NEEDED else 0, 0, not hits)


def leg_of_race(hits: int, rival_hits: int, won: bool) -> Leg:
    return Leg(steps_for(hits), 0, False) if won else Leg(0, steps_for(rival_hits), not hits)


@lru_cache(maxsize=256)
def worsening(bleeding: tuple[Strength, ...], wounds: int, rolls: int) -> dict[int, Fraction]:
    """The chance of each count of added wounds after so many rolls. The count `len(bleeding)` is death."""
    holds = [at_least(hit_chances(*strength), NEEDED) for strength in bleeding] + [_ALWAYS]
    chances = {wounds: _ALWAYS}
    for _roll in range(rolls):
        after: dict[int, Fraction] = defaultdict(Fraction)
        for count, chance in chances.items():
            after[count] += chance * holds[count]
            after[count + 1] += chance * (1 - holds[count])
        chances = {count: chance for count, chance in after.items() if chance}
    return chances


@lru_cache(maxsize=4096)
def prospects(work: Work, start: Position) -> Prospects:
    # Rolls that change nothing bring the work round to where it was, so one lap of them is summed.
    success = death = _NEVER
    at, unchanged = start, _ALWAYS
    while True:
        idle = _NEVER
        for leg, chance in _legs(work.own[at.wounds], work.rival).items():
            for after, then in _after(work, at, leg):
                if after._replace(minutes_bleeding=at.minutes_bleeding) == at and not leg.ruins:
                    idle += chance * then
                else:
                    onward = _onward(work, after, leg)
                    success += unchanged * chance * then * onward.success
                    death += unchanged * chance * then * onward.death
        unchanged *= idle
        at = at._replace(minutes_bleeding=(at.minutes_bleeding + work.minutes) % BLEEDING_INTERVAL)
        if at == start or not unchanged:
            return Prospects(success / (1 - unchanged), death / (1 - unchanged))


@lru_cache(maxsize=1024)
def chance_given(work: Work, at: Position, hits: int) -> Fraction:
    """The chance of finishing, where the present roll ends with these hits and any rival is still to throw."""

    def chance_after(leg: Leg) -> Fraction:
        return sum((p * _onward(work, after, leg).success for after, p in _after(work, at, leg)), _NEVER)

    if not work.rival:
        return chance_after(leg_alone(hits))
    total = _NEVER
    for rival_hits, chance in enumerate(hit_chances(*work.rival)):
        won = contest_winner(hits, work.own[at.wounds][0], rival_hits, work.rival[0])
        dead_heat = won is None
        total += chance * (
            prospects(work, at).success
            if dead_heat
            else chance_after(leg_of_race(hits, rival_hits, bool(won)))
        )
    return total


@lru_cache(maxsize=256)
def _legs(own: Strength, rival: Strength | None) -> dict[Leg, Fraction]:
    legs: dict[Leg, Fraction] = defaultdict(Fraction)
    if rival:
        for hits, rival_hits, won, chance in decided_contests(own, rival):
            legs[leg_of_race(hits, rival_hits, won)] += chance
    else:
        for hits, chance in enumerate(hit_chances(*own)):
            legs[leg_alone(hits)] += chance
    return legs


def _after(work: Work, at: Position, leg: Leg) -> list[tuple[Position, Fraction]]:
    """Where a leg and its time may leave the work, each with its chance."""
    rolls, minutes = divmod(at.minutes_bleeding + work.minutes, BLEEDING_INTERVAL)
    return [
        (Position(at.left - leg.steps, at.rival_left - leg.rival_steps, minutes, wounds), chance)
        for wounds, chance in worsening(work.bleeding, at.wounds, rolls).items()
    ]


def _onward(work: Work, at: Position, leg: Leg) -> Prospects:
    if at.wounds == len(work.own):
        return Prospects(_NEVER, _ALWAYS)
    if leg.ruins or at.left <= 0 or at.rival_left <= 0:
        return Prospects(Fraction(at.left <= 0), _NEVER)
    return prospects(work, at)
