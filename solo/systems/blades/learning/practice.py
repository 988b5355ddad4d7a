"""What the drills share: a scoundrel to practise on, dice, and worked solutions."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeAlias

from solo.rules.events import Die, Event
from solo.rules.learning import practice_table
from solo.rules.system import System
from solo.rules.table import Table
from solo.systems.blades.sheet import Scoundrel
from solo.words import Words, catalog

_ = catalog(__name__)

Rules: TypeAlias = System[Scoundrel]


def seat(rules: Rules, hero: Scoundrel, *allies: Scoundrel) -> Table[Scoundrel]:
    hero.name = str(_("Your scoundrel"))
    table = practice_table(rules, hero, *allies)
    table.world.party = [ally.id for ally in allies]
    return table


def faces_for(random: Random, pool: int) -> list[int]:
    """Sixes come up more often than they would, since they are where people go wrong."""
    return random.choices(range(1, 7), weights=(3, 3, 3, 3, 3, 5), k=pool or 2)


def unmarked(faces: Sequence[int]) -> list[Die]:
    """Marking the die that counts would give the answer away."""
    return [Die(6, face) for face in faces]


def worked(events: Iterable[Event]) -> list[Words]:
    lines: list[Words] = []
    for event in events:
        lines += [line for line in (*event.why, event.words) if line not in lines]
    return lines
