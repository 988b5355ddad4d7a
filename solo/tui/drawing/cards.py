"""What the library tells of an adventure or a saved game."""

import time
from collections.abc import Sequence

from solo.play.languages import LANGUAGE, LANGUAGE_NAMES
from solo.play.library import Card, ListedGame
from solo.play.listings import game_words, hero_words, length_words
from solo.saves.listing import AdventureSaves
from solo.tui.drawing.text import (
    ACCENT,
    MUTED,
    STRONG,
    TONES,
    Lines,
    beside,
    fit,
    heading,
    spaced,
    text,
    wrap,
)
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_LOGO = ("╭─────╮", "│  ●  │", "╰─────╯")
_WIDEST = 72
_MOST_GAMES = 5
_BUILT_IN_DEFEAT = "down"
_ENDED: dict[str, Words] = {"victory": _("won"), "defeat": _("lost"), "neutral": _("ended")}


def logo(width: int) -> Lines:
    motto = wrap(text(_("One player, real rules, honest dice"), f"italic {MUTED}"), width - 9)
    return beside([text(line, ACCENT) for line in _LOGO], [text("s o l o", STRONG), *motto], 9)


def draw_section(title: Words, paragraphs: Sequence[Words], width: int) -> Lines:
    return spaced([heading(title, width), *(wrap(text(words), min(width, _WIDEST)) for words in paragraphs)])


def draw_card(card: Card, games: Sequence[ListedGame], width: int) -> Lines:
    width = min(width, _WIDEST)
    if card.fault:
        fault = wrap(text(card.fault, TONES["bad"]), width)
        return spaced(
            [heading(card.title, width), fault, wrap(text(_("Enter lists all its faults."), MUTED), width)]
        )
    length = [
        length_words(card),
        _.plural("{n} scene", "{n} scenes", card.scenes),
        _.plural("{n} ending", "{n} endings", card.endings),
    ]
    versions = [version for version in (card, *card.translations) if version.language]
    facts = _table(
        width,
        (_("System"), card.system_title),
        (LANGUAGE, joined(LANGUAGE_NAMES.get(v.language, v.language) for v in versions)),
        (_("Length"), joined(length)),
        (_("Author"), card.author),
        (_("Found"), _endings_found(card, games)),
        (_("Warnings"), text(", ".join(card.warnings), TONES["mixed"])),
        (_("File"), text(card.path if card.found_in != "bundled" else "", MUTED)),
    )
    saved = [line for game in games[:_MOST_GAMES] for line in _table(width, (game.slot, game_line(game)))]
    return spaced(
        [
            heading(card.title, width),
            wrap(text(card.blurb), width) if card.blurb else [],
            facts,
            heading(_("Saved games"), width, f"bold {MUTED}") + saved if saved else [],
        ]
    )


def draw_game(game: ListedGame, width: int) -> Lines:
    header, width = game.header, min(width, _WIDEST)
    if header is None:
        return []
    facts = _table(
        width,
        (_("Hero"), hero_words(header.hero, header.ironman)),
        (_("Scene"), header.scene),
        (_("Choices"), str(header.choices)),
        (_("Slot"), game.slot),
        (_("Saved"), _when(header.saved_at)),
    )
    return spaced([heading(header.adventure.title, width), facts])


def game_line(game: ListedGame) -> Words:
    return game_words(game, _ENDED, _when(game.header.saved_at) if game.header else "", " · ")


def _endings_found(card: Card, games: Sequence[ListedGame]) -> Words:
    folders = {game.folder.parent for game in games}
    counts = (len(AdventureSaves(folder).endings().all().keys() - {_BUILT_IN_DEFEAT}) for folder in folders)
    if found := max(counts, default=0):
        return _.plural("{found} of {n} ending", "{found} of {n} endings", card.endings, found=found)
    return ""


def _when(timestamp: float) -> Words:
    minutes = int(time.time() - timestamp) // 60
    if minutes < 1:
        return _("just now")
    if minutes < 60:
        return _.plural("{n} minute ago", "{n} minutes ago", minutes)
    if minutes < 24 * 60:
        return _.plural("{n} hour ago", "{n} hours ago", minutes // 60)
    return time.strftime("%Y-%m-%d", time.localtime(timestamp))


def _table(width: int, *rows: tuple[Words, object]) -> Lines:
    return [
        line
        for label, value in rows
        if value
        for line in wrap(text(value), width, fit(text(label, MUTED), 10) + " ")
    ]
