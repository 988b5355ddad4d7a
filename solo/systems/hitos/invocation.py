"""Throwing the three dice, and the decisions that follow them: aspects for and against."""

from fractions import Fraction
from functools import partial

from solo.rules.events import Event
from solo.rules.odds import Stakes, percent
from solo.rules.procedure import Option, Procedure, Question, Throw, ask, throw
from solo.rules.table import Table
from solo.systems.hitos.aspects import can_invoke, invocable
from solo.systems.hitos.check import Check
from solo.systems.hitos.dice import REROLLS, SIDES, USUAL_REROLLS, Dice, Mode, Ranks, high_dice, kept
from solo.systems.hitos.drama import change_drama, pay_for
from solo.systems.hitos.explain import check_words, reroll_words, result_if_accepted, throw_words
from solo.systems.hitos.odds import best_chance, best_reroll, chance_keeping, success_chance
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.temporary import use_aspect_against
from solo.systems.hitos.terms import ASPECT_RULES
from solo.words import Words, catalog

_ = catalog(__name__)

_WORTH_INVOKING, _WORTH_CANCELLING = Fraction(2, 5), Fraction(1, 2)
"""How much a point of drama must raise the chance of success for the advice to spend it."""
_HERO_DICE = Throw(3, SIDES, _("the roll"))
_INVOKE = {"for": _("Invoke an aspect"), "against": _("Invoke an aspect against it")}
_PRICES = {
    ("for", True): _("1 drama: reroll any dice, and the high die counts"),
    ("for", False): _("Exhausts the aspect: reroll any dice, and the high die counts"),
    ("against", True): _("1 drama: choose dice to reroll, and the low die counts"),
    ("against", False): _("Exhausts the aspect: choose dice to reroll, and the low die counts"),
}


def hero_throw(table: Table[Character], check: Check, against: Words | None = None) -> Procedure[Dice]:
    """The hero's throw. They may invoke an aspect, unless they accept one that goes `against` it."""
    dice = Dice((yield _HERO_DICE))
    if against is not None:
        yield from _accept_or_cancel(table.hero, check, dice, against)
    if dice.mode == "plain":
        yield from _offer_to_invoke(table, check, dice, "for")
    return dice


def opponent_throw(table: Table[Character], check: Check) -> Procedure[Dice]:
    """A throw against the hero, who may turn an aspect against it."""
    dice = Dice((yield _dice_for(check)))
    yield from _offer_to_invoke(table, check, dice, "against")
    return dice


def npc_throw(check: Check) -> Procedure[Dice]:
    """A throw that the hero has no part in. An ally has no drama with which to cancel a Sequel."""
    dice = Dice((yield _dice_for(check)))
    if aspect := use_aspect_against(check.roller):
        check.aspect = aspect
        yield Event("rule", _works_against(check.roller, aspect), "hitos.sequels")
        yield from _reroll(dice, "against", high_dice(dice.faces))
    return dice


def fixed_mode_throw(check: Check, mode: Mode) -> Procedure[Dice]:
    """A throw with the clause `for` or a bare `against`: nothing is asked and nothing is paid."""
    dice = Dice((yield _HERO_DICE))
    ranks = REROLLS[best_reroll(check.goal, dice.faces, mode)] if mode == "for" else high_dice(dice.faces)
    yield from _reroll(dice, mode, ranks)
    return dice


def aspect_details(table: Table[Character], check: Check, against: Words | None) -> list[Words]:
    """What the stakes say of the aspect that goes against the hero's throw, or of invoking one."""
    if against:
        details: list[Words] = [_("“{aspect}” works against this roll, and pays 1 drama.", aspect=against)]
        if table.hero.drama:
            chance = percent(success_chance(check.goal))
            details.append(_("Cancelling it instead costs 1 drama: {chance}.", chance=chance))
        return details
    if not can_invoke(table, check.scope):
        return []
    chance = percent(success_chance(check.goal, "for"))
    return [_("Invoking an aspect after the dice: {chance}.", chance=chance)]


def _offer_to_invoke(table: Table[Character], check: Check, dice: Dice, mode: Mode) -> Procedure[None]:
    if not can_invoke(table, check.scope):
        return
    hero = table.hero
    accepted = partial(check.goal.chance, dice.reading)
    invoked = partial(best_chance, check.goal, dice.faces, mode)

    def advice() -> str:
        if check.keep_last_drama and hero.drama == 1:
            return "accept"
        return "invoke" if invoked() - accepted() >= _WORTH_INVOKING else "accept"

    options = (
        Option("accept", _("Let it stand"), result_if_accepted(check.goal, dice.reading), accepted),
        Option("invoke", _INVOKE[mode], _PRICES[mode, hero.drama > 0], invoked),
    )
    words, stakes = throw_words(check, dice), partial(_stakes, check)
    answer = yield Question(ASPECT_RULES[mode], words, options, "accept", stakes, advice, dice.drawn())
    if answer == "invoke":
        yield from _choose_aspect(table, check, dice)
        yield from _choose_reroll(check, dice, mode)


def _choose_aspect(table: Table[Character], check: Check, dice: Dice) -> Procedure[None]:
    aspects = invocable(table, check.scope)
    options = [Option(key, aspect.name, aspect.source, minor=aspect.minor) for key, aspect in aspects.items()]
    options[0].minor = False
    if table.hero.drama:
        rule, words = "hitos.invoke", _("Which aspect fits?")
    else:
        rule, words = "hitos.exhaustion", _("Which aspect fits? It will be exhausted.")
    answer = yield from ask(Question(rule, words, options, options[0].id, dice=dice.drawn()))
    check.aspect = aspects[answer].name
    yield from pay_for(table.hero, aspects[answer])


def _choose_reroll(check: Check, dice: Dice, mode: Mode) -> Procedure[None]:
    best = best_reroll(check.goal, dice.faces, mode)
    options = [
        Option(
            reroll,
            reroll_words(dice.faces, ranks),
            _("Best odds") if reroll == best else "",
            partial(chance_keeping, check.goal, kept(dice.faces, ranks), mode),
            minor=reroll != best and reroll not in USUAL_REROLLS[mode],
        )
        for reroll, ranks in REROLLS.items()
    ]
    words, stakes = _("Which dice are rolled again?"), partial(_stakes, check)
    answer = yield Question(ASPECT_RULES[mode], words, options, best, stakes, dice=dice.drawn())
    yield from _reroll(dice, mode, REROLLS[answer])


def _accept_or_cancel(hero: Character, check: Check, dice: Dice, aspect: Words) -> Procedure[None]:
    """Plays an aspect that is turned against the hero's throw."""
    ranks, rule = high_dice(dice.faces), ASPECT_RULES["against"]
    accepted = partial(chance_keeping, check.goal, kept(dice.faces, ranks), "against")
    cancelled = partial(check.goal.chance, dice.reading)
    terms = _("+1 drama: dice of 6 or more are rerolled, and the low die counts")
    options = [Option("accept", _("Accept it"), terms, accepted)]
    if hero.drama:
        options.append(Option("cancel", _("Cancel it"), _("1 drama: the dice stay as they are"), cancelled))

    def advice() -> str:
        return "cancel" if hero.drama and cancelled() - accepted() >= _WORTH_CANCELLING else "accept"

    thrown = throw_words(check, dice)
    words = _("{standing} “{aspect}” is invoked against the roll.", standing=thrown, aspect=aspect)
    answer = yield Question(rule, words, options, "accept", partial(_stakes, check), advice, dice.drawn())
    if answer == "cancel":
        reason = _("{name} cancels “{aspect}”.", name=hero.name, aspect=aspect)
        yield from change_drama(hero, -1, reason, rule)
    else:
        check.aspect = aspect
        yield from change_drama(hero, 1, _works_against(hero, aspect), rule)
        yield from _reroll(dice, "against", ranks)


def _dice_for(check: Check) -> Throw:
    return Throw(3, SIDES, _("{name}'s roll", name=check.roller_name))


def _reroll(dice: Dice, mode: Mode, ranks: Ranks) -> Procedure[None]:
    dice.apply_aspect(mode, ranks, (yield from throw(len(ranks), SIDES, _("the reroll"))))


def _works_against(roller: Character, aspect: Words) -> Words:
    return _("“{aspect}” works against {name}.", name=roller.name, aspect=aspect)


def _stakes(check: Check) -> Stakes:
    return Stakes(check_words(check), None)
