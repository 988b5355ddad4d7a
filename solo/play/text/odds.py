"""Stakes and odds in words."""

from fractions import Fraction

from solo.rules.odds import Odds, Stakes, fraction_text, percent
from solo.words import Words, catalog, joined

_ = catalog(__name__)

_LONGEST_FRACTION = 15


def odds_line(odds: Odds, *, exact: bool = False) -> str:
    """Each outcome's chance. `exact` adds each fraction that is short enough to read."""
    figures = (f"{odds.outcomes.names.label(name)}, {_figure(p, exact)}" for name, p in odds.possible())
    if odds.defending:
        return str(_("Odds for you: {figures}.", figures=joined(figures, "; ")))
    return str(_("Odds: {figures}.", figures=joined(figures, "; ")))


def chance_words(chance: Fraction, odds: Odds | None) -> str:
    """A chance of success at the roll that has these `odds`."""
    if odds and odds.aim:
        return f"{percent(chance)} {odds.aim}"
    return str(_("{percent} to succeed", percent=percent(chance)))


def warning_words(warning: Words) -> Words:
    return _("Warning: {warning}", warning=warning)


def stakes_lines(stakes: Stakes, *, exact: bool = False) -> list[str]:
    odds = [odds_line(stakes.odds, exact=exact)] if stakes.odds else []
    warnings = (str(warning_words(warning)) for warning in stakes.warnings)
    return [str(stakes.summary), *odds, *warnings, *map(str, stakes.details)]


def terse_stakes_lines(stakes: Stakes, with_summary: bool) -> list[str]:
    success = stakes.odds.shown_success if stakes.odds else None
    chance = "" if success is None else f"; {chance_words(success, stakes.odds)}"
    return [
        *[f"{stakes.summary}{chance}"] * with_summary,
        *(str(warning_words(warning)) for warning in stakes.warnings),
    ]


def _figure(chance: Fraction, exact: bool) -> str:
    readable = exact and chance < 1 and len(fraction_text(chance)) <= _LONGEST_FRACTION
    return f"{percent(chance)} ({chance})" if readable else percent(chance)
