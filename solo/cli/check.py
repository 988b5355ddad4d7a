"""`solo check`: an adventure's faults."""

from contextlib import nullcontext
from pathlib import Path

import click

from solo.authoring.checking import Checker
from solo.authoring.deep.budget import DEFAULT_STEPS
from solo.authoring.versions import adventures_at
from solo.cli import lookup, options
from solo.cli.collector import collector_paused
from solo.story.diagnostics import Diagnostic
from solo.words import Words, catalog, joined

_ = catalog(__name__)


@click.command(help=str(_("Find the faults in adventures, or in a folder of them.")))
@click.argument(
    "adventures", metavar="ADVENTURE...", nargs=-1, required=True, shell_complete=lookup.complete_adventure
)
@click.option("--deep", is_flag=True, help=str(_("Also explore every state that play can reach.")))
@click.option(
    "--budget",
    metavar="STEPS",
    type=click.IntRange(min=1),
    help=str(_("How far --deep may search (default: {steps}).", steps=DEFAULT_STEPS)),
)
@click.option(
    "--strict", is_flag=True, help=str(_("Fail on warnings too, and on a search that is not complete."))
)
@lookup.saves
@options.as_json
@options.lang
def command(
    adventures: tuple[str, ...], deep: bool, budget: int | None, strict: bool, saves: Path, as_json: bool
) -> None:
    if budget and not deep:
        raise click.UsageError(str(_("--budget goes with --deep.")))
    given = {path: adventures_at(path) for path in (lookup.find_path(typed, saves) for typed in adventures)}
    paths = [path for held in given.values() for path in held]
    # A folder may be one gamebook, with a file for each passage. That is said once, at its end.
    books = {held[-1]: path for path, held in given.items()}
    checker = Checker((budget or DEFAULT_STEPS) if deep else None)
    for path in dict.fromkeys(paths):
        with nullcontext() if deep else collector_paused():
            found = checker.check(path, books.get(path))
        for diagnostic in found:
            if not as_json:
                click.echo(f"{diagnostic}\n")
    if as_json:
        _print_json(checker)
    else:
        for doubt in checker.unproven:
            click.echo(
                str(_("{place}: not proved: {message}", place=doubt.place, message=doubt.message)) + "\n"
            )
        click.echo(str(_summary(checker)))
    doubtful = strict and (checker.diagnostics or checker.unproven)
    raise SystemExit(1 if doubtful or any(diagnostic.is_error for diagnostic in checker.diagnostics) else 0)


def _print_json(checker: Checker) -> None:
    def described(diagnostic: Diagnostic) -> dict[str, object]:
        way = checker.walkthroughs.get((diagnostic.code, diagnostic.place))
        return diagnostic.as_json() | ({"walkthrough": way.as_markdown()} if way else {})

    unproven = [
        {"file": doubt.place.file, "line": doubt.place.line, "message": doubt.message}
        for doubt in checker.unproven
        if doubt.place
    ]
    diagnostics = list(map(described, checker.diagnostics))
    options.print_json({"diagnostics": diagnostics, "complete": not checker.unproven, "unproven": unproven})


def _summary(checker: Checker) -> Words:
    errors = sum(diagnostic.is_error for diagnostic in checker.diagnostics)
    warnings = len(checker.diagnostics) - errors
    checked = _.plural("{n} adventure", "{n} adventures", checker.checked)
    found = _(
        "{errors} and {warnings} in {checked}.",
        errors=_.plural("{n} error", "{n} errors", errors),
        warnings=_.plural("{n} warning", "{n} warnings", warnings),
        checked=checked,
    )
    sentences = [found if checker.diagnostics else _("No faults found in {checked}.", checked=checked)]
    if checker.unproven:
        sentences.append(_("The deep search is not complete."))
    elif checker.searched == checker.checked:
        sentences.append(_("The deep search is complete."))
    if checker.deep and checker.searched < checker.checked:
        sentences.append(_("An adventure is searched deeply only once it has no other errors."))
    return joined(sentences, " ")
