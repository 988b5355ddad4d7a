"""A hint as data: a question's options, best first."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from solo.rules.procedure import Option
from solo.words import Words


def has_price(option: Option) -> bool:
    return bool(option.spends or option.price) and not option.selected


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
    set_aside: bool = False
    """It was dropped after too few playouts for its chance to mean anything."""
    note: Words = ""
    """What stands in place of a chance."""


def by_odds(ratings: Iterable[Rating], best: Rating | None = None) -> list[Rating]:
    """The likeliest first. Of those that show the same chance, `best` and then the cheapest."""

    def place(rating: Rating) -> tuple[object, ...]:
        chance = -1 if rating.chance is None or rating.set_aside else _shown(rating.chance)
        return -chance, rating is not best, has_price(rating.option)

    return sorted(ratings, key=place)


def _shown(chance: Fraction) -> float:
    """The percentage that the player reads, with `<1%` and `>99%` in their places."""
    return chance.numerator * 100 if chance in (0, 1) else min(99.5, max(0.5, (200 * chance + 1) // 2))


class Hint(Struct, frozen=True):
    basis: Literal["exact", "menu", "estimate", "advice", "none"]
    """`menu` is the exact odds of a story's choices. `advice` is a reasoned rule of thumb, and `none` a free choice."""
    ratings: Sequence[Rating]
    rule: str
    goal: Words = ""
    """What the chances are of, as a clause."""
    too_close: bool = False
    """The first two cannot be told apart."""
    playouts: int = 0
    final: bool = True
    """False while more playouts are to come."""
    outlook: Words = ""
    """The exact figures behind a rule of thumb, or those of another way to the goal."""
    reason: Words = ""
    """A clause that says why the best is best, where the chances do not."""
    repeats: bool = False
    """The chances suppose that a roll is repeated until the goal is settled."""

    @property
    def best(self) -> Rating:
        return self.ratings[0]

    @property
    def prefers_one(self) -> bool:
        """False for a free choice, and for a menu on which only one choice can be weighed."""
        weighed = sum(rating.chance is not None for rating in self.ratings)
        return self.basis != "none" and not (self.basis == "menu" and weighed == 1 < len(self.ratings))

    @property
    def listed(self) -> Sequence[Rating]:
        """As a table shows them. The best need not be the likeliest, for its price or within the margins."""
        return self.ratings if self.best.chance is None else by_odds(self.ratings, self.best)

    @property
    def saves_a_price(self) -> bool:
        """Whether the best is free, heads the list, and ties with an option that is not."""
        chance = self.best.chance
        priced = [r.chance for r in self.ratings if has_price(r.option) and not r.set_aside]
        ties = chance is not None and _shown(chance) in [_shown(c) for c in priced if c is not None]
        return ties and self.listed[0] is self.best and not has_price(self.best.option)

    def rating_of(self, option_id: str) -> Rating | None:
        return next((rating for rating in self.ratings if rating.option.id == option_id), None)
