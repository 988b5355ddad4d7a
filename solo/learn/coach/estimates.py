"""Ranks the options of a fight or a long action by playing them out, the likeliest ones most often."""

from collections import Counter
from fractions import Fraction
from math import ceil, sqrt

from solo.learn.coach.playouts import Endings, Playout, play_out, prepares
from solo.learn.coach.position import Position
from solo.learn.coach.ranking import Hint, Rating, by_odds, has_price

FIRST = 60
"""How many playouts the usual options share for a first ranking."""
_FIRST_ROUNDS = 300
"""It makes do with fewer once they have lasted this many rounds in all, so that a long fight does not hold it up."""
BATCH = 120
"""How many playouts the options share between one ranking and the next."""
_KEPT = (8, 5, 4, 3, 3, 2, 2, 2, 2)
"""How many options go on after each batch, besides any that are held."""
BATCHES = len(_KEPT) + 1
_SURE = 1.96
"""Standard errors, for 19 times in 20."""
_OVERRULES = 1.64
"""The lead, in standard errors, at which an option is preferred to the rule's own advice."""
_LEAST_LEAD = 0.03
"""A smaller lead is too close to call, however sure."""
_WIDEST_MARGIN = 0.15
"""An option that was dropped with a wider one is given no figure."""
_STANDING = 0.05
"""What it is worth to fail and stay standing. It decides only where there is next to no hope."""


class Estimate:
    """The playouts of a position so far. The nth of each option has the same seed, so they compare in pairs."""

    def __init__(self, position: Position, held: str = "", endings: Endings | None = None) -> None:
        """The `held` option, like the advised one, is played out to the last."""
        self.position, self.batches = position, 0
        advised = position.question.advised()
        # The careful player of the playouts would only put back a switch that was taken off.
        options = [option for option in position.options if not option.selected or option.id == advised]
        self._options = {option.id: option for option in options}
        self._advised = advised if advised in self._options else options[0].id
        self._held = {self._advised, held}
        self._endings = {} if endings is None else endings
        self._made: dict[str, list[Playout]] = {key: [] for key in self._options}
        self._playouts: dict[str, list[Playout]] = {key: [] for key in self._options}
        """Those that the ranking goes by. The first ranking may have made more."""
        self._running = list(self._options)
        self._each = 0
        self._other_way = position.other_way()

    def first_ranking(self) -> Hint:
        """A quick one, which leaves the minor options untried. The batches reuse its playouts."""
        usual = [key for key, option in self._options.items() if key in self._held or not option.minor]
        self._running = usual
        for each in range(1, max(1, FIRST // len(usual)) + 1):
            self._play(each)
            if sum(playout.rounds for key in usual for playout in self._playouts[key]) >= _FIRST_ROUNDS:
                break
        hint = self._hint()
        self._running = list(self._options)
        return hint

    def refine(self) -> Hint:
        """Plays one more batch."""
        self._each += max(1, BATCH // len(self._running))
        self._play(self._each)
        self.batches += 1
        hint = self._hint()
        if not hint.final:
            leading = sorted(self._running, key=self._mean, reverse=True)[: _KEPT[self.batches - 1]]
            self._running = [key for key in self._running if key in leading or key in self._held]
        return hint

    def is_clearly_better(self, one: str, other: str) -> bool:
        """Whether it leads by more than the two margins that the player is shown."""
        margins = sum(ceil(100 * self._rating(key).margin) for key in (one, other)) / 100
        gap = self._mean(one) - self._mean(other)
        return self._lead(one, other) >= _SURE and gap >= _LEAST_LEAD and gap > margins

    def _play(self, each: int) -> None:
        for key in self._running:
            made = self._made[key]
            made += [play_out(self.position, key, seed, self._endings) for seed in range(len(made), each)]
            self._playouts[key] = made[:each]

    def _lead(self, one: str, other: str) -> float:
        """By how many standard errors one option beats the other."""
        pairs = zip(self._playouts[one], self._playouts[other], strict=False)
        gaps = [_value(ours) - _value(theirs) for ours, theirs in pairs]
        mean = sum(gaps) / len(gaps)
        # The 1 allows for an upset that has not been seen yet.
        return mean * len(gaps) / sqrt(1 + sum((gap - mean) ** 2 for gap in gaps))

    def _is_all_one(self) -> bool:
        """Whether two batches have shown no option ever to end differently from another."""
        rows = zip(*self._playouts.values(), strict=False)
        is_shown = self.batches > 1 and len(self._options) > 1
        return is_shown and all(len(set(map(_value, row))) == 1 for row in rows)

    def _mean(self, key: str) -> float:
        return sum(map(_value, self._playouts[key])) / max(1, len(self._playouts[key]))

    def _hint(self) -> Hint:
        # Each return to an option needs a greater lead, or two close calls could send the player round for ever.
        better = [
            key
            for key in self._running
            if self._lead(key, self._advised) >= _OVERRULES * (1 + self.position.times_taken(key))
        ]
        best = self._cheapest_like(max(better, key=self._mean, default=self._advised))
        ranked = sorted(self._options, key=self._mean, reverse=True)
        others = by_odds(self._rating(key) for key in ranked if key != best)
        goal = self.position.goal
        assert goal
        return Hint(
            "estimate",
            [self._rating(best), *others],
            self.position.question.rule,
            goal.words,
            too_close=bool(others)
            and others[0].chance is not None
            and not self.is_clearly_better(best, others[0].option.id),
            playouts=sum(map(len, self._playouts.values())),
            final=self.batches >= BATCHES or self._is_all_one(),
            outlook=self._other_way,
            reason=self.position.question.reason if best == self._advised else "",
            repeats=goal.verdict is not None,
        )

    def _cheapest_like(self, best: str) -> str:
        """A free move that does as well, if this one pays for better odds. Waiting about is no such move."""
        paid, default = self._options[best], self.position.question.default
        if not (has_price(paid) and (paid.chance or paid.selected is not None)):
            return best
        for key in sorted(self._running, key=lambda key: key != default):
            option = self._options[key]
            is_move = option.selected is None and not option.minor and (option.chance or key == default)
            ties = round(100 * self._mean(key)) == round(100 * self._mean(best))
            if is_move and ties and not (has_price(option) or option.warning):
                return key
        return best

    def _rating(self, key: str) -> Rating:
        option, played = self._options[key], self._playouts[key]
        if not played:
            return Rating(option, set_aside=True)
        reached, down = sum(p.reached for p in played), sum(p.down for p in played)
        then = None
        if prepares(option):
            moves = {p.then.id: p.then for p in played if p.then and p.then.chance}
            counts = Counter(p.then.id for p in played if p.then and p.then.id in moves)
            then = next((moves[move] for move, count in counts.items() if 2 * count > len(played)), None)
        count = len(played)
        margin = margin_of(reached, count)
        # It fell behind on the same dice, so a figure above the runner-up's only tells that those dice were kind.
        runner_up = min(sorted(map(self._mean, self._running))[-2:])
        set_aside = key not in self._running and (margin > _WIDEST_MARGIN or self._mean(key) >= runner_up)
        return Rating(option, Fraction(reached, count), margin, Fraction(down, count), then, set_aside)


def margin_of(successes: int, tries: int) -> float:
    """How far the farther end of Wilson's 95% interval lies from the observed rate."""
    rate, pull = successes / tries, _SURE**2 / tries
    centre = (rate + pull / 2) / (1 + pull)
    return abs(centre - rate) + sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)


def _value(playout: Playout) -> float:
    return 1 if playout.reached else 0 if playout.down else _STANDING
