"""The story so far. Only what is on screen is ever laid out, so a long game costs no more than a short one."""

import re
from collections.abc import Callable, Sequence

from textual import events
from textual.content import Content
from textual.widget import Widget

from solo.rules.events import Die
from solo.saves.entries import Entry
from solo.tui.drawing.story import draw_entry
from solo.tui.drawing.text import BLANK, MUTED, Lines, text
from solo.tui.widgets.pane import WHEEL_LINES, with_scrollbar
from solo.tui.widgets.unscrolled import Unscrolled
from solo.words import catalog, joined, language

_ = catalog(__name__)

Position = tuple[int, int]
"""An entry's index, and a line of it."""

_MOST_KEPT = 400
_GUTTER = 2


class StoryView(Unscrolled, Widget):
    """The scrolling transcript. It shows new text from its first line, until the reader scrolls."""

    ALLOW_SELECT = False

    def __init__(self, on_explain: Callable[[int], object], read_on_key: Callable[[], str]) -> None:
        super().__init__()
        self.auto_links = False
        self.story: Sequence[Entry] = ()
        self.has_unread = False
        self.dense = False
        self.explains = False
        """Each roll is shown with its working."""
        self.left_out: int | None = None
        """An entry that is being shown elsewhere."""
        self._explain, self._read_on_key = on_explain, read_on_key
        self._new = self._read = 0
        self._scrolled_to: Position | None = None
        self._rolling: tuple[int, Entry] | None = None
        self._highlight = ""
        self._drawn: dict[int, Lines] = {}
        self._drawn_for: tuple[object, ...] = ()
        self._entry_by_line: list[int] = []

    def follow(self, story: Sequence[Entry], new: int | None = None) -> None:
        """Shows the story as it now stands. `new` is where the unread entries start, if that has moved."""
        self.story, self._scrolled_to, self._highlight = story, None, ""
        self._new = min(self._new if new is None else new, max(0, len(story) - 1))
        # What has been read fades, but not while the player is still weighing a choice about it.
        has_news = any(
            story[index].type not in ("choice", "answer") for index in range(self._new, len(story))
        )
        self._read = self._new if has_news else min(self._read, self._new)
        self._drawn.clear()
        self.refresh()

    def show_rolling(self, index: int, dice: Sequence[Die]) -> None:
        """Shows these dice in place of that entry, and nothing after them."""
        self._rolling = (index, Entry("roll", "", dice=tuple(dice)))
        self._drawn.pop(index, None)
        self.refresh()

    def stop_rolling(self) -> None:
        self._rolling = None
        self._drawn.clear()
        self.refresh()

    def go_to(self, index: int, highlight: str = "") -> None:
        self._highlight = highlight
        self._drawn.clear()
        self._scroll_to_position((index, 0))

    def scroll_lines(self, count: int) -> None:
        self._scroll_to_position(self._shifted(self._top(), count))

    def scroll_pages(self, count: int) -> None:
        self.scroll_lines(count * max(1, self.size.height - 2))

    def scrolled_to(self) -> int | None:
        """The last entry in view, if the reader has scrolled away from the end."""
        return (
            self._entry_by_line[-1] if self._entry_by_line and self._scrolled_to and self.has_unread else None
        )

    def on_mouse_scroll_down(self) -> None:
        self.scroll_lines(WHEEL_LINES)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_lines(-WHEEL_LINES)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is None or not self.story or self._rolling:
            return
        if offset.x == self.size.width - 1:
            self._scroll_to_position((len(self.story) * offset.y // max(1, self.size.height - 1), 0))
        elif self.has_unread and offset.y == self.size.height - 1:
            self.scroll_pages(1)
        elif offset.y < len(self._entry_by_line) and self.story[self._entry_by_line[offset.y]].why:
            self._explain(self._entry_by_line[offset.y])

    def render(self) -> Content:
        height, top, count = self.size.height, self._top(), self._count()
        lines: Lines = []
        self._entry_by_line = []
        index, skipped = top
        while index < count and len(lines) <= height:
            drawn = self._lines(index)[skipped:]
            was_read = index < self._read and self._scrolled_to is None
            lines += [line.stylize(MUTED) for line in drawn] if was_read else drawn
            self._entry_by_line += [index] * len(drawn)
            index, skipped = index + 1, 0
        unread = self.has_unread = len(lines) > height > 1
        del lines[height:], self._entry_by_line[height:]
        if unread:
            more = text(joined(["▼", _.within("below", "more")], " "), "bold $text-accent")
            more = text(f"{self._read_on_key()}  ", MUTED) + more
            lines[-1] = more.pad_left(max(0, self.size.width - _GUTTER - more.cell_length))
        if unread or top > (0, 0):
            start = (top[0] + 0.5 * bool(top[1])) / count
            lines = with_scrollbar(lines, self.size, start, (index - 0.5) / count if unread else 1)
        return Content("\n").join(lines)

    def _count(self) -> int:
        return self._rolling[0] + 1 if self._rolling else len(self.story)

    def _lines(self, index: int) -> Lines:
        if index == self.left_out:
            return []
        width = max(10, self.size.width - _GUTTER)
        manner = (width, language(), self.dense, self.explains)
        if self._drawn_for != manner or len(self._drawn) > _MOST_KEPT:
            self._drawn_for, self._drawn = manner, {}
        if index not in self._drawn:
            rolling = self._rolling
            entry = rolling[1] if rolling and rolling[0] == index else self.story[index]
            before = self.story[index - 1] if index else None
            lines = draw_entry(entry, before, width, explain=self.explains, dense=self.dense)
            for word in self._highlight.split():
                pattern = re.compile(re.escape(word), re.IGNORECASE)
                lines = [line.highlight_regex(pattern, style="reverse") for line in lines]
            self._drawn[index] = lines
        return self._drawn[index]

    def _top(self) -> Position:
        if not self.story:
            return (0, 0)
        wanted = self._scrolled_to
        if wanted is None:
            wanted = (self._new, int(self._lines(self._new)[:1] == [BLANK]))
        return min(wanted, self._last_top())

    def _last_top(self) -> Position:
        return self._shifted((self._count(), 0), -self.size.height)

    def _shifted(self, position: Position, lines: int) -> Position:
        index, line = position[0], position[1] + lines
        while line < 0 and index > 0:
            index -= 1
            line += len(self._lines(index))
        while index < self._count() - 1 and line >= len(self._lines(index)):
            line -= len(self._lines(index))
            index += 1
        return (index, max(0, line))

    def _scroll_to_position(self, position: Position) -> None:
        self._scrolled_to = min(position, self._last_top())
        self.refresh()
