"""Chooses between the full-screen app and plain mode, and opens the library in either."""

import os
import sys
from pathlib import Path

import click
from click.core import ParameterSource

from solo.saves.settings import SettingsStore
from solo.words import LANGUAGES, set_language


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


def _has_screen() -> bool:
    attached = all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return attached and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")


def _language_was_given() -> bool:
    context = click.get_current_context(silent=True)
    while context and context.get_parameter_source("lang") != ParameterSource.COMMANDLINE:
        context = context.parent
    return context is not None
