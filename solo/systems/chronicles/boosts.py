"""What a hero can spend on a roll: Willpower, and some Conditions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import TypeAlias

from msgspec import Struct

from solo.rules.homebrew.abilities import ReadyAbility, ability_option
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure
from solo.rules.table import Table
from solo.rules.verbs import Attempt, before_roll
from solo.systems.chronicles import conditions
from solo.systems.chronicles.resources import shift_willpower
from solo.systems.chronicles.sheet import Character
from solo.words import Words, catalog

_ = catalog(__name__)

NOTHING: frozenset[str] = frozenset()
"""No boosts. What is `spent` on a roll is a set of the keys of `BOOSTS`."""
JUST_WILLPOWER = frozenset({"willpower"})
SPENDABLE = ("inspired", "steadfast", "informed", "shaken")
BOOSTS: dict[str, tuple[Words, Words]] = {
    "willpower": (_("Spend Willpower"), _("1 Willpower: +3 dice")),
    "inspired": (_("Spend Inspired"), _("Three successes are exceptional; gain 1 Willpower and a Beat")),
    "steadfast": (_("Spend Steadfast"), _("A failure becomes one success; gain a Beat")),
    "informed": (_("Spend Informed"), _("A failure becomes one success, a success exceptional; gain a Beat")),
    "shaken": (_("Give in to Shaken"), _("Fail without rolling; gain a Beat")),
}
_WILLPOWER_PRICE, _CONDITION_PRICE = 0.5, 0.8
"""What each must add to a roll's worth for the advice to spend it."""
_RESOURCES = ("willpower", "inspired", "steadfast", "informed")
_ADVISED_ORDER = ("dodge", "steadfast", "informed", "inspired", "willpower")
_FUTILE = _("Willpower would not change this roll")
_LAST_WILLPOWER = _("it spends your last Willpower")

Chance: TypeAlias = Callable[[frozenset[str]], Fraction]
"""The chance that a roll goes the hero's way, given what is spent on it."""


class Worth(Struct, frozen=True):
    """What the advice thinks hangs on a roll, where an ordinary success is 1."""

    success: float = 1
    exceptional: float = 0
    """On top of the success."""


ORDINARY, DECISIVE = Worth(), Worth(4)


def willpower_warning(hero: Character) -> Words:
    return _LAST_WILLPOWER if hero.willpower == 1 else ""


def willpower_option(
    hero: Character,
    words: tuple[Words, Words],
    chance: Callable[[], Fraction] | None,
    futile: bool,
    selected: bool | None = None,
) -> Option:
    """The option of spending a point. It is `futile` where the same dice would be thrown without it."""
    moot = _FUTILE if futile and not selected else ""
    return Option(
        "willpower", *words, chance, selected, moot=moot, warning=willpower_warning(hero), spends=True
    )


def is_worth_willpower(hero: Character, gain: float) -> bool:
    """Whether a gain in chance, weighted by what hangs on the roll, pays for a point. The last are the dearest."""
    return gain * hero.willpower >= _WILLPOWER_PRICE


def available_boosts(hero: Character) -> list[str]:
    boosts = ["willpower"] if hero.willpower > 0 else []
    if hero.conditions:
        boosts += [name for name in SPENDABLE if any(held.name == name for held in hero.conditions)]
    return boosts


def choose_boosts(
    hero: Character,
    attempt: Attempt,
    rule: str,
    stakes: Callable[[frozenset[str]], Stakes],
    offered: Sequence[str],
    labels: Mapping[str, tuple[Words, Words]] = BOOSTS,
    *,
    futile: bool | Callable[[frozenset[str]], bool] = False,
    chance: Chance | None = None,
    worth: Callable[[], Worth] = Worth,
    abilities: Callable[[frozenset[str]], Iterable[ReadyAbility]] | None = None,
    table: Table[Character] | None = None,
) -> Procedure[frozenset[str]]:
    """Lets the player choose what to spend on a roll, putting boosts on and taking them off. Pays nothing.

    `futile` says whether Willpower would leave the dice as they are, which may depend on what else is spent.
    Options show the `chance`, by default that of success.
    """
    spent = NOTHING
    chance = chance or partial(_success, stakes)

    value = partial(_value, stakes, chance, worth)
    while True:
        options = []
        for boost in offered:
            toggled = partial(chance, spent ^ {boost})
            if boost == "willpower":
                no_use = (
                    "shaken" in spent or "give-in" in spent or (futile(spent) if callable(futile) else futile)
                )
                options.append(willpower_option(hero, labels[boost], toggled, no_use, boost in spent))
            else:
                options.append(
                    Option(boost, *labels[boost], toggled, boost in spent, spends=boost in _RESOURCES)
                )
        for ready in abilities(spent) if abilities and table else ():
            assert table
            options.append(
                ability_option(table, ready, ready.id in spent, partial(chance, spent ^ {ready.id}))
            )
        advice = partial(_advise, hero, value, options, spent)
        answer = yield from before_roll(attempt, rule, partial(stakes, spent), options, advice)
        if answer == "roll":
            return spent
        spent ^= {answer}


def _success(stakes: Callable[[frozenset[str]], Stakes], spent: frozenset[str]) -> Fraction:
    odds = stakes(spent).odds
    return odds.success if odds else Fraction(1)


def _value(
    stakes: Callable[[frozenset[str]], Stakes],
    chance: Chance,
    worth_of: Callable[[], Worth],
    spent: frozenset[str],
) -> float:
    worth = worth_of()
    if worth.exceptional and (odds := stakes(spent).odds):
        return worth.success * float(odds.success) + worth.exceptional * float(odds.chances["exceptional"])
    return worth.success * float(chance(spent))


def _advise(
    hero: Character,
    value: Callable[[frozenset[str]], float],
    options: Sequence[Option],
    spent: frozenset[str],
) -> str:
    """The next boost worth taking, or `roll`."""
    untaken = [option.id for option in options if not (option.moot or option.selected)]
    if not untaken:
        return "roll"
    now = value(spent)
    for boost in filter(untaken.__contains__, _ADVISED_ORDER):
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
    return "roll"


def pay(hero: Character, spent: frozenset[str]) -> Procedure[None]:
    if "willpower" in spent:
        yield from shift_willpower(hero, -1)
    for name in SPENDABLE:
        if name in spent:
            yield from conditions.resolve(hero, name)
    if "inspired" in spent:
        yield from shift_willpower(hero, 1)
