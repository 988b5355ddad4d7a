"""Hints and reviews in words, for every face."""

from fractions import Fraction
from math import ceil, floor

from solo.learn.coach.ranking import Hint, Rating, has_price
from solo.learn.coach.review import Fortune, Misplay, Review
from solo.learn.reference import article_for
from solo.rules.odds import percent
from solo.words import Words, catalog, joined, language

_ = catalog(__name__)

THINKING = _("Playing it out…")
_ORDINARY_LUCK = 1.3
"""In standard deviations. The dice are called kind about one time in ten, and unkind as often."""


def plan_words(rating: Rating) -> Words:
    option = rating.option
    label = _("Drop “{option}”", option=option.label) if option.selected else option.label
    return _("{option}, then {next}", option=label, next=rating.then.label) if rating.then else label


def figure(rating: Rating) -> str:
    """Its chance, with the margin of an estimate in percentage points, or its range if that would pass 0 or 100."""
    if rating.chance is None or rating.set_aside:
        return ""
    shown, margin = percent(rating.chance), ceil(100 * rating.margin)
    points = floor(100 * rating.chance + Fraction(1, 2))
    if margin <= points <= 100 - margin:
        return shown + f" ±{margin}" * bool(margin)
    return f"{shown} [{max(0, points - margin)}–{min(100, points + margin)}]"


def price_words(rating: Rating) -> Words:
    """What taking it costs, in the rule's own words. It is empty for what is free."""
    option = rating.option
    return (option.price or option.detail or option.label) if has_price(option) else ""


def remarks(rating: Rating) -> list[Words]:
    """What else there is to weigh beside its chance. A playout has weighed all but the price."""
    option, is_estimate = rating.option, rating.down is not None
    notes = [
        _("costs {price}", price=option.price) if is_estimate and option.price and has_price(option) else "",
        "" if is_estimate and (option.price or not has_price(option)) else option.detail,
        rating.note,
        _("you go down {chance}", chance=percent(rating.down))
        if rating.down and not rating.set_aside
        else "",
        _("set aside after a few playouts") if rating.set_aside and is_estimate else "",
        "" if option.selected else option.warning,
    ]
    return [str(note).removesuffix(".") for note in notes if str(note)]


def _cost_words(rating: Rating) -> Words:
    option = rating.option
    if not has_price(option):
        return ""
    if option.price:
        return _("It costs {price}.", price=option.price)
    return _("It is not free ({terms}).", terms=str(price_words(rating)).removesuffix("."))


def verdict(hint: Hint) -> Words:
    """Which option is best and why, and then what it spends."""
    best = hint.best
    if hint.basis == "none":
        return _("The rules favour no answer here: {reason}.", reason=hint.reason)
    if hint.basis == "advice":
        because = hint.reason or _("it is what a careful player would do")
        reason: Words = _("{option}: {reason}.", option=plan_words(best), reason=because)
    else:
        reason = _estimated(hint) if hint.basis == "estimate" else _exact(hint)
    warning = "" if best.option.selected else str(best.option.warning).removesuffix(".")
    care = _("Take care: {warning}.", warning=warning) if warning else ""
    tie = (
        _("Of the options that tie, the cheapest comes first.")
        if hint.saves_a_price and hint.too_close
        else ""
    )
    return joined(filter(None, [reason, tie, _cost_words(best), care, hint.outlook]), " ")


def basis_words(hint: Hint, in_lesson: bool = False) -> Words:
    """How far the figures can be trusted."""
    caveat = _("The lesson may ask you for something else.") if in_lesson else ""
    return joined(filter(None, [_basis(hint), caveat]), " ")


def _basis(hint: Hint) -> Words:
    match hint.basis:
        case "estimate" if hint.repeats:
            return _(
                "Estimated from {count} playouts, in which you keep to this roll and play carefully. "
                "Each figure comes with its margin of error.",
                count=hint.playouts,
            )
        case "menu" if hint.repeats:
            return _(
                "The odds are exact, if you can keep to a roll like that one and spend nothing. "
                "The coach does not read ahead, so a choice with no roll may do better."
            )
        case "estimate":
            return _(
                "Estimated from {count} playouts, in which you go on to play carefully. "
                "Each figure comes with its margin of error.",
                count=hint.playouts,
            )
        case "exact" if any(has_price(rating.option) for rating in hint.ratings):
            return _("The odds are exact. Whether a price is worth paying is a rule of thumb.")
        case "exact":
            return _("The odds are exact, if you spend nothing more on it.")
        case "menu":
            return _("These are the exact odds of each roll alone. Where a choice leads is not weighed.")
        case "advice" if len(hint.ratings) == 1:
            return ""
        case "advice" if hint.outlook or hint.best.note:
            return _("The odds are exact. Whether a price is worth paying is a rule of thumb.")
        case "advice":
            return _("There are no odds to compare here, so this is a rule of thumb.")
    return ""


def _values(hint: Hint, other: Rating | None) -> dict[str, object]:
    values = {"option": plan_words(hint.best), "goal": hint.goal, "chance": figure(hint.best)}
    return {**values, "other": other and plan_words(other), "theirs": other and figure(other)}


def _compared(hint: Hint, other: Rating | None) -> Words:
    if other is None:
        return _("{option}: {goal} {chance} of the time.", **_values(hint, other))
    return _("{option}: {goal} {chance} of the time, against {theirs} for “{other}”.", **_values(hint, other))


def _exact(hint: Hint) -> Words:
    best, others = hint.best, [rating for rating in hint.ratings[1:] if rating.chance is not None]
    if not hint.prefers_one:
        return _("Only “{option}” has odds to weigh: {goal} {chance} of the time.", **_values(hint, None))
    if not others:
        return _compared(hint, None)
    adds_something = has_price(best.option) or best.option.selected is False
    if not adds_something and (others[0].chance or 0) > (best.chance or 0):
        return joined([_compared(hint, None), _why_not(hint, others[0])], " ")
    free = next((rating for rating in others if not has_price(rating.option)), others[0])
    if free.chance != best.chance:
        return _compared(hint, free)
    if adds_something:
        gain = str(best.option.detail or best.option.label).removesuffix(".")
        return _(
            "{option}: {goal} {chance} of the time either way, but this gains more ({gain}).",
            gain=gain,
            **_values(hint, None),
        )
    return _("{option}: {goal} {chance} of the time, and nothing else does better.", **_values(hint, None))


def _why_not(hint: Hint, likelier: Rating) -> Words:
    values = _values(hint, likelier)
    if warning := likelier.option.futile or hint.best.option.futile or likelier.option.warning:
        return _("“{other}” would make it {theirs}, but {warning}.", warning=warning, **values)
    price = str(price_words(likelier)).removesuffix(".")
    return _(
        "“{other}” would make it {theirs}: too small a gain for its price ({price}).", price=price, **values
    )


def _estimated(hint: Hint) -> Words:
    best, other = hint.best, next((r for r in hint.ratings[1:] if not r.set_aside), None)
    if other and not best.chance and (best.down or 0) < (other.down or 0):
        return _(
            "{option}: there is next to no hope, and you go down {down} of the time, against {falls} for “{other}”.",
            down=percent(best.down or Fraction()),
            falls=percent(other.down or Fraction()),
            **_values(hint, other),
        )
    if hint.too_close and other:
        close = _(
            "Too close to call: {goal} {chance} of the time with “{option}”, and {theirs} with “{other}”.",
            **_values(hint, other),
        )
        usual = _("Lean to the first: {reason}.", reason=hint.reason) if str(hint.reason) else ""
        return joined(filter(None, [close, usual]), " ")
    return _compared(hint, other)


def review_title(review: Review) -> Words:
    return _("Review of the fight") if review.of_a_fight else _("Review of the game")


def judgement_words(review: Review) -> Words:
    if not (review.of_a_lesson and review.decisions):
        return _judgement(review)
    allowance = _("What the lesson asks for, sets the dice for or has yet to teach is not held against you.")
    return joined([allowance, _judgement(review)], " ")


def _judgement(review: Review) -> Words:
    if not review.decisions:
        return _("Judgement: you have made no decision in a roll or a fight yet.")
    if not review.mistakes:
        return _.plural(
            "Judgement: {n} decision weighed, and it cost you nothing that can be measured.",
            "Judgement: {n} decisions weighed, and none clearly cost you.",
            review.decisions,
        )
    return _.plural(
        "Judgement: {n} decision weighed, and it cost you.",
        "Judgement: {n} decisions weighed. What cost you most:",
        review.decisions,
    )


def mistake_title(mistake: Misplay) -> Words:
    return _("{place}: you chose “{option}”", place=mistake.decision.place, option=mistake.taken.option.label)


def mistake_words(mistake: Misplay) -> Words:
    """What would have been better, and the rule behind it."""
    hint, article = mistake.hint, cited_rule(mistake)
    sentences = [
        _(
            "Better was “{option}”: {goal} {chance} of the time, against {theirs}.",
            **_values(hint, mistake.taken),
        ),
        _cost_words(hint.best),
        _("The rule: {title}.", title=article[1]) if article else "",
    ]
    return joined(filter(None, sentences), " ")


def cited_rule(mistake: Misplay) -> tuple[str, str] | None:
    """The id and the title of its nearest rule."""
    return next(((found.id, found.title) for found in map(article_for, mistake.rules) if found), None)


def luck_words(fortune: Fortune) -> Words:
    if not fortune.rolls:
        return _("Luck: none of your rolls has been left to chance yet.")
    promised = f"{fortune.promised:.1f}".replace(".", "," if language() == "es" else ".")
    values = {"promised": promised, "came": fortune.came}
    rolls = _.plural("{n} roll", "{n} rolls", fortune.rolls)
    if fortune.counts_dice:
        tally = _(
            "Luck: in {rolls}, the odds promised you {promised} hits, and you had {came}.",
            rolls=rolls,
            **values,
        )
    else:
        tally = _(
            "Luck: in {rolls}, the odds promised that {promised} would succeed, and {came} did.",
            rolls=rolls,
            **values,
        )
    gap = fortune.came - fortune.promised
    if abs(gap) <= _ORDINARY_LUCK * fortune.deviation:
        return joined([tally, _("That is ordinary luck.")], " ")
    return joined([tally, _("The dice were kind.") if gap > 0 else _("The dice were against you.")], " ")


def rating_line(rating: Rating) -> str:
    notes = joined(filter(None, [figure(rating), *remarks(rating)]), "; ")
    return f"{plan_words(rating)} ({notes})" if notes.parts else str(plan_words(rating))
