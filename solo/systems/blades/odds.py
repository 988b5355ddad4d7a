"""The exact chances of a pool of d6, or of the best of several."""

from fractions import Fraction
from functools import lru_cache
from math import prod

from solo.rules.odds import Odds
from solo.systems.blades.dice import CRITICAL, OUTCOME_OF, SCORES
from solo.systems.blades.terms import OUTCOMES


def _at_most(pool: int, scored: int) -> Fraction:
    """The chance that a pool scores this or less."""
    if scored >= CRITICAL:
        return Fraction(1)
    if pool <= 0:
        return 1 - Fraction(6 - scored, 6) ** 2
    if scored < 6:
        return Fraction(scored, 6) ** pool
    return Fraction(5**pool + pool * 5 ** (pool - 1), 6**pool)  # No six, or exactly one.


@lru_cache(maxsize=512)
def score_chances(*pools: int) -> dict[int, Fraction]:
    """The chance of each score being the best among these pools."""
    at_most = [prod((_at_most(pool, s) for pool in pools), start=Fraction(1)) for s in range(CRITICAL + 1)]
    return {scored: at_most[scored] - at_most[scored - 1] for scored in SCORES}


@lru_cache(maxsize=512)
def odds_of(*pools: int) -> Odds:
    chances = dict.fromkeys(OUTCOMES.results, Fraction())
    for scored, chance in score_chances(*pools).items():
        chances[OUTCOME_OF[scored]] += chance
    return Odds(OUTCOMES, chances)
