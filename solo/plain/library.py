"""The library: continue, choose an adventure or one of its games, learn, or open the roster."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from solo.engine.faults import Refusal
from solo.plain.console import Item, ask, choose, confirm, paragraph, say
from solo.plain.games import choose_hero, play
from solo.plain.roster import open_roster
from solo.plain.settings import edit_settings
from solo.play import labels
from solo.play.campaign.opening import GAME_QUESTION, NAME_QUESTION, campaign_launcher, free_name
from solo.play.export.files import typed_path
from solo.play.launcher import GameLauncher
from solo.play.library import Card, Library, ListedGame, NotFound
from solo.play.listings import delete_game, game_words, hero_words, length_words
from solo.play.text.summary import ENDING_KINDS
from solo.portable.shell import quoted
from solo.rules.registry import all_systems
from solo.saves.errors import SaveError
from solo.saves.listing import campaign_saves
from solo.saves.names import DEFAULT_SLOT
from solo.saves.settings import SettingsStore
from solo.story.diagnostics import FaultyAdventure
from solo.story.loader import load
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_LANGUAGES = {"en": _("in English"), "es": _("in Spanish")}


def open_library(saves: Path) -> None:
    library, store = Library(saves), SettingsStore(saves)
    say(
        _("solo: adventures for one player. Type a number, then Enter."), *store.notices(), *library.notices()
    )
    while True:
        entries = _entries(library)
        default = "continue" if "continue" in entries else None
        chosen = choose(_("Library:"), [item for item, _run in entries.values()], default, labels.QUIT)
        if chosen is None:
            return
        try:
            entries[chosen][1]()
        except (SaveError, Refusal, NotFound, FaultyAdventure) as error:
            paragraph(error)


def _entries(library: Library) -> dict[str, tuple[Item, Callable[[], object]]]:
    """The main menu: each item, and what choosing it does."""
    saves = library.saves
    learn = Item("learn", labels.LEARN, _("lessons, drills, a dice sandbox and the rules"))
    heroes = Item("characters", labels.HEROES, _("make your own, and spend their experience"))
    entries: list[tuple[Item, Callable[[], object]]] = [
        (Item("play", _("Play an adventure")), partial(_choose_adventure, library)),
        (Item("open", labels.OPEN_FILE), partial(_open_file, library)),
        (learn, partial(_learn, saves)),
        (heroes, partial(open_roster, saves)),
        (Item("settings", labels.SETTINGS), lambda: edit_settings(saves, SettingsStore(saves).read())),
        (
            Item("campaign", labels.FREE_PLAY, _("a campaign with no script")),
            partial(_choose_campaign, saves),
        ),
    ]
    if (latest := library.latest()) and (header := latest.game.header):
        item = Item(
            "continue",
            labels.CONTINUE,
            joined(filter(None, [header.adventure.title, hero_words(header.hero), header.scene])),
        )
        slot, path = latest.game.slot, latest.path
        entries.insert(
            0, (item, lambda: _play(saves, path, slot) if path else play(campaign_launcher(saves, slot)))
        )
    return {item.id: (item, run) for item, run in entries}


def _learn(saves: Path) -> None:
    from solo.plain.learn.courses import LearnMenus

    LearnMenus(saves).choose_course()


def _play(saves: Path, path: Path, slot: str, *, new: bool = False, ironman: bool = False) -> None:
    play(GameLauncher(saves, load(path).playable(), slot, new=new, ironman=ironman), warn=False)


def _choose_adventure(library: Library) -> None:
    cards = library.cards()
    if not cards:
        say(_("There are no adventures yet. Put your own in {folder}.", folder=library.folder))
        return
    # Two adventures may share an id.
    ids = [card.id if [c.id for c in cards].count(card.id) == 1 else card.path for card in cards]
    items = [Item(key, card.title, _outline(card)) for key, card in zip(ids, cards, strict=True)]
    if chosen := choose(_("Adventures:"), items):
        _show_adventure(library, cards[ids.index(chosen)])


def _choose_campaign(saves: Path) -> None:
    games = {f"name:{game.slot}": game for game in campaign_saves(saves).games()}
    items = [
        *(Item(key, game.slot, _game_words(game)) for key, game in games.items()),
        Item("new", labels.NEW_CAMPAIGN),
        *[Item("delete", _("Delete a campaign"))] * bool(games),
    ]
    chosen = choose(labels.FREE_PLAY, items, items[0].id) if games else "new"
    if chosen in games:
        play(campaign_launcher(saves, games[chosen].slot))
    elif chosen == "delete":
        _delete(list(games.values()))
    elif chosen and (typed := ask(NAME_QUESTION)):
        name = free_name(saves, typed)
        system = choose(GAME_QUESTION, [Item(system.id, system.title) for system in all_systems()])
        if system and choose_hero(launcher := campaign_launcher(saves, name, system)):
            play(launcher)


def _open_file(library: Library) -> None:
    from solo.authoring.importing import offers
    from solo.authoring.importing.importer import import_book

    if typed := ask(_("The adventure's path, or Enter to go back:")):
        path = library.find(str(typed_path(typed)))
        if offers.needs_import(path):
            folder = offers.free_folder(path, library.folder)
            if not confirm(offers.question(path, folder)):
                return
            paragraph(*import_book(path, folder).brief())
            path = folder
        adventure = load(path).playable()
        library.remember(path)
        play(GameLauncher(library.saves, adventure))


def _show_adventure(library: Library, card: Card) -> None:
    if card.fault:
        paragraph(card.fault, _("“solo check {path}” lists all of its faults.", path=quoted(card.path)))
        return
    author = _("By {author}.", author=card.author) if card.author else ""
    warnings = _("Content warnings: {warnings}.", warnings=joined(card.warnings)) if card.warnings else ""
    paragraph(*filter(None, (card.title, card.blurb, author, warnings)))
    games = {f"slot:{game.slot}": game for game in library.games(card)}
    versions = {f"version:{version.path}": version for version in card.translations}
    items = [
        *(Item(key, _("Resume “{slot}”", slot=game.slot), _game_words(game)) for key, game in games.items()),
        Item("new", labels.NEW_GAME, _("your other games are kept") if games else ""),
        Item("ironman", _("New ironman game"), _("no undo, bookmarks or copies")),
        *(Item(key, version.title, _outline(version)) for key, version in versions.items()),
        *[Item("delete", _("Delete a saved game"))] * bool(games),
    ]
    chosen = choose(_("What now?"), items, items[0].id)
    if chosen in games:
        _play(library.saves, Path(card.path), games[chosen].slot)
    elif chosen in versions:
        _show_adventure(library, versions[chosen])
    elif chosen == "delete":
        _delete(list(games.values()))
    elif chosen:
        _play(library.saves, Path(card.path), DEFAULT_SLOT, new=True, ironman=chosen == "ironman")


def _delete(games: list[ListedGame]) -> None:
    slot = choose(_("Delete which game?"), [Item(game.slot, game.slot, _game_words(game)) for game in games])
    if slot and confirm(_("Delete the game “{slot}” for good?", slot=slot)):
        delete_game(next(game for game in games if game.slot == slot))
        say(_("The game “{slot}” is deleted.", slot=slot))


def _outline(card: Card) -> Words:
    if card.fault:
        return _("it has a fault")
    return joined([card.system_title, _LANGUAGES.get(card.language, card.language), length_words(card)])


def _game_words(game: ListedGame) -> Words:
    return game_words(
        game, ENDING_KINDS, time.strftime("%Y-%m-%d %H:%M", time.localtime(game.saved_at)), ", "
    )
