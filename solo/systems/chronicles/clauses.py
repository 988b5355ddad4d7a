"""The clauses that several of this system's instructions have."""

from copy import copy

from solo.rules.arguments import Arguments, Clause
from solo.rules.clauses import keywords
from solo.rules.vocabulary import Vocabulary

MOST_MODIFIER = 20
TO = Vocabulary({"to": ("a", "on")})
FOR = Vocabulary({"for": "durante"})
DICE_WORD = Vocabulary({"dice": ("dados", "dado", "die", "d")})
_AGAIN = Vocabulary({"again": ()})
_PLURAL = Vocabulary({"s": ()})


def read_recipient(arguments: Arguments) -> str:
    """The id in `to NAME`, or in the name alone, where no other clause is allowed. Empty for the hero."""
    named = [clause.need_character().id for _word, clause in keywords(arguments.clauses, TO, bare_name="to")]
    return named[-1] if named else ""


def and_own_traits(traits: Vocabulary, clause: Clause) -> Vocabulary:
    """These traits, and any that the table has made up."""
    own = clause.own_traits
    return own | traits if own.spellings else traits


def read_again(clause: Clause, after_keyword: bool) -> int | None:
    """Takes the rest of `again 9`, or the game's own `9-again`, which opens with a number as a modifier does."""
    if after_keyword:
        again = clause.need_number(8, 10)
        clause.word(_PLURAL)
        return again
    ahead = copy(clause)
    ahead.number(-MOST_MODIFIER, MOST_MODIFIER)
    ahead.symbol("-")
    if not ahead.word(_AGAIN):
        return None
    clause.claim("again")
    again = clause.need_number(8, 10)
    clause.symbol("-")
    clause.word(_AGAIN)
    return again


def read_modifier(clause: Clause) -> int:
    """Dice added to a pool or taken from it: `+2`, `-1 die`."""
    modifier = clause.need_number(-MOST_MODIFIER, MOST_MODIFIER)
    clause.word(DICE_WORD)
    return modifier
