"""What a hero can spend on a roll: Willpower, and some Conditions."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial

from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure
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
WORTH_SPENDING = Fraction(1, 5)
"""What a boost must add to the chance of success for the advice to take it."""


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
) -> Procedure[frozenset[str]]:
    """Lets the player choose what to spend on a roll, putting boosts on and taking them off. Pays nothing."""
    spent = NOTHING
    while True:
        options = [
            Option(boost, *labels[boost], partial(_chance, stakes, spent, boost), boost in spent)
            for boost in offered
        ]
        advice = partial(_advise, hero, stakes, offered, spent)
        answer = yield from before_roll(attempt, rule, partial(stakes, spent), options, advice)
        if answer == "roll":
            return spent
        spent ^= {answer}


def _chance(stakes: Callable[[frozenset[str]], Stakes], spent: frozenset[str], toggled: str = "") -> Fraction:
    odds = stakes(spent ^ {toggled} if toggled else spent).odds
    return odds.success if odds else Fraction(1)


def _advise(
    hero: Character, stakes: Callable[[frozenset[str]], Stakes], offered: Sequence[str], spent: frozenset[str]
) -> str:
    """The next boost worth taking, or `roll`. Inspired is taken once its Willpower would not go to waste."""
    chance = _chance(stakes, spent)
    for boost in sorted(set(offered) - spent, key=lambda boost: (boost == "willpower", boost)):
        if boost == "inspired" and hero.willpower_spent:
            return boost
        if _chance(stakes, spent, boost) - chance >= WORTH_SPENDING:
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
