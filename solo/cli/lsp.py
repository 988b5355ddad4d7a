"""`solo lsp`: the language server."""

import click

from solo.cli import options
from solo.words import catalog

_ = catalog(__name__)


@click.command(help=str(_("Run the language server. Your editor starts this, and talks to it.")))
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # Some editors always pass it.
@options.lang
def command() -> None:
    from solo.lsp.features import serve  # `solo --help` imports every command, and pygls is slow to import.

    serve()
