"""One line of a transcript, as it is stored."""

import re
from typing import Any

from msgspec import Struct, field

from solo.rules.events import Die, Tone
from solo.story.prose import Run, Shape

_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def without_controls(text: str) -> str:
    """Removes the control characters that a terminal would obey."""
    return _UNSAFE.sub("", text)


class Entry(Struct, frozen=True, omit_defaults=True):
    """An event, in the words that the player saw. Story text and choices also have `runs`."""

    type: str
    text: str
    runs: tuple[Run, ...] = ()
    shape: Shape = Shape()
    rule: str = ""
    tone: Tone = "neutral"
    dice: tuple[Die, ...] = ()
    why: tuple[str, ...] = ()
    facts: dict[str, Any] = field(default_factory=dict)
    own: bool = False
    """Whether the player added it, as with a note. Undo keeps such entries."""
    brief: str | None = None
    """As `Event.brief`."""
