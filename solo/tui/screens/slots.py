"""An adventure's saved games: resume one, delete one, or start another."""

from pathlib import Path

from textual.app import ComposeResult

from solo.play.labels import DELETE, NEW_GAME
from solo.play.library import Card, Library, ListedGame
from solo.play.listings import delete_game
from solo.tui.actions import CLOSE, SLOTS
from solo.tui.drawing.cards import game_line
from solo.tui.drawing.text import MUTED, text
from solo.tui.screens.base import Dialog
from solo.tui.screens.dialogs import Confirm, reporting_errors
from solo.tui.widgets.menu import Item, Menu
from solo.words import catalog

_ = catalog(__name__)

_NEW = "new"


class SlotsDialog(Dialog[tuple[Path, str | None]]):
    """Lists the games. It ends with the file to load, and the slot to resume or None for a new game."""

    ACTIONS = (*SLOTS, CLOSE)

    def __init__(self, card: Card, library: Library) -> None:
        super().__init__(card.title)
        self._card, self._library = card, library
        self._games: dict[str, tuple[Card, ListedGame]] = {}
        self.menu = Menu(on_choose=self._chosen, on_move=lambda _id: self.refresh_keys())
        self._list_games()

    def body(self) -> ComposeResult:
        yield self.menu

    def allows(self, action_id: str) -> bool:
        return action_id != "delete_slot" or self.menu.current_id != _NEW

    def action_delete_slot(self) -> None:
        _version, game = self._games[self.menu.current_id]

        def delete(_yes: str) -> None:
            with reporting_errors(self.host.warn):
                delete_game(game)
            self._list_games()
            self.refresh_keys()

        question = _("Delete “{slot}” ({game}) for good?", slot=game.slot, game=game_line(game))
        self.open_dialog(Confirm(DELETE, question, _("Delete it")), delete)

    def _list_games(self) -> None:
        card = self._card
        games = [
            (version, game) for version in (card, *card.translations) for game in self._library.games(version)
        ]
        games.sort(key=lambda pair: -pair[1].saved_at)
        self._games = {str(game.folder): (version, game) for version, game in games}
        items = [
            Item(
                key, game.slot, game_line(game), text(version.language if version is not card else "", MUTED)
            )
            for key, (version, game) in self._games.items()
        ]
        self.menu.offer([*items, Item(_NEW, text(NEW_GAME, "bold"), _("The others are kept"))])

    def _chosen(self, item_id: str) -> None:
        if item_id == _NEW:
            self.finish((Path(self._card.path), None))
        else:
            version, game = self._games[item_id]
            self.finish((Path(version.path), game.slot))
