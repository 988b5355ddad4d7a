"""The tables in a passage, as rows of cells for each face to draw."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, TypeAlias

from msgspec import Struct

from solo.story.prose import CELL, CENTRED, RIGHT, Run, lines_of, tidy

Runs: TypeAlias = Sequence[Run]
Alignment: TypeAlias = Literal["left", "center", "right"]

_ALIGNMENTS: dict[int, Alignment] = {RIGHT: "right", CENTRED: "center"}


class Grid(Struct):
    rows: list[list[Runs]]
    """The first is the header. A row ends at its last cell that is not empty."""
    alignments: list[Alignment]
    """One for each column."""


def parts_of(runs: Runs) -> Iterator["Grid | Runs"]:
    """A passage's tables, and the text above and below them."""
    if not any(run.style & CELL for run in runs):
        yield runs
        return
    for is_table, lines in groupby(lines_of(runs), lambda line: any(run.style & CELL for run in line)):
        if not is_table:
            yield from filter(None, [tidy(run for line in lines for run in (*line, Run("\n")))])
        elif (grid := _grid(list(lines))).alignments:
            yield grid


def _grid(lines: list[list[Run]]) -> Grid:
    header, *body = map(_cells, lines)
    rows = [header, *filter(None, body)]
    styles = [run.style & (RIGHT | CENTRED) for run in lines[0] if run.style & CELL for _bar in run.text]
    count = max(map(len, rows))
    return Grid(rows, [_ALIGNMENTS.get(style, "left") for style in (styles + [0] * count)[:count]])


def _cells(line: list[Run]) -> list[Runs]:
    typed: list[list[Run]] = [[]]
    for run in line:
        if run.style & CELL:
            typed += ([] for _bar in run.text)
        else:
            typed[-1].append(run)
    cells: list[Runs] = [tidy(cell) for cell in typed]
    while cells and not cells[-1]:
        cells.pop()
    return cells if cells and cells[0] else cells[1:]
