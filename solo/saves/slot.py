"""One slot on disk, which one process at a time may write."""

import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

from solo.portable.retries import retrying
from solo.saves.atomic import sync_folder
from solo.saves.errors import BadName, CannotWrite, Damaged, SaveError, SlotInUse
from solo.saves.games import SavedGame, game_from
from solo.saves.header import header_from
from solo.saves.listing import AdventureSaves, game_file
from solo.saves.locks import Lock
from solo.saves.mirrored import USED_AS_IT_IS, set_aside
from solo.saves.names import DEFAULT_SLOT, slot_folder_name, slot_name
from solo.saves.pages import Pages
from solo.saves.tables import Tables
from solo.words import Words, catalog

_ = catalog(__name__)

T = TypeVar("T")

_LONGEST_WINDOWS_PATH = 259


class Slot:
    def __init__(self, adventure_saves: AdventureSaves, name: str) -> None:
        self.adventure_saves = adventure_saves
        self.folder = adventure_saves.slot_folder(name)
        self.name = slot_name(self.folder.name)
        self.pages = Pages(self.folder / "pages")
        self.notices: list[Words] = []
        """What was done to keep a game safe, for the player to be told."""
        self._file = game_file(self.folder)
        self._lock = Lock(adventure_saves.folder / f"{slot_folder_name(self.name).lower()}.lock")
        self._last_saved_at: float | None = None
        """When the game that this one continues was saved; None for a new game."""
        self._has_made_room = False
        self._written: SavedGame | None = None

    def __enter__(self) -> Self:
        self.lock()
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def lock(self) -> None:
        if not self._lock.acquire():
            raise SlotInUse(self.name)

    def read(self, resume: Callable[[SavedGame], T], salvage: Callable[[SavedGame], T]) -> T | None:
        """Returns `resume` of the saved game or its copy, else `salvage` of either, or None for an empty slot.

        Both raise `ValueError` for a game that they cannot use. If all four fail, this raises `Damaged` and
        changes nothing on disk; otherwise it sets the damaged files aside.
        """
        try:
            result = self._file.read_with(partial(self._parse, resume))
        except Damaged as first:
            damage = self._file.damage
            try:
                result = self._file.read_with(partial(self._parse, salvage))
            except Damaged:
                raise first from None
            self._file.damage = damage
        if self._file.damage:
            notices = [damage.message for damage in self._file.damage]
            if self._lock.held:
                with suppress(CannotWrite):
                    notices = self._file.set_damage_aside()
            good = _("This is the game's last good copy. “--new” starts another instead.")
            self.notices += [*notices, USED_AS_IT_IS if self._file.is_unverified else good]
        return result

    def check_replaceable(self) -> None:
        """Raises `SaveError` if its game must be left alone: it is too new, or could not be read."""
        with suppress(Damaged):
            game_file(self.folder).read_with(header_from)

    def check_path_length(self) -> None:
        """Raises `BadName` for a new slot that Windows would stop saving at its first page, if a shorter would do."""
        excess = len(f"{self.pages.path('0' * 16)}.writing") - _LONGEST_WINDOWS_PATH
        is_to_blame = 0 < excess <= len(self.folder.name) - len(DEFAULT_SLOT)
        if sys.platform == "win32" and is_to_blame and self.adventure_saves.game(self.name) is None:
            raise BadName(_("The name “{name}…” is too long.", name=self.name[:20]))

    def write(self, game: SavedGame) -> None:
        """Saves a game. The pages go first, so the game's file never names one that is not there."""
        self.lock()
        is_first = not self._has_made_room
        if is_first:
            self._make_room()
            self._has_made_room = True
        self.pages.write()
        self._written = None
        self._file.write(game.tables())
        self._written, self._last_saved_at = game, game.header.saved_at
        if is_first and (problem := self._file.copy_problem()):
            self.notices.append(problem)

    def set_aside(self, damage: Damaged) -> Words:
        """Empties a slot that has no good copy by renaming its folder, and returns a notice of it."""
        self.lock()
        self._file.damage.clear()
        return set_aside(self.folder, damage)

    def delete(self) -> None:
        """Deletes the game. Its folder is renamed first, so that half a game is never left in the slot."""
        self.lock()
        renamed = self.folder.with_name(f"{self.folder.name}.deleted")
        try:
            shutil.rmtree(renamed, ignore_errors=True)
            retrying(lambda: self.folder.rename(renamed))
        except OSError as error:
            raise CannotWrite(self.folder, error, is_folder=True) from error
        with suppress(OSError):  # The game is gone, and what is left goes with the slot's next deletion.
            retrying(lambda: shutil.rmtree(renamed))

    def close(self) -> None:
        # A file that was set aside may yet be mended, and would then need its pages.
        if self._written and self._lock.held and not any(self.folder.glob("*.damaged-*")):
            with suppress(SaveError):
                self.pages.delete_unused(self._written.page_names(self.pages, strict=True))
        self._has_made_room, self._written = False, None
        self._lock.release()

    def _parse(self, use: Callable[[SavedGame], T], path: Path, tables: Tables) -> T:
        game = game_from(path, tables)
        try:
            result = use(game)
        except ValueError as error:
            raise Damaged(path, str(error)) from error
        self._last_saved_at = game.header.saved_at
        return result

    def _make_room(self) -> None:
        """Keeps, under another name, any game in the slot that this one does not continue."""
        try:
            present = game_file(self.folder).read_with(header_from)
        except Damaged as damage:
            self.notices.append(self.set_aside(damage))
            return
        if present is None or present.saved_at == self._last_saved_at:
            return
        name = self.adventure_saves.free_slot(self.name)
        try:
            with Slot(self.adventure_saves, name) as kept:
                retrying(lambda: self.folder.rename(kept.folder))
                if self._last_saved_at is not None and (kept.folder / "pages").is_dir():
                    shutil.copytree(kept.folder / "pages", self.folder / "pages")
        except OSError as error:
            raise CannotWrite(self.folder, error, is_folder=True) from error
        sync_folder(self.adventure_saves.folder)
        self._file.damage.clear()
        self.notices.append(_("The game that was in this slot is kept as “{slot}”.", slot=name))
