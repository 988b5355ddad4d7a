"""A sheet's sections and rows."""

from collections.abc import Collection, Sequence

from textual.content import Content

from solo.play.characters.sections import Clock
from solo.rules.view import Dots, Row, Section, Stat, Tag, Track
from solo.tui.drawing.text import (
    ACCENT,
    FAINT,
    MUTED,
    TONES,
    Lines,
    columns,
    fit,
    heading,
    one_line,
    spaced,
    text,
    wrap,
)

COLUMN = 34
CHANGED = "◂"
_PIES = "○◔◑◕●"
_MOST_INLINE_BOXES = 12


def draw_sheet(sections: Sequence[Section], width: int, changed: Collection[int] = ()) -> Lines:
    """A sheet in as many columns as fit. `changed` holds the `id()` of each row to call out."""
    count = max(1, (width + 3) // COLUMN)
    column = (width + 3) // count
    blocks = [_section(section, column - 3, changed) for section in sections if section.rows]
    return columns(blocks, count, column) if count > 1 else spaced(blocks)


def inline(row: Row) -> Content:
    """A row in as few cells as will do, for a status line."""
    if isinstance(row, Tag):
        parts = [text(row.label, TONES[row.tone]), text(row.note, MUTED)]
    else:
        shows_note = isinstance(row, Stat) or (isinstance(row, Track) and row.filled > 0)
        note = text(row.note if shows_note else "", MUTED)
        room = 0 if isinstance(row, Clock) else _MOST_INLINE_BOXES
        parts = [text(row.label, MUTED), _value(row, room, gaps=False), note]
    return one_line(Content(" ").join(part for part in parts if part))


def keys_of(rows: Sequence[Row]) -> list[Content]:
    """What the marks on these rows stand for."""
    return [text(row.key, MUTED) for row in rows if isinstance(row, Track) and str(row.key)]


def _section(section: Section, width: int, changed: Collection[int]) -> Lines:
    labels = [text(row.label).cell_length for row in section.rows if not isinstance(row, Tag)]
    label_width = min(max([9, *labels]), width * 3 // 5) + 1
    room = width - label_width - 2
    boxes = [row.size for row in section.rows if type(row) is Track and row.size <= room]
    gaps = max(boxes, default=0) * 2 - 1 <= room
    lines = heading(section.title, width)
    for row in section.rows:
        drawn = _row(row, width - 2, label_width, gaps)
        if id(row) in changed:
            drawn[0] = fit(drawn[0], width - 1).stylize("bold") + text(CHANGED, "bold $text-accent")
        lines += drawn
    return lines


def _row(row: Row, width: int, label_width: int, gaps: bool) -> Lines:
    if isinstance(row, Tag):
        lines = wrap(text(row.label, TONES[row.tone]), width, text("• ", MUTED))
    else:
        is_empty = isinstance(row, Dots) and not row.filled
        label, value = one_line(row.label, MUTED if is_empty else ""), _value(row, width - label_width, gaps)
        if label.cell_length < label_width:
            lines = wrap(value, width, fit(label, label_width))
        else:
            lines = wrap(label, width) + wrap(value, width, " " * label_width)
    note = one_line(row.note, f"italic {MUTED}")
    if note and lines[-1].cell_length + 1 + note.cell_length <= width:
        lines[-1] += text(" ") + note
    elif note:
        lines += wrap(note, width, "  ")
    return lines + [line for key in keys_of([row]) for line in wrap(key, width, "  ")]


def _value(row: Track | Dots | Stat, room: int, gaps: bool) -> Content:
    if isinstance(row, Stat):
        return text(row.value, f"bold {TONES[row.tone]}")
    style = ACCENT if isinstance(row, Dots) else TONES[row.tone] or ACCENT
    count, empty = text(f"{row.filled}/{row.size}", f"bold {style}"), max(0, row.size - row.filled)
    if isinstance(row, Clock):
        quarter = (
            0 if not row.filled else 4 if not empty else min(3, max(1, round(4 * row.filled / row.size)))
        )
        pie = text(f"{_PIES[quarter]} ", style)
        if row.size + 3 + count.cell_length > room:
            return pie + count
        return Content.assemble(pie, ("▰" * row.filled, style), ("▱" * empty, MUTED), " ", count)
    if max(row.size, row.filled) > room:
        return count + text(f" {row.marks}" if isinstance(row, Track) and row.marks else "", style)
    if isinstance(row, Dots):
        return text("●" * row.filled, style) + text("○" * empty, FAINT)
    gap = " " if gaps else ""
    filled = text(gap.join(row.marks.ljust(row.filled, "■")), f"bold {style}")
    return Content(gap).join(part for part in (filled, text(gap.join("□" * empty), MUTED)) if part)
