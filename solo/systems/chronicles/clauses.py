"""The clauses that several of this system's instructions have."""

from solo.rules.arguments import Arguments, Clause
from solo.rules.clauses import keywords
from solo.rules.vocabulary import Vocabulary

MOST_MODIFIER = 20
TO = Vocabulary({"to": ("a", "on")})
FOR = Vocabulary({"for": "durante"})
DICE_WORD = Vocabulary({"dice": ("dados", "dado", "die", "d")})


def read_recipient(arguments: Arguments) -> str:
    """The id in `to NAME`, or in the name alone, where no other clause is allowed. Empty for the hero."""
    named = [clause.need_character().id for _word, clause in keywords(arguments.clauses, TO, bare_name="to")]
    return named[-1] if named else ""


def read_modifier(clause: Clause) -> int:
    """Dice added to a pool or taken from it: `+2`, `-1 die`."""
    modifier = clause.need_number(-MOST_MODIFIER, MOST_MODIFIER)
    clause.word(DICE_WORD)
    return modifier
