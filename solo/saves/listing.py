"""Lists the saved games. Each adventure has a folder, with a folder in it for each slot."""

import os
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from solo.portable.obstacles import folder_problem
from solo.saves.database import Store
from solo.saves.errors import SaveError
from solo.saves.header import Origin, SaveHeader, header_from
from solo.saves.mirrored import MirroredStorage
from solo.saves.names import numbered, slot_folder_name, slot_name, tidy_name
from solo.words import Words

CAMPAIGNS = "+campaigns"
"""The id and the folder under which all campaigns are filed. No adventure's folder has this name."""


class ListedGame(Struct, frozen=True):
    """A saved game in a list: its `header`, or else the `problem` that kept it from being read."""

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
    """One adventure's slots, and the endings found in them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def games(self) -> list[ListedGame]:
        """The games in its slots, the latest first."""
        listed = [game for folder in _folders_in(self.folder) if (game := _listed(folder))]
        return sorted(listed, key=lambda game: -game.saved_at)

    def game(self, slot: str) -> ListedGame | None:
        return _listed(self.slot_folder(slot))

    def origin(self) -> Origin | None:
        """The adventure that they belong to, as the latest game recorded it."""
        return next((game.header.adventure for game in self.games() if game.header), None)

    def slot_folder(self, slot: str) -> Path:
        """The folder for a slot's name. Case is ignored, as some file systems ignore it."""
        wanted = tidy_name(slot).casefold()
        same = (folder for folder in _folders_in(self.folder) if slot_name(folder.name).casefold() == wanted)
        return next(same, self.folder / slot_folder_name(slot))

    def free_slot(self, wanted: str) -> str:
        taken = {slot_name(folder.name).casefold() for folder in _places_in(self.folder)}
        if wanted.casefold() not in taken:
            return wanted
        return next(name for name in numbered(wanted) if name.casefold() not in taken)

    def endings(self) -> Store[FoundEnding]:
        """The endings reached in any of its games, by id."""
        return Store(self.folder, "endings", FoundEnding)


def games_folder(saves: Path) -> Path:
    return saves / "games"


def campaign_saves(saves: Path) -> AdventureSaves:
    """The campaigns, each in the slot that has its name."""
    return AdventureSaves(games_folder(saves) / CAMPAIGNS)


def all_adventure_saves(saves: Path) -> list[AdventureSaves]:
    return [AdventureSaves(folder) for folder in _folders_in(games_folder(saves))]


def all_games(saves: Path) -> list[ListedGame]:
    """Every adventure's games, the latest first."""
    games = (game for slots in all_adventure_saves(saves) for game in slots.games())
    return sorted(games, key=lambda game: -game.saved_at)


def folder_problems(saves: Path) -> list[Words]:
    """Why games may be missing from a list: a folder of theirs is unreadable, or something else is in its place."""
    adventures = _places_in(games_folder(saves))
    slots = (slot for folder in adventures for slot in _places_in(folder))
    return list(filter(None, map(folder_problem, (games_folder(saves), *adventures, *slots))))


def game_file(slot_folder: Path) -> MirroredStorage:
    return MirroredStorage(slot_folder / "game.json", "game", schema={})


def _listed(folder: Path) -> ListedGame | None:
    try:
        header = game_file(folder).read_with(header_from)
    except SaveError as error:
        return ListedGame(folder, None, error.message)
    return ListedGame(folder, header) if header else None


def _folders_in(folder: Path) -> list[Path]:
    return [path for path in _places_in(folder) if os.path.isdir(path)]


def _places_in(folder: Path) -> list[Path]:
    """What has the name of an adventure's or a slot's folder, whatever it is."""
    with suppress(OSError):
        return sorted(path for path in folder.iterdir() if "." not in path.name and path.name.isprintable())
    return []
