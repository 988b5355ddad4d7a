"""Chances as labelled bars."""

from collections.abc import Sequence
from fractions import Fraction

from textual.content import Content

from solo.rules.odds import Odds, Outcomes, Stakes, percent
from solo.tui.drawing.text import ACCENT, FAINT, MUTED, TONES, Lines, fit, flow, text, wrap, wrap_each

SMALL_BAR = 10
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


def chance_bar(chance: Fraction) -> Content:
    """A chance as a bar and a figure, small enough to stand beside an option."""
    tone = "good" if chance >= Fraction(2, 3) else "mixed" if chance >= Fraction(1, 3) else "bad"
    return bar(chance, SMALL_BAR, TONES[tone]) + text(percent(chance).rjust(5), "bold")


def draw_odds(odds: Odds, width: int, *, exact: bool = False) -> Lines:
    """A bar for each outcome that can happen; `exact` adds its fraction where that is short enough to read."""
    rows = [(name, text(odds.outcomes.names.label(name)), chance) for name, chance in odds.possible()]
    label_width = min(width // 2, max((label.cell_length for _name, label, _chance in rows), default=0))
    fractions = [str(chance) if exact else "" for _name, _label, chance in rows]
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


def draw_odds_strip(odds: Odds, width: int) -> Lines:
    """All the outcomes in one bar, with their figures beneath."""
    possible = odds.possible()
    widths = _shares([chance for _name, chance in possible], width - len(possible) + 1)
    segments, figures = [], []
    for (name, chance), cells in zip(possible, widths, strict=True):
        tone = outcome_tone(odds.outcomes, name)
        style = TONES[tone] or ACCENT
        segments.append(text(_FILLS[tone] * cells, style))
        label = str(odds.outcomes.names.label(name))
        # Without it, one outcome's chance runs into the number that names the next.
        gap = ": " if any(character.isdigit() for character in label) else " "
        figures.append(text(label + gap, style) + text(percent(chance), "bold"))
    return [Content(" ").join(segments), *flow(figures, width)]


def draw_stakes(stakes: Stakes, width: int, *, compact: bool = False, exact: bool = False) -> Lines:
    """The roll, its odds, and then what hangs on it."""
    lines = wrap(text(stakes.summary, "bold"), width)
    if stakes.odds:
        lines += (
            draw_odds_strip(stakes.odds, width) if compact else draw_odds(stakes.odds, width, exact=exact)
        )
    return lines + draw_stakes_details(stakes, width)


def draw_stakes_details(stakes: Stakes, width: int) -> Lines:
    return wrap_each((text(detail, MUTED) for detail in stakes.details), width, text("· ", MUTED))


def _shares(chances: Sequence[Fraction], cells: int) -> list[int]:
    """Divides the cells among the chances. Whatever can happen gets at least one cell."""
    shares = [max(1, round(chance * cells)) if chance else 0 for chance in chances]
    if shares:
        shares[shares.index(max(shares))] += cells - sum(shares)
    return shares
