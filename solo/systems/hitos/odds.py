"""Exact chances: of a throw, of each reroll, of an opposed roll and of a prolonged one."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from typing import TypeAlias

from msgspec import Struct

from solo.rules.odds import Odds, total_chance
from solo.systems.hitos import dice
from solo.systems.hitos.dice import REROLLS, SIDES, Faces, Mode, Reading, in_order, kept
from solo.systems.hitos.terms import MIRRORED, OUTCOMES, SUCCESSES

Chances: TypeAlias = Mapping[str, Fraction]

_FACES = range(1, SIDES + 1)
_ZERO, _ONE = Fraction(0), Fraction(1)


class Goal(Struct, frozen=True):
    """What the hero wants of a throw, whoever makes it. Outcomes and chances are from the hero's side."""

    def outcome(self, reading: Reading) -> str | None:
        """The outcome of a throw that reads so, or None if it takes more throws to tell."""
        return None

    def chances(self, reading: Reading) -> Chances:
        """The chance of each outcome after a throw that reads so."""
        outcome = self.outcome(reading)
        return {outcome: _ONE} if outcome else {}

    def chance(self, reading: Reading) -> Fraction:
        """The chance of success after a throw that reads so."""
        return success_of(self.chances(reading))


class MeetDifficulty(Goal, frozen=True):
    """The die must reach `need`."""

    need: int

    def outcome(self, reading: Reading) -> str:
        return reading.outcome(self.need)

    def chance(self, reading: Reading) -> Fraction:
        return _ONE if reading.outcome(self.need) in SUCCESSES else _ZERO


class AvoidHit(Goal, frozen=True):
    """The die of an attack on the hero must fall short of `need`."""

    need: int

    def outcome(self, reading: Reading) -> str:
        return MIRRORED[reading.outcome(self.need)]


class OpposedFirst(Goal, frozen=True):
    """The hero's throw in an opposed roll, to which they add `lead` more than the opponent will."""

    lead: int
    can_draw: bool = False

    def chances(self, reading: Reading) -> Chances:
        return _opposed_chances_after(reading, self.lead, self.can_draw)


class OpposedSecond(Goal, frozen=True):
    """The opponent's throw in an opposed roll, once the hero's is known."""

    hero: Reading
    lead: int
    can_draw: bool = False

    def outcome(self, reading: Reading) -> str | None:
        return opposed_outcome(self.hero, reading, self.lead) or ("draw" if self.can_draw else None)

    def chances(self, reading: Reading) -> Chances:
        return super().chances(reading) or _opposed_chances(self.lead)


def success_of(chances: Chances) -> Fraction:
    return chances.get("critical", _ZERO) + chances.get("success", _ZERO)


def success_chance(goal: Goal, mode: Mode = "plain") -> Fraction:
    return roll_odds(goal, mode).success


def opposed_outcome(hero: Reading, opponent: Reading, lead: int) -> str | None:
    """The hero's outcome in an opposed roll, or None for a tie."""
    ours = Reading(hero.grade, hero.die + lead)
    if ours == opponent:
        return None
    if ours > opponent:
        return "critical" if hero.grade == dice.CRITICAL else "success"
    return "fumble" if hero.grade == dice.FUMBLE else "failure"


@lru_cache(maxsize=8192)
def chance_keeping(goal: Goal, held: tuple[int, ...], mode: Mode) -> Fraction:
    """The chance of success with these dice held, and the rest thrown again."""
    return _mean(goal.chance, _readings(held, mode))


@lru_cache(maxsize=8192)
def best_reroll(goal: Goal, faces: Faces, mode: Mode) -> str:
    """The id of the reroll with the best chance. Of equals, it throws the fewest and lowest dice."""
    return max(REROLLS, key=lambda reroll: chance_keeping(goal, kept(faces, REROLLS[reroll]), mode))


@lru_cache(maxsize=8192)
def critical_chance(goal: Goal, held: tuple[int, ...], mode: Mode) -> Fraction:
    """As `chance_keeping`, for a critical alone."""
    return _mean(lambda reading: goal.chances(reading).get("critical", _ZERO), _readings(held, mode))


def _mean(chance_after: Callable[[Reading], Fraction], ways: Counter[Reading]) -> Fraction:
    return total_chance(map(chance_after, ways), ways.values()) / ways.total()


def best_chance(goal: Goal, faces: Faces, mode: Mode) -> Fraction:
    return chance_keeping(goal, kept(faces, REROLLS[best_reroll(goal, faces, mode)]), mode)


@lru_cache(maxsize=1024)
def roll_chances(goal: Goal, mode: Mode) -> Chances:
    """The chance of each outcome. `for` takes the best rerolls, and `against` loses every high die."""
    millionths: Counter[Reading] = Counter()
    for faces, count in _throws().items():
        held = _held(goal, faces, mode)
        for reading, ways in _readings(held, mode).items():
            millionths[reading] += count * ways * SIDES ** len(held)
    chances: dict[str, Fraction] = defaultdict(Fraction)
    for reading, weight in millionths.items():
        for outcome, chance in goal.chances(reading).items():
            chances[outcome] += chance * Fraction(weight, SIDES**6)
    return {outcome: chance for outcome, chance in chances.items() if chance}


@lru_cache(maxsize=1024)
def roll_odds(goal: Goal, mode: Mode) -> Odds:
    return Odds(OUTCOMES, roll_chances(goal, mode))


def prolonged_chances(first: Chances, later: Chances, needed: int) -> Chances:
    """The chance of each end to a prolonged action that the hero never gives up, so that it cannot fail."""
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


@lru_cache(maxsize=128)
def final_faces(mode: Mode, need: int = 0) -> Counter[Faces]:
    """How often each set of faces is left standing. `for` takes the best rerolls towards `need`."""
    helds: Counter[tuple[int, ...]] = Counter()
    for faces, count in _throws().items():
        helds[_held(MeetDifficulty(need), faces, mode)] += count
    ways: Counter[Faces] = Counter()
    for held, count in helds.items():
        for new in product(_FACES, repeat=3 - len(held)):
            ways[in_order(held + new)] += count * SIDES ** len(held)
    return ways


def _held(goal: Goal, faces: Faces, mode: Mode) -> tuple[int, ...]:
    """The dice that stand when nobody is asked which to reroll."""
    if mode == "for":
        return kept(faces, REROLLS[best_reroll(goal, faces, mode)])
    return kept(faces, dice.high_dice(faces)) if mode == "against" else faces


@cache
def _throws() -> Counter[Faces]:
    return Counter(in_order(faces) for faces in product(_FACES, repeat=3))


@cache
def _readings(held: tuple[int, ...], mode: Mode) -> Counter[Reading]:
    """How many ways of throwing the dice that are not held give each reading."""
    return Counter(dice.read(in_order(held + new), mode) for new in product(_FACES, repeat=3 - len(held)))


def _opposed_counts(hero: Reading, lead: int) -> Counter[str | None]:
    """How many of the opponent's thousand throws lead to each outcome."""
    ways: Counter[str | None] = Counter()
    for opponent, count in _readings((), "plain").items():
        ways[opposed_outcome(hero, opponent, lead)] += count
    return ways


@lru_cache(maxsize=256)
def _opposed_chances(lead: int) -> Chances:
    """The chance of each outcome of an opposed roll with no aspects, ties being thrown again."""
    ways: Counter[str] = Counter()
    for hero, count in _readings((), "plain").items():
        ways.update({outcome: count * n for outcome, n in _opposed_counts(hero, lead).items() if outcome})
    return {outcome: Fraction(count, ways.total()) for outcome, count in ways.items()}


@lru_cache(maxsize=4096)
def _opposed_chances_after(hero: Reading, lead: int, can_draw: bool) -> Chances:
    """The chance of each outcome of an opposed roll, once the hero has thrown."""
    ways = _opposed_counts(hero, lead)
    after_a_tie = {"draw": _ONE} if can_draw else _opposed_chances(lead)
    return {
        outcome: (ways[outcome] + ways[None] * after_a_tie.get(outcome, _ZERO)) / SIDES**3
        for outcome in OUTCOMES.results
    }
