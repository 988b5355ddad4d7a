"""What expressions may read of a hero's crew. With no crew, each is zero, false or empty."""

from collections.abc import Callable
from operator import attrgetter

from msgspec.structs import replace

from solo.rules.sheet import Gauge, Query, Value
from solo.systems.blades.crew.factions import of_sort
from solo.systems.blades.crew.growth import development_cost
from solo.systems.blades.crew.model import CREW_KINDS, UPGRADE_NAMES, Crew
from solo.systems.blades.sheet import Scoundrel
from solo.systems.blades.terms import REPUTATIONS
from solo.words import Term, catalog

_ = catalog(__name__)


def _gauge(names: tuple[str, str], read: Callable[[Crew], Value], kind: type = int) -> Gauge[Scoundrel]:
    return Gauge(names, lambda sheet: read(sheet.crew) if sheet.crew else kind(), kind)


def _wording(names: tuple[str, str], read: Callable[[Crew], Value]) -> Gauge[Scoundrel]:
    return replace(_gauge(names, read, str), is_wording=True)


def _trigger(crew: Crew) -> str:
    return str(Term(*CREW_KINDS[crew.kind].trigger) if crew.kind else _("We pulled off our own kind of job"))


GAUGES = (
    _gauge(("crew", "banda"), attrgetter("name"), str),
    _wording(("crew_trigger", "motivo_de_banda"), _trigger),
    _wording(("reputation", "fama"), lambda crew: str(REPUTATIONS.label(crew.reputation))),
    _gauge(("tier", "nivel"), attrgetter("present_tier")),
    _gauge(("weak_hold", "control_débil"), lambda crew: crew.weak or crew.at_war, bool),
    _gauge(("rep", "reputación"), attrgetter("rep")),
    _gauge(("rep_needed", "reputación_necesaria"), attrgetter("rep_needed")),
    _gauge(("development_cost", "coste_de_crecer"), development_cost),
    _gauge(("turf", "territorio"), attrgetter("turf")),
    _gauge(("heat", "riesgo"), attrgetter("heat")),
    _gauge(("wanted", "búsqueda"), attrgetter("wanted")),
    _gauge(("crew_xp", "px_de_banda"), attrgetter("xp")),
    _gauge(("upgrades_due", "mejoras_pendientes"), attrgetter("upgrades_due")),
    _gauge(("at_war", "en_guerra"), attrgetter("at_war"), bool),
    _gauge(("boss", "patrón"), attrgetter("boss"), str),
    _gauge(("faction", "facción"), attrgetter("at_hand"), str),
    _gauge(("faction_tier", "nivel_de_facción"), lambda crew: crew.faction.tier if crew.faction else 0),
    _gauge(("status", "relación"), lambda crew: crew.faction.status if crew.faction else 0),
)
QUERIES = (
    Query[Scoundrel](
        ("upgrade", "mejora"),
        lambda sheet, name: bool(sheet.crew and UPGRADE_NAMES.find(name) in sheet.crew.upgrades),
    ),
    Query[Scoundrel](("faction", "facción"), lambda sheet, sort: bool(of_sort(sheet.crew, sort))),
)
