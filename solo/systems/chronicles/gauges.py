"""What an adventure's expressions may ask of a sheet, and of the last roll."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter, methodcaller

from solo.rules.sheet import Gauge, LastValue, Query
from solo.rules.vocabulary import Vocabulary
from solo.systems.chronicles import doors
from solo.systems.chronicles.armory import ARMOR_NAMES, WEAPON_NAMES, own_id
from solo.systems.chronicles.conditions import has_condition
from solo.systems.chronicles.hazards import AFFLICTIONS
from solo.systems.chronicles.sheet import Character
from solo.systems.chronicles.specialties import specialty_key
from solo.systems.chronicles.terms import ATTRIBUTES, IMPRESSIONS, KINDS, SKILLS

_NONE = Vocabulary({"": ""})
_NUMBERS = {
    "health": "salud",
    "willpower": "voluntad",
    "defense": "defensa",
    "initiative": "iniciativa",
    "speed": "velocidad",
    "size": "tamaño",
    "bashing": "contundente",
    "lethal": "letal",
    "aggravated": "agravado",
    "wounds": "heridas",
    "penalty": "penalizador",
    "beats": "hitos",
    "experiences": "experiencias",
    "vitae": "vitae",
    "full_vitae": "vitae_máxima",
    "blood_potency": "potencia_de_sangre",
    "environment": "entorno",
}
_TEXTS: dict[str, tuple[str, Vocabulary | None]] = {
    "virtue": ("virtud", None),
    "vice": ("vicio", None),
    "mask": ("máscara", None),
    "dirge": ("elegía", None),
    "kind": ("tipo", KINDS),
    "impression": ("impresión", IMPRESSIONS),
}

_GAUGES: tuple[Gauge[Character], ...] = (
    *(
        Gauge((trait.replace(" ", "_"), spellings[0].replace(" ", "_")), methodcaller("dots", trait))
        for trait, spellings in (ATTRIBUTES | SKILLS).spellings.items()
    ),
    *(Gauge((name, spanish), attrgetter(name)) for name, spanish in _NUMBERS.items()),
    *(Gauge((name, spanish), attrgetter(name), str, words) for name, (spanish, words) in _TEXTS.items()),
    Gauge(("aspirations", "aspiraciones"), lambda sheet: len(sheet.aspirations)),
    Gauge(("specialties", "especialidades"), lambda sheet: sum(map(len, sheet.specialties.values()))),
    Gauge(("bleeding", "sangrando"), attrgetter("bleeding"), bool),
    Gauge(("touched", "tocado", "tocada"), attrgetter("touched"), bool),
    Gauge(("doors", "puertas"), doors.closed_doors),
    Gauge(("persuaded", "persuadido", "persuadida"), doors.is_persuaded, bool),
    Gauge(("refused", "se_niega", "negado", "negada"), doors.has_refused, bool),
)
LAST_VALUES = (LastValue(("successes", "éxitos"), 0), LastValue(("damage", "daño"), 0))


def gauges(cast: Sequence[Character]) -> Sequence[Gauge[Character]]:
    """`weapon` and `armor` can also be compared with the own gear that any of the cast has."""
    own = [gear for sheet in cast for gear in sheet.own_gear.values()]
    return _with_arms(tuple(sorted({(gear.kind, own_id(gear)) for gear in own})))


@lru_cache(maxsize=16)
def _with_arms(own: tuple[tuple[str, str], ...]) -> tuple[Gauge[Character], ...]:
    def arms(key: str, spanish: str, listed: Vocabulary) -> Gauge[Character]:
        words = Vocabulary({name: () for kind, name in own if kind == key}) | listed | _NONE
        return Gauge((key, spanish), lambda sheet: sheet.arms_held()[key], str, words)

    return (*_GAUGES, arms("weapon", "arma", WEAPON_NAMES), arms("armor", "armadura", ARMOR_NAMES))


def _has_specialty(sheet: Character, name: str) -> bool:
    return any(
        specialty_key(held) == specialty_key(name) for names in sheet.specialties.values() for held in names
    )


def _is_afflicted(sheet: Character, kind: str) -> bool:
    return any(affliction.kind == AFFLICTIONS.find(kind) for affliction in sheet.afflictions)


QUERIES: tuple[Query[Character], ...] = (
    Query(("condition", "condición"), has_condition),
    Query(("specialty", "especialidad"), _has_specialty),
    Query(("afflicted", "afectado"), _is_afflicted),
    Query(("broken", "roto"), Character.is_broken),
    Query(("damaged", "dañado"), Character.is_damaged),
)
