"""A roll's outcomes, and the exact chance of each."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import repeat
from math import lcm
from operator import mul

from msgspec import Struct, field

from solo.rules.vocabulary import Vocabulary
from solo.words import Words


class Outcomes:
    """The names that a roll's entries may have.

    `results` are the ones that the roll can end in, best first. `names` also holds those that results
    fall back to, and entries that run for other reasons, such as a bargain.
    """

    def __init__(
        self,
        names: Vocabulary,
        results: Iterable[str],
        successes: Iterable[str],
        fallbacks: Mapping[str, str],
        expected: str | None = "failure",
        variants: Iterable[str] = (),
        after_variants: Iterable[str] = (),
    ) -> None:
        self.names = names
        self.results = tuple(results)
        self.successes = frozenset(successes)
        self.fallbacks = fallbacks
        self.expected = expected
        """The entry whose absence is the warning `missing-outcome`."""
        self.variants = tuple(variants)
        """Entries that may run in place of a success's, such as one for a great effect."""
        self.after_variants = tuple(after_variants)
        """The results whose entry, where any of those is written, runs after a success's instead of replacing it."""

    @property
    def plain_failure(self) -> str:
        """The outcome for a hero who cannot roll at all."""
        return "failure" if "failure" in self.names else self.results[-1]

    def entry_for(self, outcome: str, written: Mapping[str, object]) -> str | None:
        """The entry that runs for an outcome: its own if it is written, else the nearest fallback that is."""
        name: str | None = outcome
        while name is not None and name not in written:
            name = self.fallbacks.get(name)
        return name


class Odds(Struct, frozen=True, dict=True):
    """The exact chance of each of a roll's outcomes."""

    outcomes: Outcomes
    chances: Mapping[str, Fraction]
    aim: Words = ""
    """What follows the chance of success, where “to succeed” would mislead: “to land the blow”."""
    defending: bool = False
    """Someone else acts, but the outcomes are named from the hero's side, so a face says whose they are."""

    @cached_property
    def success(self) -> Fraction:
        return total_chance([p for name, p in self.chances.items() if name in self.outcomes.successes])

    @property
    def shown_success(self) -> Fraction | None:
        """None for a roll that has no such thing as success."""
        return self.success if self.outcomes.successes else None

    @cached_property
    def rough_success(self) -> float:
        """For advice and simulated players, who weigh every roll."""
        return float(self.success)

    def possible(self) -> list[tuple[str, Fraction]]:
        """The outcomes that can happen, best first."""
        return [(name, self.chances[name]) for name in self.outcomes.results if self.chances.get(name)]


class Stakes(Struct, frozen=True):
    """What the player is told before a throw: the roll in a few words, its odds, and what hangs on it."""

    summary: Words
    odds: Odds | None
    details: tuple[Words, ...] = ()
    warnings: tuple[Words, ...] = ()
    """How it could end the hero or the story. They come before the details, and are never cut short."""
    tick_sizes: Mapping[str, int] = field(default_factory=dict)
    """By entry, what a `tick` with no number would fill, where that is not one segment."""
    entries: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By outcome, the entries that would run, where that is not just its own."""
    routine: bool = False
    """The details only show the working. With no price or risk among them, a menu's line tells enough."""
    by_option: bool = False
    """Each detail is of one option, so it starts a line of its own however scarce lines are."""
    rule: str = ""
    """The rule that a review cites for the roll, as `Option.rule` is."""


def total_chance(chances: Iterable[Fraction], weights: Iterable[int] = repeat(1)) -> Fraction:
    """Their sum, each times its weight. It reduces the result once, where `sum` would after each term."""
    ratios = [chance.as_integer_ratio() for chance in chances]
    common = lcm(*[denominator for _numerator, denominator in ratios])
    parts = [numerator * (common // denominator) for numerator, denominator in ratios]
    return Fraction(sum(map(mul, parts, weights)), common)


def fraction_text(chance: Fraction) -> str:
    """As `str` would give it, but for Python's limit on the digits of an integer, which a long action passes."""
    return (
        str(chance)
        if chance.denominator == 1
        else "/".join(str(Decimal(n)) for n in chance.as_integer_ratio())
    )


def percent(chance: Fraction) -> str:
    """A chance as a percentage. What is possible is never 0%, and what is uncertain never 100%."""
    rounded = (200 * chance.numerator + chance.denominator) // (2 * chance.denominator)
    if rounded == 0 and chance > 0:
        return "<1%"
    if rounded == 100 and chance < 1:
        return ">99%"
    return f"{rounded}%"
