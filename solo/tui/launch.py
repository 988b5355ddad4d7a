"""What the command line calls. Each returns when the player quits, and raises what crashed the app.

Textual is imported only inside these functions, where the garbage collector is paused for a quicker first frame.
"""

import gc
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from solo.portable.signals import Stopped

if TYPE_CHECKING:
    from solo.engine.dice import Dice
    from solo.learn.courses import Lesson
    from solo.play.launcher import GameLauncher
    from solo.rules.sheet import Sheet
    from solo.rules.system import System
    from solo.tui.app import SoloApp


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Pauses the garbage collector until the app has painted, since starting frees few of its many objects."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_collector_paused()
def open_library(saves: Path) -> None:
    _run(saves)


@_collector_paused()
def open_learning(saves: Path, system: "System[Any] | None", part: "Lesson | str", seed: int | None) -> None:
    from solo.tui.learn.home import first_screen

    _run(
        saves, lambda app: app.push_screen(first_screen(saves, system, part, seed), lambda _none: app.exit())
    )


@_collector_paused()
def create_hero(
    saves: Path, system: "System[Any] | None", name: str | None, random: Random
) -> "Sheet | None":
    """Runs the app for creation alone, and returns the hero as the roster has them."""
    from solo.tui.characters.creation import CreationScreen

    screens: list[CreationScreen] = []

    def show(app: "SoloApp") -> None:
        screens.append(CreationScreen(system, name or "", random))
        app.push_screen(screens[0], lambda _hero: app.exit())

    _run(saves, show)
    return screens[0].made


@_collector_paused()
def play(saves: Path, name: str, prepare: "Callable[[], GameLauncher]") -> None:
    """Paints `name` first, and only then calls `prepare`. It raises whatever that or opening the game does."""

    def start(app: "SoloApp") -> None:
        from solo.tui.games import choose_hero, show_game

        launcher = prepare()
        if launcher.hero is None and launcher.starts_new_game() and len(launcher.hero_options()) > 1:
            choose_hero(app, launcher, app.exit)
        else:
            show_game(app, launcher, sessions.enter_context(launcher.open()), app.exit)

    with ExitStack() as sessions:
        _run(saves, start, name)


@_collector_paused()
def new_campaign(saves: Path, name: str, seed: int | None, dice: "Dice") -> None:
    """Asks for its game and its hero, and then plays it."""
    from solo.tui.campaign import opening

    _run(saves, lambda app: opening.new_campaign(app, saves, name, app.exit, seed, dice))


def _run(
    saves: Path, opening: "Callable[[SoloApp], object] | None" = None, loading: str | None = None
) -> None:
    from solo.tui.app import SoloApp

    app = SoloApp(saves, opening, loading)
    app.run()
    if failure := app.crash or app.unsaved:
        raise failure
    if app.stop_signal:
        raise Stopped(app.stop_signal)
