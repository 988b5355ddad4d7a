"""Heat, and the wanted level that it turns into."""

from typing import Any

from solo.rules.clauses import no_arguments
from solo.rules.procedure import Procedure
from solo.rules.table import Table
from solo.rules.verbs import Verb
from solo.systems.blades.crew.model import HEAT_BOXES, MOST_WANTED, Crew
from solo.systems.blades.crew.verbs import changed, crew_verb, read_change
from solo.systems.blades.sheet import Scoundrel
from solo.words import catalog

_ = catalog(__name__)

RULE = "blades.heat"
_ROLLS_OVER = _("At 9 heat the wanted level rises, and heat starts again with what is left over.")


def change_heat(crew: Crew, change: int) -> Procedure[None]:
    if change := max(change, -crew.heat):
        levels, crew.heat = divmod(crew.heat + change, HEAT_BOXES)
        values = {"change": change, "heat": crew.heat, "boxes": HEAT_BOXES}
        words = _("Heat {change:+d}, now {heat} of {boxes}.", **values)
        if levels:
            words = _("Heat {change:+d}: it boils over, and starts again at {heat}.", **values)
        yield changed(words, RULE, change < 0, _ROLLS_OVER, heat=crew.heat)
        yield from _change_wanted(crew, levels)


def _change_wanted(crew: Crew, change: int) -> Procedure[None]:
    before, crew.wanted = crew.wanted, max(0, min(MOST_WANTED, crew.wanted + change))
    if crew.wanted != before:
        words = _("The wanted level is now {wanted} of {most}.", wanted=crew.wanted, most=MOST_WANTED)
        yield changed(words, RULE, change < 0, wanted=crew.wanted)


def _convict(_table: Table[Scoundrel], crew: Crew, _spec: None) -> Procedure[None]:
    yield from change_heat(crew, -crew.heat)
    yield from _change_wanted(crew, -1)


VERBS: tuple[Verb[Any], ...] = (
    crew_verb(("heat", "riesgo"), read_change, lambda _table, crew, change: change_heat(crew, change)),
    crew_verb(("conviction", "condena"), no_arguments, _convict),
)
