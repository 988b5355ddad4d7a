"""Who is fighting, in what order, and how they stand."""

from textual.content import Content

from solo.rules.view import FighterView, FightView
from solo.tui.drawing.sheet import inline, keys_of
from solo.tui.drawing.text import MUTED, STRONG, TONES, Lines, beside, fit, flow, one_line, text
from solo.words import catalog

_ = catalog(__name__)

_WIDEST_NAME = 20


def draw_fight(fight: FightView, width: int, most_lines: int | None = None) -> Lines:
    """A line or two a fighter. Short of room, each gets one, or all but the hero share lines, the foes first."""
    name_width = min(_WIDEST_NAME, max(text(fighter.name).cell_length for fighter in fight.fighters))
    blocks = [_fighter(fighter, name_width, width) for fighter in fight.fighters]
    if most_lines is None or sum(map(len, blocks)) <= most_lines:
        return [line for block in blocks for line in block]
    lines = [fit(block[0], width - 1) + "…" if block[1:] else block[0] for block in blocks]
    if len(lines) <= most_lines:
        return lines
    hero = [line for line, fighter in zip(lines, fight.fighters, strict=True) if fighter.is_hero]
    others = [fighter for fighter in fight.fighters if not fighter.is_hero]
    others.sort(key=lambda fighter: (not fighter.acting, bool(fighter.out), fighter.friendly))
    for count in range(len(others), 0, -1):
        rest = [text(_("… and {count} more, on the sheet", count=len(others) - count), MUTED)]
        packed = flow([*map(_in_brief, others[:count]), *rest * (count < len(others))], width)
        if len(packed) < most_lines:
            break
    return [*hero, *packed]


def _in_brief(fighter: FighterView) -> Content:
    """A fighter's name and first row, to share a line with others."""
    state = _state(fighter)[:1]
    return Content(" ").join([_name(fighter, min(_WIDEST_NAME, text(fighter.name).cell_length)), *state])


def _fighter(fighter: FighterView, name_width: int, width: int) -> Lines:
    name = _name(fighter, name_width)
    taken = name.cell_length + 2
    state = flow(_state(fighter), width - taken)
    keyed = state if fighter.out else flow([*_state(fighter), *keys_of(fighter.rows)], width - taken)
    return beside([name], keyed if len(keyed) == len(state) else state, taken)


def _name(fighter: FighterView, width: int) -> Content:
    side = text("● ", TONES["good"]) if fighter.friendly else text("✕ ", TONES["bad"])
    style = f"strike {MUTED}" if fighter.out else "bold" if fighter.acting else ""
    turn = text("▶ " if fighter.acting else "  ", STRONG)
    return Content.assemble(turn, side, fit(one_line(fighter.name, style), width))


def _state(fighter: FighterView) -> list[Content]:
    return [text(fighter.out, f"italic {MUTED}")] if fighter.out else list(map(inline, fighter.rows))
