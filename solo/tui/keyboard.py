"""Makes a key mean the same on every terminal, with Caps Lock on or off, and from the keypad."""

import re
from collections.abc import Callable

from textual.events import Event, Key

_LONE_MODIFIER = re.compile(
    r"(.*\+)?((caps|num|scroll)_lock|(left|right|iso_level.)_(shift|control|alt|super|hyper|meta))"
)
_SIGNS = {
    "add": ("plus", "+"),
    "subtract": ("minus", "-"),
    "multiply": ("asterisk", "*"),
    "divide": ("slash", "/"),
    "decimal": ("full_stop", "."),
    "separator": ("comma", ","),
    "equal": ("equals_sign", "="),
    "space": ("space", " "),
}
"""Keys that may come without their text, nearly all the keypad's: the main key's name, and what it types."""


def is_lone_modifier(event: Event) -> bool:
    """Whether it is only Shift, Caps Lock or the like, which the kitty protocol reports as keys."""
    return isinstance(event, Key) and _LONE_MODIFIER.fullmatch(event.key) is not None


def normalize(event: Key, is_bound: Callable[[str], bool]) -> None:
    """Gives the event the name that shortcuts know it by, and the character that it types."""
    key = event.key.removeprefix("shift+")
    if key in _SIGNS:
        name, character = _SIGNS[key]
        names = [name]
    elif len(key) == 1 and key.lower() != key.upper():
        names, character = [key.lower(), key.upper()], key.upper()
    else:
        return
    event.character = event.character or character
    # A player's settings may give a capital, or a key of the keypad, an action of its own.
    event.key = next(filter(is_bound, (event.key, *names)), names[0])
