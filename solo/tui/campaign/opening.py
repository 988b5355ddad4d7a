"""The dialogs that lead into a campaign: the list of them, then a new one's name and game."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from textual.app import App, ComposeResult

from solo.engine.dice import Dice
from solo.engine.faults import Refusal
from solo.play.campaign.opening import GAME_QUESTION, NAME_QUESTION, campaign_launcher, free_name
from solo.play.labels import DELETE, FREE_PLAY, NEW_CAMPAIGN
from solo.play.listings import delete_game
from solo.rules.registry import all_systems
from solo.saves.listing import campaign_saves
from solo.story.diagnostics import FaultyAdventure
from solo.tui.actions import CLOSE, SLOTS
from solo.tui.drawing.cards import game_line
from solo.tui.drawing.text import text
from solo.tui.games import choose_hero, open_game
from solo.tui.screens.base import ActionScreen, Dialog
from solo.tui.screens.dialogs import Ask, Choose, Confirm, Reader, reporting_errors
from solo.tui.widgets.menu import Item, Menu
from solo.tui.widgets.pane import paragraph
from solo.words import catalog

_ = catalog(__name__)

_NEW = "\0new"


def open_campaigns(screen: ActionScreen[Any], done: Callable[[], None]) -> None:
    """`done` is called when the player is back."""
    app, saves = screen.app, screen.host.saves

    def named(name: str | None) -> None:
        new_campaign(app, saves, name, done) if name else done()

    def chosen(name: str | None) -> None:
        if name == _NEW:
            app.push_screen(
                Ask(NEW_CAMPAIGN, NAME_QUESTION, submit=lambda typed: free_name(saves, typed)), named
            )
        else:
            resume_campaign(app, saves, name, done) if name else done()

    app.push_screen(CampaignsDialog(saves), chosen) if campaign_saves(saves).games() else chosen(_NEW)


def resume_campaign(app: App[Any], saves: Path, name: str, done: Callable[[], None]) -> None:
    try:
        open_game(app, campaign_launcher(saves, name), done)
    except (Refusal, FaultyAdventure) as refusal:
        app.push_screen(Reader(FREE_PLAY, paragraph(refusal)), lambda _none: done())


def new_campaign(
    app: App[Any],
    saves: Path,
    name: str,
    done: Callable[[], None],
    seed: int | None = None,
    dice: Dice | None = None,
) -> None:
    def chosen(system: str | None) -> None:
        if system is None:
            done()
            return
        launcher = campaign_launcher(saves, name, system)
        launcher.seed, launcher.dice = seed, dice or Dice()
        choose_hero(app, launcher, done)

    games = [Item(system.id, system.title) for system in all_systems()]
    app.push_screen(Choose(name, games, paragraph(GAME_QUESTION)), chosen)


class CampaignsDialog(Dialog[str]):
    """It ends with a campaign's name, or `_NEW`."""

    ACTIONS = (*SLOTS, CLOSE)

    def __init__(self, saves: Path) -> None:
        super().__init__(FREE_PLAY)
        self._campaigns = campaign_saves(saves)
        self.menu = Menu(on_choose=self.finish, on_move=lambda _id: self.refresh_keys())
        self._list()

    def body(self) -> ComposeResult:
        yield self.menu

    def allows(self, action_id: str) -> bool:
        return action_id != "delete_slot" or self.menu.current_id != _NEW

    def action_delete_slot(self) -> None:
        game = self._games[self.menu.current_id]

        def delete(_yes: str) -> None:
            with reporting_errors(self.host.warn):
                delete_game(game)
            self._list()
            self.refresh_keys()

        question = _("Delete “{slot}” ({game}) for good?", slot=game.slot, game=game_line(game))
        self.open_dialog(Confirm(DELETE, question, _("Delete it")), delete)

    def _list(self) -> None:
        self._games = {game.slot: game for game in self._campaigns.games()}
        items = [Item(name, name, game_line(game)) for name, game in self._games.items()]
        self.menu.offer([*items, Item(_NEW, text(NEW_CAMPAIGN, "bold"))])
