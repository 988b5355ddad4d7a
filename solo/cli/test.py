"""`solo test`: an adventure's walkthroughs."""

from pathlib import Path

import click

from solo.authoring.versions import adventures_at
from solo.authoring.walkthrough import Verdict, read_walkthroughs, run_walkthrough
from solo.authoring.walkthrough.coverage import KINDS, Coverage, Part
from solo.cli import lookup, options
from solo.cli.collector import collector_paused
from solo.cli.output import echo
from solo.story.diagnostics import Diagnostic
from solo.story.loader import load
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_KIND_WORDS = {"scenes": _("scenes"), "choices": _("choices"), "entries": _("entries")}
_UNREACHED = {"scenes": _("scene"), "choices": _("choice"), "entries": _("entry")}


@click.command(help=str(_("Run the walkthroughs of adventures, or of a folder of them.")))
@lookup.adventures
@click.option("--coverage", is_flag=True, help=str(_("List what no walkthrough reached.")))
@click.option(
    "--from-slot",
    metavar="NAME",
    callback=lookup.checked_slot,
    help=str(_("Print that saved game as a walkthrough.")),
)
@lookup.saves
@options.as_json
@options.lang
def command(
    adventures: tuple[str, ...], coverage: bool, from_slot: str | None, saves: Path, as_json: bool
) -> None:
    if from_slot:
        if len(adventures) > 1 or coverage:
            raise click.UsageError(str(_("--from-slot takes one adventure, and no --coverage.")))
        from solo.cli.slot_walkthrough import print_slot

        print_slot(adventures[0], from_slot, saves, as_json)
        return
    paths = [path for given in lookup.find_paths(adventures, saves) for path in adventures_at(given)]
    run = _Run(quiet=as_json, covering=coverage)
    for path in dict.fromkeys(paths):
        run.test(path)
    if as_json:
        options.print_json(run.as_json())
    else:
        echo(run.summary())
    raise SystemExit(1 if run.faults or not all(verdict.passed for verdict in run.verdicts) else 0)


class _Run:
    """Runs the walkthroughs of one adventure after another, and gathers the results."""

    def __init__(self, *, quiet: bool, covering: bool) -> None:
        self._quiet = quiet
        self._parts: list[Part] | None = [] if covering else None
        self.verdicts: list[Verdict] = []
        self.faults: list[Diagnostic] = []

    def test(self, path: Path) -> None:
        with collector_paused():
            loaded = load(path)
        walkthroughs, faults = (
            read_walkthroughs(loaded.adventure) if loaded.adventure else ([], loaded.diagnostics)
        )
        for fault in (fault for fault in faults if fault.is_error):
            self.faults.append(fault)
            self._say(f"{fault}\n")
        if loaded.adventure is None:
            return
        coverage = Coverage()
        for walkthrough in walkthroughs:
            self.verdicts.append(run_walkthrough(loaded.adventure, walkthrough, coverage))
            self._show(self.verdicts[-1])
        if self._parts is not None:
            parts = coverage.parts(loaded.adventure)
            self._parts += parts
            for part in (part for part in parts if not part.reached):
                what = _UNREACHED[part.kind]
                self._say(
                    _("{place}: not reached: {what} “{name}”", place=part.place, what=what, name=part.name)
                )

    def summary(self) -> Words:
        passed = sum(verdict.passed for verdict in self.verdicts)
        lines: list[Words] = [
            _("Passed: {passed}. Failed: {failed}.", passed=passed, failed=len(self.verdicts) - passed)
        ]
        if not self.verdicts:
            lines = [_("No walkthrough was run. Each one is a fenced block that opens with ```test NAME.")]
        if self._parts is not None:
            shares = [
                _("{reached} of {total} {kind}", kind=_KIND_WORDS[kind], **self._share(kind))
                for kind in KINDS
            ]
            lines.append(_("Reached: {shares}.", shares=joined(shares)))
        return joined(lines, "\n")

    def as_json(self) -> dict[str, object]:
        data: dict[str, object] = {
            "tests": [verdict.as_json() for verdict in self.verdicts],
            "diagnostics": [fault.as_json() for fault in self.faults],
        }
        if self._parts is not None:
            data["coverage"] = {
                kind: {**self._share(kind), "unreached": self._unreached(kind)} for kind in KINDS
            }
        return data

    def _share(self, kind: str) -> dict[str, int]:
        reached = [part.reached for part in self._parts or () if part.kind == kind]
        return {"reached": sum(reached), "total": len(reached)}

    def _unreached(self, kind: str) -> list[dict[str, object]]:
        missed = (part for part in self._parts or () if part.kind == kind and not part.reached)
        return [{"name": part.name, "file": part.place.file, "line": part.place.line} for part in missed]

    def _show(self, verdict: Verdict) -> None:
        where = f"{verdict.walkthrough.place.file}:{verdict.line}"
        if verdict.passed:
            self._say(_("{place}: passed: {name}", place=where, name=verdict.walkthrough.name))
            return
        self._say(_("{place}: FAILED: {name}", place=where, name=verdict.walkthrough.name))
        lines: list[Words] = [f"  {verdict.step}"] if verdict.step else []
        if verdict.expected is None:
            lines.append(verdict.message or "")
        else:
            lines += [
                _("Expected: {value}", value=verdict.expected),
                _("Found: {value}", value=verdict.actual),
            ]
        if verdict.lately:
            lines += [_("The last lines of play:"), *(f"  {line}" for line in verdict.last_lines())]
        self._say("".join(f"  {line}\n" for line in lines))

    def _say(self, words: Words) -> None:
        if not self._quiet:
            echo(words)
