from collections import Counter
from fractions import Fraction
from functools import cache
from random import Random

import icepool
import pytest

from solo.authoring.standalone import stakes_of
from solo.rules.procedure import Question, Throw
from solo.rules.verbs import Attempt
from solo.systems.chronicles.dice import Pool
from solo.systems.chronicles.odds import OddsQuery, beats, exactly, odds_of
from solo.systems.chronicles.roll import ROLL
from solo.systems.chronicles.roll_spec import PoolSpec, RollSpec
from tests.systems.chronicles.support import run

DEPTH = 30
CLOSE = Fraction(1, 10**12)


@cache
def successes(size, again=10, rote=False):
    """Exact below DEPTH successes."""
    if size < 1:
        return icepool.d10.map(lambda face: icepool.d10 if rote and 1 < face < 10 else face).map(
            lambda f: int(f == 10)
        )
    faces = [0] * 7 + [1 + icepool.Again if face >= again else 1 for face in (8, 9, 10)]
    die = icepool.Die(faces, again_depth=DEPTH, again_end=0)
    return size @ (die.map({0: die}) if rote else die)


def chance(die, test):
    return Fraction(sum(weight for outcome, weight in die.items() if test(outcome)), die.denominator())


@pytest.mark.parametrize("rote", [False, True])
@pytest.mark.parametrize("again", [10, 9, 8])
@pytest.mark.parametrize("size", [0, 1, 2, 5, 9])
def test_each_number_of_successes_matches_icepool(size, again, rote):
    for count in range(12):
        assert exactly(Pool(size, again, rote), count) == chance(successes(size, again, rote), count.__eq__)


@pytest.mark.parametrize(
    ("own", "other"),
    [
        ((5,), (4,)),
        ((1,), (1,)),
        ((0,), (3,)),
        ((3,), (0,)),
        ((0,), (0,)),
        ((4, 8, True), (6, 9)),
        ((2, 9), (7,)),
    ],
)
def test_a_contest_matches_icepool(own, other):
    wins = icepool.map(lambda a, b: 0 if a <= b else 2 if a >= 5 else 1, successes(*own), successes(*other))
    chances = odds_of(OddsQuery(Pool(*own), Pool(*other))).chances
    assert abs(chances["success"] - chance(wins, (1).__eq__)) < CLOSE
    assert abs(chances["exceptional"] - chance(wins, (2).__eq__)) < CLOSE
    assert sum(chances.values()) == 1


def test_one_die_against_one_is_exact_despite_endless_tens():
    # P(0) = 7/10 and P(k) = 27/100 · (1/10)^(k−1), so the ties sum to a geometric series.
    ties = Fraction(49, 100) + Fraction(27, 100) ** 2 / (1 - Fraction(1, 100))
    assert beats(Pool(1), Pool(1)) == (1 - ties) / 2


def test_teamwork_matches_icepool():
    botch = icepool.d10.map(lambda face: {1: -4, 10: 1}.get(face, 0))
    dice = 2 + successes(3).clip(None, 19) + botch
    expected = sum(
        chance(dice, size.__eq__) * (1 - Fraction(7, 10) ** size if size > 0 else Fraction(1, 10))
        for size in dice
    )
    assert abs(odds_of(OddsQuery(Pool(2), helpers=(Pool(3), Pool(0)))).success - expected) < CLOSE


def test_an_extended_action_with_no_skill_is_the_sum_of_its_rolls():
    odds = stakes_of(run("").game, "roll 4, extended 7").odds
    assert odds.success == chance(successes(16), lambda total: total >= 7)


@pytest.mark.parametrize(
    ("spent", "expected"),
    [
        ("steadfast", {"failure": 0}),
        ("informed", {"failure": 0, "success": Fraction(7, 10) ** 4}),
        ("shaken", {"failure": 1}),
        ("inspired", {"exceptional": chance(successes(4), lambda count: count >= 3)}),
    ],
)
def test_a_spent_condition_moves_the_odds(spent, expected):
    chances = odds_of(OddsQuery(Pool(4), spent=frozenset({spent}))).chances
    assert {outcome: chances[outcome] for outcome in expected} == expected


@pytest.mark.parametrize(
    "spec",
    [
        RollSpec(PoolSpec(dice=0), rote=True),
        RollSpec(PoolSpec(dice=6), again=8, rote=True),
        RollSpec(PoolSpec(dice=7), again=9, rival=PoolSpec(dice=5)),
        RollSpec(PoolSpec(("wits", "occult")), teamwork=True, modifier=1),
        RollSpec(PoolSpec(("wits", "crafts")), modifier=3, needed=14),
        RollSpec(PoolSpec(dice=4), rival=PoolSpec(dice=2), needed=4),
    ],
)
def test_the_odds_shown_are_those_of_the_roll_thrown(spec):
    table, random, tally, throws = run("do `join rat`").game.table, Random(1), Counter(), 4000
    table.narrating = False
    chances = ROLL.stakes(table, spec, Attempt()).odds.chances
    for _throw in range(throws):
        table.hero.conditions, table.hero.botched = [], []
        procedure, reply = ROLL.run(table, spec, Attempt()), None
        try:
            while True:
                step = procedure.send(reply)
                reply = step.default if isinstance(step, Question) else None
                if isinstance(step, Throw):
                    reply = random.choices(range(1, 11), k=step.count)
        except StopIteration as finished:
            tally[finished.value.outcome] += 1
    for outcome, exact in chances.items():
        assert abs(tally[outcome] / throws - exact) <= 4 * float(exact * (1 - exact) / throws) ** 0.5


@pytest.mark.parametrize(("own", "dodge"), [((8,), (4,)), ((0,), (2,)), ((6, 9), (0,)), ((1, 8), (1,))])
def test_an_attack_against_a_dodge_matches_icepool(own, dodge):
    left = successes(*own) - successes(*dodge)
    chances = odds_of(OddsQuery(Pool(*own), Pool(*dodge), dodged=True)).chances
    assert abs(chances["success"] - chance(left, lambda count: 0 < count < 5)) < CLOSE
    assert abs(chances["exceptional"] - chance(left, lambda count: count >= 5)) < CLOSE
