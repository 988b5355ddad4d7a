"""A throw in words: the line in the transcript, the working behind it, and what the questions say of it."""

from collections.abc import Sequence
from functools import cache

from solo.rules.events import Event, Luck, Tone
from solo.rules.odds import percent
from solo.systems.hitos.check import Check, Parts
from solo.systems.hitos.dice import CRITICAL, FUMBLE, Dice, Faces, Ranks, Reading, in_order, kept, read
from solo.systems.hitos.odds import AvoidHit, Goal, OpposedFirst, OpposedSecond, chance_keeping
from solo.systems.hitos.terms import OUTCOME_NAMES, OUTCOME_TITLES, SUCCESSES, TONES
from solo.words import Words, catalog, joined

_ = catalog(__name__)


def parts_words(parts: Parts) -> Words:
    """What is added to the die, written as a sum: "Reflexes 5 + Fitness 4 − wounds 2"."""
    (name, points), *others = parts
    terms = [joined((name, points), " ")]
    terms += [joined(("+" if points >= 0 else "−", name, abs(points)), " ") for name, points in others]
    return joined(terms, " ")


def sum_words(die: int, bonus: int) -> str:
    sign = "+" if bonus >= 0 else "−"
    return f"{die} {sign} {abs(bonus)} = {die + bonus}".replace("-", "−")


def check_words(check: Check) -> Words:
    return _("{parts}, against {aim}", parts=parts_words(check.parts), aim=check.aim)


def throw_words(check: Check, dice: Dice) -> Words:
    """A throw's total so far, for a question about it."""
    arithmetic = sum_words(dice.reading.die, check.bonus)
    line = _("{who} has {sum} against {aim}.", who=check.roller_name, sum=arithmetic, aim=check.aim)
    if not dice.reading.grade:
        return line
    remark = _("It is a critical.") if dice.reading.grade == CRITICAL else _("It is a fumble.")
    return joined((line, remark), " ")


def result_if_accepted(goal: Goal, reading: Reading) -> Words:
    if isinstance(goal, OpposedFirst):
        return _("The opponent has yet to roll")
    outcome = goal.outcome(reading)
    if isinstance(goal, AvoidHit):
        return _("The attack misses") if outcome in SUCCESSES else _("The attack hits")
    return OUTCOME_TITLES[outcome] if outcome else _("A tie: both roll again")


@cache
def reroll_words(faces: Faces, ranks: Ranks) -> Words:
    if not ranks:
        return _("Keep all three")
    if len(ranks) == 3:
        return _("Reroll all three")
    again = [faces[rank] for rank in ranks]
    return _("Reroll {again}; keep {held}", again=joined(again), held=joined(kept(faces, ranks)))


def reading_words(dice: Dice) -> Words:
    """Which die counts, and why."""
    die, middle = dice.reading.die, dice.faces[1]
    if dice.mode == "plain":
        return _("The middle die counts: {die}.", die=die)
    if dice.mode == "for" and dice.counts_as_set:
        return _(
            "With an aspect in favour, matching dice add up if that beats the high die: {sum} = {die}.",
            sum=joined([middle] * dice.faces.count(middle), " + "),
            die=die,
        )
    if dice.mode == "for":
        return _("With an aspect in favour, the high die counts: {die}.", die=die)
    if dice.counts_as_set:
        return _("With an aspect against, matching dice count as minus their face: −{face}.", face=middle)
    return _("With an aspect against, the low die counts: {die}.", die=die)


def dice_steps(dice: Dice, aspect: Words = "") -> list[Words]:
    """How the dice were read, a step a line."""
    first = low, middle, high = in_order(dice.first)
    steps: list[Words] = []
    steps.append(_("The dice: low {low}, middle {middle}, high {high}.", low=low, middle=middle, high=high))
    if aspect:
        steps.append(_("The aspect invoked is “{aspect}”.", aspect=aspect))
    if dice.rerolled:
        old, new, faces = (
            joined(first[rank] for rank in dice.rerolled),
            joined(dice.new_faces),
            joined(dice.faces),
        )
        steps.append(_("Rerolled: {old} → {new}. The dice now read {faces}.", old=old, new=new, faces=faces))
    elif dice.mode != "plain":
        steps.append(_("No die is rerolled."))
    steps.append(reading_words(dice))
    if dice.reading.grade == CRITICAL:
        steps.append(_("Two or more 10s are a critical, which beats any total."))
    elif dice.reading.grade == FUMBLE:
        steps.append(_("Two or more 1s are a fumble, which no total can save."))
    return steps


def roll_event(
    check: Check,
    dice: Dice,
    outcome: str | None,
    rule: str,
    more: Sequence[Words] = (),
    verdict: Words = "",
    tone: Tone | None = None,
) -> Event:
    """Reports a throw, with its working and then `more` as the explanation.

    `outcome` is None for a throw that settles nothing yet. `verdict` replaces the outcome's name in the line.
    """
    die, traits = dice.reading.die, parts_words(check.parts)
    arithmetic = sum_words(die, check.bonus)
    values = {"who": check.roller_name, "traits": traits, "sum": arithmetic}
    if verdict := verdict or (OUTCOME_NAMES.label(outcome) if outcome else ""):
        words = _(
            "{who} ({traits}): {sum} against {aim}: {verdict}.", aim=check.aim, verdict=verdict, **values
        )
    else:
        words = _("{who} ({traits}): {sum}.", **values)
    why = [
        _("Added to the die: {parts} = {bonus}.", parts=traits, bonus=check.bonus),
        *check.notes,
        *dice_steps(dice, check.aspect),
        _("The total: {sum}, against {aim}.", sum=arithmetic, aim=check.aim),
        *more,
        *_odds_steps(check.goal, dice),
    ]
    facts = {"who": check.roller.id, "die": die, "total": check.total(dice), "mode": dice.mode}
    if outcome:
        facts["outcome"] = outcome
    tone = tone or TONES.get(outcome or "", "neutral")
    return Event("roll", words, rule, tone, dice.drawn(), why, facts, luck=_luck(check, dice))


def _luck(check: Check, dice: Dice) -> Luck | None:
    """That of the first dice, before any aspect. An opposed throw settles nothing by itself."""
    if isinstance(check.goal, AvoidHit | OpposedFirst | OpposedSecond):
        return None
    came = check.goal.chance(read(in_order(dice.first), "plain"))
    return Luck(check.roller.name, chance_keeping(check.goal, (), "plain"), int(came))


def forced_event(outcome: str) -> Event:
    """Reports an outcome that a walkthrough or the author dictated."""
    words = _("The outcome is set: {outcome}.", outcome=OUTCOME_NAMES.label(outcome))
    return Event("rule", words, "hitos.roll", TONES[outcome], facts={"outcome": outcome})


def _odds_steps(goal: Goal, dice: Dice) -> list[Words]:
    """What the chances were before the throw, and what an aspect did to them."""
    chance, first = percent(chance_keeping(goal, (), "plain")), in_order(dice.first)
    if isinstance(goal, AvoidHit | OpposedSecond):
        before = _(
            "Before the throw, with no aspect, the chance that it would fall short was {chance}.",
            chance=chance,
        )
    else:
        before = _("Before the throw, with no aspect, the chance of success was {chance}.", chance=chance)
    if dice.mode == "plain":
        return [before]
    after = _(
        "Once the first dice were down, it was {without} without the aspect and {with_it} with it.",
        without=percent(goal.chance(read(first, "plain"))),
        with_it=percent(chance_keeping(goal, kept(first, dice.rerolled), dice.mode)),
    )
    return [before, after]
