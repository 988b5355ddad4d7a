"""Plain dice, such as `2d6+1`, for a table's heading and the instruction `dice`."""

import re
from collections.abc import Sequence
from math import prod

from msgspec import Struct

from solo.rules.events import Die
from solo.rules.mistakes import Mistake
from solo.rules.procedure import MOST_DICE, Procedure, throw
from solo.story.limits import MOST_SIDES
from solo.words import Words, catalog

_ = catalog(__name__)

_TERM = r"(\d{0,4})d(\d{1,5}|%)|(\d{1,9})"
_FORMULA = re.compile(rf"(?:{_TERM})(?:[-+](?:{_TERM})){{0,9}}", re.ASCII)
_SIGNED_TERM = re.compile(rf"([-+]?)(?:{_TERM})", re.ASCII)


class Formula(Struct, frozen=True):
    text: str
    terms: tuple[tuple[int, int, int], ...]
    """What each group of dice is multiplied by, how many they are, and their sides."""
    bonus: int = 0

    def totals(self) -> Sequence[int]:
        """All that it can come to, from the lowest."""
        if self is D66:
            return [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
        ends = [sorted((sign * count, sign * count * sides)) for sign, count, sides in self.terms]
        return range(
            self.bonus + sum(low for low, _high in ends), self.bonus + sum(high for _low, high in ends) + 1
        )

    def digit_ranges(self, spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
        """For dice read as digits, the totals of a row that has a span of faces for each. Empty if it has not."""
        if len(spans) != len(self.terms):
            return []
        *leading, (low, high) = (
            (max(1, low), min(sides, high))
            for (low, high), (_factor, _count, sides) in zip(spans, self.terms, strict=True)
        )
        starts = [self.bonus]
        for (first, last), (factor, _count, _sides) in zip(leading, self.terms, strict=False):
            starts = [start + factor * face for start in starts for face in range(first, last + 1)]
        return [(start + low, start + high) for start in starts]

    def throw(self, purpose: Words) -> Procedure[tuple[int, list[Die]]]:
        total, dice = self.bonus, []
        for factor, count, sides in self.terms:
            faces = yield from throw(count, sides, purpose)
            total += factor * sum(faces)
            dice += [Die(sides, face, "counts") for face in faces]
        return total, dice


D66 = Formula("d66", ((10, 1, 6), (1, 1, 6)))
"""Two dice, read as tens and units."""


def read_table_dice(typed: str) -> Formula | None:
    """As `read_formula`; or single dice read as digits, such as `1d6;1d6`, whose totals count from 1."""
    digits = [read_formula(part) for part in typed.split(";")]
    if len(digits) == 1:
        return digits[0]
    sides = [
        d.terms[0][2] for d in digits if d and not d.bonus and [term[:2] for term in d.terms] == [(1, 1)]
    ]
    if len(sides) < len(digits) or prod(sides) > MOST_SIDES * 10:
        return None
    terms = tuple((prod(sides[place + 1 :]), 1, each) for place, each in enumerate(sides))
    return Formula("".join(typed.split()), terms, 1 - sum(term[0] for term in terms))


def read_formula(typed: str) -> Formula | None:
    """None if it is not dice at all. Raises `Mistake` for dice that cannot be thrown."""
    text = "".join(typed.lower().split()).replace("−", "-").replace("–", "-")
    if "d" not in text or not _FORMULA.fullmatch(text):
        return None
    terms, bonus = [], 0
    for sign, count, sides, number in _SIGNED_TERM.findall(text):
        if number:
            bonus += int(sign + number)
        else:
            terms.append((int(f"{sign}1"), int(count or 1), 100 if sides == "%" else int(sides)))
    counts, sides = [term[1] for term in terms], [term[2] for term in terms]
    if 0 in (*counts, *sides):
        return None
    if sum(counts) > MOST_DICE or max(sides) > MOST_SIDES:
        message = _("A throw has at most {dice} dice of {sides} sides.", dice=MOST_DICE, sides=MOST_SIDES)
        raise Mistake("too-large", message)
    return Formula(text, tuple(terms), bonus)
