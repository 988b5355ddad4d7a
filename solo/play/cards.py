"""What the library shows of an adventure, remembered until one of its files changes."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from msgspec import Struct, structs

from solo.saves.database import documents_of, read_tables, record_from, write_tables
from solo.saves.errors import SaveError
from solo.saves.migrations import stamped, upgraded
from solo.words import language

_WORDS_A_MINUTE = 200
_SHARE_READ_IN_ONE_GAME = 0.5


class Card(Struct, frozen=True, omit_defaults=True):
    path: str
    """Its main file."""
    id: str
    title: str
    shelf: str = ""
    """`bundled`, `library` or `opened`."""
    fault: str = ""
    """Its first error, if it cannot be played; the fields below are then empty."""
    blurb: str = ""
    system: str = ""
    system_title: str = ""
    language: str = ""
    author: str = ""
    warnings: tuple[str, ...] = ()
    scenes: int = 0
    endings: int = 0
    words: int = 0
    fingerprint: str = ""
    translations: tuple["Card", ...] = ()

    @property
    def minutes(self) -> int:
        """A rough length of one game, to the nearest five."""
        return max(5, 5 * round(self.words * _SHARE_READ_IN_ONE_GAME / _WORDS_A_MINUTE / 5))


class _Indexed(Struct):
    card: Card
    spoken: str
    """The language that its fault and its system's title are in."""
    parts: list[str]
    """Its files other than the main one."""
    stamps: list[tuple[str, int, int]]
    """The path, size and time of all that the card depends on."""


class CardIndex:
    """Only a cache: whatever is wrong with its file, the adventures are read again."""

    def __init__(self, saves: Path) -> None:
        self._path = saves / "cache" / "library.json"

    def cards(self, shelves: Mapping[Path, str]) -> list[Card]:
        known = {entry.card.path: entry for entry in self._read() if _is_current(entry)}
        entries = [known.get(str(path)) or _index(path) for path in shelves]
        if any(entry.card.path not in known for entry in entries):
            with suppress(SaveError):
                write_tables(self._path, stamped("cache", {"cards": documents_of(entries)}), durable=False)
        pairs = zip(entries, shelves.values(), strict=True)
        return [
            structs.replace(entry.card, shelf=shelf)
            for entry, shelf in pairs
            if not _is_a_part(entry, entries)
        ]

    def _read(self) -> list[_Indexed]:
        with suppress(SaveError):
            if tables := read_tables(self._path):
                stored = upgraded(self._path, "cache", tables).get("cards")
                return record_from(self._path, stored, list[_Indexed])
        return []


def _is_a_part(entry: _Indexed, entries: list[_Indexed]) -> bool:
    """Of files that link to each other, only a faulty one is taken for a part of the other."""
    return any(
        other.card.path not in entry.parts or (entry.card.fault and not other.card.fault)
        for other in entries
        if entry.card.path in other.parts
    )


def _is_current(entry: _Indexed) -> bool:
    return entry.spoken == language() and entry.stamps == _stamps(Path(stamp[0]) for stamp in entry.stamps)


def _stamps(paths: Iterable[Path]) -> list[tuple[str, int, int]]:
    stamps = []
    for path in paths:
        with suppress(OSError, ValueError):
            status = path.stat()
            stamps.append((str(path), status.st_size, status.st_mtime_ns))
    return stamps


def _index(path: Path) -> _Indexed:
    # The loader takes longer to import than a first frame may.
    import sysconfig

    from solo.story.loader import load
    from solo.story.ops import Say
    from solo.story.prose import Run

    loaded = load(path)
    adventure, parts = loaded.adventure, list(map(str, loaded.paths[1:]))
    # This file's own time changes with each new version of the program.
    watched = [*loaded.paths, Path(__file__)]
    if adventure is None:
        name = path.parent.name if path.name.startswith("adventure.") else path.name.partition(".")[0]
        fault = next(diagnostic for diagnostic in loaded.diagnostics if diagnostic.is_error)
        # Adding a file or installing a system may mend it, and either changes the time of a folder.
        watched += [path.parent, *path.parent.glob("*/"), Path(sysconfig.get_path("purelib"))]
        return _Indexed(
            Card(str(path), name, name, fault=fault.headline()), language(), parts, _stamps(watched)
        )
    said = (op for scene in adventure.scenes.values() for op in scene.ops if isinstance(op, Say))
    card = Card(
        str(path),
        adventure.id,
        adventure.title,
        blurb=adventure.blurb,
        system=adventure.system.id,
        system_title=str(adventure.system.title),
        language=adventure.language,
        author=adventure.author,
        warnings=tuple(adventure.warnings),
        scenes=len(adventure.scenes),
        endings=len(adventure.endings),
        words=sum(len(part.text.split()) for op in said for part in op.text if isinstance(part, Run)),
        fingerprint=adventure.fingerprint,
    )
    return _Indexed(card, language(), parts, _stamps(watched))
