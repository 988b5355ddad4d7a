"""One line of a transcript, as it is stored."""

from typing import Any

from msgspec import Struct, field

from solo.rules.events import Die, Tone
from solo.story.prose import Run, Shape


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
    """The player added it, so going back never takes it away."""
