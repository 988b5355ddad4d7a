"""What every face calls the library's sections and the commands of a game."""

from pathlib import Path

from solo.words import Words, catalog

_ = catalog(__name__)

CONTINUE = _("Continue")
NEW_GAME = _("New game")
OPEN_FILE = _("Open a file")
FREE_PLAY = _("Free play")
NEW_CAMPAIGN = _("New campaign")
LEARN = _("Learn")
HEROES = _("Heroes")
SETTINGS = _("Settings")
REVIEW = _("Review")
SHEET = _("Sheet")
DELETE = _("Delete")
LEAVE = _("Leave")
QUIT = _("Quit")

PURPOSES = {
    "hint": _("Rank the options of a roll or a fight, and say why"),
    "review": _("Go over your decisions and your luck"),
    "search": _("Find words anywhere in this game"),
    "bookmark": _("Name this moment, to come back to it"),
    "note": _("Write in the journal"),
    "export": _("Write this game as Markdown or HTML"),
    "faults": _("Every fault and warning in the files"),
}
"""For the help, by the command's id."""


def exported_to(path: Path) -> Words:
    return _("Exported to {path}.", path=path.absolute())
