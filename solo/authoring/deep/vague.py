"""Values that stand for many: numbers too large to follow one by one, and texts that the story never names."""

from collections.abc import Iterable
from math import gcd, inf
from typing import Any

from msgspec import Struct

from solo.story.expressions import COMPARISONS


class Numbers(Struct, frozen=True):
    """The numbers from `least` to `most` that leave `remainder` when divided by `step`. A step of 0 means just one."""

    least: float = -inf
    most: float = inf
    step: int = 1
    remainder: int = 0

    def meets(self, other: "Numbers") -> bool:
        """False only if the two have no number in common."""
        step, apart = gcd(self.step, other.step), self.remainder - other.remainder
        return self.least <= other.most and other.least <= self.most and not (apart % step if step else apart)


class Texts(Struct, frozen=True):
    """Any text but these."""

    others_than: frozenset[str] = frozenset()


def as_numbers(value: Numbers | int) -> Numbers:
    return value if isinstance(value, Numbers) else Numbers(value, value, 0, value)


def is_vague(value: object) -> bool:
    return isinstance(value, Numbers | Texts)


def is_unbounded(value: object) -> bool:
    return isinstance(value, Texts) or (isinstance(value, Numbers) and value.most - value.least == inf)


def is_text(value: object) -> bool:
    return isinstance(value, str | Texts)


def truths(value: Any) -> Iterable[bool]:
    """Whether it may count as true, and as false."""
    return compared("!=", value, "" if is_text(value) else 0) if is_vague(value) else [bool(value)]


def compared(sign: str, left: Any, right: Any) -> list[bool]:
    """What a comparison may come to, where either side is vague."""
    if sign in ("==", "!="):
        return [sign == "!=", sign == "=="] if _may_be_equal(left, right) else [sign == "!="]
    if is_text(left):
        return [False, True]
    one, other = as_numbers(left), as_numbers(right)
    return sorted({COMPARISONS[sign](one.least, other.most), COMPARISONS[sign](one.most, other.least)})


def calculated(sign: str, left: Numbers | int, right: Numbers | int) -> Numbers | int:
    """What arithmetic, `min` or `max` may come to, where either side is vague. A divisor is taken not to be 0."""
    one, other = as_numbers(left), as_numbers(right)
    if sign == "-":
        return calculated("+", one, Numbers(-other.most, -other.least, other.step, -other.remainder))
    if sign == "+":
        step = gcd(one.step, other.step)
        return _tidy(one.least + other.least, one.most + other.most, step, one.remainder + other.remainder)
    if sign in ("min", "max"):
        pick = min if sign == "min" else max
        return _tidy(pick(one.least, other.least), pick(one.most, other.most), 1, 0)
    if sign == "*" and isinstance(left, int):
        return calculated(sign, right, left)
    if not isinstance(right, int) or (sign != "*" and right < 0):
        return Numbers()
    if sign == "*":
        least, most = sorted((one.least * right, one.most * right)) if right else (0, 0)
        return _tidy(least, most, abs(one.step * right), one.remainder * right)
    if sign == "/":
        least, most = (end if abs(end) == inf else end // right for end in (one.least, one.most))
        step = 1 if one.step % right else one.step // right
        return _tidy(least, most, step, one.remainder // right)
    return (
        one.remainder % right
        if one.step % right == 0
        else _tidy(0, right - 1, gcd(one.step, right), one.remainder)
    )


def _may_be_equal(left: Any, right: Any) -> bool:
    if is_text(left) != is_text(right):
        return False
    if is_text(left):
        return not any(isinstance(a, Texts) and b in a.others_than for a, b in ((left, right), (right, left)))
    return as_numbers(left).meets(as_numbers(right))


def _tidy(least: float, most: float, step: int, remainder: int) -> Numbers | int:
    return (
        int(least) if least == most else Numbers(least, most, step, remainder % step if step else remainder)
    )
