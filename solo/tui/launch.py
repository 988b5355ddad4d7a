"""What the command line calls. Each returns when the player quits, and raises what crashed the app.

Textual is imported only inside these functions, where the garbage collector is paused for a quicker first frame.
"""

import gc
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from textual.screen import Screen

    from solo.engine.dice import Dice
    from solo.story.adventure import Adventure
    from solo.tui.app import SoloApp


@contextmanager
def _starting() -> Iterator[None]:
    """Starting makes many objects and frees few. The app turns the collector on again once it has painted."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_starting()
def open_library(saves: Path) -> None:
    _run(saves)


@_starting()
def open_screen(saves: Path, make: "Callable[[], Screen[Any]]") -> None:
    """Runs the app on one screen, until that is dismissed."""
    _run(saves, lambda app: app.push_screen(make(), lambda _result: app.exit()))


@_starting()
def play(
    saves: Path,
    name: str,
    load: "Callable[[], Adventure]",
    *,
    slot: str | None = None,
    new: bool = False,
    hero: str | None = None,
    seed: int | None = None,
    dice: "Dice | None" = None,
    ironman: bool = False,
    watch: bool = False,
) -> None:
    """Paints first, and only then calls `load`. What that or opening the game raises, it raises in turn."""

    def sit_down(app: "SoloApp") -> None:
        from solo.tui.sitting import Sitting

        sitting = Sitting(saves, load(), slot, seed=seed, dice=dice, ironman=ironman, watch=watch)
        if hero is None and (new or not sitting.has_game()) and sitting.has_choice_of_hero():
            sitting.start_new(app, app.exit)
        else:
            sitting.show(app, sessions.enter_context(sitting.open(new=new, hero=hero)), app.exit)

    with ExitStack() as sessions:
        _run(saves, sit_down, name)


def _run(
    saves: Path, opening: "Callable[[SoloApp], object] | None" = None, loading: str | None = None
) -> None:
    from solo.tui.app import SoloApp

    app = SoloApp(saves, opening, loading)
    app.run()
    if failure := app.crash or app.unsaved:
        raise failure
