"""Reads a saved game without playing it."""

from pathlib import Path

from solo.engine.checkpoints import BadSnapshot, state_of
from solo.play.transcript import Transcript
from solo.rules.table import World
from solo.saves.documents import DocumentLog
from solo.saves.errors import Damaged
from solo.saves.header import SaveHeader
from solo.saves.identity import saves_of
from solo.saves.names import DEFAULT_SLOT
from solo.saves.pages import Pages
from solo.saves.transfer import read_saved_game
from solo.story.adventure import Adventure


def read_game(adventure: Adventure, saves: Path, slot: str = DEFAULT_SLOT) -> tuple[SaveHeader, Transcript]:
    """A slot's header and transcript, or `SaveError`. It takes no lock, so the game may be in play."""
    folder = saves_of(saves, adventure).slot_folder(slot)
    game = read_saved_game(folder)
    position = game.position
    return game.header, Transcript(Pages(folder / "pages"), position.transcript_pages, position.transcript)


def read_campaign(folder: Path) -> tuple[SaveHeader, Transcript, World]:
    """As `read_game`, with the people and threads as they stood at the last line typed. It needs no kit."""
    game, pages = read_saved_game(folder), Pages(folder / "pages")
    position = game.position
    checkpoint = DocumentLog(pages, position.document_pages, position.documents).unpacked(
        position.now.checkpoint
    )
    try:
        world = state_of(checkpoint.snapshot).world
    except BadSnapshot as error:
        raise Damaged(folder, str(error)) from error
    return game.header, Transcript(pages, position.transcript_pages, position.transcript), world
