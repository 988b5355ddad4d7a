"""What expressions may read: the values of a sheet, and of the last roll."""

from functools import partial
from operator import attrgetter

from solo.rules.sheet import Gauge, LastValue, Query
from solo.systems.blades.crew import gauges as crew
from solo.systems.blades.crew.coin import STASH_A_LIFESTYLE
from solo.systems.blades.playbooks import trigger_of
from solo.systems.blades.sheet import HARM_BOXES, Scoundrel
from solo.systems.blades.terms import EFFECTS, POSITIONS, TRAITS, TRAUMAS

GAUGES: list[Gauge[Scoundrel]] = [
    *(Gauge((t, *TRAITS.spellings[t]), partial(Scoundrel.rating, trait=t)) for t in TRAITS),
    Gauge(("stress", "estrés"), attrgetter("stress")),
    Gauge(("trauma", "traumas"), lambda sheet: len(sheet.traumas)),
    *(Gauge((f"harm{n}", f"daño{n}"), partial(Scoundrel.harm_at, level=n)) for n in HARM_BOXES),
    Gauge(("healing", "curación"), attrgetter("healing")),
    Gauge(("armor", "protección", "armadura"), attrgetter("armor_left")),
    Gauge(("xp", "px", "experiencia"), attrgetter("xp")),
    Gauge(("vice", "vicio"), attrgetter("vice"), str),
    Gauge(("indulged", "satisfecho"), attrgetter("indulged"), bool),
    Gauge(("retired", "retirado", "retirada"), attrgetter("retired"), bool),
    Gauge(("possessed", "poseído", "poseída"), attrgetter("possessed"), bool),
    Gauge(("quality", "calidad"), lambda sheet: sheet.quality or 0),
    Gauge(("clock", "reloj"), attrgetter("ticks")),
    Gauge(("playbook", "libreto"), attrgetter("playbook"), str),
    Gauge(("trigger", "motivo"), lambda sheet: str(trigger_of(sheet)), str, is_wording=True),
    Gauge(("heritage", "origen"), attrgetter("heritage"), str),
    Gauge(("background", "pasado"), attrgetter("background"), str),
    Gauge(("friend", "amistad"), attrgetter("friend"), str),
    Gauge(("rival",), attrgetter("rival"), str),
    Gauge(("load", "carga"), attrgetter("load")),
    Gauge(("load_left", "carga_libre"), attrgetter("load_left")),
    Gauge(("special_armor", "protección_especial"), lambda sheet: not sheet.special_marked, bool),
    Gauge(("coin", "monedas"), attrgetter("funds")),
    Gauge(("stash", "ahorros"), attrgetter("stash")),
    Gauge(("lifestyle", "nivel_de_vida"), lambda sheet: sheet.stash // STASH_A_LIFESTYLE),
    *crew.GAUGES,
]
LAST_VALUES = (
    LastValue(("position", "situación"), "", POSITIONS),
    LastValue(("effect", "efecto"), "", EFFECTS),
    LastValue(("resisted", "resistido", "resistida"), False),
    LastValue(("pushed", "esfuerzo"), False),
    LastValue(("assisted", "ayuda"), False),
    LastValue(("overindulged", "exceso"), False),
)
QUERIES = (
    Query[Scoundrel](("trauma", "trastorno"), lambda sheet, name: TRAUMAS.find(name) in sheet.traumas),
    *crew.QUERIES,
)
