from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest

from solo.systems.dread import odds
from solo.systems.dread.work import Position, Work, chance_given, prospects


@cache
def hits_die(target: int, rerolls: int) -> icepool.Die:
    one = icepool.d10.map(lambda face: int(face <= target))
    return (5 @ one).map(lambda hits: hits + min(rerolls, 5 - hits) @ one)


def exact(die: icepool.Die, outcome: object) -> Fraction:
    return Fraction(die.quantity(outcome), die.denominator())


def contest_die(own, rival) -> icepool.Die:
    def decide(ours, theirs):
        if ours == theirs and own[0] == rival[0]:
            return icepool.Reroll
        return ours, theirs, ours > theirs or (ours == theirs and own[0] > rival[0])

    return icepool.map(decide, hits_die(*own), hits_die(*rival))


@pytest.mark.parametrize("target", range(10))
def test_the_chance_of_each_number_of_hits_matches_icepool(target):
    for rerolls in range(6):
        assert odds.hit_chances(target, rerolls) == tuple(
            exact(hits_die(target, rerolls), n) for n in range(6)
        )


def test_an_even_attribute_is_five_coins():
    heads = Counter(sum(coins) for coins in product((0, 1), repeat=5))
    assert odds.hit_chances(5, 0) == tuple(Fraction(heads[n], 32) for n in range(6))


@pytest.mark.parametrize(
    ("own", "rival"), [((5, 0), (5, 0)), ((6, 1), (4, 3)), ((3, 2), (3, 0)), ((0, 0), (2, 0))]
)
def test_opposed_odds_match_icepool(own, rival):
    assert odds.contest_chance(own, rival) == exact(contest_die(own, rival).marginals[2], True)


def test_two_impossible_rolls_are_a_loss_and_not_an_endless_tie():
    assert odds.contest_chance((0, 0), (0, 0)) == 0


@pytest.mark.parametrize(("own", "steps"), [((5, 0), 1), ((5, 0), 3), ((7, 2), 4), ((2, 1), 2)])
def test_extended_odds_match_icepool(own, steps):
    telling = hits_die(*own).reroll([1, 2], depth="inf")

    def step(done, hits):
        return done if done < 0 or done >= steps else -1 if hits == 0 else min(steps, done + 1 + (hits == 5))

    final = icepool.map(step, 0, telling, repeat=steps)
    assert prospects(Work((own,)), Position(steps, steps)) == (exact(final, steps), 0)


@pytest.mark.parametrize(
    ("own", "rival", "steps"), [((5, 0), (5, 0), 2), ((7, 1), (6, 2), 3), ((2, 0), (1, 0), 2)]
)
def test_race_odds_match_icepool(own, rival, steps):
    def leg(score, result):
        (ours, theirs), (hits, rival_hits, won) = score, result
        if max(score) >= steps:
            return score
        if hits == 0 and not won:
            return ours, steps
        return (ours + 1 + (hits == 5), theirs) if won else (ours, theirs + 1 + (rival_hits == 5))

    final = icepool.map(leg, icepool.Die([(0, 0)]), contest_die(own, rival), repeat=2 * steps, star=False)
    won = final.map(lambda score: score[0] >= steps, star=False)
    assert prospects(Work((own,), rival), Position(steps, steps)).success == exact(won, True)


def test_the_odds_with_hits_in_hand_average_to_the_odds_before_the_throw():
    own, rival = (6, 1), (6, 2)
    chances = list(enumerate(odds.hit_chances(*own)))
    assert sum(p * odds.contest_chance_given(n, own, rival) for n, p in chances) == odds.contest_chance(
        own, rival
    )
    for work in (Work((own,)), Work((own,), rival), Work((own, (4, 1)), rival, ((7, 0), (5, 0)), 15)):
        at = Position(3, 2)
        assert sum(p * chance_given(work, at, n) for n, p in chances) == prospects(work, at).success
