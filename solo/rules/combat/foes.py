"""The foes that a `fight` instruction names, and the sheets that they fight with."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from solo.rules.arguments import Arguments, Clause
from solo.rules.mistakes import Mistake
from solo.rules.sheet import S
from solo.rules.table import Table
from solo.words import catalog

_ = catalog(__name__)

MOST_FOES = 20


class NamesFoes(Protocol):
    """What a system reads a `fight` instruction into."""

    @property
    def foes(self) -> Sequence[str]: ...


SpecT = TypeVar("SpecT", bound=NamesFoes)


def read_foes(arguments: Arguments) -> tuple[tuple[str, ...], list[Clause]]:
    """The ids of the foes, and the clauses that name none. `3 thug` is three of a stock foe."""
    foes = _read_foe(arguments.head)
    others = []
    for clause in arguments.clauses:
        if clause.names_character():
            foes += _read_foe(clause)
        else:
            others.append(clause)
    if len(foes) > MOST_FOES:
        raise Mistake("too-large", _("A fight takes at most {most} foes.", most=MOST_FOES))
    return tuple(foes), others


def _read_foe(clause: Clause) -> list[str]:
    count = clause.number(1, MOST_FOES) or 1
    return [clause.need_character().id] * count


def foe_sheets(table: Table[S], foe_ids: Sequence[str]) -> list[S]:
    """The sheets that fight. A stock foe is a fresh copy, and so is each repeat of any foe."""
    foes = []
    for index, foe_id in enumerate(foe_ids):
        foe = table.character(foe_id)
        number = foe_ids[: index + 1].count(foe_id)
        if foe.stock or number > 1:
            foe = table.as_written(foe_id)
            foe.copy_of = foe_id
            if foe_ids.count(foe_id) > 1:
                foe.id, foe.name = f"{foe_id}_{number}", f"{foe.name} {number}"
            # A fight tells its fighters apart by id.
            while foe.id == table.hero.id or (foe.id != foe_id and foe.id in table.world.cast):
                foe.id += "_"
        if foe is not table.hero:
            foes.append(foe)
    return foes
