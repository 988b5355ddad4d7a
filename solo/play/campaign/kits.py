"""Loads the kit that a campaign is played with."""

from pathlib import Path

from solo.play.characters.homebrew import homebrew_files
from solo.rules.registry import get_system
from solo.saves.folder import TABLES_FOLDER
from solo.saves.header import Kit
from solo.story.adventure import Adventure
from solo.story.kits import as_campaign
from solo.story.loader import load, load_text
from solo.story.naming import MAIN_FILE
from solo.story.tables.catalog import table_folder


def load_kit(kit: Kit) -> Adventure:
    """Raises `FaultyAdventure`. A system that ships no kit gets one with no questions."""
    folder = _own_folder(kit.system)
    shipped = (folder / MAIN_FILE.replace(".md", f".{kit.language}.md"), folder / MAIN_FILE)
    path = kit.path or next((path for path in shipped if path.exists()), None)
    blank = f"---\nsystem: {kit.system}\nlanguage: {kit.language}\n---\n## {get_system(kit.system).title}\n\n`end`\n"
    return (load(path, as_kit=True) if path else load_text(blank, as_kit=True)).playable()


def campaign_of(kit: Adventure, name: str, saves: Path) -> Adventure:
    """The player's own tables come before the kit's, and so can replace those that the oracle draws on."""
    tables = table_folder(saves / TABLES_FOLDER, kit.tables)
    return as_campaign(kit, name, tables, lambda system_id: homebrew_files(saves).of(system_id))


def kit_of(adventure: Adventure) -> Kit | None:
    """How to load a campaign's kit again. A system's own is found wherever `solo` is installed by then."""
    if not adventure.free_play:
        return None
    system, path = adventure.system.id, adventure.path
    is_own = path is None or path.parent == _own_folder(system)
    return Kit(system, adventure.language, "" if is_own or path is None else str(path.resolve()))


def _own_folder(system_id: str) -> Path:
    return get_system(system_id).folder / "kit"
