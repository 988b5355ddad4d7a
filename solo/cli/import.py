"""`solo import`: an adventure made from a plain gamebook."""

# ruff: noqa: N999 (a command is found by the name of its module)

from pathlib import Path

import click
from msgspec import structs

from solo.authoring.importing.importer import import_book
from solo.cli import options, paths
from solo.cli.collector import collector_paused
from solo.cli.output import echo, fail
from solo.engine.faults import Refusal
from solo.portable.shell import quoted
from solo.story.diagnostics import FaultyAdventure
from solo.words import catalog

_ = catalog(__name__)


@click.command(
    "import",
    help=str(_("Make an adventure of a plain gamebook. Give its file, its first file or its folder.")),
)
@click.argument("source", type=paths.FILE_OR_FOLDER)
@click.option(
    "--output",
    "-o",
    metavar="FOLDER",
    required=True,
    type=paths.FILE_OR_FOLDER,
    help=str(_("Where to write adventure.md. Nothing is replaced.")),
)
@click.option(
    "--start",
    metavar="FILE",
    type=paths.FILE_OR_FOLDER,
    help=str(_("The first file, from inside the folder SOURCE.")),
)
@options.as_json
@options.lang
def command(source: Path, output: Path, start: Path | None, as_json: bool) -> None:
    try:
        with collector_paused():
            imported = import_book(source, output, start)
    except (Refusal, FaultyAdventure) as error:
        fail(error)
    if as_json:
        diagnostics = [found.as_json() for found in imported.diagnostics]
        options.print_json(structs.asdict(imported) | {"diagnostics": diagnostics})
        return
    for diagnostic in imported.diagnostics:
        echo(f"{diagnostic}\n")
    echo(imported.summary())
    play = f"solo play {quoted(output)}"
    echo(_("To play it: {command}", command=play))
