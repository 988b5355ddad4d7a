"""Chances as labelled bars."""

from collections.abc import Sequence
from fractions import Fraction

from textual.content import Content

from solo.rules.odds import Odds, Outcomes, Stakes, fraction_text, percent
from solo.tui.drawing.text import ACCENT, FAINT, MUTED, TONES, Lines, fit, text, wrap, wrap_each
from solo.words import catalog

_ = catalog(__name__)

SMALL_BAR = 10
WARNING = f"bold {TONES['bad']}"
_FILLS = {"good": "█", "mixed": "▓", "bad": "░", "neutral": "▒"}


def outcome_tone(outcomes: Outcomes, name: str) -> str:
    """An outcome's colour. A success that ranks below the one that it falls back to is mixed."""
    if not outcomes.successes:
        return "neutral"
    if name not in outcomes.successes:
        return "bad"
    return (
        "mixed"
        if outcomes.fallbacks.get(name) in outcomes.results[: outcomes.results.index(name)]
        else "good"
    )


def bar(chance: Fraction, cells: int, style: str = ACCENT) -> Content:
    filled, empty = _shares([chance, 1 - chance], cells)
    return text("━" * filled, style) + text("┄" * empty, FAINT)


def chance_bar(chance: Fraction, cells: int = SMALL_BAR) -> Content:
    """A chance as a figure, after a bar if it has `cells`, small enough to stand beside an option."""
    tone = "good" if chance >= Fraction(2, 3) else "mixed" if chance >= Fraction(1, 3) else "bad"
    if not cells:
        return text(percent(chance), f"bold {TONES[tone]}")
    return bar(chance, cells, TONES[tone]) + text(percent(chance).rjust(5), "bold")


def draw_odds(odds: Odds, width: int, *, exact: bool = False) -> Lines:
    """A bar for each outcome that can happen; `exact` adds its fraction where that is short enough to read."""
    rows = [(name, text(odds.outcomes.names.label(name)), chance) for name, chance in odds.possible()]
    label_width = min(width // 2, max((label.cell_length for _name, label, _chance in rows), default=0))
    fractions = [fraction_text(chance) if exact else "" for _name, _label, chance in rows]
    fraction_width = max(map(len, fractions), default=0)
    fraction_width = fraction_width + 2 if 0 < fraction_width <= width // 3 else 0
    cells = max(4, min(40, width - label_width - fraction_width - 7))
    return [
        Content.assemble(
            fit(label, label_width + 2),
            bar(chance, cells, TONES[outcome_tone(odds.outcomes, name)] or ACCENT),
            text(percent(chance).rjust(5), "bold"),
            text(f"  {fraction}" if fraction_width else "", MUTED),
        )
        for (name, label, chance), fraction in zip(rows, fractions, strict=True)
    ]


def odds_bar(odds: Odds, width: int) -> Content:
    """All the outcomes in one bar."""
    possible = odds.possible()
    widths = _shares([chance for _name, chance in possible], width - len(possible) + 1)
    tones = [outcome_tone(odds.outcomes, name) for name, _chance in possible]
    segments = zip(tones, widths, strict=True)
    return Content(" ").join(text(_FILLS[tone] * cells, TONES[tone] or ACCENT) for tone, cells in segments)


def odds_figures(odds: Odds) -> list[Content]:
    figures = _whose(odds)
    for name, chance in odds.possible():
        label, style = (
            str(odds.outcomes.names.label(name)),
            TONES[outcome_tone(odds.outcomes, name)] or ACCENT,
        )
        # Without it, one outcome's chance runs into the number that names the next.
        gap = ": " if any(character.isdigit() for character in label) else " "
        figures.append(text(label + gap, style) + text(percent(chance), "bold"))
    return figures


def draw_stakes(stakes: Stakes, width: int, *, exact: bool = False) -> Lines:
    """The roll, its odds, and then what hangs on it."""
    odds = [*_whose(stakes.odds), *draw_odds(stakes.odds, width, exact=exact)] if stakes.odds else []
    return [*wrap(text(stakes.summary, "bold"), width), *odds, *draw_stakes_details(stakes, width)]


def draw_warnings(stakes: Stakes, width: int) -> Lines:
    return wrap_each((text(warning, WARNING) for warning in stakes.warnings), width, text("! ", WARNING))


def draw_stakes_details(stakes: Stakes, width: int) -> Lines:
    details = wrap_each((text(detail, MUTED) for detail in stakes.details), width, text("· ", MUTED))
    return draw_warnings(stakes, width) + details


def _whose(odds: Odds) -> list[Content]:
    return [text(_("For you:"), MUTED)] if odds.defending else []


def _shares(chances: Sequence[Fraction], cells: int) -> list[int]:
    """Divides the cells among the chances. Whatever can happen gets at least one cell."""
    shares = [max(1, round(chance * cells)) if chance else 0 for chance in chances]
    if shares:
        shares[shares.index(max(shares))] += cells - sum(shares)
    return shares
