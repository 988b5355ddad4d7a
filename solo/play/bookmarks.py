"""A game's bookmarks. Each is a whole position, so it outlasts any undo."""

import time

from msgspec import structs

from solo.engine.faults import Refusal
from solo.saves.entries import without_controls
from solo.saves.errors import BadName
from solo.saves.games import Bookmark, Playthrough, Position
from solo.saves.names import tidy_name
from solo.saves.pages import Pages
from solo.words import catalog

_ = catalog(__name__)


def with_bookmark(
    playthrough: Playthrough, pages: Pages, name: str, scene: str, choices: int, position: Position
) -> Playthrough:
    """The playthrough with a new last bookmark, which replaces any of the same name."""
    name = _tidy(name)
    bookmark = Bookmark(name, scene, choices, time.time(), pages.add_page([position]))
    others = without_bookmark(playthrough, name).bookmarks
    return structs.replace(playthrough, bookmarks=[*others, bookmark])


def without_bookmark(playthrough: Playthrough, name: str) -> Playthrough:
    others = [other for other in playthrough.bookmarks if other.name.casefold() != name.casefold()]
    return structs.replace(playthrough, bookmarks=others)


def find_bookmark(playthrough: Playthrough, name: str) -> Bookmark:
    wanted = _tidy(name).casefold()
    found = next((mark for mark in playthrough.bookmarks if mark.name.casefold() == wanted), None)
    if found is None:
        raise Refusal(_("There is no bookmark “{name}”.", name=without_controls(name)))
    return found


def _tidy(name: str) -> str:
    try:
        return tidy_name(name)
    except BadName as error:
        raise Refusal(error.message) from None
