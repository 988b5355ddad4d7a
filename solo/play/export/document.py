"""The content of an exported game, whatever its format."""

import re
from collections.abc import Iterable
from itertools import zip_longest

from msgspec import Struct, structs

from solo.play.campaign.board import element_line
from solo.play.session import Session
from solo.play.text.summary import ENDING_KINDS
from solo.rules.registry import get_system
from solo.rules.sheet import is_named
from solo.rules.table import World
from solo.saves.entries import Entry, without_controls
from solo.saves.header import SaveHeader
from solo.story.adventure import Adventure
from solo.story.prose import Shape
from solo.words import Words, catalog, joined

_ = catalog(__name__)

LABELS: dict[str, Words] = {"note": _("Note:"), "oracle": _("Oracle:")}
_LEFT_OUT = ("lost", "error", "deleted")
_NOT_IN_A_JOURNAL = (*_LEFT_OUT, "choice", "answer", "notice")
"""What was typed and picked. What came of it says enough."""
_PROSE = ("scene", "text", "prose", "narration", "ending")
_KINDS = {"thread": _("Threads"), "person": _("People"), "place": _("Places"), "clock": _("Clocks")}


class Document(Struct, frozen=True):
    title: str
    byline: str
    language: str
    entries: list[Entry]
    is_journal: bool = False


def saved_document(adventure: Adventure, header: SaveHeader, transcript: Iterable[Entry]) -> Document:
    return _document(adventure, header.hero, header.choices, header.ending, transcript)


def live_document(session: Session) -> Document:
    game = session.game
    if session.adventure.free_play:
        title, language = session.adventure.title, session.adventure.language
        return _journal(title, language, session.transcript, game.state.world)
    ending = game.ending.kind if game.ending else ""
    return _document(session.adventure, game.hero.name, game.state.choices, ending, session.transcript)


def campaign_document(header: SaveHeader, transcript: Iterable[Entry], world: World) -> Document:
    return _journal(header.adventure.title, header.kit.language if header.kit else "en", transcript, world)


def paragraphs_of(text: str) -> list[str]:
    return re.split(r"\n\s*\n", text)


def prose_of(document: Document) -> Document:
    """The scenes and the writing, without the rules or the index. A scene with no writing is left out."""
    if document.is_journal:  # Only the player's own scenes have a number.
        told = [
            e for e in document.entries if e.type == "prose" or (e.type == "scene" and "number" in e.facts)
        ]
    else:
        told = [entry for entry in document.entries if entry.type in _PROSE]
    pairs = zip_longest(told, told[1:])
    entries = [e for e, following in pairs if e.type != "scene" or (following and following.type != "scene")]
    return structs.replace(document, entries=entries)


def _journal(title: str, language: str, transcript: Iterable[Entry], world: World) -> Document:
    """A campaign's journal, and after it an index of its threads, people, places and clocks."""
    hero, campaign = world.cast[world.hero], world.story
    sessions = _.plural("{n} session", "{n} sessions", campaign.sessions) if campaign.sessions else ""
    facts = filter(None, [get_system(hero.system).title, _("Played as {hero}", hero=hero.name), sessions])
    entries = [e for e in transcript if e.type not in _NOT_IN_A_JOURNAL or _answers_a_kit(e)]
    item = Shape("item", 0, 1, "•")
    for kind, heading in _KINDS.items():
        lines = [
            str(element_line(world, key)) for key, held in campaign.elements.items() if held.kind == kind
        ]
        entries += [Entry("scene", str(heading))] * bool(lines)
        entries += [Entry("text", line, shape=item) for line in lines]
    return Document(
        without_controls(title), without_controls(str(joined(facts, " · "))), language, entries, True
    )


def _answers_a_kit(entry: Entry) -> bool:
    return entry.type == "choice" and not entry.text.startswith("/")


def _document(
    adventure: Adventure, hero: str, choices: int, ending: str, transcript: Iterable[Entry]
) -> Document:
    facts = [
        _("An adventure by {author}", author=adventure.author) if adventure.author else "",
        adventure.system.title,
        _("Played as {hero}", hero=hero) if is_named(hero) else "",
        _.plural("{n} choice", "{n} choices", choices),
        ENDING_KINDS.get(ending, _("Still under way")),
    ]
    byline = without_controls(str(joined(filter(None, facts), " · ")))
    entries = [entry for entry in transcript if entry.type not in _LEFT_OUT]
    return Document(without_controls(adventure.title), byline, adventure.language, entries)
