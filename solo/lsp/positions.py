"""Converts between places in the loader's cleaned text and positions in the editor's own."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate

from lsprotocol.types import Position, Range
from pygls.workspace import PositionCodec

from solo.story.source import LINE_ENDS, clean, kept_offsets

_EDITOR_LINE_ENDS = re.compile(r"\r\n?|\n")
_LOADER_LINE_ENDS = re.compile(rf"{LINE_ENDS.pattern}|\n")


class _Lines:
    """A text's lines, counted from 0. What is worked out for one is kept."""

    def __init__(self, text: str, ends: re.Pattern[str], measure: Callable[[str], Sequence[int]]) -> None:
        # Diagnostics wait for this, and one character is found many times faster than any of several.
        self._ends = ends if "\r" in text or "\u2028" in text else re.compile("\n")
        self.starts = [0, *map(re.Match.end, self._ends.finditer(text))]
        self._text, self._measure = text, measure
        self._measured: dict[int, Sequence[int]] = {}

    def holding(self, offset: int) -> int:
        return bisect_right(self.starts, offset) - 1

    def text(self, line: int) -> str:
        end = self._ends.search(self._text, self.starts[line])
        return self._text[self.starts[line] : end.start() if end else None]

    def measured(self, line: int) -> Sequence[int]:
        if line not in self._measured:
            text = self.text(line)
            is_plain = text.isascii() and text.isprintable()
            self._measured[line] = range(len(text) + 1) if is_plain else self._measure(text)
        return self._measured[line]


class EditorText:
    """A file as the editor has it. An `offset` counts its characters; a line and column are a `Place`'s."""

    def __init__(self, text: str, codec: PositionCodec) -> None:
        self.text = text
        self._codec = codec
        self._bytes: dict[int, list[int]] = {}

    @cached_property
    def _editor(self) -> _Lines:
        units = self._codec.client_num_units
        return _Lines(self.text, _EDITOR_LINE_ENDS, lambda line: [*accumulate(map(units, line), initial=0)])

    @cached_property
    def _loader(self) -> _Lines:
        return _Lines(
            self.text,
            _LOADER_LINE_ENDS,
            lambda line: range(len(line) + 1) if clean(line) == line else kept_offsets(line),
        )

    @property
    def line_end(self) -> str:
        return found[0] if (found := _EDITOR_LINE_ENDS.search(self.text)) else "\n"

    def position(self, offset: int) -> Position:
        line = self._editor.holding(offset)
        return Position(line, _nth(self._editor.measured(line), offset - self._editor.starts[line]))

    def range(self, start: int, end: int) -> Range:
        return Range(self.position(start), self.position(end))

    def offset(self, position: Position) -> int:
        """One that is past the end of its line, or of the text, stands for that end."""
        if position.line >= len(self._editor.starts):
            return len(self.text)
        units = self._editor.measured(position.line)
        return self._editor.starts[position.line] + bisect_right(units, position.character) - 1

    def offset_of(self, line: int, column: int) -> int:
        if line > len(self._loader.starts):
            return len(self.text)
        return self._loader.starts[line - 1] + _nth(self._loader.measured(line - 1), column - 1)

    def offset_of_byte(self, line: int, byte: int) -> int:
        """As `offset_of`, for so many bytes into the cleaned line."""
        if line not in self._bytes:
            cleaned = clean(self._loader.text(line - 1))
            self._bytes[line] = [*accumulate((len(c.encode(errors="replace")) for c in cleaned), initial=0)]
        return self.offset_of(line, bisect_left(self._bytes[line], byte) + 1)

    def line_and_column(self, offset: int) -> tuple[int, int]:
        line = self._loader.holding(offset)
        return line + 1, max(1, bisect_right(self._loader.measured(line), offset - self._loader.starts[line]))


def _nth(values: Sequence[int], index: int) -> int:
    return values[min(index, len(values) - 1)]
