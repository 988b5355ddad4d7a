"""Whom an instruction acts on: the hero, unless a clause says `on NAME`."""

from collections.abc import Callable
from typing import Generic, TypeVar

from msgspec import Struct

from solo.rules.arguments import Arguments, Clause
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.rules.vocabulary import Vocabulary
from solo.systems.dread.sheet import Survivor

Spec = TypeVar("Spec")

ON = Vocabulary({"on": ("a", "sobre", "to")})


class Aimed(Struct, Generic[Spec], frozen=True):
    who: str
    """Empty for the hero."""
    spec: Spec


def verb_on_anyone(
    names: tuple[str, ...],
    read: Callable[[Clause, list[Clause]], Spec],
    run: Callable[[Table[Survivor], Survivor, Spec], Procedure[None]],
) -> Verb[Aimed[Spec]]:
    """`read` gets the head, and the clauses other than `on NAME`."""

    def read_aimed(arguments: Arguments) -> Aimed[Spec]:
        who, others = "", []
        for clause in arguments.clauses:
            if clause.word(ON):
                clause.claim("on")
                who = clause.need_character().id
            else:
                others.append(clause)
        return Aimed(who, read(arguments.head, others))

    def run_aimed(table: Table[Survivor], aimed: Aimed[Spec]) -> Procedure[None]:
        return run(table, table.character(aimed.who) if aimed.who else table.hero, aimed.spec)

    return Verb(names, read_aimed, run_aimed)
