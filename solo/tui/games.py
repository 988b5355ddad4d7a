"""The screens that lead into a game: the choice of hero, then play, and the same again for another game.

Each function calls `done` when the player leaves, or if the game cannot be opened.
"""

from collections.abc import Callable

from textual.app import App

from solo.engine.faults import Refusal
from solo.play.launcher import GameLauncher
from solo.play.session import Session
from solo.saves.errors import SaveError
from solo.tui.widgets.pane import paragraph
from solo.words import catalog

_ = catalog(__name__)


def choose_hero(app: App[None], launcher: GameLauncher, done: Callable[[], None]) -> None:
    from solo.tui.screens.heroes import HeroScreen

    app.push_screen(HeroScreen(launcher), lambda chosen: open_game(app, launcher, done) if chosen else done())


def open_game(app: App[None], launcher: GameLauncher, done: Callable[[], None]) -> None:
    try:
        session = launcher.open()
    except (SaveError, Refusal) as error:
        from solo.tui.screens.dialogs import Reader

        app.push_screen(Reader(_("The game cannot be opened"), paragraph(error)), lambda _none: done())
    else:
        show_game(app, launcher, session, done)


def show_game(app: App[None], launcher: GameLauncher, session: Session, done: Callable[[], None]) -> None:
    from solo.tui.screens.play import PlayScreen

    if launcher.watch:
        from solo.tui.screens.watch import WatchScreen

        screen: PlayScreen = WatchScreen(session)
    elif session.adventure.free_play:
        from solo.tui.campaign.screen import CampaignScreen

        screen = CampaignScreen(session)
    else:
        screen = PlayScreen(session)

    def left(_ending: object) -> None:
        if screen.wants_another_game:
            launcher.play_again(session)
            choose_hero(app, launcher, done)
        else:
            done()

    app.push_screen(screen, left)
