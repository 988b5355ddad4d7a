"""A throw in words: the line in the transcript, and the working behind it."""

from collections.abc import Sequence
from fractions import Fraction

from solo.rules.events import Event, Tone
from solo.rules.odds import percent
from solo.systems.hitos.check import Check, Parts, who
from solo.systems.hitos.dice import CRITICAL, FUMBLE, Dice, in_order, kept, read
from solo.systems.hitos.odds import AvoidHit, OpposedSecond, chance_keeping
from solo.systems.hitos.terms import OUTCOME_NAMES, TONES
from solo.words import Words, catalog, joined

_ = catalog(__name__)


def signed(points: int) -> str:
    return f"+ {points}" if points >= 0 else f"− {-points}"


def parts_words(parts: Parts) -> Words:
    """Reflexes 5 + Fitness 4 − wounds 2."""
    (name, points), *others = parts
    terms = [joined((name, points), " ")]
    terms += [joined(("+" if points >= 0 else "−", name, abs(points)), " ") for name, points in others]
    return joined(terms, " ")


def sum_words(die: int, bonus: int) -> str:
    return f"{die} {signed(bonus)} = {die + bonus}".replace("-", "−")


def reading_words(dice: Dice) -> Words:
    """The rule that picks the die."""
    die, middle = dice.reading.die, dice.faces[1]
    if dice.mode == "plain":
        return _("The middle die counts: {die}.", die=die)
    if dice.mode == "for" and dice.counts_as_set:
        summed = " + ".join([str(middle)] * dice.faces.count(middle))
        return _(
            "With an aspect in favour, matching dice add up if that beats the high die: {sum} = {die}.",
            sum=summed,
            die=die,
        )
    if dice.mode == "for":
        return _("With an aspect in favour, the high die counts: {die}.", die=die)
    if dice.counts_as_set:
        return _("With an aspect against, matching dice count as minus their face: −{face}.", face=middle)
    return _("With an aspect against, the low die counts: {die}.", die=die)


def dice_steps(dice: Dice, aspect: Words = "") -> list[Words]:
    first = low, middle, high = in_order(dice.first)
    steps: list[Words] = [
        _("The dice: low {low}, middle {middle}, high {high}.", low=low, middle=middle, high=high)
    ]
    if aspect:
        steps.append(_("The aspect invoked is “{aspect}”.", aspect=aspect))
    if dice.rerolled:
        old, new = joined(first[rank] for rank in dice.rerolled), joined(dice.new_faces)
        steps.append(
            _(
                "Rerolled: {old} → {new}. The dice now read {faces}.",
                old=old,
                new=new,
                faces=joined(dice.faces),
            )
        )
    elif dice.mode != "plain":
        steps.append(_("No die is rerolled."))
    steps.append(reading_words(dice))
    if dice.reading.grade == CRITICAL:
        steps.append(_("Two or more 10s are a critical, which beats any total."))
    elif dice.reading.grade == FUMBLE:
        steps.append(_("Two or more 1s are a fumble, which no total can save."))
    return steps


def working(check: Check, dice: Dice) -> list[Words]:
    return [
        _("Added to the die: {parts} = {bonus}.", parts=parts_words(check.parts), bonus=check.bonus),
        *dice_steps(dice, check.aspect),
        _("The total: {sum}, against {aim}.", sum=sum_words(dice.reading.die, check.bonus), aim=check.aim),
    ]


def roll_event(
    check: Check,
    dice: Dice,
    outcome: str | None,
    rule: str,
    more: Sequence[Words] = (),
    verdict: Words = "",
    tone: Tone | None = None,
) -> Event:
    """`outcome` is None for a throw that settles nothing yet. `verdict` words it, where its name would mislead."""
    total, name, traits = check.total(dice), who(check.roller), parts_words(check.parts)
    arithmetic = sum_words(dice.reading.die, check.bonus)
    verdict = verdict or (OUTCOME_NAMES.label(outcome) if outcome else "")
    if verdict:
        words = _(
            "{who} ({traits}): {sum} against {aim}: {verdict}.",
            who=name,
            traits=traits,
            sum=arithmetic,
            aim=check.aim,
            verdict=verdict,
        )
    else:
        words = _("{who} ({traits}): {sum}.", who=name, traits=traits, sum=arithmetic)
    facts: dict[str, object] = {
        "who": check.roller.id,
        "die": dice.reading.die,
        "total": total,
        "mode": dice.mode,
    }
    if outcome:
        facts["outcome"] = outcome
    why = [*working(check, dice), *more, *_odds_steps(check, dice)]
    return Event("roll", words, rule, tone or TONES.get(outcome or "", "neutral"), dice.drawn(), why, facts)


def _odds_steps(check: Check, dice: Dice) -> list[Words]:
    goal, first = check.goal, in_order(dice.first)
    before = percent(chance_keeping(goal, (), "plain"))
    steps: list[Words] = [
        _(
            "Before the throw, with no aspect, the chance that it would fall short was {chance}.",
            chance=before,
        )
        if isinstance(goal, AvoidHit | OpposedSecond)
        else _("Before the throw, with no aspect, the chance of success was {chance}.", chance=before)
    ]
    if dice.mode != "plain":
        without: Fraction = goal.chance(read(first, "plain"))
        with_it = chance_keeping(goal, kept(first, dice.rerolled), dice.mode)
        steps.append(
            _(
                "Once the first dice were down, it was {without} without the aspect and {with_it} with it.",
                without=percent(without),
                with_it=percent(with_it),
            )
        )
    return steps
