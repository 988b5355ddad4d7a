"""Names that people give, as folder names that are safe on any file system."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from urllib.parse import unquote

from solo.portable.names import DEVICE_NAME
from solo.saves.errors import BadName
from solo.words import catalog

_ = catalog(__name__)

DEFAULT_SLOT = "main"
LONGEST_NAME = 60
_MOST_BYTES = 200
_LONGEST_STEM = 40


def tidy_name(typed: str) -> str:
    """A slot's or a bookmark's name without what cannot be shown. Raises `BadName` if it is empty or too long."""
    # Under a locale that is not UTF-8, the command line's accents arrive as escaped bytes.
    with suppress(UnicodeError):
        typed = typed.encode(errors="surrogateescape").decode()
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    name = "".join(filter(str.isprintable, spaced)).strip()
    if not name:
        raise BadName(_("The name is empty."))
    if len(name) > LONGEST_NAME or len(_escaped(name).encode()) > _MOST_BYTES:
        raise BadName(_("The name “{name}…” is too long.", name=name[:20]))
    return name


def slot_folder_name(slot: str) -> str:
    """A slot's name, escaped. It has no dot, so it is never `..`, nor a lock, nor a save that was set aside."""
    return _escaped(tidy_name(slot))


def slot_name(folder_name: str) -> str:
    return unicodedata.normalize("NFC", unquote(folder_name))


def adventure_folder_name(adventure_id: str) -> str:
    plain = re.sub(r"[^a-z0-9_-]+", "-", adventure_id.lower()).strip("-")[:_LONGEST_STEM]
    if plain == adventure_id and not DEVICE_NAME.fullmatch(plain):
        return plain
    return f"{plain or 'adventure'}-{hashlib.sha256(adventure_id.encode(errors='replace')).hexdigest()[:8]}"


def numbered(name: str) -> Iterator[str]:
    """`name-2`, `name-3`…, shortened if need be."""
    stem = name[: LONGEST_NAME - 8]
    while len(_escaped(stem).encode()) > _MOST_BYTES - 8:
        stem = stem[:-1]
    return (f"{stem}-{number}" for number in count(2))


def _escaped(name: str) -> str:
    def percent(character: str) -> str:
        return "".join(f"%{byte:02X}" for byte in character.encode())

    if DEVICE_NAME.fullmatch(name):
        return percent(name[0]) + name[1:]
    # Only ASCII, so that a folder has the same name under any locale.
    return "".join(c if c.isascii() and (c.isalnum() or c in " -_") else percent(c) for c in name)
