"""Lists the saved games. Each adventure has a folder, its shelf, with a folder in it for each slot."""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from solo.saves.errors import SaveError
from solo.saves.header import Origin, SaveHeader, header_from
from solo.saves.mirrored import MirroredFile
from solo.saves.names import DEFAULT_SLOT, numbered, slot_folder_name, slot_name, tidy_name
from solo.saves.store import Store
from solo.words import Words

__all__ = [
    "DEFAULT_SLOT",
    "AdventureSaves",
    "FoundEnding",
    "Listed",
    "all_adventure_saves",
    "all_games",
    "game_file",
    "games_folder",
]


class Listed(Struct, frozen=True):
    """A slot. It has a `header`, or else a `problem`."""

    folder: Path
    header: SaveHeader | None
    problem: Words | None = None

    @property
    def slot(self) -> str:
        return slot_name(self.folder.name)

    @property
    def saved_at(self) -> float:
        return self.header.saved_at if self.header else 0


class FoundEnding(Struct, frozen=True):
    kind: str
    name: str
    first_at: float


class AdventureSaves:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def games(self) -> list[Listed]:
        """The latest first."""
        listed = [game for folder in _folders_in(self.folder) if (game := _listed(folder))]
        return sorted(listed, key=lambda game: -game.saved_at)

    def game(self, slot: str) -> Listed | None:
        return _listed(self.slot_folder(slot))

    def origin(self) -> Origin | None:
        return next((game.header.adventure for game in self.games() if game.header), None)

    def slot_folder(self, slot: str) -> Path:
        """Case does not tell slots apart, since on some file systems it cannot."""
        wanted = tidy_name(slot).casefold()
        same = (folder for folder in _folders_in(self.folder) if slot_name(folder.name).casefold() == wanted)
        return next(same, self.folder / slot_folder_name(slot))

    def free_slot(self, wanted: str) -> str:
        taken = {slot_name(folder.name).casefold() for folder in _folders_in(self.folder)}
        if wanted.casefold() not in taken:
            return wanted
        return next(name for name in numbered(wanted) if name.casefold() not in taken)

    def endings(self) -> Store[FoundEnding]:
        """Those reached in any of its games, by id."""
        return Store(self.folder, "endings", FoundEnding)


def games_folder(saves: Path) -> Path:
    return saves / "games"


def all_adventure_saves(saves: Path) -> list[AdventureSaves]:
    return [AdventureSaves(folder) for folder in _folders_in(games_folder(saves))]


def all_games(saves: Path) -> list[Listed]:
    """The latest first."""
    games = (game for shelf in all_adventure_saves(saves) for game in shelf.games())
    return sorted(games, key=lambda game: -game.saved_at)


def game_file(slot_folder: Path) -> MirroredFile:
    return MirroredFile(slot_folder / "game.json", "game")


def _listed(folder: Path) -> Listed | None:
    try:
        header = game_file(folder).read(header_from)
    except SaveError as error:
        return Listed(folder, None, error.message)
    return Listed(folder, header) if header else None


def _folders_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(path for path in folder.iterdir() if "." not in path.name and path.is_dir())
    return []
