from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random

import icepool
import pytest

from solo.rules.learning import practice_table
from solo.rules.procedure import Question, Throw
from solo.rules.verbs import Attempt
from solo.systems.hitos.odds import MeetDifficulty, OpposedFirst, prolonged_chances, roll_chances, success_of
from solo.systems.hitos.roll import ROLL
from solo.systems.hitos.roll_spec import Opponent, RollSpec
from solo.systems.hitos.sheet import Character
from tests.systems.hitos.support import HITOS, JUMP, asked, check, option

D10 = icepool.d10
THREE = D10.pool(3).expand()


def verdict(faces, counted, need):
    if faces.count(10) >= 2:
        return "critical"
    if faces.count(1) >= 2:
        return "fumble"
    return "success" if counted >= need else "failure"


def favoured(*faces):
    return max(face * faces.count(face) for face in faces)


def hindered(*faces):
    return min(-face if faces.count(face) > 1 else face for face in faces)


def chances(die):
    return {outcome: die.probability(outcome) for outcome in die.outcomes()}


@pytest.mark.parametrize("need", range(13))
def test_plain_odds_match_icepool(need):
    die = THREE.map(lambda faces: verdict(list(faces), faces[1], need), star=False)
    assert roll_chances(MeetDifficulty(need), "plain") == chances(die)


@pytest.mark.parametrize("need", [-7, -3, 0, 3, 5, 8])
def test_odds_with_an_aspect_against_match_icepool(need):
    after = D10.map(lambda face: D10 if face >= 6 else face)
    die = icepool.map(lambda *faces: verdict(faces, hindered(*faces), need), after, after, after)
    assert roll_chances(MeetDifficulty(need), "against") == chances(die)


@pytest.mark.parametrize("need", [5, 9, 12, 19])
def test_odds_with_the_best_rerolls_match_icepool(need):
    @cache
    def holding(held):
        dice = [*held, *[D10] * (3 - len(held))]
        won = icepool.map(
            lambda *faces: verdict(faces, favoured(*faces), need) in ("critical", "success"), *dice
        )
        return won.probability(True)

    expected = sum(
        THREE.probability(faces)
        * max(holding(held) for size in range(4) for held in combinations(faces, size))
        for faces in THREE.outcomes()
    )
    assert success_of(roll_chances(MeetDifficulty(need), "for")) == expected


@pytest.mark.parametrize("lead", [-12, -2, 0, 3, 12])
def test_opposed_odds_match_icepool_with_ties_thrown_again(lead):
    middle = D10.pool(3)[1]

    def rank(face, bonus):
        return (face == 10) - (face == 1), face + bonus

    def settle(ours, theirs):
        if rank(ours, lead) == rank(theirs, 0):
            return icepool.Reroll
        if rank(ours, lead) > rank(theirs, 0):
            return "critical" if ours == 10 else "success"
        return "fumble" if ours == 1 else "failure"

    assert roll_chances(OpposedFirst(lead), "plain") == chances(icepool.map(settle, middle, middle))


def test_a_prolonged_action_is_a_race_between_successes_and_a_fumble():
    each = roll_chances(MeetDifficulty(6), "plain")
    assert success_of(prolonged_chances(each, each, 3)) == Fraction(500, 528) ** 3


def play_out(spec, random):
    table = practice_table(HITOS, Character(drama=0))
    table.narrating = False
    procedure, reply = ROLL.run(table, spec, Attempt()), None
    try:
        while True:
            step = procedure.send(reply)
            if isinstance(step, Throw):
                reply = [random.randint(1, step.sides) for _ in range(step.count)]
            else:
                reply = step.default if isinstance(step, Question) else None
    except StopIteration as done:
        return done.value.outcome


@pytest.mark.parametrize(
    "spec",
    [
        RollSpec((4, 5)),
        RollSpec((4, 5), 18, mode="for"),
        RollSpec((4, 5), 12, against="Rain"),
        RollSpec((4, 5), opponent=Opponent(None, (4, 4))),
        RollSpec((4, 5), opponent=Opponent(None, (6, 6)), mode="for"),
        RollSpec((4, 5), opponent=Opponent(None, (3,)), against="Rain"),
        RollSpec((4, 5), 17, successes=3),
        RollSpec((4, 5), 14, successes=1, against="Rain"),
    ],
)
def test_the_stakes_match_seeded_throws_of_the_procedure(spec):
    runs, random = 2500, Random(7)
    odds = ROLL.stakes(practice_table(HITOS, Character(drama=0)), spec, Attempt()).odds.chances
    seen = Counter(play_out(spec, random) for _ in range(runs))
    assert sum(odds.values()) == 1
    assert set(seen) <= set(odds)
    for outcome, chance in odds.items():
        assert abs(seen[outcome] / runs - chance) <= 4 * (chance * (1 - chance) / runs) ** 0.5


def test_each_reroll_shows_its_own_odds_and_the_best_is_the_default():
    # The dice must add 8. With 4 and 4 kept, only a fumble could spoil it, and none is possible.
    question = asked(check(""), f"{JUMP}, difficulty 17", "4 2 4", ["invoke", "aspect-quick-hands"])
    assert question.default == "reroll-none"
    assert option(question, "reroll-none").chance() == 1
    # Keeping 2 and 4, the new die must be 4, 8, 9 or 10.
    assert option(question, "reroll-high").chance() == Fraction(4, 10)
