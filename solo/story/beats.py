"""The keys by which a save finds a menu that follows a `gather`, after its scene has been edited too."""

import zlib
from collections.abc import Iterable

from solo.rules.vocabulary import fold


def beat_key(within: str, opening: str, first_label: str) -> str:
    """The key of a menu after a `gather`. It holds two marks, so that a save finds it if either text is edited."""
    return " ".join(["gather", *map(_mark, (within, opening, first_label))])


def _mark(text: str) -> str:
    return f"{zlib.crc32(fold(text).encode()):08x}"


def same_beat(key: str, keys: Iterable[str]) -> str:
    """The one of `keys` that an edit has made of a beat's key, or else the key itself."""
    marks = key.rsplit(" ", 2)
    others = (
        other.rsplit(" ", 2) for other in keys if "/gather " in key and other.startswith(f"{marks[0]} ")
    )
    alike = [" ".join(other) for other in others if any(other[n] == marks[n] != _mark("") for n in (1, 2))]
    return alike[0] if len(alike) == 1 else key
