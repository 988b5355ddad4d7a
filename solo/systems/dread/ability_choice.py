"""The hero's choice of abilities for one roll: the options, the advice, and paying."""

from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, TypeAlias

from msgspec import Struct

from solo.rules.homebrew.abilities import ReadyAbility, ability_option, can_pay, use_ability
from solo.rules.odds import Stakes, percent
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.table import Table
from solo.rules.verbs import ROLL, Attempt, before_roll
from solo.systems.dread.abilities import boosted, offered_for
from solo.systems.dread.dice import Pool
from solo.systems.dread.explain import pool_lines
from solo.words import Capitalized, Words, catalog

_ = catalog(__name__)

RULE = "dread.homebrew"
WORTH_A_USE, WORTH_A_COST = 0.1, 0.15
"""What an ability must add to a roll's worth for the advice to take it."""

Chosen: TypeAlias = tuple[ReadyAbility, ...]

_NO_CHANGE = _("It would change nothing here")
_LAST_SELF_CONTROL = _("it spends your last self-control")
_GO_ON = Option(ROLL.id, _("Go on"))


class Prospect(Struct, frozen=True):
    """How a roll stands with some abilities chosen."""

    chance: Fraction | None
    """What the options show, if anything is left to chance."""
    worth: float
    """What the advice goes by, where a success is 1."""
    outcomes: Hashable
    """Equal for two choices that come to the same."""

    @classmethod
    def of_chance(cls, chance: Fraction) -> "Prospect":
        return cls(chance, float(chance), chance)


class AbilityChoice:
    """Abilities being put on one roll and taken off again. Nothing is spent before `pay`."""

    def __init__(
        self, table: Table[Any], offered: Sequence[ReadyAbility], weigh: Callable[[Chosen], Prospect]
    ) -> None:
        self._table = table
        self._offered = offered
        self._weigh = weigh
        self.chosen: Chosen = ()

    def before_roll(
        self,
        attempt: Attempt,
        rule: str,
        stakes: Callable[[Chosen], Stakes],
        others: Sequence[Option] = (),
        advised: str = "",
    ) -> Procedure[str]:
        """Returns `roll`, or one of the `others`, of which one may be `advised`."""
        while True:
            options = self._options()
            advice = (lambda: advised) if advised else partial(self._advice, options)
            shown = partial(stakes, self.chosen)
            answer = yield from before_roll(attempt, rule, shown, [*options, *others], advice)
            if not self._toggle(answer):
                return answer

    def ask(self, words: Words, stakes: Callable[[Chosen], Stakes]) -> Procedure[Chosen]:
        """Asks in the middle of a rule, where there is no going back, and pays."""
        while options := self._options():
            shown, advice = partial(stakes, self.chosen), partial(self._advice, options)
            if not self._toggle((yield Question(RULE, words, [_GO_ON, *options], ROLL.id, shown, advice))):
                break
        return (yield from self.pay())

    def pay(self) -> Procedure[Chosen]:
        for ready in self.chosen:
            yield from use_ability(self._table, ready)
        return self.chosen

    def _toggled(self, ready: ReadyAbility) -> Chosen:
        return tuple(each for each in self._offered if (each in self.chosen) != (each is ready))

    def _toggle(self, answer: str) -> bool:
        ready = next((each for each in self._offered if each.id == answer), None)
        if ready:
            self.chosen = self._toggled(ready)
        return ready is not None

    def _options(self) -> list[Option]:
        options = []
        for ready in self._offered:
            selected, toggled = ready in self.chosen, self._toggled(ready)
            if not (selected or can_pay(self._table, toggled)):
                continue
            moot = "" if selected or self._matters(ready) else _NO_CHANGE
            chance = self._weigh(toggled).chance
            shown = None if chance is None else partial(Fraction, chance)
            option = ability_option(self._table, ready, selected, shown, moot)
            if _self_control_cost([ready]) and _self_control_cost(toggled) == self._table.hero.self_control:
                option.warning = option.warning or _LAST_SELF_CONTROL
            options.append(option)
        return options

    def _matters(self, ready: ReadyAbility) -> bool:
        """Whether it changes anything, with those chosen or with all the others."""
        rest = tuple(each for each in self._offered if each is not ready)
        return any(
            self._weigh(others).outcomes != self._weigh((*others, ready)).outcomes
            for others in (self.chosen, rest)
        )

    def _advice(self, options: Sequence[Option]) -> str:
        """The next ability that is clearly worth its price. It never takes one off, so it ends."""
        safe = {option.id for option in options if not (option.selected or option.moot or option.warning)}
        for ready in (each for each in self._offered if each.id in safe):
            price = WORTH_A_COST if ready.costs else WORTH_A_USE if ready.ability.per else 0
            if self._weigh(self._toggled(ready)).worth - self._weigh(self.chosen).worth > price:
                return ready.id
        return ROLL.id


def _self_control_cost(chosen: Sequence[ReadyAbility]) -> int:
    shifts = (spec for ready in chosen for verb, spec in ready.costs if verb.names[0] == "self_control")
    return -sum(change for target, change in shifts if not target and change < 0)


def why_impossible(table: Table[Any], pool: Pool) -> Words | None:
    """Why no die could hit, whatever the hero added."""
    if pool.target:
        return None
    helps = (each for each in offered_for(table, pool) if each.gives.modifier > 0)
    return boosted(pool, list(helps)).why_impossible


def choose_for(
    table: Table[Any], pool: Pool, words: Words, chance: Callable[[Pool], Fraction]
) -> Procedure[Pool]:
    """Offers abilities for a roll that is only won or lost, and returns the pool with those that were paid for."""
    offered = offered_for(table, pool)
    if not offered:
        return pool

    def stakes(chosen: Chosen) -> Stakes:
        raised = boosted(pool, chosen)
        summary = _("{pool}: {chance} to succeed", pool=Capitalized(raised), chance=percent(chance(raised)))
        return Stakes(summary, None, tuple(pool_lines(raised)))

    choice = AbilityChoice(table, offered, lambda chosen: Prospect.of_chance(chance(boosted(pool, chosen))))
    return boosted(pool, (yield from choice.ask(words, stakes)))
