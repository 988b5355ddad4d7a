"""What an ability may give in this game, and what it does to a pool."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from solo.rules.arguments import Arguments
from solo.rules.clauses import keywords
from solo.rules.homebrew.abilities import ReadyAbility
from solo.rules.homebrew.hooks import ANY, OCCASIONS, HomebrewRules
from solo.rules.vocabulary import Vocabulary
from solo.systems.chronicles.clauses import read_again, read_modifier
from solo.systems.chronicles.pools import Side
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.terms import ATTRIBUTES, MOST_DOTS, SKILLS
from solo.words import Words, catalog

_ = catalog(__name__)

_CLAUSES = Vocabulary({"again": "repetir", "rote": ("rutinaria", "rutina")})
_TRAIT_COST, _ABILITY_COST = 3, 2


class Gives(Struct):
    dice: int = 0
    again: int = 10
    rote: bool = False


def read_gives(arguments: Arguments) -> Gives:
    gives = Gives()
    for word, clause in keywords(arguments.clauses, _CLAUSES, modifiers=True):
        if word == "rote":
            gives.rote = True
        elif again := read_again(clause, word == "again"):
            gives.again = again
        else:
            gives.dice += read_modifier(clause)
    return gives


def describe(gives: Gives) -> list[Words]:
    parts: list[tuple[object, Words]] = [
        (gives.dice, _.plural("{n:+d} die", "{n:+d} dice", gives.dice)),
        (gives.again < 10, _("{again}-again", again=gives.again)),
        (gives.rote, _("rote")),
    ]
    return [words for given, words in parts if given]


def occasions_of(traits: Sequence[str]) -> tuple[str, ...]:
    return (ANY, *traits)


def with_abilities(side: Side, abilities: Iterable[ReadyAbility]) -> Side:
    for ready in abilities:
        side = side.plus(ready.name, ready.gives.dice)
        side.again, side.rote = min(side.again, ready.gives.again), side.rote or ready.gives.rote
    return side


def _spend(sheet: Character, experiences: int) -> None:
    sheet.experiences -= experiences


HOMEBREW = HomebrewRules(
    occasions=OCCASIONS | ATTRIBUTES | SKILLS,
    read_gives=read_gives,
    describe=describe,
    option_ids=("willpower", "inspired", "steadfast", "informed", "shaken", "dodge"),
    most=MOST_DOTS,
    trait_cost=lambda rating: _TRAIT_COST,
    ability_cost=_ABILITY_COST,
    spend=_spend,
)
