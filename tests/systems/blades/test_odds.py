from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest

from solo.authoring.standalone import stakes_of
from solo.rules.learning import practice_table, run_scripted
from solo.rules.registry import get_system
from solo.rules.verbs import Attempt
from solo.systems.blades.odds import odds_of
from solo.systems.blades.resistance import cost_odds, trauma_chance
from solo.systems.blades.roll import roll
from solo.systems.blades.roll_spec import RollSpec
from solo.systems.blades.sheet import Scoundrel
from tests.systems.blades.support import asked, check

GRADES = ("failure", "partial", "success", "critical")


def grade(best, second=0):
    return 3 if best == second == 6 else 2 if best == 6 else 1 if best >= 4 else 0


def graded(pool):
    if pool < 2:
        return (icepool.d6 if pool else icepool.lowest(icepool.d6, icepool.d6)).map(lambda face: grade(face))
    return icepool.d6.pool(pool).highest(2).expand().map(lambda two: grade(max(two), min(two)), star=False)


def chances(die):
    return {name: die.probability(index) for index, name in enumerate(GRADES)}


def outcome_of(pool, faces):
    table = practice_table(get_system("blades"), Scoundrel())
    table.narrating = False
    return run_scripted(roll(table, RollSpec(number=pool), Attempt()), faces)[0].outcome


@pytest.mark.parametrize("pool", range(9))
def test_odds_agree_with_icepool(pool):
    assert odds_of(pool).chances == chances(graded(pool))


@pytest.mark.parametrize("pools", [(0, 0), (1, 1), (2, 1), (3, 0, 2)])
def test_a_groups_odds_are_those_of_its_best_result(pools):
    assert odds_of(*pools).chances == chances(icepool.highest(*map(graded, pools)))


@pytest.mark.parametrize("pool", range(5))
def test_the_real_roll_gives_the_odds_over_every_possible_throw(pool):
    throws = list(product(range(1, 7), repeat=pool or 2))
    counts = Counter(outcome_of(pool, faces) for faces in throws)
    assert {name: Fraction(counts[name], len(throws)) for name in GRADES} == odds_of(pool).chances


def test_seeded_throws_of_a_large_pool_come_close_to_the_odds():
    random, throws = Random(7), 6000
    counts = Counter(outcome_of(6, random.choices(range(1, 7), k=6)) for _ in range(throws))
    for name, chance in odds_of(6).chances.items():
        assert counts[name] / throws == pytest.approx(float(chance), abs=0.025)


def test_two_dice_of_resistance_cost_what_counting_the_36_throws_gives():
    counts = {
        "clearing_1_stress": 1,
        "0_stress": 10,
        "1_stress": 9,
        "2_stress": 7,
        "3_stress": 5,
        "4_stress": 3,
        "5_stress": 1,
    }
    assert cost_odds(2, 0).chances == {name: Fraction(count, 36) for name, count in counts.items()}
    assert trauma_chance(2, 6) == Fraction(5 + 3 + 1, 36)
    assert trauma_chance(2, 3) == 0


def test_the_stakes_of_a_group_action_count_every_roller():
    game = check("do `join moth`").game
    assert stakes_of(game, "roll prowl, group").odds.success == 1 - Fraction(1, 2) ** 3


def test_each_option_shows_the_chance_that_it_would_leave():
    options = {offer.id: offer.option for offer in asked("roll prowl").prompt.options}
    assert options["push-die"].chance() == Fraction(7, 8)
    assert options["push-effect"].chance() == Fraction(3, 4)


def test_a_pool_is_capped():
    assert stakes_of(check("").game, "roll 100, +100d").odds.chances["failure"] == Fraction(1, 2**100)


def test_a_vice_rolls_odds_are_those_of_overindulging():
    question = asked("indulge", before="do `stress 3`").prompt.question
    assert question.stakes().odds.chances == {"relief": Fraction(1, 4), "overindulgence": Fraction(3, 4)}
    # Pushing makes it 5 stress and three dice, which overindulge on any 6.
    assert question.options[1].chance() == Fraction(5, 6) ** 3
