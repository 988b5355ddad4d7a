"""The library: continue, choose an adventure or one of its games, learn, or see to one's heroes."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from solo.engine.faults import Refusal
from solo.plain.console import Item, ask, choose, confirm, paragraph, say
from solo.plain.roster import open_roster
from solo.plain.settings import edit_settings
from solo.plain.sitting import Sitting
from solo.play.export.files import typed_path
from solo.play.library import Card, Library, Listed, NotFound
from solo.play.spoken.summary import ENDING_KINDS
from solo.saves.errors import SaveError
from solo.saves.listing import AdventureSaves
from solo.saves.names import DEFAULT_SLOT
from solo.saves.settings import SettingsStore
from solo.saves.slot import Slot
from solo.story.diagnostics import FaultyAdventure
from solo.story.loader import load
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_LANGUAGES = {"en": _("in English"), "es": _("in Spanish")}


def browse(saves: Path) -> None:
    library, store = Library(saves), SettingsStore(saves)
    say(_("solo: adventures for one player. Type a number, then Enter."), *store.notices())
    while True:
        entries = _entries(library)
        default = "continue" if "continue" in entries else None
        chosen = choose(_("Library:"), [item for item, _run in entries.values()], default, _("Quit"))
        if chosen is None:
            return
        try:
            entries[chosen][1]()
        except (SaveError, Refusal, NotFound, FaultyAdventure) as error:
            paragraph(error)


def _entries(library: Library) -> dict[str, tuple[Item, Callable[[], object]]]:
    saves = library.saves
    entries: list[tuple[Item, Callable[[], object]]] = []
    if (latest := library.latest()) and (header := latest.game.header):
        item = Item("continue", _("Continue"), joined([header.adventure.title, header.hero, header.scene]))
        entries.append((item, partial(_play, saves, latest.path, latest.game.slot)))
    entries.append((Item("play", _("Play an adventure")), partial(_choose_adventure, library)))
    entries.append((Item("open", _("Open a file")), partial(_open_file, library)))
    item = Item("learn", _("Learn"), _("lessons, drills, a dice sandbox and the rules"))
    entries.append((item, partial(_learn, saves)))
    item = Item("characters", _("Heroes"), _("make your own, and spend their experience"))
    entries.append((item, partial(open_roster, saves)))
    entries.append(
        (Item("settings", _("Settings")), lambda: edit_settings(saves, SettingsStore(saves).read()))
    )
    return {item.id: (item, run) for item, run in entries}


def _learn(saves: Path) -> None:
    from solo.plain.learn.courses import open_learning

    open_learning(saves)


def _play(saves: Path, path: Path, slot: str, *, new: bool = False, ironman: bool = False) -> None:
    Sitting(saves, load(path).playable(), slot, ironman=ironman, warned=True).play(new=new)


def _choose_adventure(library: Library) -> None:
    cards = library.cards()
    if not cards:
        say(_("There are no adventures yet. Put your own in {folder}.", folder=library.folder))
        return
    # Two adventures may share an id.
    ids = [card.id if [c.id for c in cards].count(card.id) == 1 else card.path for card in cards]
    items = [Item(key, card.title, _outline(card)) for key, card in zip(ids, cards, strict=True)]
    if chosen := choose(_("Adventures:"), items):
        _visit(library, cards[ids.index(chosen)])


def _open_file(library: Library) -> None:
    if typed := ask(_("The adventure's path, or Enter to go back:")):
        path = library.find(str(typed_path(typed)))
        adventure = load(path).playable()
        library.remember(path)
        Sitting(library.saves, adventure).play()


def _visit(library: Library, card: Card) -> None:
    if card.fault:
        paragraph(card.fault, _("“solo check {path}” lists all of its faults.", path=card.path))
        return
    author = _("By {author}.", author=card.author) if card.author else ""
    warnings = _("Content warnings: {warnings}.", warnings=joined(card.warnings)) if card.warnings else ""
    paragraph(*filter(None, (card.title, card.blurb, author, warnings)))
    games = {f"slot:{game.slot}": game for game in library.games(card)}
    versions = {f"version:{version.path}": version for version in card.translations}
    items = [
        *(Item(key, _("Resume “{slot}”", slot=game.slot), _standing(game)) for key, game in games.items()),
        Item("new", _("New game"), _("your other games are kept") if games else ""),
        Item("ironman", _("New ironman game"), _("no undo, bookmarks or copies")),
        *(Item(key, version.title, _outline(version)) for key, version in versions.items()),
        *[Item("delete", _("Delete a saved game"))] * bool(games),
    ]
    chosen = choose(_("What now?"), items, items[0].id)
    if chosen in games:
        _play(library.saves, Path(card.path), games[chosen].slot)
    elif chosen in versions:
        _visit(library, versions[chosen])
    elif chosen == "delete":
        _delete(list(games.values()))
    elif chosen:
        _play(library.saves, Path(card.path), DEFAULT_SLOT, new=True, ironman=chosen == "ironman")


def _delete(games: list[Listed]) -> None:
    slot = choose(_("Delete which game?"), [Item(game.slot, game.slot, _standing(game)) for game in games])
    if slot and confirm(_("Delete the game “{slot}” for good?", slot=slot)):
        folder = next(game.folder for game in games if game.slot == slot)
        with Slot(AdventureSaves(folder.parent), slot) as doomed:
            doomed.delete()
        say(_("The game “{slot}” is deleted.", slot=slot))


def _outline(card: Card) -> Words:
    if card.fault:
        return _("it has a fault")
    length = _("about {minutes} minutes", minutes=card.minutes)
    return joined([card.system_title, _LANGUAGES.get(card.language, card.language), length])


def _standing(game: Listed) -> Words:
    if game.header is None:
        return game.problem or ""
    header, saved = game.header, time.strftime("%Y-%m-%d %H:%M", time.localtime(game.saved_at))
    return joined(
        [header.hero, ENDING_KINDS.get(header.ending, header.scene), *[_("ironman")] * header.ironman, saved]
    )
