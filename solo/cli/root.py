"""Finds the subcommand, and imports only that one, so that each starts quickly."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from solo.cli.collector import collect_seldom
from solo.cli.crashes import guarded
from solo.cli.output import Failure, checked_output
from solo.portable.languages import preferred_languages
from solo.words import LANGUAGES, catalog, language, set_language

_ = catalog(__name__)

COMMANDS = (
    *("play", "campaign", "roll", "odds", "learn", "rules", "character", "homebrew", "saves", "export"),
    *("new", "import", "check", "test", "simulate", "map", "lsp"),
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in COMMANDS if find_spec(f"solo.cli.{name}")]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"solo.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        with guarded(ctx):
            return super().invoke(ctx)


def chosen_language(arguments: Sequence[str]) -> str:
    """Read before anything else, since help and errors are in it too."""
    words = [word for argument in arguments for word in argument.split("=", 1)]
    given = [words[index + 1] for index, word in enumerate(words[:-1]) if word == "--lang"]
    return next((code for code in (*given[::-1], *preferred_languages()) if code in LANGUAGES), "en")


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    set_language(chosen_language(arguments))
    for channel in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(channel, io.TextIOWrapper):
            channel.reconfigure(encoding="utf-8", errors="replace")
    if sys.stdout is None:
        sys.stdout = io.StringIO()
    elif not sys.stdout.isatty() and sys.stdout is sys.__stdout__:
        sys.stdout = checked_output()
    if language() != "en":
        from solo.cli.click_words import translate_click

        translate_click()
    collect_seldom()
    try:
        _root().main(arguments, "solo")
    except Failure as failure:  # Click prints a shell's completions outside its own handlers.
        failure.show()
        raise SystemExit(failure.exit_code) from None


def _root() -> click.Group:
    """Built only once the language is known."""
    from solo.cli import lookup, options

    @click.group(
        cls=_Commands,
        invoke_without_command=True,
        context_settings={"help_option_names": ["-h", "--help"]},
        help=str(_("Play adventures by the real rules of four tabletop games. Alone, it opens the library.")),
    )
    @click.option("--plain", is_flag=True, help=str(_("Use lines of text instead of the full screen.")))
    @lookup.saves
    @options.lang
    @click.version_option(
        None, package_name="solo-rpg", message="solo %(version)s", help=str(_("Show the version."))
    )
    def solo(plain: bool, saves: Path) -> None:
        if click.get_current_context().invoked_subcommand is None:
            from solo.cli.faces import open_library

            open_library(saves, plain)

    return solo
