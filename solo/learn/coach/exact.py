"""Ranks the options of a single roll by their exact odds, or else by the rule's own advice."""

from collections.abc import Sequence
from fractions import Fraction

from solo.learn.coach.position import Position
from solo.learn.coach.ranking import Hint, Rating, by_odds, has_price
from solo.rules.odds import percent
from solo.rules.procedure import Option, Question
from solo.rules.verbs import BACK, ROLL, LongGoal, Route
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_WORTH_A_PRICE = Fraction(15, 100)
"""What an option with a price must add to the chance, unless the rule's own advice is to pay."""
_WORTH_THE_LAST = Fraction(1, 2)
"""The same, where it comes with a warning, as spending the last of a resource does."""
_SUCCEEDS, _GOES_WELL = _("you succeed"), _("it goes your way")


def exact_hint(position: Position) -> Hint:
    question, advised = position.question, position.question.advised()
    if position.at_menu:
        return _of_menu(position)
    if question.free_choice:
        return _by_advice(position)
    ratings = [Rating(option, _chance(position, option)) for option in position.options]
    ratings.sort(key=lambda rating: rating.option.id != advised)
    usual = ratings[0].chance
    if usual is None or (len(ratings) > 1 and all(rating.chance is None for rating in ratings[1:])):
        return _by_advice(position)
    chances = {rating.chance for rating in ratings}
    if (
        len(ratings) > 1
        and (chances == {usual} or None in chances)
        and not any(r.option.chance for r in ratings)
    ):
        return _by_advice(position)  # No dice are left to decide whether it succeeds.
    # Taking a switch off again is a move only where that helps.
    ratings = [
        r
        for r in ratings
        if r is ratings[0] or not r.option.selected or r.option.futile or (r.chance or 0) > usual
    ]
    best = max(ratings, key=lambda rating: _worth(rating, advised))
    others = by_odds(rating for rating in ratings if rating is not best)
    goal = _SUCCEEDS if position.verb == "roll" else _GOES_WELL
    outlook = position.other_way() or ("" if others else _what_follows(question))
    return Hint("exact", [best, *others], question.rule, goal, outlook=outlook)


def _what_follows(question: Question) -> Words:
    """Where there is only the roll to make: its working, and what may follow, such as a reroll."""
    stakes = question.stakes() if question.stakes else None
    return joined(stakes.details, " ") if stakes and stakes.details else ""


def _of_menu(position: Position) -> Hint:
    """Where some of the rolls work towards a goal, it is that which they are ranked by."""
    ratings = [Rating(option, option.chance() if option.chance else None) for option in position.options]
    routes = {o.id: found for o in position.options if o.chance and (found := position.route_of(o.id))}
    if routes:
        ratings = [_by_route(rating, routes.get(rating.option.id)) for rating in ratings]
    ratings.sort(key=lambda rating: 1 if rating.chance is None else -rating.chance)
    if not routes:
        return Hint("menu", ratings, "", _GOES_WELL)
    goal, route = routes[ratings[0].option.id]
    has_both_ways = len({each.at_once for each, _route in routes.values()}) > 1
    return Hint("menu", ratings, "", goal.words, outlook="" if has_both_ways else route.rival, repeats=True)


def _by_route(rating: Rating, found: tuple[LongGoal, Route] | None) -> Rating:
    if found:
        return Rating(rating.option, found[1].chance, note=found[1].terms)
    if rating.chance is None:
        return rating
    return Rating(rating.option, note=_("another aim, {chance} to succeed", chance=percent(rating.chance)))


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
    ratings = [Rating(option, note=_outcomes_with(position, option)) for option in options]
    return Hint(
        "none" if question.free_choice else "advice",
        ratings,
        question.rule,
        outlook=question.outlook() if question.outlook else "",
        reason=str(question.reason) or _reason_before_roll(question, options),
    )


def _reason_before_roll(question: Question, ranked: Sequence[Option]) -> Words:
    """For a roll that has no chance of success, where all that is asked is what to add to it."""
    if len(ranked) == 1:
        return _("there is nothing else to decide yet")
    if ranked[0].id == ROLL.id:
        return _("nothing more adds enough to be worth its price")
    if question.default != ROLL.id:
        return ""
    return _("what it adds is worth its price") if has_price(ranked[0]) else _("it helps, and it is free")


def _outcomes_with(position: Position, option: Option) -> Words:
    """The exact chance of each outcome of a roll that is about to be thrown, or else what is at stake."""
    asked: object = position.question if option.id == ROLL.id else None
    if option.selected is not None:
        asked = position.after(option.id, narrating=True)[0].waiting
    if not (isinstance(asked, Question) and asked.stakes):
        return ""
    stakes = asked.stakes()
    if not (odds := stakes.odds):
        return stakes.summary
    return joined(joined([odds.outcomes.names.label(name), percent(p)], " ") for name, p in odds.possible())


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
