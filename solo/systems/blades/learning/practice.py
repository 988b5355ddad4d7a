"""What the drills share: a table to practise on, and dice to ask about."""

from random import Random

from solo.rules.learning import practice_table
from solo.rules.registry import get_system
from solo.rules.table import Table
from solo.systems.blades.sheet import Scoundrel
from solo.words import catalog

_ = catalog(__name__)

LOWER_COUNTS = _("With no dice, the lower of the two counts, and is never a critical.")


def table_for(hero: Scoundrel, *allies: Scoundrel) -> Table[Scoundrel]:
    hero.name = str(_("Your scoundrel"))
    table = practice_table(get_system("blades"), hero, *allies)
    table.world.party = [ally.id for ally in allies]
    return table


def sample_faces(random: Random, pool: int) -> list[int]:
    """A throw to ask about. Sixes come up more often than they would, as they are where people go wrong."""
    return random.choices(range(1, 7), weights=(3, 3, 3, 3, 3, 5), k=pool or 2)
