"""One slot on disk, which one process at a time may write."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

from solo.saves.database import sync_folder
from solo.saves.errors import CannotWrite, Damaged, SaveError, SlotInUse
from solo.saves.games import SavedGame, game_from
from solo.saves.header import header_from
from solo.saves.listing import AdventureSaves, game_file
from solo.saves.locks import Lock
from solo.saves.migrations import Tables
from solo.saves.mirrored import aside_words, doubt_words, set_aside
from solo.saves.names import slot_folder_name, slot_name
from solo.saves.pages import Pages
from solo.words import Words, catalog

_ = catalog(__name__)

T = TypeVar("T")


class Slot:
    def __init__(self, shelf: AdventureSaves, name: str) -> None:
        self.shelf = shelf
        self.folder = shelf.slot_folder(name)
        self.name = slot_name(self.folder.name)
        self.pages = Pages(self.folder / "pages")
        self.notices: list[Words] = []
        """What was done to keep a game safe, for the player to be told."""
        self._file = game_file(self.folder)
        self._lock = Lock(shelf.folder / f"{slot_folder_name(self.name).lower()}.lock")
        self._known: float | None = None
        """When the game that this one continues was saved; None for a new game."""
        self._is_ours = False
        self._written: SavedGame | None = None

    def __enter__(self) -> Self:
        self.lock()
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def lock(self) -> None:
        if not self._lock.acquire():
            raise SlotInUse(self.name)

    def read(self, understand: Callable[[SavedGame], T], salvage: Callable[[SavedGame], T]) -> T | None:
        """What `understand` makes of the game, else of its copy; else what `salvage` does. None if it is empty.

        Both raise `ValueError` for a game that makes no sense. If nothing will do, `Damaged` is raised, and
        nothing has changed on disk; otherwise what was damaged is set aside.
        """
        try:
            understood = self._file.read(partial(self._open, understand))
        except Damaged as first:
            damage = self._file.damage
            try:
                understood = self._file.read(partial(self._open, salvage))
            except Damaged:
                raise first from None
            self._file.damage = damage
        if self._file.damage:
            told = [damage.message for damage in self._file.damage]
            if self._lock.held:
                with suppress(CannotWrite):
                    told = self._file.set_damage_aside()
            good = _("This is the game's last good copy. “--new” starts another instead.")
            self.notices += [*told, doubt_words() if self._file.is_doubtful else good]
        return understood

    def check_replaceable(self) -> None:
        """Raises `SaveError` if its game must be left alone: it is too new, or could not be read."""
        with suppress(Damaged):
            game_file(self.folder).read(header_from)

    def write(self, game: SavedGame) -> None:
        """The pages go first, so the game's file never names one that is not there."""
        self.lock()
        if not self._is_ours:
            self._make_way()
            self._is_ours = True
        self.pages.write()
        self._written = None
        self._file.write(game.tables())
        self._written, self._known = game, game.header.saved_at

    def set_aside(self, damage: Damaged) -> Words:
        """Empties a slot that has no good copy."""
        self.lock()
        self._file.damage.clear()
        return aside_words(damage, set_aside(self.folder))

    def delete(self) -> None:
        """The folder is renamed first, so that no half of a game is ever left in the slot."""
        self.lock()
        doomed = self.folder.with_name(f"{self.folder.name}.deleted")
        try:
            shutil.rmtree(doomed, ignore_errors=True)
            self.folder.rename(doomed)
            shutil.rmtree(doomed)
        except OSError as error:
            raise CannotWrite(self.folder, error) from error

    def close(self) -> None:
        # A file that was set aside may yet be mended, and would then need its pages.
        if self._written and self._lock.held and not any(self.folder.glob("*.damaged-*")):
            with suppress(SaveError):
                self.pages.sweep(self._written.page_names(self.pages, strict=True))
        self._is_ours, self._written = False, None
        self._lock.release()

    def _open(self, understand: Callable[[SavedGame], T], path: Path, tables: Tables) -> T:
        game = game_from(path, tables)
        try:
            understood = understand(game)
        except ValueError as error:
            raise Damaged(path, str(error)) from error
        self._known = game.header.saved_at
        return understood

    def _make_way(self) -> None:
        """Keeps, under another name, any game in the slot that this one does not continue."""
        there = self.shelf.game(self.name)
        if there is None or (there.header and there.header.saved_at == self._known):
            return
        if there.header is None:
            try:
                game_file(self.folder).read(header_from)
            except Damaged as damage:
                self.notices.append(self.set_aside(damage))
            return
        name = self.shelf.free_slot(self.name)
        try:
            with Slot(self.shelf, name) as kept:
                self.folder.rename(kept.folder)
                if self._known is not None and (kept.folder / "pages").is_dir():
                    shutil.copytree(kept.folder / "pages", self.folder / "pages")
        except OSError as error:
            raise CannotWrite(self.folder, error) from error
        sync_folder(self.shelf.folder)
        self._file.damage.clear()
        self.notices.append(_("The game that was in this slot is kept as “{slot}”.", slot=name))
