"""A hint as data: a question's options, best first."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from solo.rules.procedure import Option
from solo.words import Words


class Rating(Struct, frozen=True):
    """What one option comes to."""

    option: Option
    chance: Fraction | None = None
    """Of reaching the hint's goal."""
    margin: float = 0
    """How far an estimated chance may be out, 19 times in 20."""
    down: Fraction | None = None
    """The estimated chance that the hero ends up down."""
    then: Option | None = None
    """The move that this one prepares."""


class Hint(Struct, frozen=True):
    basis: Literal["exact", "menu", "estimate", "advice", "none"]
    """`menu` is the exact odds of a story's choices. `advice` is a rule of thumb, and `none` not even that."""
    ratings: Sequence[Rating]
    rule: str
    goal: Words = ""
    """What the chances are of, as a clause."""
    too_close: bool = False
    """The first two cannot be told apart."""
    playouts: int = 0
    final: bool = True
    """False while more playouts are to come."""

    @property
    def best(self) -> Rating:
        return self.ratings[0]

    def rating_of(self, option_id: str) -> Rating | None:
        return next((rating for rating in self.ratings if rating.option.id == option_id), None)
