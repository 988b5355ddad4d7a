"""The roll of a downtime activity: a friend may help with it, and coin may raise its result."""

from collections.abc import Callable

from solo.rules.events import Event
from solo.rules.procedure import Option, Procedure, Question
from solo.rules.table import Table
from solo.rules.verbs import Attempt
from solo.systems.blades.crew.coin import pay
from solo.systems.blades.dice import OUTCOME_OF
from solo.systems.blades.safe_roll import SafeRoll
from solo.systems.blades.sheet import Scoundrel
from solo.systems.blades.terms import EFFECT_OF_RESULT, LIMITED, TICKS
from solo.words import Capitalized, Words, catalog

_ = catalog(__name__)

RULE = "blades.downtime"
_LEVELS = tuple(EFFECT_OF_RESULT)
"""The outcomes, worst first. A result's level is its place here."""
_CRITICAL = _LEVELS.index("critical")
_PAST_CRITICAL_COST = 2


def ticks_at(level: int) -> int:
    return TICKS[LIMITED + level]


def downtime_roll(
    table: Table[Scoundrel], title: Words, dice: int, source: Words, occasion: str, trait: str = ""
) -> SafeRoll:
    hero = table.hero
    roll = SafeRoll(title, RULE, dice, source, friend="" if hero.friend_busy else hero.friend)
    roll.add_boosts(table, ("downtime", occasion), trait)
    return roll


def roll_activity(
    table: Table[Scoundrel],
    roll: SafeRoll,
    meaning: Words,
    gain: Callable[[int], Words],
    is_enough: Callable[[int], bool] = lambda level: False,
    past_critical: bool = False,
) -> Procedure[int]:
    """Returns the level of the result. `gain` says what a level gets; no coin is asked for once it `is_enough`."""
    hero = table.hero
    outcome = OUTCOME_OF[(yield from roll.throw(table, Attempt(), lambda: roll.stakes(hero, meaning)))]
    level = _LEVELS.index(outcome)
    yield roll.event(_("{title}: {gain}.", title=roll.title, gain=gain(level)), outcome, meaning, "good")
    while (level < _CRITICAL or past_critical) and not is_enough(level):
        cost = 1 if level < _CRITICAL else _PAST_CRITICAL_COST
        if cost > hero.funds:
            break
        keep = Option("keep", _("That will do"), Capitalized(gain(level)))
        price = _("Spend {cost} coin, of {funds}", cost=cost, funds=hero.funds)
        more = Option(
            "raise", price, Capitalized(gain(level + 1)), spends=True, price=_("{cost} coin", cost=cost)
        )
        reason = _("coin also buys more activities, so spend it here only if you need that next level now")
        question = Question(RULE, _("Coin can improve on that."), [keep, more], keep.id, reason=reason)
        if (yield question) == keep.id:
            break
        yield from pay(hero, cost)
        level += 1
        yield Event("rule", _("Improved: {gain}.", gain=gain(level)), RULE, "good")
    return level
