"""Tells an adventure that was edited, moved or copied from a different one with the same id."""

import os
import zlib
from itertools import count
from pathlib import Path

from msgspec import Struct, structs

from solo.rules.vocabulary import slug
from solo.saves.header import Origin
from solo.saves.listing import AdventureSaves, all_adventure_saves, games_folder
from solo.saves.names import shelf_folder_name
from solo.story.adventure import Adventure
from solo.story.loader import load

_SKETCH_SIZE = 64
_ALIKE = 0.5
_MOST_COPIES = 8


class Placement(Struct):
    shelf: AdventureSaves
    origin: Origin
    """What games saved from now on say of the adventure."""
    namesake: Origin | None = None
    """For an adventure with no games yet: a different one with its id, which has some."""


def origin_of(adventure: Adventure) -> Origin:
    home = os.fsencode(adventure.path.resolve()).decode(errors="replace") if adventure.path else ""
    return Origin(adventure.id, adventure.title, home, adventure.fingerprint, _sketch(adventure))


def saves_of(saves: Path, adventure: Adventure) -> AdventureSaves:
    return place(saves, origin_of(adventure)).shelf


def place(saves: Path, origin: Origin) -> Placement:
    """Finds the adventure's shelf, or where to start one. Nothing is written."""
    owners = [(shelf, owner) for shelf in all_adventure_saves(saves) if (owner := shelf.origin())]
    kin = [(rank, shelf, owner) for shelf, owner in owners if (rank := _kinship(owner, origin))]
    if kin:
        _rank, shelf, owner = max(kin, key=lambda found: found[0])
        return Placement(shelf, carried_on(owner, origin))
    stem, taken = shelf_folder_name(origin.id), {shelf.folder.name for shelf, _owner in owners}
    names = (f"{stem}~{number}" if number > 1 else stem for number in count(1))
    folder = games_folder(saves) / next(name for name in names if name not in taken)
    namesake = next((owner for _shelf, owner in owners if owner.id == origin.id), None)
    return Placement(AdventureSaves(folder), origin, namesake)


def place_import(saves: Path, origin: Origin) -> tuple[AdventureSaves, Origin]:
    """For a game from elsewhere, whose path means nothing here, and which may be of an older edition."""
    for shelf in all_adventure_saves(saves):
        owner = shelf.origin()
        if owner and owner.id == origin.id and likeness(owner, origin) > _ALIKE:
            return shelf, owner
    placement = place(saves, origin)
    return placement.shelf, placement.origin


def carried_on(known: Origin, met: Origin) -> Origin:
    """A copy does not take over from an original that is still there, so it cannot drift off with its games."""
    if met.home == known.home or _has_left(known):
        return structs.replace(met, copies=tuple(path for path in known.copies if path != met.home))
    copies = (*(path for path in known.copies if path != met.home), met.home)
    return structs.replace(known, copies=copies[-_MOST_COPIES:])


def likeness(first: Origin, second: Origin) -> float:
    """The share of the shorter one's lines that the other has too, as far as their samples show."""
    full = [max(origin.sketch) for origin in (first, second) if len(origin.sketch) >= _SKETCH_SIZE]
    limit = min(full, default=2**32)
    ours, theirs = ({line for line in origin.sketch if line <= limit} for origin in (first, second))
    return len(ours & theirs) / max(1, min(len(ours), len(theirs)))


def _kinship(known: Origin, met: Origin) -> int:
    """0 for strangers. Where several shelves could be an adventure's, the highest wins."""
    alike = likeness(known, met) > _ALIKE
    if known.id != met.id:
        retitled = known.id == slug(known.title) and known.title != met.title
        return int(bool(met.home) and known.home == met.home and retitled and alike)
    if known.home == met.home:
        return 5 if known.title == met.title or alike else 0
    if met.home in known.copies and alike:
        return 4
    if known.fingerprint == met.fingerprint:
        return 3
    return 2 if alike and _has_left(known) else 0


def _has_left(origin: Origin) -> bool:
    """Whether its home is gone, or is now another adventure's."""
    if not os.path.isfile(origin.home):  # noqa: PTH113 (Path's raises on some errors)
        return True
    there = load(origin.home).adventure
    return there is not None and (there.id != origin.id or likeness(origin_of(there), origin) <= _ALIKE)


def _sketch(adventure: Adventure) -> tuple[int, ...]:
    """The lowest hashes of its story's lines: an edit changes about as many of them as of the lines."""
    first_scene = min(scene.at for scene in adventure.scenes.values())
    texts = (source.data[max(0, first_scene - source.base) :] for source in adventure.sources)
    lines = {line.strip(b" \t-*+>") for text in texts for line in text.lower().split(b"\n")}
    return tuple(sorted({zlib.crc32(line) for line in lines if line and line[:1] != b"#"})[:_SKETCH_SIZE])
