"""A crew, and a project's clock, to and from YAML."""

from typing import Any

from msgspec import to_builtins

from solo.rules.fields import Field
from solo.rules.homebrew.reading import read_name
from solo.rules.vocabulary import fold
from solo.systems.blades.crew.coin import MOST_COIN
from solo.systems.blades.crew.model import (
    ALLIED,
    CREW_KIND_NAMES,
    CREW_XP_BOXES,
    HEAT_BOXES,
    HOLDS,
    MOST_FACTIONS,
    MOST_TIER,
    MOST_TURF,
    MOST_WANTED,
    PATIENCE,
    REP_BOXES,
    UPGRADE_NAMES,
    WAR,
    Crew,
    Faction,
    Project,
)
from solo.systems.blades.crew.verbs import MOST_AT_ONCE
from solo.systems.blades.sheet import LONGEST_CLOCK
from solo.systems.blades.terms import REPUTATIONS
from solo.words import catalog

_ = catalog(__name__)


def read_crew(fields: Field) -> Crew:
    reputation, turf = (
        fields.get("reputation", "fama").text(),
        fields.get("turf", "territorio").integer(0, MOST_TURF),
    )
    upgrades = (entry.word(UPGRADE_NAMES) for entry in fields.get("upgrades", "mejoras").each())
    crew = Crew(
        **_read_standing(fields),
        kind=fields.get("kind", "tipo").word(CREW_KIND_NAMES),
        reputation=REPUTATIONS.find(reputation) or reputation,
        rep=fields.get("rep", "reputación").integer(0, REP_BOXES - turf),
        turf=turf,
        heat=fields.get("heat", "riesgo").integer(0, HEAT_BOXES - 1),
        wanted=fields.get("wanted", "búsqueda").integer(0, MOST_WANTED),
        coin=fields.get("coin", "monedas").integer(0, MOST_COIN),
        xp=fields.get("xp", "px").integer(0, CREW_XP_BOXES - 1),
        upgrades=list(dict.fromkeys(filter(None, upgrades))),
        upgrades_due=fields.get("upgrades_due", "mejoras_pendientes").integer(0, MOST_AT_ONCE),
        tithes_missed=fields.get("tithes_missed", "tributos_negados").integer(0, PATIENCE - 1),
    )
    _read_factions(fields, crew)
    _refuse_unread(fields)
    return crew


def _read_factions(fields: Field, crew: Crew) -> None:
    listed, boss = fields.get("factions", "facciones"), fields.get("boss", "patrón")
    if len(listed.each()) > MOST_FACTIONS:
        listed.complain(_("A crew can keep track of {most} factions", most=MOST_FACTIONS))
        return
    by_name: dict[str, Faction] = {}
    for entry in listed.each():
        goal, status = entry.get("goal", "meta"), entry.get("status", "relación").integer(WAR, ALLIED)
        faction = Faction(**_read_standing(entry), status=status, goal=read_project(goal) if goal else None)
        if by_name.setdefault(fold(faction.name), faction) is not faction:
            entry.complain(_("“{name}” is listed twice.", name=faction.name))
        _refuse_unread(entry)
    crew.factions = list(by_name.values())
    if found := by_name.get(fold(boss.text())):
        crew.boss = found.name
    elif boss:
        boss.complain(_("“{name}” is not among the crew's factions.", name=boss.text()))


def _read_standing(fields: Field) -> dict[str, Any]:
    return {
        "name": read_name(fields),
        "tier": fields.get("tier", "nivel").integer(0, MOST_TIER),
        "weak": fields.get("hold", "control").word(HOLDS) == "weak",
    }


def read_project(fields: Field) -> Project:
    size = fields.get("size", "segmentos").integer(1, LONGEST_CLOCK, 6)
    project = Project(read_name(fields), size, fields.get("ticks", "marcados").integer(0, size - 1))
    _refuse_unread(fields)
    return project


def _refuse_unread(fields: Field) -> None:
    for pair, guess in fields.unasked():
        pair.complain(_("There is no “{key}” here.", key=pair.name), guess or fields.asked_keys())


def write_crew(crew: Crew) -> dict[str, Any]:
    written: dict[str, Any] = to_builtins(crew)
    written.pop("at_hand", None)
    for group in (written, *written.get("factions", ())):
        if group.pop("weak", False):
            group["hold"] = "weak"
    return written
