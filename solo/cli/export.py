"""`solo export`: a playthrough as Markdown, or as one HTML page."""

from pathlib import Path

import click

from solo.cli import lookup, options
from solo.play.export.account import Account, saved_account
from solo.play.export.files import FileInTheWay, write_file
from solo.play.export.formats import names_a_page, render
from solo.play.reading import read_game
from solo.saves.entries import harmless
from solo.words import catalog

_ = catalog(__name__)


@click.command(help=str(_("Print a saved game, with its choices, rolls and notes, as Markdown or HTML.")))
@click.argument("typed", metavar="ADVENTURE", shell_complete=lookup.complete_adventure)
@lookup.slot
@click.option(
    "--output",
    "-o",
    metavar="FILE",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help=str(_("Write it to this file: an HTML page if its name ends in .html.")),
)
@click.option("--html", is_flag=True, help=str(_("Make one self-contained HTML page.")))
@click.option("--explain", is_flag=True, help=str(_("Show how each roll was worked out.")))
@click.option("--force", is_flag=True, help=str(_("Replace the file if it exists.")))
@options.as_json
@lookup.saves
@options.lang
def command(
    typed: str,
    slot: str,
    output: Path | None,
    html: bool,
    explain: bool,
    force: bool,
    as_json: bool,
    saves: Path,
) -> None:
    if html and as_json and not output:
        raise click.UsageError(str(_("Use --html or --json, not both.")))
    adventure = lookup.need_adventure(typed, saves)
    account = saved_account(adventure, *read_game(adventure, saves, slot))
    if output is None:
        if as_json:
            options.print_json(_as_json(account))
        else:
            click.echo(render(account, html=html, explain=explain), nl=False)
        return
    if any(source.path and _is_same(source.path, output) for source in adventure.sources):
        lookup.fail(_("{path} is part of the adventure itself. Choose another name.", path=output))
    try:
        write_file(output, render(account, html=html or names_a_page(output), explain=explain), replace=force)
    except FileInTheWay:
        lookup.fail(_("{path} already exists. Choose another name, or use --force.", path=output))
    if as_json:
        options.print_json({"slot": slot, "file": output})
    else:
        click.echo(harmless(str(_("Exported “{slot}” to {path}.", slot=slot, path=output))))


def _is_same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


def _as_json(account: Account) -> dict[str, object]:
    entries = [
        {
            "type": entry.type,
            "text": entry.text,
            "dice": [die.face for die in entry.dice],
            "explanation": entry.why,
        }
        for entry in account.entries
    ]
    return {"title": account.title, "byline": account.byline, "entries": entries}
