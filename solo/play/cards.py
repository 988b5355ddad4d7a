"""What the library shows of an adventure, remembered until one of its files changes."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from msgspec import Struct, structs

from solo.saves.errors import SaveError
from solo.saves.mirrored import file_storage
from solo.saves.tables import as_tables, read_table
from solo.words import language

_WORDS_A_MINUTE = 200
_SHARE_READ_IN_ONE_GAME = 0.5


class Card(Struct, frozen=True, omit_defaults=True):
    """The summary of one adventure."""

    path: str
    """Its main file."""
    id: str
    title: str
    found_in: str = ""
    """Where it was found: `bundled`, `library` or `opened`."""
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


class _CachedCard(Struct):
    card: Card
    spoken: str
    """The language that its fault and its system's title are in."""
    parts: list[str]
    """Its files other than the main one."""
    stamps: list[tuple[str, int, int]]
    """The path, size and time of all that the card depends on."""
    is_loaded: bool = True
    """If False, the card has only an id and a title, and `parts` is not known."""
    may_have_parts: bool = True


class CardCache:
    """Spares the library from loading every adventure. If its file is of no use, they are loaded again."""

    def __init__(self, saves: Path) -> None:
        self._path = saves / "cache" / "library.json"
        self._storage = file_storage(self._path, "cache", durable=False)

    def cards(self, found: Mapping[Path, str], is_wanted: Callable[[Card], bool] | None = None) -> list[Card]:
        """A card for each path that is an adventure's main file, given where each was found.

        One that `is_wanted` turns down, by its path, id and title, may have no more than those.
        """
        known = {entry.card.path: entry for entry in self._read() if _is_current(entry)}
        make = _make_title_card if is_wanted else _make_card
        entries = [known.get(str(path)) or make(path) for path in found]
        entries = _with_loaded(entries, is_wanted or (lambda card: True))
        if any(entry is not known.get(entry.card.path) for entry in entries):
            with suppress(SaveError):
                self._storage.write(as_tables({"cards": entries}))
        owners = [entry for entry in entries if entry.parts]
        return [
            structs.replace(entry.card, found_in=where)
            for entry, where in zip(entries, found.values(), strict=True)
            if not _is_a_part(entry, owners)
        ]

    def _read(self) -> list[_CachedCard]:
        with suppress(SaveError):
            return read_table(self._path, self._storage.read() or {}, "cards", list[_CachedCard])
        return []


def _with_loaded(entries: list[_CachedCard], is_wanted: Callable[[Card], bool]) -> list[_CachedCard]:
    """Loads the adventures that are wanted, and those that one of them might be a part of."""
    wanted = {Path(entry.card.path) for entry in entries if is_wanted(entry.card)}
    folders = {folder for path in wanted for folder in path.parents}

    def is_needed(entry: _CachedCard) -> bool:
        path = Path(entry.card.path)
        return path in wanted or (entry.may_have_parts and path.parent in folders)

    return [
        _make_card(Path(entry.card.path)) if not entry.is_loaded and is_needed(entry) else entry
        for entry in entries
    ]


def _is_a_part(entry: _CachedCard, entries: list[_CachedCard]) -> bool:
    """Whether a file belongs to another adventure. Of two that link to each other, only a faulty one does."""
    return any(
        other.card.path not in entry.parts or (entry.card.fault and not other.card.fault)
        for other in entries
        if entry.card.path in other.parts
    )


def _is_current(entry: _CachedCard) -> bool:
    return entry.spoken == language() and entry.stamps == _stamps(Path(stamp[0]) for stamp in entry.stamps)


def _stamps(paths: Iterable[Path]) -> list[tuple[str, int, int]]:
    stamps = []
    for path in paths:
        with suppress(OSError, ValueError):
            status = path.stat()
            stamps.append((str(path), status.st_size, status.st_mtime_ns))
    return stamps


def _make_title_card(path: Path) -> _CachedCard:
    from solo.story.source import Unreadable
    from solo.story.titles import read_titles

    try:
        titles = read_titles(path)
    except Unreadable:
        return _make_card(path)
    card, stamps = Card(str(path), titles.id, titles.title), _stamps([path, Path(__file__)])
    return _CachedCard(card, language(), [], stamps, is_loaded=False, may_have_parts=titles.may_have_parts)


def _make_card(path: Path) -> _CachedCard:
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
        return _CachedCard(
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
    return _CachedCard(card, language(), parts, _stamps(watched))
