"""`solo odds`: a roll's exact odds."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from solo.authoring.excerpts import bar
from solo.authoring.standalone import StandaloneRoll
from solo.cli import lookup, options
from solo.cli.output import echo
from solo.cli.system_arguments import (
    SPEC_MAY_BE_NEGATIVE,
    complete_system,
    hero_option,
    need_system,
    refusals_as_usage,
    sheet_for,
    sheet_note,
    spec_of,
)
from solo.learn.rolls import (
    PoolOdds,
    knob_spec,
    odds_grid,
    odds_table,
    pools_by_knob,
    pools_like,
    success_words,
)
from solo.learn.text import page_lines, page_width, wrapped
from solo.rules.odds import Odds, Stakes, fraction_text, percent
from solo.words import catalog

_ = catalog(__name__)

_LONGEST_FRACTION = 24
_SHORTEST_BAR, _LONGEST_BAR = 10, 40


@click.command(
    help=str(_("Chart a roll's exact odds. SPEC is what follows “roll” in an adventure.")),
    context_settings=SPEC_MAY_BE_NEGATIVE,
)
@click.argument("system", shell_complete=complete_system)
@click.argument("words", metavar="SPEC", nargs=-1)
@click.option("--table", is_flag=True, help=str(_("Show a range of pools. SPEC may then be left out.")))
@hero_option
@lookup.saves
@options.as_json
@options.lang
def command(
    system: str, words: tuple[str, ...], table: bool, hero: str | None, saves: Path, as_json: bool
) -> None:
    rules, spec = need_system(system), spec_of(words)
    sandbox = rules.sandbox() if table else None
    with refusals_as_usage():
        sheet = sheet_for(rules, spec, hero, saves)
        roll = StandaloneRoll(sheet, knob_spec(sandbox, {}) if sandbox and not spec else spec)
        stakes, rows = roll.stakes(), []
        if table:
            pools = pools_by_knob(sandbox, {}) if sandbox and not spec else pools_like(sandbox, roll.spec)
            rows = odds_table(sheet, pools)
    if as_json:
        ranged = {"table": [{"spec": row.spec, **_as_data(row.odds)} for row in rows]} if table else {}
        options.print_json(_as_data(stakes.odds) | ranged)
    else:
        lines = _table_lines(rows) if table else _chart_lines(stakes, consequences=hero is not None)
        echo("\n".join([*lines, *sheet_note(sheet, spec, hero)]))


def _as_data(odds: Odds | None) -> dict[str, Any]:
    chances = odds.possible() if odds else []
    return {"outcomes": {name: {"p": float(p), "exact": fraction_text(p)} for name, p in chances}}


def _chart_lines(stakes: Stakes, *, consequences: bool = True) -> list[str]:
    lines, odds = wrapped(stakes.summary), stakes.odds
    if odds:
        rows = [(str(odds.outcomes.names.label(name)), chance) for name, chance in odds.possible()]
        label_width = max(len(label) for label, _chance in rows)
        longest = max(len(fraction_text(chance)) for _label, chance in rows)
        exact = longest <= _LONGEST_FRACTION
        cells = max(_SHORTEST_BAR, min(_LONGEST_BAR, page_width() - label_width - longest * exact - 10))
        lines.append("")
        for label, chance in rows:
            drawn = f"{label:{label_width}}  {percent(chance):>4}  {bar(chance, cells):{cells}}"
            lines.append(f"{drawn}  {chance}" if exact else drawn.rstrip())
        if odds.outcomes.successes:
            lines += ["", str(success_words(odds.success))]
    lines += [line for warning in stakes.warnings if consequences for line in wrapped(warning, "! ")]
    return lines + [line for detail in stakes.details if consequences for line in wrapped(detail, "· ")]


def _table_lines(rows: Sequence[PoolOdds]) -> list[str]:
    clauses = rows[0].spec.partition(",")[2].strip() if rows else ""
    return [*([clauses, ""] if clauses else []), *page_lines([odds_grid(rows, page_width())])]
