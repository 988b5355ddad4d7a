"""Throwing the three dice, and the decisions that follow them: aspects for and against."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial

from solo.rules.events import Event
from solo.rules.odds import Stakes, percent
from solo.rules.procedure import Option, Procedure, Question, Throw, ask, throw
from solo.rules.table import Table
from solo.systems.hitos.aspects import all_fit, can_invoke, invocable
from solo.systems.hitos.check import Check
from solo.systems.hitos.dice import (
    HIGH,
    LOW,
    REROLLS,
    SIDES,
    USUAL_REROLLS,
    Dice,
    Faces,
    Mode,
    Ranks,
    high_dice,
    kept,
)
from solo.systems.hitos.drama import change_drama, last_drama_warning, pay_for
from solo.systems.hitos.explain import check_words, reroll_words, result_if_accepted, throw_words
from solo.systems.hitos.odds import (
    AvoidHit,
    Goal,
    MeetDifficulty,
    best_chance,
    best_reroll,
    chance_keeping,
    critical_chance,
    success_chance,
)
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.temporary import use_aspect_against
from solo.systems.hitos.terms import ASPECT_RULES
from solo.words import Words, catalog

_ = catalog(__name__)

_SAFE = Fraction(972, 1000)
"""A throw that only an opponent's critical could beat is as good as a success."""
_WORTH_INVOKING, _WORTH_CANCELLING, _WORTH_ANYTHING = Fraction(2, 5), Fraction(1, 2), Fraction(1, 10)
"""How much the chance of success must rise for the advice to pay. The last is for a decisive throw."""
_SUCCEEDED = _("the roll has succeeded, and bettering it would get nothing")
_ANY_ASPECT = _("every aspect gives the same reroll, so take the one that fits what you are doing")
_LEAST_MISSED = _(
    "every aspect gives the same reroll, so of those that fit, exhaust the one that you will miss least"
)
_ANY_FITS = _("each aspect fits, at the same price")
_NO_CHOICE = _("there is no drama with which to cancel it")
_HERO_DICE = Throw(3, SIDES, _("the roll"))
_ACCEPT, _WHICH_DICE = _("Let it stand"), _("Which dice are rolled again?")
_INVOKE = {"for": _("Invoke an aspect"), "against": _("Invoke an aspect against it")}
_A_POINT, _THE_ASPECT = _("1 drama"), _("the aspect, which is exhausted")
_PRICES = {
    ("for", True): _("1 drama: reroll, high die counts"),
    ("for", False): _("Exhausts it: reroll, high die counts"),
    ("against", True): _("1 drama: reroll, low die counts"),
    ("against", False): _("Exhausts it: reroll, low die counts"),
}


def hero_throw(table: Table[Character], check: Check, against: Words | None = None) -> Procedure[Dice]:
    """The hero's throw. They may invoke an aspect, unless they accept one that goes `against` it."""
    dice = Dice((yield _HERO_DICE))
    if check.favor:
        yield from apply_favor(check, dice, against)
    elif against is not None:
        yield from _accept_or_cancel(table, check, dice, against)
    if dice.mode == "plain":
        yield from _offer_to_invoke(table, check, dice, "for")
    return dice


def opponent_throw(
    table: Table[Character], check: Check, danger: Callable[[Dice], Words] | None = None
) -> Procedure[Dice]:
    """A throw against the hero, who may turn an aspect against it. `danger` warns of letting it stand."""
    dice = Dice((yield _dice_for(check)))
    if check.favor:
        yield from apply_favor(check, dice)
    else:
        yield from _offer_to_invoke(table, check, dice, "against", danger(dice) if danger else "")
    return dice


def npc_throw(check: Check) -> Procedure[Dice]:
    """A throw that the hero has no part in. An ally has no drama with which to cancel a Sequel."""
    dice = Dice((yield _dice_for(check)))
    if aspect := use_aspect_against(check.roller):
        check.aspect = aspect
        yield Event("rule", _works_against(check.roller, aspect), "hitos.sequels")
    if aspect or check.favor:
        yield from apply_favor(check, dice, aspect)
    return dice


def apply_favor(check: Check, dice: Dice, against: Words | None = None) -> Procedure[None]:
    """Plays the aspects of a throw about which nothing is asked and nothing is paid."""
    mode = check.mode(against)
    if mode == "for":
        goal = MeetDifficulty(check.goal.need) if isinstance(check.goal, AvoidHit) else check.goal
        yield from _reroll(dice, mode, REROLLS[best_reroll(goal, dice.faces, mode)])
    elif mode == "against":
        yield from _reroll(dice, mode, high_dice(dice.faces))
    else:
        check.aspect = ""
        check.notes = [*check.notes, _("That and “{aspect}” cancel out.", aspect=against)]


def aspect_details(table: Table[Character], check: Check, against: Words | None) -> list[Words]:
    """What the stakes say of the aspect that goes against the hero's throw, or of invoking one."""
    if check.favor:
        return []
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


def _offer_to_invoke(
    table: Table[Character], check: Check, dice: Dice, mode: Mode, danger: Words = ""
) -> Procedure[None]:
    if not can_invoke(table, check.scope):
        return
    hero, chance = table.hero, check.goal.chance(dice.reading)
    invoked = partial(best_chance, check.goal, dice.faces, mode)
    safe = chance >= _SAFE
    gain = _left_to_gain(check, dice, mode) if safe else None
    price = _PRICES[mode, hero.drama > 0]
    if gain:
        price = _("1 drama: {gain}", gain=gain) if hero.drama else _("Exhausts it: {gain}", gain=gain)

    def advice() -> str:
        if safe:
            return "accept"
        decisive = danger or check.payoff.is_decisive(table)
        if not (decisive or _can_spare_drama(hero)):
            return "accept"
        worth = _WORTH_ANYTHING if decisive else _WORTH_INVOKING
        return "invoke" if invoked() - chance >= worth else "accept"

    moot = _SUCCEEDED if safe and not gain else ""
    options = (
        Option(
            "accept", _ACCEPT, result_if_accepted(check.goal, dice.reading), lambda: chance, warning=danger
        ),
        Option(
            "invoke",
            _INVOKE[mode],
            price,
            invoked,
            moot=moot,
            warning=last_drama_warning(hero),
            spends=True,
            price=_A_POINT if hero.drama else _THE_ASPECT,
        ),
    )
    question = Question(ASPECT_RULES[mode], _INVOKE[mode], options, "accept", partial(_stakes, check), advice)
    if table.narrating:
        question.words, question.dice = throw_words(check, dice), dice.drawn()
    if (yield question) == "invoke":
        yield from _choose_aspect(table, check, dice)
        yield from _choose_reroll(check, dice, mode)


def _left_to_gain(check: Check, dice: Dice, mode: Mode) -> Words | None:
    """What an aspect could add to a throw that has succeeded, if it is anything that matters."""
    if check.margin and (margin := check.margin(dice)):
        return margin
    if check.payoff.total:
        return _("a better total, which the story uses")
    # Without one such die already, a critical is no likelier than on any fresh throw.
    face, rank = (SIDES, HIGH) if mode == "for" else (1, LOW)
    if check.payoff.critical and dice.faces[rank] == face and not dice.reading.grade:
        chance = percent(critical_chance(check.goal, (face,), mode))
        return _("keep the {face}, for {chance} of a critical", face=face, chance=chance)
    return None


def _choose_aspect(table: Table[Character], check: Check, dice: Dice) -> Procedure[None]:
    aspects, hero = invocable(table, check.scope), table.hero
    moot = _ANY_FITS if hero.drama and all_fit(hero, check.scope) else ""
    options = [
        Option(key, aspect.name, aspect.source, minor=aspect.minor, moot=moot)
        for key, aspect in aspects.items()
    ]
    options[0].minor, options[0].moot = False, ""
    if hero.drama:
        rule, words = "hitos.invoke", _("Which aspect fits?")
    else:
        rule, words = "hitos.exhaustion", _("Which aspect fits? It will be exhausted.")
    reason = _ANY_ASPECT if hero.drama else _LEAST_MISSED
    answer = yield from ask(
        Question(rule, words, options, options[0].id, dice=dice.drawn(), reason=reason, free_choice=True)
    )
    check.aspect = aspects[answer].name
    yield from pay_for(hero, aspects[answer])


def _choose_reroll(check: Check, dice: Dice, mode: Mode) -> Procedure[None]:
    goal, faces = check.goal, dice.faces
    settled = not _left_to_gain(check, dice, mode) and chance_keeping(goal, faces, mode) >= 1
    options = _reroll_options(goal, faces, mode, settled, check.payoff.critical)
    best, stakes = best_reroll(goal, faces, mode), partial(_stakes, check)
    question = Question(ASPECT_RULES[mode], _WHICH_DICE, options, best, stakes, dice=dice.drawn())
    question.obvious = _is_best_in_every_way(check, dice, mode, best)
    yield from _reroll(dice, mode, REROLLS[(yield question)])


@lru_cache(maxsize=2048)
def _reroll_options(
    goal: Goal, faces: Faces, mode: Mode, settled: bool, criticals_matter: bool
) -> list[Option]:
    best, options = best_reroll(goal, faces, mode), []
    for reroll, ranks in REROLLS.items():
        held = kept(faces, ranks)
        detail: Words = _("Best odds") if reroll == best else ""
        if criticals_matter and (critical := critical_chance(goal, held, mode)):
            detail = _("{chance} of a critical", chance=percent(critical))
        option = Option(reroll, reroll_words(faces, ranks), detail, partial(chance_keeping, goal, held, mode))
        option.minor = reroll != best and reroll not in USUAL_REROLLS[mode]
        option.moot = _SUCCEEDED if settled and ranks else ""
        options.append(option)
    return options


def _is_best_in_every_way(check: Check, dice: Dice, mode: Mode, best: str) -> bool:
    """Whether the reroll with the best odds gives up nothing: no damage, total or critical that the story uses."""
    if check.margin or check.payoff.total:
        return False
    if not check.payoff.critical:
        return True
    criticals = {
        r: critical_chance(check.goal, kept(dice.faces, ranks), mode) for r, ranks in REROLLS.items()
    }
    return criticals[best] == max(criticals.values())


def _accept_or_cancel(table: Table[Character], check: Check, dice: Dice, aspect: Words) -> Procedure[None]:
    """Plays an aspect that is turned against the hero's throw."""
    hero, ranks, rule = table.hero, high_dice(dice.faces), ASPECT_RULES["against"]
    accepted = partial(chance_keeping, check.goal, kept(dice.faces, ranks), "against")
    cancelled = partial(check.goal.chance, dice.reading)
    terms = _("+1 drama: reroll each 6 or more, low die counts")
    options = [Option("accept", _("Accept it"), terms, accepted, moot="" if hero.drama else _NO_CHOICE)]
    if hero.drama:
        price, warning = _("1 drama: the dice stay as they are"), last_drama_warning(hero)
        harmless = not check.margin and not check.payoff.total and accepted() >= 1
        moot = _SUCCEEDED if harmless else ""
        options.append(
            Option(
                "cancel",
                _("Cancel it"),
                price,
                cancelled,
                moot=moot,
                warning=warning,
                spends=True,
                price=_A_POINT,
            )
        )

    def advice() -> str:
        can_spare = _can_spare_drama(hero) or (hero.drama and check.payoff.is_decisive(table))
        return "cancel" if can_spare and cancelled() - accepted() >= _WORTH_CANCELLING else "accept"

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


def _can_spare_drama(hero: Character) -> bool:
    """The advice keeps half of a session's drama for wounds and decisive throws."""
    return hero.drama > max(1, (hero.starting_drama + 1) // 2)


def _dice_for(check: Check) -> Throw:
    return Throw(3, SIDES, _("{name}'s roll", name=check.roller_name))


def _reroll(dice: Dice, mode: Mode, ranks: Ranks) -> Procedure[None]:
    dice.apply_aspect(mode, ranks, (yield from throw(len(ranks), SIDES, _("the reroll"))))


def _works_against(roller: Character, aspect: Words) -> Words:
    return _("“{aspect}” works against {name}.", name=roller.name, aspect=aspect)


def _stakes(check: Check) -> Stakes:
    return Stakes(check_words(check), None)
