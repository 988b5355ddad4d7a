"""Throwing the three dice, and the decisions that follow them: aspects for and against."""

from fractions import Fraction
from functools import partial

from solo.rules.events import Event
from solo.rules.odds import Stakes
from solo.rules.procedure import Option, Procedure, Question, Throw, ask, throw
from solo.rules.table import Table
from solo.systems.hitos.aspects import can_invoke, invocable
from solo.systems.hitos.check import Check, who
from solo.systems.hitos.dice import REROLLS, SIDES, Dice, Mode, Ranks, Reading, high_dice, kept
from solo.systems.hitos.drama import change_drama, pay_for
from solo.systems.hitos.explain import parts_words, sum_words
from solo.systems.hitos.odds import (
    AvoidHit,
    Goal,
    MeetDifficulty,
    OpposedFirst,
    best_chance,
    best_reroll,
    chance_keeping,
    opposed_outcome,
)
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.temporary import looming, name_of
from solo.systems.hitos.terms import OUTCOME_NAMES
from solo.words import Capitalized, Deferred, Words, catalog, joined

_ = catalog(__name__)

THREE_DICE = Throw(3, SIDES, _("the roll"))

_REROLL = _("the reroll")
_EVEN = Fraction(1, 2)
_ACCEPT = _("Let it stand")
_OUTCOME_WORDS = {outcome: Capitalized(OUTCOME_NAMES.label(outcome)) for outcome in OUTCOME_NAMES}
_INVOKE = {"for": _("Invoke an aspect"), "against": _("Invoke an aspect against it")}
_PRICES = {
    ("for", True): _("1 drama: reroll any dice, and the high die counts"),
    ("for", False): _("Exhausts the aspect: reroll any dice, and the high die counts"),
    ("against", True): _("1 drama: choose dice to reroll, and the low die counts"),
    ("against", False): _("Exhausts the aspect: choose dice to reroll, and the low die counts"),
}
_USUAL_REROLLS = {
    "for": ("reroll-none", "reroll-low", "reroll-low-mid", "reroll-all"),
    "against": ("reroll-none", "reroll-high", "reroll-mid-high", "reroll-all"),
}


class Standing(Deferred):
    """How a throw stands, put into words only if someone reads it."""

    who: Words
    die: int
    bonus: int
    grade: int
    aim: Words

    def __str__(self) -> str:
        line = _(
            "{who} has {sum} against {aim}.", who=self.who, sum=sum_words(self.die, self.bonus), aim=self.aim
        )
        if not self.grade:
            return str(line)
        remark = _("It is a critical.") if self.grade > 0 else _("It is a fumble.")
        return f"{line} {remark}"


def aspect_against(roller: Character, written: Words | None) -> Words | None:
    """The aspect that goes against the next throw. One that a fumble left waits for the author's."""
    if written:
        return written
    aspect = looming(roller)
    return name_of(aspect) if aspect else None


def use_aspect_against(roller: Character, written: Words | None) -> Words | None:
    found = aspect_against(roller, written)
    if not written and (aspect := looming(roller)):
        aspect.looming = False
    return found


def hero_throw(table: Table[Character], check: Check, against: Words | None = None) -> Procedure[Dice]:
    dice = Dice((yield THREE_DICE))
    if against is not None and (yield from _accept_or_cancel(table.hero, check, dice, against)):
        return dice
    if can_invoke(table, check.scope) and (yield _offer(table.hero, check, dice, "for")) == "invoke":
        yield from _invoke(table, check, dice, "for")
    return dice


def opponent_throw(table: Table[Character], check: Check) -> Procedure[Dice]:
    dice = Dice((yield _throw_of(check.roller)))
    if can_invoke(table, check.scope) and (yield _offer(table.hero, check, dice, "against")) == "invoke":
        yield from _invoke(table, check, dice, "against")
    return dice


def npc_throw(check: Check) -> Procedure[Dice]:
    """One that the hero has no part in. An ally has no drama with which to cancel a Sequel."""
    roller = check.roller
    dice = Dice((yield _throw_of(roller)))
    if aspect := use_aspect_against(roller, None):
        check.aspect = aspect
        yield Event("rule", _works_against(roller, aspect), "hitos.sequels")
        yield from _reroll(dice, "against", high_dice(dice.faces))
    return dice


def fixed_mode_throw(check: Check, mode: Mode) -> Procedure[Dice]:
    """A throw whose aspect is given: nothing is asked and nothing is paid."""
    dice = Dice((yield THREE_DICE))
    if mode != "plain":
        ranks = REROLLS[best_reroll(check.goal, dice.faces, mode)] if mode == "for" else high_dice(dice.faces)
        yield from _reroll(dice, mode, ranks)
    return dice


def _throw_of(roller: Character) -> Throw:
    return Throw(3, SIDES, _("{name}'s roll", name=who(roller)))


def _works_against(roller: Character, aspect: Words) -> Words:
    return _("“{aspect}” works against {name}.", name=roller.name, aspect=aspect)


def _reroll(dice: Dice, mode: Mode, ranks: Ranks) -> Procedure[None]:
    dice.apply_aspect(mode, ranks, (yield from throw(len(ranks), SIDES, _REROLL)))


def _standing(check: Check, dice: Dice) -> Standing:
    return Standing(who(check.roller), dice.reading.die, check.bonus, dice.reading.grade, check.aim)


def _stakes(check: Check) -> Stakes:
    return Stakes(_("{parts}, against {aim}", parts=parts_words(check.parts), aim=check.aim), None)


def _as_it_stands(goal: Goal, reading: Reading) -> Words:
    if isinstance(goal, MeetDifficulty):
        return _OUTCOME_WORDS[reading.outcome(goal.need)]
    if isinstance(goal, AvoidHit):
        return _("The attack hits") if reading.succeeds(goal.need) else _("The attack misses")
    if isinstance(goal, OpposedFirst):
        return _("The opponent has yet to roll")
    outcome = opposed_outcome(goal.hero, reading, goal.lead)
    return _OUTCOME_WORDS[outcome] if outcome else _("A tie: both roll again")


def _offer(hero: Character, check: Check, dice: Dice, mode: Mode) -> Question:
    now = partial(check.goal.chance, dice.reading)
    then = partial(best_chance, check.goal, dice.faces, mode)

    def advice() -> str:
        if check.keep_last_drama and hero.drama == 1:
            return "accept"
        return "invoke" if then() - now() >= Fraction(2, 5) else "accept"

    options = (
        Option("accept", _ACCEPT, _as_it_stands(check.goal, dice.reading), now),
        Option("invoke", _INVOKE[mode], _PRICES[mode, hero.drama > 0], then),
    )
    rule = "hitos.invoke" if mode == "for" else "hitos.against"
    return Question(
        rule, _standing(check, dice), options, "accept", partial(_stakes, check), advice, dice.drawn()
    )


def _invoke(table: Table[Character], check: Check, dice: Dice, mode: Mode) -> Procedure[None]:
    hero, aspects, shown = table.hero, invocable(table, check.scope), dice.drawn()
    first = next(iter(aspects))
    options = [
        Option(key, it.name, it.source, minor=it.minor and key != first) for key, it in aspects.items()
    ]
    if hero.drama:
        question = Question("hitos.invoke", _("Which aspect fits?"), options, first, dice=shown)
    else:
        question = Question(
            "hitos.exhaustion", _("Which aspect fits? It will be exhausted."), options, first, dice=shown
        )
    aspect = aspects[(yield from ask(question))]
    check.aspect = aspect.name
    yield from pay_for(hero, aspect)
    best = best_reroll(check.goal, dice.faces, mode)
    options = [_reroll_option(check, dice, mode, reroll, best) for reroll in REROLLS]
    rule = "hitos.invoke" if mode == "for" else "hitos.against"
    answer = yield Question(
        rule, _("Which dice are rolled again?"), options, best, partial(_stakes, check), dice=shown
    )
    yield from _reroll(dice, mode, REROLLS[answer])


def reroll_words(dice: Dice, ranks: Ranks) -> Words:
    if not ranks:
        return _("Keep all three")
    if len(ranks) == 3:
        return _("Reroll all three")
    again = [dice.faces[rank] for rank in ranks]
    return _("Reroll {again}; keep {held}", again=joined(again), held=joined(kept(dice.faces, ranks)))


def _reroll_option(check: Check, dice: Dice, mode: Mode, reroll: str, best: str) -> Option:
    ranks = REROLLS[reroll]
    return Option(
        reroll,
        reroll_words(dice, ranks),
        _("Best odds") if reroll == best else "",
        partial(chance_keeping, check.goal, kept(dice.faces, ranks), mode),
        minor=reroll != best and reroll not in _USUAL_REROLLS[mode],
    )


def _accept_or_cancel(hero: Character, check: Check, dice: Dice, aspect: Words) -> Procedure[bool]:
    """Whether the hero accepts it."""
    ranks, rule = high_dice(dice.faces), "hitos.against"
    accepted = partial(chance_keeping, check.goal, kept(dice.faces, ranks), "against")
    cancelled = partial(check.goal.chance, dice.reading)
    options = [
        Option(
            "accept",
            _("Accept it"),
            _("+1 drama: dice of 6 or more are rerolled, and the low die counts"),
            accepted,
        )
    ]
    if hero.drama:
        options.append(Option("cancel", _("Cancel it"), _("1 drama: the dice stay as they are"), cancelled))

    def advice() -> str:
        return "cancel" if hero.drama and cancelled() - accepted() >= _EVEN else "accept"

    words = _(
        "{standing} “{aspect}” is invoked against the roll.", standing=_standing(check, dice), aspect=aspect
    )
    question = Question(rule, words, options, "accept", partial(_stakes, check), advice, dice.drawn())
    if (yield question) == "cancel":
        yield from change_drama(
            hero, -1, _("{name} cancels “{aspect}”.", name=hero.name, aspect=aspect), rule
        )
        return False
    check.aspect = aspect
    yield from change_drama(hero, 1, _works_against(hero, aspect), rule)
    yield from _reroll(dice, "against", ranks)
    return True
