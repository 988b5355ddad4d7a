"""What the command line calls. Each returns when the player quits, and raises what crashed the app."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual.screen import Screen

from solo.tui.app import SoloApp

if TYPE_CHECKING:
    from solo.engine.dice import Dice
    from solo.play.session import Session
    from solo.story.adventure import Adventure


def open_library(saves: Path) -> None:
    _run(SoloApp(saves))


def open_screen(saves: Path, make: Callable[[], Screen[Any]]) -> None:
    """Runs the app on one screen, until that is dismissed."""
    _run(SoloApp(saves, lambda app: app.push_screen(make(), lambda _result: app.exit())))


def play(
    saves: Path,
    adventure: "Adventure",
    *,
    slot: str | None = None,
    new: bool = False,
    hero: str | None = None,
    seed: int | None = None,
    dice: "Dice | None" = None,
    ironman: bool = False,
    watch: bool = False,
) -> None:
    """Raises `SaveError` or `Refusal`, before the screen is touched, if the game cannot be opened."""
    from solo.tui.sitting import Sitting

    sitting = Sitting(saves, adventure, slot, seed=seed, dice=dice, ironman=ironman, watch=watch)
    if hero is None and (new or not sitting.has_game()) and sitting.has_choice_of_hero():
        _run(SoloApp(saves, lambda app: sitting.start_new(app, app.exit)))
        return
    with sitting.open(new=new, hero=hero) as session:
        _run(SoloApp(saves, lambda app: sitting.show(app, session, app.exit)))


def play_session(saves: Path, session: "Session", *, watch: bool = False) -> None:
    from solo.tui.sitting import Sitting

    sitting = Sitting(saves, session.adventure, session.slot, ironman=session.ironman, watch=watch)
    _run(SoloApp(saves, lambda app: sitting.show(app, session, app.exit)))


def _run(app: SoloApp) -> None:
    app.run()
    if app.failure:
        raise app.failure
