"""Exact chances: of a throw, of each reroll, of an opposed roll and of a prolonged one."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from typing import TypeAlias

from msgspec import Struct

from solo.systems.hitos.dice import (
    CRITICAL,
    FUMBLE,
    REROLLS,
    SIDES,
    Faces,
    Mode,
    Reading,
    high_dice,
    in_order,
    kept,
    read,
)

Chances: TypeAlias = Mapping[str, Fraction]

_FACES = range(1, SIDES + 1)
_ZERO, _ONE = Fraction(0), Fraction(1)


class MeetDifficulty(Struct, frozen=True):
    """The hero's die must come to `need`."""

    need: int

    def chance(self, reading: Reading) -> Fraction:
        return _ONE if reading.succeeds(self.need) else _ZERO

    def outcomes(self, reading: Reading) -> Chances:
        return {reading.outcome(self.need): _ONE}


class AvoidHit(Struct, frozen=True):
    """An attacker's die must fall short of `need`."""

    need: int

    def chance(self, reading: Reading) -> Fraction:
        return _ZERO if reading.succeeds(self.need) else _ONE


class OpposedFirst(Struct, frozen=True):
    """The hero throws first in an opposed roll, adding `lead` more than the opponent does."""

    lead: int

    def chance(self, reading: Reading) -> Fraction:
        return success_of(self.outcomes(reading))

    def outcomes(self, reading: Reading) -> Chances:
        return _opposed_chances_after(reading, self.lead)


class OpposedSecond(Struct, frozen=True):
    """The opponent answers the hero's throw in an opposed roll."""

    hero: Reading
    lead: int

    def chance(self, reading: Reading) -> Fraction:
        outcome = opposed_outcome(self.hero, reading, self.lead)
        if outcome is None:
            return success_of(_opposed_chances(self.lead))
        return _ONE if outcome in ("critical", "success") else _ZERO


Goal: TypeAlias = MeetDifficulty | AvoidHit | OpposedFirst | OpposedSecond
"""What the hero wants of a throw. `chance` is that of the hero prevailing once it has been read."""


def success_of(chances: Chances) -> Fraction:
    return chances.get("critical", _ZERO) + chances.get("success", _ZERO)


def opposed_outcome(hero: Reading, opponent: Reading, lead: int) -> str | None:
    """None for a tie."""
    ours = Reading(hero.grade, hero.die + lead)
    if ours == opponent:
        return None
    if ours > opponent:
        return "critical" if hero.grade == CRITICAL else "success"
    return "fumble" if hero.grade == FUMBLE else "failure"


@lru_cache(maxsize=8192)
def chance_keeping(goal: Goal, held: tuple[int, ...], mode: Mode) -> Fraction:
    """With these dice held, and the rest thrown again."""
    ways = _readings(held, mode)
    return sum((goal.chance(reading) * count for reading, count in ways.items()), _ZERO) / ways.total()


@lru_cache(maxsize=8192)
def best_reroll(goal: Goal, faces: Faces, mode: Mode) -> str:
    """Among equals, the one that throws fewest dice, and then the lowest."""
    return max(REROLLS, key=lambda reroll: chance_keeping(goal, kept(faces, REROLLS[reroll]), mode))


def best_chance(goal: Goal, faces: Faces, mode: Mode) -> Fraction:
    return chance_keeping(goal, kept(faces, REROLLS[best_reroll(goal, faces, mode)]), mode)


@lru_cache(maxsize=1024)
def roll_chances(goal: MeetDifficulty | OpposedFirst, mode: Mode) -> Chances:
    """`for` takes the best rerolls, and `against` loses every high die."""
    thousandths: Counter[Reading] = Counter()
    for faces, count in _throws().items():
        if mode == "for":
            held = kept(faces, REROLLS[best_reroll(goal, faces, mode)])
        else:
            held = kept(faces, high_dice(faces)) if mode == "against" else faces
        for reading, ways in _readings(held, mode).items():
            thousandths[reading] += count * ways * SIDES ** len(held)
    chances: dict[str, Fraction] = defaultdict(Fraction)
    for reading, weight in thousandths.items():
        for outcome, chance in goal.outcomes(reading).items():
            chances[outcome] += chance * Fraction(weight, SIDES**6)
    return {outcome: chance for outcome, chance in chances.items() if chance}


def prolonged_chances(first: Chances, later: Chances, needed: int) -> Chances:
    """For a hero who never stops: only a fumble can come before the last success."""
    step = success_of(later) / (success_of(later) + later["fumble"])
    at_once = first if needed == 1 else {}
    afterwards = first.get("failure", _ZERO) * step**needed
    if needed > 1:
        afterwards += success_of(first) * step ** (needed - 1)
    chances = {
        outcome: at_once.get(outcome, _ZERO) + afterwards * later.get(outcome, _ZERO) / success_of(later)
        for outcome in ("critical", "success")
    }
    return {**chances, "fumble": 1 - success_of(chances)}


@cache
def _throws() -> Counter[Faces]:
    return Counter(in_order(faces) for faces in product(_FACES, repeat=3))


@cache
def _readings(held: tuple[int, ...], mode: Mode) -> Counter[Reading]:
    return Counter(read(in_order(held + new), mode) for new in product(_FACES, repeat=3 - len(held)))


def _answers(hero: Reading, lead: int) -> Counter[str | None]:
    """How many of the opponent's thousand throws lead to each outcome."""
    ways: Counter[str | None] = Counter()
    for opponent, count in _readings((), "plain").items():
        ways[opposed_outcome(hero, opponent, lead)] += count
    return ways


@lru_cache(maxsize=256)
def _opposed_chances(lead: int) -> Chances:
    ways: Counter[str] = Counter()
    for hero, count in _readings((), "plain").items():
        ways.update({outcome: count * n for outcome, n in _answers(hero, lead).items() if outcome})
    return {outcome: Fraction(count, ways.total()) for outcome, count in ways.items()}


@lru_cache(maxsize=4096)
def _opposed_chances_after(hero: Reading, lead: int) -> Chances:
    ways = _answers(hero, lead)
    return {
        outcome: (ways[outcome] + ways[None] * after_a_tie) / SIDES**3
        for outcome in ("critical", "success", "failure", "fumble")
        for after_a_tie in [_opposed_chances(lead).get(outcome, _ZERO)]
    }
