"""`solo check`: an adventure's faults."""

import click

from solo.cli import options
from solo.story.loader import load
from solo.words import catalog

_ = catalog(__name__)


@click.command(help=str(_("Find the faults in adventures.")))
@click.argument("adventures", metavar="ADVENTURE...", nargs=-1, required=True)
@click.option("--strict", is_flag=True, help=str(_("Fail on warnings too.")))
@options.as_json
@options.lang
def command(adventures: tuple[str, ...], strict: bool, as_json: bool) -> None:
    diagnostics = [diagnostic for adventure in adventures for diagnostic in load(adventure).diagnostics]
    if as_json:
        options.print_json(
            {"diagnostics": [diagnostic.as_json() for diagnostic in diagnostics], "complete": True}
        )
    else:
        click.echo("\n".join(map(str, diagnostics)) or str(_("No faults found.")))
    raise SystemExit(any(strict or diagnostic.is_error for diagnostic in diagnostics))
