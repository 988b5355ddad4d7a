"""Chooses between the full-screen app and plain mode, and opens the library or a game in either."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from solo.cli.output import warn
from solo.saves.settings import SettingsStore
from solo.words import LANGUAGES, catalog, set_language

if TYPE_CHECKING:
    from solo.engine.dice import Dice
    from solo.play.launcher import GameLauncher

_ = catalog(__name__)


def is_full_screen(saves: Path, plain: bool) -> bool:
    """Whether to use the TUI and not plain mode. It also switches to the language in the settings."""
    settings = SettingsStore(saves).read()
    if settings.language in LANGUAGES and not _language_was_given():
        set_language(settings.language)
    return not (plain or settings.plain) and _has_screen()


def open_library(saves: Path, plain: bool = False) -> None:
    """What bare `solo` does."""
    if is_full_screen(saves, plain):
        from solo.tui import launch

        launch.open_library(saves)
    else:
        from solo.plain import library

        library.open_library(saves)


def run_game(
    saves: Path, title: str, prepare: "Callable[[], GameLauncher]", *, plain: bool, as_json: bool
) -> None:
    """Plays in whichever face is asked for. The TUI shows `title` while it calls `prepare`."""
    from solo.engine.faults import Refusal

    if plain and as_json:
        raise click.UsageError(str(_("Use --plain or --json, not both.")))
    try:
        if as_json:
            from solo.cli import json_player

            json_player.play(prepare())
        elif is_full_screen(saves, plain):
            from solo.tui import launch

            launch.play(saves, title, prepare)
        else:
            from solo.plain import games

            for problem in SettingsStore(saves).notices():
                warn(problem)
            games.play(prepare())
    except Refusal as refusal:
        raise click.UsageError(str(refusal)) from None


def read_dice(typed: str | None) -> "Dice":
    from solo.cli.options import read_script
    from solo.engine.dice import Dice

    asks = typed is not None and typed.lower() in ("ask", "preguntar")
    return Dice(ask=True) if asks else Dice(read_script(typed))


def _has_screen() -> bool:
    attached = all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return attached and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")


def _language_was_given() -> bool:
    context = click.get_current_context(silent=True)
    while context and context.get_parameter_source("lang") != ParameterSource.COMMANDLINE:
        context = context.parent
    return context is not None
