"""`solo check`: an adventure's faults."""

import sys
from contextlib import nullcontext
from pathlib import Path

import click

from solo.authoring.checking import Checker
from solo.authoring.deep.budget import DEFAULT_STEPS
from solo.authoring.deep.listener import Listener
from solo.authoring.versions import adventures_at
from solo.cli import lookup, options
from solo.cli.collector import collector_paused
from solo.cli.output import echo
from solo.story.diagnostics import Diagnostic
from solo.words import Words, catalog

_ = catalog(__name__)


@click.command(help=str(_("Find the faults in adventures, or in a folder of them.")))
@lookup.adventures
@click.option(
    "--deep",
    is_flag=True,
    help=str(_("Also find how a player is stranded, or prove that none is.")),
)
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
    given = {path: adventures_at(path) for path in lookup.find_paths(adventures, saves)}
    paths = [path for held in given.values() for path in held]
    # A folder may be one gamebook, with a file for each passage. That is said once, at its end.
    books = {held[-1]: path for path, held in given.items()}
    printer = _Printer(as_json)
    checker = Checker((budget or DEFAULT_STEPS) if deep else None, listener=printer)
    for path in dict.fromkeys(paths):
        with nullcontext() if deep else collector_paused():
            found = checker.check(path, books.get(path))
        for diagnostic in found:
            printer.found(diagnostic)
    printer.clear()
    if as_json:
        _print_json(checker)
    else:
        _print_summary(checker)
    doubtful = strict and (checker.diagnostics or checker.unproven)
    raise SystemExit(1 if doubtful or any(diagnostic.is_error for diagnostic in checker.diagnostics) else 0)


class _Printer(Listener):
    """Prints each fault once, as soon as it is found, and keeps a line of progress on a terminal."""

    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json
        self._printed: set[int] = set()
        self._width = 0

    def progress(self, stage: Words, share: float) -> None:
        if sys.stderr.isatty():
            line = str(
                _("Deep check: {stage} ({percent}% of the budget)", stage=stage, percent=int(100 * share))
            )
            click.echo("\r" + line.ljust(self._width), nl=False, err=True)
            self._width = len(line)

    def found(self, error: Diagnostic) -> None:
        if not self._as_json and id(error) not in self._printed:
            self._printed.add(id(error))
            self.clear()
            echo(f"{error}\n")

    def clear(self) -> None:
        if self._width:
            click.echo(f"\r{' ' * self._width}\r", nl=False, err=True)
        self._width = 0


def _print_json(checker: Checker) -> None:
    def described(diagnostic: Diagnostic) -> dict[str, object]:
        way = checker.walkthroughs.get((diagnostic.code, diagnostic.place))
        return diagnostic.as_json() | ({"walkthrough": way.as_markdown()} if way else {})

    doubts = {
        kind: [{"file": each.place.file, "line": each.place.line, "message": each.message} for each in found]
        for kind, found in (("unproven", checker.unproven), ("assumed", checker.assumed))
    }
    diagnostics = list(map(described, checker.diagnostics))
    verdict = {"complete": not checker.unproven, "proved": checker.proved}
    options.print_json({"diagnostics": diagnostics, **verdict, **doubts})


def _print_summary(checker: Checker) -> None:
    for doubt in checker.unproven:
        echo(str(_("{place}: left open: {message}", place=doubt.place, message=doubt.message)) + "\n")
    for doubt in checker.assumed:
        echo(str(_("{place}: assumed: {message}", place=doubt.place, message=doubt.message)) + "\n")
    errors = sum(diagnostic.is_error for diagnostic in checker.diagnostics)
    warnings = len(checker.diagnostics) - errors
    checked = _.plural("{n} adventure", "{n} adventures", checker.checked)
    found = _(
        "{errors} and {warnings} in {checked}.",
        errors=_.plural("{n} error", "{n} errors", errors),
        warnings=_.plural("{n} warning", "{n} warnings", warnings),
        checked=checked,
    )
    echo(found if checker.diagnostics else _("No faults found in {checked}.", checked=checked))
    if checker.deep:
        echo(_verdict(checker))


def _verdict(checker: Checker) -> Words:
    if checker.walkthroughs:
        return _("Verdict: faulty. A game was played that is stranded or fails, as shown above.")
    if checker.proved:
        return _("Verdict: proved. The heroes on offer can always get to an ending.")
    if checker.searched < checker.checked:
        return _("Verdict: not settled. An adventure is searched deeply only once it has no other errors.")
    return _(
        "Verdict: not settled. See above: {assumed} assumed, {open} left open.",
        assumed=len(checker.assumed),
        open=len(checker.unproven),
    )
