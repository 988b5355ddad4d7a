"""`solo export`: a playthrough as Markdown, or as one HTML page."""

from pathlib import Path

import click

from solo.cli import lookup, options, paths
from solo.cli.output import echo, fail
from solo.play.export.document import Document, campaign_document, prose_of, saved_document
from solo.play.export.formats import is_html, render
from solo.play.reading import read_campaign, read_game
from solo.words import catalog

_ = catalog(__name__)


@click.command(help=str(_("Print a saved game as Markdown or HTML. It has the choices, rolls and notes.")))
@click.argument("typed", metavar="ADVENTURE", shell_complete=lookup.complete_adventure)
@lookup.campaign
@lookup.slot
@click.option(
    "--output",
    "-o",
    metavar="FILE",
    type=paths.OUTPUT_FILE,
    help=str(_("Write it to this file: an HTML page if its name ends in .html.")),
)
@click.option("--html", is_flag=True, help=str(_("Make one self-contained HTML page.")))
@click.option("--explain", is_flag=True, help=str(_("Show how each roll was worked out.")))
@click.option("--prose", is_flag=True, help=str(_("Leave out the rules: only the scenes and the writing.")))
@options.force
@options.as_json
@lookup.saves
@options.lang
def command(
    typed: str,
    campaign: bool,
    slot: str,
    output: Path | None,
    html: bool,
    explain: bool,
    prose: bool,
    force: bool,
    as_json: bool,
    saves: Path,
) -> None:
    if html and as_json and not output:
        raise click.UsageError(str(_("Use --html or --json, not both.")))
    own_files: list[Path | None] = []
    if game := lookup.find_campaign(typed, saves, required=campaign):
        document, slot = campaign_document(*read_campaign(game.folder)), game.slot
    else:
        adventure = lookup.need_adventure(typed, saves)
        document = saved_document(adventure, *read_game(adventure, saves, slot))
        own_files = [source.path for source in adventure.sources]
    document = prose_of(document) if prose else document
    if output is None:
        if as_json:
            options.print_json(_as_json(document))
        else:
            echo(render(document, html=html, explain=explain), nl=False)
        return
    if any(path and paths.is_same(path, output) for path in own_files):
        fail(_("{path} is part of the adventure itself. Choose another name.", path=output))
    paths.write_output(output, render(document, html=html or is_html(output), explain=explain), force)
    if as_json:
        options.print_json({"slot": slot, "file": output})
    else:
        echo(_("Exported “{slot}” to {path}.", slot=slot, path=output))


def _as_json(document: Document) -> dict[str, object]:
    entries = [
        {
            "type": entry.type,
            "text": entry.text,
            "dice": [die.face for die in entry.dice],
            "explanation": entry.why,
        }
        for entry in document.entries
    ]
    return {"title": document.title, "byline": document.byline, "entries": entries}
