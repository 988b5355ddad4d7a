"""Choosing abilities before a throw: their options, the advice on them, and paying."""

from collections.abc import Callable, Collection
from fractions import Fraction
from functools import partial

from msgspec import Struct

from solo.rules.homebrew.abilities import (
    ReadyAbility,
    ability_option,
    can_pay,
    on_offer,
    price_words,
    use_ability,
)
from solo.rules.odds import Odds, Stakes
from solo.rules.procedure import Option, Procedure
from solo.rules.table import Table
from solo.rules.verbs import ROLL, Attempt, before_roll
from solo.systems.hitos.abilities import Abilities, at_hand, effect_words
from solo.systems.hitos.check import Check
from solo.systems.hitos.explain import check_words
from solo.systems.hitos.odds import roll_chances, success_chance
from solo.systems.hitos.payoff import NO_PAYOFF, Payoff
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.terms import OUTCOMES
from solo.systems.hitos.weapons import Weapon
from solo.words import Capitalized, Words, catalog, joined

_ = catalog(__name__)

_NO_USE = _("it would change nothing here")
_WORTH_A_COST, _WORTH_A_USE = Fraction(1, 5), Fraction(1, 20)
"""What an ability must add for the advice to pay its cost, or a limited use. The last will do if much is at stake."""


class Offer(Struct):
    """The abilities that the hero may choose for one throw. Each function is given those chosen."""

    table: Table[Character]
    occasions: Collection[str]
    abilities: Abilities
    stakes: Callable[[Abilities], Stakes]
    chance: Callable[[Abilities], Fraction] | None
    worth: Callable[[Abilities], Fraction]
    """How good the throw is for the hero, where a sure success is about 1. Equal worth is no difference at all."""
    payoff: Payoff = NO_PAYOFF

    def choose(self, rule: str, attempt: Attempt) -> Procedure[Abilities]:
        """Lets the player put abilities on and take them off. Pays nothing."""
        chosen: Abilities = ()
        while True:
            options = self.options(chosen)
            advice = partial(self.advice, chosen, options)
            answer = yield from before_roll(attempt, rule, partial(self.stakes, chosen), options, advice)
            if answer == ROLL.id:
                return chosen
            chosen = self.toggled(chosen, answer)

    def toggled(self, chosen: Abilities, ability_id: str) -> Abilities:
        ids = {ready.id for ready in chosen} ^ {ability_id}
        return [ready for ready in self.abilities if ready.id in ids]

    def options(self, chosen: Abilities) -> list[Option]:
        affordable = (r for r in self.abilities if r in chosen or can_pay(self.table, [*chosen, r]))
        return [self._option(ready, chosen) for ready in affordable]

    def advice(self, chosen: Abilities, options: list[Option]) -> str:
        """The next ability that is worth its price, or `roll`."""
        decisive = self.payoff.is_decisive(self.table)
        costly = {ready.id for ready in self.abilities if ready.costs and not decisive}
        for option in options:
            if not (option.selected or option.moot or (option.warning and not self.payoff.life)):
                gain = self.worth(self.toggled(chosen, option.id)) - self.worth(chosen)
                if gain > (_WORTH_A_COST if option.id in costly else _WORTH_A_USE * option.spends):
                    return option.id
        return ROLL.id

    def _option(self, ready: ReadyAbility, chosen: Abilities) -> Option:
        toggled = self.toggled(chosen, ready.id)
        moot = _NO_USE if self.worth(toggled) == self.worth(chosen) else ""
        chance = partial(self.chance, toggled) if self.chance else None
        option = ability_option(self.table, ready, ready in chosen, chance, moot)
        terms = (price_words(self.table.hero, ready.ability), effect_words(ready, self.occasions))
        option.detail = Capitalized(joined(filter(None, terms), ": "))
        return option


def offered(table: Table[Character], occasions: Collection[str], weapon: Weapon | None = None) -> Abilities:
    """The hero's abilities that could be chosen on these occasions, and paid for."""
    hero = table.hero
    if not (hero.own_abilities or hero.own_gear):
        return ()
    return at_hand(hero, on_offer(table, occasions), weapon)


def pay(table: Table[Character], chosen: Abilities) -> Procedure[None]:
    for ready in chosen:
        yield from use_ability(table, ready)


def choose_for_check(
    table: Table[Character],
    rule: str,
    occasions: Collection[str],
    abilities: Abilities,
    check_with: Callable[[Abilities], Check],
    against: Words | None = None,
    payoff: Payoff = NO_PAYOFF,
    details: tuple[Words, ...] = (),
) -> Procedure[Abilities]:
    """Offers abilities for a throw that the rules call for, such as a Stamina test. Pays nothing."""

    def stakes(chosen: Abilities) -> Stakes:
        check = check_with(chosen)
        odds = Odds(OUTCOMES, roll_chances(check.goal, check.mode(against)))
        return Stakes(Capitalized(check_words(check)), odds, details)

    def chance(chosen: Abilities) -> Fraction:
        check = check_with(chosen)
        return success_chance(check.goal, check.mode(against))

    if not abilities:
        return ()
    offer = Offer(table, occasions, abilities, stakes, chance, chance, payoff)
    return (yield from offer.choose(rule, Attempt()))
