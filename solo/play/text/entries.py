"""A transcript's entries as lines. What a screen tells by a sign or a colour is told here by a word."""

from collections.abc import Callable

from msgspec import structs

from solo.play.text.dice import dice_line
from solo.saves.entries import Entry
from solo.story.prose import Shape
from solo.words import Words, catalog

_ = catalog(__name__)

BLOCK_TYPES = frozenset(
    {
        "text",
        "scene",
        "ending",
        "round",
        "notice",
        "error",
        "note",
        "oracle",
        "prose",
        "recap",
        "session",
        "info",
    }
)
"""Entries that get a paragraph of their own. The others report on the rules, and are set close together."""

_INTRODUCTIONS: dict[str, Callable[[str], Words]] = {
    "scene": lambda text: _("Scene: {text}", text=text),
    "choice": lambda text: _("You chose: {text}", text=text),
    "answer": lambda text: _("You chose: {text}", text=text),
    "note": lambda text: _("Note: {text}", text=text),
    "oracle": lambda text: _("Oracle: {text}", text=text),
    "error": lambda text: _("Error: {text}", text=text),
}
_DEEPEST_INDENT = 6


def entry_lines(entry: Entry, *, explain: bool = False) -> list[str]:
    if entry.type == "text":
        return _passage(entry.text, entry.shape)
    if entry.brief is not None and not explain:
        return [f"  {dice_line(entry.dice) + ' ' if entry.dice else ''}{entry.brief}"] if entry.brief else []
    words = str(_INTRODUCTIONS.get(entry.type, str)(entry.text))
    # The oracle's words already give its die.
    dice = [dice_line(entry.dice)] if entry.dice and entry.type != "oracle" else []
    return [*dice, words, *(f"  {step}" for step in entry.why if explain)]


def explanation_lines(entry: Entry) -> list[str]:
    steps = (_("Step {number}: {step}", number=n, step=step) for n, step in enumerate(entry.why, 1))
    return [*entry_lines(structs.replace(entry, brief=None)), *map(str, steps)]


def _passage(text: str, shape: Shape) -> list[str]:
    if shape.kind == "rule":
        return ["* * *"]
    depth = shape.quotes + shape.indent + (shape.kind == "code") - (shape.kind == "item")
    margin = "  " * min(depth, _DEEPEST_INDENT)
    # A numbered line would be taken for an option.
    number = shape.marker.rstrip(".)") if shape.marker[:1].isdigit() else ""
    marker = (f"({number}) " if number else "- ") if shape.kind == "item" else ""
    return [margin + line for line in (marker + text).split("\n")]
