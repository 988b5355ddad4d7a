"""Coin, in the crew's coffers and the hero's purse, and the stash."""

from typing import Any

from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.systems.blades.crew.model import Crew
from solo.systems.blades.crew.verbs import changed, read_amount, read_change
from solo.systems.blades.sheet import Scoundrel
from solo.words import Words, catalog

_ = catalog(__name__)

RULE = "blades.coin"
PURSE = 4
MOST_STASH = 40
MOST_COIN = 999
STASH_A_LIFESTYLE = 10
_STASH_A_COIN = 2


def earn(hero: Scoundrel, amount: int) -> Procedure[None]:
    holder = hero.crew or hero
    holder.coin = min(MOST_COIN, holder.coin + amount)
    if amount:
        words = _("Earned: {amount} coin ({funds} in all).", amount=amount, funds=hero.funds)
        yield changed(words, RULE, True, coin=hero.funds)


def _take(hero: Scoundrel, amount: int) -> None:
    """From the coffers first."""
    holders: list[Crew | Scoundrel] = [hero.crew, hero] if hero.crew else [hero]
    for holder in holders:
        taken = min(amount, holder.coin)
        holder.coin, amount = holder.coin - taken, amount - taken


def pay(hero: Scoundrel, amount: int) -> Procedure[None]:
    if amount := min(amount, hero.funds):
        _take(hero, amount)
        words = _("Paid: {amount} coin ({funds} left).", amount=amount, funds=hero.funds)
        yield changed(words, RULE, None, coin=hero.funds)


def why_unpayable(hero: Scoundrel, amount: int) -> Words | None:
    if amount <= hero.funds:
        return None
    return _("It takes {amount} coin, and there is {funds}", amount=amount, funds=hero.funds)


def add_to_stash(hero: Scoundrel, amount: int, why: Words) -> Procedure[None]:
    if amount := min(amount, MOST_STASH - hero.stash):
        hero.stash += amount
        words = _("Stash {change:+d}, now {stash}.", change=amount, stash=hero.stash)
        yield changed(words, RULE, True, why, stash=hero.stash)


def _stash(table: Table[Scoundrel], change: int) -> Procedure[None]:
    """Puts coin by, or with a minus, sells enough of the stash to get that much."""
    hero = table.hero
    if change > 0:
        _take(hero, amount := min(change, hero.funds, MOST_STASH - hero.stash))
        if amount:
            words = _("Stashed: {amount} coin ({funds} left).", amount=amount, funds=hero.funds)
            yield changed(words, RULE, None, coin=hero.funds)
        yield from add_to_stash(hero, amount, _("Each 10 in the stash is a level of lifestyle."))
    elif amount := min(-change, hero.stash // _STASH_A_COIN):
        yield from add_to_stash(hero, -amount * _STASH_A_COIN, _("It takes 2 of the stash to raise 1 coin."))
        yield from earn(hero, amount)


def _why_no_stashing(table: Table[Scoundrel], change: int) -> Words | None:
    hero = table.hero
    if change < 0:
        return _("Not enough in the stash") if -change * _STASH_A_COIN > hero.stash else None
    return _("The stash is full") if hero.stash >= MOST_STASH else why_unpayable(hero, change)


def store_coin(hero: Scoundrel) -> Procedure[None]:
    """Before a score, what the coffers cannot hold goes to the purse, and what that cannot hold to the stash."""
    if (crew := hero.crew) and crew.coin > crew.coffers:
        hero.coin, crew.coin = hero.coin + crew.coin - crew.coffers, crew.coffers
    if (excess := hero.coin - PURSE) > 0:
        hero.coin = PURSE
        words = _("That is {excess} coin more than can be kept at hand.", excess=excess)
        yield changed(words, RULE, None, coin=hero.funds)
        yield from add_to_stash(hero, excess, _("A purse holds 4 coin, and so do coffers with no vault."))


VERBS: tuple[Verb[Any], ...] = (
    Verb(("earn", "cobrar"), read_amount, lambda table, amount: earn(table.hero, amount)),
    Verb(
        ("pay", "pagar"),
        read_amount,
        lambda table, amount: pay(table.hero, amount),
        lambda table, amount: why_unpayable(table.hero, amount),
    ),
    Verb(("stash", "atesorar"), read_change, _stash, _why_no_stashing),
)
