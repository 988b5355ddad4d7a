"""Who is fighting, in what order, and how they stand."""

from textual.content import Content

from solo.rules.view import FighterView, FightView
from solo.tui.drawing.sheet import inline
from solo.tui.drawing.text import MUTED, STRONG, TONES, Lines, beside, fit, flow, one_line, text
from solo.words import catalog

_ = catalog(__name__)

_WIDEST_NAME = 20


def draw_fight(fight: FightView, width: int, most_lines: int | None = None) -> Lines:
    """A line or two a fighter. Short of room, each gets one, and those who are out are left off first."""
    name_width = min(_WIDEST_NAME, max(text(fighter.name).cell_length for fighter in fight.fighters))
    blocks = [_fighter(fighter, name_width, width) for fighter in fight.fighters]
    if most_lines is None or sum(map(len, blocks)) <= most_lines:
        return [line for block in blocks for line in block]
    lines = [fit(block[0], width - 1) + "…" if block[1:] else block[0] for block in blocks]
    if len(lines) <= most_lines:
        return lines
    fighters = fight.fighters
    by_interest = sorted(range(len(lines)), key=lambda i: (not fighters[i].acting, bool(fighters[i].out)))
    kept = sorted(by_interest[: max(1, most_lines - 1)])
    rest = _("… and {count} more, on the sheet", count=len(lines) - len(kept))
    return [*(lines[index] for index in kept), text(f"  {rest}", MUTED)]


def _fighter(fighter: FighterView, name_width: int, width: int) -> Lines:
    side = text("● ", TONES["good"]) if fighter.friendly else text("✕ ", TONES["bad"])
    style = f"strike {MUTED}" if fighter.out else "bold" if fighter.acting else ""
    name = Content.assemble(
        text("▶ " if fighter.acting else "  ", STRONG), side, fit(one_line(fighter.name, style), name_width)
    )
    parts = [text(fighter.out, f"italic {MUTED}")] if fighter.out else list(map(inline, fighter.rows))
    taken = name.cell_length + 2
    return beside([name], flow(parts, width - taken), taken)
