"""Finds a campaign by its name, or prepares a new one."""

from pathlib import Path

from msgspec import structs

from solo.engine.faults import Refusal
from solo.engine.setup import find_hero
from solo.play.campaign.kits import campaign_of, load_kit
from solo.play.characters.homebrew import fault_notices
from solo.play.launcher import GameLauncher
from solo.rules.characters import ready_made_heroes
from solo.rules.registry import all_systems, system_ids
from solo.saves.header import Kit
from solo.saves.listing import campaign_saves
from solo.saves.names import tidy_name
from solo.saves.roster import Roster
from solo.words import LANGUAGES, catalog, language

_ = catalog(__name__)

USUAL_SYSTEM = "blades"
NAME_QUESTION = _("What is the campaign called?")
GAME_QUESTION = _("Which game's rules?")


def free_name(saves: Path, typed: str) -> str:
    """The name for a new campaign. Raises `BadName`, or `Refusal` if there is one by that name."""
    if campaign_saves(saves).game(name := tidy_name(typed)):
        raise Refusal(_("There is already a campaign “{name}”.", name=name))
    return name


def campaign_launcher(
    saves: Path, name: str, system: str = "", hero: str = "", kit_path: str = ""
) -> GameLauncher:
    """`system` and `hero` shape only a new campaign. Raises `BadName`, `Refusal` or `FaultyAdventure`."""
    saved = campaign_saves(saves).game(name)
    name = saved.slot if saved else tidy_name(name)
    kit = saved.header.kit if saved and saved.header else None
    notices = fault_notices(saves)
    if kit is None:
        adventure = load_kit(Kit(system or _system_of(hero, saves), language(), kit_path))
        if system and adventure.system.id != system:
            raise Refusal(_("That kit is for {title}.", title=adventure.system.title))
    elif kit.system and kit.system not in system_ids():
        raise Refusal(
            _("This campaign needs the system “{system}”, which is not installed.", system=kit.system)
        )
    else:
        if system and system != kit.system:
            notices.append(_("This campaign has begun, so it keeps its system."))
        if not kit_path and kit.path and not Path(kit.path).exists():
            gone = _(
                "Its kit, {path}, is gone, so the system's own takes its place. “--kit” gives it another.",
                path=kit.path,
            )
            notices.append(gone)
            kit = structs.replace(kit, path="")
        adventure = load_kit(structs.replace(kit, path=kit_path or kit.path))
        if adventure.system.id != kit.system:
            raise Refusal(_("That kit is for {title}.", title=adventure.system.title))
    campaign = campaign_of(adventure, name, saves)
    notices += (fault.headline() for fault in campaign.tables().faults[:1])
    return GameLauncher(saves, campaign, name, hero=hero or None, notices=notices)


def _system_of(hero: str, saves: Path) -> str:
    """That of the roster's or the ready-made hero with this name, if there is one."""
    shipped = (ready_made_heroes(system, code) for system in all_systems() for code in LANGUAGES)
    for heroes in (Roster(saves).heroes(), *shipped) if hero else ():
        if found := find_hero(heroes, hero):
            return found.system
    return USUAL_SYSTEM
