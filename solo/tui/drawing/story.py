"""A transcript's entries: prose, choices, dice and what they changed."""

from textual.content import Content

from solo.play.text.entries import BLOCK_TYPES, callout_tone, opens_callout
from solo.saves.entries import Entry
from solo.story.grids import Grid, Runs, parts_of
from solo.story.prose import Run, Shape
from solo.tui.drawing.dice import draw_dice, inline_dice
from solo.tui.drawing.prose import draw_grid, styled
from solo.tui.drawing.text import (
    ACCENT,
    BLANK,
    FAINT,
    MUTED,
    STRONG,
    TONE_SIGNS,
    TONES,
    Lines,
    centred,
    fit,
    heading,
    one_line,
    text,
    wrap,
)

_BLOCKS = BLOCK_TYPES | {"choice"}
_MARGINS = {
    "choice": ("❯ ", STRONG),
    "answer": ("› ", ACCENT),
    "notice": ("! ", "$text-warning"),
    "error": ("✗ ", "$text-error"),
    "note": ("✎ ", "italic $text-accent"),
    "oracle": ("✦ ", "$text-accent"),
    "element": ("+ ", "$text-accent"),
    "table": ("✦ ", "$text-accent"),
    "clock": ("◔ ", "$text-accent"),
}


def draw_entry(
    entry: Entry, before: Entry | None, width: int, *, explain: bool = False, dense: bool = False
) -> Lines:
    """An entry, with the space that goes between it and the one `before`. `dense` saves lines."""
    if entry.brief is not None and not explain:
        return _brief(entry, width)
    lines = _entry(entry, width, dense)
    for step in entry.why if explain else ():
        lines += wrap(text(step, MUTED), width, text("  · ", MUTED))
    if before is None or (dense and entry.type == "round"):
        return lines
    return [*_space_between(before, entry), *lines]


def _brief(entry: Entry, width: int) -> Lines:
    """What a narration has told already gets one dim line, or none."""
    dice = inline_dice(entry.dice) + "  " if entry.dice else Content()
    return [fit(text("  ") + dice + one_line(entry.brief or "", MUTED), width)] if entry.brief else []


def _entry(entry: Entry, width: int, dense: bool) -> Lines:
    if entry.type == "text":
        return _passage(entry.runs or [Run(entry.text)], entry.shape, width)
    words, tone = styled(entry.runs) or text(entry.text), TONES[entry.tone]
    if entry.type in ("narration", "prose"):
        return wrap(words, width)
    if entry.type == "scene":
        return heading(words, width)
    if entry.type == "recap":
        return wrap(words, width, text("▎ ", ACCENT), text("▎ ", ACCENT))
    if entry.type in ("round", "session"):
        return heading(words, width, f"bold {MUTED}")
    if entry.type == "ending":
        return centred(text(Content.assemble("◆  ", words, "  ◆"), f"bold {tone or ACCENT}"), width)
    if entry.dice and dense:
        return wrap(inline_dice(entry.dice, entry.tone) + "  " + text(words, tone), width, "  ")
    if entry.dice:
        return draw_dice(entry.dice, width, entry.tone, text(words, tone))
    sign, style = _MARGINS.get(entry.type, (f"{TONE_SIGNS[entry.tone]} ", tone or MUTED))
    return wrap(text(words, style), width, text(sign, style))


def _passage(runs: Runs, shape: Shape, width: int) -> Lines:
    if shape.kind == "rule":
        return centred(text("·  ·  ·", MUTED), width)
    # However deep the nesting, most of the line is left to the words.
    first = rest = _bars(shape, shape.quotes) + "  " * min(shape.indent - (shape.kind == "item"), 6)
    if shape.kind == "code":
        first = rest = first + text("│ ", FAINT)
    if shape.kind == "item":
        marker = shape.marker if shape.marker[:1].isdigit() else "•"
        first, rest = first + text(f"{marker} ", ACCENT), rest + " " * (len(marker) + 1)
    style = "italic " * bool(shape.quotes and not shape.callout) + "bold underline" * (
        shape.kind == "heading"
    )
    room = max(1, width - first.cell_length)
    lines = [
        line
        for part in parts_of(runs)
        for line in (
            draw_grid(part, room) if isinstance(part, Grid) else wrap(text(styled(part), style.strip()), room)
        )
    ]
    return [(rest if index else first) + line for index, line in enumerate(lines)] if first else lines


def _bars(shape: Shape, quotes: int) -> Content:
    return text("▎ " * min(quotes, 4), TONES[callout_tone(shape.callout)] or ACCENT)


def _space_between(before: Entry, entry: Entry) -> Lines:
    if before.type == entry.type == "text":
        above, below = before.shape, entry.shape
        if above.kind == below.kind == "item":
            return []
        is_apart = opens_callout(entry) or above.callout != below.callout
        return [_bars(below, min(above.quotes, below.quotes) - is_apart)]
    if before.type == "round" or (before.type == "choice" and entry.type not in _BLOCKS):
        return []
    return [BLANK] if before.type in _BLOCKS or entry.type in _BLOCKS else []
