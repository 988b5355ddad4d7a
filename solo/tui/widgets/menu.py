"""A list of options, taken by number, by arrows and Enter, or by mouse."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from msgspec import Struct
from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content

from solo.tui.drawing.text import BLANK, MUTED, STRONG, Lines, fit, heading, one_line, spread, text, wrap
from solo.tui.widgets.pane import Pane
from solo.words import Words

_CURSOR = "▸"


class Item(Struct):
    id: str
    label: Words | Content
    detail: Words | Content = ""
    trailing: Words | Content = ""
    """Shown against the right edge."""
    enabled: bool = True
    checked: bool | None = None
    group: Words = ""
    """A heading to put above it."""
    key: str = ""
    """Shown in place of a number."""
    number: int = 0
    """Its number, where that is not its place in the list."""


class Menu(Pane):
    """A list to choose from. It calls back instead of posting a message, so a key typed ahead meets the new list."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose"),
        *(Binding(digit, f"digit('{digit}')") for digit in "0123456789"),
    ]

    def __init__(
        self,
        items: Iterable[Item] = (),
        on_choose: Callable[[str], object] | None = None,
        on_move: Callable[[str], object] | None = None,
        *,
        numbered: bool = True,
        stacked: bool = False,
        id: str | None = None,
    ) -> None:
        super().__init__(id=id, focusable=True)
        self._chosen, self._moved, self._numbered = on_choose, on_move, numbered
        self._stacked = stacked
        self.terse = False
        """Each detail is cut short to fit beside its label."""
        self.items: list[Item] = []
        self.cursor = 0
        self._numbers: dict[str, int] = {}
        self._typed = ""
        self._line_sources: dict[int, list[int | None]] = {}
        self._seek_cursor = True
        self.offer(items)

    @property
    def current(self) -> Item | None:
        return self.items[self.cursor] if self.items else None

    @property
    def current_id(self) -> str:
        return self.current.id if self.current else ""

    def offer(self, items: Iterable[Item], current: str | None = None) -> None:
        """Replaces the items. The cursor goes to the one whose id is `current`, else to the first enabled."""
        self.items = list(items)
        wanted = [index for index, item in enumerate(self.items) if item.id == current]
        self.cursor = next(iter(wanted or [i for i, item in enumerate(self.items) if item.enabled]), 0)
        numbered = [index for index, item in enumerate(self.items) if self._numbered and not item.key]
        self._numbers = {
            str(self.items[index].number or place): index for place, index in enumerate(numbered, 1)
        }
        self._typed, self.top, self._seek_cursor = "", 0, True
        self.redraw()
        self.refresh()

    def move_to(self, index: int) -> None:
        self.cursor, self._seek_cursor = index, True
        self.refresh()
        if self._moved:
            self._moved(self.items[index].id)

    def action_move(self, step: int) -> None:
        self._typed = ""
        if self.items:
            target, last = self.cursor + step, len(self.items) - 1
            self.move_to(target % len(self.items) if abs(step) == 1 else max(0, min(last, target)))

    def action_choose(self) -> None:
        self._typed = ""
        if self.current and self.current.enabled and self._chosen:
            self._chosen(self.current.id)

    def action_digit(self, digit: str) -> None:
        """Chooses by number. One that could start a longer number waits for Enter or its next digit."""
        typed = self._typed + digit if self._typed + digit in self._numbers else digit
        if typed in self._numbers:
            self._typed = typed
            self.move_to(self._numbers[typed])
            if typed + "0" not in self._numbers:
                self.action_choose()

    def on_click(self, event: events.Click) -> None:
        index = self._item_under(event)
        # A double click's second half would fall on whatever the first brought up.
        if index is not None and event.chain == 1:
            self.move_to(index)
            self.action_choose()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        index = self._item_under(event)
        if index is not None and index != self.cursor:
            self.move_to(index)

    def on_resize(self) -> None:
        self._seek_cursor = True

    def draw(self, width: int) -> Lines:
        keys = {index: number for number, index in self._numbers.items()}
        keys |= {index: item.key for index, item in enumerate(self.items) if item.key}
        key_width = max(map(len, keys.values()), default=0)
        margin = 2 + key_width + bool(key_width)
        labels = [_label(item) for item in self.items]
        trailing_width = max((text(item.trailing).cell_length for item in self.items), default=0)
        rooms = [width - margin - (trailing_width + 3 if item.trailing else 0) for item in self.items]
        column = width if self._stacked else _detail_column(self.items, labels, rooms, self.terse)
        lines: Lines = []
        owners = self._line_sources[width] = []
        for index, (item, label) in enumerate(zip(self.items, labels, strict=True)):
            if item.group:
                lines += [*([BLANK] if lines else []), *heading(item.group, width, f"bold {MUTED}")]
                owners += [None] * (len(lines) - len(owners))
            key = keys.get(index, "").rjust(key_width) if item.enabled else "✗".rjust(key_width)[:key_width]
            opening = fit(text(f"  {key}", STRONG if item.enabled else MUTED), margin)
            body = _body(item, label, rooms[index], width - margin, column, self.terse)
            lines.append(
                opening + spread(body[0].rstrip(), text(item.trailing), width - margin - bool(item.trailing))
            )
            lines += [line.pad_left(margin) for line in body[1:]]
            owners += [index] * len(body)
        return lines

    def visible_lines(self) -> Lines:
        owners, width = self._items_by_line(), self.size.width - 1
        if self.cursor not in owners:
            return super().visible_lines()
        first = owners.index(self.cursor)
        if self._seek_cursor:
            below = first + owners.count(self.cursor) - self.size.height
            self.top, self._seek_cursor = min(max(self.top, below), first if self.cursor else 0), False
        shown = super().visible_lines()
        for y, line in enumerate(shown):
            if owners[self.top + y] == self.cursor:
                marked = text(_CURSOR, STRONG) + line[1:] if self.top + y == first else line
                shown[y] = fit(marked, width).stylize_before("on $primary 18%")
        return shown

    def _items_by_line(self) -> list[int | None]:
        self.lines()
        return self._line_sources[self.drawing_width()]

    def _item_under(self, event: events.MouseEvent) -> int | None:
        offset, owners = event.get_content_offset(self), self._items_by_line()
        return (
            owners[self.top + offset.y] if offset is not None and self.top + offset.y < len(owners) else None
        )


def height_of(item: Item, width: int) -> int:
    """The lines that an item takes in a numbered list of this width, at the most."""
    margin, trailing = 5, text(item.trailing).cell_length
    return len(
        _body(item, _label(item), width - margin - (trailing and trailing + 4), width - margin, 0, False)
    )


def _label(item: Item) -> Content:
    label = text(item.label, "" if item.enabled else MUTED)
    if item.checked is None:
        return label
    return text("[✓] ", "bold $text-success") + label if item.checked else text("[ ] ", MUTED) + label


def _detail_column(items: Sequence[Item], labels: Lines, rooms: Sequence[int], terse: bool) -> int:
    """Where the details can all line up; 0 if each must follow its own label."""
    rows = [row for row in zip(items, labels, rooms, strict=True) if row[0].detail]
    column = max((label.cell_length + 2 for _item, label, _room in rows), default=0)
    fits = (
        column + text(item.detail).cell_length <= room or (terse and column <= room // 3)
        for item, _label, room in rows
    )
    return column if all(fits) else 0


def _body(item: Item, label: Content, room: int, width: int, column: int, terse: bool) -> Lines:
    """An item's label and detail. `room` is the first line's width, and `width` that of the others."""
    detail, lines = text(item.detail, MUTED), wrap(label, room)
    start = column or lines[-1].cell_length + 2
    if detail and (terse or start + detail.cell_length <= room):
        return [*lines[:-1], fit((fit(lines[-1], start) + one_line(detail)).rstrip(), room)]
    if not detail:
        return lines
    apart, run_on = lines + wrap(detail, width), wrap(Content.assemble(label, "  ", detail), room)
    return run_on if len(run_on) < len(apart) and not column else apart
