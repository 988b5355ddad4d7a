"""Reading the clauses that instructions of every system have: keywords, modifiers, and whom they act on."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any

from solo.rules.arguments import Arguments, Clause
from solo.rules.procedure import Procedure
from solo.rules.sheet import S
from solo.rules.table import Table
from solo.rules.verbs import Spec, Verb
from solo.rules.vocabulary import Vocabulary

MODIFIER = ""
"""What `keywords` gives for a clause that opens with a number."""


def no_arguments(arguments: Arguments) -> None:
    """The reader of an instruction that is its verb alone."""


def keywords(
    clauses: Iterable[Clause],
    valid: Vocabulary,
    *,
    repeatable: Collection[str] = (),
    groups: Mapping[str, str] | None = None,
    modifiers: bool = False,
    bare_name: str = "",
) -> Iterator[tuple[str, Clause]]:
    """Each clause with the keyword that opens it, which has been taken. Any other clause is a mistake.

    So is a keyword given twice, unless it is `repeatable`, and so are two keywords of one of the `groups`.
    With `modifiers`, a clause may open with a number. A character's name alone counts as `bare_name`.
    """
    for clause in clauses:
        if modifiers and clause.opens_with_number() and not (bare_name and clause.names_character()):
            yield MODIFIER, clause
            continue
        named = bare_name if bare_name and clause.names_character() else None
        word = named or clause.word(valid) or clause.unknown(valid)
        if word not in repeatable:
            clause.claim(groups.get(word, word) if groups else word)
        yield word, clause


def read_target(clauses: Iterable[Clause], on: Vocabulary) -> tuple[str, list[Clause]]:
    """The id in a clause such as `on NAME`, empty if there is none, and the other clauses."""
    target, others = "", []
    for clause in clauses:
        if clause.word(on):
            clause.claim("target")
            target = clause.need_character().id
        else:
            others.append(clause)
    return target, others


def targeted_verb(
    names: tuple[str, ...],
    read: Callable[[Arguments], tuple[str, Spec]],
    run: Callable[[Table[Any], S, Spec], Procedure[None]],
) -> Verb[tuple[str, Spec]]:
    """An instruction that acts on the character whose id `read` returns first, or on the hero."""
    return Verb(names, read, lambda table, aimed: run(table, table.target(aimed[0]), aimed[1]))
