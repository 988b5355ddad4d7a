"""The content of an exported game, whatever its format."""

from collections.abc import Iterable

from msgspec import Struct

from solo.play.session import Session
from solo.play.text.summary import ENDING_KINDS
from solo.saves.entries import Entry, without_controls
from solo.saves.header import SaveHeader
from solo.story.adventure import Adventure
from solo.words import Words, catalog, joined

_ = catalog(__name__)

LABELS: dict[str, Words] = {"note": _("Note:"), "oracle": _("Oracle:")}
_LEFT_OUT = ("lost", "error")


class Document(Struct, frozen=True):
    title: str
    byline: str
    language: str
    entries: list[Entry]


def saved_document(adventure: Adventure, header: SaveHeader, transcript: Iterable[Entry]) -> Document:
    return _document(adventure, header.hero, header.choices, header.ending, transcript)


def live_document(session: Session) -> Document:
    game = session.game
    ending = game.ending.kind if game.ending else ""
    return _document(session.adventure, game.hero.name, game.state.choices, ending, session.transcript)


def _document(
    adventure: Adventure, hero: str, choices: int, ending: str, transcript: Iterable[Entry]
) -> Document:
    facts = [
        _("An adventure by {author}", author=adventure.author) if adventure.author else "",
        adventure.system.title,
        _("Played as {hero}", hero=hero),
        _.plural("{n} choice", "{n} choices", choices),
        ENDING_KINDS.get(ending, _("Still under way")),
    ]
    byline = without_controls(str(joined(filter(None, facts), " · ")))
    entries = [entry for entry in transcript if entry.type not in _LEFT_OUT]
    return Document(without_controls(adventure.title), byline, adventure.language, entries)
