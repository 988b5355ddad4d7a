"""What a hero can spend on a roll: Willpower, some Conditions, and abilities."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import TypeAlias

from msgspec import Struct

from solo.rules.homebrew.abilities import ReadyAbility, ability_option, can_pay, use_ability
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure
from solo.rules.table import Table
from solo.rules.verbs import ROLL, Attempt, before_roll
from solo.systems.chronicles import conditions
from solo.systems.chronicles.abilities import chosen, points_cost
from solo.systems.chronicles.advice import POINT_OF_DAMAGE, Worth, advised_ability, advised_boost
from solo.systems.chronicles.resources import shift_willpower
from solo.systems.chronicles.sheet import Character
from solo.words import Words, catalog

_ = catalog(__name__)

Spent: TypeAlias = frozenset[str]
"""The ids of the boosts and abilities that are put on a roll."""
NOTHING: Spent = frozenset()
JUST_WILLPOWER = frozenset({"willpower"})
SPENDABLE = ("inspired", "steadfast", "informed", "shaken")
BOOSTS: dict[str, tuple[Words, Words]] = {
    "willpower": (_("Spend Willpower"), _("1 Willpower: +3 dice")),
    "inspired": (_("Spend Inspired"), _("Three successes are exceptional; gain 1 Willpower and a Beat")),
    "steadfast": (_("Spend Steadfast"), _("A failure becomes one success; gain a Beat")),
    "informed": (_("Spend Informed"), _("A failure becomes one success, a success exceptional; gain a Beat")),
    "shaken": (_("Give in to Shaken"), _("Fail without rolling; gain a Beat")),
}
LAST_VITAE = _("it spends your last Vitae")
_RESOURCES = ("willpower", "inspired", "steadfast", "informed")
_FUTILE = _("Willpower would not change this roll")
ONE_WILLPOWER = _("1 Willpower")
_NO_CHANGE = _("It would not change this roll")
_LAST_WILLPOWER = _("it spends your last Willpower")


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
        "willpower",
        *words,
        chance,
        selected,
        moot=moot,
        warning=willpower_warning(hero),
        spends=True,
        price=ONE_WILLPOWER,
    )


def available_boosts(hero: Character) -> list[str]:
    boosts = ["willpower"] if hero.willpower > 0 else []
    if hero.conditions:
        boosts += [name for name in SPENDABLE if any(held.name == name for held in hero.conditions)]
    return boosts


class Offer(Struct):
    """What the hero may spend on one roll. Each function says what comes of spending some of it."""

    table: Table[Character]
    stakes: Callable[[Spent], Stakes]
    is_changed_by: Callable[[str, Spent], bool]
    """Whether one more thing makes any difference, beside what is spent. What makes none is moot."""
    boosts: Sequence[str] = ()
    abilities: Sequence[ReadyAbility] = ()
    labels: Mapping[str, tuple[Words, Words]] | None = None
    """Those of the boosts, if not `BOOSTS`."""
    chance: Callable[[Spent], Fraction] | None = None
    """That it goes the hero's way, if that is not the chance of success."""
    damage: Callable[[Spent], float] | None = None
    """What the hero can expect to deal, less what they can expect to take."""
    worth: Callable[[], Worth] = Worth

    def chance_with(self, spent: Spent) -> Fraction:
        if self.chance:
            return self.chance(spent)
        odds = self.stakes(spent).odds
        return odds.success if odds else Fraction(1)

    def takes_willpower(self, spent: Spent) -> bool:
        """Whether the one point of Willpower that an action allows is among what is spent."""
        return "willpower" in spent or any(
            points_cost(ready, "willpower") for ready in chosen(self.abilities, spent)
        )

    def is_futile(self, boost: str, spent: Spent) -> bool:
        """Whether it would change nothing, either now or together with all the rest."""
        if _gives_up(spent):
            return True
        if self.is_changed_by(boost, spent):
            return False
        rest = spent.union(JUST_WILLPOWER.intersection(self.boosts), (each.id for each in self.abilities))
        return not self.is_changed_by(boost, rest - {boost})

    def options(self, spent: Spent) -> list[Option]:
        options, labels = [], self.labels or BOOSTS
        for boost in self.boosts:
            toggled, is_on = partial(self.chance_with, spent ^ {boost}), boost in spent
            if boost != "willpower":
                price = _("that Condition") if boost in _RESOURCES else ""
                options.append(Option(boost, *labels[boost], toggled, is_on, spends=bool(price), price=price))
            elif is_on or not (self.abilities and self.takes_willpower(spent)):
                futile = not is_on and self.is_futile(boost, spent)
                options.append(willpower_option(self.table.hero, labels[boost], toggled, futile, is_on))
        return options + self.ability_options(spent) if self.abilities else options

    def ability_options(self, spent: Spent) -> list[Option]:
        """One that cannot be paid for along with what is `spent` is left out, until that is taken off."""
        return [
            self._ability_option(ready, spent)
            for ready in self.abilities
            if ready.id in spent or self.can_add(ready, spent)
        ]

    def can_add(self, ready: ReadyAbility, spent: Spent) -> bool:
        if points_cost(ready, "willpower") and self.takes_willpower(spent):
            return False
        return can_pay(self.table, [*chosen(self.abilities, spent), ready])

    def _ability_option(self, ready: ReadyAbility, spent: Spent) -> Option:
        hero, is_on = self.table.hero, ready.id in spent
        moot = _NO_CHANGE if not is_on and self.is_futile(ready.id, spent) else ""
        option = ability_option(self.table, ready, is_on, partial(self.chance_with, spent ^ {ready.id}), moot)
        for points, warning in (("vitae", LAST_VITAE), ("willpower", _LAST_WILLPOWER)):
            total = sum(points_cost(each, points) for each in chosen(self.abilities, spent | {ready.id}))
            if points_cost(ready, points) and total >= getattr(hero, points):
                option.warning = option.warning or warning
        return option

    def advised(self, options: Sequence[Option], spent: Spent) -> str | None:
        """The next of these options that is worth putting on."""
        untaken = {option.id: option for option in options if option.selected is False and not option.moot}
        if not untaken:
            return None
        safe = [ready for ready in self.abilities if ready.id in untaken and not untaken[ready.id].warning]
        ability = advised_ability(self.table.hero, self._value_with_damage, safe, spent) if safe else None
        return ability or advised_boost(self.table.hero, self._value, untaken, spent)

    def _value(self, spent: Spent) -> float:
        worth = self.worth()
        if worth.exceptional and (odds := self.stakes(spent).odds):
            return worth.success * odds.rough_success + worth.exceptional * float(odds.chances["exceptional"])
        return worth.success * float(self.chance_with(spent))

    def _value_with_damage(self, spent: Spent) -> float:
        return self._value(spent) + (POINT_OF_DAMAGE * self.damage(spent) if self.damage else 0)

    def choose(self, attempt: Attempt, rule: str, others: Sequence[Option] = ()) -> Procedure[Spent]:
        """Lets the player put things on the roll and take them off. Pays nothing.

        Taking one of the `others` ends it at once, with that alone as what is spent.
        """
        spent = NOTHING
        while True:
            options = self.options(spent)
            advice = partial(self._advice_or_roll, options, spent)
            answer = yield from before_roll(
                attempt, rule, partial(self.stakes, spent), [*options, *others], advice
            )
            if answer == ROLL.id:
                return spent
            if any(answer == other.id for other in others):
                return frozenset({answer})
            spent ^= {answer}

    def _advice_or_roll(self, options: Sequence[Option], spent: Spent) -> str:
        return self.advised(options, spent) or ROLL.id

    def spend(self, attempt: Attempt, rule: str) -> Procedure[Spent]:
        """Lets the player choose, and pays for it."""
        spent = yield from self.choose(attempt, rule)
        if spent:
            yield from self.pay(spent)
        return spent

    def pay(self, spent: Spent) -> Procedure[None]:
        return pay(self.table, spent, self.abilities)


def comparing(effect: Callable[[Spent], Hashable]) -> Callable[[str, Spent], bool]:
    """An offer's `is_changed_by`, from any value that stands for the roll."""
    return lambda boost, spent: effect(spent | {boost}) != effect(spent)


def _gives_up(spent: Spent) -> bool:
    return "shaken" in spent or "give-in" in spent


def pay(table: Table[Character], spent: Spent, abilities: Sequence[ReadyAbility] = ()) -> Procedure[None]:
    """The hero pays for what is spent. An ability costs nothing if no dice are to be thrown."""
    hero = table.hero
    for ready in () if _gives_up(spent) else chosen(abilities, spent):
        yield from use_ability(table, ready)
    if "willpower" in spent:
        yield from shift_willpower(hero, -1)
    for name in SPENDABLE:
        if name in spent:
            yield from conditions.resolve(hero, name)
    if "inspired" in spent:
        yield from shift_willpower(hero, 1)
