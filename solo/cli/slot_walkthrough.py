"""`solo test --from-slot`: a saved game as a walkthrough."""

from pathlib import Path

from solo.authoring.walkthrough.recording import record_game
from solo.cli import lookup, options
from solo.cli.output import echo, fail
from solo.engine.checkpoints import BadSnapshot, Checkpoint
from solo.engine.faults import Refusal
from solo.saves.errors import SaveError
from solo.saves.identity import saves_of
from solo.saves.pages import Pages
from solo.saves.transfer import read_saved_game
from solo.story.adventure import Adventure
from solo.words import catalog

_ = catalog(__name__)


def print_slot(typed: str, slot: str, saves: Path, as_json: bool) -> None:
    adventure = lookup.need_adventure(typed, saves)
    try:
        written = record_game(adventure, _checkpoints(adventure, saves, slot), slot).as_markdown()
    except (Refusal, SaveError) as error:
        fail(error)
    except BadSnapshot as error:
        fail(_("The game in the slot “{slot}” is damaged: {cause}", slot=slot, cause=error))
    if as_json:
        options.print_json({"walkthrough": written})
    else:
        echo(written)


def _checkpoints(adventure: Adventure, saves: Path, slot: str) -> list[Checkpoint]:
    """Reads a slot's history. It takes no lock and writes nothing, so the game may be in play."""
    folder = saves_of(saves, adventure).slot_folder(slot)
    return read_saved_game(folder).position.checkpoints(Pages(folder / "pages"))
