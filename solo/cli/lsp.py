"""`solo lsp`: the language server."""

import signal

import click

from solo.cli import options
from solo.portable.signals import STOP_SIGNALS
from solo.words import catalog

_ = catalog(__name__)


@click.command(help=str(_("Run the language server. Your editor starts this, and talks to it.")))
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # Some editors always pass it.
@options.lang
def command() -> None:
    from solo.lsp.features import serve  # `solo --help` imports every command, and pygls is slow to import.

    # It has nothing to save, and pygls would swallow the exception and then wait for more input.
    for number in (*STOP_SIGNALS, signal.SIGINT):
        signal.signal(number, signal.SIG_DFL)
    serve()
