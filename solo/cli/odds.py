"""`solo odds`: a roll's exact odds."""

from pathlib import Path
from typing import Any

import click

from solo.authoring.standalone import StandaloneRoll
from solo.cli import finding, options, trials
from solo.cli.learning.charts import chart_lines, table_lines
from solo.cli.learning.throws import sheet_note
from solo.learn.rolls import knob_spec, odds_table, pools_by_knob, pools_like
from solo.rules.odds import Odds
from solo.words import catalog

_ = catalog(__name__)


@click.command(
    help=str(_("Chart a roll's exact odds. SPEC is what follows “roll” in an adventure.")),
    context_settings=trials.SPEC_MAY_BE_NEGATIVE,
)
@click.argument("system", shell_complete=trials.complete_system)
@click.argument("words", metavar="SPEC", nargs=-1)
@click.option("--table", is_flag=True, help=str(_("Show a range of pools. SPEC may then be left out.")))
@trials.hero
@finding.saves
@options.as_json
@options.lang
def command(
    system: str, words: tuple[str, ...], table: bool, hero: str | None, saves: Path, as_json: bool
) -> None:
    rules, spec = trials.need_system(system), trials.spec_of(words)
    sandbox = rules.sandbox() if table else None
    with trials.refusals_as_usage():
        sheet = trials.roller(rules, spec, hero, saves)
        trial = StandaloneRoll(sheet, knob_spec(sandbox, {}) if sandbox and not spec else spec)
        stakes, rows = trial.stakes(), []
        if table:
            pools = pools_by_knob(sandbox, {}) if sandbox and not spec else pools_like(sandbox, trial.spec)
            rows = odds_table(sheet, pools)
    if as_json:
        ranged = {"table": [{"spec": row.spec, **_as_data(row.odds)} for row in rows]} if table else {}
        options.print_json(_as_data(stakes.odds) | ranged)
    else:
        lines = table_lines(rows) if table else chart_lines(stakes, consequences=hero is not None)
        click.echo("\n".join([*lines, *sheet_note(sheet, spec, hero)]))


def _as_data(odds: Odds | None) -> dict[str, Any]:
    chances = odds.possible() if odds else []
    return {"outcomes": {name: {"p": float(p), "exact": str(p)} for name, p in chances}}
