"""Arithmetic on vague numbers covers what the engine's gives for each number that they stand for."""

import operator
from math import inf

from hypothesis import given, settings
from hypothesis import strategies as st

from solo.authoring.deep.vague import Numbers, as_numbers, calculated, compared
from solo.story.expressions import COMPARISONS

SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv, "%": operator.mod}
SIGNS |= {"min": min, "max": max}


@st.composite
def covered(draw, may_be_exact=True):
    """A number, and a value that stands for it."""
    number, step = draw(st.integers(-50, 50)), draw(st.integers(1, 12))
    below, above = (draw(st.sampled_from([0, 1, 7, inf])) for _end in range(2))
    vague = Numbers(number - below, number + above, step, number % step)
    return number, number if may_be_exact and draw(st.booleans()) else vague


@settings(derandomize=True, max_examples=1_000, deadline=None, database=None)
@given(covered(may_be_exact=False), covered(), st.booleans())
def test_every_result_is_covered(one, other, swapped):
    (a, left), (b, right) = (other, one) if swapped else (one, other)
    for sign, apply in SIGNS.items():
        if b or sign not in "/%":
            assert as_numbers(calculated(sign, left, right)).meets(as_numbers(apply(a, b))), sign
    for sign, compare in COMPARISONS.items():
        assert compare(a, b) in compared(sign, left, right), sign
