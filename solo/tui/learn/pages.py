"""The reference's blocks, drawn."""

from collections.abc import Sequence
from itertools import zip_longest

from textual.content import Content

from solo.learn.pages import COLUMN_GAP, Block, Example, Grid, with_spacing
from solo.tui.drawing.prose import styled
from solo.tui.drawing.text import ACCENT, BLANK, FAINT, MUTED, TONES, Lines, fit, text, wrap


def draw_page(blocks: Sequence[Block], width: int) -> Lines:
    lines: Lines = []
    for block, spaced in with_spacing(blocks):
        lines += [BLANK] * spaced + _draw_block(block, width)
    return lines


def _draw_block(block: Block, width: int) -> Lines:
    if isinstance(block, Example):
        margin = text("│ ", FAINT)
        return [
            part for line in block.lines for part in wrap(text(line, "$text-accent"), width, margin, margin)
        ]
    if isinstance(block, Grid):
        return _draw_grid(block, width)
    if block.is_ruling:
        margin = text("┆ ", TONES["mixed"])
        return wrap(styled(block.runs), width, margin, margin)
    return wrap(styled(block.runs), width, text(block.opening, ACCENT))


def _draw_grid(grid: Grid, width: int) -> Lines:
    widths = grid.column_widths(width)
    if widths is None:
        return draw_page(grid.as_list(), width)
    gap, lines = Content(" " * COLUMN_GAP), []
    for index, row in enumerate(grid.rows):
        cells = [
            wrap(text(styled(cell), "" if index else MUTED), room)
            for cell, room in zip(row, widths, strict=True)
        ]
        drawn = [gap.join(map(fit, parts, widths)) for parts in zip_longest(*cells, fillvalue=BLANK)]
        # Rows may take several lines, so every other one is shaded.
        lines += [
            line.stylize_before("on $foreground 6%") if index and not index % 2 else line for line in drawn
        ]
        lines += [gap.join(text("─" * room, FAINT) for room in widths)] * (index == 0)
    return lines
