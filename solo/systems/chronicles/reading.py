"""Pieces that several instructions' readers share."""

from collections.abc import Iterator
from copy import copy
from sys import maxsize
from typing import Any, TypeAlias

from solo.rules.arguments import Arguments, Clause
from solo.rules.mistakes import Mistake
from solo.rules.verbs import Verb
from solo.rules.vocabulary import Vocabulary
from solo.systems.chronicles.sheet import Character, Stage
from solo.words import Words

Verbs: TypeAlias = tuple[Verb[Any], ...]

MOST_MODIFIER = 20
TO = Vocabulary({"to": ("a", "on")})
FOR = Vocabulary({"for": "durante"})


def no_arguments(arguments: Arguments) -> None:
    return None


def wrong(message: Words, hint: Words | None = None) -> Mistake:
    return Mistake("bad-instruction", message, hint)


def clauses(
    arguments: Arguments, valid: Vocabulary, repeatable: tuple[str, ...] = (), *, signed: bool = False
) -> Iterator[tuple[str, Clause]]:
    """Each clause with its opening word. A bare name opens with `to`, and a number with nothing, where they may."""
    for clause in arguments.clauses:
        if "to" in valid and clause.names_character():
            word = "to"
        elif signed and copy(clause).number(-maxsize, maxsize) is not None:
            word = ""
        else:
            word = clause.word(valid) or clause.unknown(valid)
        if word and word not in repeatable:
            clause.claim(word)
        yield word, clause


def read_subject(arguments: Arguments) -> str:
    """For an instruction whose only clause is `to NAME`. Empty stands for the hero."""
    named = [clause.need_character().id for _word, clause in clauses(arguments, TO)]
    return named[-1] if named else ""


def subject(table: Stage, character_id: str) -> Character:
    return table.character(character_id) if character_id else table.hero
