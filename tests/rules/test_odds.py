from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo.rules.odds import percent, total_chance


@given(st.lists(st.tuples(st.fractions(0, 1), st.integers(0, 1000))))
def test_a_total_is_the_exact_weighted_sum(terms):
    chances, weights = [chance for chance, _weight in terms], [weight for _chance, weight in terms]
    assert total_chance(chances) == sum(chances)
    assert total_chance(chances, weights) == sum(chance * weight for chance, weight in terms)


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        ("0", "0%"),
        ("1/201", "<1%"),
        ("1/200", "1%"),
        ("1/8", "13%"),
        ("1/3", "33%"),
        ("199/200", ">99%"),
        ("1", "100%"),
    ],
)
def test_a_percentage_rounds_halves_up_and_never_to_a_false_certainty(chance, shown):
    assert percent(Fraction(chance)) == shown
