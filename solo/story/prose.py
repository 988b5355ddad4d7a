"""Story text as it is shown: runs of styled text, and the shape of the block that holds them."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from solo.story.spacing import NO_BREAK, closes_up, closes_up_at_gap, single_spaced

ITALIC, BOLD, CODE, STRUCK, HIGHLIGHTED = 1, 2, 4, 8, 16
FOOTNOTE, TITLE = 32, 64
"""The text of a footnote, and the title of a callout."""
CELL, RIGHT, CENTRED = 128, 256, 512
"""The `|` that opens a table's cell, and how that cell is aligned."""

UNSEEN, ADDED = 1024, 2048
"""Keys are made from the text as it was typed: with markup that is never shown, and less what is shown for it."""
AFTER_GAP = 4096
"""It follows something that prints nothing, such as an instruction."""
_SHOWN_STYLES = UNSEEN - 1
_SPACES = " " + NO_BREAK


class Run(Struct, frozen=True, array_like=True):
    text: str
    style: int = 0
    """A sum of the flags above. `tidy` acts on the last three, and drops them."""


class Shape(Struct, frozen=True, omit_defaults=True):
    kind: Literal["paragraph", "heading", "item", "code", "rule"] = "paragraph"
    quotes: int = 0
    """How many block quotes it is in."""
    indent: int = 0
    """How many prose lists it is in."""
    marker: str = ""
    """An item's bullet or number."""
    callout: str = ""
    """The type of the callout that it is in, such as `warning`. A callout counts among the `quotes`."""


def tidy(runs: Iterable[Run]) -> tuple[Run, ...]:
    """A passage as it is shown: with no gaps where instructions and markup stood, and its footnotes last."""
    kept: list[Run] = []
    at_gap = False
    for run in _footnotes_last(runs):
        at_gap |= bool(run.style & AFTER_GAP)
        if run.style & UNSEEN:
            continue
        text, style = run.text if run.style & CODE else single_spaced(run.text), run.style & _SHOWN_STYLES
        if not kept:
            text = text.lstrip()
        elif at_gap and closes_up_at_gap(plain(kept[-3:]), text):
            _trim(kept, _SPACES)
            text = text.lstrip(" ")
        elif kept[-1].text[-1] in _SPACES + "\n":
            if closes_up(text.lstrip(_SPACES)):
                _trim(kept, _SPACES)
            elif text[:1] == NO_BREAK and kept[-1].text[-1] == " ":
                kept[-1] = Run(kept[-1].text[:-1] + NO_BREAK, kept[-1].style)
            text = text.lstrip(_SPACES)
        at_gap &= not run.text.strip()
        if text:
            kept.append(Run(text, style))
    _trim(kept, None)
    return tuple(Run(plain(alike), style) for style, alike in groupby(kept, attrgetter("style")))


def plain(runs: Iterable[Run]) -> str:
    return "".join(run.text for run in runs)


def lines_of(runs: Iterable[Run]) -> list[list[Run]]:
    lines: list[list[Run]] = [[]]
    for run in runs:
        for index, text in enumerate(run.text.split("\n")):
            lines += [[]] if index else []
            lines[-1] += [Run(text, run.style)] if text else []
    return lines


def _footnotes_last(runs: Iterable[Run]) -> Sequence[Run]:
    """Each footnote stands where it is referred to, so that guards cover it, and starts with a line break."""
    body: list[Run] = []
    notes: list[list[Run]] = []
    for run in runs:
        if not run.style & FOOTNOTE:
            body.append(run)
        elif notes and not (run.style & ADDED and run.text.startswith("\n")):
            notes[-1].append(run)
        else:
            notes.append([run])
    return body + [run for note in dict.fromkeys(map(tuple, notes)) for run in note] if notes else body


def _trim(kept: list[Run], spaces: str | None) -> None:
    while kept and (text := kept[-1].text.rstrip(spaces)) != kept[-1].text:
        kept[-1:] = [Run(text, kept[-1].style)] if text else []
