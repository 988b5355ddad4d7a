"""`solo test`: an adventure's walkthroughs."""

import click

from solo.authoring.walkthrough import run_walkthrough, walkthroughs_of
from solo.cli import options
from solo.story.loader import load
from solo.words import catalog

_ = catalog(__name__)


@click.command(help=str(_("Run adventures' walkthroughs.")))
@click.argument("adventures", metavar="ADVENTURE...", nargs=-1, required=True)
@options.lang
def command(adventures: tuple[str, ...]) -> None:
    failed = False
    for loaded in map(load, adventures):
        if loaded.adventure is None:
            click.echo("\n".join(map(str, loaded.diagnostics)))
            failed = True
            continue
        for walkthrough in walkthroughs_of(loaded.adventure):
            verdict = run_walkthrough(loaded.adventure, walkthrough)
            failed |= verdict.message is not None
            click.echo(
                f"{walkthrough.place.file}:{verdict.line}: {walkthrough.name}: {verdict.message or 'ok'}"
            )
    raise SystemExit(failed)
