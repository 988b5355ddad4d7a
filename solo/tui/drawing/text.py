"""Makes any words safe to show, and lays them out in lines.

Textual reads a plain `str` as markup and lets escape codes through, so every word reaches the screen by `text`.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from textual.content import Content

from solo.story.spacing import NO_BREAK

Lines = list[Content]

MUTED = "$text-muted"
FAINT = "$foreground 30%"
ACCENT = "$text-primary"
STRONG = "bold $text-primary"
TONES = {"neutral": "", "good": "$text-success", "mixed": "$text-warning", "bad": "$text-error"}
TONE_SIGNS = {"neutral": "·", "good": "▲", "mixed": "◆", "bad": "▼"}
BLANK = Content("")

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_GLUE = "\u2800"
"""A blank that Textual does not take for a space, as it does a no-break one."""


def printable(words: object) -> str:
    return _CONTROLS.sub("", str(words)).replace("\t", " ")


def text(words: object, style: str = "") -> Content:
    """Words as `Content`, never read as markup. `Content` passes through, with `style` beneath its own."""
    content = words if isinstance(words, Content) else Content(printable(words))
    return content.stylize_before(style) if style and content else content


def one_line(words: object, style: str = "") -> Content:
    content = text(words, style)
    return Content(" ").join(content.split()) if "\n" in content.plain else content


def wrap(content: Content, width: int, first: Content | str = "", rest: Content | str | None = None) -> Lines:
    """Breaks text into lines. `first` opens the first, and `rest` (by default, as many spaces) the others."""
    opening = Content(first) if isinstance(first, str) else first
    room = max(1, width - opening.cell_length)
    lines = (
        [content] if content.cell_length <= room and "\n" not in content.plain else _wrapped(content, room)
    )
    if not opening:
        return lines
    hanging = " " * opening.cell_length if rest is None else rest
    return [Content.assemble(hanging if index else opening, line) for index, line in enumerate(lines)]


def _wrapped(content: Content, width: int) -> Lines:
    if NO_BREAK not in content.plain or _GLUE in content.plain:
        return content.wrap(width)
    lines = Content(content.plain.replace(NO_BREAK, _GLUE), list(content.spans)).wrap(width)
    return [Content(line.plain.replace(_GLUE, NO_BREAK), list(line.spans)) for line in lines]


def wrap_each(parts: Iterable[Content], width: int, bullet: Content | str = "") -> Lines:
    return [line for part in parts for line in wrap(part, width, bullet)]


def fit(content: Content, width: int) -> Content:
    """Pads or cuts to exactly `width` cells."""
    if content.cell_length > width:
        content = content.truncate(width, ellipsis=True) if width > 0 else BLANK
    return content.pad_right(width - content.cell_length) if content.cell_length < width else content


def spread(left: Content, right: Content, width: int) -> Content:
    """One line with `left` and `right` at its ends. `left` gives way if there is no room for both."""
    return fit(left, width - right.cell_length - 1) + " " + right if right else fit(left, width)


def centred(content: Content, width: int) -> Lines:
    return [line.pad_left(max(0, width - line.cell_length) // 2) for line in wrap(content, width)]


def heading(title: object, width: int, style: str = STRONG) -> Lines:
    *lines, last = wrap(text(title, style), width)
    return [*lines, last + text(" " + "─" * (width - last.cell_length - 1), FAINT)]


def flow(parts: Iterable[Content], width: int, gap: str = "  ") -> Lines:
    """Side by side, breaking lines between parts where it can."""
    lines: Lines = []
    for part in parts:
        if lines and lines[-1].cell_length + len(gap) + part.cell_length <= width:
            lines[-1] = Content.assemble(lines[-1], gap, part)
        else:
            lines += wrap(part, width)
    return lines


def beside(left: Sequence[Content], right: Sequence[Content], left_width: int) -> Lines:
    return [fit(one, left_width) + other for one, other in zip_longest(left, right, fillvalue=BLANK)]


def spaced(blocks: Iterable[Sequence[Content]]) -> Lines:
    """One under another, with a blank line between those that are not empty."""
    return [line for block in blocks if block for line in (BLANK, *block)][1:]


def columns(blocks: Sequence[Lines], count: int, column_width: int) -> Lines:
    """Whole blocks in reading order, in columns of about the same height."""
    if not blocks:
        return []
    height = max(map(len, blocks))
    while len(stacks := _stacked(blocks, height)) > count:
        height += 1
    lines = stacks[0]
    for index, stack in enumerate(stacks[1:], 1):
        lines = beside(lines, stack, index * column_width)
    return lines


def _stacked(blocks: Sequence[Lines], height: int) -> list[Lines]:
    stacks = [list(blocks[0])]
    for block in blocks[1:]:
        if len(stacks[-1]) + 1 + len(block) <= height:
            stacks[-1] += [BLANK, *block]
        else:
            stacks.append(list(block))
    return stacks
