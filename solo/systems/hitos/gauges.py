"""What an adventure's expressions may read from a sheet and from the last roll."""

from collections.abc import Sequence
from operator import attrgetter, methodcaller

from solo.rules.sheet import Gauge, LastValue
from solo.rules.vocabulary import Vocabulary, loosely
from solo.systems.hitos.sheet import Character
from solo.systems.hitos.terms import STATES, TRAITS
from solo.systems.hitos.weapons import WEAPONS


def _attribute(*names: str, kind: type = int, words: Vocabulary | None = None) -> Gauge[Character]:
    return Gauge(names, attrgetter(names[0]), kind, words)


def _trait(*names: str) -> Gauge[Character]:
    return Gauge(tuple(name.replace(" ", "_") for name in names), methodcaller("score", names[0]))


_GAUGES: tuple[Gauge[Character], ...] = (
    *(_trait(trait, *spanish) for trait, spanish in TRAITS.spellings.items()),
    _attribute("stamina", "aguante"),
    _attribute("resistance", "resistencia"),
    _attribute("defense", "defensa"),
    _attribute("initiative", "iniciativa"),
    _attribute("melee_bonus", "bono_cuerpo_a_cuerpo"),
    _attribute("ranged_bonus", "bono_a_distancia"),
    _attribute("drama"),
    _attribute("damage", "daño"),
    _attribute("consolidated", "consolidado"),
    _attribute("state", "estado", kind=str, words=STATES),
    _attribute("penalty", "penalizador"),
    _attribute("stable", "estable", kind=bool),
    Gauge(("temporary", "temporales"), lambda sheet: len(sheet.temporary)),
    Gauge(("exhausted", "agotados"), lambda sheet: len(sheet.exhausted)),
    Gauge(("milestones", "hitos"), lambda sheet: len(sheet.milestones)),
    _attribute("concept", "concepto", kind=str),
    _attribute("complication", "complicación", kind=str),
    Gauge(("weapon", "arma"), attrgetter("in_hand.id"), str, WEAPONS),
    Gauge(("armor", "armadura"), attrgetter("protection")),
    _attribute("medic", "sanador", kind=bool),
    _attribute("experience", "experiencia"),
)
_BUILT_IN = ("name", "nombre", "down", "caído", "dead", "muerto")
_RESERVED = {loosely(name) for name in (*_BUILT_IN, *(name for gauge in _GAUGES for name in gauge.names))}

LAST_VALUES = (
    LastValue(("total",), 0),
    LastValue(("damage", "daño"), 0),
    LastValue(("rolls", "tiradas"), 0),
    LastValue(("successes", "éxitos"), 0),
)


def is_reserved(name: str) -> bool:
    """Whether a value of the sheet has this name, so that a skill cannot."""
    return loosely(name) in _RESERVED


def own_skills(cast: Sequence[Character]) -> list[str]:
    """The skills beyond the basic seven that anyone has."""
    return sorted({trait for sheet in cast for trait in sheet.traits if trait not in TRAITS})


def gauges(cast: Sequence[Character]) -> list[Gauge[Character]]:
    return [*_GAUGES, *map(_trait, own_skills(cast))]
