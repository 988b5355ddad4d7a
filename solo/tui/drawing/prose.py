"""Story text with the author's emphasis, and its tables."""

from collections.abc import Iterable
from itertools import zip_longest

from textual.content import Content

from solo.play.text.entries import labelled_rows
from solo.story.grids import Alignment, Grid
from solo.story.prose import BOLD, CODE, FOOTNOTE, HIGHLIGHTED, ITALIC, STRUCK, TITLE, Run
from solo.tui.drawing.text import BLANK, FAINT, MUTED, Lines, fit, text, wrap

_EMPHASES = {
    ITALIC: "italic",
    BOLD: "bold",
    CODE: "$text-accent",
    STRUCK: "strike",
    HIGHLIGHTED: "reverse",
    FOOTNOTE: MUTED,
    TITLE: "bold",
}
_GAP = "  "
_NARROWEST_COLUMN = 8
_HALVES_BEFORE = {"left": 0, "center": 1, "right": 2}


def styled(runs: Iterable[Run]) -> Content:
    """Prose, with the author's emphasis."""
    return Content("").join(
        text(run.text, " ".join(style for flag, style in _EMPHASES.items() if run.style & flag))
        for run in runs
    )


def draw_grid(grid: Grid, width: int) -> Lines:
    """In columns, of which the widest wrap. Where even that does not fit, a row at a time."""
    rows = [[styled(cell) for cell in row] for row in grid.rows]
    rows[0] = [text(cell, "bold") for cell in rows[0]]
    wanted = [
        max(1, *(cell.cell_length for cell in column)) for column in zip_longest(*rows, fillvalue=BLANK)
    ]
    room = width - len(_GAP) * (len(wanted) - 1)
    limits = range(width, _NARROWEST_COLUMN - 1, -1)
    widest = next((most for most in limits if sum(min(most, each) for each in wanted) <= room), None)
    if widest is None:
        return [line for row in labelled_rows(grid) for line in wrap(styled(row), width, text("· ", FAINT))]
    widths = [min(widest, each) for each in wanted]
    header, *body = (_row(row, widths, grid.alignments) for row in rows)
    rule = text(_GAP.join("─" * each for each in widths), FAINT)
    return [*header, *[rule] * bool(header), *(line for row in body for line in row)]


def _row(cells: list[Content], widths: list[int], alignments: list[Alignment]) -> Lines:
    columns = [wrap(cell, width) for cell, width in zip(cells, widths, strict=False)]
    return [
        Content(_GAP).join(map(_aligned, line, widths, alignments))
        for line in zip_longest(*columns, fillvalue=BLANK)
    ]


def _aligned(line: Content, width: int, alignment: Alignment) -> Content:
    return fit(line.pad_left(max(0, width - line.cell_length) * _HALVES_BEFORE[alignment] // 2), width)
