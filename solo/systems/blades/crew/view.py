"""The crew and its factions, as the player sees them."""

from solo.rules.view import Row, Section, Stat, Tag, Track
from solo.systems.blades.crew.factions import faction_details
from solo.systems.blades.crew.model import (
    CREW_KIND_NAMES,
    CREW_XP_BOXES,
    HEAT_BOXES,
    HOLDS,
    MOST_WANTED,
    UPGRADE_NAMES,
    Crew,
    Faction,
    Project,
)
from solo.systems.blades.terms import REPUTATIONS
from solo.words import Capitalized, catalog, joined

_ = catalog(__name__)


def crew_sections(crew: Crew) -> list[Section]:
    factions = [row for faction in crew.factions for row in _faction_rows(faction)]
    return [Section(_("Crew"), _crew_rows(crew)), *([Section(_("Factions"), factions)] if factions else [])]


def project_row(project: Project) -> Tag:
    return Tag(Capitalized(project.name), f"{project.ticks}/{project.size}")


def _crew_rows(crew: Crew) -> list[Row]:
    about = filter(str, (CREW_KIND_NAMES.label(crew.kind), REPUTATIONS.label(crew.reputation)))
    hold = HOLDS.label("weak" if crew.weak or crew.at_war else "strong")
    rows: list[Row] = [
        Tag(crew.name, joined(about)),
        Stat(_("Tier"), crew.present_tier, _("{hold} hold", hold=hold)),
        Track(_("Rep"), crew.rep, crew.rep_needed),
        Track(_("Heat"), crew.heat, HEAT_BOXES),
        Track(_("Wanted"), crew.wanted, MOST_WANTED, tone="bad" if crew.wanted else "neutral"),
        Stat(_("Coffers"), f"{crew.coin}/{crew.coffers}"),
        Track(_("Experience"), crew.xp, CREW_XP_BOXES),
    ]
    rows += [Stat(_("Turf"), crew.turf)] * bool(crew.turf)
    rows += [Tag(Capitalized(UPGRADE_NAMES.label(upgrade))) for upgrade in crew.upgrades]
    return rows + [Stat(_("Upgrades due"), crew.upgrades_due, tone="good")] * bool(crew.upgrades_due)


def _faction_rows(faction: Faction) -> list[Row]:
    row = Tag(
        faction.name,
        faction_details(faction),
        "bad" if faction.status < 0 else "good" if faction.status else "neutral",
    )
    goal = faction.goal
    return [row, Tag(_("Goal: {goal}", goal=goal.name), f"{goal.ticks}/{goal.size}")] if goal else [row]
