"""What expressions may read of a sheet, and of the last roll."""

from collections.abc import Sequence
from operator import attrgetter, methodcaller

from solo.rules.sheet import Gauge, LastValue
from solo.rules.vocabulary import Vocabulary, fold
from solo.systems.dread.sheet import Survivor
from solo.systems.dread.terms import ATTRIBUTES, CORE_SKILLS, LEVEL_NAMES, SKILLS
from solo.systems.dread.weapons import WEAPON_NAMES

LAST_VALUES = (
    LastValue(("hits", "aciertos"), 0),
    LastValue(("damage", "daño"), 0),
    LastValue(("progress", "progreso"), 0),
)

_FIXED: tuple[Gauge[Survivor], ...] = (
    *(Gauge((level, *spanish), attrgetter(level)) for level, spanish in LEVEL_NAMES.spellings.items()),
    Gauge(("penalty", "penalización"), attrgetter("penalty")),
    Gauge(("armor", "armadura"), attrgetter("armor")),
    Gauge(("ammo", "munición"), attrgetter("ammo")),
    Gauge(("self_control", "autocontrol"), attrgetter("self_control")),
    Gauge(("prone", "en_el_suelo"), attrgetter("prone"), bool),
    Gauge(("bleeding", "sangrando"), attrgetter("bleeding"), bool),
    Gauge(("unconscious", "inconsciente"), lambda sheet: sheet.minutes_unconscious > 0, bool),
    Gauge(("untreated", "sin_tratar"), attrgetter("untreated"), bool),
    Gauge(("self_control_lost", "autocontrol_perdido"), attrgetter("self_control_lost")),
    Gauge(("xp", "px"), attrgetter("experience")),
    Gauge(("scars", "cicatrices"), attrgetter("scars")),
)
_BUILT_IN = ("name", "nombre", "down", "dead")


def gauges(cast: Sequence[Survivor]) -> list[Gauge[Survivor]]:
    """The fixed values, and one for each trait. A trait whose name is taken has none, but can be rolled."""
    own = {key: gear.name for sheet in cast for key, gear in sheet.own_gear.items() if gear.kind == "weapon"}
    weapons = Vocabulary(own) | WEAPON_NAMES if own else WEAPON_NAMES
    found = [*_FIXED, Gauge(("weapon", "arma"), attrgetter("wielded.id"), str, weapons)]
    taken = {fold(name) for gauge in found for name in gauge.names}.union(_BUILT_IN)

    def add(trait: str, known: Vocabulary, reader: str) -> None:
        if trait not in taken:
            names = (trait, *known.spellings.get(trait, ()))
            taken.update(map(fold, names))
            found.append(Gauge(names, methodcaller(reader, trait)))

    for trait in (*ATTRIBUTES, *(named for sheet in cast for named in sheet.attributes)):
        add(trait, ATTRIBUTES, "attribute")
    for trait in (*CORE_SKILLS, *(named for sheet in cast for named in (*sheet.skills, *sheet.resources))):
        add(trait, SKILLS, "points")
    return found
