"""The simulated players. None sees the dice to come, nor where a choice leads."""

from collections.abc import Callable
from math import trunc
from random import Random

from msgspec import structs

from solo.engine.search import Offer, Policy, SearchGame
from solo.rules.procedure import AUTO_ID, Question
from solo.rules.verbs import BACK
from solo.story.ops import Choice

_BACK = BACK.id
_DRAWS = range(6)
_APPEAL_OF_NO_ROLL = 0.7**3
"""No roll is not the same as no risk, so such a choice ranks with a good roll, not above every roll."""
_LEAST_APPEAL = 0.001
_APPEAL_OF_A_REPEAT = 0.1
_MOST_REPEATS_COUNTED = 6


class RandomPolicy:
    """Takes any enabled option but `back`, and those that are moot."""

    def __init__(self, game: SearchGame, seed: int) -> None:
        self._random = Random(seed).random

    def choose(self, offer: Offer) -> Choice:
        enabled = offer.enabled
        return enabled[trunc(self._random() * len(enabled))]

    def answer(self, question: Question) -> str:
        options = question.options
        for _draw in _DRAWS:  # Drawing again is cheaper than listing the options that are left.
            taken = options[trunc(self._random() * len(options))]
            if not taken.moot and taken.id != _BACK:
                return taken.id
        options = [option for option in options if not option.moot and option.id != _BACK]
        return options[trunc(self._random() * len(options))].id if options else question.default


class CarefulPolicy:
    """Follows the rules' own advice, and leans towards good odds and what it has not yet tried.

    It only leans: a player who always took the best odds would never see most of the story.
    """

    def __init__(self, game: SearchGame, seed: int) -> None:
        self._game = game
        self._random = Random(seed)
        self._tries: dict[str, int] = {}

    def choose(self, offer: Offer) -> Choice:
        enabled = offer.enabled
        choice = enabled[0] if len(enabled) == 1 else self._random.choices(enabled, self._appeal(enabled))[0]
        self._tries[choice.key] = self._tries.get(choice.key, 0) + 1
        return choice

    def answer(self, question: Question) -> str:
        return question.advised()

    def _appeal(self, choices: list[Choice]) -> list[float]:
        tries, appeals = self._tries, []
        fewest = min([tries.get(choice.key, 0) for choice in choices])
        for choice in choices:
            shown = self._game.stakes(choice) if choice.roll else None
            appeal = _APPEAL_OF_NO_ROLL
            if shown and shown.odds:
                appeal = max(shown.odds.rough_success**3, _LEAST_APPEAL)
            if repeats := tries.get(choice.key, 0) - fewest:
                appeal *= _APPEAL_OF_A_REPEAT ** min(repeats, _MOST_REPEATS_COUNTED)
            appeals.append(appeal)
        return appeals


class ThriftyPolicy(CarefulPolicy):
    """As careful, but it spends no resource where it has another way."""

    def answer(self, question: Question) -> str:
        advised = question.advised()
        if any(o.id == question.default and o.selected is not None for o in question.options):
            return advised  # Nothing can be rolled until a switch is put on, so the rest only lead back here.
        free = [o.id for o in question.options if not (o.spends or o.moot or o.id in (_BACK, AUTO_ID))]
        if not free or not any(o.spends for o in question.options if o.id == advised):
            return advised
        return question.default if question.default in free else free[0]


class LavishPolicy(CarefulPolicy):
    """As careful, but it spends whenever it can."""

    def answer(self, question: Question) -> str:
        advised = question.advised()
        costly = [o.id for o in question.options if o.spends and not (o.moot or o.selected)]
        return advised if advised in costly or not costly else costly[0]


class Avoiding:
    """Another policy, kept off the choices with these keys unless a menu has nothing else."""

    def __init__(self, policy: Policy, avoided: frozenset[str]) -> None:
        self._policy = policy
        self._avoided = avoided

    def choose(self, offer: Offer) -> Choice:
        others = [choice for choice in offer.enabled if choice.key not in self._avoided]
        return self._policy.choose(structs.replace(offer, enabled=others) if others else offer)

    def answer(self, question: Question) -> str:
        return self._policy.answer(question)


POLICIES: dict[str, Callable[[SearchGame, int], Policy]] = {
    "random": RandomPolicy,
    "careful": CarefulPolicy,
    "thrifty": ThriftyPolicy,
    "lavish": LavishPolicy,
}
