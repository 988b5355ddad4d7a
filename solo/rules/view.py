"""A sheet or a fight as rows that any screen can draw without knowing the game."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from msgspec import Struct

from solo.rules.events import Tone
from solo.words import Words, joined


class Track(Struct, frozen=True):
    """Boxes, filled from the left. `marks` is one character a filled box where they differ, such as `*X/`."""

    label: Words
    filled: int
    size: int
    marks: str = ""
    note: Words = ""
    tone: Tone = "neutral"
    legend: Words = ""
    """What the marks come to, for reading aloud: "1 lethal, 2 bashing"."""
    key: Words = ""
    """What each of its marks stands for, for showing beside them: "X lethal  / bashing"."""


def marks_key(marks: str, names: Mapping[str, Words]) -> Words:
    """A track's `key`, for those of the named marks that are in use."""
    return joined((joined([mark, name], " ") for mark, name in names.items() if mark in marks), "  ")


class Dots(Struct, frozen=True):
    label: Words
    filled: int
    size: int
    note: Words = ""


class Stat(Struct, frozen=True):
    label: Words
    value: Words | int
    note: Words = ""
    tone: Tone = "neutral"


class Tag(Struct, frozen=True):
    """Something held or suffered, such as an aspect; `note` may say how long it lasts."""

    label: Words
    note: Words = ""
    tone: Tone = "neutral"


Row: TypeAlias = Track | Dots | Stat | Tag


class Section(Struct, frozen=True):
    title: Words
    rows: Sequence[Row]


class FighterView(Struct, frozen=True):
    name: str
    friendly: bool
    acting: bool
    out: Words | None
    """Why they no longer fight."""
    rows: Sequence[Row]
    is_hero: bool = False


class FightView(Struct, frozen=True):
    round: int
    fighters: Sequence[FighterView]
    """In the order in which they act."""
