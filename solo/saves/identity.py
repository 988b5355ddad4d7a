"""Tells an adventure that was edited, moved or copied from a different one with the same id."""

import os
import unicodedata
import zlib
from contextlib import suppress
from itertools import count
from pathlib import Path

from msgspec import Struct, structs

from solo.saves.header import Origin
from solo.saves.listing import CAMPAIGNS, AdventureSaves, all_adventure_saves, campaign_saves, games_folder
from solo.saves.names import adventure_folder_name
from solo.story.adventure import Adventure
from solo.story.loader import load

_SKETCH_SIZE = 64
_ALIKE = 0.5
_MOST_COPIES = 8


class Placement(Struct):
    """Where an adventure's games are filed."""

    slots: AdventureSaves
    origin: Origin
    """What games saved from now on record of the adventure."""
    namesake: Origin | None = None
    """For an adventure with no games yet: a different one with its id, which has some."""


def origin_of(adventure: Adventure) -> Origin:
    if adventure.free_play:
        return Origin(CAMPAIGNS, adventure.title, "", "")
    home = os.fsencode(adventure.path.resolve()).decode(errors="replace") if adventure.path else ""
    return Origin(adventure.id, adventure.title, home, adventure.fingerprint, _sketch(adventure))


def saves_of(saves: Path, adventure: Adventure) -> AdventureSaves:
    return place(saves, origin_of(adventure)).slots


def place(saves: Path, origin: Origin) -> Placement:
    """Finds the folder of an adventure's games, or a free name for one. Nothing is written."""
    if origin.id == CAMPAIGNS and not origin.fingerprint:
        return Placement(campaign_saves(saves), origin)
    owners = [(slots, owner) for slots in all_adventure_saves(saves) if (owner := slots.origin())]
    matches = [(rank, slots, owner) for slots, owner in owners if (rank := _match_rank(owner, origin))]
    if matches:
        _rank, slots, owner = max(matches, key=lambda found: found[0])
        return Placement(slots, updated_origin(owner, origin))
    stem, taken = adventure_folder_name(origin.id), {slots.folder.name for slots, _owner in owners}
    names = (f"{stem}~{number}" if number > 1 else stem for number in count(1))
    folder = games_folder(saves) / next(name for name in names if name not in taken)
    namesake = next((owner for _slots, owner in owners if owner.id == origin.id), None)
    return Placement(AdventureSaves(folder), origin, namesake)


def place_import(saves: Path, origin: Origin) -> tuple[AdventureSaves, Origin]:
    """Finds where an imported game goes. Its path means nothing here, and its text may be an older one."""
    for slots in all_adventure_saves(saves):
        owner = slots.origin()
        if owner and owner.id == origin.id and likeness(owner, origin) > _ALIKE:
            return slots, owner
    placement = place(saves, origin)
    return placement.slots, placement.origin


def updated_origin(known: Origin, opened: Origin) -> Origin:
    """What to record of an adventure that its games recall as `known`, now that it is `opened`.

    A copy never replaces an original that is still there, or editing the copy would take its games away.
    """
    if _is_same_path(known.home, opened.home) or _is_gone(known):
        return structs.replace(opened, copies=tuple(path for path in known.copies if path != opened.home))
    copies = (*(path for path in known.copies if path != opened.home), opened.home)
    return structs.replace(known, copies=copies[-_MOST_COPIES:])


def likeness(first: Origin, second: Origin) -> float:
    """The share of the shorter one's lines that the other has too, as far as their samples show."""
    full = [max(origin.sketch) for origin in (first, second) if len(origin.sketch) >= _SKETCH_SIZE]
    limit = min(full, default=2**32)
    ours, theirs = ({line for line in origin.sketch if line <= limit} for origin in (first, second))
    return len(ours & theirs) / max(1, min(len(ours), len(theirs)))


def _match_rank(known: Origin, opened: Origin) -> int:
    """How surely two origins are the same adventure: 0 if they are not, and 5 at most."""
    alike = likeness(known, opened) > _ALIKE
    in_place = _is_same_path(known.home, opened.home)
    if known.id != opened.id:
        if not (alike and known.home and opened.home):
            return 0
        return int(in_place or (known.title == opened.title and not os.path.lexists(known.home)))
    if in_place:
        return 5 if known.title == opened.title or alike else 0
    if opened.home in known.copies and alike:
        return 4
    if known.fingerprint == opened.fingerprint:
        return 3
    return 2 if alike and _is_gone(known) else 0


def _is_same_path(first: str, second: str) -> bool:
    """On macOS and Windows, one file answers to its name in any case, and on macOS however an accent is composed."""
    if (
        first != second
        and len({unicodedata.normalize("NFC", path).casefold() for path in (first, second)}) == 1
    ):
        with suppress(OSError, ValueError):
            return Path(first).samefile(second)
    return first == second


def _is_gone(origin: Origin) -> bool:
    """Whether an adventure's file is gone, or now holds another adventure."""
    if not os.path.isfile(origin.home):
        return True
    there = load(origin.home).adventure
    return there is not None and (there.id != origin.id or likeness(origin_of(there), origin) <= _ALIKE)


def _sketch(adventure: Adventure) -> tuple[int, ...]:
    """A sample of a story's lines: their lowest hashes, most of which outlast a small edit."""
    first_scene = min(scene.at for scene in adventure.scenes.values())
    texts = (source.data[max(0, first_scene - source.base) :] for source in adventure.sources)
    lines = {line.strip(b" \t-*+>") for text in texts for line in text.lower().split(b"\n")}
    return tuple(sorted({zlib.crc32(line) for line in lines if line and line[:1] != b"#"})[:_SKETCH_SIZE])
