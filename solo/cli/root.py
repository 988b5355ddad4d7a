"""Finds the subcommand, and imports only that one, so that each starts quickly."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec

import click

from solo.words import LANGUAGES, catalog, set_language

_ = catalog(__name__)

COMMANDS = (
    *("play", "roll", "odds", "learn", "rules", "character", "saves", "export"),
    *("new", "check", "test", "simulate", "map"),
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in COMMANDS if find_spec(f"solo.cli.{name}")]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"solo.cli.{cmd_name}").command
        return command


def chosen_language(arguments: Sequence[str]) -> str:
    """Read before anything else, since help and errors are in it too."""
    words = [word for argument in arguments for word in argument.split("=", 1)]
    given = [words[index + 1] for index, word in enumerate(words[:-1]) if word == "--lang"]
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return next((code for code in (*given[::-1], locale[:2]) if code in LANGUAGES), "en")


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    set_language(chosen_language(arguments))
    for channel in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(channel, io.TextIOWrapper):
            channel.reconfigure(encoding="utf-8", errors="replace")
    _Commands("solo", help=str(_("Play adventures by the real rules of four tabletop games."))).main(
        arguments, "solo"
    )
