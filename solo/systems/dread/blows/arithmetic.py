"""Who lands a blow and how hard, from the numbers alone."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct

from solo.systems.dread.odds import hit_chances
from solo.systems.dread.outcomes import DICE
from solo.systems.dread.sheet import LEVELS
from solo.systems.dread.wounds import NO_WOUND, Wounds, wounds_for

Score: TypeAlias = tuple[int, bool]
"""The hits, and whether all five came before any reroll."""


class Force(Struct, frozen=True):
    """One side's numbers in an exchange."""

    target: int
    rerolls: int
    multiplier: int
    needs: int
    """The fewest hits that can land."""
    harms: bool
    pulled: bool
    fortitude: int
    armor: int


class Landing(Struct, frozen=True):
    by: Literal["attacker", "defender", "nobody"]
    force: int = 0
    """The damage before armor."""
    damage: int = 0
    wounds: Wounds = NO_WOUND
    doubled: bool = False


Forecast: TypeAlias = tuple[tuple[Landing, Fraction], ...]

_NOBODY = Landing("nobody")


def pull(wounds: Wounds) -> Wounds:
    """One wound fewer where damage made several, and otherwise one level lighter."""
    if wounds.count > 1:
        return Wounds(wounds.level, wounds.count - 1)
    level = LEVELS.index(wounds.level)
    return Wounds(LEVELS[level - 1], 1) if level else NO_WOUND


def land(attack: Force, attack_score: Score, defense: Force, defense_score: Score) -> Landing:
    attacker_leads = attack_score[0] > defense_score[0]
    winner, loser = (attack, defense) if attacker_leads else (defense, attack)
    (hits, flawless), (fewer, _flawless) = (
        (attack_score, defense_score) if attacker_leads else (defense_score, attack_score)
    )
    if hits == fewer or hits < winner.needs or not winner.harms:
        return _NOBODY
    force = max(0, hits * winner.multiplier - fewer * loser.multiplier)
    damage = max(0, force - loser.armor)
    wounds = wounds_for(damage, loser.fortitude)
    if winner.pulled:
        wounds = pull(wounds)
    doubled = flawless and wounds.count > 0
    if doubled:
        wounds = Wounds(wounds.level, 2 * wounds.count)
    return Landing("attacker" if attacker_leads else "defender", force, damage, wounds, doubled)


@cache
def _scores(target: int, rerolls: int) -> list[tuple[Score, Fraction]]:
    chances, flawless = hit_chances(target, rerolls), hit_chances(target, 0)[DICE]
    scores = [((hits, False), chance - flawless * (hits == DICE)) for hits, chance in enumerate(chances)]
    return [(score, chance) for score, chance in (*scores, ((DICE, True), flawless)) if chance]


@lru_cache(maxsize=4096)
def forecast_after(attack: Force, score: Score, defense: Force) -> Forecast:
    """Once the attack is thrown."""
    answers = _scores(defense.target, defense.rerolls)
    return tuple((land(attack, score, defense, answer), chance) for answer, chance in answers)


@lru_cache(maxsize=1024)
def forecast(attack: Force, defense: Force) -> Forecast:
    return tuple(
        (landing, chance * then)
        for score, chance in _scores(attack.target, attack.rerolls)
        for landing, then in forecast_after(attack, score, defense)
    )


def chance_landed_by(landings: Forecast, by: str) -> Fraction:
    return sum((chance for landing, chance in landings if landing.by == by), Fraction())


def chance_of_wound(landings: Forecast, by: str, at_least: str) -> Fraction:
    levels = LEVELS[LEVELS.index(at_least) :]
    return sum(
        (
            p
            for landing, p in landings
            if landing.by == by and landing.wounds.count and landing.wounds.level in levels
        ),
        Fraction(),
    )


_GRAVITY = {"bruised": 1, "injured": 3, "maimed": 9}
_CAUTION = 2


@lru_cache(maxsize=4096)
def worth_to_defender(attack: Force, score: Score, defense: Force) -> float:
    """The wounds to be dealt less those to be taken, which weigh double. It only ranks the advice."""
    return sum(
        float(chance)
        * _GRAVITY[landing.wounds.level]
        * landing.wounds.count
        * (1 if landing.by == "defender" else -_CAUTION)
        for landing, chance in forecast_after(attack, score, defense)
    )
