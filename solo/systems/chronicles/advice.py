"""What a careful player would spend on a roll. A gain is a rise in chance, weighted by what hangs on the roll."""

from collections.abc import Callable, Collection, Iterable
from math import inf
from typing import TypeAlias

from msgspec import Struct

from solo.rules.homebrew.abilities import ReadyAbility
from solo.systems.chronicles.abilities import points_cost
from solo.systems.chronicles.sheet import Character

Value: TypeAlias = Callable[[frozenset[str]], float]
"""What a roll is worth, given what is spent on it."""

POINT_OF_DAMAGE = 0.15
_WILLPOWER_PRICE, _VITAE_PRICE, _CONDITION_PRICE, _OTHER_PRICE = 0.5, 1.0, 0.8, 2.0
"""The gain that each must bring. Those of Willpower and Vitae are shared among the points that are left."""
_USE_PRICES = {"": 0.0, "scene": 0.05, "session": 0.25}
_ORDER = ("dodge", "steadfast", "informed", "inspired", "willpower")


class Worth(Struct, frozen=True):
    """What the advice thinks hangs on a roll, where an ordinary success is 1."""

    success: float = 1
    exceptional: float = 0
    """On top of the success."""


ORDINARY, DECISIVE = Worth(), Worth(4)


def is_worth_willpower(hero: Character, gain: float) -> bool:
    """The last points are the dearest."""
    return gain * hero.willpower >= _WILLPOWER_PRICE


def advised_boost(
    hero: Character, value: Value, untaken: Collection[str], spent: frozenset[str]
) -> str | None:
    """The next of the game's own boosts that is worth taking."""
    now = value(spent)
    for boost in filter(untaken.__contains__, _ORDER):
        if boost == "inspired":
            # It gives back a point of Willpower, so the two are weighed together.
            both = {boost, "willpower"}.intersection(untaken)
            worthwhile = value(spent | both) - now >= _CONDITION_PRICE or not hero.willpower
        elif boost == "willpower":
            worthwhile = "inspired" in spent or is_worth_willpower(hero, value(spent | {boost}) - now)
        else:
            gain = value(spent | {boost}) - now
            worthwhile = gain > 0 if boost == "dodge" else gain >= _CONDITION_PRICE
        if worthwhile:
            return boost
    return None


def advised_ability(
    hero: Character, value: Value, untaken: Iterable[ReadyAbility], spent: frozenset[str]
) -> str | None:
    """The ability that most outweighs its price. One that costs Willpower must also beat the plain point."""
    now, best, most = value(spent), None, 0.0
    for ready in untaken:
        profit = value(spent | {ready.id}) - now - _price(hero, ready)
        if points_cost(ready, "willpower") and profit <= _plain_profit(hero, value, spent):
            continue
        if profit > most:
            best, most = ready.id, profit
    return best


def _plain_profit(hero: Character, value: Value, spent: frozenset[str]) -> float:
    return value(spent | {"willpower"}) - value(spent) - _WILLPOWER_PRICE / hero.willpower


def _price(hero: Character, ready: ReadyAbility) -> float:
    willpower, vitae = points_cost(ready, "willpower"), points_cost(ready, "vitae")
    if vitae and vitae >= hero.vitae:
        return inf
    others = sum(verb.names[0] not in ("willpower", "vitae") for verb, _spec in ready.costs)
    return (
        _USE_PRICES[ready.ability.per]
        + _WILLPOWER_PRICE * willpower / max(1, hero.willpower)
        + _VITAE_PRICE * vitae / max(1, hero.vitae)
        + _OTHER_PRICE * others
    )
