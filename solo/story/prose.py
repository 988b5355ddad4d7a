"""Story text as it is shown: runs of styled text, and the shape of the block that holds them."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

ITALIC, BOLD, CODE, STRUCK = 1, 2, 4, 8


class Run(Struct, frozen=True, array_like=True):
    text: str
    style: int = 0
    """A sum of ITALIC, BOLD, CODE and STRUCK."""


class Shape(Struct, frozen=True, omit_defaults=True):
    kind: Literal["paragraph", "heading", "item", "code", "rule"] = "paragraph"
    quotes: int = 0
    """How many block quotes it is in."""
    indent: int = 0
    """How many prose lists it is in."""
    marker: str = ""
    """An item's bullet or number."""


def tidy(runs: Iterable[Run]) -> tuple[Run, ...]:
    """Closes the gaps that instructions and hidden text leave."""
    kept: list[Run] = []
    for run in runs:
        text = run.text
        while "  " in text and not run.style & CODE:
            text = text.replace("  ", " ")
        if not kept:
            text = text.lstrip()
        elif kept[-1].text[-1] in " \n":
            text = text.lstrip(" ")
        if kept and kept[-1].text[-1] == " " and _closes_up(text):
            kept[-1:] = _trimmed(kept[-1].text.rstrip(" "), kept[-1].style)
        if text and kept and kept[-1].style == run.style:
            kept[-1] = Run(kept[-1].text + text, run.style)
        elif text:
            kept.append(Run(text, run.style))
    while kept and kept[-1].text[-1].isspace():
        kept[-1:] = _trimmed(kept[-1].text.rstrip(), kept[-1].style)
    return tuple(kept)


def plain(runs: Iterable[Run]) -> str:
    return "".join(run.text for run in runs)


def _closes_up(text: str) -> bool:
    return text[:1] == "\n" or (text[:1] in (".", ",", ";") and text[1:2] in ("", " ", "\n"))


def _trimmed(text: str, style: int) -> list[Run]:
    return [Run(text, style)] if text else []
