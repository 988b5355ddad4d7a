"""Odds as bars and tables of text."""

from collections.abc import Sequence
from fractions import Fraction

from solo.cli.learning.articles import page_lines, page_width, wrapped
from solo.learn.rolls import PoolOdds, odds_grid
from solo.rules.odds import Stakes, percent
from solo.words import catalog

_ = catalog(__name__)

_EIGHTHS = " ▏▎▍▌▋▊▉"
_LONGEST_FRACTION = 24
_SHORTEST_BAR, _LONGEST_BAR = 10, 40


def chart_lines(stakes: Stakes, *, consequences: bool = True) -> list[str]:
    lines, odds = wrapped(stakes.summary), stakes.odds
    if odds:
        rows = [(str(odds.outcomes.names.label(name)), chance) for name, chance in odds.possible()]
        label_width = max(len(label) for label, _chance in rows)
        longest = max(len(str(chance)) for _label, chance in rows)
        exact = longest <= _LONGEST_FRACTION
        cells = max(_SHORTEST_BAR, min(_LONGEST_BAR, page_width() - label_width - longest * exact - 10))
        lines.append("")
        for label, chance in rows:
            drawn = f"{label:{label_width}}  {percent(chance):>4}  {_bar(chance, cells):{cells}}"
            lines.append(f"{drawn}  {chance}" if exact else drawn.rstrip())
        if odds.outcomes.successes:
            lines += ["", str(_("Chance of success: {chance}", chance=percent(odds.success)))]
    return lines + [line for detail in stakes.details if consequences for line in wrapped(detail, "· ")]


def table_lines(rows: Sequence[PoolOdds]) -> list[str]:
    clauses = rows[0].spec.partition(",")[2].strip() if rows else ""
    return [*([clauses, ""] if clauses else []), *page_lines([odds_grid(rows, page_width())])]


def _bar(chance: Fraction, cells: int) -> str:
    whole, part = divmod(max(1, round(chance * cells * 8)), 8)
    return "█" * whole + _EIGHTHS[part].strip()
