"""Which allies can assist, protect or join a group action."""

from operator import attrgetter

from solo.rules.combat.turns import option_id
from solo.rules.table import Table
from solo.systems.blades.sheet import Scoundrel

_STRESS = attrgetter("stress")


def ready_allies(table: Table[Scoundrel]) -> list[Scoundrel]:
    """Those who can take part in teamwork."""
    if not table.world.party:
        return []
    return [ally for ally in table.allies() if not ally.incapacitated and not ally.worse_position]


def volunteers(verb: str, allies: list[Scoundrel]) -> dict[str, Scoundrel]:
    """Those who can spend stress for the hero, by option id. The least stressed has the bare `verb`."""
    return named_options(verb, sorted([ally for ally in allies if ally.quality is None], key=_STRESS))


def named_options(verb: str, allies: list[Scoundrel]) -> dict[str, Scoundrel]:
    named: dict[str, Scoundrel] = {}
    for ally in allies:
        named[option_id(verb, ally) if named else verb] = ally
    return named
