"""A blow's chance of hurting its target, or of putting the hero down, once cover and armor are counted."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from solo.rules.homebrew.abilities import ReadyAbility
from solo.rules.odds import Stakes, percent
from solo.rules.verbs import MAY_KILL
from solo.systems.chronicles.abilities import ATTACKED, chosen
from solo.systems.chronicles.action import Action
from solo.systems.chronicles.boosts import NOTHING
from solo.systems.chronicles.combat.fighter import Fighter
from solo.systems.chronicles.combat.hits import Hit, damage_to, hit_of, past_cover
from solo.systems.chronicles.combat.strike import Strike, attack_action
from solo.systems.chronicles.health import Damage, danger_of
from solo.systems.chronicles.odds import OddsQuery, at_least
from solo.systems.chronicles.pools import Source
from solo.systems.chronicles.resist import mirrored
from solo.words import Words, catalog

_ = catalog(__name__)

_MOST_TO_HURT = 20
"""More successes than the thickest cover and armor can stop between them."""
_MOST_FORESEEN = 10
_WORTH_A_WARNING = Fraction(1, 20)


class Blow(Struct):
    """An attack that has yet to be rolled."""

    action: Action
    target: Fighter
    hit: Hit | None
    """What it does with no successes counted. None for one that is not meant to wound, such as a grab."""

    def landed(self, successes: int, spent: frozenset[str] = NOTHING) -> Hit | None:
        """The hit, with these successes and the abilities that the attacker has put on it."""
        if self.hit is None:
            return None
        hit, abilities = replace(self.hit, successes=successes), self.action.abilities
        return hit.dealt_with(chosen(abilities, spent)) if abilities else hit

    def damage(self, successes: int, spent: frozenset[str] = NOTHING) -> Damage:
        hit = self.landed(successes, spent)
        return damage_to(self.target.sheet, hit, past_cover(self.target, hit))[0] if hit else Damage()

    def mean_damage(self, spent: frozenset[str] = NOTHING) -> float:
        """Roughly, for the advice."""
        query, mean, before = self.action.odds_query(spent), 0.0, 0
        for count in range(1, _MOST_FORESEEN + 1):
            points = self.damage(count, spent).total
            mean, before = mean + (points - before) * float(at_least(query, count)), points
        return mean

    def effect(self, spent: frozenset[str] = NOTHING) -> Hashable:
        """Its dice, and what they would do wherever an ability could alter that."""
        if not (self.action.abilities or self.target.has_abilities):
            return self.action.effect(spent)
        return self.action.effect(spent), *(self.damage(n, spent) for n in range(1, _MOST_FORESEEN + 1))

    @property
    def is_harmless(self) -> bool:
        return self.hit is not None and not self.damage(_MOST_TO_HURT).total

    def chance(self, spent: frozenset[str] = NOTHING) -> Fraction:
        """The chance that it hurts, or that it works at all if it is not meant to wound."""
        if self.hit is None:
            return self.action.odds(spent).success
        return self._chance_of(lambda damage: damage.total, _MOST_TO_HURT, spent)

    def warnings(self) -> tuple[Words, ...]:
        """For a blow at the hero: the worst that it has a real chance of doing."""
        sheet = self.target.sheet
        if not danger_of(sheet, self.damage(_MOST_FORESEEN)):
            return ()
        kills = self._chance_of(lambda damage: danger_of(sheet, damage) is MAY_KILL, _MOST_FORESEEN)
        if kills >= _WORTH_A_WARNING:
            return (_("It may kill you ({chance}).", chance=percent(kills)),)
        downs = self._chance_of(lambda damage: danger_of(sheet, damage), _MOST_FORESEEN)
        if downs >= _WORTH_A_WARNING:
            return (_("It may put you down ({chance}).", chance=percent(downs)),)
        return ()

    def stakes(self, spent: frozenset[str] = NOTHING, *details: Words) -> Stakes:
        """The roll's stakes as the hero sees them, with its chance to hurt."""
        stakes = self.action.stakes(spent, details)
        hostile = self.action.hostile
        if hostile:
            stakes = replace(mirrored(stakes), warnings=self.warnings())
        if self.hit is None:
            return stakes
        values = {"roll": stakes.summary, "chance": percent(self.chance(spent))}
        summary = (
            _("{roll}; {chance} to be hurt", **values) if hostile else _("{roll}; {chance} to hurt", **values)
        )
        return replace(stakes, summary=summary)

    def _chance_of(
        self, is_enough: Callable[[Damage], object], most: int, spent: frozenset[str] = NOTHING
    ) -> Fraction:
        least = next((count for count in range(1, most + 1) if is_enough(self.damage(count, spent))), None)
        return at_least(self.action.odds_query(spent), least) if least else Fraction(0)


def blow_of(
    attacker: Fighter,
    target: Fighter,
    strike: Strike,
    guard: frozenset[str] = NOTHING,
    abilities: Sequence[ReadyAbility] = (),
    tilts: Sequence[Source] = (),
) -> Blow:
    """`abilities` are on offer to the hero: to put on their own attack, or as part of their `guard`."""
    used = chosen(abilities, guard) if abilities and not attacker.friendly else ()
    action = attack_action(attacker, target, strike, guard, tilts, used)
    action.abilities = abilities if attacker.friendly else ()
    return Blow(action, target, hit_on(attacker, target, strike, used) if strike.wounds else None)


def hit_on(attacker: Fighter, target: Fighter, strike: Strike, used: Sequence[ReadyAbility] = ()) -> Hit:
    """With no successes counted, against the target's abilities: those always on, and those `used`."""
    return hit_of(attacker, strike, 0).taken_with([*target.standing(ATTACKED), *used])


def chance_of_falling(target: Fighter, blows: Iterable[Blow]) -> float:
    """Roughly the chance that these blows, between them, do enough to put the target down."""
    sheet, totals = target.sheet, {0: 1.0}
    empty = sheet.health - sheet.wounds
    # A vampire falls only once every bashing box has been filled a second time.
    needed = max(1, 2 * empty + sheet.bashing if sheet.is_vampire else empty)
    for blow in blows:
        before, totals = totals, defaultdict(float)
        for count, likelihood in enumerate(_likelihoods(blow.action.odds_query())):
            points = blow.damage(count).total if count else 0
            for total, chance in before.items():
                reached = total + points
                totals[reached if reached < needed else needed] += chance * likelihood
    return totals.get(needed, 0.0)


@lru_cache(maxsize=1024)
def _likelihoods(query: OddsQuery) -> list[float]:
    """Roughly the chance of each number of successes. The last is of that many or more."""
    reaching = [1.0, *(float(at_least(query, count)) for count in range(1, _MOST_FORESEEN + 1)), 0.0]
    return [these - more for these, more in pairwise(reaching)]
