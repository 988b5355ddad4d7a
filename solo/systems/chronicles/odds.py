"""Exact chances, although added dice put no limit on a roll's successes."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import comb
from typing import TypeAlias

from msgspec import Struct

from solo.rules.odds import Odds
from solo.systems.chronicles.dice import EXCEPTIONAL, MOST_HELP, SIDES, Pool, grade, help_dice
from solo.systems.chronicles.terms import OUTCOMES

Distribution: TypeAlias = Mapping[tuple[str, int], Fraction]
"""The chance of each outcome with each number of successes. A failure counts as none."""

_NEVER, _ALWAYS = Fraction(0), Fraction(1)


class OddsQuery(Struct, frozen=True):
    """All that the chances of one roll depend on."""

    pool: Pool
    rival: Pool | None = None
    helpers: tuple[Pool, ...] = ()
    spent: frozenset[str] = frozenset()
    dodged: bool = False


@lru_cache(maxsize=4096)
def odds_of(query: OddsQuery) -> Odds:
    chances = dict.fromkeys(OUTCOMES.results, _NEVER)
    for (outcome, _successes), chance in distribution(query, EXCEPTIONAL).items():
        chances[outcome] += chance
    return Odds(OUTCOMES, chances)


@lru_cache(maxsize=1024)
def distribution(query: OddsQuery, limit: int) -> Distribution:
    """The chances of a roll. Successes from `limit` up, which is at least five, are counted together."""
    if "shaken" in query.spent:
        return {("failure", 0): _ALWAYS}
    chances: dict[tuple[str, int], Fraction] = defaultdict(Fraction)
    for bonus, weight in _help(query.helpers).items():
        for key, chance in _unaided(query.pool.plus(bonus), query, limit).items():
            chances[key] += weight * chance
    return {key: chance for key, chance in chances.items() if chance}


@lru_cache(maxsize=4096)
def at_least(query: OddsQuery, successes: int) -> Fraction:
    """The chance that a roll succeeds with this many successes or more, after any Dodge."""
    chances = distribution(query, max(EXCEPTIONAL, successes))
    return sum((chance for (_outcome, count), chance in chances.items() if count >= successes), _NEVER)


def _unaided(pool: Pool, query: OddsQuery, limit: int) -> Distribution:
    rival, spent = query.rival, query.spent
    own = [exactly(pool, count) for count in range(limit)]
    opposing = [exactly(rival, count) if rival else Fraction(count == 0) for count in range(limit)]
    fewer_than = [_NEVER, *accumulate(opposing)]
    chances: dict[tuple[str, int], Fraction] = defaultdict(Fraction)
    for count in range(1, limit):
        if rival and query.dodged:
            chances[grade(count, 0, spent)] = beats(pool, rival, count) - beats(pool, rival, count + 1)
        else:
            chances[grade(count, 0, spent)] = own[count] * fewer_than[count]
    chances["exceptional", limit] = (beats(pool, rival) if rival else 1 - own[0]) - sum(chances.values())
    chances["dramatic", 0] = botch_chance(pool)
    if grade(0, 0, spent)[1]:
        chances["success", 1] += (own[0] - botch_chance(pool)) * opposing[0]
    chances["failure", 0] = _ALWAYS - sum(chances.values())
    return chances


def botch_chance(pool: Pool) -> Fraction:
    """The chance of a dramatic failure: a 1 on a chance die, which is as likely as its 10."""
    return exactly(pool, 1) if pool.size < 1 else _NEVER


@lru_cache(maxsize=8192)
def exactly(pool: Pool, successes: int) -> Fraction:
    """The chance that a pool gets just this many successes."""
    dice = pool.size
    if dice < 1:
        ten = Fraction(18 if pool.rote else 10, 100)
        return (1 - ten, ten, _NEVER)[min(successes, 2)]
    # In hundredths, one die's generating function is (miss + stop·x) / (100 − repeat·x).
    miss, repeat = 49 if pool.rote else 70, 10 * (SIDES + 1 - pool.again)
    stop = 100 - miss - repeat
    ways = sum(
        comb(dice, stops)
        * comb(dice - 1 + successes - stops, dice - 1)
        * miss ** (dice - stops)
        * (100 * stop) ** stops
        * repeat ** (successes - stops)
        for stops in range(min(dice, successes) + 1)
    )
    return Fraction(ways, 100 ** (dice + successes))


@lru_cache(maxsize=4096)
def beats(pool: Pool, rival: Pool, margin: int = 1) -> Fraction:
    """The chance of at least `margin` more successes than the rival.

    From its third term on, the series is a polynomial of degree below `order` times `ratio` to the k. So
    multiplying it by (1 − ratio·x) to the `order` leaves a finite sum.
    """
    order = max(pool.size, 1) + max(rival.size, 1)
    ratio = Fraction((SIDES + 1 - pool.again) * (SIDES + 1 - rival.again), SIDES * SIDES)
    counts = range(order + 2)
    at_most = [*accumulate(exactly(pool, count) for count in range(order + 1 + margin))][margin - 1 :]
    terms = [exactly(rival, count) * (1 - chance) for count, chance in zip(counts, at_most, strict=True)]
    factors = list(accumulate(comb(order, power) * (-ratio) ** power for power in counts))
    total = sum((term * factor for term, factor in zip(terms, reversed(factors), strict=True)), _NEVER)
    return total / (1 - ratio) ** order


@lru_cache(maxsize=256)
def _help(helpers: tuple[Pool, ...]) -> Mapping[int, Fraction]:
    """The chance of each number of dice that helpers add."""
    totals = {(0, False): _ALWAYS}
    for helper in helpers:
        rolls = {(count, False): exactly(helper, count) for count in range(MOST_HELP)}
        rolls[MOST_HELP, False] = _ALWAYS - sum(rolls.values())
        rolls[0, True] = botch_chance(helper)
        rolls[0, False] -= botch_chance(helper)
        before, totals = totals, defaultdict(Fraction)
        for (total, botched), weight in before.items():
            for (count, botches), chance in rolls.items():
                if chance:
                    totals[min(total + count, MOST_HELP), botched or botches] += weight * chance
    bonuses: dict[int, Fraction] = defaultdict(Fraction)
    for (total, botched), chance in totals.items():
        bonuses[help_dice(total, botched)] += chance
    return bonuses
