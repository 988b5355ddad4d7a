"""A text-adventure engine for solo tabletop play.

The names in `__all__` here and in `solo.sdk` are the public interface; docs/python.md describes them.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from solo.engine.faults import Refusal
    from solo.engine.game import Game
    from solo.story.diagnostics import FaultyAdventure
    from solo.story.loader import load
    from solo.words import set_language

__all__ = ["FaultyAdventure", "Game", "Refusal", "load", "set_language"]

_HOMES = {
    "FaultyAdventure": "solo.story.diagnostics",
    "Game": "solo.engine.game",
    "Refusal": "solo.engine.faults",
    "load": "solo.story.loader",
    "set_language": "solo.words",
}


def __getattr__(name: str) -> Any:
    """Imports on first use, so that no command pays for what it does not need."""
    if name not in _HOMES:
        raise AttributeError(f"module 'solo' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
