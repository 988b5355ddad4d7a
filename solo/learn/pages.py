"""A reference's Markdown as blocks that any screen can lay out."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

import pyromark
from msgspec import Struct

from solo.story.prose import BOLD, CODE, ITALIC, Run, plain

Runs: TypeAlias = list[Run]
COLUMN_GAP = 2
_RULING_LABELS = ("Ruling.", "Criterio.")
_SHORT_CELL = 8
_STYLES = {"Emphasis": ITALIC, "Strong": BOLD}


class Prose(Struct):
    runs: Runs
    marker: str = ""
    """A list item's bullet or number."""
    depth: int = 0
    """How many lists it is in."""

    @property
    def is_ruling(self) -> bool:
        """Whether it is a decision of ours, and not the game's. Such a paragraph opens with `**Ruling.**`."""
        return bool(self.runs) and self.runs[0].style == BOLD and self.runs[0].text in _RULING_LABELS

    @property
    def opening(self) -> str:
        """The indent and the marker that go before its first line."""
        return "  " * (self.depth - 1) + f"{self.marker:1} " if self.depth else ""


class Example(Struct):
    lines: list[str]


class Grid(Struct):
    rows: list[list[Runs]]
    """The first is the header."""

    def column_widths(self, width: int) -> list[int] | None:
        """Fits the columns to a width, narrowing the widest first. None if that would break a word."""
        columns = [[plain(cell) for cell in column] for column in zip(*self.rows, strict=True)]
        widths = [max(1, *map(len, column)) for column in columns]
        least = [
            max([1, *(len(word) for cell in column for word in _unbreakable(cell))]) for column in columns
        ]
        room = width - COLUMN_GAP * (len(columns) - 1)
        if sum(least) > room:
            return None
        while sum(widths) > room:
            loose = (index for index, taken in enumerate(widths) if taken > least[index])
            widths[max(loose, key=widths.__getitem__)] -= 1
        return widths

    def as_list(self) -> list[Prose]:
        """Each row as an item that names its columns, for where a table has no room."""
        header, *rows = self.rows
        items = []
        for first, *cells in rows:
            runs = [Run(f"{plain(header[0])} ", ITALIC), *(Run(run.text, run.style | BOLD) for run in first)]
            named = [(name, cell) for name, cell in zip(header[1:], cells, strict=True) if cell]
            for index, (name, cell) in enumerate(named):
                runs += [Run("; " if index else ": "), Run(f"{plain(name)} ", ITALIC), *cell]
            items.append(Prose(runs, "•", 1))
        return items


Block: TypeAlias = Prose | Example | Grid


def read_page(markdown: str) -> list[Block]:
    return _Reader(markdown).blocks


def with_spacing(blocks: Sequence[Block]) -> Iterator[tuple[Block, bool]]:
    """Each block, and whether a blank line goes above it. The items of a list have none between them."""
    for before, block in zip([None, *blocks], blocks, strict=False):
        in_list = all(isinstance(each, Prose) and each.marker for each in (before, block))
        yield block, before is not None and not in_list


def texts_of(blocks: Sequence[Block]) -> Iterator[str]:
    """Each paragraph, example and table row, without its styles."""
    for block in blocks:
        if isinstance(block, Prose):
            yield plain(block.runs)
        elif isinstance(block, Example):
            yield " ".join(block.lines)
        else:
            yield from (": ".join(map(plain, row)) for row in block.rows)


class _Reader:
    def __init__(self, markdown: str) -> None:
        self.blocks: list[Block] = []
        self._runs: Runs | None = None
        self._style = 0
        self._next_numbers: list[int | None] = []
        self._grid = Grid([])
        self._example: Example | None = None
        self._address = ""
        events: Iterator[Any] = pyromark.events(markdown, options=pyromark.Options.ENABLE_TABLES)
        for event in events:
            kind, value = _unpack(event)
            if kind == "Start":
                self._start(*_unpack(value))
            elif kind == "End":
                self._end(_unpack(value)[0])
            elif kind == "Text" and self._example is not None:
                self._example.lines += value.splitlines()
            elif kind in ("Text", "Code"):
                self._add(value, CODE if kind == "Code" else 0)
            elif kind in ("SoftBreak", "HardBreak"):
                self._add(" ")

    def _add(self, text: str, style: int = 0) -> None:
        if self._runs is None:
            self._runs = []
            self.blocks.append(Prose(self._runs, "", len(self._next_numbers)))
        self._runs.append(Run(text, self._style | style))

    def _start(self, tag: str, detail: Any) -> None:
        if tag in _STYLES or tag == "Heading":
            self._style |= _STYLES.get(tag, BOLD)
        elif tag == "Link":
            self._address = detail["dest_url"] if "://" in detail["dest_url"] else ""
        elif tag == "List":
            self._next_numbers.append(detail)
        elif tag == "Item":
            number, self._runs = self._next_numbers[-1], []
            self._next_numbers[-1] = None if number is None else number + 1
            marker = "•" if number is None else f"{number}."
            self.blocks.append(Prose(self._runs, marker, len(self._next_numbers)))
        elif tag == "CodeBlock":
            self._example, self._runs = Example([]), None
            self.blocks.append(self._example)
        elif tag == "Table":
            self._grid = Grid([])
            self.blocks.append(self._grid)
        elif tag in ("TableHead", "TableRow"):
            self._grid.rows.append([])
        elif tag == "TableCell":
            self._runs = []
            self._grid.rows[-1].append(self._runs)

    def _end(self, tag: str) -> None:
        self._style &= ~_STYLES.get(tag, BOLD if tag == "Heading" else 0)
        if tag == "Link" and self._address:
            self._add(f" ({self._address})")
        elif tag == "List":
            self._next_numbers.pop()
        elif tag not in (*_STYLES, "Link", "Image"):
            self._runs, self._example = None, None


def _unbreakable(cell: str) -> list[str]:
    return [cell] if len(cell) <= _SHORT_CELL else cell.split()


def _unpack(event: Any) -> tuple[str, Any]:
    return (event, None) if isinstance(event, str) else next(iter(event.items()))
