"""Reads a saved game without playing it."""

from pathlib import Path

from solo.play.transcript import Transcript
from solo.saves.cover import Cover
from solo.saves.identity import shelf_of
from solo.saves.pages import Pages
from solo.saves.shelves import DEFAULT_SLOT
from solo.saves.transfer import peek
from solo.story.adventure import Adventure


def read_game(adventure: Adventure, saves: Path, slot: str = DEFAULT_SLOT) -> tuple[Cover, Transcript]:
    """It takes no lock and writes nothing, so the game may be in play. Raises `SaveError`."""
    folder = shelf_of(saves, adventure).slot_folder(slot)
    game = peek(folder)
    position = game.position
    return game.cover, Transcript(Pages(folder / "pages"), position.transcript_pages, position.transcript)
