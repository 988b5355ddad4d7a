"""Exact chances, cached by the numbers that set them."""

from fractions import Fraction
from functools import cache, lru_cache
from math import comb
from typing import TypeAlias

from solo.systems.dread.terms import DICE, SIDES

Chances: TypeAlias = tuple[Fraction, ...]
"""The chance of each number of hits, from none to five."""

Strength: TypeAlias = tuple[int, int]
"""The two numbers that set a pool's odds: the highest face that hits, and the rerolls."""

_NEVER = Fraction(0)


def _binomial(dice: int, hits: int, target: int) -> Fraction:
    chance = Fraction(target, SIDES)
    return comb(dice, hits) * chance**hits * (1 - chance) ** (dice - hits) if 0 <= hits <= dice else _NEVER


@cache
def after_rerolls(hits: int, target: int, rerolls: int) -> Chances:
    """The chance of each final number of hits, after a first throw of so many."""
    dice = min(rerolls, DICE - hits)
    return tuple(_binomial(dice, total - hits, target) for total in range(DICE + 1))


@cache
def hit_chances(target: int, rerolls: int) -> Chances:
    firsts = [
        (_binomial(DICE, hits, target), after_rerolls(hits, target, rerolls)) for hits in range(DICE + 1)
    ]
    return tuple(sum((first * then[total] for first, then in firsts), _NEVER) for total in range(DICE + 1))


def at_least(chances: Chances, hits: int) -> Fraction:
    return sum(chances[hits:], _NEVER)


@cache
def mean_hits(target: int, rerolls: int) -> Fraction:
    return sum((hits * chance for hits, chance in enumerate(hit_chances(target, rerolls))), _NEVER)


def contest_winner(hits: int, target: int, rival_hits: int, rival_target: int) -> bool | None:
    """Whether the first side wins an opposed roll, or None if it must be thrown again."""
    if (hits, target) != (rival_hits, rival_target):
        return (hits, target) > (rival_hits, rival_target)
    return None if target else False


@lru_cache(maxsize=1024)
def decided_contests(own: Strength, rival: Strength) -> tuple[tuple[int, int, bool, Fraction], ...]:
    """Each way that an opposed roll can end: both sides' hits, whether the first wins, and its chance."""
    ends = [
        (hits, rival_hits, wins, chance * rival_chance)
        for hits, chance in enumerate(hit_chances(*own))
        for rival_hits, rival_chance in enumerate(hit_chances(*rival))
        if (wins := contest_winner(hits, own[0], rival_hits, rival[0])) is not None
    ]
    decided = sum(end[3] for end in ends)
    return tuple(
        (hits, rival_hits, wins, chance / decided) for hits, rival_hits, wins, chance in ends if chance
    )


@lru_cache(maxsize=1024)
def contest_chance(own: Strength, rival: Strength) -> Fraction:
    return sum((chance for _hits, _rival, wins, chance in decided_contests(own, rival) if wins), _NEVER)


@lru_cache(maxsize=1024)
def contest_chance_given(hits: int, own: Strength, rival: Strength) -> Fraction:
    """The chance to win with these hits, while the rival is still to throw."""
    total = _NEVER
    for rival_hits, chance in enumerate(hit_chances(*rival)):
        wins = contest_winner(hits, own[0], rival_hits, rival[0])
        total += chance * (contest_chance(own, rival) if wins is None else wins)
    return total


def steps_for(hits: int) -> int:
    """How far a successful roll takes an extended action."""
    return 2 if hits == DICE else 1
