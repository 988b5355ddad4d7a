"""A widget that shows lines drawn for its width."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from solo.tui.drawing.text import TONES, Lines, fit, text, wrap
from solo.tui.widgets.unscrolled import Unscrolled
from solo.words import language

Draw = Callable[[int], Lines]
WHEEL_LINES = 3
_THUMB, _GROOVE = "$foreground 40%", "$foreground 12%"


def paragraph(words: object, style: str = "") -> Draw:
    return lambda width: wrap(text(words, style), width)


def error_paragraph(words: object) -> Draw:
    return paragraph(f"✗ {words}", TONES["bad"])


def with_scrollbar(lines: Sequence[Content], size: Size, start: float, end: float) -> Lines:
    """Adds a scrollbar. `start` and `end` are the shares of the whole above the first line and the last."""
    first = min(size.height - 1, max(start > 0, int(start * size.height)))
    last = max(first, min(size.height - 1 - (end < 1), round(end * size.height) - 1))
    padded = [*lines, *[text("")] * (size.height - len(lines))]
    return [
        fit(line, size.width - 1) + (text("┃", _THUMB) if first <= y <= last else text("│", _GROOVE))
        for y, line in enumerate(padded)
    ]


def _are_same(before: Lines, after: Lines) -> bool:
    return len(before) == len(after) and all(map(Content.is_same, before, after))


class Pane(Unscrolled, Widget):
    """Shows what a `Draw` gives. It is as tall as that unless styled otherwise, and scrolls if need be.

    It keeps its last column for the scrollbar, and draws again when the width or the language changes.
    """

    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)"),
    ]

    def __init__(self, draw: Draw | None = None, *, id: str | None = None, focusable: bool = False) -> None:
        super().__init__(id=id)
        self.can_focus = focusable
        self.auto_links = False
        self.top = 0
        self._draw = draw
        self._drawn: dict[tuple[int, str], Lines] = {}

    def show(self, draw: Draw | None, *, from_top: bool = True) -> None:
        self._draw = draw
        if from_top and self.top:
            self.top = 0
            self.refresh()
        self.redraw()

    def redraw(self) -> None:
        """Draws again, and repaints only if the lines have changed, since painting costs far more."""
        before = self._drawn.get((self.drawing_width(), language())) if self.display else None
        self._drawn.clear()
        if before is None or not _are_same(before, self.lines()):
            self.clear_cached_dimensions()
            self.refresh(layout=self.styles.is_auto_height)

    def draw(self, width: int) -> Lines:
        return self._draw(width) if self._draw else []

    def drawing_width(self, width: int | None = None) -> int:
        return max(8, (self.size.width if width is None else width) - 1)

    def lines(self, width: int | None = None) -> Lines:
        key = (self.drawing_width(width), language())
        if key not in self._drawn:
            self._drawn[key] = self.draw(key[0])
        return self._drawn[key]

    def visible_lines(self) -> Lines:
        self.top = max(0, min(self.top, len(self.lines()) - self.size.height))
        return self.lines()[self.top : self.top + self.size.height]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines(width))

    def render(self) -> Content:
        shown, total = self.visible_lines(), len(self.lines())
        if len(shown) < total:
            shown = with_scrollbar(shown, self.size, self.top / total, (self.top + len(shown)) / total)
        return Content("\n").join(shown)

    def scroll_lines(self, count: int) -> None:
        self.top = max(0, min(self.top + count, len(self.lines()) - self.size.height))
        self.refresh()

    def action_move(self, step: int) -> None:
        self.scroll_lines(step)

    def action_page(self, step: int) -> None:
        self.action_move(step * max(1, self.size.height - 1))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.scroll_lines(WHEEL_LINES)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.scroll_lines(-WHEEL_LINES)
