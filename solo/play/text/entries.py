"""A transcript's entries as lines. What a screen tells by a sign or a colour is told here by a word."""

from collections.abc import Callable, Iterator
from itertools import groupby, zip_longest

from msgspec import structs

from solo.play.text.dice import dice_line
from solo.rules.events import Tone
from solo.saves.entries import Entry
from solo.story.grids import Grid, Runs, parts_of
from solo.story.prose import STRUCK, TITLE, Run, Shape, lines_of, plain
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
_CALLOUT_TONES: dict[Tone, tuple[str, ...]] = {
    "good": ("tip", "hint", "success", "check", "done"),
    "mixed": ("warning", "caution", "attention", "question", "help", "faq"),
    "bad": ("danger", "error", "failure", "fail", "missing", "bug"),
}


def callout_tone(callout: str) -> Tone:
    return next((tone for tone, types in _CALLOUT_TONES.items() if callout in types), "neutral")


def opens_callout(entry: Entry) -> bool:
    return bool(entry.runs and entry.runs[0].style & TITLE)


def entry_lines(entry: Entry, *, explain: bool = False) -> list[str]:
    if entry.type == "text":
        return _passage("\n".join(_story_lines(entry.runs)) or entry.text, entry.shape)
    if entry.brief is not None and not explain:
        return [f"  {dice_line(entry.dice) + ' ' if entry.dice else ''}{entry.brief}"] if entry.brief else []
    words = str(_INTRODUCTIONS.get(entry.type, str)(in_words(entry.runs) or entry.text))
    # The oracle's words already give its die.
    dice = [dice_line(entry.dice)] if entry.dice and entry.type != "oracle" else []
    return [*dice, words, *(f"  {step}" for step in entry.why if explain)]


def explanation_lines(entry: Entry) -> list[str]:
    steps = (_("Step {number}: {step}", number=n, step=step) for n, step in enumerate(entry.why, 1))
    return [*entry_lines(structs.replace(entry, brief=None)), *map(str, steps)]


def in_words(runs: Runs) -> str:
    """Text with no styles. Struck words would say the opposite of what is meant, so they are named as such."""
    return "".join(
        str(_("[struck out: {text}]", text=plain(group))) if is_struck else plain(group)
        for is_struck, group in groupby(runs, lambda run: bool(run.style & STRUCK))
    )


def labelled_rows(grid: Grid) -> Iterator[list[Run]]:
    """Each row as one line, with each cell after its column's name, for where there can be no columns."""
    header, *body = grid.rows
    for row in body or [header]:
        line: list[Run] = []
        for name, cell in zip_longest(header if body else (), row, fillvalue=()):
            if cell:
                line += [Run("; ")] * bool(line) + ([*name, Run(": ")] if name else []) + list(cell)
        yield line


def _story_lines(runs: Runs) -> Iterator[str]:
    for part in parts_of(runs):
        yield from map(in_words, labelled_rows(part) if isinstance(part, Grid) else lines_of(part))


def _passage(text: str, shape: Shape) -> list[str]:
    if shape.kind == "rule":
        return ["* * *"]
    depth = shape.quotes + shape.indent + (shape.kind == "code") - (shape.kind == "item")
    margin = "  " * min(depth, _DEEPEST_INDENT)
    # A numbered line would be taken for an option.
    number = shape.marker.rstrip(".)") if shape.marker[:1].isdigit() else ""
    marker = (f"({number}) " if number else "- ") if shape.kind == "item" else ""
    return [margin + line for line in (marker + text).split("\n")]
