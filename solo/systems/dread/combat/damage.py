"""Who lands a blow and how hard, and the chances of that, from the numbers alone."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct

from solo.rules.odds import total_chance
from solo.systems.dread.dice import Score
from solo.systems.dread.health import NO_WOUND, SEVERITIES, WOUND_WEIGHTS, Wounds, severity, wounds_for
from solo.systems.dread.odds import hit_chances
from solo.systems.dread.sheet import BOXES
from solo.systems.dread.terms import DICE, LEVELS


class RollStats(Struct, frozen=True):
    """All the numbers that one side brings to a blow. Odds are cached by them."""

    target: int
    rerolls: int
    fortitude: int
    armor: int
    multiplier: int = 1
    needs: int = 1
    """The fewest hits that can land."""
    harms: bool = True
    pulled: bool = False
    free_boxes: tuple[int, int, int] = (BOXES, BOXES, BOXES)
    extra_damage: int = 0
    absorbs: int = 0
    """What abilities add to the damage dealt, and take off the damage suffered."""


class Landing(Struct, frozen=True):
    """Who lands a blow, and what it does."""

    by: Literal["attacker", "defender", "nobody"]
    raw_damage: int = 0
    """The damage before armor."""
    damage: int = 0
    wounds: Wounds = NO_WOUND
    doubled: bool = False
    severity: str = ""
    """The worst level that the wounds reach on the victim's sheet, or `DEAD`. Empty for no wound."""


Forecast: TypeAlias = tuple[tuple[Landing, Fraction], ...]
"""Each way that a blow can end, with its chance."""

_NOBODY = Landing("nobody")


def pull(wounds: Wounds) -> Wounds:
    """What a pulled blow leaves: one wound fewer where there were several, or else one level lighter."""
    if wounds.count > 1:
        return Wounds(wounds.level, wounds.count - 1)
    level = LEVELS.index(wounds.level)
    return Wounds(LEVELS[level - 1], 1) if level else NO_WOUND


def land(attack: RollStats, attack_score: Score, defense: RollStats, defense_score: Score) -> Landing:
    attacker_leads = attack_score[0] > defense_score[0]
    winner, loser = (attack, defense) if attacker_leads else (defense, attack)
    (fewer, _flawless), (hits, flawless) = sorted((attack_score, defense_score))
    if hits == fewer or hits < winner.needs or not winner.harms:
        return _NOBODY
    raw_damage = max(0, hits * winner.multiplier - fewer * loser.multiplier + winner.extra_damage)
    damage = max(0, raw_damage - loser.armor - loser.absorbs)
    wounds = wounds_for(damage, loser.fortitude)
    if winner.pulled:
        wounds = pull(wounds)
    doubled = flawless and wounds.count > 0
    if doubled:
        wounds = Wounds(wounds.level, 2 * wounds.count)
    worst = severity(wounds, loser.free_boxes)
    return Landing("attacker" if attacker_leads else "defender", raw_damage, damage, wounds, doubled, worst)


@cache
def _scores(target: int, rerolls: int) -> list[tuple[Score, Fraction]]:
    chances, flawless = hit_chances(target, rerolls), hit_chances(target, 0)[DICE]
    scores = [((hits, False), chance - flawless * (hits == DICE)) for hits, chance in enumerate(chances)]
    return [(score, chance) for score, chance in (*scores, ((DICE, True), flawless)) if chance]


@lru_cache(maxsize=4096)
def forecast_after(attack: RollStats, score: Score, defense: RollStats) -> Forecast:
    """The forecast once the attack has been thrown."""
    answers = _scores(defense.target, defense.rerolls)
    return tuple((land(attack, score, defense, answer), chance) for answer, chance in answers)


@lru_cache(maxsize=1024)
def forecast(attack: RollStats, defense: RollStats) -> Forecast:
    return tuple(
        (landing, chance * then)
        for score, chance in _scores(attack.target, attack.rerolls)
        for landing, then in forecast_after(attack, score, defense)
    )


def chance_landed_by(landings: Forecast, by: str) -> Fraction:
    return total_chance([chance for landing, chance in landings if landing.by == by])


def chance_of_wound(landings: Forecast, by: str, at_least: str = "bruised") -> Fraction:
    worst = SEVERITIES[SEVERITIES.index(at_least) :]
    return total_chance([p for landing, p in landings if landing.by == by and landing.severity in worst])


_OWN_WOUND_WEIGHT = 2


def worth_to(side: str, landings: Forecast) -> float:
    """For the advice: the wounds that one side deals, less those that it takes, which weigh double."""
    return sum(
        float(chance)
        * WOUND_WEIGHTS[landing.severity]
        * landing.wounds.count
        * (1 if landing.by == side else -_OWN_WOUND_WEIGHT)
        for landing, chance in landings
    )


@lru_cache(maxsize=4096)
def worth_to_defender(attack: RollStats, score: Score, defense: RollStats) -> float:
    return worth_to("defender", forecast_after(attack, score, defense))
