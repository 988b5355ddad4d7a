"""Ranks the options of a single roll by their exact odds, or else by the rule's own advice."""

from fractions import Fraction

from solo.learn.coach.position import Position
from solo.learn.coach.ranking import Hint, Rating, by_odds, has_price
from solo.rules.procedure import Option, Question
from solo.rules.verbs import BACK, ROLL
from solo.words import catalog

_ = catalog(__name__)

_WORTH_A_PRICE = Fraction(15, 100)
"""What an option with a price must add to the chance, unless the rule's own advice is to pay."""
_WORTH_THE_LAST = Fraction(1, 2)
"""The same, where it comes with a warning, as spending the last of a resource does."""
_SUCCEEDS, _GOES_WELL = _("you succeed"), _("it goes your way")


def exact_hint(position: Position) -> Hint:
    question, advised = position.question, position.question.advised()
    ratings = [Rating(option, _chance(position, option)) for option in position.options]
    if position.at_menu:
        return Hint("menu", sorted(ratings, key=lambda rating: -(rating.chance or 0)), "", _GOES_WELL)
    ratings.sort(key=lambda rating: rating.option.id != advised)
    usual = ratings[0].chance
    if usual is None or (len(ratings) > 1 and all(rating.chance is None for rating in ratings[1:])):
        return _by_advice(position)
    if len(ratings) > 1 and all(r.chance == usual and not r.option.chance for r in ratings):
        return _by_advice(position)  # The roll is already settled.
    # Taking a switch off again is a move only where that helps.
    ratings = [
        r
        for r in ratings
        if r is ratings[0] or not r.option.selected or r.option.futile or (r.chance or 0) > usual
    ]
    best = max(ratings, key=lambda rating: _worth(rating, advised))
    others = by_odds(rating for rating in ratings if rating is not best)
    return Hint("exact", [best, *others], question.rule, _SUCCEEDS if position.verb == "roll" else _GOES_WELL)


def _worth(rating: Rating, advised: str) -> Fraction:
    option = rating.option
    if rating.chance is None:
        return Fraction(-1)
    if option.futile:
        return Fraction(2 if option.selected else -1)  # Taking it off comes before anything else.
    if option.id == advised or option.selected:
        return rating.chance
    if option.warning:
        return rating.chance - _WORTH_THE_LAST if option.spends else Fraction(-1)
    return rating.chance - _WORTH_A_PRICE * has_price(option)


def _by_advice(position: Position) -> Hint:
    question, advised = position.question, position.question.advised()
    options = position.options + [BACK] * (advised == BACK.id)
    second = question.second_best() if question.second_best else ""
    options.sort(key=lambda o: (o.id != advised, o.id != second, bool(o.warning), o.spends))
    has_view = question.advice or any(option.warning for option in options[1:])
    ratings, outlook = [Rating(option) for option in options], question.outlook() if question.outlook else ""
    return Hint("advice" if has_view else "none", ratings, question.rule, outlook=outlook)


def _chance(position: Position, option: Option) -> Fraction | None:
    """The chance that the rule gives for an option, or 0 or 1 where it settles the risk with no more dice."""
    if option.chance:
        return option.chance()
    if option.id == ROLL.id:
        return _chance_as_it_stands(position)
    if not position.risk or option.takes_text:
        return None
    _game, stop = position.after(option.id)
    return Fraction(stop.result.succeeded) if stop.result else None


def _chance_as_it_stands(position: Position) -> Fraction | None:
    """Read off a switch that is flipped and flipped back, since the stakes count a success that achieves nothing."""
    question = position.question
    switch = next((o for o in question.options if o.chance and o.selected is not None and o.spends), None)
    flipped = position.after(switch.id, narrating=True)[0].waiting if switch else None
    for option in flipped.options if isinstance(flipped, Question) else ():
        if switch and option.id == switch.id and option.chance:
            return option.chance()
    odds = question.stakes().odds if question.stakes else None
    return odds.success if odds and odds.outcomes.successes else None
